//! Repeatable random numbers for [Lcl](https://github.com/bholten/lcl) scripts.
//!
//! The package is written against Lcl's C API and leaves those symbols undefined: the program that
//! links it supplies them. `docs/lcl-reference.md` describes the commands.

// The header must not repeat what lcl.h declares.
/// cbindgen:ignore
mod lcl;
mod random;
mod stream;
mod xoshiro;

pub use lcl::lcl_interp;

/// Defines the `Random` and `Xoshiro` namespaces in an interpreter. Call it once, after
/// `lcl_register_core`.
///
/// If memory runs out, a namespace is left undefined and the interpreter's error is set.
///
/// # Safety
///
/// `interp` is a live interpreter that no other thread is using, or NULL, which is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lcl_register_random(interp: *mut lcl_interp) {
    // SAFETY: the caller passes a live interpreter or null.
    unsafe { lcl::register(interp, &[xoshiro::NAMESPACE, random::NAMESPACE]) }
}
