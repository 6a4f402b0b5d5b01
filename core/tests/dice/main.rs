//! Dice expressions, tested through the public API.

mod rolls;

use sameseed::{Dice, Odds};

#[track_caller]
fn dice(text: &str) -> Dice {
    Dice::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn odds(text: &str) -> Odds {
    dice(text).odds().unwrap_or_else(|error| panic!("{error}"))
}
