//! Prints a Markdown table of ratios: a peer's time divided by ours, in the same run.
//!
//! The two sides take short turns, so that a busy machine or a change of clock speed slows both
//! alike. Benchmark libraries time one side and then the other, which is why this uses none.

use std::time::{Duration, Instant};

/// How many turns each side takes.
pub const ROUNDS: usize = 101;
const TURN: Duration = Duration::from_millis(2);

/// The ratio in each round, or why the row cannot be measured here.
pub type Ratios = Result<Vec<f64>, String>;

/// Times two ways to do one job. Each must pass its result to `black_box`.
pub fn race(mut ours: impl FnMut(), mut peer: impl FnMut()) -> Ratios {
    let (our_calls, peer_calls) = (calls_in_a_turn(&mut ours), calls_in_a_turn(&mut peer));
    let round = |_| {
        let our_time =
            time(our_calls, &mut ours).div_f64(f64::from(our_calls) / f64::from(peer_calls));
        time(peer_calls, &mut peer).div_duration_f64(our_time)
    };
    Ok((0..ROUNDS).map(round).collect())
}

/// One slow timing proves nothing: a peer may set itself up on its first call.
fn calls_in_a_turn(job: &mut impl FnMut()) -> u32 {
    (0..30)
        .map(|doublings| 1 << doublings)
        .find(|&calls| (0..3).all(|_| time(calls, job) >= TURN))
        .unwrap_or(1 << 30)
}

#[inline(never)]
fn time(calls: u32, job: &mut impl FnMut()) -> Duration {
    let start = Instant::now();
    for _ in 0..calls {
        job();
    }
    start.elapsed()
}

/// The table, printed a row at a time.
pub struct Table {
    filter: String,
}

impl Table {
    /// Prints the heading. An argument on the command line keeps only the rows that contain it.
    pub fn start() -> Self {
        println!("| Where | Our call | Peer | Ratio | Middle 80% | Target |");
        println!("|---|---|---|---|---|---|");
        let filter = std::env::args()
            .skip(1)
            .find(|argument| !argument.starts_with('-'));
        Self {
            filter: filter.unwrap_or_default().to_lowercase(),
        }
    }

    /// Measures and prints one row. A row with no `target` is there for comparison, as a floor is.
    pub fn row(
        &self,
        place: &str,
        ours: &str,
        peer: &str,
        target: Option<f64>,
        measure: impl FnOnce() -> Ratios,
    ) {
        let label = format!("| {place} | {ours} | {peer} |");
        if !label.to_lowercase().contains(&self.filter) {
            return;
        }
        let goal = target.map_or(String::new(), |target| format!("{target}×"));
        match measure() {
            Err(reason) => println!("{label} skipped: {reason} | | {goal} |"),
            Ok(mut ratios) => {
                ratios.sort_by(f64::total_cmp);
                let [low, median, high] =
                    [1, 5, 9].map(|tenths| ratios[ratios.len() * tenths / 10]);
                let verdict = if target.is_some_and(|target| median < target) {
                    ", **missed**"
                } else {
                    ""
                };
                let [low, median, high] = [low, median, high].map(rounded);
                println!("{label} {median}× | {low} to {high} | {goal}{verdict} |");
            }
        }
    }
}

/// Three figures or so, which is more than the noise allows.
fn rounded(ratio: f64) -> String {
    let decimals = usize::from(ratio < 100.0) + usize::from(ratio < 10.0);
    format!("{ratio:.decimals$}")
}
