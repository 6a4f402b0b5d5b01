use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sameseed::{Stream, Weights};

use crate::Status;
use crate::bag::BorrowingBag;
use crate::boundary::guard;
use crate::dice::ParsedDice;
use crate::slab::{AnySlab, HandleProblem, Kind, Slab};

/// An object that the caller owns until sameseed_handle_delete. Copying a handle does not copy
/// the object. A handle means nothing in another process, so save captured text instead.
pub type Handle = u64;
/// A handle to a stream of random numbers.
pub type StreamHandle = Handle;
/// A handle to a shuffle bag.
pub type BagHandle = Handle;
/// A handle to parsed dice.
pub type DiceHandle = Handle;
/// A handle to prepared weights.
pub type WeightsHandle = Handle;

/// The handle of no object. A call that fails to make an object writes this.
pub const SAMESEED_NULL: Handle = 0;

pub(crate) struct Objects {
    pub(crate) streams: Slab<Stream>,
    pub(crate) bags: Slab<BorrowingBag>,
    pub(crate) dice: Slab<Arc<ParsedDice>>,
    pub(crate) weights: Slab<Weights>,
}

/// Locks every object. One lock cannot deadlock, and a draw holds it for nanoseconds.
#[inline]
pub(crate) fn objects() -> MutexGuard<'static, Objects> {
    static OBJECTS: Mutex<Objects> = Mutex::new(Objects {
        streams: Slab::new(Kind::Stream),
        bags: Slab::new(Kind::Bag),
        dice: Slab::new(Kind::Dice),
        weights: Slab::new(Kind::Weights),
    });
    OBJECTS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Objects {
    fn slab_of(&mut self, handle: Handle) -> Result<&mut dyn AnySlab, HandleProblem> {
        Ok(match Kind::of(handle)? {
            Kind::Stream => &mut self.streams,
            Kind::Bag => &mut self.bags,
            Kind::Dice => &mut self.dice,
            Kind::Weights => &mut self.weights,
        })
    }
}

/// Deletes an object of any type, and no other. Deleting SAMESEED_NULL, or deleting twice,
/// succeeds and does nothing.
///
/// Blitz: Delete.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_handle_delete(handle: Handle) -> Status {
    guard("sameseed_handle_delete", || {
        if handle == SAMESEED_NULL {
            return Ok(());
        }
        match objects().slab_of(handle)?.remove(handle) {
            Ok(()) | Err(HandleProblem::Deleted(_)) => Ok(()),
            Err(problem) => Err(problem.into()),
        }
    })
}

/// Returns 1 if the handle's object exists, and 0 for any other value. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_handle_is_live(handle: Handle) -> i32 {
    objects()
        .slab_of(handle)
        .and_then(|slab| slab.check(handle))
        .is_ok()
        .into()
}
