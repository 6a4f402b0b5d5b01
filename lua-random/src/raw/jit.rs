//! The draws that LuaJIT can compile. A C function ends a trace, but an FFI call does not.
//!
//! A Lua 5.1 build has them too, since LuaJIT loads the same modules.

use std::ffi::c_void;

use mlua::ffi;
use sameseed::Stream;

use super::object::Block;
use super::{Call, Push, Table, function};
use crate::failure::Result;
use crate::stream::is_usual_int;

const WRAPPERS: &str = include_str!("jit.lua");

/// Gives NaN, having drawn nothing, for whatever the C function should refuse.
extern "C" fn int(stream: &Block<Stream>, lo: i32, hi: i32) -> f64 {
    /// Out of line, so that the usual case stays short.
    #[cold]
    #[inline(never)]
    extern "C" fn apart(stream: &Block<Stream>, lo: i32, hi: i32) -> f64 {
        draw(stream, |stream| stream.int(lo, hi).ok().map(f64::from))
    }
    if let Some(mut stream) = stream.try_borrow()
        && is_usual_int(&stream, lo, hi)
    {
        return stream.int(lo, hi).map_or(f64::NAN, f64::from);
    }
    apart(stream, lo, hi)
}

extern "C" fn unit(stream: &Block<Stream>) -> f64 {
    draw(stream, |stream| Some(stream.unit()))
}

#[inline(always)]
fn draw(stream: &Block<Stream>, action: impl FnOnce(&mut Stream) -> Option<f64>) -> f64 {
    let value = stream
        .try_borrow()
        .and_then(|mut stream| action(&mut stream));
    value.unwrap_or(f64::NAN)
}

fn is_stream(call: Call<'_>) -> Result<bool> {
    Ok(call.arg(1).object::<Stream>().is_some())
}

/// Wraps the commonest of a stream's `methods`, if the compiler is on and the FFI is there.
pub(crate) fn compile_draws(call: Call<'_>, methods: Table<'_>) -> Result<()> {
    methods.push_to(call)?;
    function!(c"is_stream", is_stream).push_to(call)?;
    // SAFETY: two values were just pushed. The wrappers declare `int` and `unit` as they are
    // here, and pass them only userdata that `is_stream` has accepted.
    unsafe {
        call.protect(2, &|state| {
            let name = c"=sameseed".as_ptr();
            if ffi::luaL_loadbuffer(state, WRAPPERS.as_ptr().cast(), WRAPPERS.len(), name) != 0 {
                ffi::lua_error(state);
            }
            ffi::lua_insert(state, 1);
            ffi::lua_pushlightuserdata(state, int as *mut c_void);
            ffi::lua_pushlightuserdata(state, unit as *mut c_void);
            // Without its libraries the chunk fails, and the C functions serve as they are.
            ffi::lua_pcall(state, 4, 1, 0);
        })
    }
}
