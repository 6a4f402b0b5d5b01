//! Tables of weights, as lists or by key, and their prepared form.

use sameseed::{AsKey, Key, KeyedWeights, Stream, Weights};

use crate::failure::Result;
use crate::list::refuse_proxy;
use crate::raw::{Call, Class, Function, Kind, Object, Push, Slot, Table, Value, function, likely};

/// A key as the script wrote it. It owns its text, since a finalizer could change the table.
pub(crate) enum LuaKey {
    Integer(i64),
    Text(String),
}

impl LuaKey {
    pub(crate) fn read(slot: Slot<'_>) -> Result<Self> {
        Ok(match slot.value() {
            Value::Text(_) => Self::Text(slot.text("a key")?.into()),
            _ => Self::Integer(slot.integer_not_text("a key")?),
        })
    }
}

impl AsKey for LuaKey {
    fn as_key(&self) -> Key<'_> {
        match self {
            Self::Integer(integer) => integer.as_key(),
            Self::Text(text) => text.as_key(),
        }
    }
}

impl Push for LuaKey {
    fn push_to(&self, call: Call<'_>) -> Result<()> {
        match self {
            Self::Integer(integer) => integer.push_to(call),
            Self::Text(text) => text.push_to(call),
        }
    }
}

/// A table's keys and weights, in whatever order Lua keeps them.
pub(crate) fn entries(table: Table<'_>) -> Result<Vec<(LuaKey, f64)>> {
    let mut entries = Vec::new();
    table.for_each(|key, weight| {
        let Some(number) = weight.as_number() else {
            let what = format!("the weight of key {}", key.describe());
            return Err(weight.mismatch(&what, "a number"));
        };
        entries.push((LuaKey::read(key)?, number));
        Ok(())
    })?;
    if entries.is_empty() {
        refuse_proxy(table)?;
    }
    Ok(entries)
}

/// The weights in order, if the keys are exactly 1 to n.
fn as_list(entries: &[(LuaKey, f64)]) -> Option<Vec<f64>> {
    let mut list = vec![0.0; entries.len()];
    for (key, weight) in entries {
        let LuaKey::Integer(position) = *key else {
            return None;
        };
        *list.get_mut(usize::try_from(position).ok()?.checked_sub(1)?)? = *weight;
    }
    Some(list)
}

/// An index from the core, as Lua counts.
#[inline(always)]
pub(crate) fn position(index: usize) -> i64 {
    index as i64 + 1
}

/// If it is keyed, its object's list holds the keys.
pub(crate) struct Prepared {
    weights: Weights,
    is_keyed: bool,
}

impl Class for Prepared {
    const KIND: Kind = Kind::Weights;
    const NOUN: &'static str = "a set of prepared weights";
    const METHODS: &'static [Function] = &[];
    const METAMETHODS: &'static [Function] = &[function!(c"__tostring", to_string)];
}

fn to_string(_: Call<'_>) -> Result<String> {
    Ok("prepared weights".into())
}

pub(crate) fn prepare(call: Call<'_>) -> Result<Object<'_, Prepared>> {
    /// A running sum, and up to two places in the guide table.
    const BYTES_AN_ENTRY: usize = 24;

    let entries = entries(call.arg(1).table("the weights")?)?;
    let heap = entries.len() * BYTES_AN_ENTRY;
    let (keys, weights) = match as_list(&entries) {
        Some(list) => (Box::default(), Weights::new(&list)?),
        None => KeyedWeights::new(entries)?.into_parts(),
    };
    let is_keyed = !keys.is_empty();
    let (prepared, list) =
        call.new_object_with_list(Prepared { weights, is_keyed }, heap, keys.len())?;
    list.fill(0, &keys)?;
    Ok(prepared)
}

/// What `weighted` gives: a place in a list, nothing, or a value already on the stack.
pub(crate) enum Choice<'a> {
    Index(Option<usize>),
    Pushed(Slot<'a>),
}

impl Push for Choice<'_> {
    #[inline(always)]
    fn push_to(&self, call: Call<'_>) -> Result<()> {
        match self {
            Self::Index(index) => index.map(position).push_to(call),
            Self::Pushed(slot) => slot.push_to(call),
        }
    }
}

#[inline(always)]
pub(crate) fn quick_weighted(call: Call<'_>) -> Option<Option<i64>> {
    let prepared = likely(call.arg(2).object::<Prepared>())?.try_borrow()?;
    likely((!prepared.is_keyed).then_some(()))?;
    let mut stream = likely(call.arg(1).object::<Stream>())?.try_borrow()?;
    Some(prepared.weights.draw(&mut stream).map(position))
}

pub(crate) fn weighted(call: Call<'_>) -> Result<Choice<'_>> {
    let stream = call.receiver::<Stream>()?;
    let Some(object) = call.arg(2).object::<Prepared>() else {
        return weighted_from_table(call, stream);
    };
    let prepared = object.borrow()?;
    if !prepared.is_keyed {
        return Ok(Choice::Index(prepared.weights.draw(&mut *stream.borrow()?)));
    }
    draw_key(call, stream, &prepared.weights, object.list()?).map(Choice::Pushed)
}

fn draw_key<'a>(
    call: Call<'a>,
    stream: Object<'_, Stream>,
    weights: &Weights,
    keys: Table<'_>,
) -> Result<Slot<'a>> {
    stream.undo_on_failure(|| {
        let index = weights.draw(&mut *stream.borrow()?);
        call.push(index.map(|index| keys.item(index)))
    })
}

fn weighted_from_table<'a>(call: Call<'a>, stream: Object<'_, Stream>) -> Result<Choice<'a>> {
    let weights = call.at_most(2, 1)?.arg(2);
    let Value::Table(table) = weights.value() else {
        return Err(weights.mismatch("the weights", "a table or prepared weights"));
    };
    let entries = entries(table)?;
    if let Some(list) = as_list(&entries) {
        return Ok(Choice::Index(stream.borrow()?.weighted(&list)?));
    }
    let key = stream.undo_on_failure(|| {
        let key = stream.borrow()?.weighted_by_key(entries)?;
        call.push(key)
    });
    key.map(Choice::Pushed)
}
