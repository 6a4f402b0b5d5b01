//! Dice expressions and their odds.

use crate::random::{all_refused, assert_survives_lack_of_memory};
use crate::*;

#[test]
fn bad_dice() {
    all_refused(
        r#"
        roll $rng 4d6k3 => 4d6kh3
        roll $rng 5d10>=8! => 5d10!=10>=8
        roll $rng 6d6kh3! => column 7
        roll $rng "" => bad dice
        roll $rng (3d6) => dice must be text or parsed dice, not a list
        roll $rng 1.5 => dice must be text or parsed dice, not 1.5
        roll $rng 2147483648 => bad dice
        roll_details $rng d1! => every face
        dice 1d6rr<=6 => every face
        dice "1d6/(1d2-1)" => bad dice
        odds 1000d1000000 => odds
        odds d262145 => 262145 outcomes are over the limit of 262144
        odds $rng 3d6 => expected (dice), not 2 arguments
        "#,
    );
}

#[test]
fn text_parsed_dice_and_details_roll_alike() {
    for roll in [
        "Random::roll $rng 3d4ro1!",
        "Random::roll $rng [Random::dice [Random::notation [Random::dice {3D4 ro1 !}]]]",
        "get [Random::roll_details $rng 3d4ro1!] total",
    ] {
        let source = format!("List::map (1 2 3 4 5 6) [lambda {{_}} {{ {roll} }}]");
        assert_eq!(value(&source), "(15 11 12 7 15 7)", "{roll}");
    }
}

#[test]
fn a_bare_number_is_an_expression() {
    assert_eq!(value("([Random::roll $rng 5] [Random::min -3])"), "(5 -3)");
}

#[test]
fn details_describe_each_die() {
    let expected = r#"#{"discarded" () "exploded" 0 "faces" (1) "kept" 0 "rerolled" 0 "score" 0 "sides" 6 "term" 0 "value" 1}"#;
    assert_eq!(
        value("get [get [Random::roll_details $rng 4d6kh3] dice] 1"),
        expected
    );
}

#[test]
fn the_mean_is_exact() {
    let mean: f64 = value("get [Random::odds 4d6kh3] mean").parse().unwrap();
    assert!((mean - 15869.0 / 1296.0).abs() < 15e-12, "{mean}");
}

#[test]
fn dice_too_costly_for_odds_still_roll() {
    assert_eq!(value(">= [Random::roll $rng 1000d1000000] 1000"), "1");
}

#[test]
fn running_out_of_memory_loses_no_draw_and_no_reference() {
    assert_survives_lack_of_memory(&[
        "dice 3d6",
        "notation 3d6",
        "roll $rng 3d6",
        "roll_details $rng 2d2ro1",
        "odds d2",
    ]);
}
