//! Tests that span the core and its bindings. They are in `tests/`, apart from the manual's Rust.

#[cfg(doctest)]
#[doc = include_str!("../../docs/rust.md")]
struct RustPage;
