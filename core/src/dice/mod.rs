mod strict;

use crate::{Error, Stream};

pub use strict::DiceProblem;

/// Dice, parsed once and rolled any number of times.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dice {
    count: u32,
    sides: u32,
    adjustment: i32,
}

impl Dice {
    /// Reads exactly `NdS`, `NdS+K` or `NdS-K`: lower case, with no white space.
    ///
    /// # Errors
    ///
    /// For any other text, a count outside 1 to 1,000, sides outside 1 to 1,000,000, or an
    /// adjustment or a possible total beyond `i32`.
    ///
    /// ```
    /// # use sameseed::Dice;
    /// assert!(Dice::parse_strict("3d6+2").is_ok());
    /// assert!(Dice::parse_strict("3D6").is_err());
    /// ```
    pub fn parse_strict(text: &str) -> Result<Self, Error> {
        strict::parse(text).map_err(Error::BadDice)
    }
}

impl Stream {
    /// Rolls the dice and gives their total. Each die draws `int(1, sides)`.
    ///
    /// ```
    /// # use sameseed::{Dice, Stream};
    /// let damage = Dice::parse_strict("3d6+2")?;
    /// assert_eq!(Stream::xoshiro(42).roll(&damage), 7);
    /// # Ok::<(), sameseed::Error>(())
    /// ```
    pub fn roll(&mut self, dice: &Dice) -> i32 {
        let faces = (0..dice.count).map(|_| 1 + self.up_to(u64::from(dice.sides - 1)) as i32);
        faces.sum::<i32>() + dice.adjustment
    }
}
