//! Splits source into tokens.

use crate::Error;

/// Words that cannot be names, as messages spell them.
const KEYWORDS: &[&str] = &[
    "And", "As", "Case", "Const", "Default", "Delete", "Dialect", "Dim", "Else", "ElseIf", "End",
    "EndIf", "Exit", "False", "For", "Forever", "Function", "Global", "If", "Import", "Local",
    "Mod", "New", "Next", "Not", "Null", "Or", "Repeat", "Return", "Select", "Step", "Then", "To",
    "True", "Until", "Wend", "While",
];

/// Two keywords that mean one thing when they stand together.
const PAIRS: &[(&str, &str, &str)] = &[
    ("Else", "If", "ElseIf"),
    ("End", "If", "EndIf"),
    ("End", "Function", "End Function"),
    ("End", "Select", "End Select"),
];

/// Longer symbols come before their prefixes.
const SYMBOLS: &[&str] = &[
    "<>", "<=", ">=", "<", ">", "=", "+", "-", "*", "/", "(", ")", "[", "]", ",", ":", ".",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A keyword or a symbol.
    Word,
    Name,
    Number,
    Text,
    EndOfLine,
    EndOfSource,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// As written, except that a keyword has its usual spelling.
    pub text: &'a str,
    pub line: usize,
    pub after_space: bool,
}

impl Token<'_> {
    pub fn is(self, word: &str) -> bool {
        self.kind == Kind::Word && self.text == word
    }

    pub fn ends_line(self) -> bool {
        matches!(self.kind, Kind::EndOfLine | Kind::EndOfSource)
    }

    /// The form under which a name is looked up.
    pub fn key(self) -> String {
        self.text.to_ascii_lowercase()
    }

    pub fn describe(self) -> String {
        match self.kind {
            Kind::EndOfLine | Kind::EndOfSource => "the end of the line".into(),
            _ => format!("`{}`", self.text),
        }
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        Error {
            line: self.line,
            message: message.into(),
        }
    }
}

/// The tokens of `source`, the last of them `EndOfSource`.
pub fn tokenize(source: &str) -> Result<Vec<Token<'_>>, Error> {
    let source = source.trim_start_matches('\u{feff}');
    let mut tokens: Vec<Token> = Vec::new();
    let mut line = 0;
    for text in source.lines().flat_map(|text| text.split('\r')) {
        line += 1;
        let mut rest = text;
        loop {
            let trimmed = rest.trim_ascii_start();
            let after_space = trimmed.len() < rest.len();
            let (kind, text) = first_token(trimmed).map_err(|message| Error { line, message })?;
            push(
                &mut tokens,
                Token {
                    kind,
                    text,
                    line,
                    after_space,
                },
            );
            if kind == Kind::EndOfLine {
                break;
            }
            rest = &trimmed[text.len()..];
        }
    }
    tokens.push(Token {
        kind: Kind::EndOfSource,
        text: "",
        line: line.max(1),
        after_space: false,
    });
    Ok(tokens)
}

fn push<'a>(tokens: &mut Vec<Token<'a>>, token: Token<'a>) {
    if let Some(last) = tokens.last_mut()
        && let Some(pair) = PAIRS
            .iter()
            .find(|pair| last.is(pair.0) && token.is(pair.1))
    {
        last.text = pair.2;
    } else {
        tokens.push(token);
    }
}

fn first_token(rest: &str) -> Result<(Kind, &str), String> {
    let bytes = rest.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let in_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let span = |belongs: &dyn Fn(usize) -> bool| {
        &rest[..(1..bytes.len())
            .find(|&at| !belongs(at))
            .unwrap_or(bytes.len())]
    };

    if rest.is_empty() || bytes[0] == b';' {
        Ok((Kind::EndOfLine, ""))
    } else if bytes[0] == b'"' {
        let length = rest[1..]
            .find('"')
            .ok_or("this text has no closing quote")?;
        Ok((Kind::Text, &rest[..length + 2]))
    } else if is_digit(0) || (bytes[0] == b'.' && is_digit(1)) {
        // Letters are taken too, so that `12abc` is one bad number and not a number and a name.
        let in_number = |at: usize| match bytes[at] {
            b'+' | b'-' => bytes[at - 1].eq_ignore_ascii_case(&b'e'),
            byte => byte == b'.' || in_name(byte),
        };
        Ok((Kind::Number, span(&in_number)))
    } else if in_name(bytes[0]) {
        let name = span(&|at| in_name(bytes[at]));
        let keyword = KEYWORDS
            .iter()
            .find(|keyword| keyword.eq_ignore_ascii_case(name));
        Ok(keyword.map_or((Kind::Name, name), |keyword| (Kind::Word, keyword)))
    } else if let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
        Ok((Kind::Word, symbol))
    } else {
        let found = rest.chars().next().unwrap_or_default();
        let hint = match found {
            '%' | '#' | '$' => "; write types as in `name:Int`, `name:Double` or `name:Str`",
            _ => "",
        };
        Err(format!(
            "the character {found:?} is not in this host's subset{hint}"
        ))
    }
}
