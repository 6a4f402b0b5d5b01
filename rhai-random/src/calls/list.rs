//! Drawing from arrays. Rhai copies every argument but the receiver, so each call has a form with
//! the array first.

use rhai::{Array, Dynamic};

use crate::arguments::{Arguments, Outcome, Refusal};
use crate::function::Function;

pub(super) const CALLS: &[Function] = &[
    Function::new(
        &[
            "pick(this: Array, rng: Stream) -> ?",
            "pick(this: Stream, list: Array) -> ?",
        ],
        "One of the array's items, or `()` if it is empty.",
        |args| {
            let (list, stream) = list_and_stream(args);
            let list = args.array(list)?;
            args.draw_allowed(&*args.stream(stream)?, |stream| {
                Ok(stream.pick(&list).cloned().unwrap_or_default())
            })
        },
    ),
    Function::new(
        &[
            "sample(this: Array, rng: Stream, count: int) -> Array",
            "sample(this: Stream, list: Array, count: int) -> Array",
        ],
        "`count` items from different places in the array.",
        |args| {
            let (list, stream) = list_and_stream(args);
            let (list, count) = (args.array(list)?, args.count(2)?);
            args.draw_allowed(&*args.stream(stream)?, |stream| {
                let items = stream.sample(&list, count)?.into_iter().cloned();
                Ok(Dynamic::from_array(items.collect()))
            })
        },
    ),
    Function::new(
        &["shuffle(this: Array, rng: Stream)"],
        "Shuffles the array in place.",
        |args| {
            let stream = args.stream(1)?.clone();
            let mut list = args.array_mut(0)?;
            stream.with(|stream| stream.shuffle(&mut list));
            Ok(Dynamic::UNIT)
        },
    )
    .changing_receiver(),
    Function::new(
        &["shuffled(this: Stream, list: Array) -> Array"],
        "A shuffled copy of the array.",
        |args| {
            let mut list = take_array(args, 1)?;
            args.draw_allowed(&*args.stream(0)?, |stream| {
                stream.shuffle(&mut list);
                Ok(list.into())
            })
        },
    ),
    Function::new(
        &["shuffle(this: Stream, list: Array)"],
        "Always an error, since it would shuffle a copy. Use `list.shuffle(rng)` or `shuffled`.",
        |_| {
            Err(Refusal(
                "Rhai passes a copy of the array: use list.shuffle(rng) to shuffle it in place, \
                 or rng.shuffled(list) for a new one"
                    .into(),
            ))
        },
    ),
];

/// Where those two arguments are.
pub(super) fn list_and_stream(args: &Arguments) -> (usize, usize) {
    match args.get::<crate::SharedStream>(0) {
        Some(_) => (1, 0),
        None => (0, 1),
    }
}

pub(super) fn take_array(args: &mut Arguments, at: usize) -> Outcome<Array> {
    args.array(at)?;
    Ok(args.take(at).cast())
}
