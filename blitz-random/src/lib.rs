//! sameseed as a C ABI: the modules of Blitz, and the library for any C or C++ game.
//!
//! `include/sameseed.h` is generated from this crate, so doc comments here address C callers.
//!
//! # Safety
//!
//! Handles are checked, so any value is safe to pass. The `unsafe` functions take raw pointers,
//! which are checked only for null: text must end in NUL, and a list must be valid for its length.

#![expect(
    clippy::missing_safety_doc,
    reason = "one rule covers them all, and is stated above"
)]

mod bag;
mod boundary;
mod dice;
mod draw;
mod handle;
mod last_error;
mod odds;
mod pointer;
mod roll;
mod seed;
mod slab;
mod status;
mod stream;
mod weights;

pub use bag::*;
pub use dice::*;
pub use draw::*;
pub use handle::*;
pub use last_error::*;
pub use odds::*;
pub use roll::*;
pub use seed::*;
pub use status::*;
pub use stream::*;
pub use weights::*;
