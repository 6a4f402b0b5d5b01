use sameseed_bench::Table;

pub fn rows(table: &Table) {
    table.row(
        "C",
        "`sameseed_stream_int`, 1 to 6",
        "glibc's `rand() % 6 + 1`",
        Some(0.7),
        handle_beside_rand,
    );
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn handle_beside_rand() -> sameseed_bench::Ratios {
    Err("no glibc".into())
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn handle_beside_rand() -> sameseed_bench::Ratios {
    use std::hint::black_box;

    use blitz_random::{SAMESEED_OK, sameseed_stream_create, sameseed_stream_int};

    let mut stream = 0;
    assert_eq!(
        sameseed_stream_create(42, 1, Some(&mut stream)),
        SAMESEED_OK
    );
    // Through a pointer, since a C caller cannot inline the call.
    let int: extern "C" fn(_, _, _, Option<&mut i32>) -> _ = black_box(sameseed_stream_int);
    sameseed_bench::race(
        || {
            let mut roll = 0;
            black_box((int(stream, 1, 6, Some(&mut roll)), roll));
        },
        || {
            // SAFETY: `rand` has no preconditions.
            black_box(unsafe { libc::rand() } % 6 + 1);
        },
    )
}
