//! Lists and dicts. An update shares all but one path with the original, so it takes O(log n).

use crate::error::Outcome;
use crate::limits::{self, Charge};
use crate::value::{Data, Value};

/// How much a walk through a value would meet, counting a shared part each time.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// An upper bound: replacing the deepest item does not lower it.
    nesting: usize,
    items: usize,
    text_bytes: usize,
}

impl Extent {
    pub fn of_text(text: &str) -> Self {
        Self {
            text_bytes: text.len(),
            ..Self::default()
        }
    }

    pub fn check(self) -> Outcome<()> {
        let nested = "nested lists and dicts";
        limits::check(self.nesting, limits::VALUE_NESTING, nested)?;
        limits::check(self.text_bytes, limits::MEMORY_BYTES, "bytes in one value")?;
        limits::check_items(self.items)
    }

    fn add(&mut self, key: &str, item: &Value) {
        let item = item.extent();
        self.nesting = self.nesting.max(item.nesting + 1);
        self.items += item.items + 1;
        self.text_bytes += item.text_bytes + key.len();
    }

    fn remove(&mut self, key: &str, item: &Value) {
        let item = item.extent();
        self.items -= item.items + 1;
        self.text_bytes -= item.text_bytes + key.len();
    }
}

/// An item's place in a collection, charged once however many versions share it.
struct Slot {
    value: Value,
    _charge: Charge,
}

impl Slot {
    fn new(key: &str, value: Value) -> Self {
        let _charge = Charge::new(56 + key.len());
        Self { value, _charge }
    }
}

#[derive(Clone, Default)]
pub struct List {
    slots: rpds::Vector<Slot>,
    extent: Extent,
}

impl List {
    /// Makes a list value, stopping at the first error or as soon as it is too large.
    pub fn collect(items: impl IntoIterator<Item = Outcome>) -> Outcome {
        let mut list = Self::default();
        for item in items {
            list.push(item?);
            list.extent.check()?;
        }
        list.into_value()
    }

    pub fn into_value(self) -> Outcome {
        Value::within_limits(Data::List(Box::new(self)))
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn get(&self, index: usize) -> Option<&Value> {
        self.slots.get(index).map(|slot| &slot.value)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Value> {
        self.slots.iter().map(|slot| &slot.value)
    }

    fn push(&mut self, item: Value) {
        self.extent.add("", &item);
        self.slots.push_back_mut(Slot::new("", item));
    }

    /// A new list with `item` at its end.
    pub fn pushed(&self, item: Value) -> Outcome {
        let mut list = self.clone();
        list.push(item);
        list.into_value()
    }

    /// A list with `item` in place of the one at `index`, if there is one.
    pub fn replaced(&self, index: usize, item: Value) -> Option<Self> {
        let mut extent = self.extent;
        extent.remove("", self.get(index)?);
        extent.add("", &item);
        let slots = self.slots.set(index, Slot::new("", item))?;
        Some(Self { slots, extent })
    }
}

/// Keys are text, kept in byte order so that a script prints the same on every run.
#[derive(Clone, Default)]
pub struct Dict {
    slots: rpds::RedBlackTreeMap<String, Slot>,
    extent: Extent,
}

impl Dict {
    pub fn into_value(self) -> Outcome {
        Value::within_limits(Data::Dict(Box::new(self)))
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    pub fn len(&self) -> usize {
        self.slots.size()
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.slots.get(key).map(|slot| &slot.value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.slots.iter().map(|(key, slot)| (&**key, &slot.value))
    }

    /// This dict with `item` under `key`.
    pub fn with(mut self, key: String, item: Value) -> Outcome<Self> {
        if let Some(old) = self.slots.get(&key) {
            self.extent.remove(&key, &old.value);
        }
        self.extent.add(&key, &item);
        self.extent.check()?;
        let slot = Slot::new(&key, item);
        self.slots.insert_mut(key, slot);
        Ok(self)
    }
}
