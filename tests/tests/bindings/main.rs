//! Every binding gives the same numbers: the known answers, released saves, and random calls.

mod blitz;
mod call;
mod lcl;
mod lua;
mod parity;
mod rhai;
mod rust;
mod script;

use call::Call;
use sameseed::Stream;
use sameseed_cli::output::Captured;
use sameseed_cli::session::Language;

/// A language with a current stream and a current seed, which `pcg(…)` or `seed(…)` set.
trait Binding {
    /// Makes the call and gives its results, or `None` if this language goes without it.
    fn call(&mut self, call: &Call) -> Option<Vec<String>>;
}

/// Languages print floats differently, but each in a form that reads back exactly.
#[track_caller]
fn assert_same(got: &[String], expected: &[String], context: &str) {
    let same = |(a, b): (&String, &String)| {
        let is_float = a.contains(['.', 'e']) || b.contains(['.', 'e']);
        a == b || is_float && a.parse::<f64>().is_ok_and(|a| b.parse() == Ok(a))
    };
    let agree = got.len() == expected.len() && got.iter().zip(expected).all(same);
    assert!(
        agree,
        "{context}\n     got: {got:?}\nexpected: {expected:?}"
    );
}

fn rows(file: &str) -> impl Iterator<Item = &str> {
    file.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Runs rows in the form of `known-answers.txt`, and names the calls that the binding lacks.
fn run_rows(binding: &mut dyn Binding, file: &str) -> Vec<String> {
    let mut lacking = Vec::new();
    for row in rows(file) {
        let fields = Vec::from_iter(row.split(" | "));
        if fields[0] != "-" {
            binding.call(&Call::parse(fields[0])).unwrap();
        }
        let call = Call::parse(fields[1]);
        let results: Option<Vec<_>> = (0..fields[2].parse().unwrap())
            .map(|_: u32| binding.call(&call))
            .collect();
        let Some(results) = results else {
            lacking.push(call.name);
            continue;
        };
        assert_same(
            &results.concat(),
            &Vec::from_iter(fields[3].split(' ').map(String::from)),
            row,
        );
        if let Some(&final_state) = fields.get(5) {
            assert_eq!(
                binding.call(&Call::parse("capture()")).unwrap(),
                [final_state],
                "{row}"
            );
        }
    }
    lacking.sort();
    lacking.dedup();
    lacking
}

const KNOWN_ANSWERS: &str = include_str!("../../known-answers.txt");
const SAVES: &str = include_str!("../../saves/v1.txt");

#[test]
fn each_final_state_is_its_start_plus_the_words_drawn() {
    let rows = rows(KNOWN_ANSWERS).map(|row| Vec::from_iter(row.split(" | ")));
    let with_streams = Vec::from_iter(rows.filter(|fields| fields.len() == 6));
    assert!(with_streams.len() > 70);
    for fields in with_streams {
        let mut rust = rust::Rust::default();
        rust.call(&Call::parse(fields[0]));
        rust.rng.advance(fields[4].parse().unwrap());
        assert_eq!(Stream::restore(fields[5]), Ok(rust.rng), "{fields:?}");
    }
}

#[test]
fn lua_still_writes_the_released_saves() {
    let printed = Captured::default();
    Language::Lua
        .session(printed.clone())
        .run(include_str!("../../saves/make.lua"))
        .unwrap();
    assert_eq!(
        Vec::from_iter(printed.take().lines()),
        Vec::from_iter(rows(SAVES))
    );
}

macro_rules! test_bindings {
    ($($name:ident: $binding:expr, without $lacking:expr;)*) => {$(
        mod $name {
            use crate::*;

            #[test]
            fn known_answers_hold() {
                let lacking: &[&str] = &$lacking;
                assert_eq!(run_rows(&mut $binding, KNOWN_ANSWERS), lacking);
            }

            #[test]
            fn released_saves_carry_on() {
                assert_eq!(run_rows(&mut $binding, SAVES), [""; 0]);
            }

            #[test]
            fn random_calls_agree_with_the_core() {
                parity::check(&mut $binding);
            }
        }
    )*};
}

test_bindings! {
    in_lcl: script::Script::new(lcl::DIALECT), without [];
    in_blitz: script::Script::new(blitz::DIALECT), without ["keyed", "pick", "prepared_keyed"];
    in_lua: script::Script::new(lua::DIALECT), without [];
    in_rhai: script::Script::new(rhai::DIALECT), without [];
}

#[test]
fn known_answers_and_released_saves_hold_in_rust() {
    for file in [KNOWN_ANSWERS, SAVES] {
        assert_eq!(run_rows(&mut rust::Rust::default(), file), [""; 0]);
    }
}
