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

#[test]
fn data_cannot_grow_without_bound() {
    for (source, part) in [
        ("Dim a(2000000000)", "limit of 4194304 items"),
        (
            "Dim a(2147483647, 2147483647, 2147483647)",
            "limit of 4194304 items",
        ),
        (
            "Local s:Str = \"x\" : Repeat : s = s + s : Forever",
            "limit of 1048576 bytes",
        ),
        (
            "Local a:Int List = New List : Repeat : a.Add(1) : Forever",
            "limit of 4194304 items",
        ),
        (
            "Local s:Str = \"x\", a:Str List = New List
            Repeat : s = s + s : Until Len(s) > 500000
            Repeat : a.Add(s + 1) : Forever",
            "limit of 256 MiB",
        ),
        (
            "Import blitz.random As R : Local s:R.RandomStream = R.CreateRandom(1)
            Repeat : R.CreateShuffleBag s, 1000000 : Forever",
            "limit of 256 MiB",
        ),
        (
            "Local s:Str : Repeat : s = s + \"x\" : Forever",
            "limit of 1048576 bytes",
        ),
        ("Graphics 100000, 100000", "limit of 1 to 4096"),
        ("Graphics 0, 10", "limit of 1 to 4096"),
    ] {
        Session::new().fail(source, part);
    }
}

#[test]
fn freed_data_no_longer_counts() {
    let source = "Import blitz.random As R
        Local s:R.RandomStream = R.CreateRandom(1), text:Str = \"x\", i
        Repeat : text = text + text : Until Len(text) > 500000
        For i = 1 To 600 : Local copy:Str = text + i : Next
        For i = 1 To 70 : Delete R.CreateShuffleBag(s, 1000000) : Next
        Print i";
    assert_eq!(Session::new().run(source), "71");
}
