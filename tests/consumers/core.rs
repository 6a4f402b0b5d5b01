//! A game on the core crate, for `.ci/install-cargo`.

fn main() -> Result<(), sameseed::Error> {
    let rolls = sameseed::Stream::pcg_with_sequence(42, 54).ints(8, 1, 6)?;
    let rolls: Vec<_> = rolls.iter().map(i32::to_string).collect();
    println!("{}", rolls.join(" "));
    Ok(())
}
