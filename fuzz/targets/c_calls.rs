//! In any sequence of C calls with any handles, no call meets a bug, a handle is live exactly from
//! its making to its deletion, and a call that fails leaves every stream as it was.
#![no_main]

use std::ffi::{CStr, CString, c_char};

use blitz_random::*;
use libfuzzer_sys::arbitrary::{self, Arbitrary};

/// One that was given out, that one with a bit flipped, or any number.
#[derive(Arbitrary, Debug)]
enum AnyHandle {
    Given(u8),
    Damaged(u8, u8),
    MadeUp(u64),
}

/// The arguments of every function. Each takes those that it needs.
#[derive(Arbitrary, Debug)]
struct Call {
    function: u8,
    handles: [AnyHandle; 2],
    narrow: [i32; 2],
    wide: [i64; 3],
    real: [f64; 2],
    length: u8,
    text: CString,
    weights: Vec<f64>,
}

libfuzzer_sys::fuzz_target!(|calls: Vec<Call>| {
    let (mut given, mut live) = (vec![SAMESEED_NULL], Vec::new());
    for call in &calls {
        let handles = call.handles.each_ref().map(|handle| match *handle {
            AnyHandle::Given(index) => given[usize::from(index) % given.len()],
            AnyHandle::Damaged(index, bit) => {
                given[usize::from(index) % given.len()] ^ 1 << (bit % 64)
            }
            AnyHandle::MadeUp(bits) => bits,
        });
        for handle in handles {
            assert_eq!(sameseed_handle_is_live(handle) == 1, live.contains(&handle));
        }
        let before = Vec::from_iter(live.iter().map(|&handle| capture(handle)));

        let mut made = SAMESEED_NULL;
        let status = make(call, handles, &mut made);
        assert_ne!(status, SAMESEED_INTERNAL_ERROR);
        let [message, ..] = messages();
        if status != SAMESEED_OK {
            assert!(message.starts_with("sameseed_"), "{message}");
            assert!(live.iter().map(|&handle| capture(handle)).eq(before));
            assert_eq!(made, SAMESEED_NULL);
        } else if call.function.is_multiple_of(FUNCTIONS) {
            live.retain(|&handle| handle != handles[0]);
        } else if made != SAMESEED_NULL {
            assert!(!given.contains(&made));
            given.push(made);
            live.push(made);
        }
    }
    for handle in live {
        assert_eq!(sameseed_handle_delete(handle), SAMESEED_OK);
    }
});

fn messages() -> [String; 4] {
    let readers = [
        sameseed_last_error,
        sameseed_random_last_error,
        sameseed_dice_last_error,
        sameseed_extras_last_error,
    ];
    readers.map(|read| {
        // SAFETY: a message is a C string, valid until the next failure.
        let message = unsafe { CStr::from_ptr(read()) };
        message.to_str().unwrap().to_owned()
    })
}

/// A stream's text, or zeros for any other handle.
fn capture(handle: Handle) -> [c_char; 64] {
    let mut text = [0; 64];
    // SAFETY: the buffer has the size given.
    unsafe { sameseed_stream_capture(handle, text.as_mut_ptr(), text.len(), None) };
    text
}

const FUNCTIONS: u8 = 47;

#[rustfmt::skip]
fn make(call: &Call, [first, second]: [Handle; 2], made: &mut Handle) -> Status {
    let ([lo, hi], [a, b, c], [x, y]) = (call.narrow, call.wide, call.real);
    let (text, length, made) = (call.text.as_ptr(), usize::from(call.length), Some(made));
    let (weights, entries) = (call.weights.as_ptr(), call.weights.len());
    let names = Vec::from_iter((0..entries).map(|entry| call.text.as_c_str()[entry.min(call.text.count_bytes())..].as_ptr()));
    let (place, axes) = ([a, b, c, a, b, c], length % 7);
    // Each has exactly `length` items, so that the sanitizer sees a write past it.
    let (mut bytes, mut words, mut ints) = (vec![0; length], vec![0; length], vec![0; length]);
    let (mut longs, mut floats) = (vec![0; length], vec![0.0; length]);
    let (mut outcomes, mut dice) = (vec![Default::default(); length], vec![Default::default(); length]);
    let (bytes, floats) = (bytes.as_mut_ptr(), floats.as_mut_ptr());
    // A bag of millions is allowed, and would only slow the search.
    let size = if lo > 1 << 24 { lo } else { lo % 1000 };

    // SAFETY: every pointer is to as many items as its length says.
    unsafe {
        match call.function % FUNCTIONS {
            0 => sameseed_handle_delete(first),
            1 => sameseed_stream_create(a, b, made),
            2 => sameseed_stream_create_xoshiro(a, made),
            3 => sameseed_stream_copy(first, made),
            4 => sameseed_stream_restore(text, made),
            5 => sameseed_stream_restore(capture(first).as_ptr(), made),
            6 => sameseed_stream_capture(first, bytes, length, Some(&mut 0)),
            7 => sameseed_stream_advance(first, a),
            8 => sameseed_stream_int(first, lo, hi, Some(&mut 0)),
            9 => sameseed_stream_int(first, lo, hi, None),
            10 => sameseed_stream_long(first, a, b, Some(&mut 0)),
            11 => sameseed_stream_float(first, x, y, Some(&mut 0.0)),
            12 => sameseed_stream_chance(first, x, Some(&mut 0)),
            13 => sameseed_stream_normal(first, x, y, Some(&mut 0.0)),
            14 => sameseed_stream_words(first, words.as_mut_ptr(), length),
            15 => sameseed_stream_ints(first, lo, hi, ints.as_mut_ptr(), length),
            16 => sameseed_stream_floats(first, floats, length),
            17 => sameseed_stream_shuffle(first, ints.as_mut_ptr(), length),
            18 => sameseed_stream_sample(first, a, longs.as_mut_ptr(), length),
            19 => sameseed_stream_weighted(first, weights, entries, Some(&mut 0)),
            20 => sameseed_stream_weighted_by_key(first, names.as_ptr(), weights, entries, Some(&mut 0)),
            21 => sameseed_weights_create(weights, entries, made),
            22 => sameseed_weights_draw(first, second, Some(&mut 0)),
            23 => sameseed_bag_create(first, size, made),
            24 => sameseed_bag_restore(first, text, lo, made),
            25 => sameseed_bag_draw(first, Some(&mut 0)),
            26 => sameseed_bag_size(first, Some(&mut 0)),
            27 => sameseed_bag_capture(first, bytes, length, None),
            28 => sameseed_seed_parse(text, Some(&mut 0)),
            29 => sameseed_seed_child(a, text, Some(&mut 0)),
            30 => sameseed_seed_stream(a, made),
            31 => sameseed_seed_float_at(a, place.as_ptr(), axes, Some(&mut 0.0)),
            32 => sameseed_seed_int_at(a, b, c, place.as_ptr(), axes, Some(&mut 0)),
            33 => sameseed_seed_grid_at(a, b, c, length / 2, 2, floats),
            34 => sameseed_seed_choose(a, names.as_ptr(), weights, entries, Some(&mut 0)),
            35 => sameseed_whisky(place.as_ptr(), axes, Some(&mut 0)),
            36 => sameseed_dice_parse_strict(text, made),
            37 => sameseed_stream_roll(first, second, Some(&mut 0)),
            38 => sameseed_dice_parse(text, made),
            39 => sameseed_dice_text(first, bytes, length, None),
            40 => sameseed_dice_range(first, Some(&mut 0), Some(&mut 0)),
            41 => sameseed_dice_chance(first, a, Some(&mut 0.0)),
            42 => sameseed_dice_outcomes(first, outcomes.as_mut_ptr(), length, Some(&mut 0)),
            43 => sameseed_dice_mean(first, Some(&mut 0.0)),
            44 => sameseed_seed_child_index(a, b, Some(&mut 0)),
            45 => sameseed_stream_create_unseeded(made),
            _ => sameseed_stream_roll_details(
                first, second, dice.as_mut_ptr(), length, ints.as_mut_ptr(), length, Some(&mut Default::default()),
            ),
        }
    }
}
