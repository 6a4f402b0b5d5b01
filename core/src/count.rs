use crate::{Error, Integer};

/// The most items that one call will allocate: 2^24.
///
/// A script's slip, such as a count in the billions, is then an error and not a dead game.
/// Buffers that the caller already owns have no limit.
pub const MAX_COUNT: usize = 1 << 24;

/// Checks a number of items to allocate, as a script gave it.
///
/// # Errors
///
/// When `count` is negative or over [`MAX_COUNT`].
///
/// ```
/// assert_eq!(sameseed::checked_count(5_i64), Ok(5));
/// assert!(sameseed::checked_count(-1).is_err());
/// assert!(sameseed::checked_count(sameseed::MAX_COUNT + 1).is_err());
/// ```
pub fn checked_count(count: impl Integer) -> Result<usize, Error> {
    let count = count.widen();
    within_limit(u128::try_from(count).map_err(|_| Error::NegativeCount { count })?)
}

pub(crate) fn within_limit(count: u128) -> Result<usize, Error> {
    usize::try_from(count)
        .ok()
        .filter(|&count| count <= MAX_COUNT)
        .ok_or(Error::CountOverLimit { count })
}
