use sameseed::{Bag, Error, ItemBag, KeyedWeights, MAX_COUNT, Seed, Stream, Weights, whisky};

use crate::{assert_refused, both_generators};

#[track_caller]
fn draws_nothing<T>(call: impl Fn(&mut Stream) -> Result<T, Error>, cause: &str) {
    for before in both_generators() {
        let mut stream = before.clone();
        assert_refused(call(&mut stream), cause);
        assert_eq!(stream, before);
    }
}

#[test]
fn bounds() {
    draws_nothing(|rng| rng.int(6, 1), "6 is greater than 1");
    draws_nothing(|rng| rng.ints(0, 6, 1), "reversed");
    draws_nothing(|rng| rng.float(2.0, 2.0), "from 2.0 up to 2.0 is empty");
    draws_nothing(|rng| rng.float(-0.0, 0.0), "empty");
    draws_nothing(
        |rng| rng.float(f64::NAN, 1.0),
        "lower bound must be finite, not NaN",
    );
    draws_nothing(
        |rng| rng.float(0.0, f64::INFINITY),
        "upper bound must be finite, not inf",
    );
    draws_nothing(|rng| rng.chance(1.5), "from 0 to 1, not 1.5");
    draws_nothing(|rng| rng.chance(f64::NAN), "not NaN");
    draws_nothing(|rng| rng.normal(f64::NAN, 1.0), "the mean must be finite");
    draws_nothing(
        |rng| rng.normal(0.0, f64::INFINITY),
        "deviation must be finite",
    );
    draws_nothing(|rng| rng.normal(0.0, -1.0), "cannot be negative");
}

#[test]
fn weights() {
    for (weights, cause) in [
        (
            [1.0, 2.0, -6.0],
            "entry 2 must be finite and not negative, not -6.0",
        ),
        ([f64::NAN, 1.0, 1.0], "entry 0"),
        ([1.0, f64::INFINITY, 1.0], "entry 1"),
        ([f64::MAX, f64::MAX, 1.0], "overflows at entry 1"),
    ] {
        draws_nothing(|rng| rng.weighted(&weights), cause);
        assert_refused(Weights::new(&weights), cause);
    }
    for (entries, cause) in [
        ([("b", -1.0), ("a", 1.0)], "the weight of key \"b\""),
        ([("3", 1.0), ("3", 0.0)], "two entries have the key 3"),
        ([("b", f64::MAX), ("a", f64::MAX)], "overflows at key \"b\""),
    ] {
        draws_nothing(|rng| rng.weighted_by_key(entries), cause);
        assert_refused(KeyedWeights::new(entries), cause);
        assert_refused(Seed::new(1).choose(entries), cause);
    }
    assert_refused(
        Seed::new(1).choose([("dust", 1e-301)]),
        "key \"dust\" must be 0 or at least",
    );
    assert_eq!(
        Seed::new(1).choose([("dust", 1e-300), ("off", 0.0)]),
        Ok(Some("dust"))
    );
}

#[test]
fn counts() {
    let over = "16777217 is over the limit of 16777216";
    draws_nothing(|rng| rng.ints(MAX_COUNT + 1, 1, 6), over);
    draws_nothing(|rng| rng.floats(MAX_COUNT + 1), over);
    draws_nothing(|rng| rng.sample_indices(u64::MAX, MAX_COUNT + 1), over);
    draws_nothing(|rng| rng.sample_indices(3, 4), "cannot sample 4 of only 3");
    assert_refused(Bag::new(MAX_COUNT + 1), over);
    assert_refused(Bag::new(0), "at least 1");
    assert_refused(ItemBag::<u8>::new([]), "at least 1");
    assert_eq!(Bag::new(MAX_COUNT).unwrap().size(), MAX_COUNT);
}

#[test]
fn seeds_and_places() {
    let seed = Seed::new(42);
    assert_refused(Seed::parse(" \t\r\n\x0c"), "empty");
    assert_refused(seed.float_at(&[]), "1 to 4 coordinates, not 0");
    assert_refused(seed.int_at(1, 6, &[0; 5]), "1 to 4 coordinates, not 5");
    assert_refused(seed.int_at(6, 1, &[0]), "reversed");
    assert_refused(seed.int_at(0_i64, 1 << 32, &[0]), "more than 2^32 values");
    assert_refused(seed.grid_at(0, 0, 4097, 4096), "over the limit");
    assert_refused(seed.grid_at(0, 0, usize::MAX, usize::MAX), "over the limit");
    assert_refused(seed.grid_at(i64::MAX, 0, 2, 1), "past the last coordinate");
    assert_refused(
        seed.grid_at(0, i64::MAX - 1, 1, 3),
        "past the last coordinate",
    );
    assert_refused(
        seed.fill_grid_at(&mut [0.0; 5], 0, 0, 2, 2),
        "not a grid of 2 by 2",
    );
    assert_eq!(seed.grid_at(i64::MAX, i64::MAX, 0, usize::MAX), Ok(vec![]));
    assert_refused(whisky(&[]), "1 to 5 inputs, not 0");
    assert_refused(whisky(&[0; 6]), "1 to 5 inputs, not 6");
}

#[test]
fn distances() {
    let [pcg, xoshiro] = both_generators();
    assert_refused(pcg.words_until(&xoshiro), "only two PCG32 streams");
    assert_refused(pcg.words_until(&Stream::pcg(42)), "different sequences");
}
