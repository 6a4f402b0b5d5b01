//! Rust values inside Lua userdata.

use std::cell::{RefCell, RefMut};
use std::ffi::c_void;
use std::mem::needs_drop;

use mlua::ffi::{self, lua_State};
use sameseed::Stream;

use super::{Call, Function, List, Push, Slot, Table, Value, function, likely};
use crate::failure::{Failure, Result};
use crate::stream::try_int;

/// Each kind belongs to exactly one [`Class`]: it is how a userdata's type is told.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Stream,
    Seed,
    Bag,
    Weights,
    Dice,
}

impl Kind {
    /// An address that no other kind, library or copy of this library has.
    #[inline(always)]
    fn address(self) -> *const c_void {
        static ADDRESSES: [u8; 5] = [0; 5];
        (&raw const ADDRESSES[self as usize]).cast()
    }

    #[inline(always)]
    fn tag(self, size: usize) -> usize {
        self.address().addr() ^ size << 3
    }
}

/// A type that scripts hold. It is `Send` because a Lua state may move between threads.
pub(crate) trait Class: Send + Sized + 'static {
    const KIND: Kind;
    /// What messages call one, such as "a stream".
    const NOUN: &'static str;
    const METHODS: &'static [Function];
    const METAMETHODS: &'static [Function];

    /// May replace some of the methods, once they are all in their table.
    fn tune(_call: Call<'_>, _methods: Table<'_>) -> Result<()> {
        Ok(())
    }

    /// Sees each new object before any script does.
    fn welcome(_call: Call<'_>, _object: &Object<'_, Self>) -> Result<()> {
        Ok(())
    }
}

/// Room for `__index`, `__metatable`, `__gc` and a class's own metamethods.
const METATABLE_FIELDS: usize = 8;

/// The start of a userdata. The value is `None` once finalized, for a script can still reach it.
#[repr(C)]
pub(super) struct Block<T> {
    tag: usize,
    value: RefCell<Option<T>>,
}

impl<T> Block<T> {
    #[inline(always)]
    pub(super) fn try_borrow(&self) -> Option<RefMut<'_, T>> {
        let value = likely(self.value.try_borrow_mut().ok())?;
        likely(RefMut::filter_map(value, Option::as_mut).ok())
    }
}

/// A slot that holds a `T`.
pub(crate) struct Object<'a, T> {
    slot: Slot<'a>,
    block: &'a Block<T>,
}

impl<'a, T: Class> Object<'a, T> {
    /// Do not hold the result while Lua allocates, or a finalizer that uses the object fails.
    #[inline(always)]
    pub(crate) fn borrow(&self) -> Result<RefMut<'a, T>> {
        self.try_borrow().ok_or_else(|| Failure::finalized(T::NOUN))
    }

    #[inline(always)]
    pub(crate) fn try_borrow(&self) -> Option<RefMut<'a, T>> {
        self.block.try_borrow()
    }

    /// The list that [`Call::new_object_with_list`] gave, unless a script has replaced it.
    pub(crate) fn list(&self) -> Result<Table<'a>> {
        let list = self.slot.metatable();
        list.ok_or_else(|| Failure::finalized(T::NOUN))
    }
}

impl<T> Push for Object<'_, T> {
    fn push_to(&self, call: Call<'_>) -> Result<()> {
        self.slot.push_to(call)
    }
}

impl<'a> Slot<'a> {
    #[inline(always)]
    pub(crate) fn object<T: Class>(self) -> Option<Object<'a, T>> {
        let (state, index) = (self.call.state, self.index);
        // SAFETY: the tag is read only from a userdata big enough to have one (a light userdata's
        // size is 0), and only `new_userdata` writes that tag. The slot keeps the block alive.
        unsafe {
            let block = ffi::lua_touserdata(state, index).cast::<Block<T>>();
            if block.is_null() {
                return None;
            }
            let size = ffi::lua_rawlen(state, index) as _;
            (size >= size_of::<Block<T>>() && (*block).tag == T::KIND.tag(size)).then(|| Object {
                slot: self,
                block: &*block,
            })
        }
    }
}

impl<'a> Call<'a> {
    /// Makes an object of a value that owns about `heap` bytes of Rust's memory.
    pub(crate) fn new_object<T: Class>(self, value: T, heap: usize) -> Result<Object<'a, T>> {
        self.new_userdata(value, heap, self.class_metatable::<T>()?)
    }

    /// The same, with a list of `len` Lua values that live as long as the object does.
    ///
    /// The list is the object's own metatable, since Luau's userdata have no other such place.
    pub(crate) fn new_object_with_list<T: Class>(
        self,
        value: T,
        heap: usize,
        len: usize,
    ) -> Result<(Object<'a, T>, List<'a>)> {
        let list = self.new_list_with_fields(len, METATABLE_FIELDS)?;
        list.table.push_to(self)?;
        self.class_metatable::<T>()?;
        // SAFETY: both tables were just pushed, and the first has room for the second's fields.
        unsafe {
            self.protect(2, &|state| {
                ffi::lua_pushnil(state);
                while ffi::lua_next(state, 2) != 0 {
                    ffi::lua_pushvalue(state, -2);
                    ffi::lua_insert(state, -2);
                    ffi::lua_rawset(state, 1);
                }
            })?;
        }
        Ok((self.new_userdata(value, heap, list.table)?, list))
    }

    /// Pushes the metatable of `T`, which is made on first use and kept in the registry.
    pub(crate) fn class_metatable<T: Class>(self) -> Result<Table<'a>> {
        let key = T::KIND.address();
        // SAFETY: a raw read never raises.
        unsafe { ffi::lua_rawgetp(self.state, ffi::LUA_REGISTRYINDEX, key) };
        let slot = self.top();
        if let Value::Table(metatable) = slot.value() {
            return Ok(metatable);
        }
        let methods = self.new_table(T::METHODS.len())?;
        methods.set_functions(T::METHODS)?;
        T::tune(self, methods)?;
        let metatable = self.new_table(METATABLE_FIELDS)?;
        // The first key of a table is found without following a collision.
        metatable.set(c"__index", methods)?;
        metatable.set_functions(T::METAMETHODS)?;
        // Every mod in a state shares these methods, so `getmetatable` must not hand them out.
        metatable.set(c"__metatable", false)?;
        if needs_drop::<T>() {
            metatable.set(c"__gc", finalizer::<T>())?;
        }
        // SAFETY: the metatable is on top, and ends up alone in the place of the nil.
        unsafe {
            self.protect(1, &|state| {
                ffi::lua_pushvalue(state, 1);
                ffi::lua_rawsetp(state, ffi::LUA_REGISTRYINDEX, key);
            })?;
            ffi::lua_replace(self.state, slot.index);
            ffi::lua_settop(self.state, slot.index);
        }
        Ok(Table(slot))
    }

    /// The userdata is padded by `heap` bytes that are never touched, so that the collector and
    /// the memory limit count what the value owns.
    fn new_userdata<T: Class>(
        self,
        value: T,
        heap: usize,
        metatable: Table<'_>,
    ) -> Result<Object<'a, T>> {
        const {
            assert!(
                align_of::<Block<T>>() <= 8,
                "Lua aligns userdata to 8 bytes"
            )
        };
        let size = size_of::<Block<T>>() + heap;
        metatable.push_to(self)?;
        // SAFETY: the block is big enough and aligned, and is valid before it has a finalizer.
        unsafe {
            self.protect(1, &|state| {
                if heap > 0 {
                    // Lua 5.2 to 5.4 count garbage that awaits its finalizer as live, and so put
                    // each cycle off for longer. As much plain garbage keeps the cycles regular.
                    ffi::lua_newuserdata(state, heap);
                }
                let block = allocate::<T>(state, size);
                block.write(Block {
                    tag: T::KIND.tag(ffi::lua_rawlen(state, -1) as _),
                    value: RefCell::new(None),
                });
                ffi::lua_pushvalue(state, 1);
                ffi::lua_setmetatable(state, -2);
            })?;
        }
        let object = self.top().object().expect("it was just made");
        object.block.value.replace(Some(value));
        T::welcome(self, &object)?;
        Ok(object)
    }
}

/// # Safety
///
/// It can raise, and the caller must write a `Block<T>` at once.
unsafe fn allocate<T>(state: *mut lua_State, size: usize) -> *mut Block<T> {
    // Luau ignores `__gc`, and calls a destructor as it frees the memory.
    #[cfg(feature = "luau")]
    if needs_drop::<T>() {
        unsafe extern "C" fn destroy<T>(_: *mut lua_State, block: *mut c_void) {
            // SAFETY: Luau calls this once, on a block that nothing can reach.
            unsafe { block.cast::<Block<T>>().drop_in_place() }
        }
        // SAFETY: the caller's promise.
        return unsafe { ffi::lua_newuserdatadtor(state, size, destroy::<T>).cast() };
    }
    // SAFETY: the caller's promise.
    unsafe { ffi::lua_newuserdata(state, size).cast() }
}

fn finalizer<T: Class>() -> Function {
    struct Finalize<T>(T);
    impl<T: Class> super::Body for Finalize<T> {
        const NAME: &'static std::ffi::CStr = c"__gc";

        fn run(call: Call<'_>) -> Result<()> {
            if let Some(object) = call.arg(1).object::<T>() {
                object.block.value.take();
            }
            ().push_to(call)
        }
    }
    Function::of::<Finalize<T>>()
}

/// The upvalue of a roller. It points straight at its stream, which saves the checks on each draw.
struct Roller {
    stream: *const Block<Stream>,
    lo: i64,
    hi: i64,
}

impl<'a> Object<'a, Stream> {
    /// Makes a function that draws `int(lo, hi)` from this stream.
    pub(crate) fn roller(&self, lo: i64, hi: i64) -> Result<Slot<'a>> {
        #[inline(always)]
        fn upvalues(call: Call<'_>) -> (&Roller, Object<'_, Stream>) {
            // SAFETY: the second upvalue is a `Roller`, and the third keeps its stream alive.
            let (roller, block) = unsafe {
                let roller = ffi::lua_touserdata(call.state, ffi::lua_upvalueindex(2));
                let roller = &*roller.cast::<Roller>();
                (roller, &*roller.stream)
            };
            let slot = call.arg(ffi::lua_upvalueindex(3));
            (roller, Object { slot, block })
        }

        fn roll(call: Call<'_>) -> Result<i64> {
            let (roller, stream) = upvalues(call);
            Ok(stream.borrow()?.int(roller.lo, roller.hi)?)
        }

        #[inline(always)]
        fn quick_roll(call: Call<'_>) -> Option<i64> {
            let (roller, stream) = upvalues(call);
            try_int(&mut *stream.try_borrow()?, roller.lo, roller.hi)
        }

        let (call, stream) = (self.slot.call, self.block);
        // SAFETY: the userdata has a `Roller`'s size and alignment.
        unsafe {
            call.protect(0, &|state| {
                let roller = ffi::lua_newuserdata(state, size_of::<Roller>());
                roller.cast::<Roller>().write(Roller { stream, lo, hi });
            })?;
        }
        function!(c"roller", roll, shortcut = quick_roll)
            .push_closure(call, &[call.top(), self.slot])?;
        Ok(call.top())
    }
}
