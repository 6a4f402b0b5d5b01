//! The ways in which a program stops early.

use std::fmt;

/// A mistake in a program, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The line, from 1, within the source that was being run.
    pub line: usize,
    /// What went wrong.
    pub message: String,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Error {}

/// Why running stopped. The machine adds the line.
pub(crate) enum Stop {
    /// The program is over, with nothing wrong.
    End,
    /// Something failed. Inside a command, the message gains the command's name.
    Fault(String),
    /// The program's own message, passed on untouched.
    Raised(String),
}

impl Stop {
    /// Says in what a fault happened.
    pub fn within(self, name: &str) -> Self {
        match self {
            Self::Fault(message) => Self::Fault(format!("{name}: {message}")),
            other => other,
        }
    }
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Fault(message)
    }
}
