// Eight chests for each seed: the same ones as in ../blitz/chests.bb.

const ODDS = [60, 25, 10, 5];

fn open_chest(rng) {
    switch rng.weighted(global::ODDS) {
        0 => `${rng.int(5..=50)} coins`,
        1 => `${rng.int(2..=4)} potions`,
        2 => "a sword",
        3 => "a crown",
    }
}

for seed in 1..=3 {
    let rng = sameseed::pcg(seed);
    let report = `Seed ${seed}: ${open_chest(rng)}`;
    for chest in 2..=8 {
        report += `, ${open_chest(rng)}`;
    }
    print(report);
}
