use std::io::Cursor;

use blitz_host::Key;

use crate::Session;

/// The screenshot's rows, with `.` for black, `r` for red and `#` for any other colour.
fn rows(session: &Session) -> Vec<String> {
    let file = session.interpreter.screenshot().unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let row_bytes = reader.next_frame(&mut bytes).unwrap().line_size;
    let letter = |pixel: &[u8]| match pixel {
        [0, 0, 0] => '.',
        [255, 0, 0] => 'r',
        _ => '#',
    };
    bytes
        .chunks(row_bytes)
        .map(|row| row.chunks(3).map(letter).collect())
        .collect()
}

fn draw(source: &str) -> Vec<String> {
    let mut session = Session::new();
    session.run(source);
    rows(&session)
}

#[test]
fn shapes_are_solid_or_outlined() {
    assert_eq!(
        draw(
            "Graphics 6, 3 : Rect 0, 0, 3, 3, False : Color 255, 0, 0 : Rect 4, 1, 9, 1 : Rect 5, 0, -2, 3"
        ),
        ["###...", "#.#.rr", "###..."]
    );
    assert_eq!(
        draw("Graphics 11, 5 : Oval 0, 0, 5, 5 : Oval 6, 0, 5, 5, False"),
        [
            ".###...###.",
            "#####.#...#",
            "#####.#...#",
            "#####.#...#",
            ".###...###."
        ]
    );
}

#[test]
fn huge_shapes_are_clipped() {
    for shape in ["Rect", "Oval"] {
        let huge =
            format!("Graphics 2, 1 : {shape} -1000000000, -1000000000, 2147483647, 2147483647");
        assert_eq!(draw(&huge), ["##"]);
        assert_eq!(draw(&format!("{huge}, False")), [".."]);
        let far = format!("Graphics 2, 1 : {shape} 2147483647, 0, 2147483647, 2147483647");
        assert_eq!(draw(&far), [".."]);
    }
    assert_eq!(
        draw("Graphics 2, 1 : Text 2147483647, 0, \"ab\" : Text 0, -2147483648, \"ab\", 1, 1"),
        [".."]
    );
}

#[test]
fn text_can_be_centred() {
    let plain = draw("Graphics 30, 20 : Text 6, 3, \"Hé\"");
    assert!(plain.concat().contains('#'));
    assert_eq!(
        draw("Graphics 30, 20 : Text 15, 10, \"Hé\", True, True"),
        plain
    );
}

#[test]
fn the_screenshot_is_the_last_frame_flipped() {
    let mut session = Session::pressing(&["Space"]);
    assert_eq!(session.interpreter.screenshot(), None);
    session.run("Graphics 1, 1 : SetBuffer BackBuffer() : ClsColor 255, 0, 0 : Cls : Flip : Rect 0, 0, 1, 1");
    assert_eq!(rows(&session), ["r"]);
}

#[test]
fn one_key_is_pressed_in_each_frame_and_one_more_frame_follows() {
    let source = "Graphics 1, 1 : Repeat : Print \"\" + KeyHit(205) + KeyHit(205) + KeyDown(203) : Flip : Forever";
    assert_eq!(
        Session::pressing(&["Right", "LEFT", "right"]).run(source),
        "100 001 100 000"
    );
    assert_eq!(Session::new().run(source), "000");
}

#[test]
fn misuse_is_explained() {
    Session::new().fail("Cls", "Cls: call Graphics first");
    Session::new().fail("Graphics 1, 1 : Color 256, 0, 0", "outside 0 to 255");
    Session::new().fail("Graphics 1, 1 : Print KeyHit(30)", "unknown key code 30");
    let error = "Enter".parse::<Key>().unwrap_err().to_string();
    assert!(
        error.ends_with("Esc, Space, Up, Left, Right, Down"),
        "{error}"
    );
}
