//! No source crashes the Lcl host or its package, or leaks a value.
#![no_main]

libfuzzer_sys::fuzz_target!(|source: &str| {
    let mut lcl = lcl_host::Interpreter::new(Box::new(std::io::sink()));
    // SAFETY: lcl-random keeps the rules of Lcl's C API.
    unsafe { lcl.load(lcl_random::lcl_register_random) };
    lcl.limit_steps(2000);
    if let Err(error) = lcl.eval(source) {
        assert!((1..=source.split('\n').count()).contains(&error.line));
    }
    drop(lcl);
    assert_eq!(lcl_host::live_values(), 0);
});
