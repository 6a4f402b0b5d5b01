//! Each sampler is held to its distribution by a chi-square test, and each test is also run on a
//! sampler with a small bias, which it must catch.

use sameseed::{Bag, Seed, Stream, Weights};

use crate::{LOOT, both_generators};

const DRAWS: i64 = 40_000;

/// Whether the bins that `draw` gives fit these weights, at about one false alarm in 30,000.
fn fits(weights: &[f64], draw: impl FnMut(i64) -> usize) -> bool {
    let mut counts = vec![0.0; weights.len()];
    (0..DRAWS).map(draw).for_each(|bin| counts[bin] += 1.0);
    let scale = DRAWS as f64 / weights.iter().sum::<f64>();
    let terms = counts
        .iter()
        .zip(weights)
        .map(|(count, weight)| (count - weight * scale).powi(2) / (weight * scale));
    // Wilson and Hilferty's cube root makes the statistic nearly normal.
    let freedom = (weights.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    ((terms.sum::<f64>() / freedom).cbrt() - (1.0 - variance)) / variance.sqrt() < 4.0
}

/// Each sampler gives a bin from a stream and the draw's number.
#[track_caller]
fn holds(
    weights: &[f64],
    fair: impl Fn(&mut Stream, i64) -> usize,
    biased: impl Fn(&mut Stream, i64) -> usize,
) {
    for mut stream in both_generators() {
        assert!(
            fits(weights, |draw| fair(&mut stream, draw)),
            "the sampler does not fit"
        );
        assert!(
            !fits(weights, |draw| biased(&mut stream, draw)),
            "the bias went unnoticed"
        );
    }
}

fn tenth(unit: f64) -> usize {
    (unit * 10.0) as usize
}

#[test]
fn int() {
    // A plain remainder of five bits favours the first two.
    holds(
        &[1.0; 6],
        |rng, _| rng.int(0, 5).unwrap(),
        |rng, _| rng.int(0, 31).unwrap() % 6,
    );
}

#[test]
fn int_where_a_quarter_of_tries_are_rejected() {
    for bits in [30, 62] {
        let (width, top) = (3_u64 << bits, u64::MAX >> (62 - bits));
        let third = move |value: u64| (value >> bits) as usize;
        holds(
            &[1.0; 3],
            |rng, _| third(rng.int(0, width - 1).unwrap()),
            |rng, _| third(rng.int(0, top).unwrap() % width),
        );
    }
}

#[test]
fn float() {
    let bin = |value: f64| (value + 3.0) as usize;
    holds(
        &[1.0; 10],
        |rng, _| bin(rng.float(-3.0, 7.0).unwrap()),
        |rng, _| bin(rng.float(-3.0, 6.8).unwrap()),
    );
    holds(
        &[1.0; 10],
        |rng, _| tenth(rng.unit()),
        |rng, _| tenth(rng.unit().powf(1.05)),
    );
}

#[test]
fn chance() {
    holds(
        &[0.75, 0.25],
        |rng, _| rng.chance(0.25).unwrap().into(),
        |rng, _| rng.chance(0.27).unwrap().into(),
    );
}

#[test]
fn normal() {
    // The mass between whole standard deviations, from below -3 to above 3.
    let mass = [
        0.001_350, 0.021_400, 0.135_905, 0.341_345, 0.341_345, 0.135_905, 0.021_400, 0.001_350,
    ];
    let bin = |value: f64| ((value - 10.0) / 2.0 + 4.0).clamp(0.0, 7.0) as usize;
    holds(
        &mass,
        |rng, _| bin(rng.normal(10.0, 2.0).unwrap()),
        |rng, _| bin(rng.normal(10.0, 2.1).unwrap()),
    );
}

#[test]
fn pick() {
    holds(
        &[1.0; 3],
        |rng, _| *rng.pick(&[0, 1, 2]).unwrap(),
        |rng, _| rng.pick_index(16).unwrap() % 3,
    );
}

/// Numbers the six orders of three items by their first two.
fn order(first: usize, second: usize) -> usize {
    first * 2 + second - usize::from(second > first)
}

/// The classic mistake: swapping each item with any other.
fn naive_shuffle(rng: &mut Stream, _: i64) -> usize {
    let mut items = [0, 1, 2];
    (0..3).for_each(|index| items.swap(index, rng.int(0, 2).unwrap()));
    order(items[0], items[1])
}

#[test]
fn shuffle() {
    let shuffled = |rng: &mut Stream, _| {
        let mut items = [0, 1, 2];
        rng.shuffle(&mut items);
        order(items[0], items[1])
    };
    holds(&[1.0; 6], shuffled, naive_shuffle);
}

#[test]
fn sample() {
    let sampled = |rng: &mut Stream, _| {
        let items = rng.sample(&[0, 1, 2], 2).unwrap();
        order(*items[0], *items[1])
    };
    holds(&[1.0; 6], sampled, naive_shuffle);
}

#[test]
fn bag() {
    let dealt = |rng: &mut Stream, _| {
        let mut bag = Bag::new(3).unwrap();
        order(bag.draw(rng), bag.draw(rng))
    };
    holds(&[1.0; 6], dealt, naive_shuffle);
}

const WEIGHTS: [f64; 4] = [60.0, 25.0, 10.0, 5.0];
const SKEWED: [(&str, f64); 4] = [
    ("coins", 59.0),
    ("potion", 25.0),
    ("sword", 10.0),
    ("crown", 6.0),
];

fn place(name: Option<&str>) -> usize {
    LOOT.iter().position(|entry| Some(entry.0) == name).unwrap()
}

#[test]
fn weighted() {
    let by_key =
        |table| move |rng: &mut Stream, _| place(rng.weighted_by_key::<&str>(table).unwrap());
    holds(&WEIGHTS, by_key(LOOT), by_key(SKEWED));
    holds(
        &WEIGHTS,
        |rng, _| rng.weighted(&WEIGHTS).unwrap().unwrap(),
        by_key(SKEWED),
    );
    let prepared = Weights::new(&WEIGHTS).unwrap();
    holds(
        &WEIGHTS,
        |rng, _| prepared.draw(rng).unwrap(),
        by_key(SKEWED),
    );
}

const WORLD: Seed = Seed::new(42);

#[test]
fn choose() {
    let chosen = |table| move |chest| place(WORLD.child(chest).choose::<&str>(table).unwrap());
    assert!(fits(&WEIGHTS, chosen(LOOT)));
    assert!(!fits(&WEIGHTS, chosen(SKEWED)));
}

#[test]
fn values_at_places() {
    let at = |draw: i64| [draw % 200 - 100, draw / 200 - 100];
    assert!(fits(&[1.0; 10], |draw| tenth(
        WORLD.float_at(&at(draw)).unwrap()
    )));
    assert!(!fits(&[1.0; 10], |draw| tenth(
        WORLD.float_at(&at(draw)).unwrap().powf(1.05)
    )));
    assert!(fits(&[1.0; 6], |draw| WORLD
        .int_at(0, 5, &at(draw))
        .unwrap()));
    assert!(!fits(&[1.0; 6], |draw| WORLD
        .int_at(0, 31, &at(draw))
        .unwrap()
        % 6));
}

#[test]
fn named_streams_of_one_seed_are_uncorrelated() {
    let pair = |mut a: Stream, mut b: Stream| tenth(a.unit()) * 10 + tenth(b.unit());
    let named = |seed, name| Seed::new(seed).child(name).stream();
    assert!(fits(&[1.0; 100], |seed| pair(
        named(seed, "cards"),
        named(seed, "potions")
    )));

    // Raw streams are the biased twin: two more in the seed undo one more in the sequence.
    let raw = |seed: i64, sequence| Stream::pcg_with_sequence(seed.cast_unsigned(), sequence);
    assert!(!fits(&[1.0; 100], |seed| pair(
        raw(seed + 2, 1),
        raw(seed, 2)
    )));
}
