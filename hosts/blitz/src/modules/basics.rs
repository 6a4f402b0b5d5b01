//! Output, the clock, conversions, arithmetic and text.

use std::str::FromStr;
use std::time::UNIX_EPOCH;

use crate::command::{Command, DONE, Outcome};
use crate::error::Stop;
use crate::types::Type;
use crate::value::Value;

pub const COMMANDS: &[Command] = &[
    (r#"Print(text:Str = "")"#, |world, args| {
        writeln!(world.output, "{}", args[0])
            .and_then(|()| world.output.flush())
            .map_err(|error| format!("cannot write the output: {error}"))?;
        DONE
    }),
    ("RuntimeError(message:Str)", |_, args| {
        Err(Stop::Raised(args[0].to_string()))
    }),
    ("MilliSecs:Int()", |_, _| {
        // Counted from a fixed date, since programs seed from it and each run must differ.
        Ok(Value::Int(
            UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i32,
        ))
    }),
    ("Int:Int(value:Long)", |_, args| {
        Ok(Value::Int(args[0].long() as i32))
    }),
    ("Int:Int(value:Double)", |_, args| {
        round(&args[0], Type::Int)
    }),
    ("Int:Int(text:Str)", |_, args| {
        parse(&args[0], Type::Int).map(Value::Int)
    }),
    ("Long:Long(value:Long)", |_, args| Ok(args[0].clone())),
    ("Long:Long(value:Double)", |_, args| {
        round(&args[0], Type::Long)
    }),
    ("Long:Long(text:Str)", |_, args| {
        parse(&args[0], Type::Long).map(Value::Long)
    }),
    ("Double:Double(value:Double)", |_, args| Ok(args[0].clone())),
    ("Double:Double(value:Long)", |_, args| {
        Ok(Value::Double(args[0].double()))
    }),
    ("Double:Double(text:Str)", |_, args| {
        parse(&args[0], Type::Double).map(Value::Double)
    }),
    ("Str:Str(value:Str)", |_, args| Ok(args[0].clone())),
    ("Abs:Int(value:Int)", |_, args| {
        Ok(Value::Int(args[0].int().wrapping_abs()))
    }),
    ("Abs:Long(value:Long)", |_, args| {
        Ok(Value::Long(args[0].long().wrapping_abs()))
    }),
    ("Abs:Double(value:Double)", |_, args| {
        Ok(Value::Double(args[0].double().abs()))
    }),
    ("Floor:Double(value:Double)", |_, args| {
        Ok(Value::Double(args[0].double().floor()))
    }),
    ("Ceil:Double(value:Double)", |_, args| {
        Ok(Value::Double(args[0].double().ceil()))
    }),
    ("Chr:Str(code:Int)", |_, args| {
        let character = u32::try_from(args[0].int()).ok().and_then(char::from_u32);
        Ok(Value::new_text(character.ok_or_else(|| {
            format!("no character has the code {}", args[0])
        })?)?)
    }),
    ("Len:Int(text:Str)", |_, args| {
        Ok(Value::Int(length(&args[0]) as i32))
    }),
    ("Left:Str(text:Str, count:Int)", |_, args| {
        slice(&args[0], 0, args[1].count("count")?)
    }),
    ("Right:Str(text:Str, count:Int)", |_, args| {
        slice(
            &args[0],
            length(&args[0]).saturating_sub(args[1].count("count")?),
            usize::MAX,
        )
    }),
    ("Mid:Str(text:Str, start:Int, count:Int = -1)", |_, args| {
        let start = args[1].int();
        if start < 1 {
            return Err(format!("start must be 1 or more, not {start}").into());
        }
        // A negative count takes the rest.
        slice(
            &args[0],
            start as usize - 1,
            args[2].int().try_into().unwrap_or(usize::MAX),
        )
    }),
];

fn round(value: &Value, target: Type) -> Outcome {
    Ok(Value::Double(value.double().round_ties_even()).convert(target)?)
}

fn parse<T: FromStr>(text: &Value, target: Type) -> Result<T, Stop> {
    let text = text.text();
    text.trim_ascii()
        .parse()
        .map_err(|_| format!("{text:?} is not a number of the type {target}").into())
}

fn length(text: &Value) -> usize {
    if text.is_ascii() {
        text.text().len()
    } else {
        text.text().chars().count()
    }
}

fn slice(text: &Value, skip: usize, take: usize) -> Outcome {
    let skipped_bytes = if text.is_ascii() {
        skip.min(length(text))
    } else {
        0
    };
    let rest = &text.text()[skipped_bytes..];
    let part: String = rest.chars().skip(skip - skipped_bytes).take(take).collect();
    Ok(Value::new_text(part)?)
}
