//! Lists and dicts. An update shares all but one path with the original, so it takes O(log n).

use std::mem;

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

/// Up to [`Chunk::ITEMS`] neighbours in a list, charged once however many versions share them.
/// A node of the tree for each item would more than double the memory of a list of numbers.
struct Chunk {
    items: Vec<Value>,
    charge: Charge,
}

impl Chunk {
    const ITEMS: usize = 32;

    fn new(items: Vec<Value>) -> Self {
        let charge = Self::charge_for(&items);
        Self { items, charge }
    }

    fn charge_for(items: &Vec<Value>) -> Charge {
        Charge::new(88 + items.capacity() * size_of::<Value>())
    }

    fn push(&mut self, item: Value) {
        let grows = self.items.len() == self.items.capacity();
        self.items.push(item);
        if grows {
            self.charge = Self::charge_for(&self.items);
        }
    }
}

impl Default for Chunk {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Clone for Chunk {
    fn clone(&self) -> Self {
        // With room for the push that usually follows.
        let mut items =
            Vec::with_capacity((self.items.len() + 1).next_power_of_two().min(Self::ITEMS));
        items.extend_from_slice(&self.items);
        Self::new(items)
    }
}

#[derive(Default)]
pub struct List {
    full: rpds::Vector<Chunk>,
    /// Never full. Most pushes copy only this.
    tail: Chunk,
    extent: Extent,
    _copied_path: Charge,
}

impl Clone for List {
    fn clone(&self) -> Self {
        Self {
            full: self.full.clone(),
            tail: self.tail.clone(),
            extent: self.extent,
            _copied_path: Charge::new(10 * self.full.len().min(128)),
        }
    }
}

impl List {
    /// Makes a list value, stopping at the first error or as soon as it is too large.
    pub fn collect(items: impl IntoIterator<Item = Outcome>) -> Outcome {
        let mut list = Self::default();
        for item in items {
            list.push(item?)?;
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
        self.full.len() * Chunk::ITEMS + self.tail.items.len()
    }

    pub fn get(&self, index: usize) -> Option<&Value> {
        let chunk = self.full.get(index / Chunk::ITEMS).unwrap_or(&self.tail);
        (index < self.len()).then(|| &chunk.items[index % Chunk::ITEMS])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Value> {
        let chunks = self.full.iter().chain([&self.tail]);
        chunks.flat_map(|chunk| &chunk.items)
    }

    /// Appends `item`. A failure changes nothing.
    pub fn push(&mut self, item: Value) -> Outcome<()> {
        let mut extent = self.extent;
        extent.add("", &item);
        extent.check()?;
        limits::check_memory()?;
        self.extent = extent;
        self.tail.push(item);
        if self.tail.items.len() == Chunk::ITEMS {
            self.full.push_back_mut(mem::take(&mut self.tail));
        }
        Ok(())
    }

    /// A new list with `item` at its end.
    pub fn pushed(&self, item: Value) -> Outcome {
        let mut list = self.clone();
        list.push(item)?;
        list.into_value()
    }

    /// A list with `item` in place of the one at `index`, if there is one.
    pub fn replaced(&self, index: usize, item: Value) -> Option<Self> {
        let mut list = self.clone();
        list.extent.remove("", self.get(index)?);
        list.extent.add("", &item);
        let chunk = list.full.get_mut(index / Chunk::ITEMS);
        chunk.unwrap_or(&mut list.tail).items[index % Chunk::ITEMS] = item;
        Some(list)
    }
}

/// An item's place in a dict, charged once however many versions share it.
struct Slot {
    value: Value,
    _charge: Charge,
}

impl Slot {
    fn new(key: &str, value: Value) -> Self {
        let _charge = Charge::new(160 + key.len());
        Self { value, _charge }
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
        limits::check(self.len(), limits::KEYS, "keys in one dict")?;
        Ok(self)
    }
}
