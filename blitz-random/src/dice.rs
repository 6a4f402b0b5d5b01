use libc::c_char;
use sameseed::Dice;

use crate::boundary::{answer, create, parse};
use crate::handle::objects;
use crate::last_error::LastError;
use crate::{DiceHandle, Status, StreamHandle};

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
        let dice = unsafe { parse(LastError::DiceModule, text, Dice::parse_strict) }?;
        Ok(objects().dice.insert(dice)?)
    })
}

/// Rolls the dice and gives their total.
///
/// Blitz: RollDice.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_roll(
    stream: StreamHandle,
    dice: DiceHandle,
    out: Option<&mut i32>,
) -> Status {
    answer("sameseed_stream_roll", out, || {
        let objects = &mut *objects();
        Ok(objects.streams.get(stream)?.roll(objects.dice.get(dice)?))
    })
}
