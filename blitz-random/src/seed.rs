//! Randomness with no state. These calls take no lock, except to make a stream.

use libc::{c_char, size_t};
use sameseed::Seed;

use crate::boundary::{answer, create, guard, parse};
use crate::handle::objects;
use crate::last_error::LastError;
use crate::{Status, StreamHandle, pointer};

/// The root of a world, or of one part of it. It is a plain number, with nothing to delete.
pub type SeedValue = i64;

/// Gives the seed for what a player typed: a decimal integer is itself, and a phrase is hashed.
/// ASCII case and the amount of white space do not matter. Empty text is SAMESEED_BAD_TEXT.
///
/// Blitz: ParseSeed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed_parse(
    text: *const c_char,
    out: Option<&mut SeedValue>,
) -> Status {
    answer("sameseed_seed_parse", out, || {
        // SAFETY: the caller's promise.
        Ok(unsafe { parse(LastError::ExtrasModule, text, Seed::parse) }?.value())
    })
}

/// Gives an independent seed, named by `key`. The key "3" is the same as the index 3.
///
/// Blitz: ChildSeed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed_child(
    seed: SeedValue,
    key: *const c_char,
    out: Option<&mut SeedValue>,
) -> Status {
    answer("sameseed_seed_child", out, || {
        // SAFETY: the caller's promise.
        Ok(Seed::new(seed)
            .child(unsafe { pointer::text("key", key) }?)
            .value())
    })
}

/// Gives an independent seed, named by an integer.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_seed_child_index(
    seed: SeedValue,
    index: i64,
    out: Option<&mut SeedValue>,
) -> Status {
    answer("sameseed_seed_child_index", out, || {
        Ok(Seed::new(seed).child(index).value())
    })
}

/// Makes the seed's PCG32 stream, from its start. Streams of different seeds are unrelated.
///
/// Blitz: StreamFromSeed.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_seed_stream(seed: SeedValue, out: Option<&mut StreamHandle>) -> Status {
    create("sameseed_seed_stream", out, || {
        Ok(objects().streams.insert(Seed::new(seed).stream())?)
    })
}

/// Gives the double at a place of 1 to 4 coordinates, from 0 up to, but not including, 1.
///
/// Blitz: NumberAt1 to NumberAt4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed_float_at(
    seed: SeedValue,
    coordinates: *const i64,
    length: size_t,
    out: Option<&mut f64>,
) -> Status {
    answer("sameseed_seed_float_at", out, || {
        // SAFETY: the caller's promise.
        Ok(Seed::new(seed)
            .float_at(unsafe { pointer::list("coordinates", coordinates, length) }?)?)
    })
}

/// Gives the integer at a place of 1 to 4 coordinates, from `lo` to `hi`, both included.
/// Fails if lo > hi, or the range has more than 2^32 values.
///
/// Blitz: IntAt1 to IntAt4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed_int_at(
    seed: SeedValue,
    lo: i64,
    hi: i64,
    coordinates: *const i64,
    length: size_t,
    out: Option<&mut i64>,
) -> Status {
    answer("sameseed_seed_int_at", out, || {
        // SAFETY: the caller's promise.
        let coordinates = unsafe { pointer::list("coordinates", coordinates, length) }?;
        Ok(Seed::new(seed).int_at(lo, hi, coordinates)?)
    })
}

/// Fills `out`, which holds width * height items, with sameseed_seed_float_at for each cell of a
/// rectangle, row by row from (x, y). Fails if a coordinate would pass 2^63 - 1.
///
/// Blitz: GridAt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed_grid_at(
    seed: SeedValue,
    x: i64,
    y: i64,
    width: size_t,
    height: size_t,
    out: *mut f64,
) -> Status {
    guard("sameseed_seed_grid_at", || {
        // SAFETY: the caller's promise.
        let out = unsafe { pointer::list_mut("out", out, width.saturating_mul(height)) }?;
        Ok(Seed::new(seed).fill_grid_at(out, x, y, width, height)?)
    })
}

/// Gives Sean Connelly's whisky hash of 1 to 5 inputs, each reduced mod 2^32.
///
/// Blitz: Whisky1 to Whisky5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_whisky(
    inputs: *const i64,
    length: size_t,
    out: Option<&mut u32>,
) -> Status {
    answer("sameseed_whisky", out, || {
        // SAFETY: the caller's promise.
        Ok(sameseed::whisky(unsafe {
            pointer::list("inputs", inputs, length)
        }?)?)
    })
}
