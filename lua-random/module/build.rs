//! What the linker must know about a library that an interpreter loads.

use std::env;

fn main() {
    if env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple") {
        // The interpreter supplies Lua's symbols as it loads the module.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-undefined,dynamic_lookup");
    } else if env::var_os("CARGO_CFG_UNIX").is_some() {
        // A closing state unloads its modules before the last finalizers, which may be ours.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}
