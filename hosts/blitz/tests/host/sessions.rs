use std::io::Cursor;

use blitz_host::{Display, Interpreter};

use crate::Session;

#[test]
fn declarations_outlive_an_end_and_an_error() {
    let mut session = Session::new();
    session.run("Import blitz.random As R : Local a = 1 : Dim b(0) : b(0) = 2 : End\nFunction F() : Return 3 : End Function");
    session.fail(
        "Global c = 4 : RuntimeError \"stop\" : Local d:Str = \"late\"",
        "stop",
    );
    assert_eq!(
        session.run("Print R.LastError() + a + b(0) + F() + c + d"),
        "1234"
    );
}

#[test]
fn a_later_source_may_declare_a_name_again() {
    let mut session = Session::new();
    session.run("Local a = 1 : Dim b(0) : Function F() : Return 1 : End Function");
    let again = "Local a:Str = \"a\" : Dim b:Double(1) : Function F() : Return 2 : End Function";
    assert_eq!(
        session.run(&format!("{again} : Print a + b(1) + F()")),
        "a0.02"
    );
}

#[test]
fn a_source_that_does_not_compile_declares_nothing() {
    let mut session = Session::new();
    session.fail("Local a = 1 : Print (", "expected a value");
    session.fail("Print a", "unknown variable");
}

#[test]
fn a_fault_in_an_earlier_function_is_reported_at_its_call() {
    let mut session = Session::new();
    session.run("\n\n\nFunction F()\nReturn 1 / 0\nEnd Function");
    assert_eq!(session.fail("\nF", "division by zero").line, 2);
}

#[test]
fn a_new_interpreter_has_no_last_error() {
    let import = "Import blitz.random.dice As D";
    Session::new().run(&format!("{import} : D.ParseDice \"d\""));
    assert_eq!(
        Session::new().run(&format!("{import} : Print Len(D.LastError())")),
        "0"
    );
}

#[test]
fn a_failed_write_ends_the_program() {
    let mut interpreter = Interpreter::new(Box::new(Cursor::new([0; 4])), Display::Window);
    let error = interpreter.run("Repeat : Print 1 : Forever").unwrap_err();
    assert!(error.message.starts_with("Print: cannot write"), "{error}");
}
