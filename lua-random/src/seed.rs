//! Seeds: randomness by name and by place, with no state.

use std::ffi::c_int;

use sameseed::{Seed, Stream};

use crate::failure::{Failure, Result};
use crate::library::{equal, to_string};
use crate::raw::{Call, Class, Function, Kind, Object, Value, function};
use crate::weights::{LuaKey, entries};

impl Class for Seed {
    const KIND: Kind = Kind::Seed;
    const NOUN: &'static str = "a seed";
    const METHODS: &'static [Function] = &[
        function!(c"child", child),
        function!(c"stream", stream),
        function!(c"float_at", float_at),
        function!(c"int_at", int_at),
        function!(c"grid_at", grid_at, self + 4),
        function!(c"choose", choose),
    ];
    const METAMETHODS: &'static [Function] = &[
        function!(c"__tostring", to_string::<Seed>),
        function!(c"__eq", equal::<Seed>),
    ];
}

pub(crate) fn parse(call: Call<'_>) -> Result<Object<'_, Seed>> {
    let given = call.arg(1);
    let seed = match (given.object::<Seed>(), given.value()) {
        (Some(seed), _) => *seed.borrow()?,
        (_, Value::Text(_)) => {
            Seed::parse(given.outside_text("the seed")?).map_err(Failure::bad_text)?
        }
        _ => Seed::new(given.integer_not_text("the seed")?),
    };
    call.new_object(seed, 0)
}

fn receiver(call: Call<'_>) -> Result<Seed> {
    Ok(*call.receiver::<Seed>()?.borrow()?)
}

/// The receiver's child by the keys from `position` on.
fn descend(call: Call<'_>, position: c_int) -> Result<Seed> {
    call.rest(position).try_fold(receiver(call)?, |seed, key| {
        Ok(seed.child(LuaKey::read(key)?))
    })
}

fn child(call: Call<'_>) -> Result<Object<'_, Seed>> {
    call.new_object(descend(call, 2)?, 0)
}

fn stream(call: Call<'_>) -> Result<Object<'_, Stream>> {
    call.new_object(descend(call, 2)?.stream(), 0)
}

fn float_at(call: Call<'_>) -> Result<f64> {
    Ok(receiver(call)?.float_at(&call.integers(2, "a coordinate")?)?)
}

fn int_at(call: Call<'_>) -> Result<i64> {
    let seed = receiver(call)?;
    let (lo, hi) = call.bounds(2)?;
    Ok(seed.int_at(lo, hi, &call.integers(4, "a coordinate")?)?)
}

fn grid_at(call: Call<'_>) -> Result<Vec<f64>> {
    Ok(receiver(call)?.grid_at(
        call.arg(2).integer("x")?,
        call.arg(3).integer("y")?,
        call.arg(4).count("the width")?,
        call.arg(5).count("the height")?,
    )?)
}

fn choose(call: Call<'_>) -> Result<Option<LuaKey>> {
    let seed = descend(call, 3)?;
    Ok(seed.choose(entries(call.arg(2).table("the weights")?)?)?)
}
