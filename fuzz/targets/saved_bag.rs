//! Only the text that a bag captures restores it, and whatever restores gives each item once a cycle.
#![no_main]

use sameseed::{Bag, Stream};

libfuzzer_sys::fuzz_target!(|text: &str| match Bag::restore(text) {
    Ok(mut bag) => {
        assert_eq!(bag.capture(), text);
        let size = text.split(',').count();
        let drawn: usize = text.split(':').nth(1).unwrap().parse().unwrap();
        let mut stream = Stream::pcg(1);
        let draws = std::iter::repeat_with(|| bag.draw(&mut stream));
        let mut cycle = Vec::from_iter(draws.skip(size - drawn).take(size));
        cycle.sort_unstable();
        assert!(cycle.into_iter().eq(0..size));
    }
    Err(error) => assert!(!error.to_string().is_empty()),
});
