use sameseed_cli::session::Language;

use crate::Call;
use crate::call::unquoted;
use crate::script::Dialect;

pub const DIALECT: Dialect = Dialect {
    language: Language::Rhai,
    prelude: PRELUDE,
    source,
};

const PRELUDE: &str = r#"
let rng;
let world;
fn show(value) {
    switch type_of(value) {
        "array" => { for item in value { show(item); } }
        "bool" => print(if value { 1 } else { 0 }),
        "()" => print("none"),
        _ => print(value),
    }
}
fn list(n) { let items = []; for i in 0..n { items.push(i); } items }
fn deal(bag, count) { for i in 0..count { print(bag.draw()); } bag.capture() }
fn details(roll) {
    [roll.total, roll.dice.map(|d| [d.term, d.score, d.kept, d.rerolled, d.exploded, d.faces, d.discarded])]
}
fn summary(o) { [o.min, o.max, o.mean, o.outcomes.map(|r| [r.value, r.probability])] }
"#;

fn source(call: &Call) -> Option<String> {
    let args = call.args.join(", ");
    let table = call.table(", ", |key, weight| format!("{:?}: {weight}", unquoted(key)));
    let name = &*call.name;
    let value = match name {
        "pcg" | "xoshiro" | "restore" => return Some(format!("rng = sameseed::{name}({args})")),
        "seed" => return Some(format!("world = sameseed::seed({args})")),
        "advance" => return Some(format!("rng.advance({args}); show(rng.capture())")),
        "at_least" => return None,
        "copy" => "rng.copy().capture()".into(),
        "word" => "rng.int(0..=0xffffffff)".into(),
        "unit" => "rng.float()".into(),
        "pick" => format!("list({args}).pick(rng)"),
        "shuffle" => format!("rng.shuffled(list({args}))"),
        "sample" => format!("rng.sample(list({}), {})", call.args[0], call.args[1]),
        "weighted" => format!("rng.weighted([{args}])"),
        "prepared" => format!("rng.weighted(sameseed::weights([{args}]))"),
        "keyed" => format!("rng.weighted(#{{{table}}})"),
        "prepared_keyed" => format!("rng.weighted(sameseed::weights(#{{{table}}}))"),
        "bag" => format!("deal(rng.bag({}), {})", call.bag_args(", "), call.args[1]),
        "details" => format!("details(rng.roll_details({args}))"),
        "odds" => format!("summary(sameseed::dice({args}).odds())"),
        "parse_seed" => format!("sameseed::seed({args})"),
        "whisky" => format!("sameseed::whisky({args})"),
        "stream" => format!("world.stream({args}).capture()"),
        "choose" => format!("world.choose(#{{{table}}}, {args})"),
        "child" | "float_at" | "int_at" | "grid_at" => format!("world.{name}({args})"),
        _ => format!("rng.{name}({args})"),
    };
    Some(format!("show({value})"))
}
