//! The caller's pointers, as Rust sees them. Each `name` is the parameter's, for the message.

use std::ffi::CStr;
use std::{ptr, slice};

use libc::{c_char, size_t};

use crate::boundary::Result;
use crate::status::Failure;

/// # Safety
///
/// `text` is null, or ends in NUL and lives for `'a`.
pub(crate) unsafe fn text<'a>(name: &'static str, text: *const c_char) -> Result<&'a str> {
    if text.is_null() {
        return Err(Failure::NullPointer(name));
    }
    // SAFETY: not null, and the rest is our caller's promise.
    Ok(unsafe { CStr::from_ptr(text) }.to_str()?)
}

/// # Safety
///
/// `items` is null, or holds `length` items that nothing changes for `'a`.
pub(crate) unsafe fn list<'a, T>(
    name: &'static str,
    items: *const T,
    length: size_t,
) -> Result<&'a [T]> {
    let items = start(name, items.cast_mut(), length)?;
    // SAFETY: `start` checked for null and the size, and the rest is our caller's promise.
    Ok(unsafe { slice::from_raw_parts(items, length) })
}

/// # Safety
///
/// `items` is null, or holds `length` items that nothing else uses for `'a`.
pub(crate) unsafe fn list_mut<'a, T>(
    name: &'static str,
    items: *mut T,
    length: size_t,
) -> Result<&'a mut [T]> {
    let items = start(name, items, length)?;
    // SAFETY: `start` checked for null and the size, and the rest is our caller's promise.
    Ok(unsafe { slice::from_raw_parts_mut(items, length) })
}

fn start<T>(name: &'static str, items: *mut T, length: size_t) -> Result<*mut T> {
    match length {
        0 => Ok(ptr::dangling_mut()),
        _ if items.is_null() => Err(Failure::NullPointer(name)),
        // This is what a negative `int` turns into.
        _ if length > isize::MAX as usize / size_of::<T>() => {
            Err(Failure::ImpossibleLength(length))
        }
        _ => Ok(items),
    }
}

/// The front of `buffer`, if it can hold `needed` of these `items`.
pub(crate) fn room<'a, T>(
    buffer: &'a mut [T],
    needed: usize,
    items: &'static str,
) -> Result<&'a mut [T]> {
    let capacity = buffer.len();
    buffer.get_mut(..needed).ok_or(Failure::BufferTooSmall {
        items,
        needed,
        capacity,
    })
}

/// Reports the size of `text` with its NUL, and copies both if they fit.
///
/// # Safety
///
/// As for [`list_mut`], of `buffer` and `capacity`.
pub(crate) unsafe fn write_text(
    text: &str,
    buffer: *mut c_char,
    capacity: size_t,
    needed_out: Option<&mut size_t>,
) -> Result<()> {
    let needed = text.len() + 1;
    if let Some(out) = needed_out {
        *out = needed;
    }
    // SAFETY: passed on to our caller.
    let buffer = unsafe { list_mut("buffer", buffer.cast::<u8>(), capacity) }?;
    let buffer = room(buffer, needed, "bytes of text")?;
    buffer[..text.len()].copy_from_slice(text.as_bytes());
    buffer[text.len()] = 0;
    Ok(())
}
