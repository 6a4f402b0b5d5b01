//! The limits that keep a script from exhausting the stack or memory.

use std::cell::Cell;

use crate::error::{Outcome, Stop};

/// Brackets, braces and quotes open at once in source text.
pub const SOURCE_NESTING: usize = 200;
/// Bodies, brackets and literals being evaluated at once.
pub const EVALUATION_DEPTH: usize = 20_000;
/// Lists and dicts inside one another.
pub const VALUE_NESTING: usize = 1_000;
/// Items in a value, nested ones included. This also bounds the work of `==`.
pub const ITEMS: usize = 1 << 24;
/// Keys in one dict, each of which takes far longer to add than a list's item.
pub const KEYS: usize = 1 << 21;
/// Bytes in one text.
pub const TEXT_BYTES: usize = 1 << 24;
/// Bytes in a bound name, which no value is charged for.
pub const NAME_BYTES: usize = 255;
/// Estimated bytes in all of a thread's values: room for [`ITEMS`] numbers, and their shuffle.
pub const MEMORY_BYTES: usize = 1200 << 20;
/// The count given to `repeat`.
pub const REPEATS: usize = 100_000_000;

/// Refuses an `amount` of `what` that is over `limit`.
pub fn check(amount: usize, limit: usize, what: &str) -> Outcome<()> {
    if amount > limit {
        return Err(Stop::error(exceeded(limit, what)));
    }
    Ok(())
}

pub fn exceeded(limit: usize, what: &str) -> String {
    format!("over the limit of {limit} {what}")
}

pub fn check_items(items: usize) -> Outcome<()> {
    check(items, ITEMS, "items in one value")
}

pub fn check_text(bytes: usize) -> Outcome<()> {
    check(bytes, TEXT_BYTES, "bytes in one text")
}

/// Refuses to go on if the values that exist take too much memory.
pub fn check_memory() -> Outcome<()> {
    check(CHARGED.get() >> 20, MEMORY_BYTES >> 20, "MiB of memory")
}

/// Runs one step of a recursion, on a new stack segment if this one is nearly full.
pub fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}

thread_local! {
    static CHARGED: Cell<usize> = const { Cell::new(0) };
}

/// Counts some bytes toward [`MEMORY_BYTES`], until they are refunded.
pub fn charge(bytes: usize) {
    CHARGED.set(CHARGED.get() + bytes);
}

pub fn refund(bytes: usize) {
    CHARGED.set(CHARGED.get().saturating_sub(bytes));
}

/// A charge that is refunded when it is dropped.
#[derive(Default)]
pub struct Charge(usize);

impl Charge {
    pub fn new(bytes: usize) -> Self {
        charge(bytes);
        Self(bytes)
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        refund(self.0);
    }
}
