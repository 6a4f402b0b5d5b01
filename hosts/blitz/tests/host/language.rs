use crate::Session;

#[test]
fn expressions_have_the_documented_values() {
    for (expression, expected) in [
        ("1 + 2 * 3 - 4", "3"),
        ("(1 + 2) * 3", "9"),
        ("10 - 3 - 2", "5"),
        ("-7 / 2", "-3"),
        ("-7 Mod 3", "-1"),
        ("- -3 + +1", "4"),
        ("Not 1 = 2 And 0", "1"),
        ("1 Or 2 And 2", "2"),
        ("1 < 2 And 2 <= 2 And 3 > 2 And 3 >= 3 And 1 <> 2", "1"),
        ("2147483647 * 2", "-2"),
        ("-2147483648 / -1", "-2147483648"),
        ("2147483647 + 1L", "2147483648"),
        ("9223372036854775807L + 1", "-9223372036854775808"),
        ("-9223372036854775808L Mod -1", "0"),
        ("9007199254740993L > 9007199254740992L", "1"),
        ("0.1D + 0.2", "0.30000000000000004"),
        ("3D", "3.0"),
        ("1e-300D", "1e-300"),
        ("5.5D Mod 2", "1.5"),
        ("0D / 0D = 0D / 0D", "0"),
        (r#"1 + 2 + "x;" + 1 + 2"#, "3x;12"),
        (r#""a" < "b" And "a" <> "A""#, "1"),
        ("True + True + False", "2"),
        (
            "Abs(-3) + \"/\" + Abs(-5000000000L) + \"/\" + Abs(-.5D)",
            "3/5000000000/0.5",
        ),
        (
            r#"Int(" 12 ") + Long("5000000000") + Double("0.5")"#,
            "5000000012.5",
        ),
        (
            "Str(1) + Str(2L) + Double(3) + Long(1e10D)",
            "123.010000000000",
        ),
        ("Floor(-1.5D) + Ceil(0.2D)", "-1.0"),
        (
            r#"Len("héé") + Left("héllo", 2) + Right("héllo", 9)"#,
            "3héhéllo",
        ),
        (
            r#"Mid("héllo", 2, 2) + Mid("abc", 3) + Mid("abc", 9) + Chr(34)"#,
            "élc\"",
        ),
    ] {
        assert_eq!(
            Session::new().run(&format!("Print {expression}")),
            expected,
            "{expression}"
        );
    }
}

#[test]
fn statements_run() {
    for (source, expected) in [
        ("LOCAL Hp:int = 3 : hP = HP + 1 : pRINT hp ; note", "4"),
        (
            "Local a, b:Double, c:Str, d:Int List : Print a + c + b + (d = Null)",
            "00.01",
        ),
        ("Local a : Print a : Local b : Long = 2 : Print b", "0 2"),
        ("Const A = 2, B:Long = A * 3 + -A : Print B", "4"),
        (
            "Local text:Str = \"t\", left = 1 : Print Left(text, left)",
            "t",
        ),
        (
            "If 1 Then Print 1 : Print 2 Else Print 3 : Print 4\nPrint 5",
            "1 2 5",
        ),
        ("If 0 Then Print 1 : Print 2 Else Print 3 : Print 4", "3 4"),
        ("If 0 Print 1 Else If 1 Print 2 Else Print 3", "2"),
        (
            "If 0\nPrint 1\nElseIf 0 Then\nPrint 2\nElse\nIf 1 Then Print 3\nEnd If",
            "3",
        ),
        (
            "If 1\nIf 0 Then Print 1\nElse\nPrint 2\nEndIf\nPrint 3",
            "3",
        ),
        (
            "Local i : For i = 1 To 3 : Print i : Next : Print i",
            "1 2 3 4",
        ),
        (
            "Local i:Int : For i = 5 To 1 Step -2 : Print i : Next",
            "5 3 1",
        ),
        (
            "Local i:Int : For i = 1 To 0 : Print i : Next : Print 9",
            "9",
        ),
        (
            "Local i:Int : For i = 2147483646 To 2147483647 : Print i : Next",
            "2147483646 2147483647",
        ),
        (
            "Local x:Double : For x = 0 To 1 Step 0.5D : Print x : Next",
            "0.0 0.5 1.0",
        ),
        (
            "Local i:Int : While i < 2 : Local n:Int : n = n + 1 : i = i + n : Print n : Wend",
            "1 1",
        ),
        (
            "Local i:Int : Repeat : i = i + 1 : Until i = 3 : Print i",
            "3",
        ),
        (
            "Repeat : While 1 : Select 1 : Case 1 : Exit : End Select : Wend : Print 1 : Exit : Forever",
            "1",
        ),
        (
            "Select \"b\"\n\nCase \"a\", \"b\"\nPrint 1\nCase \"b\"\nPrint 2\nDefault\nPrint 3\nEnd Select",
            "1",
        ),
        (
            "Select 9 : Case 1 : Print 1 : Default : Print 3 : End Select",
            "3",
        ),
        (
            "Dim g:Str(1, 2) : g(1, 0) = 5 : g(0, 2) = \"x\" : Print g(1, 0) + g(0, 2) + g(1, 2)",
            "5x",
        ),
        ("Dim a(1) : a(1) = 4 : Dim a(3) : Print a(1) + a(3)", "0"),
        (
            "Dim a:Int List(1) : a(1) = New List : a(1).Add(7) : a(1)[0] = a(1)[0] + 1 : Print a(1)[0]",
            "8",
        ),
        (
            "Local a:Str List = New List, b:Str List = a : a.Add(1) : b.Add \"x\" : Print a.Count + a[1]",
            "2x",
        ),
        (
            "Local a:Int List = New List, b:Int List = a : Delete a : Delete b : Delete Null : Print b = Null",
            "1",
        ),
        (
            "Local a:Str = \"a\", b:Str = a + 1, c:Str = a + 2 : Print a + b + c + a : Print b + b",
            "aa1a2a a1a1",
        ),
        ("Print(1) : Print (1 + 2) * 3 : End : Print 2", "1 9"),
    ] {
        assert_eq!(Session::new().run(source), expected, "{source}");
    }
}

#[test]
fn functions_take_defaults_recurse_and_may_come_after_their_calls() {
    let source = r#"
        Print Factorial(20) : Greet : Greet "you" : Greet("me", 2) : Print Total() + Quiet()
        Function Factorial:Long(n:Int)
            If n < 2 Then Return 1
            Local smaller:Long = Factorial(n - 1)
            Return n * smaller
        End Function
        Function Greet(who:Str = "all", times:Int = ONCE)
            calls = calls + 1
            Print who + times
        End Function
        Function Quiet:Str() : End Function
        Function Total() : Return calls : End Function
        Global calls:Int
        Const ONCE = 1"#;
    assert_eq!(
        Session::new().run(source),
        "2432902008176640000 all1 you1 me2 3"
    );
}

#[test]
fn the_built_in_generator_follows_its_formula() {
    // 48271 × 0x1234 is 224,942,860, whose low 16 bits are 23,308. From a state of 1 they are 48,271.
    let first = 23308.5 / 65536.0;
    assert_eq!(Session::new().run("Print Rnd(0, 1)"), first.to_string());
    assert_eq!(
        Session::new().run("Print Rnd(1)"),
        (1.0 - first).to_string()
    );
    assert_eq!(Session::new().run("Print Rand(65536)"), "23309");
    for seed in ["0", "1", "-2147483647"] {
        assert_eq!(
            Session::new().run(&format!("SeedRnd {seed} : Print Rand(65535, 0)")),
            "48271"
        );
    }
}

#[test]
fn mistakes_are_found_before_anything_runs() {
    for (source, part) in [
        ("Print missing", "unknown variable `missing`"),
        ("x = 1", "unknown variable `x`"),
        ("Goto top", "`Goto` is not a Function"),
        ("Print \"open", "no closing quote"),
        ("Local a$", "name:Str"),
        ("Print 2 ^ 3", "'^'"),
        ("Print 12abc", "not a number"),
        ("Print 2147483648", "end it with L"),
        ("Print 1 2", "end of the statement"),
        ("Print (1", "expected `)`"),
        ("Print \"a\" * 2", "cannot take Str and Int"),
        ("Print \"1\" = 1", "cannot take Str and Int"),
        ("Print Null", "text must be Str"),
        ("Print Cls()", "gives no value"),
        ("Print Len()", "is missing"),
        ("Print 1, 2", "too many arguments"),
        ("If \"a\" Then End", "must be a number"),
        ("Local a:Int = \"1\"", "expected Int, found Str"),
        ("Local a:Float", "unknown type `Float`"),
        ("Local a, A", "already declared"),
        ("Local a:Int : If 1 Then Local a:Int", "already declared"),
        ("If 1 : Local a:Int : EndIf : Print a", "unknown variable"),
        (
            "Local a:Int : Function F() : Return a : End Function",
            "not its Locals",
        ),
        ("Local a:Int : Print a[0]", "only a List"),
        ("Local a:Int List : a.Sort()", "expected `Add`"),
        ("Const A = 1 : A = 2", "cannot change"),
        ("Const A = Rand(6)", "must be constant"),
        ("Dim a(1, 1) : Print a(1)", "an index for each dimension"),
        (
            "Local i:Int : For i = 1 To 2 Step i : Next",
            "must be constant",
        ),
        ("Local i:Int : For i = 1 To 2 Step 0 : Next", "cannot be 0"),
        ("While 1\nPrint 1", "`While` has no `Wend`"),
        ("While 1 : Next", "expected `Wend`"),
        ("Wend", "no block"),
        ("Exit", "outside a loop"),
        ("Return", "outside a Function"),
        ("Delete 1", "an object or a List"),
        ("Function F()\nPrint 1", "no `End Function`"),
        ("Function F(a = 1, b) : End Function", "must come last"),
        ("If 1 Then Const A = 1", "inside a block"),
        ("Dialect \"classic\"", "only dialect"),
        ("Import blitz.noise", "unknown module `blitz.noise`"),
        (
            "Print R.RandomInt(Null, 1, 2)",
            "no module is imported as `R`",
        ),
        ("Import blitz.random : Random.Roll()", "no function `Roll`"),
    ] {
        let mut session = Session::new();
        assert_eq!(
            session.fail(&format!("Print 1\n{source}"), part).line,
            2,
            "{source}"
        );
        assert_eq!(session.printed(), "", "{source}");
    }
}

#[test]
fn faults_at_run_time_have_a_line_and_a_cause() {
    for (source, part) in [
        ("Print 1 Mod 0", "division by zero"),
        ("Local a:Int = 2147483648L", "does not fit the type Int"),
        ("Local a:Int = 1.5D", "does not fit the type Int"),
        (
            "Local a:Long = 9223372036854775808D",
            "does not fit the type Long",
        ),
        (
            "Local a:Double = 9223372036854775807L",
            "does not fit the type Double",
        ),
        ("Print Int(0D / 0D)", "Int: NaN does not fit"),
        ("Print Int(\"x\")", "not a number"),
        ("Print Mid(\"a\", 0)", "Mid: start"),
        ("Print Left(\"a\", -1)", "Left: count"),
        ("Dim a(2, 2) : a(0, 3) = 1", "index 3 is outside `a`"),
        ("Print Chr(0)", "cannot hold the character 0"),
        ("Dim a(-1)", "negative"),
        ("If 0 : Dim a(1) : EndIf : Print a(0)", "before its Dim"),
        (
            "Local a:Int List = New List : Print a[0]",
            "index 0 is outside",
        ),
        ("Local a:Int List : a.Add(1)", "Add: the List is Null"),
        (
            "Local a:Int List = New List : Delete a : Print a.Count",
            "Count: the List was deleted",
        ),
        (
            "Function F() : RuntimeError \"no key\" : End Function\nF",
            "no key",
        ),
    ] {
        let mut session = Session::new();
        assert_eq!(
            session
                .fail(&format!("Print 1\n{source}\nPrint 2"), part)
                .line,
            2,
            "{source}"
        );
        assert_eq!(session.printed(), "1", "{source}");
    }
}

#[test]
fn line_endings_and_a_byte_order_mark_change_nothing() {
    for ending in ["\n", "\r\n", "\r"] {
        let source = "\u{feff}If 1 ; note\nPrint \"a\"\n\nEndIf\nRuntimeError \"stop\"\n"
            .replace('\n', ending);
        let mut session = Session::new();
        assert_eq!(session.fail(&source, "stop").to_string(), "line 5: stop");
        assert_eq!(session.printed(), "a");
    }
}
