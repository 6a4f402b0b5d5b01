//! Says what is wrong with some text, and what its writer probably meant.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::ops::{Range, RangeInclusive};

use super::term::Modifier;
use super::token::Token;
use super::{Parser, read};
use crate::DiceProblem;
use crate::dice::expression::Operator;
use crate::dice::pool::Pool;
use crate::error::excerpt;

/// Text that needs more repairs than this gets no suggestion.
const MAX_REPAIRS: usize = 16;

pub(super) const FULL_WIDTH_ASCII: RangeInclusive<char> = '！'..='～';

/// Boxed, so that the parser's results stay small.
pub(super) struct Mistake(Box<Details>);

struct Details {
    /// In bytes.
    at: usize,
    cause: String,
    /// Some bytes of the text, and what to put there.
    repair: Option<(Range<usize>, String)>,
    /// The repair picks one of several meanings, which only `cause` lists.
    is_ambiguous: bool,
}

impl Mistake {
    #[cold]
    pub(super) fn new(at: usize, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            at,
            cause: cause.into(),
            repair: None,
            is_ambiguous: false,
        }))
    }

    pub(super) fn at(&self) -> usize {
        self.0.at
    }

    pub(super) fn replacing(mut self, bytes: Range<usize>, with: impl Into<String>) -> Self {
        self.0.repair = Some((bytes, with.into()));
        self
    }

    #[cold]
    pub(super) fn into_problem(self, text: &str) -> DiceProblem {
        let Details {
            at, cause, repair, ..
        } = *self.0;
        DiceProblem::Expression {
            column: text[..at].chars().count() + 1,
            cause: cause.into(),
            suggestion: repair.and_then(|repair| repaired(text, repair)),
        }
    }
}

/// Repairs one mistake after another, so that a suggestion always parses. Only the first
/// mistake is explained, so no later repair may choose between meanings.
fn repaired(text: &str, mut repair: (Range<usize>, String)) -> Option<Box<str>> {
    let mut text = text.replace(|c: char| c.is_ascii_whitespace(), " ");
    for _ in 0..MAX_REPAIRS {
        text.replace_range(repair.0, &repair.1);
        match read(&text) {
            Ok(_) => return Some(text.trim_ascii().into()),
            Err(next) if next.0.is_ambiguous => return None,
            Err(next) => repair = next.0.repair?,
        }
    }
    None
}

/// What we write for a character that keyboards and word processors put in its place.
fn plain_form(character: char) -> Option<String> {
    let plain = match character {
        '≥' => ">=",
        '≤' => "<=",
        '÷' => "/",
        'x' | 'X' | '·' => "*",
        '‐'..='—' => "-",
        '[' | '{' => "(",
        ']' | '}' => ")",
        '\u{feff}' | '\u{200b}' => "",
        _ if character.is_whitespace() => " ",
        _ if FULL_WIDTH_ASCII.contains(&character) => {
            return char::from_u32(u32::from(character) - 0xfee0).map(String::from);
        }
        _ => return None,
    };
    Some(plain.into())
}

impl Parser<'_> {
    /// A mistake at the next token.
    pub(super) fn mistake(&self, cause: impl Into<String>) -> Mistake {
        Mistake::new(self.start, cause)
    }

    fn respelt(&self, mistake: Mistake, spelling: impl Into<String>) -> Mistake {
        mistake.replacing(self.start..self.end, spelling)
    }

    pub(super) fn expected(&self, wanted: &str) -> Mistake {
        let found = match self.token {
            Token::End => "the end of the text".into(),
            _ => format!("{:?}", excerpt(&self.text[self.start..self.end])),
        };
        let mistake = self.mistake(format!("expected {wanted}, not {found}"));
        match self.token {
            Token::Stray(stray) if let Some(plain) = plain_form(stray) => {
                self.respelt(mistake, plain)
            }
            _ => mistake,
        }
    }

    pub(super) fn instead_of_a_value(&self) -> Mistake {
        let mistake = self.expected("a number, dice or \"(\"");
        match self.token {
            Token::Operator(Operator::Add) => self.respelt(mistake, ""),
            // Some tools write `4d6-L` to drop the lowest.
            Token::Stray(end @ ('l' | 'L' | 'h' | 'H')) if self.is_subtracted_from_dice() => {
                let drop = format!("d{}", end.to_ascii_lowercase());
                mistake.replacing(self.term_end..self.end, drop)
            }
            _ => mistake,
        }
    }

    fn is_subtracted_from_dice(&self) -> bool {
        self.terms > 0 && matches!(self.text[self.term_end..self.start].trim_ascii(), "-" | "−")
    }

    /// For a token that can neither continue the expression nor end it.
    pub(super) fn after_a_value(&self) -> Mistake {
        let wanted = match self.depth {
            0 => "\"+\", \"-\", \"*\" or \"/\"",
            _ => "\"+\", \"-\", \"*\", \"/\" or \")\"",
        };
        let inserting = |text| {
            self.expected(wanted)
                .replacing(self.start..self.start, text)
        };
        match self.token {
            Token::End => inserting(")"),
            Token::Open => inserting("*"),
            Token::Number(_) if self.ahead().token == Token::D => inserting("+"),
            Token::Close => self.mistake("this \")\" closes no \"(\""),
            Token::D => self.mistake("the count before \"d\" must be a plain number"),
            Token::Stray('.') => self.mistake("numbers must be whole: use \"/\" for a fraction"),
            Token::AtLeast | Token::AtMost | Token::Exactly | Token::Stray('<' | '>') => {
                self.mistake("totals cannot be compared: a test counts the single dice that pass")
            }
            token if Modifier::starting_with(token).is_some() => self.detached_modifier(),
            _ => self.expected(wanted),
        }
    }

    /// Moves the modifier back to its dice, if only one term can be meant.
    fn detached_modifier(&self) -> Mistake {
        let name = &self.text[self.start..self.end];
        let mistake = self.mistake(format!("{name:?} must come straight after dice"));
        let would_compound = name == "!" && self.text[..self.term_end].ends_with('!');
        let mut after = self.clone();
        if self.terms != 1 || would_compound || after.modifier(&mut Pool::plain(1, 1)).is_err() {
            return mistake;
        }
        let between = &self.text[self.term_end..self.previous_end];
        let modifier = &self.text[self.start..after.previous_end];
        mistake.replacing(
            self.term_end..after.previous_end,
            [modifier, between].concat(),
        )
    }

    /// Other tools' modifiers. Those tools disagree on what they mean, so none is accepted.
    pub(super) fn misspelt_modifier(&self, pool: &Pool) -> Option<Mistake> {
        if !matches!(self.token, Token::D | Token::Stray(_)) {
            return None;
        }
        let name = &self.text[self.start..self.end];
        let Self {
            token: next,
            start: next_start,
            ..
        } = self.ahead();
        let is_spaced = self.previous_end < self.start || self.end < next_start;
        let (choices, likeliest) = match name {
            "r" | "R" if pool.fudge => return Some(self.not_for_fudge(Modifier::Reroll)),
            "<" | ">" if pool.fudge => return Some(self.not_for_fudge(Modifier::Test)),
            "x" | "X" if pool.fudge => return None,
            "k" | "K" => ("kh to keep the highest, or kl the lowest", "kh"),
            "r" | "R" => ("ro to reroll once, or rr to reroll always", "ro"),
            "d" | "D" => (
                "dl to drop the lowest, dh the highest, or + to add a die",
                match next {
                    Token::Number(number) if number >= pool.count.into() => "+d",
                    Token::Percent | Token::Fudge => "+d",
                    _ => "dl",
                },
            ),
            "x" | "X" => (
                "! to explode, or * to multiply",
                match next {
                    // Tables of treasure and distance are full of `1d10x10` and `2d6 x 6`.
                    Token::Number(_) if pool.count == 1 || is_spaced => "*",
                    Token::Number(number) if number == pool.sides.into() => "!",
                    Token::Number(_) | Token::Open | Token::D => "*",
                    _ => "!",
                },
            ),
            _ => return self.misspelt_comparison(),
        };
        Some(self.respelt(self.ambiguous(choices), likeliest))
    }

    pub(super) fn misspelt_comparison(&self) -> Option<Mistake> {
        let next = self.ahead();
        let (mistake, spelling) = match (self.token, next.token) {
            (Token::Stray(sign @ ('<' | '>')), Token::Number(number)) => {
                let beyond = if sign == '>' { number + 1 } else { number - 1 };
                let choices = match i32::try_from(beyond) {
                    Ok(0..) => format!(
                        "{sign}={beyond} to leave {number} out, or {sign}={number} to include it"
                    ),
                    _ => format!("{sign}="),
                };
                (self.ambiguous(&choices), format!("{sign}={beyond}"))
            }
            (Token::Stray(sign @ ('<' | '>')), Token::Exactly)
            | (Token::Exactly, Token::Stray(sign @ ('<' | '>'))) => {
                let cause = format!("this comparison is written {sign}=");
                (self.mistake(cause), format!("{sign}="))
            }
            (Token::Stray(sign @ ('<' | '>')), _) => {
                return Some(self.ambiguous(&format!("{sign}= and a number")));
            }
            (Token::Exactly, Token::Exactly) => {
                (self.mistake("this comparison is written ="), "=".into())
            }
            _ => return None,
        };
        Some(mistake.replacing(self.start..next.end, spelling))
    }

    fn ambiguous(&self, choices: &str) -> Mistake {
        let name = &self.text[self.start..self.end];
        let mut mistake = self.mistake(format!("dice tools disagree on {name:?}: write {choices}"));
        mistake.0.is_ambiguous = true;
        mistake
    }
}
