//! A game that embeds Rhai, for `.ci/install-cargo`.

fn main() -> Result<(), Box<rhai::EvalAltResult>> {
    let mut engine = rhai::Engine::new();
    rhai_random::install(&mut engine);
    engine.run("print(sameseed::pcg(42, 54).ints(8, 1, 6).reduce(|all, roll| `${all} ${roll}`).sub_string(1))")
}
