//! Objects behind handles that can be checked.
//!
//! From the top, a handle is 8 bits of kind, 24 of generation and 32 of index. Deleting an object
//! moves its slot on a generation, and a slot with none left is retired, so no handle is ever
//! given out twice.

use std::fmt;

use crate::{Handle, SAMESEED_NULL};

const KIND_SHIFT: u32 = 56;
const GENERATION_SHIFT: u32 = 32;
const GENERATIONS: u32 = 1 << (KIND_SHIFT - GENERATION_SHIFT);

/// No kind is 0, so no small number or address is a handle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Stream = 1,
    Bag,
    Dice,
    Weights,
}

impl Kind {
    pub(crate) fn of(handle: Handle) -> Result<Self, HandleProblem> {
        [Self::Stream, Self::Bag, Self::Dice, Self::Weights]
            .into_iter()
            .find(|&kind| kind as Handle == handle >> KIND_SHIFT)
            .ok_or(HandleProblem::MadeUp(handle))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stream => "stream",
            Self::Bag => "bag",
            Self::Dice => "dice object",
            Self::Weights => "weights object",
        })
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum HandleProblem {
    #[error("the {0} is Null")]
    Null(Kind),
    #[error("the {0} was deleted")]
    Deleted(Kind),
    #[error("{0} is not a handle that sameseed gave out")]
    MadeUp(Handle),
    #[error("expected a {expected}, not a {found}")]
    WrongType { expected: Kind, found: Kind },
    #[error("there is no room for another {0}: delete some")]
    Full(Kind),
}

pub(crate) struct Slab<T> {
    kind: Kind,
    slots: Vec<Slot<T>>,
    vacant: Vec<u32>,
}

struct Slot<T> {
    generation: u32,
    object: Option<T>,
}

fn index(handle: Handle) -> usize {
    handle as u32 as usize
}

fn generation(handle: Handle) -> u32 {
    (handle >> GENERATION_SHIFT) as u32 % GENERATIONS
}

impl<T> Slab<T> {
    pub(crate) const fn new(kind: Kind) -> Self {
        Self {
            kind,
            slots: Vec::new(),
            vacant: Vec::new(),
        }
    }

    pub(crate) fn insert(&mut self, object: T) -> Result<Handle, HandleProblem> {
        let index = match self.vacant.pop() {
            Some(index) => index,
            None => self.grow().ok_or(HandleProblem::Full(self.kind))?,
        };
        let slot = &mut self.slots[index as usize];
        slot.object = Some(object);
        Ok((self.kind as Handle) << KIND_SHIFT
            | Handle::from(slot.generation) << GENERATION_SHIFT
            | Handle::from(index))
    }

    fn grow(&mut self) -> Option<u32> {
        let index = u32::try_from(self.slots.len()).ok()?;
        self.slots.try_reserve(1).ok()?;
        self.slots.push(Slot {
            generation: 0,
            object: None,
        });
        Some(index)
    }

    #[inline]
    pub(crate) fn get(&mut self, handle: Handle) -> Result<&mut T, HandleProblem> {
        if handle >> KIND_SHIFT != self.kind as Handle {
            return Err(match handle {
                SAMESEED_NULL => HandleProblem::Null(self.kind),
                _ => HandleProblem::WrongType {
                    expected: self.kind,
                    found: Kind::of(handle)?,
                },
            });
        }
        let made_up = HandleProblem::MadeUp(handle);
        match self.slots.get_mut(index(handle)) {
            Some(slot) if slot.generation == generation(handle) => {
                slot.object.as_mut().ok_or(made_up)
            }
            Some(slot) if slot.generation > generation(handle) => {
                Err(HandleProblem::Deleted(self.kind))
            }
            _ => Err(made_up),
        }
    }
}

/// What a slab can do whatever it holds.
pub(crate) trait AnySlab {
    fn check(&mut self, handle: Handle) -> Result<(), HandleProblem>;
    fn remove(&mut self, handle: Handle) -> Result<(), HandleProblem>;
}

impl<T> AnySlab for Slab<T> {
    fn check(&mut self, handle: Handle) -> Result<(), HandleProblem> {
        self.get(handle).map(drop)
    }

    fn remove(&mut self, handle: Handle) -> Result<(), HandleProblem> {
        self.check(handle)?;
        let slot = &mut self.slots[index(handle)];
        slot.object = None;
        slot.generation += 1;
        if slot.generation < GENERATIONS {
            self.vacant.push(handle as u32);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reused_slot_does_not_revive_its_old_handle() {
        let mut slab = Slab::new(Kind::Stream);
        let old = slab.insert('a').unwrap();
        slab.remove(old).unwrap();
        let new = slab.insert('b').unwrap();
        assert_eq!(index(new), index(old));
        assert_eq!(slab.get(old), Err(HandleProblem::Deleted(Kind::Stream)));
        assert_eq!(slab.get(new), Ok(&mut 'b'));
    }

    #[test]
    fn a_slot_is_retired_when_its_generations_run_out() {
        let mut slab = Slab::new(Kind::Stream);
        let first = slab.insert(()).unwrap();
        slab.remove(first).unwrap();
        slab.slots[0].generation = GENERATIONS - 1;
        let last = slab.insert(()).unwrap();
        slab.remove(last).unwrap();
        assert_eq!(index(slab.insert(()).unwrap()), 1);
        for handle in [first, last] {
            assert_eq!(slab.get(handle), Err(HandleProblem::Deleted(Kind::Stream)));
        }
    }

    #[test]
    fn no_one_bit_change_to_the_only_handle_reaches_its_object() {
        let mut slab = Slab::new(Kind::Stream);
        let handle = slab.insert(()).unwrap();
        assert!((0..64).all(|bit| slab.get(handle ^ 1 << bit).is_err()));
    }
}
