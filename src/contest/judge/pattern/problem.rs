//! The pattern problem: its limits, and which outputs answer a smudge.

use std::fmt::{self, Display};
use std::io::Read;
use std::time::Duration;

use crate::Cases;
use crate::contest::judge::problem::Problem;
use crate::contest::judge::tokens::{Tokens, number};
use crate::pattern::{self, Flaw, Pattern, Smudge};

/// Pattern Lock, as a contest problem.
pub struct PatternLock;

/// The statement allows no fewer.
pub const MIN_SEGMENTS: usize = 3;
/// The shortest pattern.
pub const MIN_POINTS: usize = 4;
/// Eight strokes draw at most two segments each.
const SEGMENTS_BOUND: usize = 16;
/// Smudges differ so little in length that one figure, in characters, serves for all.
const TYPICAL_LENGTH: usize = 32;

impl Problem for PatternLock {
    const NAME: &str = "pattern";
    const INPUT: &str =
        "the number of smudges, then for each its number of segments and a line 'A B' per segment";
    const SAMPLE: &str = include_str!("../../../../examples/pattern.in");
    const TIME_LIMIT: Duration = Duration::from_secs(3);
    const SOLVES_IN_PARALLEL: bool = true;

    type Case = Smudge;

    fn read<R: Read>(input: R) -> Cases<R, Smudge> {
        pattern::read(input)
    }

    fn header_and_footer(cases: u64) -> (String, &'static str) {
        (format!("{cases}\n"), "")
    }

    fn input_length(_: &Smudge) -> usize {
        TYPICAL_LENGTH
    }

    fn answer(case: &Smudge) -> impl Display {
        Answer(pattern::solve(case))
    }

    fn answer_batch(count: u64, cases: &[Smudge]) -> impl Iterator<Item = impl Display> {
        pattern::table::solve_batch(count, cases).map(Answer)
    }

    fn judge(smudge: &Smudge, output: &mut Tokens) -> Result<(), String> {
        if output.accept("IMPOSSIBLE") {
            // Enumeration would be at its slowest here.
            if smudge.segments().count() > SEGMENTS_BOUND {
                return Ok(());
            }
            return match pattern::verify_all(smudge, &[]) {
                Err(Flaw::Dropped(fit)) => {
                    Err(format!("the output says IMPOSSIBLE, but {fit} fits"))
                }
                other => other.map_err(|flaw| flaw.to_string()),
            };
        }
        // A pattern that fits visits just the points that the smudge touches, which tells where it ends.
        let tokens = output.take(touched(smudge).len().max(MIN_POINTS));
        let points = tokens.iter().enumerate().map(|(place, token)| {
            number(
                token,
                if place == 0 { "points with spaces between, or IMPOSSIBLE" } else { "a point" },
            )
        });
        let points = points.collect::<Result<Vec<u8>, String>>()?;
        let pattern = Pattern::new(&points).map_err(|illegal| illegal.to_string())?;
        pattern::verify(smudge, &pattern).map_err(|flaw| format!("{pattern} does not fit: {flaw}"))
    }
}

/// The point that a stroke between two distinct points crosses.
pub fn crossed(from: u8, to: u8) -> Option<u8> {
    let halves = Smudge::from_edges(&[(from, to)]).ok()?.segments().count();
    (halves == 2).then_some((from + to) / 2)
}

struct Answer(Option<Pattern>);

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(pattern) => pattern.fmt(f),
            None => f.write_str("IMPOSSIBLE"),
        }
    }
}

/// The points that the smudge touches, in increasing order.
pub fn touched(smudge: &Smudge) -> Vec<u8> {
    (1..=9)
        .filter(|&point| smudge.segments().any(|s| s.ends().0 == point || s.ends().1 == point))
        .collect()
}
