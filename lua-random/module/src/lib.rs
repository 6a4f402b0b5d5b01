//! The library that Lua loads for `require "sameseed"`.

use std::ffi::c_int;

use mlua::ffi::lua_State;

/// The entry point that `require` looks for.
///
/// # Safety
///
/// Only Lua may call it, and that Lua must be the version that the library was built for.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn luaopen_sameseed(state: *mut lua_State) -> c_int {
    // SAFETY: the caller's promise.
    unsafe { lua_random::open(state) }
}
