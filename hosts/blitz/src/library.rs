//! The calling conventions of `blitz-random`'s C functions. The library makes every check.

use std::collections::HashMap;
use std::ffi::{CStr, c_char};

use blitz_random::{
    Handle, SAMESEED_BAD_TEXT, SAMESEED_BUFFER_TOO_SMALL, SAMESEED_OK, Status, sameseed_bag_size,
    sameseed_handle_delete, sameseed_handle_is_live, sameseed_last_error,
};

use crate::command::Outcome;
use crate::error::Stop;
use crate::limits::{self, Charge};
use crate::types::Type;
use crate::value::{Items, Value};

/// What an object counts against the memory limit, besides its contents.
const OBJECT_BYTES: usize = 256;
/// The most that a byte of text turns into, as in a long dice expression.
const PARSED_BYTES: usize = 64;

/// One of the library's functions that make an object from text.
type Parser = unsafe extern "C" fn(*const c_char, Option<&mut Handle>) -> Status;

/// One of the library's functions that give a message.
type Messenger = extern "C" fn() -> *const c_char;

fn message(from: Messenger) -> String {
    // SAFETY: a message is never null, and stays valid until this thread's next failed call.
    unsafe { CStr::from_ptr(from()) }
        .to_string_lossy()
        .into_owned()
}

/// Turns a failure into its cause. The C function's name is dropped: the machine puts the command's there.
pub fn check(status: Status) -> Result<(), String> {
    if status == SAMESEED_OK {
        return Ok(());
    }
    let message = message(sameseed_last_error);
    Err(message
        .split_once(": ")
        .map_or(&*message, |(_, cause)| cause)
        .into())
}

/// Makes a call that writes one result through a pointer.
pub fn answer<T: Default>(call: impl FnOnce(Option<&mut T>) -> Status) -> Result<T, String> {
    let mut out = T::default();
    check(call(Some(&mut out)))?;
    Ok(out)
}

/// Makes a call that gives an index into a List, or -1.
pub fn index(call: impl FnOnce(Option<&mut i64>) -> Status) -> Outcome {
    Ok(Value::Long(answer(call)?).convert(Type::Int)?)
}

/// Makes a call that fills a buffer, and gives a new List of its items. The List is made first, so
/// that nothing is drawn if it is over a limit.
pub fn list<T: Copy + Default>(
    count: usize,
    item: fn(T) -> Value,
    call: impl FnOnce(&mut [T]) -> Status,
) -> Outcome {
    let mut items = Items::filled(count, Value::Null)?;
    let mut buffer = vec![T::default(); count];
    check(call(&mut buffer))?;
    for (place, drawn) in items.values().iter_mut().zip(buffer) {
        *place = item(drawn);
    }
    Ok(Value::new_list(items))
}

/// Makes a call with no buffer, to learn how large one would have to be.
pub fn size_needed(call: impl FnOnce(Option<&mut usize>) -> Status) -> Result<usize, String> {
    answer(|needed| match call(needed) {
        SAMESEED_BUFFER_TOO_SMALL => SAMESEED_OK,
        status => status,
    })
}

/// One of the library's functions that write an object as text.
type Capturer = unsafe extern "C" fn(Handle, *mut c_char, usize, Option<&mut usize>) -> Status;

/// Gives an object's text, having first asked for its size.
pub fn capture(capturer: Capturer, object: &Value) -> Outcome {
    // SAFETY: the pointer and the length are one slice's.
    let call = |buffer: &mut [u8], needed: Option<&mut usize>| unsafe {
        capturer(
            object.handle(),
            buffer.as_mut_ptr().cast(),
            buffer.len(),
            needed,
        )
    };
    let needed = size_needed(|needed| call(&mut [], needed))?;
    limits::check_text(needed - 1)?;
    let mut buffer = vec![0; needed];
    check(call(&mut buffer, None))?;
    buffer.pop();
    Ok(Value::new_text(String::from_utf8_lossy(&buffer))?)
}

pub fn is_live(handle: Handle) -> bool {
    sameseed_handle_is_live(handle) != 0
}

/// A module's `LastError`: the module's path, and the function that gives its message.
#[derive(Clone, Copy)]
pub struct LastError(pub &'static str, pub Messenger);

/// What one interpreter has in the library.
#[derive(Default)]
pub struct Objects {
    live: HashMap<Handle, Charge>,
    /// Copied at once, since the library's are shared by every interpreter on the thread.
    last_errors: HashMap<&'static str, String>,
}

impl Objects {
    /// Takes charge of a new object that holds `bytes` of contents.
    pub fn adopt(&mut self, handle: Handle, bytes: usize) -> Outcome {
        let charge = Charge::new(OBJECT_BYTES + bytes)
            .inspect_err(|_| _ = sameseed_handle_delete(handle))?;
        self.live.insert(handle, charge);
        Ok(Value::Object(handle))
    }

    /// Makes a call that reads text. Bad text gives `None`, and its cause goes to `last_error`.
    pub fn read<T: Default>(
        &mut self,
        text: &Value,
        last_error: LastError,
        call: impl FnOnce(&CStr, Option<&mut T>) -> Status,
    ) -> Result<Option<T>, String> {
        let mut out = T::default();
        let status = call(&text.c_text(), Some(&mut out));
        self.last_errors.insert(last_error.0, message(last_error.1));
        if status == SAMESEED_BAD_TEXT {
            return Ok(None);
        }
        check(status)?;
        Ok(Some(out))
    }

    /// Makes an object from text, or gives Null for bad text.
    pub fn parse(&mut self, text: &Value, last_error: LastError, parser: Parser) -> Outcome {
        // SAFETY: a CStr ends in NUL.
        let call = |text: &CStr, out: Option<&mut Handle>| unsafe { parser(text.as_ptr(), out) };
        match self.read(text, last_error, call)? {
            Some(handle) => self.adopt(handle, text.text().len() * PARSED_BYTES),
            None => Ok(Value::Null),
        }
    }

    /// Notes that an object now holds `bytes` of contents. It is deleted if they are over the limit.
    pub fn resize(&mut self, handle: Handle, bytes: usize) -> Result<(), Stop> {
        self.live.remove(&handle);
        self.adopt(handle, bytes).map(drop)
    }

    /// Takes charge of a new bag.
    pub fn adopt_bag(&mut self, bag: Handle) -> Outcome {
        let size = answer(|out| sameseed_bag_size(bag, out))?;
        self.adopt(bag, size as usize * size_of::<i32>())
    }

    pub fn last_error(&self, of: LastError) -> Outcome {
        Ok(Value::new_text(
            self.last_errors.get(of.0).cloned().unwrap_or_default(),
        )?)
    }

    pub fn delete(&mut self, handle: Handle) -> Result<(), String> {
        self.live.remove(&handle);
        check(sameseed_handle_delete(handle))
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        for &handle in self.live.keys() {
            sameseed_handle_delete(handle);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_live;
    use crate::{Display, Interpreter};

    #[test]
    fn dropping_the_interpreter_frees_what_its_program_did_not() {
        let mut interpreter = Interpreter::new(Box::new(std::io::sink()), Display::Window);
        let source = "Import blitz.random As R : Import blitz.random.dice As D
            R.CreateShuffleBag R.CreateRandom(1), 3 : D.ParseDice \"1d6\"";
        interpreter.run(source).unwrap();
        let handles: Vec<_> = interpreter
            .machine
            .world
            .objects
            .live
            .keys()
            .copied()
            .collect();
        let live = || handles.iter().filter(|&&handle| is_live(handle)).count();
        assert_eq!(live(), 3);
        drop(interpreter);
        assert_eq!(live(), 0);
    }
}
