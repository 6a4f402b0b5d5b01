//! Lcl's C API, under Lcl's own symbol names.
//!
//! # Safety
//!
//! Every function here asks the same of its caller. An interpreter or value pointer came from this
//! library, on this thread, and is still alive. Text is a C string. An `out` pointer can be
//! written. A null value is refused where Lcl refuses it, since any `_new` may give one.

#![allow(clippy::missing_safety_doc, reason = "stated once, above")]

mod collections;
mod interp;
mod values;

use std::borrow::Cow;
use std::cell::Cell;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::mem::ManuallyDrop;
use std::ptr;
use std::rc::Rc;

use crate::error::{Outcome, Stop};
use crate::eval::Machine;
use crate::value::{Node, Value};

pub use collections::*;
pub use interp::*;
pub use values::*;

/// A `lcl_value *`.
pub type RawValue = *mut c_void;
/// A `lcl_interp *`.
pub type RawInterp = *mut c_void;
/// A package's command. Its arguments are borrowed, and `*out` is a new reference.
pub type RawCommand = unsafe extern "C" fn(RawInterp, c_int, *mut RawValue, *mut RawValue) -> c_int;

const OK: c_int = 0;
const ERROR: c_int = 1;

thread_local! {
    static ALLOCATIONS_BEFORE_FAILURE: Cell<Option<usize>> = const { Cell::new(None) };
    /// The limit that the running command met. The C API can tell it only that memory ran out.
    static LIMIT_MET: Cell<Option<String>> = const { Cell::new(None) };
}

/// Tests how a package copes when memory runs out. Given `Some(n)`, the C API on this thread
/// allocates `n` more times and then fails once. Returns what was left of the previous setting,
/// which is `None` if that failure has happened.
pub fn fail_allocation_after(successes: Option<usize>) -> Option<usize> {
    ALLOCATIONS_BEFORE_FAILURE.replace(successes)
}

fn allocate<T>(make: impl FnOnce() -> Option<T>) -> Option<T> {
    let left = ALLOCATIONS_BEFORE_FAILURE.get();
    ALLOCATIONS_BEFORE_FAILURE.set(left.and_then(|left| left.checked_sub(1)));
    if left == Some(0) { None } else { make() }
}

/// Drops the error of a limit, but keeps its message to add to the command's own.
fn within_limits<T>(outcome: Outcome<T>) -> Option<T> {
    outcome
        .map_err(|stop| LIMIT_MET.set(Some(stop.message())))
        .ok()
}

/// The result of a `_new`: one reference, or null.
fn new_reference(make: impl FnOnce() -> Option<Value>) -> RawValue {
    allocate(make).map_or(ptr::null_mut(), into_raw)
}

fn status(done: Option<()>) -> c_int {
    done.map_or(ERROR, |()| OK)
}

fn into_raw(value: Value) -> RawValue {
    Rc::into_raw(value.0).cast_mut().cast()
}

fn as_raw(value: &Value) -> RawValue {
    Rc::as_ptr(&value.0).cast_mut().cast()
}

/// Takes over the caller's reference.
unsafe fn take(raw: RawValue) -> Option<Value> {
    // SAFETY: a value pointer is one of `Rc<Node>`'s, and the caller gives up one count.
    (!raw.is_null()).then(|| Value(unsafe { Rc::from_raw(raw.cast::<Node>()) }))
}

/// Looks at a value that the caller keeps.
unsafe fn inspect<T>(raw: RawValue, look: impl FnOnce(&Value) -> Option<T>) -> Option<T> {
    // SAFETY: the value is never dropped, so its count stays as it was.
    let value = ManuallyDrop::new(unsafe { take(raw) }?);
    look(&value)
}

/// Makes a reference of our own to a value that the caller keeps.
unsafe fn share(raw: RawValue) -> Option<Value> {
    // SAFETY: the caller passes a live value or null.
    unsafe { inspect(raw, |value| Some(value.clone())) }
}

unsafe fn text<'a>(raw: *const c_char) -> Option<Cow<'a, str>> {
    // SAFETY: the caller passes a C string that outlives its call, or null.
    (!raw.is_null()).then(|| unsafe { CStr::from_ptr(raw) }.to_string_lossy())
}

/// Writes a result, if there is one, and gives the status.
unsafe fn deliver<T>(out: *mut T, result: Option<T>) -> c_int {
    // SAFETY: the caller passes a pointer that can be written.
    status(result.map(|result| unsafe { out.write(result) }))
}

pub(crate) fn raw_interp(machine: &Machine) -> RawInterp {
    ptr::from_ref(machine).cast_mut().cast()
}

/// A command from `lcl_c_proc_new`.
pub(crate) struct Foreign {
    pub name: String,
    command: RawCommand,
}

impl Foreign {
    pub fn call(&self, machine: &Machine, arguments: &[Value]) -> Outcome {
        let mut argv: Vec<RawValue> = arguments.iter().map(as_raw).collect();
        let argc = c_int::try_from(argv.len()).map_err(|_| Stop::error("too many arguments"))?;
        let mut out = ptr::null_mut();
        machine.c_error.take();
        LIMIT_MET.take();
        // SAFETY: whoever made this command vouched for it, and `arguments` outlives the call.
        let status =
            unsafe { (self.command)(raw_interp(machine), argc, argv.as_mut_ptr(), &mut out) };
        if status == OK {
            // SAFETY: on success `out` is a new reference, or still null.
            return Ok(unsafe { take(out) }.unwrap_or_else(Value::nothing));
        }
        let message = match machine.c_error.take() {
            Some(message) => message.to_string_lossy().into_owned(),
            None => format!("{}: failed", self.name),
        };
        Err(Stop::error(match LIMIT_MET.take() {
            Some(limit) => format!("{message}: {limit}"),
            None => message,
        }))
    }
}

/// A package's own object, from `lcl_opaque_new`.
pub(crate) struct Opaque {
    pub tag: CString,
    pointer: *mut c_void,
    finalize: Option<unsafe extern "C" fn(*mut c_void)>,
}

impl Drop for Opaque {
    fn drop(&mut self) {
        if let Some(finalize) = self.finalize {
            // SAFETY: the package gave this function for this pointer, and it runs once.
            unsafe { finalize(self.pointer) }
        }
    }
}
