//! The total of the best few of some like dice.
//!
//! Call the level of the worst kept die the *threshold*. Given the threshold, and how many dice
//! beat it, those dice are independent, and all the other kept dice are on it. So each threshold
//! costs one plain sum of dice, and no roll is ever listed or sorted.

use alloc::vec::Vec;
use core::ops::Range;

use super::binomial::{WORK_A_CHANCE, binomial, enough_successes, is_rare};
use super::meter::{Meter, Metered};
use super::scores::Scores;
use super::table::{Case, Table};
use crate::dice::expression::Span;
use crate::dice::pool::End;

const THRESHOLD_WORK: u64 = 300;
/// The work of each of a die's runs, in splitting it at a threshold.
const SPLIT_WORK: u64 = 30;

pub(super) struct Best<'a> {
    pub(super) die: &'a Scores,
    pub(super) end: End,
    pub(super) rolled: u32,
    pub(super) kept: u32,
}

impl Best<'_> {
    /// Leaves out totals above `ceiling`, and thresholds whose chance is under `negligible`.
    pub(super) fn table<'m>(
        &self,
        meter: &'m Meter,
        ceiling: i64,
        negligible: f64,
    ) -> Metered<Table<'m>> {
        let (scores, kept) = (self.die.span(), i64::from(self.kept));
        if kept == 0 || scores.len() == 1 {
            return Table::certain(meter, kept * scores.lo);
        }
        let zero = Table::certain(meter, 0)?;
        if self.kept == self.rolled {
            return zero.plus(self.die, &[Case::certain(self.kept)], ceiling);
        }

        let span = Span::new(kept * scores.lo, (kept * scores.hi).min(ceiling));
        let mut table = Table::zeros(meter, span)?;
        let ranks = meter.plan(|| self.likely_ranks(meter, negligible))?;
        let chances = u64::from(2 * self.rolled + 2 * self.kept);
        let work = THRESHOLD_WORK + chances * WORK_A_CHANCE + self.split_work();
        meter.growing_steps(ranks, |rank| {
            meter.charge(1, work)?;
            let better = self.die.given(self.levels(0..rank));
            let cases = self.cases(rank, meter.is_performing());
            table.add(&zero.plus(&better, &cases, ceiling)?, 0, 1.0)
        })?;
        table.clear_tiny();
        Ok(table)
    }

    fn split_work(&self) -> u64 {
        self.die.runs.len() as u64 * SPLIT_WORK
    }

    /// A *rank* counts levels from the kept end.
    fn levels(&self, ranks: Range<u64>) -> Range<u64> {
        match self.end {
            End::Lowest => ranks,
            End::Highest => {
                let levels = self.die.levels();
                levels - ranks.end..levels - ranks.start
            }
        }
    }

    /// The chances that a die's rank is less than this one, and that it is not.
    fn split(&self, rank: u64) -> [f64; 2] {
        [0..rank, rank..self.die.levels()].map(|ranks| self.die.chance_of(self.levels(ranks)))
    }

    /// Where the threshold lies, but for a negligible chance on each side.
    fn likely_ranks(&self, meter: &Meter, negligible: f64) -> Metered<Range<u64>> {
        let levels = self.die.levels();
        meter.charge(
            2 * u64::from(levels.ilog2() + 1),
            30 + self.split_work() / 4,
        )?;
        let (limit, dropped) = (libm::log(negligible), self.rolled - self.kept);
        let first = partition_point(levels, |rank| {
            let [as_good, worse] = self.split(rank + 1);
            is_rare(self.rolled, self.kept, as_good, worse, limit)
        });
        let end = partition_point(levels, |rank| {
            let [better, no_better] = self.split(rank);
            !is_rare(self.rolled, dropped + 1, no_better, better, limit)
        });
        Ok(first..end)
    }

    /// A case for each number of dice that can beat this threshold.
    fn cases(&self, rank: u64, with_chances: bool) -> Vec<Case> {
        let mut threshold = self.die.runs_in(self.levels(rank..rank + 1));
        let threshold = threshold.next().expect("every rank has a level");
        let case = |dice| Case {
            dice,
            fixed: i64::from(self.kept - dice) * threshold.scores.lo,
            chance: 0.0,
        };
        let mut cases: Vec<_> = (0..if rank == 0 { 1 } else { self.kept })
            .map(case)
            .collect();
        if with_chances {
            let ([better, no_better], [_, worse]) = (self.split(rank), self.split(rank + 1));
            let beating = binomial(self.rolled, better, no_better);
            let dropped = self.rolled - self.kept;
            let filling = enough_successes(self.kept, dropped, threshold.each, worse);
            for case in &mut cases {
                case.chance =
                    beating[case.dice as usize] * filling[(self.kept - case.dice) as usize];
            }
        }
        cases
    }
}

/// The first number below `end` that fails a test which only a leading stretch passes, or `end`.
fn partition_point(mut end: u64, passes: impl Fn(u64) -> bool) -> u64 {
    let mut start = 0;
    while start < end {
        let middle = start.midpoint(end);
        if passes(middle) {
            start = middle + 1;
        } else {
            end = middle;
        }
    }
    start
}
