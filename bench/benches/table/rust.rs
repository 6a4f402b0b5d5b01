use std::hint::black_box;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use rand_pcg::Pcg32;
use sameseed::{Seed, Stream};
use sameseed_bench::{Ratios, Table, race};

const RAND: &str = "`rand` with `rand_pcg`";

/// Fits the first-level cache, so that the rows time the generator and not the memory.
const FILL: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Vectors {
    Avx2,
    SkylakeAvx512,
    IceLakeAvx512,
}

impl Vectors {
    fn of_this_cpu() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx512vbmi2") {
            return Some(Self::IceLakeAvx512);
        } else if is_x86_feature_detected!("avx512vl") {
            return Some(Self::SkylakeAvx512);
        } else if is_x86_feature_detected!("avx2") {
            return Some(Self::Avx2);
        }
        None
    }
}

/// The library always takes the best level, so a row for any other cannot be measured.
fn only_with(levels: &[Vectors], measure: fn() -> Ratios) -> impl FnOnce() -> Ratios {
    move || match Vectors::of_this_cpu() {
        Some(level) if levels.contains(&level) => measure(),
        _ => Err("not this CPU's level".into()),
    }
}

pub fn rows(table: &Table) {
    use Vectors::{Avx2, IceLakeAvx512, SkylakeAvx512};

    for (place, level, [for_words, for_ints, for_floats]) in [
        ("Rust, AVX2", Avx2, [3.0, 3.0, 3.0]),
        ("Rust, Skylake's AVX-512", SkylakeAvx512, [5.5, 4.0, 4.0]),
        ("Rust, Ice Lake's AVX-512", IceLakeAvx512, [9.0, 5.5, 8.0]),
    ] {
        table.row(
            place,
            "`fill_words`",
            RAND,
            Some(for_words),
            only_with(&[level], words),
        );
        table.row(
            place,
            "`fill_ints`, 1 to 6",
            RAND,
            Some(for_ints),
            only_with(&[level], ints),
        );
        table.row(
            place,
            "`fill_floats`",
            RAND,
            Some(for_floats),
            only_with(&[level], floats),
        );
    }
    table.row(
        "Rust",
        "`fill_words`",
        "the floor: `memset`",
        None,
        words_beside_memset,
    );
    table.row("Rust", "`shuffle`, 1,000 items", RAND, Some(1.4), || {
        let mut peer = peer();
        shuffle_beside(|items| items.shuffle(&mut peer))
    });
    table.row("Rust", "`shuffle`, 1,000 items", "`fastrand`", None, || {
        let mut peer = fastrand::Rng::with_seed(42);
        shuffle_beside(|items| peer.shuffle(items))
    });
    table.row("Rust", "one `int(1, 6)`", RAND, Some(0.7), one_int);

    let (ours, looped) = ("`grid_at`, 256 × 256", "our `float_at` in a loop");
    table.row(
        "Rust, AVX2",
        ours,
        looped,
        Some(2.5),
        only_with(&[Avx2], grid),
    );
    table.row(
        "Rust, AVX-512",
        ours,
        looped,
        Some(5.0),
        only_with(&[SkylakeAvx512, IceLakeAvx512], grid),
    );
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
