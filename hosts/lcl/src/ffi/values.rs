//! Reference counts, numbers, text and opaque values.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr;

use super::{Opaque, RawValue, allocate, deliver, inspect, into_raw, new_reference};
use super::{share, take, text, within_limits};
use crate::number::Number;
use crate::value::{Data, Type, Value};

/// Adds a reference, and returns `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_ref_inc(value: RawValue) -> RawValue {
    // SAFETY: the caller passes a live value or null.
    unsafe { share(value) }.map_or(ptr::null_mut(), into_raw)
}

/// Gives up a reference. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_ref_dec(value: RawValue) {
    // SAFETY: the caller gives up its reference.
    drop(unsafe { take(value) });
}

/// Makes an integer.
#[unsafe(no_mangle)]
pub extern "C" fn lcl_int_new(int: i64) -> RawValue {
    new_reference(|| Some(Value::int(int)))
}

/// Makes a float.
#[unsafe(no_mangle)]
pub extern "C" fn lcl_float_new(float: f64) -> RawValue {
    new_reference(|| Some(Number::Float(float).into()))
}

/// Makes text from a copy of `string`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_string_new(string: *const c_char) -> RawValue {
    // SAFETY: the caller passes a C string or null.
    let text = unsafe { text(string) }.unwrap_or_default();
    new_reference(|| within_limits(Value::text(text.into())))
}

/// The type, from 0: string, int, float, list, dict, cell, proc, cproc, namespace, opaque.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_value_type_of(value: RawValue) -> c_int {
    // SAFETY: the caller passes a live value or null.
    unsafe { inspect(value, |value| Some(value.type_of())) }.unwrap_or(Type::String) as c_int
}

/// Reads an integer, or text that spells one. A float is truncated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_value_to_int(value: RawValue, out: *mut i64) -> c_int {
    let convert = |value: &Value| match (value.type_of(), value.as_number()?) {
        (_, Number::Int(int)) => Some(int),
        (Type::Float, Number::Float(float)) => Number::Float(float.trunc()).to_int(),
        _ => None,
    };
    // SAFETY: the caller passes a live value or null, and a pointer that can be written.
    unsafe { deliver(out, inspect(value, convert)) }
}

/// Reads a float, an integer or numeric text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_value_to_float(value: RawValue, out: *mut f64) -> c_int {
    // SAFETY: the caller passes a live value or null, and a pointer that can be written.
    unsafe { deliver(out, inspect(value, Value::as_number).map(Number::to_float)) }
}

/// Lends any value's text for as long as the value lives, or gives null if it is too long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_value_to_string(value: RawValue) -> *const c_char {
    let lend = |value: &Value| value.c_text().map(CStr::as_ptr);
    // SAFETY: the caller passes a live value or null.
    allocate(|| unsafe { inspect(value, lend) }).unwrap_or(ptr::null())
}

/// Wraps `pointer`, which goes to `finalize` with the last reference. On failure the caller keeps it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_opaque_new(
    pointer: *mut c_void,
    tag: *const c_char,
    finalize: Option<unsafe extern "C" fn(*mut c_void)>,
) -> RawValue {
    new_reference(|| {
        // SAFETY: the caller passes a C string or null.
        let tag = (!tag.is_null())
            .then(|| unsafe { CStr::from_ptr(tag) })?
            .into();
        let opaque = Opaque {
            tag,
            pointer,
            finalize,
        };
        Some(Value::new(Data::Opaque(Box::new(opaque))))
    })
}

fn as_opaque(value: &Value) -> Option<&Opaque> {
    match value.data() {
        Data::Opaque(opaque) => Some(opaque),
        _ => None,
    }
}

/// Reads the pointer of an opaque value, if its tag is `tag` or `tag` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_opaque_get(
    value: RawValue,
    tag: *const c_char,
    out: *mut *mut c_void,
) -> c_int {
    let unwrap = |value: &Value| {
        let opaque = as_opaque(value)?;
        // SAFETY: the caller passes a C string or null.
        (tag.is_null() || unsafe { CStr::from_ptr(tag) } == &*opaque.tag).then_some(opaque.pointer)
    };
    // SAFETY: the caller passes a live value or null, and a pointer that can be written.
    unsafe { deliver(out, inspect(value, unwrap)) }
}

/// Lends the tag of an opaque value, or gives null for any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_opaque_type(value: RawValue) -> *const c_char {
    // SAFETY: the caller passes a live value or null.
    unsafe { inspect(value, |value| Some(as_opaque(value)?.tag.as_ptr())) }.unwrap_or(ptr::null())
}
