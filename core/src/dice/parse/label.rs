//! Recognises words, whose first letters would otherwise pass for a misspelt modifier.

use alloc::format;

use super::mistake::{FULL_WIDTH_ASCII, Mistake};
use super::token::{Token, first_token};
use crate::error::excerpt;

/// The mistake to report if the byte `at` is part of a word, as in `2d6 radiant`.
#[cold]
pub(super) fn label_around(text: &str, at: usize) -> Option<Mistake> {
    let is_letter = |c: char| c.is_alphabetic() && !FULL_WIDTH_ASCII.contains(&c);
    let start = text[..at].trim_end_matches(is_letter).len();
    let end = text.len() - text[at..].trim_start_matches(is_letter).len();
    let word = &text[start..end];
    (at < end && word.chars().count() > 1 && !is_notation(word)).then(|| {
        let word = excerpt(word);
        let cause = format!("{word:?} is not dice notation, and labels are not accepted");
        Mistake::new(start, cause)
    })
}

/// Whether the letters are all our tokens, or other tools' modifiers.
fn is_notation(mut letters: &str) -> bool {
    loop {
        match first_token(letters) {
            (Token::End, _) => return true,
            (Token::Stray(letter), _) if !"kKrRxX".contains(letter) => return false,
            (_, len) => letters = &letters[len..],
        }
    }
}
