//! Whatever parses prints back, rolls within its range, and has odds that sum to 1 or are refused.
#![no_main]

use sameseed::{Dice, Stream};

libfuzzer_sys::fuzz_target!(|text: &str| match Dice::parse(text) {
    Ok(dice) => {
        assert_eq!(Dice::parse(&dice.to_string()).as_ref(), Ok(&dice));
        let (mut plain, mut detailed) = (Stream::pcg(1), Stream::pcg(1));
        let total = plain.roll(&dice);
        assert!((dice.min()..=dice.max()).contains(&total));
        assert_eq!(detailed.roll_details(&dice).total, total);
        assert_eq!(plain, detailed);

        if let Ok(odds) = dice.odds() {
            let sum: f64 = odds
                .outcomes()
                .iter()
                .map(|outcome| outcome.probability)
                .sum();
            assert!((sum - 1.0).abs() < 1e-9, "the odds sum to {sum}");
            assert!((odds.min()..=odds.max()).contains(&total));
            assert!(odds.probability(total.into()) > 0.0);
        }
    }
    Err(error) => assert!(!error.to_string().is_empty()),
});
