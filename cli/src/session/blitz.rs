use std::io::Write;

use blitz_host::{Display, Error, Interpreter};

use super::{ScriptError, Session};

pub(super) fn start(output: Box<dyn Write>) -> Interpreter {
    Interpreter::new(output, Display::Headless { keys: Vec::new() })
}

impl Session for Interpreter {
    /// A Blitz statement has no value, so a transcript uses `Print`.
    fn eval(&mut self, source: &str) -> Result<String, ScriptError> {
        Interpreter::run(self, source)
            .map_err(|Error { line, message }| ScriptError { line, message })?;
        Ok(String::new())
    }
}
