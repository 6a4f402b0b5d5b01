//! `NdS+K`, exactly as Blitz's `ParseDice` takes it.

use alloc::string::String;
use core::ops::RangeInclusive;

use super::Dice;
use crate::error::excerpt;

const MAX_CHARS: usize = 32;
const MAX_DIGITS: usize = 10;

/// What is wrong with the text of some dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its fields")]
pub enum DiceProblem {
    #[error("expected NdS, NdS+K or NdS-K in lower case with no spaces, not {text:?}")]
    NotStrict { text: String },

    #[error("the text is longer than {MAX_CHARS} characters")]
    StrictTooLong,

    #[error("{what} has more than {MAX_DIGITS} digits")]
    TooManyDigits { what: &'static str },

    #[error("{what} must be from {lo} to {hi}, not {value}")]
    OutOfRange {
        what: &'static str,
        value: i64,
        lo: i64,
        hi: i64,
    },
}

pub(super) fn parse(text: &str) -> Result<Dice, DiceProblem> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(DiceProblem::StrictTooLong);
    }
    let malformed = || DiceProblem::NotStrict {
        text: excerpt(text),
    };
    let number = |what, digits: &str| {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(malformed());
        }
        let value = digits
            .parse::<i64>()
            .ok()
            .filter(|_| digits.len() <= MAX_DIGITS);
        value.ok_or(DiceProblem::TooManyDigits { what })
    };

    let (count, rest) = text.split_once('d').ok_or_else(malformed)?;
    let (sides, adjustment) = rest.split_once(['+', '-']).unwrap_or((rest, "0"));
    let sign = if rest.contains('-') { -1 } else { 1 };
    let count = number("the count", count)?;
    let sides = number("the number of sides", sides)?;
    let adjustment = sign * number("the adjustment", adjustment)?;

    let int = || i64::from(i32::MIN)..=i64::from(i32::MAX);
    within("the count", count, 1..=1000)?;
    within("the number of sides", sides, 1..=1_000_000)?;
    within("the adjustment", adjustment, int())?;
    within("the highest total", count * sides + adjustment, int())?;
    Ok(Dice {
        count: count as u32,
        sides: sides as u32,
        adjustment: adjustment as i32,
    })
}

fn within(what: &'static str, value: i64, range: RangeInclusive<i64>) -> Result<(), DiceProblem> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(DiceProblem::OutOfRange {
        what,
        value,
        lo: *range.start(),
        hi: *range.end(),
    })
}
