//! `NdS+K`, exactly as Blitz's `ParseDice` takes it.

use core::ops::RangeInclusive;

use super::DiceProblem;
use super::expression::Expression;
use super::pool::{MAX_DICE_IN_A_POOL, MAX_SIDES, Pool};
use crate::error::excerpt;

pub(super) const MAX_CHARS: usize = 32;
pub(super) const MAX_DIGITS: usize = 10;

pub(super) fn parse(text: &str) -> Result<Expression, DiceProblem> {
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
    within("the count", count, 1..=MAX_DICE_IN_A_POOL.into())?;
    within("the number of sides", sides, 1..=MAX_SIDES.into())?;
    within("the adjustment", adjustment, int())?;
    within("the highest total", count * sides + adjustment, int())?;
    let pool = Pool::plain(count as u32, sides as i32);
    Ok(Expression::Pool(pool, adjustment as i32))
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
