//! The types that the compiler checks.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Int,
    Long,
    Double,
    Str,
    List(&'static Type),
    /// A library object, by the name of its type.
    Object(&'static str),
    /// The literal `Null`, which suits any List or object.
    Null,
    /// `New List`, which takes its type of item from wherever it is put.
    NewList,
    /// What a command with no result gives.
    Nothing,
}

impl Type {
    /// The built-in type with this lower-case name.
    pub fn scalar(key: &str) -> Option<&'static Self> {
        match key {
            "int" => Some(&Self::Int),
            "long" => Some(&Self::Long),
            "double" => Some(&Self::Double),
            "str" => Some(&Self::Str),
            _ => None,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Long | Self::Double)
    }

    pub fn is_scalar(self) -> bool {
        self.is_number() || self == Self::Str
    }

    pub fn is_deletable(self) -> bool {
        matches!(self, Self::List(_) | Self::Object(_) | Self::Null)
    }

    /// Whether a value may be stored or passed as `target`. A number must also fit when it runs.
    pub fn converts_to(self, target: Self) -> bool {
        match self {
            Self::Null => target.is_deletable(),
            Self::NewList => matches!(target, Self::List(_)),
            _ if self.is_number() => target.is_scalar(),
            _ => self == target,
        }
    }

    /// Whether every value of this type is, exactly, a value of `target`.
    pub fn widens_to(self, target: Self) -> bool {
        self == target || (self == Self::Int && target.is_number())
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Int => "Int",
            Self::Long => "Long",
            Self::Double => "Double",
            Self::Str => "Str",
            Self::List(item) => return write!(f, "{item} List"),
            Self::Object(name) => name,
            Self::Null => "Null",
            Self::NewList => "New List",
            Self::Nothing => "nothing",
        })
    }
}
