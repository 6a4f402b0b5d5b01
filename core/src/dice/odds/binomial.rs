//! How many of some trials succeed.
//!
//! A trial is given as the weights of success and of failure, in any proportion, so that neither
//! has to be found by subtracting the other from 1.

use alloc::vec::Vec;

use super::TINY;
use super::sum::Sum;

/// The work of each chance in the lists made here.
pub(super) const WORK_A_CHANCE: u64 = 8;

/// The chance of each number of successes, from 0 to `trials`.
pub(super) fn binomial(trials: u32, success: f64, failure: f64) -> Vec<f64> {
    let n = f64::from(trials);
    let peak = (n + 1.0) * (success / (success + failure));
    outward_from_peak(trials, peak, |i| ((n - i) * success, (i + 1.0) * failure))
}

/// For each `j` from 0 to `kept`, the chance of `j` or more successes in `dropped + j` trials.
pub(super) fn enough_successes(kept: u32, dropped: u32, success: f64, failure: f64) -> Vec<f64> {
    let all = binomial(kept + dropped, success, failure);
    let (too_few, enough) = all.split_at(kept as usize);
    let [too_few, mut enough] = [too_few, enough].map(|part| Sum::of(part.iter().copied()));

    // The chances for j and j + 1 differ by that of exactly j successes before failure number
    // `dropped + 1`. Those differences are negative binomial, and they sum to `too_few`.
    let (dropped, either) = (f64::from(dropped), success + failure);
    let peak = dropped * success / failure.max(TINY);
    let ratio = |j| ((dropped + j + 1.0) * success, (j + 1.0) * either);
    let mut chances = outward_from_peak(kept - 1, peak, ratio);
    chances.push(0.0);
    for chance in chances.iter_mut().rev() {
        enough += *chance * too_few;
        *chance = enough;
    }
    chances
}

/// Whether `least` or more successes have a chance below `e^ln_limit`, by Chernoff's bound.
pub(super) fn is_rare(trials: u32, least: u32, success: f64, failure: f64, ln_limit: f64) -> bool {
    let (trials, least) = (f64::from(trials), f64::from(least));
    let part = |count: f64, chance: f64| match count {
        0.0 => 0.0,
        _ => count * libm::log(trials * chance / count),
    };
    trials * success < least && part(least, success) + part(trials - least, failure) < ln_limit
}

/// Chances for `0..=last` that sum to 1, where `ratio(i)` is the next one over this one, as a
/// fraction. Starting from the largest means that nothing overflows, and nothing underflows early.
fn outward_from_peak(last: u32, peak: f64, ratio: impl Fn(f64) -> (f64, f64)) -> Vec<f64> {
    let (last, peak) = (last as usize, (peak as usize).min(last as usize));
    let mut chances = Vec::with_capacity(last + 2);
    chances.resize(last + 1, 0.0);
    chances[peak] = 1.0;
    let unless_tiny = |chance: f64| if chance < TINY { 0.0 } else { chance };
    for i in peak..last {
        let (next, this) = ratio(i as f64);
        chances[i + 1] = unless_tiny(chances[i] * (next / this));
    }
    for i in (0..peak).rev() {
        let (next, this) = ratio(i as f64);
        chances[i] = unless_tiny(chances[i + 1] * (this / next));
    }
    let scale = 1.0 / Sum::of(chances.iter().copied());
    chances.iter_mut().for_each(|chance| *chance *= scale);
    chances
}
