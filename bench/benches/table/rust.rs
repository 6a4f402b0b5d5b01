use std::hint::black_box;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use rand_pcg::Pcg32;
use sameseed::VectorLevel::{self, Avx2, Avx512};
use sameseed::{Seed, Stream};
use sameseed_bench::{Ratios, Table, race};

const RAND: &str = "`rand` with `rand_pcg`";

/// Fits the first-level cache, so that the rows time the generator and not the memory.
const FILL: usize = 4096;

/// Measures with the library held to `level`, if this CPU is one that the row is for.
fn at(level: VectorLevel, suits: bool, measure: fn() -> Ratios) -> impl FnOnce() -> Ratios {
    move || {
        if !suits || !VectorLevel::available().any(|available| available == level) {
            return Err("not this CPU".into());
        }
        level.set_as_limit();
        let ratios = measure();
        Avx512.set_as_limit();
        ratios
    }
}

/// VBMI2 came with Ice Lake, and with Zen 4.
fn is_ice_lake_or_later() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx512vbmi2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

pub fn rows(table: &Table) {
    let modern = is_ice_lake_or_later();
    for (place, level, suits, targets) in [
        (
            "Rust, AVX-512 since Ice Lake",
            Avx512,
            modern,
            [9.0, 5.5, 8.0],
        ),
        ("Rust, Skylake's AVX-512", Avx512, !modern, [5.5, 4.0, 4.0]),
        ("Rust, AVX2", Avx2, true, [3.0, 3.0, 3.0]),
    ] {
        let calls = ["`fill_words`", "`fill_ints`, 1 to 6", "`fill_floats`"];
        for ((call, measure), target) in calls.into_iter().zip([words, ints, floats]).zip(targets) {
            table.row(place, call, RAND, Some(target), at(level, suits, measure));
        }
    }
    table.row(
        "Rust",
        "`fill_words`",
        "the floor: `memset`",
        None,
        words_beside_memset,
    );
    table.row("Rust", "`shuffle`, 1,000 items", "`fastrand`", None, || {
        let mut peer = fastrand::Rng::with_seed(42);
        shuffle_beside(|items| peer.shuffle(items))
    });
    table.row("Rust", "one `int(1, 6)`", RAND, Some(0.7), one_int);

    for (place, level, for_grid) in [("Rust, AVX-512", Avx512, 5.0), ("Rust, AVX2", Avx2, 2.5)] {
        let ours = "`shuffle`, 1,000 items";
        table.row(place, ours, RAND, Some(1.4), at(level, true, shuffle));
        let (ours, peer) = ("`grid_at`, 256 × 256", "our `float_at` in a loop");
        table.row(place, ours, peer, Some(for_grid), at(level, true, grid));
    }
}

fn stream() -> Stream {
    black_box(Stream::pcg(42))
}

fn peer() -> Pcg32 {
    black_box(Pcg32::new(42, 1))
}

/// Races two ways to write over a buffer of `len` items.
fn over_buffers<T: Clone + Default>(
    len: usize,
    mut ours: impl FnMut(&mut [T]),
    mut peer: impl FnMut(&mut [T]),
) -> Ratios {
    let (mut our_buffer, mut peer_buffer) = (vec![T::default(); len], vec![T::default(); len]);
    race(
        || ours(black_box(&mut our_buffer)),
        || peer(black_box(&mut peer_buffer)),
    )
}

fn words() -> Ratios {
    let (mut stream, mut peer) = (stream(), peer());
    over_buffers(
        FILL,
        |out| stream.fill_words(out),
        |out| out.fill_with(|| peer.next_u32()),
    )
}

fn words_beside_memset() -> Ratios {
    let mut stream = stream();
    over_buffers(FILL, |out| stream.fill_words(out), |out| out.fill(0))
}

fn ints() -> Ratios {
    let (mut stream, mut peer) = (stream(), peer());
    over_buffers::<i32>(
        FILL,
        |out| stream.fill_ints(out, 1, 6).unwrap(),
        |out| out.fill_with(|| peer.random_range(1..=6)),
    )
}

fn floats() -> Ratios {
    let (mut stream, mut peer) = (stream(), peer());
    over_buffers(
        FILL,
        |out| stream.fill_floats(out),
        |out| out.fill_with(|| peer.random()),
    )
}

fn shuffle_beside(peer: impl FnMut(&mut [u32])) -> Ratios {
    let mut stream = stream();
    over_buffers(1000, |items| stream.shuffle(items), peer)
}

fn shuffle() -> Ratios {
    let mut peer = peer();
    shuffle_beside(|items| items.shuffle(&mut peer))
}

fn one_int() -> Ratios {
    let (mut stream, mut peer) = (stream(), peer());
    race(
        || _ = black_box(stream.int(1, 6).unwrap()),
        || _ = black_box(peer.random_range(1..=6)),
    )
}

fn grid() -> Ratios {
    let seed = || black_box(Seed::new(42));
    race(
        || _ = black_box(seed().grid_at(-128, -128, 256, 256).unwrap()),
        || {
            let (seed, mut cells) = (seed(), Vec::with_capacity(256 * 256));
            for y in -128..128 {
                for x in -128..128 {
                    cells.push(seed.float_at(&[x, y]).unwrap());
                }
            }
            black_box(cells);
        },
    )
}
