use std::hint::black_box;

use rhai::packages::Package;
use rhai::{Dynamic, Engine, INT, Scope};
use rhai_rand::RandomPackage;
use sameseed_bench::{Ratios, Table, race};

pub fn rows(table: &Table) {
    let repeated = |call| format!("for n in 0..1000 {{ {call}; }}");
    let empty = "a registered method that does nothing";
    table.row("Rhai", "`rng.int(1, 6)`", empty, Some(0.95), || {
        race_scripts(&repeated("rng.int(1, 6)"), &repeated("idle.nothing(1, 6)"))
    });
    // Rhai finds a function faster than a method, and `rand` is a function.
    for call in ["rng.int(1, 6)", "int(rng, 1, 6)"] {
        let peer = "`rhai-rand`'s `rand(1, 6)`";
        table.row("Rhai", &format!("`{call}`"), peer, None, || {
            race_scripts(&repeated(call), &repeated("rand(1, 6)"))
        });
    }
    let (ints, by_loop) = ("`ints(10000, 1, 6)`", "a loop over `rhai-rand`");
    table.row("Rhai", ints, by_loop, Some(60.0), || {
        race_scripts(
            "rng.ints(10000, 1, 6)",
            "let rolls = []; for n in 0..10000 { rolls.push(rand(1, 6)); } rolls",
        )
    });
}

#[derive(Clone)]
struct Idle;

fn race_scripts(ours: &str, peer: &str) -> Ratios {
    let mut engine = Engine::new();
    rhai_random::install(&mut engine);
    RandomPackage::new().register_into_engine(&mut engine);
    engine.register_fn("nothing", |_: &mut Idle, lo: INT, _: INT| lo);

    let runner = |script| {
        let mut scope = Scope::new();
        scope.push(
            "rng",
            rhai_random::SharedStream::new(sameseed::Stream::pcg(42)),
        );
        scope.push("idle", Idle);
        let (engine, ast) = (&engine, engine.compile(script).unwrap());
        move || {
            let value: Dynamic = engine.eval_ast_with_scope(&mut scope, &ast).unwrap();
            drop(black_box(value));
            scope.rewind(2);
        }
    };
    race(runner(ours), runner(peer))
}
