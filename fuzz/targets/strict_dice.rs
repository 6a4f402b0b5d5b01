//! Strict dice are also an expression, which rolls the same.
#![no_main]

use sameseed::{Dice, Stream};

libfuzzer_sys::fuzz_target!(|text: &str| match Dice::parse_strict(text) {
    Ok(strict) => {
        let (mut first, mut second) = (Stream::pcg(1), Stream::pcg(1));
        let total = first.roll(&strict);
        assert!((strict.min()..=strict.max()).contains(&total));
        assert_eq!(second.roll(&Dice::parse(text).unwrap()), total);
        assert_eq!(first, second);
    }
    Err(error) => assert!(!error.to_string().is_empty()),
});
