//! What each bulk call makes of a block of words.
//!
//! Everything here is inlined into the function that `pulp` compiles for an instruction set,
//! which lets the compiler vectorise the plain loops too.

use pulp::Simd;

use super::lanes::{Block, Kernel, LANES, Lanes, all_reach};
use crate::Integer;
use crate::float::UNIT_STEP;
use crate::generator::pcg;
use crate::vector::Vector;

pub(super) struct Words<'a>(pub(super) &'a mut [u32]);

impl Kernel for Words<'_> {
    fn applies(&self) -> bool {
        self.0.len() >= LANES
    }

    #[inline(always)]
    fn run<S: Simd>(self, lanes: &mut Lanes<S>) -> usize {
        let (blocks, _) = self.0.as_chunks_mut();
        for block in &mut *blocks {
            *block = lanes.next();
        }
        blocks.len() * LANES
    }
}

pub(super) struct Floats<'a>(pub(super) &'a mut [f64]);

const PAIRS: usize = LANES / 2;

impl Kernel for Floats<'_> {
    const PILES: usize = 2;

    fn applies(&self) -> bool {
        self.0.len() >= PAIRS
    }

    #[inline(always)]
    fn run<S: Simd>(self, lanes: &mut Lanes<S>) -> usize {
        let (blocks, _) = self.0.as_chunks_mut::<PAIRS>();
        for block in &mut *blocks {
            let words = lanes.next();
            for (pair, out) in block.iter_mut().enumerate() {
                // AVX2 converts only signed 32-bit integers. Every step is exact.
                let high = f64::from((words[pair] >> 5) as i32);
                let low = f64::from((words[PAIRS + pair] >> 6) as i32);
                *out = high * (UNIT_STEP * f64::from(1 << 26)) + low * UNIT_STEP;
            }
        }
        blocks.len() * PAIRS
    }
}

pub(super) struct Ints<'a, T> {
    pub(super) out: &'a mut [T],
    pub(super) lo: T,
    pub(super) span: u64,
}

impl<T: Integer> Kernel for Ints<'_, T> {
    fn applies(&self) -> bool {
        self.out.len() >= LANES && self.span <= u64::from(u32::MAX)
    }

    #[inline(always)]
    fn run<S: Simd>(self, lanes: &mut Lanes<S>) -> usize {
        let width = self.span + 1;
        let threshold = ((1 << 32) % width) as u32;
        let reciprocal = Vector::splat(lanes.simd, (u64::from(u32::MAX) / width) as u32);
        // A width of 2^32 wraps to 0 here, which leaves each word as it is.
        let width = Vector::splat(lanes.simd, width as u32);

        let mut filled = 0;
        while let Some(out) = self.out[filled..].first_chunk_mut::<LANES>() {
            let words = lanes.next();
            let mut offsets = [0; LANES];
            for register in 0..Lanes::<S>::REGISTERS {
                let word = Vector::load(lanes.simd, &words, register);
                // This quotient is right or one short, and `min` mends the second case.
                let (_, quotient) = word.widening_mul(reciprocal);
                let remainder = word - quotient * width;
                remainder
                    .min(remainder - width)
                    .store(&mut offsets, register);
            }
            for (out, offset) in out.iter_mut().zip(&offsets) {
                *out = self.lo.plus(u64::from(*offset));
            }
            filled += if all_reach(lanes.simd, &words, threshold) {
                LANES
            } else {
                close_gaps(out, &words, threshold)
            };
        }
        filled
    }
}

/// Moves the values of the accepted words to the front, and counts them.
#[inline(always)]
fn close_gaps<T: Copy>(values: &mut [T; LANES], words: &Block, threshold: u32) -> usize {
    let mut kept = 0;
    for (lane, &word) in words.iter().enumerate() {
        values[kept] = values[lane];
        kept += usize::from(word >= threshold);
    }
    kept
}

/// The steps of a shuffle, from the last item down, for as long as a whole block is needed.
pub(super) struct Swaps<'a, T>(pub(super) &'a mut [T]);

impl<T> Kernel for Swaps<'_, T> {
    fn applies(&self) -> bool {
        self.0.len() > LANES && i32::try_from(self.0.len()).is_ok()
    }

    #[inline(always)]
    fn run<S: Simd>(self, lanes: &mut Lanes<S>) -> usize {
        let items = self.0;
        let mut unfixed = items.len();
        while unfixed > LANES {
            let words = lanes.next();
            // A word that reaches its range's width is never rejected.
            if all_reach(lanes.simd, &words, unfixed as u32) {
                for chosen in remainders(&words, unfixed as i32) {
                    unfixed -= 1;
                    items.swap(unfixed, chosen as usize);
                }
            } else {
                for word in words {
                    if let Some(chosen) = pcg::accept(word, unfixed as u32) {
                        unfixed -= 1;
                        items.swap(unfixed, chosen as usize);
                    }
                }
            }
        }
        items.len() - unfixed
    }
}

/// `words[i] % (first_width - i)`. Vectors can divide only floats, which hold these exactly.
#[inline(always)]
fn remainders(words: &Block, first_width: i32) -> Block {
    /// Adding this leaves the nearest integer in a float's low bits.
    const ROUND: f64 = (1_u64 << 52) as f64;
    let mut remainders = [0; LANES];
    for (lane, (out, &word)) in remainders.iter_mut().zip(words).enumerate() {
        let width = first_width - lane as i32;
        // This quotient is right or one over, and `min` mends the second case.
        let quotient = (f64::from(word) / f64::from(width) + ROUND).to_bits() as u32;
        let remainder = word.wrapping_sub(quotient.wrapping_mul(width as u32));
        *out = remainder.min(remainder.wrapping_add(width as u32));
    }
    remainders
}
