//! Each case runs on a 2 MiB stack, whatever the test runner's own threads have.

use crate::Session;

const MANY: usize = 200_000;

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new()
        .stack_size(2 << 20)
        .spawn(test)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn deep_nesting_is_refused() {
    on_a_small_stack(|| {
        for opener in [
            "(",
            "-",
            "Not ",
            "Abs(",
            "a(",
            "b[",
            "1 Or 1 = 1 + 1 * Abs(",
        ] {
            let source = format!(
                "Dim a(1) : Local b:Int List : Print {}1",
                opener.repeat(MANY)
            );
            Session::new().fail(&source, "limit of 100 levels");
        }
        for opener in [
            "If 1\n",
            "If 1 Then ",
            "While 1\n",
            "Repeat\n",
            "For i = 1 To 2\n",
            "Select 1 : Case 1\n",
        ] {
            Session::new().fail(
                &format!("Local i\n{}", opener.repeat(MANY)),
                "limit of 100 levels",
            );
        }
    });
}

#[test]
fn long_chains_need_no_depth() {
    on_a_small_stack(|| {
        assert_eq!(
            Session::new().run(&format!("Print 0{}", " + 1".repeat(MANY))),
            MANY.to_string()
        );
        let branches = "ElseIf 0\n".repeat(MANY);
        assert_eq!(
            Session::new().run(&format!("If 0\n{branches}Else\nPrint 1\nEndIf")),
            "1"
        );
    });
}

#[test]
fn recursion_goes_deep_but_not_forever() {
    on_a_small_stack(|| {
        let mut session = Session::new();
        session.run(
            "Function Depth(n) : If n = 0 Then Return 0\nReturn 1 + Depth(n - 1) : End Function",
        );
        session.fail("Depth -1", "limit of 10000");
        assert_eq!(session.run("Print Depth(9999)"), "9999");
        let locals: String = (0..1000).map(|index| format!("Local v{index}\n")).collect();
        session.fail(
            &format!("Wide\nFunction Wide()\nWide\n{locals}End Function"),
            "limit of 4194304 variables",
        );
    });
}

/// Has the stream `s`, a `text` of 8 MiB, and the empty Lists `names` and `weights`.
fn session_with_long_text() -> Session {
    let mut session = Session::new();
    session.run(
        r#"Import blitz.random As R : Import blitz.random.extras As X
        Local s:R.RandomStream = R.CreateRandom(1), text:Str = "x", i
        Local names:Str List = New List, weights:Double List = New List
        Repeat : text = text + text : Until Len(text) > 8000000"#,
    );
    session
}

#[test]
fn data_cannot_grow_without_bound() {
    const ITEMS: &str = "limit of 16777216 items";
    const BYTES: &str = "limit of 16777216 bytes";
    const MEMORY: &str = "limit of 600 MiB";
    for (source, part) in [
        ("Dim a(2000000000)", ITEMS),
        ("Dim a(2147483647, 2147483647, 2147483647)", ITEMS),
        ("Repeat : text = text + text : Forever", BYTES),
        ("X.CaptureBag R.CreateShuffleBag(s, 2500000)", BYTES),
        ("Repeat : names.Add(1 + text) : Forever", MEMORY),
        (
            "For i = 1 To 70 : names.Add(1 + text) : Next
            Repeat : R.CreateShuffleBag s, 1000000 : Forever",
            MEMORY,
        ),
        (
            "For i = 1 To 1000 : names.Add(text) : weights.Add(1) : Next
            X.ChooseBySeed 1, names, weights",
            MEMORY,
        ),
        (
            r#"For i = 1 To 72 : names.Add(1 + text) : Next
            For i = 1 To 20 : X.DiceChance X.ParseDiceExpression("d100000"), 1 : Next"#,
            MEMORY,
        ),
        ("Graphics 100000, 100000", "limit of 1 to 4096"),
        ("Graphics 0, 10", "limit of 1 to 4096"),
    ] {
        session_with_long_text().fail(source, part);
    }
}

#[test]
fn a_list_holds_as_much_as_the_library_makes_and_no_more() {
    let mut session = session_with_long_text();
    let source = "Local all:Int List = X.RandomInts(s, 16777216, 7, 7)
        Print all.Count : Print all[16777215]";
    assert_eq!(session.run(source), "16777216 7");
    session.fail("all.Add(1)", "limit of 16777216 items");
}

#[test]
fn a_list_that_memory_has_no_room_for_draws_nothing() {
    let mut session = session_with_long_text();
    let before = session.run("Print R.CaptureRandom(s)");
    session.run("For i = 1 To 50 : names.Add(1 + text) : Next");
    session.fail("X.RandomNumbers s, 16777216", "limit of 600 MiB");
    assert_eq!(session.run("Print R.CaptureRandom(s)"), before);
}

#[test]
fn a_bag_of_a_million_saves_and_restores() {
    let source = "Local bag:R.ShuffleBag = R.CreateShuffleBag(s, 1000000) : R.DrawBag bag
        Print R.DrawBag(X.RestoreBag(s, X.CaptureBag(bag))) = R.DrawBag(bag)";
    assert_eq!(session_with_long_text().run(source), "1");
}

#[test]
fn freed_data_no_longer_counts() {
    let source = "For i = 1 To 80 : Local copy:Str = i + text : Next
        For i = 1 To 70 : names.Add(1 + text) : Next
        For i = 1 To 12 : Delete R.CreateShuffleBag(s, 1000000) : Next
        Print i";
    assert_eq!(session_with_long_text().run(source), "13");
}
