//! Lists and dicts.

use std::ffi::{c_char, c_int};
use std::ptr;

use super::{RawValue, allocate, as_raw, deliver, inspect, into_raw, new_reference};
use super::{share, status, take, text, within_limits};
use crate::collections::{Dict, List};
use crate::value::Value;

/// Lets `change` alter or replace the caller's reference in `*target`. If it fails, it must not.
unsafe fn update(target: *mut RawValue, change: impl FnOnce(&mut Value) -> Option<()>) -> c_int {
    // SAFETY: the caller owns the reference in `*target`, which can be read and written. It gets
    // one back, and a panic cannot unwind past the C function.
    status(allocate(|| unsafe {
        let mut value = take(*target)?;
        let changed = change(&mut value);
        target.write(into_raw(value));
        changed
    }))
}

/// Makes an empty list.
#[unsafe(no_mangle)]
pub extern "C" fn lcl_list_new() -> RawValue {
    new_reference(|| within_limits(List::default().into_value()))
}

/// The length of a list, or 0 for any other value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_list_len(list: RawValue) -> usize {
    // SAFETY: the caller passes a live value or null.
    unsafe { inspect(list, |list| list.to_list().ok().map(List::len)) }.unwrap_or(0)
}

/// Lends an item, or gives null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_list_peek(list: RawValue, index: usize) -> RawValue {
    let find = |list: &Value| list.to_list().ok()?.get(index).map(as_raw);
    // SAFETY: the caller passes a live value or null.
    unsafe { inspect(list, find) }.unwrap_or(ptr::null_mut())
}

/// Gives a new reference to an item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_list_get(list: RawValue, index: usize, out: *mut RawValue) -> c_int {
    // SAFETY: the caller passes a live value or null, and a pointer that can be written.
    unsafe { deliver(out, share(lcl_list_peek(list, index)).map(into_raw)) }
}

/// Appends `item`, which is borrowed, and may replace `*list`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_list_push(list: *mut RawValue, item: RawValue) -> c_int {
    // SAFETY: the caller passes a live item or null.
    let item = unsafe { share(item) };
    let push = |list: &mut Value| {
        match list.unshared_list() {
            Some(unshared) => within_limits(unshared.push(item?))?,
            None => *list = within_limits(list.to_list().ok()?.pushed(item?))?,
        }
        Some(())
    };
    // SAFETY: the caller owns `*list`.
    unsafe { update(list, push) }
}

/// Makes an empty dict.
#[unsafe(no_mangle)]
pub extern "C" fn lcl_dict_new() -> RawValue {
    new_reference(|| within_limits(Dict::default().into_value()))
}

/// Lends the item under `key`, or gives null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_dict_peek(dict: RawValue, key: *const c_char) -> RawValue {
    // SAFETY: the caller passes a live value or null, and a C string.
    let item = unsafe {
        inspect(dict, |dict| {
            dict.to_dict().ok()?.get(&text(key)?).map(as_raw)
        })
    };
    item.unwrap_or(ptr::null_mut())
}

/// Gives a new reference to the item under `key`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_dict_get(
    dict: RawValue,
    key: *const c_char,
    out: *mut RawValue,
) -> c_int {
    // SAFETY: the caller passes a live value or null, a C string and a pointer that can be written.
    unsafe { deliver(out, share(lcl_dict_peek(dict, key)).map(into_raw)) }
}

/// Gives a new list of the keys, in no set order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_dict_keys(dict: RawValue, out: *mut RawValue) -> c_int {
    let keys = |dict: &Value| {
        let entries = dict.to_dict().ok()?.iter();
        within_limits(List::collect(entries.map(|(key, _)| Ok(Value::plain(key)))))
    };
    // SAFETY: the caller passes a live value or null, and a pointer that can be written.
    unsafe { deliver(out, allocate(|| inspect(dict, keys)).map(into_raw)) }
}

/// Stores `item`, which is borrowed, under `key`, and replaces `*dict`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_dict_put(
    dict: *mut RawValue,
    key: *const c_char,
    item: RawValue,
) -> c_int {
    // SAFETY: the caller passes a C string, and a live item or null.
    let (key, item) = unsafe { (text(key), share(item)) };
    let put = |dict: &mut Value| {
        let updated = dict.to_dict().ok()?.clone().with(key?.into(), item?);
        *dict = within_limits(updated.and_then(Dict::into_value))?;
        Some(())
    };
    // SAFETY: the caller owns `*dict`.
    unsafe { update(dict, put) }
}
