//! One PCG32 stream, run as 32 lanes.
//!
//! Each lane starts at a different one of the stream's next 32 words and leaps 32 at a time, so
//! no lane waits for another. States are kept as 32-bit halves, since AVX2 cannot multiply more.

use pulp::{Arch, Simd, WithSimd};

use crate::Stream;
use crate::generator::pcg::{Leap, Pcg32};
use crate::stream::Generator;
use crate::vector::Vector;

pub(super) const LANES: usize = 32;

/// One word from each lane.
pub(super) type Block = [u32; LANES];

const STRIDE: Leap = Leap::of(LANES as u64);

/// Work that takes its words a block at a time. It must use every word that it takes.
pub(super) trait Kernel {
    /// Deals the words in this many piles: with 2, a block is its even words, then its odd ones.
    const PILES: usize = 1;

    /// Whether there is a block's worth of work that this kernel can do.
    fn applies(&self) -> bool;

    /// Does what it can in whole blocks, and says how many items that was.
    fn run<S: Simd>(self, lanes: &mut Lanes<S>) -> usize;
}

/// Runs `kernel` where vectors would pay, and says how many items it did.
#[inline]
pub(super) fn run(level: Arch, stream: &mut Stream, kernel: impl Kernel) -> usize {
    match &mut stream.0 {
        Generator::Pcg32(pcg) if kernel.applies() => level.dispatch(Job { pcg, kernel }),
        _ => 0,
    }
}

struct Job<'a, K> {
    pcg: &'a mut Pcg32,
    kernel: K,
}

impl<K: Kernel> WithSimd for Job<'_, K> {
    type Output = usize;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> usize {
        // Narrower registers than AVX2's have not been shown to beat single draws.
        if S::U32_LANES < 8 {
            return 0;
        }
        let mut lanes = Lanes::new(simd, self.pcg, &const { starts(K::PILES) });
        let done = self.kernel.run(&mut lanes);
        self.pcg.state = u64::from(lanes.high[0]) << 32 | u64::from(lanes.low[0]);
        done
    }
}

/// The leap from the stream's state to each lane's.
const fn starts(piles: usize) -> [Leap; LANES] {
    let mut starts = [Leap::NONE; LANES];
    let mut word = 0;
    while word < LANES {
        starts[word % piles * (LANES / piles) + word / piles] = Leap::of(word as u64);
        word += 1;
    }
    starts
}

pub(super) struct Lanes<S> {
    pub(super) simd: S,
    low: Block,
    high: Block,
    addend: u64,
}

impl<S: Simd> Lanes<S> {
    pub(super) const REGISTERS: usize = LANES / S::U32_LANES;

    #[inline(always)]
    fn new(simd: S, pcg: &Pcg32, starts: &[Leap; LANES]) -> Self {
        let addend = STRIDE.apply(0, pcg.increment);
        let mut lanes = Self {
            simd,
            low: [0; LANES],
            high: [0; LANES],
            addend,
        };
        for (lane, start) in starts.iter().enumerate() {
            let state = start.apply(pcg.state, pcg.increment);
            (lanes.low[lane], lanes.high[lane]) = (state as u32, (state >> 32) as u32);
        }
        lanes
    }

    #[inline(always)]
    fn halves(&self, value: u64) -> (Vector<S>, Vector<S>) {
        (
            Vector::splat(self.simd, value as u32),
            Vector::splat(self.simd, (value >> 32) as u32),
        )
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Block {
        let (times_low, times_high) = self.halves(STRIDE.of_state);
        // The high half assumes a carry, and takes it back where the low half did not wrap.
        let (plus_low, plus_high) = self.halves(self.addend.wrapping_add(1 << 32));
        let mut words = [0; LANES];
        for register in 0..Self::REGISTERS {
            let low = Vector::load(self.simd, &self.low, register);
            let high = Vector::load(self.simd, &self.high, register);

            let folded = (low >> 27 | high << 5) ^ high >> 13;
            folded.rotate_right(high >> 27).store(&mut words, register);

            let (product_low, product_high) = low.widening_mul(times_low);
            let next_low = product_low + plus_low;
            let crossed = low * times_high + high * times_low;
            let next_high = product_high + crossed + plus_high + next_low.reaches(plus_low);
            next_low.store(&mut self.low, register);
            next_high.store(&mut self.high, register);
        }
        words
    }
}

/// Whether no word of the block is below `least`.
#[inline(always)]
pub(super) fn all_reach<S: Simd>(simd: S, words: &Block, least: u32) -> bool {
    let mut lowest = Vector::load(simd, words, 0);
    for register in 1..Lanes::<S>::REGISTERS {
        lowest = lowest.min(Vector::load(simd, words, register));
    }
    lowest.all_reach(least)
}
