//! Commands: their table, their registration, and the one crossing from C.

use std::borrow::Cow;
use std::ffi::{CString, c_int};
use std::panic::{self, AssertUnwindSafe};
use std::slice;

use super::{Owned, Value, sys};

pub type Outcome<T = Owned> = Result<T, Failure>;

/// Why a command failed. The script sees this after the command's name.
pub struct Failure(Cow<'static, str>);

impl Failure {
    pub const OUT_OF_MEMORY: Self = Self(Cow::Borrowed("out of memory"));

    /// Given sound arguments, Lcl fails to store a value only when memory runs out.
    pub(super) fn unless_stored(status: c_int) -> Outcome<()> {
        (status == sys::OK).then_some(()).ok_or(Self::OUT_OF_MEMORY)
    }
}

impl From<&'static str> for Failure {
    fn from(message: &'static str) -> Self {
        Self(message.into())
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self(message.into())
    }
}

impl From<sameseed::Error> for Failure {
    fn from(error: sameseed::Error) -> Self {
        error.to_string().into()
    }
}

pub struct Namespace {
    pub name: &'static str,
    pub commands: &'static [Command],
}

pub struct Command {
    pub name: &'static str,
    pub entry: sys::Entry,
}

/// Makes a [`Namespace`] from rows of `"name" => fn(&[Value]) -> Outcome`.
///
/// Lcl tells a command nothing about itself, so each row gets an entry point of its own.
macro_rules! namespace {
    ($namespace:literal { $($name:literal => $run:expr,)* }) => {
        $crate::lcl::Namespace {
            name: $namespace,
            commands: &[$($crate::lcl::Command {
                name: $name,
                entry: {
                    unsafe extern "C" fn entry(
                        interp: *mut $crate::lcl::lcl_interp,
                        argc: ::std::ffi::c_int,
                        argv: *mut *mut $crate::lcl::lcl_value,
                        out: *mut *mut $crate::lcl::lcl_value,
                    ) -> ::std::ffi::c_int {
                        let (name, run) = (concat!($namespace, "::", $name), $run);
                        // SAFETY: only Lcl calls this, as a command.
                        unsafe { $crate::lcl::dispatch(name, run, interp, argc, argv, out) }
                    }
                    entry
                },
            }),*],
        }
    };
}
pub(crate) use namespace;

/// Runs a command for Lcl.
///
/// # Safety
///
/// The last four arguments are those that Lcl passed to a command.
pub unsafe fn dispatch(
    name: &str,
    run: fn(&[Value]) -> Outcome,
    interp: sys::Interp,
    argc: c_int,
    argv: *mut sys::Raw,
    out: *mut sys::Raw,
) -> c_int {
    let arguments = match usize::try_from(argc) {
        // SAFETY: Lcl lends `argc` live values for the call, and `Value` is a transparent pointer.
        Ok(len @ 1..) => unsafe { slice::from_raw_parts(argv.cast::<Value>(), len) },
        // With no arguments, `argv` may be null.
        _ => &[],
    };
    // SAFETY: Lcl passed its live interpreter.
    let Some(result) = (unsafe { guard(interp, name, || run(arguments)) }) else {
        return sys::ERROR;
    };
    // SAFETY: Lcl passed a place for the result, and takes over the reference.
    unsafe { out.write(result.into_raw()) };
    sys::OK
}

/// Defines each namespace, whole or not at all.
///
/// # Safety
///
/// `interp` is alive, or null.
pub unsafe fn register(interp: sys::Interp, namespaces: &[Namespace]) {
    if interp.is_null() {
        return;
    }
    for namespace in namespaces {
        // SAFETY: the interpreter is alive.
        unsafe { guard(interp, namespace.name, || define(interp, namespace)) };
    }
}

unsafe fn define(interp: sys::Interp, namespace: &Namespace) -> Outcome<()> {
    let name = c_string(namespace.name);
    // SAFETY: the name is a C string, and the value is new.
    let members = unsafe { Owned::from_new(sys::lcl_ns_new(name.as_ptr())) }?;
    for command in namespace.commands {
        let member = c_string(command.name);
        let path = c_string(&format!("{}::{}", namespace.name, command.name));
        // SAFETY: the names are C strings, and `_take` consumes the new value even if it fails.
        Failure::unless_stored(unsafe {
            let proc = Owned::from_new(sys::lcl_c_proc_new(path.as_ptr(), command.entry))?;
            sys::lcl_ns_def_take(members.raw(), member.as_ptr(), proc.into_raw())
        })?;
    }
    // SAFETY: the interpreter is alive, and `_take` consumes the namespace even if it fails.
    let status = unsafe { sys::lcl_define_take(interp, name.as_ptr(), members.into_raw()) };
    Failure::unless_stored(status)
}

/// Runs `work`. A failure or a panic becomes the error of `interp`, which must be alive.
unsafe fn guard<T>(
    interp: sys::Interp,
    name: &str,
    work: impl FnOnce() -> Outcome<T>,
) -> Option<T> {
    // A command changes a stream only as its last step, so a panic leaves nothing half done.
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let outcome = outcome.unwrap_or_else(|_| Err("internal error".into()));
    let report = |Failure(message)| {
        let message = c_string(&format!("{name}: {message}"));
        // SAFETY: the interpreter is alive, and copies the message.
        unsafe { sys::lcl_set_error(interp, message.as_ptr()) };
    };
    outcome.map_err(report).ok()
}

/// Our names and messages hold no NUL, and neither can text that came from Lcl.
pub(super) fn c_string(text: &str) -> CString {
    CString::new(text).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAULTY: Namespace = namespace!("Faulty" {
        "panic" => panic_holding_a_value,
    });

    fn panic_holding_a_value(_: &[Value]) -> Outcome {
        let _held = Owned::int(1)?;
        panic!("on purpose")
    }

    unsafe extern "C" fn register_faulty(interp: sys::Interp) {
        // SAFETY: the host passes its live interpreter.
        unsafe { register(interp, &[FAULTY]) }
    }

    #[test]
    fn a_panic_becomes_an_error_and_leaks_nothing() {
        let mut lcl = lcl_host::Interpreter::new(Box::new(std::io::sink()));
        // SAFETY: the command keeps Lcl's rules.
        unsafe { lcl.load(register_faulty) };
        let error = lcl.eval("Faulty::panic").unwrap_err();
        assert_eq!(error.message, "Faulty::panic: internal error");
        drop(lcl);
        assert_eq!(lcl_host::live_values(), 0);
    }
}
