//! Values: immutable, reference counted, and counted while they live.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::ffi::{CStr, CString};
use std::mem;
use std::rc::Rc;

use crate::collections::{Dict, Extent, List};
use crate::commands::Builtin;
use crate::error::{Outcome, Stop};
use crate::ffi::{Foreign, Opaque};
use crate::limits::{self, Charge};
use crate::number::Number;
use crate::scope::Proc;
use crate::syntax::{Body, Place};

thread_local! {
    static LIVE: Cell<usize> = const { Cell::new(0) };
    /// What the outermost drop has still to free, or `None` if no drop is under way.
    static DOOMED: RefCell<Option<Vec<Data>>> = const { RefCell::new(None) };
}

/// The number of values alive on this thread: zero once every interpreter has been dropped,
/// unless a package has leaked a reference.
pub fn live_values() -> usize {
    LIVE.get()
}

#[derive(Clone)]
pub struct Value(pub Rc<Node>);

/// What a `lcl_value *` points to.
pub struct Node {
    data: Data,
    /// Keeps alive what `lcl_value_to_string` lends.
    c_text: OnceCell<Box<(CString, Charge)>>,
}

// The longest list holds 2^24 of these, so no variant of `Data` has more than one word.
const _: () = assert!(size_of::<Node>() <= 24);

pub enum Data {
    /// The empty text of a command that has no value to show.
    Nothing,
    Text(Box<Box<str>>),
    /// Text written in braces, which can also be run.
    Braced(Box<(Box<str>, Body)>),
    Number(Number),
    List(Box<List>),
    Dict(Box<Dict>),
    Proc(Box<Proc>),
    Builtin(&'static Builtin),
    Foreign(Box<Foreign>),
    Namespace(Box<Namespace>),
    Opaque(Box<Opaque>),
}

pub struct Namespace {
    pub name: String,
    pub members: RefCell<HashMap<String, Value>>,
}

/// Lcl's types, numbered as `lcl_value_type_of` gives them. Cells (5) are never values here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    String = 0,
    Int = 1,
    Float = 2,
    List = 3,
    Dict = 4,
    Proc = 6,
    CProc = 7,
    Namespace = 8,
    Opaque = 9,
}

impl Data {
    /// Roughly the bytes that a value takes from the allocator, which never changes. Items are
    /// charged by their collection.
    fn footprint(&self) -> usize {
        let boxed = match self {
            Self::Nothing | Self::Number(_) | Self::Builtin(_) => 0,
            Self::Text(text) => 64 + text.len(),
            Self::Braced(code) => 96 + code.0.len(),
            Self::List(_) => 128,
            // With the path through a shared tree that an update copies.
            Self::Dict(dict) => 64 + 96 * dict.len().max(1).ilog2() as usize,
            Self::Proc(proc) => proc.footprint(),
            // With a guess at the package's own object.
            Self::Opaque(opaque) => 320 + opaque.tag.count_bytes(),
            Self::Foreign(_) | Self::Namespace(_) => 96,
        };
        boxed + 48
    }
}

impl Value {
    pub fn new(data: Data) -> Self {
        LIVE.set(LIVE.get() + 1);
        limits::charge(data.footprint());
        Self(Rc::new(Node {
            c_text: OnceCell::new(),
            data,
        }))
    }

    /// Makes a value whose size a script controls.
    pub fn within_limits(data: Data) -> Outcome {
        let value = Self::new(data);
        value.extent().check()?;
        limits::check_memory()?;
        Ok(value)
    }

    pub fn nothing() -> Self {
        Self::new(Data::Nothing)
    }

    /// Text from the source or from the interpreter itself.
    pub fn plain(text: impl Into<Box<str>>) -> Self {
        Self::new(Data::Text(Box::new(text.into())))
    }

    /// Text that a script has built.
    pub fn text(text: String) -> Outcome {
        limits::check_text(text.len())?;
        Self::within_limits(Data::Text(Box::new(text.into())))
    }

    pub fn braced(text: &str, place: Place) -> Self {
        Self::new(Data::Braced(Box::new((text.into(), Body::new(place)))))
    }

    pub fn int(int: i64) -> Self {
        Number::Int(int).into()
    }

    pub fn flag(flag: bool) -> Self {
        Self::int(flag.into())
    }

    pub fn data(&self) -> &Data {
        &self.0.data
    }

    pub fn type_of(&self) -> Type {
        match self.data() {
            Data::Nothing | Data::Text(_) | Data::Braced(..) => Type::String,
            Data::Number(Number::Int(_)) => Type::Int,
            Data::Number(Number::Float(_)) => Type::Float,
            Data::List(_) => Type::List,
            Data::Dict(_) => Type::Dict,
            Data::Proc(_) => Type::Proc,
            Data::Builtin(_) | Data::Foreign(_) => Type::CProc,
            Data::Namespace(_) => Type::Namespace,
            Data::Opaque(_) => Type::Opaque,
        }
    }

    pub fn extent(&self) -> Extent {
        match self.data() {
            Data::List(list) => list.extent(),
            Data::Dict(dict) => dict.extent(),
            _ => Extent::of_text(self.as_text().unwrap_or_default()),
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self.data() {
            Data::Nothing => Some(""),
            Data::Text(text) => Some(text),
            Data::Braced(code) => Some(&code.0),
            _ => None,
        }
    }

    /// The number that this is, or spells.
    pub fn as_number(&self) -> Option<Number> {
        match self.data() {
            Data::Number(number) => Some(*number),
            _ => Number::parse(self.as_text()?),
        }
    }

    pub fn to_number(&self) -> Outcome<Number> {
        self.as_number()
            .ok_or_else(|| Stop::expected("a number", self))
    }

    pub fn to_int(&self) -> Outcome<i64> {
        let int = self.as_number().and_then(Number::to_int);
        int.ok_or_else(|| Stop::expected("an integer", self))
    }

    pub fn to_list(&self) -> Outcome<&List> {
        match self.data() {
            Data::List(list) => Ok(list),
            _ => Err(Stop::expected("list", self)),
        }
    }

    /// The list, to change in place, if nothing else can see it.
    pub fn unshared_list(&mut self) -> Option<&mut List> {
        let node = Rc::get_mut(&mut self.0)?;
        match &mut node.data {
            Data::List(list) if node.c_text.get().is_none() => Some(list),
            _ => None,
        }
    }

    pub fn to_dict(&self) -> Outcome<&Dict> {
        match self.data() {
            Data::Dict(dict) => Ok(dict),
            _ => Err(Stop::expected("dict", self)),
        }
    }

    pub fn to_body(&self) -> Outcome<(&str, &Body)> {
        match self.data() {
            Data::Braced(code) => Ok((&code.0, &code.1)),
            _ => Err(Stop::expected("code in braces", self)),
        }
    }

    /// The text as a C string that lives as long as the value.
    pub fn c_text(&self) -> Option<&CStr> {
        if self.0.c_text.get().is_none() {
            let text = CString::new(self.to_text().ok()?).ok()?;
            let charge = Charge::new(text.count_bytes());
            self.0.c_text.get_or_init(|| Box::new((text, charge)));
        }
        self.0.c_text.get().map(|lent| lent.0.as_c_str())
    }

    /// Zero, and whatever has no text, is false.
    pub fn is_true(&self) -> bool {
        match self.data() {
            Data::Number(number) => number.to_float() != 0.0,
            Data::List(list) => list.len() > 0,
            Data::Dict(dict) => dict.len() > 0,
            _ => self.as_text() != Some("") && !matches!(self.as_number(), Some(Number::Int(0))),
        }
    }

    /// Deep equality. Numbers, and text that spells them, compare by value.
    pub fn equals(&self, other: &Self) -> bool {
        if Rc::ptr_eq(&self.0, &other.0) {
            return true;
        }
        if let (Some(a), Some(b)) = (self.as_number(), other.as_number()) {
            return a.compare(b).is_eq();
        }
        limits::with_stack(|| match (self.data(), other.data()) {
            (Data::List(a), Data::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.equals(b))
            }
            (Data::Dict(a), Data::Dict(b)) => {
                let mut pairs = a.iter().zip(b.iter());
                a.len() == b.len() && pairs.all(|(a, b)| a.0 == b.0 && a.1.equals(b.1))
            }
            _ => self.as_text().is_some() && self.as_text() == other.as_text(),
        })
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Self::new(Data::Number(number))
    }
}

impl Drop for Node {
    /// Frees nested values in a loop: a chain of closures can be deeper than any stack.
    fn drop(&mut self) {
        LIVE.set(LIVE.get().wrapping_sub(1));
        limits::refund(self.data.footprint());
        if matches!(self.data, Data::Nothing | Data::Text(_) | Data::Number(_)) {
            return;
        }
        let data = mem::replace(&mut self.data, Data::Nothing);
        // While the thread is ending the queue may be gone, and `data` is dropped in place.
        let _ = DOOMED.try_with(|doomed| {
            if let Some(queue) = doomed.borrow_mut().as_mut() {
                return queue.push(data);
            }
            doomed.replace(Some(Vec::new()));
            let mut next = Some(data);
            while let Some(data) = next {
                drop(data);
                next = doomed.borrow_mut().as_mut().and_then(Vec::pop);
            }
            doomed.replace(None);
        });
    }
}
