//! What a command is, and what it can reach.

use std::io::Write;

use crate::error::Stop;
use crate::library::Objects;
use crate::modules::LegacyRandom;
use crate::screen::{Display, Screen};
use crate::value::Value;

pub type Outcome = Result<Value, Stop>;

/// Gets one argument for each parameter, already of its type, with defaults filled in.
pub type Handler = fn(&mut World, &[Value]) -> Outcome;

/// A signature, written as a Function's is, and the code behind it.
///
/// Where rows share a name, a call takes the first of those that convert the fewest arguments.
pub type Command = (&'static str, Handler);

/// The outcome of a command that has no result.
pub const DONE: Outcome = Ok(Value::Null);

/// The state that commands act on.
pub struct World {
    pub output: Box<dyn Write>,
    pub screen: Screen,
    pub legacy_random: LegacyRandom,
    pub objects: Objects,
}

impl World {
    pub fn new(output: Box<dyn Write>, display: Display) -> Self {
        Self {
            output,
            screen: Screen::new(display),
            legacy_random: LegacyRandom::default(),
            objects: Objects::default(),
        }
    }
}
