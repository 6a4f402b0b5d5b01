//! Measures the memory that a Rhai script takes.
//!
//! Rhai copies a whole array or map in one step, and cannot be told that an allocation has failed.
//! So only the allocator can stop a step that asks for more than the machine has.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::{self, Write};
use std::process;

/// What one run may add to the process.
const LIMIT_MIB: isize = 1024;
/// How far past that a step may go, so that the error after it can have a line.
const GRACE_MIB: isize = 512;
/// Roughly what the system keeps beside each block.
const BLOCK_OVERHEAD: isize = 24;

thread_local! {
    /// The bytes that the present run has added, or `None` between runs.
    static ADDED: Cell<Option<isize>> = const { Cell::new(None) };
}

/// The system's allocator, with a meter. Without it, a Rhai session has no limit on memory.
pub struct MeteredAllocator;

// SAFETY: each call goes to `System` unchanged, and the meter neither allocates nor unwinds.
unsafe impl GlobalAlloc for MeteredAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        add(layout.size() as isize + BLOCK_OVERHEAD);
        // SAFETY: the caller keeps the same rules.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        add(size as isize - layout.size() as isize);
        // SAFETY: the caller keeps the same rules.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        add(-(layout.size() as isize) - BLOCK_OVERHEAD);
        // SAFETY: the caller keeps the same rules.
        unsafe { System.dealloc(block, layout) }
    }
}

fn add(bytes: isize) {
    let added = ADDED.get().map(|added| added.saturating_add(bytes));
    ADDED.set(added);
    if added > Some((LIMIT_MIB + GRACE_MIB) << 20) {
        ADDED.set(None);
        let _ = writeln!(io::stderr(), "sameseed: {OverLimit}");
        process::exit(1);
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the script is over the limit of {LIMIT_MIB} MiB of memory")]
pub(super) struct OverLimit;

pub(super) fn metered<T>(run: impl FnOnce() -> T) -> T {
    ADDED.set(Some(0));
    let result = run();
    ADDED.set(None);
    result
}

pub(super) fn check() -> Result<(), OverLimit> {
    if ADDED.get() > Some(LIMIT_MIB << 20) {
        return Err(OverLimit);
    }
    Ok(())
}
