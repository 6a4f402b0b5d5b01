use crate::*;

#[test]
fn piped_commands_get_one_line_each() {
    let input = "\u{feff}Xoshiro::int [Xoshiro::new 42] 1 6\r\n\nXoshiro::new a\nputs hello\n(a 1)";
    assert_eq!(
        sameseed_in(ROOT, &["repl"], input).succeeded(),
        "2\n!! Xoshiro::new: seed must be an integer\nhello\n(\"a\" 1)\n"
    );
}

#[test]
fn an_unknown_language_is_a_usage_error() {
    sameseed(&["repl", "cobol"]).failed(2, "cobol");
}
