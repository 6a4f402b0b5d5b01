//! How many exploding faces a pool shows.

use alloc::vec;
use alloc::vec::Vec;

use super::binomial::{WORK_A_CHANCE, binomial};
use super::meter::{Meter, Metered};
use crate::dice::pool::MAX_FACES;

/// Ways for explosions to go that are rarer than this are left out. The meter allows under a
/// million of them, so together they stay far below the precision of the odds.
pub(super) const NEGLIGIBLE: f64 = 1e-20;
/// The same for each of up to 1,000 steps towards those chances.
const NEGLIGIBLE_STEP: f64 = NEGLIGIBLE / 1e4;
/// The work of listing a way for a roll to go, and of sorting it later. This also limits the
/// memory of such lists.
pub(super) const LISTING_WORK: u64 = 250;

/// The chance that a roll shows so many faces of each kind.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) exploding: u32,
    /// One for each die, except those whose last allowed face would have exploded.
    pub(super) stopping: u32,
    pub(super) chance: f64,
}

/// The ways for `dice` dice to go, given the chances that a face explodes and that it stops.
pub(super) fn counts(meter: &Meter, dice: u32, explodes: f64, stops: f64) -> Metered<Vec<Counts>> {
    let (mut one_die, mut all_explode) = (Vec::new(), 1.0);
    for _ in 0..MAX_FACES {
        one_die.push(all_explode * stops);
        all_explode *= explodes;
        if all_explode < NEGLIGIBLE_STEP {
            all_explode = 0.0;
            break;
        }
    }
    let any_stops: f64 = one_die.iter().sum();
    one_die.iter_mut().for_each(|chance| *chance /= any_stops);
    meter.charge(dice.into(), WORK_A_CHANCE)?;

    let mut counts = Vec::new();
    // The chances of `fewest` explosions and upward, among the dice that stop.
    let (mut fewest, mut chances) = (0, vec![1.0]);
    for (stopping, share) in (0..).zip(binomial(dice, any_stops, all_explode)) {
        if stopping > 0 {
            meter.charge(one_die.len() as u64, 4 + chances.len() as u64 / 3)?;
            chances = convolution(&chances, &one_die);
            fewest += trim(&mut chances);
        }
        let first = fewest + (dice - stopping) * MAX_FACES;
        for (exploding, chance) in (first..).zip(chances.iter().map(|chance| chance * share)) {
            if chance >= NEGLIGIBLE {
                meter.charge(1, LISTING_WORK)?;
                counts.push(Counts {
                    exploding,
                    stopping,
                    chance,
                });
            }
        }
    }
    Ok(counts)
}

fn convolution(long: &[f64], short: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; long.len() + short.len() - 1];
    for (shift, factor) in short.iter().enumerate() {
        for (sum, chance) in sums[shift..].iter_mut().zip(long) {
            *sum += chance * factor;
        }
    }
    sums
}

/// Removes the negligible ends, and says how many went from the front.
fn trim(chances: &mut Vec<f64>) -> u32 {
    let negligible = |chance: &&f64| **chance < NEGLIGIBLE_STEP;
    chances.truncate(chances.len() - chances.iter().rev().take_while(negligible).count());
    let front = chances.iter().take_while(negligible).count();
    chances.drain(..front);
    front as u32
}
