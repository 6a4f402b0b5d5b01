//! A safe layer over Lcl's C API. Commands are written on it, and hold no `unsafe` of their own.

mod command;
mod sys;
mod value;

pub(crate) use command::namespace;
pub use command::{Command, Namespace, Outcome, dispatch, register};
pub use sys::{lcl_interp, lcl_value};
pub use value::{Opaque, Owned, Value};
