//! Lcl's C API: who owns what, and what each function refuses.

use std::ffi::{CStr, c_int, c_void};
use std::ptr::null_mut;

use lcl_host::ffi::*;
use lcl_host::live_values;

/// Gives up each reference, which must be all that are left.
unsafe fn release(values: &[RawValue]) {
    for &value in values {
        // SAFETY: the caller owns a reference to each.
        unsafe { lcl_ref_dec(value) };
    }
    assert_eq!(live_values(), 0);
}

unsafe fn text(value: RawValue) -> String {
    // SAFETY: the caller passes a live value.
    let text = unsafe { CStr::from_ptr(lcl_value_to_string(value)) };
    text.to_string_lossy().into()
}

#[test]
fn numbers_convert_as_in_lcl() {
    // SAFETY: each value is used only while we hold a reference to it.
    unsafe {
        let (mut int, mut float) = (0, 0.0);
        let values = [
            lcl_string_new(c" +007".as_ptr()),
            lcl_int_new(i64::MIN),
            lcl_float_new(-2.75),
            lcl_list_new(),
            lcl_dict_new(),
            lcl_string_new(c"2.5".as_ptr()),
        ];
        assert_eq!(values.map(|v| lcl_value_type_of(v)), [0, 1, 2, 3, 4, 0]);
        assert_eq!(
            values.map(|v| (lcl_value_to_int(v, &mut int) == 0).then_some(int)),
            [Some(7), Some(i64::MIN), Some(-2), None, None, None]
        );
        assert_eq!(
            values.map(|v| (lcl_value_to_float(v, &mut float) == 0).then_some(float)),
            [
                Some(7.0),
                Some(i64::MIN as f64),
                Some(-2.75),
                None,
                None,
                Some(2.5)
            ]
        );
        release(&values);
    }
}

#[test]
fn a_push_borrows_its_item_and_spares_other_holders_of_the_list() {
    // SAFETY: each value is used only while we hold a reference to it.
    unsafe {
        let (mut list, mut item, mut got) = (lcl_list_new(), lcl_int_new(7), null_mut());
        assert_eq!(lcl_list_push(&mut list, item), 0);
        let shared = lcl_ref_inc(list);
        assert_eq!(lcl_list_push(&mut list, item), 0);
        assert_eq!((text(list), lcl_list_len(shared)), ("7 7".into(), 1));
        assert_eq!(lcl_list_peek(list, 1), item);
        assert!(lcl_list_peek(list, 2).is_null());
        assert_eq!(lcl_list_get(list, 2, &mut got), 1);
        assert_eq!((lcl_list_get(list, 0, &mut got), got), (0, item));
        assert_eq!(lcl_list_push(&mut item, list), 1);
        release(&[list, shared, item, got]);
    }
}

#[test]
fn a_put_borrows_its_item_and_spares_other_holders_of_the_dict() {
    // SAFETY: each value is used only while we hold a reference to it.
    unsafe {
        let (mut dict, item, key) = (lcl_dict_new(), lcl_int_new(7), c"k".as_ptr());
        let (shared, mut got, mut keys) = (lcl_ref_inc(dict), null_mut(), null_mut());
        assert_eq!(lcl_dict_put(&mut dict, key, item), 0);
        assert_eq!(lcl_dict_peek(dict, key), item);
        assert!(lcl_dict_peek(shared, key).is_null());
        assert_eq!(lcl_dict_get(shared, key, &mut got), 1);
        assert_eq!((lcl_dict_get(dict, key, &mut got), got), (0, item));
        assert_eq!(lcl_dict_keys(item, &mut keys), 1);
        assert_eq!(lcl_dict_keys(dict, &mut keys), 0);
        assert_eq!((text(keys), text(dict)), ("k".into(), "k 7".into()));
        release(&[dict, shared, item, got, keys]);
    }
}

#[test]
fn an_opaque_value_checks_its_tag_and_is_finalized_once() {
    unsafe extern "C" fn count(finalized: *mut c_void) {
        // SAFETY: it points to the counter below.
        unsafe { *finalized.cast::<u32>() += 1 };
    }
    let mut finalized = 0_u32;
    let (counter, mut got) = ((&raw mut finalized).cast(), null_mut());
    // SAFETY: each value is used only while we hold a reference to it, and the counter outlives it.
    unsafe {
        let (opaque, int) = (
            lcl_opaque_new(counter, c"a".as_ptr(), Some(count)),
            lcl_int_new(1),
        );
        assert_eq!(lcl_opaque_get(opaque, c"b".as_ptr(), &mut got), 1);
        assert_eq!(lcl_opaque_get(int, c"a".as_ptr(), &mut got), 1);
        assert_eq!(
            (lcl_opaque_get(opaque, c"a".as_ptr(), &mut got), got),
            (0, counter)
        );
        assert_eq!(CStr::from_ptr(lcl_opaque_type(opaque)), c"a");
        assert!(lcl_opaque_type(int).is_null());
        assert_eq!(
            (lcl_value_type_of(opaque), text(opaque)),
            (9, "<opaque:a>".into())
        );
        release(&[lcl_ref_inc(opaque), opaque, int]);
    }
    assert_eq!(finalized, 1);
}

#[test]
fn a_failed_take_still_consumes() {
    // SAFETY: each value is used only while we hold a reference to it.
    unsafe {
        let (interp, not_a_namespace) = (lcl_interp_new(), lcl_int_new(1));
        assert_eq!(
            lcl_ns_def_take(not_a_namespace, c"x".as_ptr(), lcl_int_new(2)),
            1
        );
        fail_allocation_after(Some(1));
        assert_eq!(lcl_define_take(interp, c"x".as_ptr(), lcl_int_new(3)), 1);
        release(&[not_a_namespace]);
        lcl_interp_free(interp);
    }
}

unsafe extern "C" fn first(
    interp: RawInterp,
    argc: c_int,
    argv: *mut RawValue,
    out: *mut RawValue,
) -> c_int {
    // SAFETY: the host passes its interpreter, `argc` live values and a place for the result.
    unsafe {
        if argc == 0 {
            lcl_set_error(interp, c"nothing given".as_ptr());
            return 1;
        }
        *out = lcl_ref_inc(*argv);
    }
    0
}

#[test]
fn an_embedding_program_defines_and_calls_a_command() {
    // SAFETY: the interpreter and each value are used only while they live.
    unsafe {
        let (interp, namespace, mut out) =
            (lcl_interp_new(), lcl_ns_new(c"N".as_ptr()), null_mut());
        lcl_register_core(interp);
        let command = lcl_c_proc_new(c"N::first".as_ptr(), Some(first));
        assert_eq!([command, namespace].map(|v| lcl_value_type_of(v)), [7, 8]);
        assert_eq!(lcl_ns_def_take(namespace, c"first".as_ptr(), command), 0);
        assert_eq!(lcl_define_take(interp, c"N".as_ptr(), namespace), 0);

        assert_eq!(lcl_eval_string(interp, c"N::first".as_ptr(), &mut out), 1);
        assert_eq!(
            CStr::from_ptr(lcl_interp_error_msg(interp)),
            c"nothing given"
        );
        assert!(out.is_null());
        assert_eq!(lcl_eval_string(interp, c"+ 1 2".as_ptr(), null_mut()), 0);
        assert_eq!(
            lcl_eval_string(interp, c"N::first (a b) c".as_ptr(), &mut out),
            0
        );
        lcl_interp_free(interp);
        assert_eq!(text(out), "a b");
        release(&[out]);
    }
}
