//! Blitz's own `Rnd`, `Rand` and `SeedRnd`, which share nothing with the library's streams.

use crate::command::{Command, DONE};
use crate::value::Value;

pub const COMMANDS: &[Command] = &[
    ("Rnd:Double(a:Double, b:Double = 0D)", |world, args| {
        let (a, b) = (args[0].double(), args[1].double());
        Ok(Value::Double(world.legacy_random.draw() * (b - a) + a))
    }),
    ("Rand:Int(a:Int, b:Int = 1)", |world, args| {
        let (a, b) = (args[0].double(), args[1].double());
        let (low, high) = (a.min(b), a.max(b));
        let offset = (world.legacy_random.draw() * (high - low + 1.0)).floor();
        Ok(Value::Int((low + offset) as i32))
    }),
    ("SeedRnd(seed:Int)", |world, args| {
        world.legacy_random.state = (args[0].long() & LOW_31_BITS).max(1);
        DONE
    }),
];

/// Also the generator's modulus, 2^31 − 1.
const LOW_31_BITS: i64 = 0x7fff_ffff;

pub struct LegacyRandom {
    state: i64,
}

impl Default for LegacyRandom {
    fn default() -> Self {
        Self { state: 0x1234 }
    }
}

impl LegacyRandom {
    /// A number strictly between 0 and 1.
    fn draw(&mut self) -> f64 {
        self.state = self.state * 48271 % LOW_31_BITS;
        ((self.state % 65536) as f64 + 0.5) / 65536.0
    }
}
