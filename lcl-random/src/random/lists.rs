//! Draws that read or make a list.

use sameseed::Stream;

use super::read;
use crate::lcl::{List, Outcome, Owned, Value};

pub fn ints(arguments: &[Value]) -> Outcome {
    let [stream, count, lo, hi] = read::exactly("stream count lo hi", arguments)?;
    read::stream(stream)?.draw(|stream| {
        let count = read::count("count", count)?;
        let (lo, hi) = (read::integer("lo", lo)?, read::integer("hi", hi)?);
        Owned::list(stream.ints(count, lo, hi)?, Owned::int)
    })
}

pub fn floats(arguments: &[Value]) -> Outcome {
    let [stream, count] = read::exactly("stream count", arguments)?;
    read::stream(stream)?
        .draw(|stream| Owned::list(stream.floats(read::count("count", count)?)?, Owned::float))
}

/// What was picked, or `""` if there was nothing to pick.
pub fn or_nothing(picked: Option<Value>) -> Outcome {
    picked.map_or_else(|| Owned::text(""), |value| Ok(value.into()))
}

pub fn pick(arguments: &[Value]) -> Outcome {
    let [stream, list] = read::exactly("stream list", arguments)?;
    read::stream(stream)?.draw(|stream| {
        let list = read::list(list)?;
        or_nothing(stream.pick_index(list.len()).map(|index| list.at(index)))
    })
}

pub fn sample(arguments: &[Value]) -> Outcome {
    let [stream, list, count] = read::exactly("stream list count", arguments)?;
    read::stream(stream)?.draw(|stream| {
        let list = read::list(list)?;
        let indices = stream.sample_indices(list.len() as u64, read::count("count", count)?)?;
        Owned::list(indices, |index| Ok(list.at(index as usize).into()))
    })
}

pub fn shuffle(arguments: &[Value]) -> Outcome {
    let [stream, list] = read::exactly("stream list", arguments)?;
    read::stream(stream)?.draw(|stream| shuffled(stream, read::list(list)?))
}

pub fn shuffled(stream: &mut Stream, list: List) -> Outcome {
    let mut items: Vec<_> = list.iter().collect();
    stream.shuffle(&mut items);
    Owned::list(items, |item| Ok(item.into()))
}
