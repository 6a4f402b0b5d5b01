//! Prints the digest at each vector level that this CPU has, and fails unless each is the pinned one.

use sameseed::VectorLevel;

fn main() {
    for level in VectorLevel::available() {
        level.set_as_limit();
        let digest = format!("{:016x}", sameseed_digest::digest());
        println!("{digest} {} {level:?}", std::env::consts::ARCH);
        assert_eq!(digest, include_str!("../pinned.txt").trim());
    }
}

#[test]
fn the_digest_is_the_pinned_one_at_every_level() {
    main();
}
