//! Choices by weight, from a list, a dict or prepared weights.

use std::ffi::CStr;

use sameseed::{AsKey, Key, KeyedWeights, Weights};

use super::allowance::Share;
use super::lists::or_nothing;
use super::read;
use crate::lcl::{Dict, List, Opaque, Outcome, Owned, Value};

struct Prepared {
    weights: Weights,
    /// For a dict, the list of its keys in the order of the weights.
    keys: Option<Owned>,
    _share: Share,
}

// SAFETY: nothing else in the package uses this tag.
unsafe impl Opaque for Prepared {
    const TAGS: &[&CStr] = &[c"Random::weights"];
}

/// A dict's key, with the value that goes back to the script if it wins.
struct Name<'a> {
    key: Key<'a>,
    value: Value<'a>,
}

impl AsKey for Name<'_> {
    fn as_key(&self) -> Key<'_> {
        self.key
    }
}

fn listed(list: List) -> Outcome<Vec<f64>> {
    let weight = |(index, weight): (usize, Value)| {
        let name = || format!("the weight of entry {index}");
        weight
            .number()
            .ok_or_else(|| read::mismatch(&name(), "a number", weight))
    };
    list.iter().enumerate().map(weight).collect()
}

fn keyed<'a>(dict: &'a Dict) -> Outcome<Vec<(Name<'a>, f64)>> {
    let entries = dict.entries().map(|entry| {
        let (value, weight) = entry?;
        let key = read::text("a key", value)?.as_key();
        let Some(weight) = weight.number() else {
            let name = format!("the weight of key {}", value.describe()?);
            return Err(read::mismatch(&name, "a number", weight));
        };
        Ok((Name { key, value }, weight))
    });
    entries.collect()
}

fn index_or_nothing(index: Option<usize>) -> Outcome {
    index.map_or_else(|| or_nothing(None), Owned::index)
}

pub fn weighted(arguments: &[Value]) -> Outcome {
    let [stream, weights] = read::exactly("stream weights", arguments)?;
    read::stream(stream)?.draw(|stream| {
        if let Some(prepared) = weights.opaque::<Prepared>() {
            let index = prepared.weights.draw(stream);
            match prepared.keys.as_ref().and_then(|keys| keys.value().list()) {
                Some(keys) => or_nothing(index.map(|index| keys.at(index))),
                None => index_or_nothing(index),
            }
        } else if let Some(list) = weights.list() {
            index_or_nothing(stream.weighted(&listed(list)?)?)
        } else if let Some(dict) = weights.dict()? {
            or_nothing(
                stream
                    .weighted_by_key(keyed(&dict)?)?
                    .map(|name| name.value),
            )
        } else {
            Err(read::mismatch(
                "weights",
                "a list, a dict or prepared weights",
                weights,
            ))
        }
    })
}

pub fn prepare(arguments: &[Value]) -> Outcome {
    // A running sum for each entry, and a guide table.
    let share = |len: usize| Share::take((len + len.next_power_of_two()).saturating_mul(8));
    let [weights] = read::exactly("weights", arguments)?;
    Owned::opaque(if let Some(list) = weights.list() {
        Prepared {
            _share: share(list.len())?,
            weights: Weights::new(&listed(list)?)?,
            keys: None,
        }
    } else if let Some(dict) = weights.dict()? {
        let (names, weights) = KeyedWeights::new(keyed(&dict)?)?.into_parts();
        Prepared {
            _share: share(names.len())?,
            weights,
            keys: Some(Owned::list(names, |name| Ok(name.value.into()))?),
        }
    } else {
        return Err(read::mismatch("weights", "a list or a dict", weights));
    })
}

pub fn choose(arguments: &[Value]) -> Outcome {
    let ([seed, weights], keys) = read::at_least("seed dict ?key ...?", arguments)?;
    let seed = read::descendant(seed, keys)?;
    let dict = weights
        .dict()?
        .ok_or_else(|| read::mismatch("weights", "a dict", weights))?;
    or_nothing(seed.choose(keyed(&dict)?)?.map(|name| name.value))
}
