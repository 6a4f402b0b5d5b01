//! Commands on whole lists.

use crate::collections::List;
use crate::error::{Outcome, Stop};
use crate::eval::Context;
use crate::limits;
use crate::render::Writer;
use crate::value::{Data, Value};

pub fn join(_: Context, args: &[Value]) -> Outcome {
    let separator = args.get(1).map_or(Ok(" ".into()), Value::to_text)?;
    let mut writer = Writer::default();
    writer.separated(args[0].to_list()?.iter(), &separator, Writer::plain)?;
    writer.into_value()
}

pub fn map(context: Context, args: &[Value]) -> Outcome {
    let (list, f) = (args[0].to_list()?, context.callee(&args[1])?);
    let apply = |item| context.call(&f, std::slice::from_ref(item));
    List::collect(list.iter().map(apply))
}

pub fn filter(context: Context, args: &[Value]) -> Outcome {
    let (list, f) = (args[0].to_list()?, context.callee(&args[1])?);
    List::collect(list.iter().filter_map(|item| {
        let verdict = context.call(&f, std::slice::from_ref(item));
        let kept = verdict.map(|verdict| verdict.is_true().then(|| item.clone()));
        kept.transpose()
    }))
}

pub fn reduce(context: Context, args: &[Value]) -> Outcome {
    let (list, f) = (args[0].to_list()?, context.callee(&args[2])?);
    // `f` may be this very command, with no body in between to count the depth.
    let step = |total, item: &Value| context.nested(|| context.call(&f, &[total, item.clone()]));
    list.iter().try_fold(args[1].clone(), step)
}

pub fn slice(_: Context, args: &[Value]) -> Outcome {
    let list = args[0].to_list()?;
    let len = list.len() as i64;
    let position = |bound: &Value| -> Outcome<usize> {
        let bound = bound.to_int()?;
        let from_start = if bound < 0 { bound + len } else { bound };
        Ok(from_start.clamp(0, len) as usize)
    };
    let start = position(&args[1])?;
    let end = args.get(2).map_or(Ok(list.len()), position)?;
    let items = (start..end).filter_map(|index| list.get(index));
    List::collect(items.cloned().map(Ok))
}

pub fn range(_: Context, args: &[Value]) -> Outcome {
    let range = args[0].to_int()?..args[1].to_int()?;
    limits::check_items(range.size_hint().0)?;
    List::collect(range.map(|int| Ok(Value::int(int))))
}

pub fn sort(_: Context, args: &[Value]) -> Outcome {
    let mut items: Vec<&Value> = args[0].to_list()?.iter().collect();
    let number = |item: &Value| match item.data() {
        Data::Number(number) => Some(*number),
        _ => None,
    };
    let all_numbers = items.iter().all(|item| number(item).is_some());
    if !all_numbers && items.iter().any(|item| item.as_text().is_none()) {
        return Err(Stop::expected("only numbers or only text", &args[0]));
    }
    items.sort_by(|a, b| match (number(a), number(b)) {
        (Some(a), Some(b)) => a.compare(b),
        _ => a.as_text().cmp(&b.as_text()),
    });
    List::collect(items.into_iter().cloned().map(Ok))
}
