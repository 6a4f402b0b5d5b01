//! No source crashes the Blitz host, or reaches a bug in the library behind it.
#![no_main]

use blitz_host::{Display, Interpreter};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let display = Display::Headless { keys: Vec::new() };
    let mut blitz = Interpreter::new(Box::new(std::io::sink()), display);
    blitz.limit_steps(5000);
    if let Err(error) = blitz.run(source) {
        assert!((1..=source.split(['\n', '\r']).count()).contains(&error.line));
    }
});
