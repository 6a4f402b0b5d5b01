//! The Blitz host only calls the C ABI, so these are the C library's tests too.

use sameseed_cli::session::Language;

use crate::Call;
use crate::call::unquoted;
use crate::script::Dialect;

pub const DIALECT: Dialect = Dialect {
    language: Language::Blitz,
    prelude: PRELUDE,
    source,
};

const PRELUDE: &str = r#"
Import blitz.random As R
Import blitz.random.dice As D
Import blitz.random.extras As X
Global rng:R.RandomStream, bag:R.ShuffleBag, world:Long, i:Int
Global ints:Int List, numbers:Double List, names:Str List

Function ShowInts(items:Int List)
    Local n:Int
    For n = 0 To items.Count - 1 : Print items[n] : Next
End Function

Function ShowNumbers(items:Double List)
    Local n:Int
    For n = 0 To items.Count - 1 : Print items[n] : Next
End Function

Function ShowIndex(index:Int)
    If index = -1 Then Print "none" Else Print index
End Function
"#;

fn literal(arg: &str) -> String {
    match arg.parse::<i64>() {
        Ok(i64::MIN) => "(-9223372036854775807L - 1L)".into(),
        Ok(integer) if i32::try_from(integer).is_err() => format!("{integer}L"),
        _ => arg.into(),
    }
}

fn new_list(name: &str, items: impl Iterator<Item = String>) -> String {
    items.fold(format!("{name} = New List\n"), |source, item| {
        format!("{source}{name}.Add({item})\n")
    })
}

fn source(call: &Call) -> Option<String> {
    let args = Vec::from_iter(call.args.iter().map(|arg| literal(arg))).join(", ");
    let weights = || new_list("numbers", call.args.iter().cloned());
    let quoted = |key: &str| format!("{:?}", unquoted(key));
    let child = call.args.iter().fold("world".into(), |seed, key| {
        format!("X.ChildSeed({seed}, {})", quoted(key))
    });
    let count = call.args.len();
    Some(match &*call.name {
        "pcg" => format!("rng = R.CreateRandom({args})"),
        "xoshiro" => format!("rng = X.CreateXoshiro({args})"),
        "restore" => format!("rng = R.RestoreRandom({args})"),
        "seed" => format!("world = {args}"),
        "capture" => "Print R.CaptureRandom(rng)".into(),
        "copy" => "Print R.CaptureRandom(X.CopyRandom(rng))".into(),
        "advance" => format!("X.AdvanceRandom rng, {args}\nPrint R.CaptureRandom(rng)"),
        "word" => "Print X.RandomLong(rng, 0, 4294967295L)".into(),
        "int" if args.contains('L') => format!("Print X.RandomLong(rng, {args})"),
        "int" => format!("Print R.RandomInt(rng, {args})"),
        "unit" => "Print R.RandomNumber(rng)".into(),
        "float" => format!("Print R.RandomNumber(rng, {args})"),
        "chance" => format!("Print X.RandomChance(rng, {args})"),
        "normal" => format!("Print X.RandomNormal(rng, {args})"),
        "ints" => format!("ShowInts X.RandomInts(rng, {args})"),
        "floats" => format!("ShowNumbers X.RandomNumbers(rng, {args})"),
        "sample" => format!("ShowInts X.SampleIndices(rng, {args})"),
        "shuffle" => {
            new_list("ints", (0..call.arg(0)).map(|item: i32| item.to_string()))
                + "R.Shuffle rng, ints\nShowInts ints"
        }
        "weighted" => weights() + "ShowIndex R.ChooseWeighted(rng, numbers)",
        "prepared" => weights() + "ShowIndex X.DrawWeighted(rng, X.PrepareWeights(numbers))",
        "bag" => {
            let bag = match call.args.get(2) {
                Some(text) => format!("X.RestoreBag(rng, {text}, {})", call.args[0]),
                None => format!("R.CreateShuffleBag(rng, {})", call.args[0]),
            };
            format!(
                "bag = {bag}\nFor i = 1 To {} : Print R.DrawBag(bag) : Next\nPrint X.CaptureBag(bag)",
                call.args[1]
            )
        }
        "roll" if sameseed::Dice::parse_strict(unquoted(&args)).is_ok() => {
            format!("Print D.RollDice(rng, D.ParseDice({args}))")
        }
        "roll" => format!("Print D.RollDice(rng, X.ParseDiceExpression({args}))"),
        "at_least" => format!(
            "Print X.DiceChance(X.ParseDiceExpression({}), {})",
            call.args[0], call.args[1]
        ),
        "parse_seed" => format!("Print X.ParseSeed({args})"),
        "child" => format!("Print {child}"),
        "stream" => format!("Print R.CaptureRandom(X.StreamFromSeed({child}))"),
        "choose" => {
            let names = new_list("names", call.entries.iter().map(|(key, _)| quoted(key)));
            let weights = new_list(
                "numbers",
                call.entries.iter().map(|(_, weight)| weight.clone()),
            );
            format!(
                "{names}{weights}i = X.ChooseBySeed({child}, names, numbers)\nIf i = -1 Then Print \"none\" Else Print names[i]"
            )
        }
        "float_at" => format!("Print X.NumberAt{count}(world, {args})"),
        "int_at" => format!("Print X.IntAt{}(world, {args})", count - 2),
        "grid_at" => format!("ShowNumbers X.GridAt(world, {args})"),
        "whisky" => format!("Print X.Whisky{count}({args})"),
        "keyed" | "prepared_keyed" | "pick" | "details" | "odds" => return None,
        unknown => panic!("unknown call {unknown}"),
    })
}
