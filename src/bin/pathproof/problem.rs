use std::fmt::Display;
use std::io::Read;

use pathproof::Cases;

/// What the verbs need to know of a problem, so that each is written once.
pub trait Problem: 'static {
    /// What the input looks like, for someone who is asked to type it.
    const INPUT: &str;
    /// Whether solving costs enough, beside reading, for threads to pay.
    const SOLVES_IN_PARALLEL: bool;

    /// Displays as it stands in an input.
    type Case: Clone + Display + Send;

    fn read<R: Read>(input: R) -> Cases<R, Self::Case>;
    /// The case's line of the contest's output.
    fn answer(case: &Self::Case) -> impl Display;
    /// About how many characters the case takes.
    fn weight(case: &Self::Case) -> usize;
}
