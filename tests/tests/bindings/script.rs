use sameseed_cli::output::Captured;
use sameseed_cli::session::{Language, Session};

use crate::{Binding, Call};

/// How one language spells each call.
pub struct Dialect {
    pub language: Language,
    pub prelude: &'static str,
    /// Source that prints the call's results between spaces.
    pub source: fn(&Call) -> Option<String>,
}

pub struct Script {
    dialect: Dialect,
    session: Box<dyn Session>,
    printed: Captured,
}

impl Script {
    pub fn new(dialect: Dialect) -> Self {
        let printed = Captured::default();
        let mut session = dialect.language.session(printed.clone());
        session.run(dialect.prelude).unwrap();
        Self {
            dialect,
            session,
            printed,
        }
    }
}

impl Binding for Script {
    fn call(&mut self, call: &Call) -> Option<Vec<String>> {
        let source = (self.dialect.source)(call)?;
        self.session
            .run(&source)
            .unwrap_or_else(|error| panic!("{source}\n{error:?}"));
        Some(
            self.printed
                .take()
                .split_whitespace()
                .map(String::from)
                .collect(),
        )
    }
}
