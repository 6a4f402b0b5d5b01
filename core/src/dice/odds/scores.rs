//! What one die can add to a total.

use alloc::vec::Vec;
use core::ops::Range;

use super::sum::Sum;
use crate::dice::expression::Span;
use crate::dice::pool::Test;

/// Consecutive scores, all equally likely.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) scores: Span,
    pub(super) each: f64,
}

impl Run {
    fn chance(self) -> f64 {
        self.each * self.scores.len() as f64
    }
}

/// A die's scores, in the order of the values that give them, with chances that sum to 1.
///
/// Each place in that order is a *level*. Under a test, neighbouring values that all pass, or all
/// fail, are one level: it makes no difference which of them is kept.
pub(super) struct Scores {
    pub(super) runs: Vec<Run>,
}

impl Scores {
    /// From a die's values in ascending order, with chances in any proportion.
    pub(super) fn new(values: impl IntoIterator<Item = Run>, test: Option<Test>) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        let values = values.into_iter().filter(|run| run.each > 0.0);
        if let Some(test) = test {
            let passing = test.span();
            let mut levels = [
                (
                    Span::new(i64::from(i32::MIN), passing.lo - 1),
                    0,
                    Sum::default(),
                ),
                (passing, 1, Sum::default()),
                (
                    Span::new(passing.hi + 1, i64::from(i32::MAX)),
                    0,
                    Sum::default(),
                ),
            ];
            for run in values {
                for (span, _, chance) in &mut levels {
                    chance.add(run.each * run.scores.intersection(*span).len() as f64);
                }
            }
            runs.extend(levels.map(|(_, score, chance)| Run {
                scores: Span::only(score),
                each: chance.value(),
            }));
            runs.retain(|run| run.each > 0.0);
        } else {
            for run in values {
                match runs.last_mut() {
                    Some(last) if last.each == run.each && last.scores.hi + 1 == run.scores.lo => {
                        last.scores.hi = run.scores.hi;
                    }
                    _ => runs.push(run),
                }
            }
        }
        Self::normalised(runs)
    }

    fn normalised(mut runs: Vec<Run>) -> Self {
        let total = Sum::of(runs.iter().map(|run| run.chance()));
        runs.iter_mut().for_each(|run| run.each /= total);
        Self { runs }
    }

    pub(super) fn span(&self) -> Span {
        let spans = self.runs.iter().map(|run| run.scores);
        spans.fold(Span::EMPTY, Span::union)
    }

    pub(super) fn levels(&self) -> u64 {
        self.runs.iter().map(|run| run.scores.len()).sum()
    }

    pub(super) fn negated(mut self) -> Self {
        self.runs.reverse();
        self.runs
            .iter_mut()
            .for_each(|run| run.scores = run.scores.negated());
        self
    }

    pub(super) fn chance_of(&self, levels: Range<u64>) -> f64 {
        Sum::of(self.runs_in(levels).map(Run::chance))
    }

    /// The die, given that it lands on one of these levels.
    pub(super) fn given(&self, levels: Range<u64>) -> Self {
        Self::normalised(self.runs_in(levels).collect())
    }

    pub(super) fn runs_in(&self, levels: Range<u64>) -> impl Iterator<Item = Run> {
        let mut wanted = Span::new(levels.start as i64, levels.end as i64 - 1);
        self.runs.iter().filter_map(move |run| {
            let scores = run.scores.intersection(wanted.shifted(run.scores.lo));
            wanted = wanted.shifted(-(run.scores.len() as i64));
            (scores.len() > 0).then_some(Run { scores, ..*run })
        })
    }
}
