//! Ends a runaway script with a message, alike in debug and release builds.
//!
//! Rhai's own limits on data stay off: with any of them on, it measures a whole array after each
//! method call, so a loop of `push` takes quadratic time.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use rhai::{
    Array, Blob, Dynamic, Engine, EvalAltResult, FnPtr, INT, ImmutableString, Map, ParseErrorType,
    Position,
};

use super::memory;

const MAX_CALL_DEPTH: usize = 1000;
const MAX_NESTING: usize = 256;
/// Of an array in items, and of a string in bytes. The library's largest result fits.
const MAX_LENGTH: usize = sameseed::MAX_COUNT;
/// Of a map. A key takes far longer to add than an array's item.
const MAX_KEYS: usize = 1 << 21;
/// Of arrays, maps and closures in one another. Rhai copies, prints and drops them by recursion.
const MAX_DATA_DEPTH: usize = 1000;

const STACK: usize = 256 << 20;
const STACK_RESERVE: usize = 16 << 20;

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// Rhai recurses as it parses, runs, prints and drops, with large frames in a debug build.
pub(super) fn on_large_stack<T>(action: impl FnOnce() -> T) -> T {
    stacker::grow(STACK, action)
}

#[derive(Clone, Default)]
pub(super) struct Limits {
    stopped: Rc<Cell<Option<String>>>,
}

impl Limits {
    pub fn apply(engine: &mut Engine) -> Self {
        let limits = Self::default();
        engine.set_max_call_levels(MAX_CALL_DEPTH);
        engine.set_max_expr_depths(MAX_NESTING, MAX_NESTING);
        let watching = limits.clone();
        engine.on_progress(move |_| watching.reason_to_stop().map(Dynamic::from));
        let (reads_until_walk, is_odd_walk) = (Cell::new(0_usize), Cell::new(false));
        #[expect(deprecated, reason = "Rhai marks its unstable API this way")]
        engine.on_var(move |name, _, context| {
            // Each value walked buys a read with no walk, so the time stays linear.
            reads_until_walk.set(match reads_until_walk.get().checked_sub(1) {
                Some(reads) => reads,
                None => {
                    let variables = context.scope().iter_raw().map(|(.., value)| value);
                    // An uneven pace, or a loop could meet every walk while its value is moved out.
                    let extra = is_odd_walk.replace(!is_odd_walk.get());
                    walk(variables, 0, &mut HashSet::new())? + usize::from(extra)
                }
            });
            context.scope().get(name).map_or(Ok(()), check_size)?;
            Ok(None)
        });
        limit_padding(engine);
        limits
    }

    /// Ends the run at its next step.
    pub fn stop(&self, reason: String) {
        self.stopped.set(Some(reason));
    }

    /// For a run that was stopped in its last step.
    pub fn check_stopped(&self) -> Outcome<()> {
        self.stopped.take().map_or(Ok(()), |why| Err(ended(why)))
    }

    fn reason_to_stop(&self) -> Option<String> {
        if stacker::remaining_stack().is_some_and(|left| left < STACK_RESERVE) {
            let mib = STACK >> 20;
            return Some(format!(
                "the script is over the limit of {mib} MiB of stack"
            ));
        }
        let over_limit = memory::check().err().map(|error| error.to_string());
        self.stopped.take().or(over_limit)
    }
}

/// A message that names the limit, if the error is for one.
pub(super) fn explain(error: &EvalAltResult) -> Option<String> {
    match error {
        EvalAltResult::ErrorTerminated(reason, _) => Some(reason.to_string()),
        EvalAltResult::ErrorStackOverflow(_) => Some(format!(
            "calls are nested over the limit of {MAX_CALL_DEPTH} levels"
        )),
        EvalAltResult::ErrorParsing(ParseErrorType::ExprTooDeep, _) => Some(format!(
            "an expression is nested over the limit of {MAX_NESTING} levels"
        )),
        _ => None,
    }
}

/// An error that `try` does not catch.
fn ended(reason: String) -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(reason.into(), Position::NONE).into()
}

/// Counts values, nested ones included, and refuses those that lie too deep.
fn walk<'a>(
    values: impl Iterator<Item = &'a Dynamic>,
    depth: usize,
    seen: &mut HashSet<*const Dynamic>,
) -> Outcome<usize> {
    if depth > MAX_DATA_DEPTH {
        return Err(ended(format!(
            "values are nested over the limit of {MAX_DATA_DEPTH} levels"
        )));
    }
    let mut inside = |value: &Dynamic| {
        // A closure can share a variable that holds the closure itself.
        let is_new = |held: &Dynamic| seen.insert(held);
        if value.is_shared() && !value.read_lock().as_deref().is_some_and(is_new) {
            Ok(0)
        } else if let Some(array) = value.read_lock::<Array>() {
            walk(array.iter(), depth + 1, seen)
        } else if let Some(map) = value.read_lock::<Map>() {
            walk(map.values(), depth + 1, seen)
        } else if let Some(closure) = value.read_lock::<FnPtr>() {
            walk(closure.iter_curry(), depth + 1, seen)
        } else {
            Ok(0)
        }
    };
    values.map(|value| Ok(1 + inside(value)?)).sum()
}

fn check_size(value: &Dynamic) -> Outcome<()> {
    if value
        .read_lock::<Map>()
        .is_some_and(|map| map.len() > MAX_KEYS)
    {
        return Err(ended(format!("a map is over the limit of {MAX_KEYS} keys")));
    }
    let length = (value.read_lock::<Array>().map(|array| array.len()))
        .or_else(|| value.read_lock::<ImmutableString>().map(|text| text.len()))
        .or_else(|| value.read_lock::<Blob>().map(|blob| blob.len()));
    checked_length(length.unwrap_or(0)).map(drop)
}

fn checked_length(length: usize) -> Outcome<usize> {
    if length > MAX_LENGTH {
        return Err(ended(format!(
            "an array or string of length {length} is over the limit of {MAX_LENGTH}"
        )));
    }
    Ok(length)
}

/// Replaces the functions that take a length: one call could ask for more than the machine has.
fn limit_padding(engine: &mut Engine) {
    fn pad<T: Clone>(items: &mut Vec<T>, length: INT, item: T) -> Outcome<()> {
        let length = checked_length(length.max(0) as usize)?;
        items.resize(length.max(items.len()), item);
        Ok(())
    }
    fn pad_text(text: &mut ImmutableString, length: INT, padding: &str) -> Outcome<()> {
        let missing = checked_length(length.max(0) as usize)?.saturating_sub(text.chars().count());
        *text += String::from_iter(padding.chars().cycle().take(missing));
        Ok(())
    }
    fn blob(length: INT, byte: INT) -> Outcome<Blob> {
        Ok(vec![byte as u8; checked_length(length.max(0) as usize)?])
    }
    let changing = || rhai::FuncRegistration::new("pad").with_purity(false);
    changing().register_into_engine(engine, pad::<Dynamic>);
    changing().register_into_engine(engine, |bytes: &mut Blob, length: INT, byte: INT| {
        pad(bytes, length, byte as u8)
    });
    changing().register_into_engine(engine, pad_text);
    changing().register_into_engine(engine, |text: &mut _, length: INT, padding: char| {
        pad_text(text, length, &padding.to_string())
    });
    engine.register_fn("blob", blob);
    engine.register_fn("blob", |length: INT| blob(length, 0));
}
