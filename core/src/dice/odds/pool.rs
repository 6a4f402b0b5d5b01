//! The odds of one dice term.
//!
//! Under `!` the dice are not alike, nor is their number fixed. But the faces fall into *bands*
//! that all explode or all stop, and once the number of dice in each band is known, the dice of a
//! band are alike. Keeping takes whole bands from one end, and then the best of one more.

use alloc::vec;
use alloc::vec::Vec;

use super::TINY;
use super::binomial::{WORK_A_CHANCE, binomial};
use super::explosions::{self, Counts, LISTING_WORK, NEGLIGIBLE};
use super::keep::Best;
use super::meter::{Meter, Metered};
use super::scores::{Run, Scores};
use super::table::{Case, Table};
use crate::dice::expression::Span;
use crate::dice::pool::{End, Pool, Stretch};

pub(super) fn table<'m>(pool: &Pool, meter: &'m Meter) -> Metered<Table<'m>> {
    let best = |die| Best {
        die,
        end: pool.kept_end(),
        rolled: pool.count,
        kept: pool.kept(pool.count),
    };
    if pool.explode.is_none() {
        return best(&one_die(pool)).table(meter, i64::MAX, TINY);
    }
    let exploding = Exploding::new(pool, meter)?;
    // A plain sum is the same whichever die the further faces belong to.
    if !pool.compounds() || (pool.keep.is_none() && pool.test.is_none()) {
        return exploding.table(meter);
    }
    let (die, _held) = meter.plan(|| {
        let single = Pool {
            count: 1,
            keep: None,
            test: None,
            ..*pool
        };
        let values = table(&single, meter)?;
        // Room for the runs to grow, and for a copy at each threshold.
        let held = meter.hold::<[Run; 4]>(values.span.len())?;
        let runs = values.entries().map(|(value, each)| Run {
            scores: Span::only(value),
            each,
        });
        Ok((Scores::new(runs, pool.test), held))
    })?;
    best(&die).table(meter, exploding.ceiling(), NEGLIGIBLE)
}

/// One die of a pool that does not explode.
pub(super) fn one_die(pool: &Pool) -> Scores {
    scores(pool, &pool.stretches())
}

fn scores(pool: &Pool, stretches: &[Stretch]) -> Scores {
    let runs = stretches.iter().map(|stretch| Run {
        scores: stretch.faces,
        each: stretch.each,
    });
    Scores::new(runs, pool.test)
}

struct Band {
    die: Scores,
    explodes: bool,
    /// That a face is in this band.
    chance: f64,
}

impl Band {
    fn new(pool: &Pool, stretches: &[Stretch]) -> Self {
        let chance = |stretch: &Stretch| stretch.each * stretch.faces.len() as f64;
        Self {
            die: scores(pool, stretches),
            explodes: stretches[0].explodes,
            chance: stretches.iter().map(chance).sum(),
        }
    }
}

/// The band in which keeping ends, and what happens there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LastBand {
    index: usize,
    rolled: u32,
    kept: u32,
}

struct Exploding<'a> {
    pool: &'a Pool,
    /// From the kept end. There are two, or three around a single exploding face.
    bands: Vec<Band>,
    counts: Vec<Counts>,
}

impl<'a> Exploding<'a> {
    fn new(pool: &'a Pool, meter: &Meter) -> Metered<Self> {
        let mut stretches = pool.stretches();
        if pool.keep.is_none() {
            // Order is of no account, so the stopping faces can be one band.
            stretches.sort_by_key(|stretch| stretch.explodes);
        }
        let bands = stretches.chunk_by(|a, b| a.explodes == b.explodes);
        let mut bands: Vec<_> = bands.map(|band| Band::new(pool, band)).collect();
        if pool.kept_end() == End::Highest {
            bands.reverse();
        }
        let [explodes, stops] = [true, false].map(|explodes| {
            let matching = bands.iter().filter(|band| band.explodes == explodes);
            matching.map(|band| band.chance).sum()
        });
        let counts = meter.plan(|| explosions::counts(meter, pool.count, explodes, stops))?;
        Ok(Self {
            pool,
            bands,
            counts,
        })
    }

    /// A total that only a negligible number of explosions can pass.
    fn ceiling(&self) -> i64 {
        let explosions = self.counts.iter().map(|counts| counts.exploding).max();
        let explosions = explosions.unwrap_or(0);
        let kept = self.pool.kept(self.pool.count + explosions);
        if self.pool.test.is_some() {
            return kept.into();
        }
        let most = |explodes, dice: u32| {
            let matching = self.bands.iter().filter(|band| band.explodes == explodes);
            i64::from(dice) * matching.map(|band| band.die.span().hi).max().unwrap_or(0)
        };
        most(true, explosions) + most(false, kept.min(self.pool.count))
    }

    fn table<'m>(&self, meter: &'m Meter) -> Metered<Table<'m>> {
        let mut span = self.pool.extremes();
        span.hi = span.hi.min(self.ceiling());
        let mut table = Table::zeros(meter, span)?;
        let ways = meter.plan(|| self.ways(meter))?;
        for group in ways.chunk_by(|a, b| a.0 == b.0) {
            let LastBand {
                index,
                rolled,
                kept,
            } = group[0].0;
            let cases: Vec<_> = group.iter().map(|&(_, case)| case).collect();
            let chance: f64 = cases.iter().map(|case| case.chance).sum();
            let best = Best {
                die: &self.bands[index].die,
                end: self.pool.kept_end(),
                rolled,
                kept,
            };
            let last = best.table(meter, span.hi, NEGLIGIBLE / chance)?;
            table.add(&last.plus(&self.bands[0].die, &cases, span.hi)?, 0, 1.0)?;
        }
        Ok(table)
    }

    /// Each way for the dice to fall among the bands, with those that end alike together.
    fn ways(&self, meter: &Meter) -> Metered<Vec<(LastBand, Case)>> {
        let mut ways = Vec::new();
        for counts in &self.counts {
            let Counts {
                exploding,
                stopping,
                ..
            } = *counts;
            let splits = match &self.bands[..] {
                [first, _, third] => {
                    meter.charge(stopping.into(), WORK_A_CHANCE)?;
                    binomial(stopping, third.chance, first.chance)
                }
                _ => vec![1.0],
            };
            for (in_third, split) in (0..).zip(splits) {
                let chance = counts.chance * split;
                if chance >= NEGLIGIBLE {
                    meter.charge(1, LISTING_WORK)?;
                    let mut dice = [stopping - in_third, exploding, in_third];
                    if self.bands[0].explodes {
                        dice.swap(0, 1);
                    }
                    ways.push(self.way(dice, chance));
                }
            }
        }
        ways.sort_by_key(|&(last, case)| (last, case.dice));
        Ok(ways)
    }

    /// Where keeping ends, with this many dice in each band, and what the bands before add.
    fn way(&self, dice: [u32; 3], chance: f64) -> (LastBand, Case) {
        let (mut index, mut kept) = (0, self.pool.kept(dice.iter().sum()));
        while kept > dice[index] {
            kept -= dice[index];
            index += 1;
        }
        let rolled = dice[index];
        let case = Case {
            dice: if index > 0 { dice[0] } else { 0 },
            fixed: if index > 1 {
                i64::from(dice[1]) * self.bands[1].die.span().lo
            } else {
                0
            },
            chance,
        };
        (
            LastBand {
                index,
                rolled,
                kept,
            },
            case,
        )
    }
}
