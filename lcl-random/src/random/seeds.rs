//! Randomness with no state. A seed is a plain integer.

use sameseed::Seed;

use super::read;
use crate::lcl::{Outcome, Owned, Value};
use crate::stream::Handle;

pub fn seed(arguments: &[Value]) -> Outcome {
    let [typed] = read::exactly("integer-or-text", arguments)?;
    Owned::int(match typed.text()? {
        Some(text) => Seed::parse(text)?.value(),
        None => typed
            .integer()?
            .ok_or_else(|| read::mismatch("seed", "text or an integer", typed))?,
    })
}

fn descendant(arguments: &[Value]) -> Outcome<Seed> {
    let ([seed], keys) = read::at_least("seed ?key ...?", arguments)?;
    read::descendant(seed, keys)
}

pub fn child(arguments: &[Value]) -> Outcome {
    Owned::int(descendant(arguments)?.value())
}

pub fn stream(arguments: &[Value]) -> Outcome {
    Handle::wrap(descendant(arguments)?.stream())
}

pub fn float_at(arguments: &[Value]) -> Outcome {
    let ([seed], place) = read::at_least("seed coordinate ...", arguments)?;
    Owned::float(read::seed(seed)?.float_at(&read::integers("a coordinate", place)?)?)
}

pub fn int_at(arguments: &[Value]) -> Outcome {
    let ([seed, lo, hi], place) = read::at_least("seed lo hi coordinate ...", arguments)?;
    Owned::int(read::seed(seed)?.int_at(
        read::integer("lo", lo)?,
        read::integer("hi", hi)?,
        &read::integers("a coordinate", place)?,
    )?)
}

pub fn grid_at(arguments: &[Value]) -> Outcome {
    let [seed, x, y, width, height] = read::exactly("seed x y width height", arguments)?;
    let cells = read::seed(seed)?.grid_at(
        read::integer("x", x)?,
        read::integer("y", y)?,
        read::count("width", width)?,
        read::count("height", height)?,
    )?;
    Owned::list(cells, Owned::float)
}

pub fn whisky(arguments: &[Value]) -> Outcome {
    Owned::int(sameseed::whisky(&read::integers("an input", arguments)?)?.into())
}
