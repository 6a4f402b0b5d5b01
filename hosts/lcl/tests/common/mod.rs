//! Runs each script in a fresh interpreter, and checks that it leaves no value alive.

use lcl_host::{Error, Interpreter, live_values};

pub fn eval(source: &str) -> Result<String, Error> {
    let result = Interpreter::new(Box::new(std::io::sink())).eval(source);
    assert_eq!(live_values(), 0, "values leaked by {source:.200}");
    result
}

/// Each row is a script and the repr of its last value.
#[track_caller]
pub fn assert_values(rows: &[(&str, &str)]) {
    for (source, expected) in rows {
        assert_eq!(eval(source).as_deref(), Ok(*expected), "{source:.200}");
    }
}

/// Each row is a script, and the line and a part of the message of its error.
#[track_caller]
pub fn assert_errors(rows: &[(&str, usize, &str)]) {
    for &(source, line, part) in rows {
        let result = eval(source);
        let matches = |error: &Error| error.line == line && error.message.contains(part);
        assert!(
            result.as_ref().is_err_and(matches),
            "{source:.200} gave {:.200}",
            format!("{result:?}")
        );
    }
}
