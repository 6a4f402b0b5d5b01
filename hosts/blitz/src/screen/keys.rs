//! The keys that a program can ask about, and their state.

use std::fmt;
use std::str::FromStr;

/// Name, Blitz code and window key.
const KEYS: [(&str, i32, minifb::Key); 6] = [
    ("Esc", 1, minifb::Key::Escape),
    ("Space", 57, minifb::Key::Space),
    ("Up", 200, minifb::Key::Up),
    ("Left", 203, minifb::Key::Left),
    ("Right", 205, minifb::Key::Right),
    ("Down", 208, minifb::Key::Down),
];

/// A key, parsed from its name in any case: Esc, Space, Up, Left, Right or Down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(usize);

impl Key {
    pub(crate) fn with_code(code: i32) -> Result<Self, String> {
        KEYS.iter()
            .position(|key| key.1 == code)
            .map(Self)
            .ok_or_else(|| {
                let known = KEYS
                    .map(|(name, code, _)| format!("{name} {code}"))
                    .join(", ");
                format!("unknown key code {code}: this host has {known}")
            })
    }

    pub(super) fn from_window(pressed: minifb::Key) -> Option<Self> {
        KEYS.iter().position(|key| key.2 == pressed).map(Self)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(KEYS[self.0].0)
    }
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let found = KEYS
            .iter()
            .position(|key| key.0.eq_ignore_ascii_case(name.trim_ascii()));
        found.map(Self).ok_or_else(|| UnknownKey(name.into()))
    }
}

/// A name that is no [`Key`]'s. Its message lists the names that are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownKey(String);

impl fmt::Display for UnknownKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "unknown key {:?}: the keys are {}",
            self.0,
            KEYS.map(|key| key.0).join(", ")
        )
    }
}

impl std::error::Error for UnknownKey {}

#[derive(Clone, Copy, Default)]
struct State {
    held: bool,
    /// Went down in this frame. A tap shorter than a frame still counts as down.
    tapped: bool,
    hits: i32,
}

#[derive(Default)]
pub struct Keyboard([State; KEYS.len()]);

impl Keyboard {
    pub fn set(&mut self, key: Key, down: bool) {
        let state = &mut self.0[key.0];
        if down && !state.held {
            state.tapped = true;
            state.hits = state.hits.saturating_add(1);
        }
        state.held = down;
    }

    pub fn end_frame(&mut self) {
        for state in &mut self.0 {
            state.tapped = false;
        }
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.0[key.0].held || self.0[key.0].tapped
    }

    /// The presses since this was last asked.
    pub fn take_hits(&mut self, key: Key) -> i32 {
        std::mem::take(&mut self.0[key.0].hits)
    }
}
