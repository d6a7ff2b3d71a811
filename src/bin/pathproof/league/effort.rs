//! Runs the solver until its work is done, its time is up, or Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pathproof::league::{League, Ranking, solve_while};

use crate::failure::note;
use crate::progress::Progress;

const STEPS: u64 = 1_000;
/// The status that a shell gives a process killed by Ctrl-C.
const KILLED: i32 = 130;

/// Set by the first Ctrl-C or by the end of the search. After that, Ctrl-C ends the process.
static STOP: AtomicBool = AtomicBool::new(false);

pub fn solve(league: &League, start: Instant, limit: Option<Duration>) -> Ranking {
    // Without the handler, Ctrl-C just does what it usually does.
    let _ = ctrlc::set_handler(|| {
        if STOP.swap(true, Relaxed) {
            std::process::exit(KILLED);
        }
    });
    let bar = Progress::of_steps(Some(STEPS));
    let mut shown = 0;
    let ranking = solve_while(league, |progress| {
        let used = limit.map_or(progress.effort(), |limit| start.elapsed().div_duration_f64(limit));
        let steps = (used.min(1.0) * STEPS as f64) as u64;
        bar.advance(steps - std::mem::replace(&mut shown, steps));
        let (upsets, bound) = (progress.upsets(), progress.lower_bound());
        bar.say(format!("{upsets} upsets, lower bound {bound}; Ctrl-C stops here"));
        used < 1.0 && !STOP.load(Relaxed)
    });
    drop(bar);
    if STOP.swap(true, Relaxed) {
        note("Stopped early: this is the best ranking so far.");
    }
    ranking
}
