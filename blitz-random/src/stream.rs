use libc::{c_char, size_t};
use sameseed::Stream;

use crate::boundary::{answer, create, guard, parse};
use crate::handle::objects;
use crate::last_error::LastError;
use crate::{Status, StreamHandle, pointer};

/// A buffer of this many bytes holds any captured stream, with its NUL.
pub const SAMESEED_STREAM_TEXT_SIZE: size_t = 52;

/// Makes a PCG32 stream from all 64 bits of `seed` and the low 63 of `sequence`.
/// Where other languages leave the sequence out, it is 1.
///
/// Blitz: CreateRandom.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_create(
    seed: i64,
    sequence: i64,
    out: Option<&mut StreamHandle>,
) -> Status {
    create("sameseed_stream_create", out, || {
        let stream = Stream::pcg_with_sequence(seed.cast_unsigned(), sequence.cast_unsigned());
        Ok(objects().streams.insert(stream)?)
    })
}

/// Draws an integer from `lo` to `hi`, both included. Fails if lo > hi.
///
/// Blitz: RandomInt.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_int(
    stream: StreamHandle,
    lo: i32,
    hi: i32,
    out: Option<&mut i32>,
) -> Status {
    answer("sameseed_stream_int", out, || {
        Ok(objects().streams.get(stream)?.int(lo, hi)?)
    })
}

/// Draws a double from `lo` up to, but not including, `hi`. Fails unless both are finite and
/// lo < hi.
///
/// Blitz: RandomNumber.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_float(
    stream: StreamHandle,
    lo: f64,
    hi: f64,
    out: Option<&mut f64>,
) -> Status {
    answer("sameseed_stream_float", out, || {
        Ok(objects().streams.get(stream)?.float(lo, hi)?)
    })
}

/// Draws an index, each with a chance in proportion to its weight. If no weight is above 0, it
/// gives -1 and draws nothing. Fails if a weight is negative, or it or the sum is not finite.
///
/// Blitz: ChooseWeighted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stream_weighted(
    stream: StreamHandle,
    weights: *const f64,
    length: size_t,
    out: Option<&mut i64>,
) -> Status {
    answer("sameseed_stream_weighted", out, || {
        // SAFETY: the caller's promise.
        let weights = unsafe { pointer::list("weights", weights, length) }?;
        Ok(index_or_minus_one(
            objects().streams.get(stream)?.weighted(weights)?,
        ))
    })
}

pub(crate) fn index_or_minus_one(index: Option<usize>) -> i64 {
    index.map_or(-1, |index| index as i64)
}

/// Shuffles `items` in place. Fewer than two items draw nothing.
///
/// Blitz: Shuffle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stream_shuffle(
    stream: StreamHandle,
    items: *mut i32,
    length: size_t,
) -> Status {
    guard("sameseed_stream_shuffle", || {
        // SAFETY: the caller's promise.
        let items = unsafe { pointer::list_mut("items", items, length) }?;
        objects().streams.get(stream)?.shuffle(items);
        Ok(())
    })
}

/// Writes the stream's state into `buffer` as one line of text with a NUL, and draws nothing.
/// `needed`, unless NULL, gets the size of both, whether or not they fit.
///
/// Blitz: CaptureRandom.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stream_capture(
    stream: StreamHandle,
    buffer: *mut c_char,
    capacity: size_t,
    needed: Option<&mut size_t>,
) -> Status {
    guard("sameseed_stream_capture", || {
        let text = objects().streams.get(stream)?.capture();
        // SAFETY: the caller's promise.
        unsafe { pointer::write_text(&text, buffer, capacity, needed) }
    })
}

/// Makes a stream of either generator that carries on from captured text. Fails with
/// SAMESEED_BAD_TEXT unless the text is exactly as captured, with no line break after it.
///
/// Blitz: RestoreRandom.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stream_restore(
    text: *const c_char,
    out: Option<&mut StreamHandle>,
) -> Status {
    create("sameseed_stream_restore", out, || {
        // SAFETY: the caller's promise.
        let stream = unsafe { parse(LastError::RandomModule, text, Stream::restore) }?;
        Ok(objects().streams.insert(stream)?)
    })
}
