//! Shuffle bags.

use std::cell::RefCell;
use std::mem;
use std::ops::Deref;

use rhai::{Array, Dynamic, Locked, Shared};
use sameseed::Bag;

use super::index;
use super::list::take_array;
use crate::SharedStream;
use crate::arguments::{Arguments, Outcome};
use crate::function::Function;
use crate::shared::Lock;

pub(super) const CALLS: &[Function] = &[
    Function::new(
        &[
            "bag(this: Stream, size_or_items: ?) -> Bag",
            "bag(this: Stream, size_or_items: ?, saved: String) -> Bag",
        ],
        "A bag of an array's items, or of the integers below a size. It keeps this stream.",
        create,
    ),
    Function::new(
        &["draw(this: Bag) -> ?"],
        "The next item. Each comes once before any comes again.",
        |args| {
            let Contents { stream, bag, items } = &*receiver(args)?.0;
            let drawn = bag.with(|bag| stream.with(|stream| bag.draw(stream)));
            Ok(match items {
                Some(items) => items[drawn].clone(),
                None => index(Some(drawn)),
            })
        },
    ),
    Function::new(
        &["capture(this: Bag) -> String"],
        "The bag's order and its place in the cycle, for `bag` to restore. Save its stream too.",
        |args| args.allowed(receiver(args)?.0.bag.with(|bag| bag.capture()).into()),
    ),
];

#[derive(Clone)]
pub(super) struct SharedBag(Shared<Contents>);

struct Contents {
    stream: SharedStream,
    bag: Locked<Bag>,
    items: Option<Array>,
}

fn receiver(args: &Arguments) -> Outcome<impl Deref<Target = SharedBag>> {
    args.expect(0, "a bag")
}

fn create(args: &mut Arguments) -> Outcome {
    let items = take_array(args, 1).ok();
    let size = match &items {
        Some(items) => {
            // Checked now, so that no draw can fail.
            for item in items {
                args.check_allowed(item)?;
            }
            args.allowed_count(items.len())?
        }
        None => args.allowed_count(args.integer_or(1, "a size or an array")?)?,
    };
    let bag = match args.len() {
        2 => Bag::new(size)?,
        _ => Bag::restore_sized(&args.text(2)?, size)?,
    };
    Ok(Dynamic::from(SharedBag(Shared::new(Contents {
        stream: args.stream(0)?.clone(),
        bag: Locked::new(bag),
        items,
    }))))
}

/// Bags can hold bags to any depth, unseen by the engine's limits, and dropping them by recursion
/// would overflow the stack. So the outermost drop takes in the others' items, and loops.
impl Drop for Contents {
    fn drop(&mut self) {
        thread_local! {
            static WAITING: RefCell<Option<Vec<Array>>> = const { RefCell::new(None) };
        }
        let Some(items) = &mut self.items else { return };
        // This fails only as the thread ends, and then the items drop in the usual way.
        let _ = WAITING.try_with(|waiting| {
            let is_outermost = waiting.borrow().is_none();
            let items = mem::take(items);
            waiting.borrow_mut().get_or_insert_default().push(items);
            if is_outermost {
                let next = || waiting.borrow_mut().as_mut()?.pop();
                while let Some(items) = next() {
                    drop(items);
                }
                waiting.take();
            }
        });
    }
}
