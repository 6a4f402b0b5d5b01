use sameseed::{Dice, Stream};

use crate::assert_refused;

#[test]
fn accepted_text_draws_each_die_and_adds_the_adjustment() {
    for (text, count, sides, adjustment) in [
        ("3d6+0", 3, 6, 0),
        ("3d6-0", 3, 6, 0),
        ("03d06", 3, 6, 0),
        ("1d1", 1, 1, 0),
        ("1000d1000000", 1000, 1_000_000, 0),
        ("1d6-2147483648", 1, 6, i32::MIN),
        ("1d6+2147483641", 1, 6, i32::MAX - 6),
        ("0000000003d0000000006-0000000002", 3, 6, -2),
    ] {
        let (mut rolled, mut drawn) = (Stream::pcg(1), Stream::pcg(1));
        let faces: i32 = (0..count).map(|_| drawn.int(1, sides).unwrap()).sum();
        assert_eq!(
            rolled.roll(&Dice::parse_strict(text).unwrap()),
            faces + adjustment,
            "{text}"
        );
        assert_eq!(rolled, drawn);
    }
}

#[test]
fn other_text_gets_its_cause() {
    for text in [
        "", "d6", "3d", "+3d6", "3D6", "3d6 ", "3d6\n", "1d6+-2", "2d6+1+1", "3d6+", "3d6!", "３d6",
    ] {
        assert_refused(Dice::parse_strict(text), "expected NdS");
    }
    for (text, cause) in [
        ("0d6", "the count must be from 1 to 1000, not 0"),
        ("1001d6", "not 1001"),
        ("1d0", "sides must be from 1 to 1000000, not 0"),
        ("1d1000001", "not 1000001"),
        ("1d6-2147483649", "the adjustment"),
        ("1d6+2147483642", "the highest total"),
        ("00000000003d6", "more than 10 digits"),
        ("0000000003d0000000006-00000000002", "longer than 32"),
    ] {
        assert_refused(Dice::parse_strict(text), cause);
    }
}
