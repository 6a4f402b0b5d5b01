//! Making, moving and saving streams.

use libc::{c_char, size_t};
use sameseed::Stream;

use crate::boundary::{create, guard, parse};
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

/// Makes a xoshiro128** stream from the low 32 bits of `seed`.
///
/// Blitz: CreateXoshiro.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_create_xoshiro(
    seed: i64,
    out: Option<&mut StreamHandle>,
) -> Status {
    create("sameseed_stream_create_xoshiro", out, || {
        Ok(objects()
            .streams
            .insert(Stream::xoshiro(seed.cast_unsigned()))?)
    })
}

/// Makes a xoshiro128** stream that differs each time, seeded from the clock.
///
/// Blitz: CreateXoshiro, with no seed.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_create_unseeded(out: Option<&mut StreamHandle>) -> Status {
    create("sameseed_stream_create_unseeded", out, || {
        Ok(objects().streams.insert(Stream::xoshiro_unseeded())?)
    })
}

/// Makes an independent stream that will give the same numbers as this one.
///
/// Blitz: CopyRandom.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_copy(
    stream: StreamHandle,
    out: Option<&mut StreamHandle>,
) -> Status {
    create("sameseed_stream_copy", out, || {
        let streams = &mut objects().streams;
        let copy = streams.get(stream)?.clone();
        Ok(streams.insert(copy)?)
    })
}

/// Moves the stream on by this many words, or back if it is negative, in O(log n) time.
///
/// Blitz: AdvanceRandom.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_stream_advance(stream: StreamHandle, words: i64) -> Status {
    guard("sameseed_stream_advance", || {
        objects().streams.get(stream)?.advance(words);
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
