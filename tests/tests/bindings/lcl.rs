use sameseed_cli::session::Language;

use crate::Call;
use crate::script::Dialect;

pub const DIALECT: Dialect = Dialect {
    language: Language::Lcl,
    prelude: PRELUDE,
    source,
};

const PRELUDE: &str = r#"
proc show {value} {
  if [list? $value] { foreach item $value { show $item } } else {
    if [== $value ""] { puts none } else { puts $value }
  }
}
proc deal {bag count} { repeat $count { puts [Random::draw $bag] }; Random::capture $bag }
proc fields {dict names} { List::map $names [lambda {name} { get $dict $name }] }
proc rows {dicts names} { List::map $dicts [lambda {dict} { fields $dict $names }] }
proc details {roll} {
  ([get $roll total] [rows [get $roll dice] (term score kept rerolled exploded faces discarded)])
}
proc odds {o} { ([fields $o (min max mean)] [rows [get $o outcomes] (value probability)]) }
"#;

fn source(call: &Call) -> Option<String> {
    let args = call.args.join(" ");
    let table = call.table(" ", |key, weight| format!("{key} {weight}"));
    let name = &*call.name;
    let command = match name {
        "pcg" | "restore" => return Some(format!("let rng [Random::{name} {args}]")),
        "xoshiro" => return Some(format!("let rng [Xoshiro::new {args}]")),
        "seed" => return Some(format!("let world {args}")),
        "advance" => {
            return Some(format!(
                "Random::advance $rng {args}; show [Random::capture $rng]"
            ));
        }
        "at_least" => return None,
        "copy" => "Random::capture [Random::copy $rng]".into(),
        "word" => "Random::int $rng 0 4294967295".into(),
        "unit" => "Random::float $rng".into(),
        "pick" | "shuffle" => format!("Random::{name} $rng [List::range 0 {args}]"),
        "sample" => format!(
            "Random::sample $rng [List::range 0 {}] {}",
            call.args[0], call.args[1]
        ),
        "weighted" => format!("Random::weighted $rng ({args})"),
        "prepared" => format!("Random::weighted $rng [Random::weights ({args})]"),
        "keyed" => format!("Random::weighted $rng #{{{table}}}"),
        "prepared_keyed" => format!("Random::weighted $rng [Random::weights #{{{table}}}]"),
        "bag" => format!(
            "deal [Random::bag $rng {}] {}",
            call.bag_args(" "),
            call.args[1]
        ),
        "details" => format!("details [Random::roll_details $rng {args}]"),
        "odds" => format!("odds [Random::odds {args}]"),
        "parse_seed" => format!("Random::seed {args}"),
        "whisky" => format!("Random::whisky {args}"),
        "stream" => format!("Random::capture [Random::stream $world {args}]"),
        "choose" => format!("Random::choose $world #{{{table}}} {args}"),
        "child" | "float_at" | "int_at" | "grid_at" => format!("Random::{name} $world {args}"),
        _ => format!("Random::{name} $rng {args}"),
    };
    Some(format!("show [{command}]"))
}
