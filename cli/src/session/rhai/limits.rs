//! Ends a runaway script with a message, alike in debug and release builds.
//!
//! Rhai's own limits on data stay off: with any of them on, it measures a whole array after each
//! method call, so a loop of `push` takes quadratic time.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rhai::{
    Array, Blob, Dynamic, Engine, EvalAltResult, INT, ImmutableString, ParseErrorType, Position,
};

const MAX_CALL_DEPTH: usize = 1000;
const MAX_NESTING: usize = 256;
/// Of an array in items, and of a string in bytes. The library's largest result fits.
const MAX_LENGTH: usize = sameseed::MAX_COUNT;
/// What one run may add to the process.
const MAX_MEMORY_MIB: usize = 1024;

const STACK: usize = 256 << 20;
const STACK_RESERVE: usize = 16 << 20;
/// Taking memory takes time, so a script cannot get far past the limit between two looks.
const MEMORY_INTERVAL: Duration = Duration::from_millis(2);

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// Rhai recurses as it parses, runs, prints and drops, with large frames in a debug build.
pub(super) fn on_large_stack<T>(action: impl FnOnce() -> T) -> T {
    stacker::grow(STACK, action)
}

#[derive(Clone)]
pub(super) struct Limits(Rc<Watch>);

struct Watch {
    memory_at_start: Cell<usize>,
    next_look: Cell<Instant>,
    stopped: Cell<Option<String>>,
}

impl Limits {
    pub fn apply(engine: &mut Engine) -> Self {
        let limits = Self(Rc::new(Watch {
            memory_at_start: Cell::new(0),
            next_look: Cell::new(Instant::now()),
            stopped: Cell::new(None),
        }));
        engine.set_max_call_levels(MAX_CALL_DEPTH);
        engine.set_max_expr_depths(MAX_NESTING, MAX_NESTING);
        let watching = limits.clone();
        engine.on_progress(move |_| watching.reason_to_stop().map(Dynamic::from));
        #[expect(deprecated, reason = "Rhai marks its unstable API this way")]
        engine.on_var(|name, _, context| {
            let length = context.scope().get(name).map_or(0, length);
            checked_length(length).map(|_| None)
        });
        limit_padding(engine);
        limits
    }

    pub fn reset(&self) {
        self.0.memory_at_start.set(memory());
        self.0.stopped.take();
    }

    /// Ends the run at its next step.
    pub fn stop(&self, reason: String) {
        self.0.stopped.set(Some(reason));
    }

    /// For a run that was stopped in its last step.
    pub fn check_stopped(&self) -> Outcome<()> {
        self.0.stopped.take().map_or(Ok(()), |why| Err(ended(why)))
    }

    fn reason_to_stop(&self) -> Option<String> {
        let watch = &self.0;
        if stacker::remaining_stack().is_some_and(|left| left < STACK_RESERVE) {
            let mib = STACK >> 20;
            return Some(format!(
                "the script is over the limit of {mib} MiB of stack"
            ));
        }
        let now = Instant::now();
        if now >= watch.next_look.get() {
            watch.next_look.set(now + MEMORY_INTERVAL);
            if memory().saturating_sub(watch.memory_at_start.get()) > MAX_MEMORY_MIB << 20 {
                return Some(format!(
                    "the script is over the limit of {MAX_MEMORY_MIB} MiB of memory"
                ));
            }
        }
        watch.stopped.take()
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

fn memory() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}

/// An error that `try` does not catch.
fn ended(reason: String) -> Box<EvalAltResult> {
    EvalAltResult::ErrorTerminated(reason.into(), Position::NONE).into()
}

fn length(value: &Dynamic) -> usize {
    (value.read_lock::<Array>().map(|array| array.len()))
        .or_else(|| value.read_lock::<ImmutableString>().map(|text| text.len()))
        .or_else(|| value.read_lock::<Blob>().map(|blob| blob.len()))
        .unwrap_or(0)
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
