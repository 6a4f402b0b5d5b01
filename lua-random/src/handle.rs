use std::cell::Cell;

use mlua::{FromLua, IntoLua, Lua, Value};
use sameseed::Stream;

use crate::failure::Result;
use crate::raw::{Call, Object, Push, call_from_host};

/// A stream that the game and its scripts share. Clones are the same stream.
///
/// Pass it to Lua like any other value, or take one as an argument or a result.
///
/// ```
/// use lua_random::{Stream, StreamHandle};
///
/// let lua = mlua::Lua::new();
/// let rng = StreamHandle::new(&lua, Stream::pcg(42))?;
/// let roll: i64 = lua.load("local rng = ...; return rng:int(1, 6)").call(&rng)?;
///
/// let mut twin = Stream::pcg(42);
/// assert_eq!(twin.int(1, 6), Ok(roll));
/// assert_eq!(rng.get(&lua)?, twin);
/// # Ok::<(), mlua::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct StreamHandle(Value);

impl StreamHandle {
    /// Moves `stream` into `lua`, which need not have the module installed.
    ///
    /// # Errors
    ///
    /// When Lua runs out of memory.
    pub fn new(lua: &Lua, stream: Stream) -> mlua::Result<Self> {
        let create = |call: Call<'_>| call.new_object(stream.clone(), 0)?.push_to(call);
        call_from_host(lua, Value::Nil, &create).map(Self)
    }

    /// A copy of the stream as it is now. `lua` must be the state that holds it.
    ///
    /// # Errors
    ///
    /// When Lua runs out of memory.
    pub fn get(&self, lua: &Lua) -> mlua::Result<Stream> {
        let copy = Cell::new(None);
        self.visit(lua, |stream| copy.set(Some(stream.clone())))?;
        Ok(copy.take().expect("a visit that succeeds has run"))
    }

    /// Replaces the stream's state, as when a game is loaded. Its bags and rollers follow it.
    ///
    /// # Errors
    ///
    /// When Lua runs out of memory.
    pub fn set(&self, lua: &Lua, state: &Stream) -> mlua::Result<()> {
        self.visit(lua, |stream| stream.clone_from(state))
    }

    fn visit(&self, lua: &Lua, action: impl Fn(&mut Stream)) -> mlua::Result<()> {
        let body = |call: Call<'_>| {
            action(&mut *argument(call)?.borrow()?);
            ().push_to(call)
        };
        call_from_host::<Value>(lua, &self.0, &body).map(drop)
    }
}

fn argument(call: Call<'_>) -> Result<Object<'_, Stream>> {
    let slot = call.arg(1);
    slot.object()
        .ok_or_else(|| slot.mismatch("the value", "a stream"))
}

impl FromLua for StreamHandle {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        call_from_host(lua, value, &|call| argument(call)?.push_to(call)).map(Self)
    }
}

impl IntoLua for StreamHandle {
    fn into_lua(self, _: &Lua) -> mlua::Result<Value> {
        Ok(self.0)
    }
}

impl IntoLua for &StreamHandle {
    fn into_lua(self, _: &Lua) -> mlua::Result<Value> {
        Ok(self.0.clone())
    }
}
