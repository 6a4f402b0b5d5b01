use rhai::Array;

use crate::*;

const ROWS: &str = include_str!("../../../tests/known-answers.txt");

fn split_call(call: &str) -> (&str, &str) {
    call.strip_suffix(')').unwrap().split_once('(').unwrap()
}

fn list(size: &str) -> String {
    format!("{:?}", Vec::from_iter(0..size.parse::<u32>().unwrap()))
}

/// The arguments, with those of the form KEY=WEIGHT gathered into a map at the front.
fn with_map(args: &str) -> String {
    let (entries, others): (Vec<_>, Vec<_>) = args.split(", ").partition(|arg| arg.contains('='));
    let entries = entries.iter().map(|entry| {
        let (key, weight) = entry.split_once('=').unwrap();
        format!("{:?}: {weight}, ", key.trim_matches('"'))
    });
    let others = others.iter().map(|arg| format!(", {arg}"));
    format!(
        "#{{{}}}{}",
        String::from_iter(entries),
        String::from_iter(others)
    )
}

/// Every way to write the row's call on its start, `it`.
fn spellings(call: &str) -> Vec<String> {
    let (name, args) = split_call(call);
    let both_ways = |name: &str, list: String, rest: &str| {
        vec![
            format!("it.{name}({list}{rest})"),
            format!("let list = {list}; list.{name}(it{rest})"),
            format!("const LIST = {list}; LIST.{name}(it{rest})"),
        ]
    };
    let weighted = |weights| both_ways("weighted", weights, "");
    let one = |script| vec![script];
    match name {
        "capture" | "float" | "normal" | "floats" | "child" | "float_at" | "grid_at" | "stream"
        | "chance" | "copy" | "ints" => one(format!("it.{call}")),
        "int" | "int_at" => {
            let mut spellings = one(format!("it.{call}"));
            // Rhai would read a wide bound as a float, and has no range of those.
            if fits(args) {
                spellings.push(format!("it.{}", call.replacen(", ", "..=", 1)));
            }
            spellings
        }
        "word" => one("(it.int(-2147483648, 2147483647).to_float() + 2147483648.0)".into()),
        "unit" => one("it.float()".into()),
        "advance" => one(format!("it.{call}; it.capture()")),
        "weighted" => weighted(format!("[{args}]")),
        "keyed" => weighted(with_map(args)),
        "prepared" => weighted(format!("sameseed::weights([{args}])")),
        "prepared_keyed" => weighted(format!("sameseed::weights({})", with_map(args))),
        "pick" => both_ways("pick", list(args), ""),
        "sample" => {
            let (size, count) = args.split_once(", ").unwrap();
            both_ways("sample", list(size), &format!(", {count}"))
        }
        "shuffle" => vec![
            format!("it.shuffled({})", list(args)),
            format!("let list = {}; list.shuffle(it); list", list(args)),
        ],
        "bag" => {
            let (size, draws) = args.split_once(", ").unwrap();
            let drain = |contents| {
                format!(
                    "let bag = it.bag({contents}); let drawn = []; \
                     for n in 0..{draws} {{ drawn.push(bag.draw()); }} drawn + [bag.capture()]"
                )
            };
            vec![drain(size.into()), drain(list(size))]
        }
        "roll" => vec![
            format!("it.{call}"),
            format!("it.roll(sameseed::dice({args}))"),
            format!("it.roll_details({args}).total"),
        ],
        "choose" => one(format!("it.choose({})", with_map(args))),
        "parse_seed" => one(format!("sameseed::seed({args})")),
        "whisky" => one(format!("sameseed::{call}")),
        _ => panic!("unknown call {call}"),
    }
}

fn fits(args: &str) -> bool {
    args.split(", ").all(|arg| arg.parse::<INT>().is_ok())
}

/// A result as the file writes it.
fn written(engine: &Engine, value: Dynamic) -> String {
    if value.is_array() {
        let items = value.cast::<Array>().into_iter();
        Vec::from_iter(items.map(|item| written(engine, item))).join(" ")
    } else if value.is_unit() {
        "none".into()
    } else if let Ok(truth) = value.as_bool() {
        u8::from(truth).to_string()
    } else if let Ok(float) = value.as_float() {
        float.to_string()
    } else {
        let mut scope = Scope::new();
        scope.push("value", value);
        engine.eval_with_scope(&mut scope, "`${value}`").unwrap()
    }
}

fn check(game: &mut Game, row: &str) {
    let fields: Vec<_> = row.split(" | ").collect();
    let [start, call, times, results, ref ending @ ..] = fields[..] else {
        panic!("malformed row {row}");
    };
    let (name, args) = split_call(call);
    let results = match name {
        "whisky" if ONLY_I32 => results.parse::<u32>().unwrap().cast_signed().to_string(),
        _ => results.into(),
    };
    for script in spellings(call) {
        if start != "-" {
            game.run(&format!("let it = sameseed::{start};"));
        }
        if name == "int" && !fits(args) {
            game.refuses(&script, "is too large");
            assert_eq!(game.show("it"), game.show(&format!("sameseed::{start}")));
            continue;
        }
        let values = (0..times.parse().unwrap()).map(|_: u32| game.eval(&script));
        let values = values.collect();
        assert_eq!(written(&game.engine, values), results, "{row}: {script}");
        if let [words, state] = ending {
            assert_eq!(game.show("it"), *state, "{row}: {script}");
            let advanced = format!("let fresh = sameseed::{start}; fresh.advance({words}); fresh");
            assert_eq!(game.show(&advanced), *state, "{row}");
        }
    }
}

#[test]
fn every_row_holds() {
    let rows = (ROWS.lines()).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut game = Game::new();
    let checked = rows.map(|row| check(&mut game, row)).count();
    assert!(checked > 100, "{checked}");
}

#[test]
#[should_panic = "left: \"4 4\""]
fn a_wrong_answer_fails() {
    check(&mut Game::new(), "pcg(42, 54) | int(1, 6) | 2 | 4 5");
}

#[test]
#[should_panic = "unknown call"]
fn an_unknown_call_fails() {
    check(&mut Game::new(), "pcg(42, 54) | cauchy() | 1 | 0");
}
