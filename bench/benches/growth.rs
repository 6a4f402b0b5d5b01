//! `cargo bench -p sameseed-bench --bench growth` prints the time and peak memory for each item of
//! a bulk call at three sizes. Where growth is linear, only caches and fresh pages make a row uneven.

use std::hint::black_box;
use std::time::Instant;

use sameseed::{Bag, Seed, Stream};

const SIZES: [usize; 3] = [100_000, 1_000_000, 10_000_000];

fn main() {
    println!("| For each item | 10^5 items | 10^6 | 10^7 |");
    println!("|---|---|---|---|");
    row("the floor: filling a list of doubles", |size| {
        Vec::from_iter((0..size).map(|index| f64::from(index as u32 & 1)))
    });
    row("`ints`", |size| Stream::pcg(1).ints(size, 1, 6));
    row("`floats`", |size| Stream::pcg(1).floats(size));
    row("a list, shuffled", |size| {
        let mut items = Vec::from_iter(0..size as u32);
        Stream::pcg(1).shuffle(&mut items);
        items
    });
    row("a bag, drawn empty", |size| {
        let (mut stream, mut bag) = (Stream::pcg(1), Bag::new(size).unwrap());
        (0..size).fold(0, |all, _| all ^ bag.draw(&mut stream))
    });
    row("`grid_at`", |size| {
        Seed::new(1).grid_at(0, 0, 1000, size / 1000)
    });
}

fn row<T>(name: &str, job: impl Fn(usize) -> T) {
    let cells = SIZES.map(|size| {
        let run = || drop(black_box(job(black_box(size))));
        let time = |_| {
            let start = Instant::now();
            run();
            start.elapsed()
        };
        let nanoseconds = (0..9).map(time).min().unwrap().as_nanos() as f64 / size as f64;
        let bytes = allocation_counter::measure(run).bytes_max as f64 / size as f64;
        format!("{nanoseconds:.2} ns, {bytes:.1} B")
    });
    println!("| {name} | {} |", cells.join(" | "));
}
