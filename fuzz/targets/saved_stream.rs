//! Only the text that a stream captures restores it, and whatever restores can draw.
#![no_main]

use sameseed::Stream;

libfuzzer_sys::fuzz_target!(|text: &str| match Stream::restore(text) {
    Ok(start) => {
        assert_eq!(start.capture(), text);
        let mut stream = start.clone();
        stream.floats(40).unwrap();
        stream.advance(-80);
        assert_eq!(stream, start);
        assert!((1..=6).contains(&stream.int(1, 6).unwrap()));
    }
    Err(error) => assert!(!error.to_string().is_empty()),
});
