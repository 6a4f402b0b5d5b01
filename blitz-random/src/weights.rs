//! Choices by weight.

use libc::{c_char, size_t};
use sameseed::{AsKey, Key, Seed, Weights};

use crate::boundary::{Result, answer, create};
use crate::handle::objects;
use crate::{SeedValue, Status, StreamHandle, WeightsHandle, pointer};

/// Draws an index, each with a chance in proportion to its weight. If no weight is above 0, it
/// gives -1 and draws nothing. Fails if a weight is negative, or it or the sum is not finite.
///
/// Blitz: ChooseWeighted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stream_weighted(
    stream: StreamHandle,
    weights: *const f64,
    length: size_t,
    out: Option<&mut i64>,
) -> Status {
    answer("sameseed_stream_weighted", out, || {
        // SAFETY: the caller's promise.
        let weights = unsafe { pointer::list("weights", weights, length) }?;
        Ok(index_or_minus_one(
            objects().streams.get(stream)?.weighted(weights)?,
        ))
    })
}

fn index_or_minus_one(index: Option<usize>) -> i64 {
    index.map_or(-1, |index| index as i64)
}

/// Checks and copies weights, for sameseed_weights_draw. Fails as sameseed_stream_weighted does.
///
/// Blitz: PrepareWeights.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_weights_create(
    weights: *const f64,
    length: size_t,
    out: Option<&mut WeightsHandle>,
) -> Status {
    create("sameseed_weights_create", out, || {
        // SAFETY: the caller's promise.
        let prepared = Weights::new(unsafe { pointer::list("weights", weights, length) }?)?;
        Ok(objects().weights.insert(prepared)?)
    })
}

/// Gives exactly what sameseed_stream_weighted would, in O(1) expected time.
///
/// Blitz: DrawWeighted.
#[unsafe(no_mangle)]
pub extern "C" fn sameseed_weights_draw(
    weights: WeightsHandle,
    stream: StreamHandle,
    out: Option<&mut i64>,
) -> Status {
    answer("sameseed_weights_draw", out, || {
        let objects = &mut *objects();
        let stream = objects.streams.get(stream)?;
        Ok(index_or_minus_one(
            objects.weights.get(weights)?.draw(stream),
        ))
    })
}

/// As sameseed_stream_weighted, where each weight has a name. The entry that wins does not depend
/// on the order of the lists, and is the one that a keyed table gives in a script.
/// Fails too if two names are the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_stream_weighted_by_key(
    stream: StreamHandle,
    names: *const *const c_char,
    weights: *const f64,
    length: size_t,
    out: Option<&mut i64>,
) -> Status {
    answer("sameseed_stream_weighted_by_key", out, || {
        // SAFETY: the caller's promise.
        let entries = unsafe { named_entries(names, weights, length) }?;
        let winner = objects().streams.get(stream)?.weighted_by_key(entries)?;
        Ok(index_or_minus_one(winner.map(|name| name.index)))
    })
}

/// Chooses among named weights and gives the winner's index, or -1 if no weight is above 0.
/// Adding an entry changes only the results that become it. One seed always chooses alike, so
/// give each decision a child. Fails as sameseed_stream_weighted_by_key does, and for a weight
/// above 0 but below 1e-300.
///
/// Blitz: ChooseBySeed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sameseed_seed_choose(
    seed: SeedValue,
    names: *const *const c_char,
    weights: *const f64,
    length: size_t,
    out: Option<&mut i64>,
) -> Status {
    answer("sameseed_seed_choose", out, || {
        // SAFETY: the caller's promise.
        let winner = Seed::new(seed).choose(unsafe { named_entries(names, weights, length) }?)?;
        Ok(index_or_minus_one(winner.map(|name| name.index)))
    })
}

struct Name<'a> {
    key: Key<'a>,
    index: usize,
}

impl AsKey for Name<'_> {
    fn as_key(&self) -> Key<'_> {
        self.key
    }
}

/// # Safety
///
/// As for [`pointer::list`] of both lists, and [`pointer::text`] of each name.
unsafe fn named_entries<'a>(
    names: *const *const c_char,
    weights: *const f64,
    length: size_t,
) -> Result<Vec<(Name<'a>, f64)>> {
    // SAFETY: passed on to our caller.
    let (names, weights) = unsafe {
        (
            pointer::list("names", names, length)?,
            pointer::list("weights", weights, length)?,
        )
    };
    let entry = |index: usize| {
        // SAFETY: passed on to our caller.
        let key = unsafe { pointer::text("names[i]", names[index]) }?.as_key();
        Ok((Name { key, index }, weights[index]))
    };
    (0..length).map(entry).collect()
}
