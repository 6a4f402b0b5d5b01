//! One random sequence of calls, through a binding and through the core.

use fastrand::Rng;

use crate::rust::Rust;
use crate::{Binding, Call, assert_same};

const CALLS: usize = 1500;
const KEYS: [&str; 10] = [
    "\"coins\"",
    "\"Coins\"",
    "\"épée\"",
    "\"03\"",
    "\"10\"",
    "\"-1\"",
    "9",
    "0",
    "-40",
    "5000000000",
];
const DICE: [&str; 8] = [
    "3d6+2",
    "4d6kh3",
    "2d20kl + 5",
    "3d4ro1!",
    "3d4!!dl",
    "5d10!=10>=8",
    "4dF",
    "(1d8+2)*2-d6rr1/2",
];

pub fn check(binding: &mut dyn Binding) {
    let (mut core, mut rng) = (Rust::default(), Rng::with_seed(42));
    let capture = Call::parse("capture()");
    let opening = ["pcg(1, 1)", "seed(1)"].map(String::from);
    let mut made = 0;
    for text in opening
        .into_iter()
        .chain((0..CALLS).map(|_| random_call(&mut rng)))
    {
        let call = Call::parse(&text);
        if let Some(results) = binding.call(&call) {
            assert_same(&results, &core.call(&call).unwrap(), &text);
            assert_eq!(
                binding.call(&capture),
                core.call(&capture),
                "the state after {text}"
            );
            made += 1;
        }
    }
    assert!(made > CALLS * 3 / 4, "only {made} calls were made");
}

/// Small and large are equally likely.
fn integer(rng: &mut Rng) -> i64 {
    rng.i64(..) >> rng.u32(..64)
}

fn range(rng: &mut Rng, bits: u32) -> String {
    let [a, b] = [(); 2].map(|()| integer(rng) >> (64 - bits));
    format!("{}, {}", a.min(b), a.max(b))
}

/// Eighths, which every language reads exactly.
fn eighths(rng: &mut Rng, range: std::ops::Range<i32>) -> String {
    format!("{:?}", f64::from(rng.i32(range)) / 8.0)
}

fn several(rng: &mut Rng, most: usize, item: fn(&mut Rng) -> String) -> String {
    Vec::from_iter((0..rng.usize(1..=most)).map(|_| item(rng))).join(", ")
}

fn weight(rng: &mut Rng) -> String {
    if rng.u8(..4) == 0 {
        "0".into()
    } else {
        eighths(rng, 0..800)
    }
}

fn table(rng: &mut Rng) -> String {
    let mut keys = KEYS;
    rng.shuffle(&mut keys);
    Vec::from_iter(
        keys[..rng.usize(1..=KEYS.len())]
            .iter()
            .map(|key| format!("{key}={}", weight(rng))),
    )
    .join(", ")
}

fn keys(rng: &mut Rng) -> String {
    several(rng, 3, |rng| rng.choice(KEYS).unwrap().into())
}

fn integers(rng: &mut Rng, most: usize) -> String {
    several(rng, most, |rng| integer(rng).to_string())
}

fn random_call(rng: &mut Rng) -> String {
    // Past 32, so that the vector paths run too.
    let size = rng.usize(..80);
    let dice = rng.choice(DICE).unwrap();
    match rng.u8(..33) {
        0 => format!("pcg({}, {})", integer(rng), integer(rng)),
        1 => format!("xoshiro({})", integer(rng)),
        2 => format!("restore(\"{}\")", sameseed::Stream::pcg(rng.u64(..))),
        3 => format!("seed({})", integer(rng)),
        4 => "copy()".into(),
        5 => format!("advance({})", integer(rng)),
        6 => "word()".into(),
        7 => format!("int({})", range(rng, 64)),
        8 => "unit()".into(),
        9 => format!("float({}, {})", eighths(rng, -80..8), eighths(rng, 8..80)),
        10 => format!("chance({})", eighths(rng, 0..9)),
        11 => format!("normal({}, {})", eighths(rng, -80..80), eighths(rng, 0..80)),
        12 => format!("ints({size}, {})", range(rng, 32)),
        13 => format!("floats({size})"),
        14 => format!("pick({size})"),
        15 => format!("sample({size}, {})", rng.usize(..=size)),
        16 => format!("shuffle({size})"),
        17 => format!("weighted({})", several(rng, 6, weight)),
        18 => format!("prepared({})", several(rng, 6, weight)),
        19 => format!("keyed({})", table(rng)),
        20 => format!("prepared_keyed({})", table(rng)),
        21 => format!("bag({}, {})", size + 1, rng.usize(..100)),
        22 => format!("roll(\"{dice}\")"),
        23 => format!("details(\"{dice}\")"),
        24 if rng.bool() => format!("odds(\"{dice}\")"),
        24 => format!("at_least(\"{dice}\", {})", rng.i32(-5..25)),
        25 => format!("parse_seed(\" Monde  {} Été\")", integer(rng)),
        26 => format!("child({})", keys(rng)),
        27 => format!("stream({})", keys(rng)),
        28 => format!("choose({}, {})", table(rng), keys(rng)),
        29 => format!("float_at({})", integers(rng, 4)),
        30 => format!("int_at({}, {})", range(rng, 32), integers(rng, 4)),
        31 => format!(
            "grid_at({}, {}, {}, {})",
            integer(rng),
            integer(rng),
            size % 20,
            size / 20
        ),
        _ => format!("whisky({})", integers(rng, 5)),
    }
}
