//! These rows run in the real interpreters, with the loadable module. Their code is in `bench/lua`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::process::{Command, Stdio};

use sameseed_bench::{ROUNDS, Ratios, Table};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const RANDOM: &str = "`math.random(1, 6)`";

/// A row's name in `rows.lua`, our call, the peer and the target.
#[rustfmt::skip]
const LUA_54_ROWS: [(&str, &str, &str, Option<f64>); 7] = [
    ("int", "`rng:int(1, 6)`", RANDOM, Some(1.0)),
    ("float", "`rng:float()`", "`math.random()`", Some(0.85)),
    ("roller", "a `roller`", "`math.random` held in a local", Some(1.6)),
    ("floor", "floor: a C method that only tests a type", RANDOM, None),
    ("shuffle", "`shuffle`, 1,000 items", "the usual Lua loop", Some(2.5)),
    ("ints", "`ints(10000, 1, 6)`", "a Lua loop that fills a table", Some(3.0)),
    ("weights", "prepared weights, 100 entries", "a Lua scan of the weights", Some(18.0)),
];

pub fn rows(table: &Table) {
    for (name, ours, peer, target) in LUA_54_ROWS {
        table.row("Lua 5.4", ours, peer, target, || {
            race_in("lua5.4", "main.lua", "lua54", name)
        });
    }
    let ours = "`rng:int(1, 6)` in a compiled loop";
    let peer = "`RandomGenerator:random(1, 6)`";
    table.row("LÖVE (LuaJIT)", ours, peer, Some(1.0), || {
        race_in("love", ".", "lua51", "love")
    });
}

fn race_in(interpreter: &str, script: &str, feature: &str, row: &str) -> Ratios {
    let has_interpreter = Command::new(interpreter).arg("--version").output().is_ok();
    if !has_interpreter {
        return Err(format!("`{interpreter}` is not installed"));
    }
    let printed = output(
        Command::new(interpreter)
            .args([script, row, &ROUNDS.to_string()])
            .current_dir(format!("{ROOT}/bench/lua"))
            .env("LUA_CPATH", build_module(feature)),
    );
    Ok(printed
        .lines()
        .map(|line| line.parse().expect(line))
        .collect())
}

/// Gives the pattern by which Lua finds it.
fn build_module(feature: &str) -> String {
    output(
        Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--release", "--features", feature])
            .args(["--manifest-path", "lua-random/module/Cargo.toml"])
            .args(["--target-dir", "target/lua-module"])
            .current_dir(ROOT),
    );
    format!("{ROOT}/target/lua-module/release/{DLL_PREFIX}?{DLL_SUFFIX}")
}

fn output(command: &mut Command) -> String {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{command:?} failed: {printed}");
    printed
}
