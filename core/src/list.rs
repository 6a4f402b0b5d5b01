use pulp::Arch;

use crate::{Stream, fill};

impl Stream {
    /// Draws one of `items`, as `int(0, len - 1)`. An empty list gives `None` and draws nothing.
    ///
    /// ```
    /// # use sameseed::Stream;
    /// assert_eq!(Stream::xoshiro(42).pick(&["north", "south"]), Some(&"north"));
    /// ```
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        self.pick_index(items.len()).map(|index| &items[index])
    }

    /// The index that [`pick`](Self::pick) would take from a list of `len` items.
    ///
    /// ```
    /// # use sameseed::Stream;
    /// assert_eq!(Stream::xoshiro(42).pick_index(6), Some(1));
    /// assert_eq!(Stream::xoshiro(42).pick_index(0), None);
    /// ```
    #[inline]
    pub fn pick_index(&mut self, len: usize) -> Option<usize> {
        len.checked_sub(1)
            .map(|last| self.up_to(last as u64) as usize)
    }

    /// Shuffles `items` in place (Fisher-Yates), with O(1) scratch.
    ///
    /// Draws `int(0, i)` for each `i` from the last index down to 1, so fewer than two items
    /// draw nothing.
    ///
    /// ```
    /// # use sameseed::Stream;
    /// let mut deck = ["a", "b", "c", "d", "e", "f"];
    /// Stream::xoshiro(7).shuffle(&mut deck);
    /// assert_eq!(deck, ["f", "c", "e", "d", "b", "a"]);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        fill::shuffle(Arch::new(), self, items);
    }
}
