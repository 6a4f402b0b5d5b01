//! Reading dice, and what is known of them without their odds.

use std::sync::{Arc, OnceLock};

use libc::{c_char, size_t};
use sameseed::{Dice, Error, Odds};

use crate::boundary::{Result, create, guard, parse};
use crate::handle::objects;
use crate::last_error::LastError;
use crate::status::Failure;
use crate::{DiceHandle, Status, pointer};

pub(crate) struct ParsedDice {
    pub(crate) dice: Dice,
    odds: OnceLock<std::result::Result<Odds, Error>>,
}

impl ParsedDice {
    fn insert(dice: Dice) -> Result<DiceHandle> {
        let odds = OnceLock::new();
        Ok(objects().dice.insert(Arc::new(Self { dice, odds }))?)
    }

    /// A share of the object, so that slow work on it holds no lock and survives its deletion.
    pub(crate) fn share(dice: DiceHandle) -> Result<Arc<Self>> {
        Ok(objects().dice.get(dice)?.clone())
    }

    pub(crate) fn odds(&self) -> Result<&Odds> {
        let odds = self.odds.get_or_init(|| self.dice.odds());
        Ok(odds.as_ref().map_err(Error::clone)?)
    }
}

/// Makes dice from an expression as people type it, such as "4d6kh3" or "(1d8 + 2) * 2". Other
/// text is SAMESEED_BAD_TEXT, with the column and often a hint in the message.
///
/// Blitz: ParseDiceExpression.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_dice_parse(
    text: *const c_char,
    out: Option<&mut DiceHandle>,
) -> Status {
    create("sameseed_dice_parse", out, || {
        // SAFETY: the caller's promise.
        ParsedDice::insert(unsafe { parse(LastError::ExtrasModule, text, Dice::parse) }?)
    })
}

/// Makes dice from exactly NdS, NdS+K or NdS-K, in lower case with no white space: 1 to 1,000
/// dice of 1 to 1,000,000 sides, whose every total fits 32 bits. Other text is SAMESEED_BAD_TEXT.
///
/// Blitz: ParseDice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_dice_parse_strict(
    text: *const c_char,
    out: Option<&mut DiceHandle>,
) -> Status {
    create("sameseed_dice_parse_strict", out, || {
        // SAFETY: the caller's promise.
        ParsedDice::insert(unsafe { parse(LastError::DiceModule, text, Dice::parse_strict) }?)
    })
}

/// Writes the dice in a form that sameseed_dice_parse reads back, as sameseed_stream_capture
/// writes a stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_dice_text(
    dice: DiceHandle,
    buffer: *mut c_char,
    capacity: size_t,
    needed: Option<&mut size_t>,
) -> Status {
    guard("sameseed_dice_text", || {
        let text = ParsedDice::share(dice)?.dice.to_string();
        // SAFETY: the caller's promise.
        unsafe { pointer::write_text(&text, buffer, capacity, needed) }
    })
}

/// Gives the lowest and the highest total that can be rolled, however rare. It needs no odds.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_dice_range(
    dice: DiceHandle,
    lowest: Option<&mut i32>,
    highest: Option<&mut i32>,
) -> Status {
    guard("sameseed_dice_range", || {
        let lowest = lowest.ok_or(Failure::NullPointer("lowest"))?;
        let highest = highest.ok_or(Failure::NullPointer("highest"))?;
        let dice = &ParsedDice::share(dice)?.dice;
        (*lowest, *highest) = (dice.min(), dice.max());
        Ok(())
    })
}
