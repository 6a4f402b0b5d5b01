//! The exact odds of dice.

use libc::size_t;

use crate::boundary::{answer, guard};
use crate::dice::ParsedDice;
use crate::status::Failure;
use crate::{DiceHandle, Status, pointer};

/// One total of some dice, and its chances.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct DiceOutcome {
    /// The total.
    pub value: i32,
    /// The chance of exactly this total.
    pub probability: f64,
    /// The chance of this total or more.
    pub at_least: f64,
}

/// Gives the exact chance of rolling `at_least` or more. The first call that needs odds works them
/// all out, without delaying other threads' draws, and the dice keep them until they are deleted.
/// It may fail with SAMESEED_ODDS_TOO_COSTLY.
///
/// Blitz: DiceChance.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_dice_chance(
    dice: DiceHandle,
    at_least: i64,
    out: Option<&mut f64>,
) -> Status {
    answer("sameseed_dice_chance", out, || {
        Ok(ParsedDice::share(dice)?.odds()?.at_least(at_least))
    })
}

/// Gives the average total. It needs odds, as sameseed_dice_chance does.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_dice_mean(dice: DiceHandle, out: Option<&mut f64>) -> Status {
    answer("sameseed_dice_mean", out, || {
        Ok(ParsedDice::share(dice)?.odds()?.mean())
    })
}

/// Writes each total with its chances, in ascending order, leaving out the vanishingly rare.
/// `count` gets how many there are, whether or not they fit. It needs odds, as
/// sameseed_dice_chance does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_dice_outcomes(
    dice: DiceHandle,
    out: *mut DiceOutcome,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> Status {
    guard("sameseed_dice_outcomes", || {
        let count = count.ok_or(Failure::NullPointer("count"))?;
        // SAFETY: the caller's promise.
        let out = unsafe { pointer::list_mut("out", out, capacity) }?;
        let dice = ParsedDice::share(dice)?;
        let outcomes = dice.odds()?.outcomes();
        *count = outcomes.len();
        for (out, outcome) in pointer::room(out, *count, "outcomes")?
            .iter_mut()
            .zip(outcomes)
        {
            *out = DiceOutcome {
                value: outcome.value,
                probability: outcome.probability,
                at_least: outcome.at_least,
            };
        }
        Ok(())
    })
}
