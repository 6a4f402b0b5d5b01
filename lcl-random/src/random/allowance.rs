//! A bound on the memory behind opaque values.
//!
//! Lcl cannot see that memory, and Rust aborts when it runs out, so a script that made bags
//! without end would otherwise kill its host.

use std::cell::Cell;

use crate::lcl::Outcome;

const LIMIT_MIB: usize = 384;

thread_local! {
    static HELD: Cell<usize> = const { Cell::new(0) };
}

/// Some bytes of the thread's allowance, given back when dropped.
pub struct Share(usize);

impl Share {
    pub fn take(bytes: usize) -> Outcome<Self> {
        let held = HELD.get().saturating_add(bytes);
        if held > LIMIT_MIB << 20 {
            let what = "the bags, weights and dice in use";
            return Err(format!("{what} are over the limit of {LIMIT_MIB} MiB").into());
        }
        HELD.set(held);
        Ok(Self(bytes))
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        // A game may have moved its interpreter to another thread.
        HELD.set(HELD.get().saturating_sub(self.0));
    }
}
