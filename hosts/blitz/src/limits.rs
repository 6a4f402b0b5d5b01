//! What keeps a script from exhausting the stack or the memory of its host.

use std::cell::Cell;

/// Brackets, signs and blocks inside one another. Only the compiler recurses, and only this deep.
pub const NESTING: usize = 100;
/// Function calls in progress.
pub const CALLS: usize = 10_000;
/// Items in one List or array, and variables in all the calls in progress.
pub const ITEMS: usize = 1 << 22;
/// Bytes in one Str.
pub const TEXT_BYTES: usize = 1 << 20;
/// Pixels along a side of the screen.
pub const SCREEN_SIDE: i32 = 4096;
/// All text, Lists, arrays and objects together, since many values can each be within their limit.
const MEMORY_MIB: usize = 256;

thread_local! {
    // Values cannot leave their thread, so a charge is always refunded where it was made.
    static CHARGED: Cell<usize> = const { Cell::new(0) };
}

/// A share of the memory allowance, given back when dropped.
#[derive(Default)]
pub struct Charge(usize);

impl Charge {
    pub fn new(bytes: usize) -> Result<Self, String> {
        let mut charge = Self::default();
        charge.add(bytes)?;
        Ok(charge)
    }

    pub fn add(&mut self, bytes: usize) -> Result<(), String> {
        let total = CHARGED.get().saturating_add(bytes);
        if total > MEMORY_MIB << 20 {
            return Err(format!(
                "the program's data is over the limit of {MEMORY_MIB} MiB"
            ));
        }
        CHARGED.set(total);
        self.0 += bytes;
        Ok(())
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        CHARGED.set(CHARGED.get() - self.0);
    }
}
