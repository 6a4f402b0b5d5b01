use alloc::string::String;
use core::fmt;

use crate::{DiceProblem, MAX_COUNT, SaveProblem};

/// Why a call was refused. The message names the bad value.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message describes its fields")]
pub enum Error {
    #[error("the range is reversed: {lo} is greater than {hi}")]
    ReversedRange { lo: i128, hi: i128 },

    #[error("the interval from {lo:?} up to {hi:?} is empty: the first must be less")]
    EmptyInterval { lo: f64, hi: f64 },

    #[error("{what} must be finite, not {value:?}")]
    NotFinite { what: &'static str, value: f64 },

    #[error("the weight of {entry} must be finite and not negative, not {weight:?}")]
    BadWeight { entry: Entry, weight: f64 },

    #[error("the sum of the weights is not finite: it overflows at {entry}")]
    WeightsOverflow { entry: Entry },

    #[error("a count cannot be negative, and {count} is")]
    NegativeCount { count: i128 },

    #[error("a count of {count} is over the limit of {MAX_COUNT}")]
    CountOverLimit { count: u128 },

    #[error("a bag needs at least 1 item, not 0")]
    EmptyBag,

    #[error("bad saved stream: {0}")]
    BadSavedStream(SaveProblem),

    #[error("bad dice: {0}")]
    BadDice(DiceProblem),
}

/// The entry of a table of weights that an [`Error`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Its place in a list, from 0.
    Index(usize),
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => write!(f, "entry {index}"),
        }
    }
}

/// The start of someone's text, so that a message stays short whatever they passed.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARS: usize = 40;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => alloc::format!("{}...", &text[..end]),
        None => text.into(),
    }
}
