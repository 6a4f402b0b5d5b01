//! A chance for every integer in a span, and the arithmetic of adding dice to it.

use alloc::vec;
use alloc::vec::Vec;

use super::TINY;
use super::meter::{Held, Meter, Metered};
use super::scores::{Run, Scores};
use super::sum::Sum;
use crate::dice::expression::Span;

/// A longer run is added by sliding a window, whose work does not grow with the run.
const LONGEST_DIRECT_RUN: u64 = 8;
const WINDOW_WORK: u64 = 6;
/// The work of starting on a table, however short.
const PASS_WORK: u64 = 20;

/// What lands outside the span is dropped, which is how tails are cut.
pub(super) struct Table<'m> {
    pub(super) meter: &'m Meter,
    pub(super) span: Span,
    /// Empty in the rehearsal.
    pub(super) chances: Vec<f64>,
    _held: Held<'m>,
}

/// One way for things to go: with this chance, so many dice and a fixed amount are added.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub(super) dice: u32,
    pub(super) fixed: i64,
    pub(super) chance: f64,
}

impl Case {
    pub(super) fn certain(dice: u32) -> Self {
        Self {
            dice,
            fixed: 0,
            chance: 1.0,
        }
    }
}

impl<'m> Table<'m> {
    pub(super) fn zeros(meter: &'m Meter, span: Span) -> Metered<Self> {
        let _held = meter.hold::<f64>(span.len())?;
        let len = if meter.is_performing() { span.len() } else { 0 };
        Ok(Self {
            meter,
            span,
            chances: vec![0.0; len as usize],
            _held,
        })
    }

    pub(super) fn certain(meter: &'m Meter, total: i64) -> Metered<Self> {
        let mut table = Self::zeros(meter, Span::only(total))?;
        table.chances.fill(1.0);
        Ok(table)
    }

    /// Each total that has a chance, in ascending order.
    pub(super) fn entries(&self) -> impl Iterator<Item = (i64, f64)> {
        let entries = (self.span.lo..).zip(self.chances.iter().copied());
        entries.filter(|&(_, chance)| chance >= TINY)
    }

    /// This total plus one of `cases`, which are in ascending order of `dice`. Totals above
    /// `ceiling` are dropped on the way, so it may bind only where no score is negative.
    ///
    /// By Horner's rule, each die is added once, however many of the cases roll it.
    pub(super) fn plus(&self, die: &Scores, mut cases: &[Case], ceiling: i64) -> Metered<Self> {
        let die_span = die.span();
        let mut sum = Self::zeros(self.meter, Span::EMPTY)?;
        for dice in (0..=cases.last().map_or(0, |case| case.dice)).rev() {
            let joining = cases
                .iter()
                .rev()
                .take_while(|case| case.dice == dice)
                .count();
            let (waiting, joining) = cases.split_at(cases.len() - joining);
            cases = waiting;

            let rolled = match sum.span.len() {
                0 => Span::EMPTY,
                _ => Span::new(sum.span.lo + die_span.lo, sum.span.hi + die_span.hi),
            };
            let spans = joining.iter().map(|case| self.span.shifted(case.fixed));
            let span = spans.fold(rolled, Span::union);
            let mut next = Self::zeros(self.meter, Span::new(span.lo, span.hi.min(ceiling)))?;
            if sum.span.len() > 0 {
                die.runs
                    .iter()
                    .try_for_each(|&run| next.add_run(&sum, run))?;
            }
            for case in joining {
                next.add(self, case.fixed, case.chance)?;
            }
            next.clear_tiny();
            sum = next;
        }
        Ok(sum)
    }

    /// Adds `other`, with its totals raised by `shift` and its chances scaled by `factor`.
    pub(super) fn add(&mut self, other: &Self, shift: i64, factor: f64) -> Metered<()> {
        let (len, to, from) = self.overlap(other, shift);
        self.meter
            .charge(1, PASS_WORK + len * self.tenths_a_cell() / 10)?;
        if self.meter.is_performing() && factor >= TINY {
            for (to, from) in self.chances[to..].iter_mut().zip(&other.chances[from..]) {
                *to += from * factor;
            }
        }
        Ok(())
    }

    /// Streaming through a table is slower once it outgrows the processor's cache.
    fn tenths_a_cell(&self) -> u64 {
        if self.span.len() <= 1 << 15 { 5 } else { 12 }
    }

    /// How many cells meet when `other` is shifted, and the first one's index in each table.
    fn overlap(&self, other: &Self, shift: i64) -> (u64, usize, usize) {
        let moved = other.span.shifted(shift);
        let both = self.span.intersection(moved);
        match both.len() {
            0 => (0, self.chances.len(), 0),
            len => (
                len,
                (both.lo - self.span.lo) as usize,
                (both.lo - moved.lo) as usize,
            ),
        }
    }

    /// Adds `other` once for each score of the run. This table starts no later than they do.
    fn add_run(&mut self, other: &Self, Run { scores, each }: Run) -> Metered<()> {
        if scores.len() <= LONGEST_DIRECT_RUN {
            return (scores.lo..=scores.hi).try_for_each(|score| self.add(other, score, each));
        }
        let (len, to, _) = self.overlap(other, scores.lo);
        self.meter
            .charge(1, PASS_WORK + (len + scores.len()) * WINDOW_WORK)?;
        if self.meter.is_performing() && len > 0 {
            let from = &other.chances[..len as usize];
            add_windows(&mut self.chances[to..], from, scores.len() as usize, each);
        }
        Ok(())
    }

    pub(super) fn clear_tiny(&mut self) {
        for chance in &mut self.chances {
            *chance = if *chance < TINY { 0.0 } else { *chance };
        }
    }
}

/// Adds to each `to[i]` the sum of the `width` cells that end at `from[i]`, times `factor`.
///
/// Cut into blocks of that width, each window is the end of one block and the start of the next.
/// That avoids the usual subtraction, which would leave noise in place of the smallest chances.
fn add_windows(to: &mut [f64], from: &[f64], width: usize, factor: f64) {
    for (block, start) in from.chunks(width).zip((0..).step_by(width)) {
        let mut sum = Sum::default();
        let padded = block.iter().chain(core::iter::repeat(&0.0)).take(width);
        for (to, &from) in to[start..].iter_mut().zip(padded) {
            sum.add(from);
            *to += sum.value() * factor;
        }
        let mut sum = Sum::default();
        for (offset, &from) in block.iter().enumerate().skip(1).rev() {
            sum.add(from);
            if let Some(to) = to.get_mut(start + width + offset - 1) {
                *to += sum.value() * factor;
            }
        }
    }
}
