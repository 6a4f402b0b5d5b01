//! Interpreters, and what a package defines in them.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_int};
use std::{io, ptr};

use super::{
    ERROR, Foreign, OK, RawCommand, RawInterp, RawValue, allocate, inspect, into_raw,
    new_reference, status, take, text,
};
use crate::eval::Machine;
use crate::scope::Binding;
use crate::value::{Data, Namespace, Value};

unsafe fn machine<'a>(interp: RawInterp) -> &'a Machine {
    // SAFETY: the caller passes a live interpreter, and none is ever borrowed mutably.
    unsafe { &*interp.cast::<Machine>() }
}

/// Makes an interpreter with no commands, whose `puts` will write to standard output.
#[unsafe(no_mangle)]
pub extern "C" fn lcl_interp_new() -> RawInterp {
    Box::into_raw(Box::new(Machine::new(Box::new(io::stdout())))).cast()
}

/// Frees an interpreter from [`lcl_interp_new`]. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_interp_free(interp: RawInterp) {
    if !interp.is_null() {
        // SAFETY: `lcl_interp_new` boxed it, and the caller is done with it.
        drop(unsafe { Box::from_raw(interp.cast::<Machine>()) });
    }
}

/// Defines the built-in commands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_register_core(interp: RawInterp) {
    // SAFETY: the caller passes a live interpreter.
    unsafe { machine(interp) }.register_core();
}

/// Runs `source`. Unless `out` is null, `*out` is a new reference to the result, or null on an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_eval_string(
    interp: RawInterp,
    source: *const c_char,
    out: *mut RawValue,
) -> c_int {
    // SAFETY: the caller passes a live interpreter and a C string.
    let (machine, source) = unsafe { (machine(interp), CStr::from_ptr(source)) };
    let result = match source.to_str() {
        Ok(source) => machine.eval(source, Ok).map_err(|error| error.message),
        Err(error) => Err(format!("the script is not UTF-8: {error}")),
    };
    let message = result.as_ref().err().map(String::as_str);
    let message = message.and_then(|message| CString::new(message).ok());
    machine.c_error.replace(message);
    let status = if result.is_ok() { OK } else { ERROR };
    if !out.is_null() {
        // SAFETY: the caller passes a pointer that can be written.
        unsafe { out.write(result.map_or(ptr::null_mut(), into_raw)) };
    }
    status
}

/// Lends the last error's message until the next evaluation, or gives null if there was none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_interp_error_msg(interp: RawInterp) -> *const c_char {
    // SAFETY: the caller passes a live interpreter.
    let message = unsafe { machine(interp) }.c_error.borrow();
    message.as_deref().map_or(ptr::null(), CStr::as_ptr)
}

/// Copies the message with which the running command is about to fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_set_error(interp: RawInterp, message: *const c_char) {
    // SAFETY: the caller passes a live interpreter and a C string.
    let (machine, message) = unsafe { (machine(interp), CStr::from_ptr(message)) };
    machine.c_error.replace(Some(message.into()));
}

/// Binds `name` at the top level. Consumes `value`, even on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_define_take(
    interp: RawInterp,
    name: *const c_char,
    value: RawValue,
) -> c_int {
    // SAFETY: the caller passes a live interpreter and a C string, and gives up its reference.
    let (machine, name, value) = unsafe { (machine(interp), text(name), take(value)) };
    status(allocate(|| {
        machine.top.bind(name?, Binding::Let(value?));
        Some(())
    }))
}

/// Makes a command.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_c_proc_new(
    name: *const c_char,
    command: Option<RawCommand>,
) -> RawValue {
    new_reference(|| {
        let foreign = Foreign {
            // SAFETY: the caller passes a C string.
            name: unsafe { text(name) }?.into(),
            command: command?,
        };
        Some(Value::new(Data::Foreign(Box::new(foreign))))
    })
}

/// Makes an empty namespace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_ns_new(name: *const c_char) -> RawValue {
    new_reference(|| {
        let namespace = Namespace {
            // SAFETY: the caller passes a C string.
            name: unsafe { text(name) }?.into(),
            members: RefCell::default(),
        };
        Some(Value::new(Data::Namespace(Box::new(namespace))))
    })
}

/// Adds a member to a namespace. Consumes `value`, even on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_ns_def_take(
    namespace: RawValue,
    name: *const c_char,
    value: RawValue,
) -> c_int {
    // SAFETY: the caller passes a C string, and gives up its reference.
    let (name, value) = unsafe { (text(name), take(value)) };
    let define = |namespace: &Value| {
        let Data::Namespace(namespace) = namespace.data() else {
            return None;
        };
        let _old = namespace.members.borrow_mut().insert(name?.into(), value?);
        Some(())
    };
    // SAFETY: the caller passes a live value or null.
    status(allocate(|| unsafe { inspect(namespace, define) }))
}
