//! What goes wrong with other libraries.

use std::collections::HashSet;
use std::env;
use std::process::Command;

use crate::*;

/// Runs a script in a fresh process: this test program again, running only `test`.
///
/// That test must start by calling [`serve`].
fn in_new_process(test: &str, script: &str) -> String {
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("faults::{test}"), "--nocapture"])
        .env("SCRIPT_TO_SERVE", script)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn serve() {
    if let Ok(script) = env::var("SCRIPT_TO_SERVE") {
        eprint!("{}", Game::new().show(&script));
        std::process::exit(0);
    }
}

#[test]
fn wide_and_negative_seeds_use_all_their_bits() {
    let mut game = Game::new();
    for seed in [1_i64 << 31, (1 << 32) + 42, -1] {
        let expected = Stream::pcg(seed.cast_unsigned()).capture();
        for spelling in [
            format!("{seed}"),
            format!("{seed}.0"),
            format!("`{seed}`"),
            format!("sameseed::seed({seed})"),
        ] {
            assert_eq!(game.show(&format!("sameseed::pcg({spelling})")), expected);
        }
        let expected = Stream::xoshiro(seed.cast_unsigned()).capture();
        assert_eq!(game.show(&format!("sameseed::xoshiro({seed})")), expected);
    }
    assert_ne!(
        game.show("sameseed::xoshiro()"),
        game.show("sameseed::xoshiro()")
    );
}

#[test]
fn loot_ignores_the_order_of_its_table() {
    serve();
    let mut entries = [
        "t.coins = 60;",
        "t.potion = 25;",
        "t.sword = 10;",
        "t.crown = 5;",
    ];
    for _ in 0..20 {
        entries.reverse();
        let table = entries.concat();
        let script = format!("let t = #{{}}; {table} [0, 0, 0, 0, 0, 0].map(|n| t.weighted(rng))");
        assert_eq!(
            in_new_process("loot_ignores_the_order_of_its_table", &script),
            r#"["crown", "potion", "potion", "potion", "potion", "coins"]"#
        );
    }
}

#[test]
fn a_weight_of_zero_is_never_drawn() {
    let mut game = Game::new();
    let nothing =
        "[rng.weighted([0, 0, 0]), rng.weighted(#{}), [].pick(rng), world.choose(#{a: 0})]";
    assert_eq!(game.show(nothing), "[(), (), (), ()]");
    assert_eq!(game.rng.get(), start());
    let second = "let all = []; all.pad(1000, 0); all.all(|n| rng.weighted([0, 1, 0]) == 1)";
    assert_eq!(game.show(second), "true");
}

#[test]
fn other_streams_change_nothing() {
    let script = "[0, 0, 0, 0].map(|n| { \
                  sameseed::xoshiro().float(); rng.copy().float(); rng.int(1, 6) })";
    assert_eq!(Game::new().show(script), "[4, 4, 3, 2]");
}

#[test]
fn a_save_goes_on_in_a_new_process() {
    serve();
    for generator in ["pcg", "xoshiro"] {
        let mut game = Game::new();
        game.run(&format!(
            "let own = sameseed::{generator}(7); let bag = own.bag([`a`, `b`, `c`]); \
             bag.draw(); own.normal();"
        ));
        let (stream, bag) = (game.show("own"), game.show("bag.capture()"));
        let go_on = "[bag.draw(), bag.draw(), bag.draw(), own.normal(), own.ints(1000, 1, 100)]";
        let restored = format!(
            "let own = sameseed::restore(`{stream}`); let bag = own.bag([`a`, `b`, `c`], {bag}); \
             {go_on}"
        );
        let test = "a_save_goes_on_in_a_new_process";
        assert_eq!(in_new_process(test, &restored), game.show(go_on));
    }
}

#[test]
fn nearby_seeds_open_differently() {
    let script =
        "let all = []; for n in 0..1000 { all.push(sameseed::seed(n).stream().float()); } all";
    let openings = Game::new().eval(script).into_typed_array::<f64>().unwrap();
    let different: HashSet<_> = openings.into_iter().map(f64::to_bits).collect();
    assert_eq!(different.len(), 1000);
}

#[test]
fn a_new_entry_changes_only_the_chests_that_hold_it() {
    let script = "let before = #{coins: 60, sword: 10}; let after = before + #{gem: 7}; \
                  let changed = #{}; \
                  for n in 0..1000 { \
                      let now = world.choose(after, `chest`, n); \
                      if now != world.choose(before, `chest`, n) { changed[now] = true; } \
                  } \
                  changed.keys()";
    assert_eq!(Game::new().show(script), r#"["gem"]"#);
}
