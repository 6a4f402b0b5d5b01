//! A typed seed ignores case and spacing, and reads back from what it prints.
#![no_main]

use sameseed::Seed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(seed) = Seed::parse(text) else {
        return assert!(text.trim_ascii().is_empty());
    };
    let retyped = format!("\t{}\r\n", text.to_ascii_uppercase().replace(' ', "  "));
    assert_eq!(Seed::parse(&retyped), Ok(seed));
    assert_eq!(Seed::parse(&seed.to_string()), Ok(seed));

    if let Ok(number) = text.parse::<i64>() {
        let is_one_key = seed.child(text) == seed.child(number);
        assert_eq!(is_one_key, number.to_string() == text);
    }
    let table = text.split(',').map(|key| (key, key.len() as f64));
    if let Ok(winner) = seed.choose(table.clone()) {
        assert_eq!(seed.choose(table.rev()), Ok(winner));
    }
});
