use std::io::Read;
use std::process::Stdio;

use crate::*;

#[test]
fn an_error_gives_its_file_and_line_and_keeps_what_was_printed() {
    for (name, source) in [
        (
            "bad.lcl",
            "puts before\n\nXoshiro::int [Xoshiro::new 1] 6 1\n",
        ),
        (
            "bad.bb",
            "Import blitz.random\nPrint \"before\"\nPrint Random.RandomInt(Null, 1, 6)\n",
        ),
    ] {
        let outcome = on_file("run", name, source);
        outcome.failed(1, &format!("{name}:3: "));
        assert_eq!(outcome.stdout, "before\n");
    }
}

#[test]
fn a_file_that_cannot_be_run_gets_the_cause() {
    let not_found = fs::read("missing.lcl").unwrap_err();
    sameseed(&["run", "missing.lcl"]).failed(1, &format!("missing.lcl: {not_found}"));
    on_file("run", "notes.txt", "puts 1").failed(2, "notes.txt has an unknown extension");
    on_file("run", "latin1.bb", b"Print \"caf\xe9\"").failed(1, "latin1.bb: the file is not UTF-8");
}

#[test]
fn one_rhai_step_cannot_take_all_memory() {
    let script = "let rows = []; rows.pad(1000000, blob(1 << 24))";
    on_file("run", "pad.rhai", script).failed(1, "over the limit of 1024 MiB of memory");
}

#[test]
fn usage_errors_exit_with_two() {
    sameseed(&[]).failed(2, "Usage");
    sameseed(&["run", "a.bb", "--keys", "Left"]).failed(2, "--screenshot");
    sameseed(&["run", "a.bb", "--screenshot", "a.png", "--keys", "Sideways"]).failed(2, "Sideways");
    sameseed(&["run", "a.lcl", "--screenshot", "a.png"]).failed(2, "only for Blitz");
}

#[test]
fn a_screenshot_needs_a_program_that_draws() {
    sameseed(&["run", "scripts/blitz/replay.bb", "--screenshot", "a.png"]).failed(1, "Graphics");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_suggests_a_screenshot() {
    sameseed(&["run", "scripts/blitz/chests.bb"]).failed(1, "--screenshot");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("forever.lcl");
    fs::write(&script, "while {1} { puts more }").unwrap();
    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_sameseed"))
        .arg("run")
        .arg(script)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 5])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
