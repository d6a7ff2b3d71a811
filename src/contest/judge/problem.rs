//! What the three contest problems have in common, and how their cases are read and written.

use std::fmt::Display;
use std::io::Read;
use std::time::Duration;

use super::tokens::Tokens;
use crate::{Cases, ReadError};

/// A contest problem: its input, its answers and its limits.
pub trait Problem: 'static {
    /// Its name on the command line.
    const NAME: &str;
    /// What the input looks like, for someone who is asked to type it.
    const INPUT: &str;
    /// The statement's sample input.
    const SAMPLE: &str;
    /// The statement's time limit.
    const TIME_LIMIT: Duration;
    /// The statement's memory limit, in megabytes. It is the same for all three.
    const MEMORY_LIMIT: u64 = 128;
    /// Whether solving takes long enough, compared with reading, to gain from threads: two
    /// must make it at least 1.5 times as fast in the benchmark.
    const SOLVES_IN_PARALLEL: bool;

    /// One case. It displays in the input's format.
    type Case: Clone + Display + Send + 'static;

    /// Reads an input, one case at a time.
    fn read<R: Read>(input: R) -> Cases<R, Self::Case>;
    /// The text before and after the cases, in an input that has this many.
    fn header_and_footer(cases: u64) -> (String, &'static str);
    /// About how many characters the case takes in an input.
    fn input_length(case: &Self::Case) -> usize;
    /// The case's line of the contest's output.
    fn answer(case: &Self::Case) -> impl Display;
    /// The same for each of `cases`, by a method that may suit an input of `count` cases better.
    fn answer_batch(_count: u64, cases: &[Self::Case]) -> impl Iterator<Item = impl Display> {
        cases.iter().map(Self::answer)
    }
    /// The number of cases that the input has said it has, or else 0.
    fn declared_count<R>(cases: &Cases<R, Self::Case>) -> u64 {
        cases.counter.declared.unwrap_or(0)
    }
    /// Takes the case's tokens from someone else's output, and says what is wrong with them.
    fn judge(case: &Self::Case, output: &mut Tokens) -> Result<(), String>;
}

/// A whole input that holds `cases`.
pub fn input_of<P: Problem>(cases: &[impl Display]) -> String {
    let (head, tail) = P::header_and_footer(cases.len() as u64);
    cases.iter().fold(head, |text, case| text + &case.to_string()) + tail
}

/// Why [`cases`] could not give a case.
pub enum NoCase {
    /// The input is malformed, or reading it failed.
    Unreadable(ReadError),
    /// The input ends before the case that was asked for.
    TooFew {
        /// The number of that case.
        chosen: u64,
        /// How many cases the input has.
        count: u64,
    },
}

/// Every case with its number, or only the one `chosen`. Nothing is read after it, or after an error.
pub fn cases<P: Problem>(
    input: impl Read,
    chosen: Option<u64>,
) -> impl Iterator<Item = Result<(u64, P::Case), NoCase>> {
    let (mut cases, mut count) = (P::read(input), 0);
    let next = move || loop {
        match cases.next() {
            None => return chosen.map(|chosen| Err(NoCase::TooFew { chosen, count })),
            Some(Err(error)) => return Some(Err(NoCase::Unreadable(error))),
            Some(Ok(case)) => {
                count += 1;
                if chosen.is_none_or(|chosen| chosen == count) {
                    return Some(Ok((count, case)));
                }
            }
        }
    };
    std::iter::from_fn(next).take(if chosen.is_some() { 1 } else { usize::MAX })
}
