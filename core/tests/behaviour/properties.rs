use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sameseed::{Bag, KeyedWeights, Seed, Stream, Weights};

fn streams() -> impl Strategy<Value = Stream> {
    prop_oneof![
        any::<(u64, u64)>().prop_map(|(seed, sequence)| Stream::pcg_with_sequence(seed, sequence)),
        any::<u64>().prop_map(Stream::xoshiro),
    ]
}

fn weights() -> impl Strategy<Value = Vec<f64>> {
    vec(
        prop_oneof![
            Just(0.0),
            0.0..10.0,
            (-320..300).prop_map(|power| 10_f64.powi(power))
        ],
        0..40,
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_int_lies_in_its_range(mut rng in streams(), lo: i64, span: u64, bits in 0..64) {
        let hi = lo.saturating_add_unsigned(span >> bits);
        prop_assert!((lo..=hi).contains(&rng.int(lo, hi)?));
    }

    #[test]
    fn a_float_lies_in_its_interval(mut rng in streams(), a: f64, b: f64) {
        prop_assume!(a != b);
        let (lo, hi) = (a.min(b), a.max(b));
        prop_assert!((lo..hi).contains(&rng.float(lo, hi)?));
    }

    #[test]
    fn a_sample_is_the_back_of_a_shuffle(mut rng in streams(), len in 0..70_u64, count in 0..70_usize) {
        let mut deck = Vec::from_iter(0..len);
        rng.clone().shuffle(&mut deck);
        deck.reverse();
        deck.truncate(count);
        prop_assert_eq!(rng.sample_indices(len, deck.len())?, deck);
    }

    #[test]
    fn each_cycle_of_a_bag_holds_every_number(mut rng in streams(), size in 1..70_usize) {
        let mut bag = Bag::new(size)?;
        for _ in 0..3 {
            let mut cycle = Vec::from_iter((0..size).map(|_| bag.draw(&mut rng)));
            cycle.sort_unstable();
            prop_assert_eq!(cycle, Vec::from_iter(0..size));
        }
    }

    #[test]
    fn prepared_weights_pick_and_draw_as_weighted(mut rng in streams(), weights in weights()) {
        let (prepared, mut twin) = (Weights::new(&weights)?, rng.clone());
        for _ in 0..50 {
            prop_assert_eq!(prepared.draw(&mut twin), rng.weighted(&weights)?);
        }
        prop_assert_eq!(twin, rng);
    }

    #[test]
    fn the_order_of_a_table_never_matters(mut rng in streams(), weights in weights()) {
        let sorted = Vec::from_iter((0..).zip(weights.iter().copied()));
        let mut mixed = sorted.clone();
        rng.shuffle(&mut mixed);
        let expected = rng.clone().weighted(&weights)?.map(|index| index as i32);
        prop_assert_eq!(rng.clone().weighted_by_key(mixed.clone())?, expected);
        prop_assert_eq!(KeyedWeights::new(mixed.clone())?.draw(&mut rng).copied(), expected);
        prop_assert_eq!(Seed::new(1).choose(mixed), Seed::new(1).choose(sorted));
    }

    #[test]
    fn advancing_is_drawing(mut rng in streams(), words in 0..300_i64) {
        let mut advanced = rng.clone();
        advanced.advance(words);
        (0..words).for_each(|_| _ = rng.word());
        prop_assert_eq!(advanced, rng);
    }

    #[test]
    fn advancing_back_undoes_any_advance(mut rng in streams(), words in 0..=i64::MAX) {
        let start = rng.clone();
        rng.advance(-words - 1);
        rng.advance(words);
        rng.word();
        prop_assert_eq!(rng, start);
    }

    #[test]
    fn the_distance_is_what_was_advanced(seed: u64, sequence: u64, words: i64) {
        let start = Stream::pcg_with_sequence(seed, sequence);
        let mut moved = start.clone();
        moved.advance(words);
        prop_assert_eq!(start.words_until(&moved)?, words);
    }

    #[test]
    fn a_seed_reads_back_from_its_text(value: i64) {
        prop_assert_eq!(Seed::parse(&Seed::new(value).to_string())?, Seed::new(value));
    }

    #[test]
    fn changed_text_is_refused_or_captures_as_itself(rng in streams(), at in 0..49_usize, change in "[0-9a-g:, é]{0,2}") {
        let mut text = rng.capture();
        text.replace_range(at..=at, &change);
        prop_assert!(Stream::restore(&text).map_or(true, |stream| stream.capture() == text));
    }
}
