//! Source text to commands and words.

use std::mem;

use crate::limits;
use crate::number::Number;
use crate::syntax::{Command, Place, SyntaxError, Word};
use crate::value::Value;

type Parsed<T> = Result<T, SyntaxError>;

/// Parses `text`, whose first line is at `place` and whose lines end in LF.
pub fn parse(text: &str, place: Place) -> Parsed<Vec<Command>> {
    let mut parser = Parser {
        rest: text,
        place,
        depth: 0,
    };
    // Text crosses the C API as C strings, which would cut it short.
    if let Some(at) = text.find('\0') {
        parser.advance(at);
        return Err(parser.error("a script cannot hold a NUL character"));
    }
    let commands = parser.commands()?;
    match parser.peek() {
        Some(c) => Err(parser.unexpected(c)),
        None => Ok(commands),
    }
}

pub fn is_space(c: char) -> bool {
    c.is_ascii_whitespace()
}

/// The variable named at the start of `text`, which follows a `$`, and the bytes that it takes.
pub fn variable_name(text: &str) -> Option<(&str, usize)> {
    if let Some(braced) = text.strip_prefix('{') {
        let end = braced.find(['}', '$', '\n'])?;
        return (end > 0 && braced[end..].starts_with('}')).then(|| (&braced[..end], end + 2));
    }
    let starts_name = |text: &str| text.starts_with(|c: char| c.is_alphabetic() || c == '_');
    let mut rest = starts_name(text).then_some(text)?;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        match rest.strip_prefix("::") {
            Some(member) if starts_name(member) => rest = member,
            _ => break,
        }
    }
    let end = text.len() - rest.len();
    Some((&text[..end], end))
}

struct Parser<'a> {
    rest: &'a str,
    place: Place,
    /// Brackets open here. Inside any, a newline is a space.
    depth: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.place.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let found = self.rest.starts_with(prefix);
        if found {
            self.advance(prefix.len());
        }
        found
    }

    fn error(&self, message: impl Into<String>) -> SyntaxError {
        SyntaxError {
            message: message.into(),
            place: self.place,
            incomplete: false,
        }
    }

    fn unexpected(&self, c: char) -> SyntaxError {
        self.error(format!("unexpected `{c}`"))
    }

    fn check_nesting(&self, depth: usize) -> Parsed<()> {
        limits::check(depth, limits::SOURCE_NESTING, "nested brackets")
            .map_err(|stop| self.error(stop.message()))
    }

    /// Skips spaces, comments and continued lines.
    fn skip_blanks(&mut self) {
        while let Some(c) = self.peek() {
            if self.rest.starts_with(";;") {
                self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if is_space(c) && (c != '\n' || self.depth > 0) {
                self.advance(1);
            } else if !self.eat("\\\n") {
                break;
            }
        }
    }

    fn at_word_end(&self) -> bool {
        let ends = |c| is_space(c) || matches!(c, ';' | ']' | ')' | '}');
        self.peek().is_none_or(ends) || self.rest.starts_with("\\\n")
    }

    fn commands(&mut self) -> Parsed<Vec<Command>> {
        let mut commands = Vec::new();
        loop {
            self.skip_blanks();
            if self.rest.starts_with('#') && !self.rest.starts_with("#{") {
                return Err(self.error("unexpected `#`: a comment starts with `;;`"));
            }
            let place = self.place;
            let words = self.words()?;
            if !words.is_empty() {
                commands.push(Command { words, place });
            }
            if !self.eat(";") && !self.eat("\n") {
                return Ok(commands);
            }
        }
    }

    fn words(&mut self) -> Parsed<Vec<Word>> {
        let mut words = Vec::new();
        loop {
            self.skip_blanks();
            if self.at_word_end() {
                return Ok(words);
            }
            words.push(self.word()?);
            if let Some(c) = self.peek().filter(|_| !self.at_word_end()) {
                return Err(self.unexpected(c));
            }
        }
    }

    fn word(&mut self) -> Parsed<Word> {
        match self.rest.as_bytes() {
            [b'{', ..] => self.braced(),
            [b'(', ..] => self.enclosed("(", ")", Self::words).map(Word::List),
            [b'#', b'{', ..] => self.enclosed("#{", "}", Self::entries).map(Word::Dict),
            [b'"', ..] => self.enclosed("\"", "\"", Self::quoted),
            [b'@', b'$' | b'[' | b'(', ..] => Err(self.error("`@` is outside this subset of Lcl")),
            _ => self.bare(),
        }
    }

    fn enclosed<T>(
        &mut self,
        open: &str,
        close: &str,
        inside: fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let start = self.place;
        self.advance(open.len());
        self.depth += 1;
        self.check_nesting(self.depth)?;
        let parsed = limits::with_stack(|| inside(self))?;
        self.depth -= 1;
        if self.eat(close) {
            return Ok(parsed);
        }
        Err(match self.peek() {
            Some(c) => self.error(format!(
                "unexpected `{c}`: the `{open}` on line {} is still open",
                start.line
            )),
            None => unclosed(open, start),
        })
    }

    fn entries(&mut self) -> Parsed<Vec<Word>> {
        let words = self.words()?;
        if words.len() % 2 == 1 && self.peek() == Some('}') {
            return Err(self.error("a dict needs a value for each key"));
        }
        Ok(words)
    }

    fn braced(&mut self) -> Parsed<Word> {
        let start = self.place;
        let mut open = 0;
        for (at, brace) in self.rest.match_indices(['{', '}']) {
            open = if brace == "{" { open + 1 } else { open - 1 };
            self.check_nesting(self.depth + open)?;
            if open == 0 {
                let text = &self.advance(at + 1)[1..at];
                return Ok(Word::Braced(Value::braced(text, start)));
            }
        }
        Err(unclosed("{", start))
    }

    fn quoted(&mut self) -> Parsed<Word> {
        let pieces = self.pieces(|parser| parser.rest.starts_with('"'))?;
        Ok(match <[Word; 1]>::try_from(pieces) {
            Ok([literal @ Word::Literal(_)]) => literal,
            Ok(piece) => Word::Joined(piece.into()),
            Err(pieces) => Word::Joined(pieces),
        })
    }

    fn bare(&mut self) -> Parsed<Word> {
        let pieces = self.pieces(|parser| {
            parser.at_word_end() || parser.rest.starts_with(['"', '(', '{', '\\'])
        })?;
        match <[Word; 1]>::try_from(pieces) {
            Ok([Word::Literal(text)]) => self.classify(text),
            Ok([piece]) => Ok(piece),
            Err(pieces) => Ok(Word::Joined(pieces)),
        }
    }

    fn classify(&self, word: Value) -> Parsed<Word> {
        let text = word.as_text().unwrap_or_default();
        match (Number::is_plain_decimal(text), Number::parse(text)) {
            (true, Some(number)) => Ok(Word::Literal(number.into())),
            (true, None) => Err(self.error(format!(
                "the number {} does not fit in 64 bits",
                word.describe()
            ))),
            (false, Some(_)) => Ok(Word::Literal(word)),
            (false, None) => Ok(Word::Name(word)),
        }
    }

    /// Reads text and substitutions up to the end of the source, or where `ends` says.
    fn pieces(&mut self, ends: fn(&Self) -> bool) -> Parsed<Vec<Word>> {
        let mut pieces = Vec::new();
        let mut text = String::new();
        let literal = |text: String| (!text.is_empty()).then(|| Word::Literal(Value::plain(text)));
        while let Some(c) = self.peek().filter(|_| !ends(self)) {
            if let Some(substitution) = self.substitution()? {
                pieces.extend(literal(mem::take(&mut text)));
                pieces.push(substitution);
            } else if self.eat("\\") {
                text.extend(self.escape()?);
            } else {
                text.push_str(self.advance(c.len_utf8()));
            }
        }
        pieces.extend(literal(text));
        Ok(pieces)
    }

    fn substitution(&mut self) -> Parsed<Option<Word>> {
        if self.rest.starts_with('[') {
            let commands = self.enclosed("[", "]", Self::commands)?;
            return Ok(Some(Word::Commands(commands)));
        }
        match self.rest.strip_prefix('$').and_then(variable_name) {
            Some((name, bytes)) => {
                self.advance(1 + bytes);
                Ok(Some(Word::Variable(name.into(), self.place)))
            }
            None if self.rest.starts_with("${") => Err(self.error("expected `${name}`")),
            None => Ok(None),
        }
    }

    /// The character meant by what follows a backslash in quotes.
    fn escape(&mut self) -> Parsed<Option<char>> {
        let meant = match self.peek() {
            None => return Ok(None),
            Some('\n') => None,
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('t') => Some('\t'),
            Some(c @ ('\\' | '"' | '$' | '[' | ']')) => Some(c),
            Some(c) => return Err(self.error(format!("unknown escape `\\{c}`"))),
        };
        self.advance(1);
        Ok(meant)
    }
}

fn unclosed(open: &str, place: Place) -> SyntaxError {
    SyntaxError {
        message: format!("this `{open}` is never closed"),
        place,
        incomplete: true,
    }
}
