//! The part of `lcl.h` that the package uses.

use std::ffi::{c_char, c_int, c_void};

/// An Lcl interpreter, as `lcl.h` declares it.
#[repr(C)]
pub struct lcl_interp {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct lcl_value {
    _opaque: [u8; 0],
}

pub type Interp = *mut lcl_interp;
pub type Raw = *mut lcl_value;
pub type Entry = unsafe extern "C" fn(Interp, c_int, *mut Raw, *mut Raw) -> c_int;

pub const OK: c_int = 0;
pub const ERROR: c_int = 1;

pub const TYPE_STRING: c_int = 0;
pub const TYPE_INT: c_int = 1;
pub const TYPE_FLOAT: c_int = 2;
pub const TYPE_LIST: c_int = 3;
pub const TYPE_DICT: c_int = 4;
pub const TYPE_OPAQUE: c_int = 9;

unsafe extern "C" {
    pub fn lcl_c_proc_new(name: *const c_char, command: Entry) -> Raw;
    pub fn lcl_ns_new(name: *const c_char) -> Raw;
    pub fn lcl_ns_def_take(namespace: Raw, name: *const c_char, value: Raw) -> c_int;
    pub fn lcl_define_take(interp: Interp, name: *const c_char, value: Raw) -> c_int;
    pub fn lcl_set_error(interp: Interp, message: *const c_char);

    pub safe fn lcl_int_new(int: i64) -> Raw;
    pub safe fn lcl_float_new(float: f64) -> Raw;
    pub safe fn lcl_list_new() -> Raw;
    pub safe fn lcl_dict_new() -> Raw;
    pub fn lcl_string_new(text: *const c_char) -> Raw;
    pub fn lcl_ref_inc(value: Raw) -> Raw;
    pub fn lcl_ref_dec(value: Raw);

    pub fn lcl_value_type_of(value: Raw) -> c_int;
    pub fn lcl_value_to_int(value: Raw, out: *mut i64) -> c_int;
    pub fn lcl_value_to_float(value: Raw, out: *mut f64) -> c_int;
    pub fn lcl_value_to_string(value: Raw) -> *const c_char;

    pub fn lcl_list_len(list: Raw) -> usize;
    pub fn lcl_list_peek(list: Raw, index: usize) -> Raw;
    pub fn lcl_list_push(list: *mut Raw, item: Raw) -> c_int;

    pub fn lcl_dict_keys(dict: Raw, out: *mut Raw) -> c_int;
    pub fn lcl_dict_peek(dict: Raw, key: *const c_char) -> Raw;
    pub fn lcl_dict_put(dict: *mut Raw, key: *const c_char, item: Raw) -> c_int;

    pub fn lcl_opaque_type(value: Raw) -> *const c_char;
    pub fn lcl_opaque_new(
        pointer: *mut c_void,
        tag: *const c_char,
        finalize: unsafe extern "C" fn(*mut c_void),
    ) -> Raw;
    pub fn lcl_opaque_get(value: Raw, tag: *const c_char, out: *mut *mut c_void) -> c_int;
}
