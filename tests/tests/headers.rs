//! The committed headers are what cbindgen makes of the source.
//!
//! To write them afresh: `UPDATE_HEADERS=1 cargo test -p sameseed-tests --test headers`.

use std::path::Path;
use std::{env, fs};

fn header_is_current(crate_folder: &str, header: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let (folder, path) = (root.join(crate_folder), root.join("include").join(header));
    let config = cbindgen::Config::from_file(folder.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new()
        .with_config(config)
        .with_src(folder.join("src/lib.rs"));
    let mut generated = Vec::new();
    builder.generate().unwrap().write(&mut generated);

    if env::var_os("UPDATE_HEADERS").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let current = fs::read(&path).unwrap() == generated;
    assert!(
        current,
        "include/{header} is out of date: run this test with UPDATE_HEADERS=1"
    );
}

#[test]
fn the_c_header_is_current() {
    header_is_current("blitz-random", "sameseed.h");
}

#[test]
fn the_lcl_header_is_current() {
    header_is_current("lcl-random", "lcl-random.h");
}
