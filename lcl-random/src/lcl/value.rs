//! Lcl values, borrowed and owned.

use std::ffi::{CStr, c_int, c_void};
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::ptr::{self, NonNull};

use super::command::{Failure, Outcome};
use super::sys::{self, lcl_value};

/// A Rust object that scripts hold as an opaque value.
///
/// # Safety
///
/// No opaque value of another type may carry one of [`Self::TAGS`].
pub unsafe trait Opaque: 'static {
    /// Every tag that [`Self::tag`] gives.
    const TAGS: &[&CStr];

    /// What Lcl shows, as `<opaque:TAG>`.
    fn tag(&self) -> &'static CStr;
}

/// A value that someone else keeps alive for `'a`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Value<'a>(NonNull<lcl_value>, PhantomData<&'a lcl_value>);

impl<'a> Value<'a> {
    fn raw(self) -> sys::Raw {
        self.0.as_ptr()
    }

    fn type_of(self) -> c_int {
        // SAFETY: the value is alive.
        unsafe { sys::lcl_value_type_of(self.raw()) }
    }

    fn convert<T: Default>(self, to: unsafe extern "C" fn(sys::Raw, *mut T) -> c_int) -> Option<T> {
        let mut out = T::default();
        // SAFETY: the value is alive, and Lcl's conversions write only to `out`.
        (unsafe { to(self.raw(), &mut out) } == sys::OK).then_some(out)
    }

    fn text(self) -> Option<&'a str> {
        // SAFETY: the value is alive.
        let text = NonNull::new(unsafe { sys::lcl_value_to_string(self.raw()) }.cast_mut())?;
        // SAFETY: Lcl lends a C string for as long as the value lives.
        unsafe { CStr::from_ptr(text.as_ptr()) }.to_str().ok()
    }

    /// The integer that this is exactly. Lcl's own conversion truncates a fraction and may clamp
    /// a number beyond 64 bits, so both are refused first.
    pub fn integer(self) -> Option<i64> {
        let whole = || {
            let float = self.convert(sys::lcl_value_to_float)?;
            (float.fract() == 0.0).then_some(float)
        };
        match self.type_of() {
            sys::TYPE_INT => self.convert(sys::lcl_value_to_int),
            sys::TYPE_FLOAT => i64::try_from(whole()? as i128).ok(),
            sys::TYPE_STRING => {
                whole()?;
                match self.text()?.trim().parse::<i64>() {
                    Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => None,
                    _ => self.convert(sys::lcl_value_to_int),
                }
            }
            _ => None,
        }
    }

    /// The items, if this is a list. Text is never read as one.
    pub fn items(self) -> Option<Vec<Value<'a>>> {
        if self.type_of() != sys::TYPE_LIST {
            return None;
        }
        let item = |index| {
            // SAFETY: the list is alive, and keeps its items alive.
            let raw = unsafe { sys::lcl_list_peek(self.raw(), index) };
            Some(Value(NonNull::new(raw)?, PhantomData))
        };
        // SAFETY: the list is alive.
        let len = unsafe { sys::lcl_list_len(self.raw()) };
        (0..len).map(item).collect()
    }

    /// The object inside, if this came from [`Owned::opaque`] with a `T`.
    pub fn opaque<T: Opaque>(self) -> Option<&'a T> {
        T::TAGS.iter().find_map(|tag| {
            let mut object = ptr::null_mut();
            // SAFETY: the value is alive, and `object` can be written.
            let status = unsafe { sys::lcl_opaque_get(self.raw(), tag.as_ptr(), &mut object) };
            // SAFETY: only a boxed `T` has this tag, and it lives as long as the value.
            (status == sys::OK).then(|| unsafe { &*object.cast::<T>() })
        })
    }
}

/// One reference to a value, given up on drop.
pub struct Owned(NonNull<lcl_value>);

impl Owned {
    /// # Safety
    ///
    /// `raw` is the result of one of Lcl's `_new` functions.
    pub(super) unsafe fn from_new(raw: sys::Raw) -> Outcome {
        NonNull::new(raw).map(Self).ok_or(Failure::OUT_OF_MEMORY)
    }

    pub(super) fn raw(&self) -> sys::Raw {
        self.0.as_ptr()
    }

    /// Hands the reference over to Lcl.
    pub(super) fn into_raw(self) -> sys::Raw {
        ManuallyDrop::new(self).raw()
    }

    pub fn int(int: i64) -> Outcome {
        // SAFETY: it is new.
        unsafe { Self::from_new(sys::lcl_int_new(int)) }
    }

    pub fn float(float: f64) -> Outcome {
        // SAFETY: it is new.
        unsafe { Self::from_new(sys::lcl_float_new(float)) }
    }

    pub fn list<'a>(items: impl IntoIterator<Item = Value<'a>>) -> Outcome {
        // SAFETY: it is new.
        let mut list = unsafe { Self::from_new(sys::lcl_list_new()) }?;
        for item in items {
            let slot = ptr::from_mut(&mut list.0).cast::<sys::Raw>();
            // SAFETY: both values are alive, and Lcl leaves a reference that we own in `slot`.
            Failure::unless_stored(unsafe { sys::lcl_list_push(slot, item.raw()) })?;
        }
        Ok(list)
    }

    pub fn opaque<T: Opaque>(object: T) -> Outcome {
        unsafe extern "C" fn finalize<T>(object: *mut c_void) {
            // SAFETY: `object` is the box made below, and only its last owner calls this.
            drop(unsafe { Box::from_raw(object.cast::<T>()) });
        }
        let tag = object.tag();
        let object = Box::into_raw(Box::new(object)).cast();
        // SAFETY: the value is new. If Lcl fails to make it, the box is still ours to free.
        unsafe {
            Self::from_new(sys::lcl_opaque_new(object, tag.as_ptr(), finalize::<T>))
                .inspect_err(|_| finalize::<T>(object))
        }
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: we own one reference.
        unsafe { sys::lcl_ref_dec(self.raw()) }
    }
}
