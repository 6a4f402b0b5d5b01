//! The rules of `blitz.random` and `blitz.random.dice`, as a program sees them.

use crate::Session;

const FRESH: &str = "pcg32-xsh-rr-v1:185706b82c2e03f8:000000000000006d";

/// Has both modules, the stream `s` in the state [`FRESH`], and the empty Lists `weights` and `deck`.
fn session() -> Session {
    let mut session = Session::new();
    session.run(
        "Import blitz.random As R : Import blitz.random.dice As D
        Local s:R.RandomStream = R.CreateRandom(42L, 54L), i
        Local weights:Double List = New List, deck:Int List = New List",
    );
    session
}

/// How many words `s` has drawn.
fn words_used(session: &mut Session) -> String {
    session.run(
        "Local twin:R.RandomStream = R.CreateRandom(42, 54), words
        While R.CaptureRandom(twin) <> R.CaptureRandom(s) And words < 99
            R.RandomInt twin, -2147483648, 2147483647 : words = words + 1
        Wend
        Print words",
    )
}

#[test]
fn calls_give_the_known_answers_and_draw_the_stated_words() {
    for (source, expected, words) in [
        ("Print R.CaptureRandom(s)", FRESH, "0"),
        (
            "For i = 1 To 8 : Print R.RandomInt(s, 1, 6) : Next",
            "4 4 3 2 2 5 6 4",
            "8",
        ),
        ("Print R.RandomInt(s, 5, 5)", "5", "1"),
        (
            "Print R.RandomInt(s, -2147483648, 2147483647)",
            "559678135",
            "1",
        ),
        (
            "For i = 1 To 4 : Print R.RandomInt(s, -1, 2147483647) + 1 : Next",
            "559678134 974992175 64156306 1067743306",
            "5",
        ),
        ("Print R.RandomNumber(s)", "0.6303102186438938", "2"),
        ("Print R.RandomNumber(s, -3D, 7D)", "3.303102186438938", "2"),
        (
            "Print R.RandomNumber(s, 1D, 1.0000000000000002D)",
            "1.0",
            "2",
        ),
        (
            "Print Abs(R.RandomNumber(s, -1.7e308D, 1.7e308D)) < 1e308D",
            "1",
            "2",
        ),
        (
            "Print R.ChooseWeighted(s, weights) : weights.Add(0) : Print R.ChooseWeighted(s, weights)",
            "-1 -1",
            "0",
        ),
        (
            "weights.Add(60) : weights.Add(25) : weights.Add(10) : weights.Add(5)
            For i = 1 To 8 : Print R.ChooseWeighted(s, weights) : Next",
            "1 1 1 1 2 0 2 0",
            "16",
        ),
        (
            "weights.Add(0) : weights.Add(1) : weights.Add(0)
            For i = 1 To 4 : Print R.ChooseWeighted(s, weights) : Next",
            "1 1 1 1",
            "8",
        ),
        (
            "R.Shuffle s, deck : deck.Add(7) : R.Shuffle(s, deck) : Print deck[0]",
            "7",
            "0",
        ),
        (
            "For i = 0 To 9 : deck.Add(i) : Next : R.Shuffle s, deck : For i = 0 To 9 : Print deck[i] : Next",
            "8 2 6 4 5 1 7 0 9 3",
            "9",
        ),
        ("Print R.CreateShuffleBag(s, 5) <> Null", "1", "0"),
        (
            "Local bag:R.ShuffleBag = R.CreateShuffleBag(s, 5) : For i = 1 To 10 : Print R.DrawBag(bag) : Next",
            "0 4 2 1 3 3 4 1 2 0",
            "8",
        ),
        (
            "Local bag:R.ShuffleBag = R.CreateShuffleBag(s, 1) : Print R.DrawBag(bag) : Print R.DrawBag(bag)",
            "0 0",
            "0",
        ),
        (
            "Local dice:D.Dice = D.ParseDice(\"3d6+2\") : For i = 1 To 3 : Print D.RollDice(s, dice) : Next",
            "13 11 13",
            "9",
        ),
    ] {
        let mut session = session();
        assert_eq!(session.run(source), expected, "{source}");
        assert_eq!(words_used(&mut session), words, "{source}");
    }
}

#[test]
fn every_seed_bit_counts_and_the_top_sequence_bit_does_not() {
    let state = |arguments: &str| {
        session().run(&format!(
            "Print R.CaptureRandom(R.CreateRandom({arguments}))"
        ))
    };
    assert_eq!(state("7"), state("7, 1"));
    assert_ne!(state("-1"), state("9223372036854775807L"));
    assert_ne!(state("-1"), state("4294967295L"));
    assert_eq!(state("7, -1"), state("7, 9223372036854775807L"));
}

#[test]
fn a_mistake_names_the_function_and_draws_nothing() {
    for (source, start) in [
        ("R.RandomInt s, 2, 1", "RandomInt: "),
        (
            "R.RandomInt s, 1, 4294967302L",
            "RandomInt: 4294967302 does not fit",
        ),
        ("R.RandomInt s, 1, 6.5D", "RandomInt: 6.5 does not fit"),
        (
            "R.RandomNumber s, 0, 9007199254740993L",
            "RandomNumber: 9007199254740993 does not fit",
        ),
        ("R.RandomNumber s, 1, 1", "RandomNumber: "),
        ("R.RandomNumber s, 2, 1", "RandomNumber: "),
        ("R.RandomNumber s, 0, 1D / 0", "RandomNumber: "),
        (
            "weights.Add(-1) : R.ChooseWeighted s, weights",
            "ChooseWeighted: ",
        ),
        (
            "weights.Add(0D / 0) : R.ChooseWeighted s, weights",
            "ChooseWeighted: ",
        ),
        (
            "weights.Add(1e308D) : weights.Add(1e308D) : R.ChooseWeighted s, weights",
            "ChooseWeighted: ",
        ),
        (
            "R.ChooseWeighted s, Null",
            "ChooseWeighted: the List is Null",
        ),
        (
            "Delete deck : R.Shuffle s, deck",
            "Shuffle: the List was deleted",
        ),
        ("R.Shuffle s, weights", "Shuffle: indices must be Int List"),
        ("R.DrawBag s", "DrawBag: bag must be ShuffleBag"),
        ("R.CreateShuffleBag s, 0", "CreateShuffleBag: "),
        ("R.CreateShuffleBag s, -1", "CreateShuffleBag: "),
        ("R.CreateShuffleBag s, 2147483647", "CreateShuffleBag: "),
    ] {
        let mut session = session();
        let error = session.fail(source, start);
        assert!(
            error.message.starts_with(start) && !error.message.contains("sameseed_"),
            "{error}"
        );
        assert_eq!(words_used(&mut session), "0", "{source}");
    }
}

#[test]
fn every_function_refuses_null_and_deleted_objects() {
    for (setup, cause) in [
        ("s = Null : bag = Null : dice = Null", "Null"),
        ("Delete bag : Delete dice : Delete s", "deleted"),
    ] {
        let mut session = session();
        session.run(
            "Local bag:R.ShuffleBag = R.CreateShuffleBag(s, 2), dice:D.Dice = D.ParseDice(\"1d6\")",
        );
        session.run(setup);
        for call in [
            "R.RandomInt s, 1, 6",
            "R.RandomNumber s",
            "R.ChooseWeighted s, weights",
            "R.Shuffle s, deck",
            "R.CreateShuffleBag s, 2",
            "R.DrawBag bag",
            "R.CaptureRandom s",
            "D.RollDice s, D.ParseDice(\"1d6\")",
            "D.RollDice R.CreateRandom(1), dice",
        ] {
            let function = call.split(['.', ' ']).nth(1).unwrap();
            let error = session.fail(call, cause);
            assert!(
                error.message.starts_with(&format!("{function}: ")),
                "{error}"
            );
        }
        assert_eq!(session.run("Delete s : Delete bag : Delete dice : Print s = Null And bag = Null And Null = dice"), "1");
    }
}

#[test]
fn only_delete_frees_and_it_frees_one_object() {
    let source = "Function Hold(stream:R.RandomStream) : Local held:R.RandomStream = stream : End Function
        Local alias:R.RandomStream = s, other:R.RandomStream = R.CreateRandom(42, 54)
        Local first:R.ShuffleBag = R.CreateShuffleBag(s, 5), second:R.ShuffleBag = R.CreateShuffleBag(s, 5)
        Print alias = s : Print other = s
        alias = Null : Hold s : Delete other : Delete first
        Print R.DrawBag(second) + \",\" + R.DrawBag(second)";
    assert_eq!(session().run(source), "1 0 0,4");
}

#[test]
fn streams_and_the_built_in_generator_leave_each_other_alone() {
    let mixed = session().run(
        "SeedRnd 5 : Print R.RandomInt(s, 1, 6) : Print Rand(1000) : Print R.RandomInt(s, 1, 6)",
    );
    assert_eq!(
        mixed,
        format!("4 {} 4", Session::new().run("SeedRnd 5 : Print Rand(1000)"))
    );
}

#[test]
fn restoring_is_strict_and_each_restore_clears_the_last_error() {
    let mut session = session();
    let mut restore = |text: &str| {
        session.run(&format!("Print R.RestoreRandom(\"{text}\") = Null : Print R.LastError() <> \"\" : Print Len(D.LastError())"))
    };
    for bad in [
        String::new(),
        FRESH[..48].into(),
        format!("{FRESH}0"),
        format!(" {FRESH}"),
        FRESH.replace("v1", "v2"),
        FRESH.replace("6d", "6D"),
        FRESH.replace("6d", "6c"),
        FRESH.replace("6d", "gd"),
        FRESH.replace("8:", "8-"),
    ] {
        assert_eq!(restore(&bad), "1 1 0", "{bad}");
        assert_eq!(
            restore("pcg32-xsh-rr-v1:0000000000000000:ffffffffffffffff"),
            "0 0 0"
        );
    }
}

#[test]
fn dice_text_is_strict_and_each_parse_clears_the_last_error() {
    let good = [
        "1d1",
        "1000d1000000",
        "03d06",
        "1d6-0",
        "1d6-2147483648",
        "1d6+2147483641",
        "0000000001d0000000006+0000000002",
    ];
    let bad = [
        "",
        "d6",
        "3D6",
        "3d6 +2",
        "2d6+1+1",
        "3d6!",
        "0d6",
        "1001d6",
        "1d0",
        "1d1000001",
        "1d6+2147483642",
        "1d6-2147483649",
        "00000000001d6",
    ];
    let mut session = session();
    for (texts, expected) in [(&bad[..], "1 1 0"), (&good[..], "0 0 0")] {
        for text in texts {
            let source = format!(
                "Print D.ParseDice(\"{text}\") = Null : Print D.LastError() <> \"\" : Print Len(R.LastError())"
            );
            assert_eq!(session.run(&source), expected, "{text}");
        }
    }
}

#[test]
fn a_module_has_its_own_name_unless_given_another_and_a_variable_may_share_it() {
    let source = "Import blitz.random : Import blitz.random.dice
        Local random:Int List = New List, dice:Dice.Dice = Dice.ParseDice(\"3d6+2\")
        random.Add(Dice.RollDice(Random.CreateRandom(42, 54), dice))
        Print random[random.Count - 1]";
    assert_eq!(Session::new().run(source), "13");
}
