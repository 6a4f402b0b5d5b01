use pulp::Arch;

use crate::{Stream, fill};

impl Stream {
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
