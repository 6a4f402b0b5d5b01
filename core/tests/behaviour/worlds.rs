//! Faults that users of other libraries report, and the promises that seeds make.

use std::collections::HashSet;
use std::thread;

use sameseed::{Seed, Stream, whisky3};

use crate::LOOT;

const WORLD: Seed = Seed::new(42);

#[test]
fn nearby_seeds_and_phrases_all_open_differently() {
    let numbers = (0..1000).map(Seed::new);
    let phrases = (0..10_000).map(|n| Seed::parse(&format!("world {n}")).unwrap());
    assert_eq!(
        repeated_first_words(numbers.chain(phrases).map(Seed::stream)),
        0
    );
    assert_eq!(repeated_first_words((0..1000).map(Stream::xoshiro)), 0);
}

/// A limit of the published generator, which the manual shows. The second words tell them apart.
#[test]
fn four_pairs_of_raw_pcg_seeds_share_a_first_word() {
    assert_eq!(repeated_first_words((0..1000).map(Stream::pcg)), 4);
    let units = (0..1000).map(|seed| Stream::pcg(seed).unit().to_bits());
    assert_eq!(units.collect::<HashSet<_>>().len(), 1000);
}

fn repeated_first_words(streams: impl Iterator<Item = Stream>) -> usize {
    let mut seen = HashSet::new();
    let words = streams.map(|mut stream| stream.word());
    words.filter(|&word| !seen.insert(word)).count()
}

#[test]
fn only_ascii_case_and_the_five_white_spaces_are_ignored() {
    let seed = |text| Seed::parse(text).unwrap();
    assert_eq!(seed("\x0cA\t\r\n b "), seed("a b"));
    assert_eq!(seed("-0"), Seed::new(0));
    for (a, b) in [
        ("É", "é"),
        ("a\x0bb", "a b"),
        ("a\u{a0}b", "a b"),
        ("ab", "a b"),
        ("4 2", "42"),
    ] {
        assert_ne!(seed(a), seed(b));
    }
}

/// In a cube of 41^3 cells, how many repeat another cell, and how many equal a mirror image.
fn repeats_and_mirrors(value: impl Fn([i64; 3]) -> u32) -> (usize, usize) {
    let side = || -20..=20;
    let cells = side().flat_map(|x| side().flat_map(move |y| side().map(move |z| [x, y, z])));
    let distinct: HashSet<_> = cells.clone().map(&value).collect();
    let mirrored = cells.filter(|&cell @ [x, y, z]| {
        let images = [
            [-x, y, z],
            [x, -y, z],
            [x, y, -z],
            [-x, -y, z],
            [-x, -y, -z],
            [y, x, z],
        ];
        images
            .into_iter()
            .any(|image| image != cell && value(image) == value(cell))
    });
    (41 * 41 * 41 - distinct.len(), mirrored.count())
}

#[test]
fn a_cube_around_the_origin_has_no_mirror_image_and_few_repeats() {
    // Chance gives 0.55 repeats among this many 32-bit values, and over 4 once in 3,000 cubes.
    let (repeats, mirrors) = repeats_and_mirrors(|cell| WORLD.int_at(0, u32::MAX, &cell).unwrap());
    assert!(
        repeats <= 4 && mirrors == 0,
        "{repeats} repeats and {mirrors} mirrors"
    );

    let (repeats, mirrors) = repeats_and_mirrors(|[x, y, z]| whisky3(x as u32, y as u32, z as u32));
    assert!(
        repeats > 1000 && mirrors > 1000,
        "whisky's faults went unnoticed"
    );
}

#[test]
fn a_new_loot_entry_changes_only_the_chests_that_now_hold_it() {
    let modded = [&LOOT[..], &[("gem", 10.0)]].concat();
    let mut changed = 0;
    for chest in (0..10_000).map(|number| WORLD.child("chest").child(number)) {
        let (before, after) = (
            chest.choose(LOOT).unwrap(),
            chest.choose(modded.clone()).unwrap(),
        );
        if before != after {
            assert_eq!(after, Some("gem"));
            changed += 1;
        }
    }
    assert!(
        (800..1020).contains(&changed),
        "one in eleven should change, not {changed}"
    );
}

#[test]
fn chunks_made_on_any_thread_in_any_order_are_the_same() {
    let chunk = |number: i64| {
        let heights = WORLD
            .child("terrain")
            .grid_at(number * 16, -8, 16, 16)
            .unwrap();
        (
            number,
            heights,
            WORLD
                .child("ore")
                .child(number)
                .stream()
                .ints(40, 0, 255)
                .unwrap(),
        )
    };
    let in_order = Vec::from_iter((-32..32).map(chunk));

    let mut numbers = Vec::from_iter(-32..32);
    Stream::pcg(1).shuffle(&mut numbers);
    let mut threaded = thread::scope(|scope| {
        let shares = numbers
            .chunks(16)
            .map(|share| scope.spawn(move || Vec::from_iter(share.iter().copied().map(chunk))));
        Vec::from_iter(
            Vec::from_iter(shares)
                .into_iter()
                .flat_map(|worker| worker.join().unwrap()),
        )
    });
    threaded.sort_by_key(|chunk| chunk.0);
    assert_eq!(threaded, in_order);
}
