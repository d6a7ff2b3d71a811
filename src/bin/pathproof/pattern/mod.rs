use std::fmt::Display;
use std::io::Read;

use pathproof::Cases;
use pathproof::pattern::{self, Smudge};

use crate::problem::Problem;

pub struct PatternLock;

impl Problem for PatternLock {
    const INPUT: &str =
        "the number of smudges, then for each the number of edges and a line 'A B' for each edge";
    const SOLVES_IN_PARALLEL: bool = true;

    type Case = Smudge;

    fn read<R: Read>(input: R) -> Cases<R, Smudge> {
        pattern::read(input)
    }

    fn answer(case: &Smudge) -> impl Display {
        Answer(pattern::solve(case))
    }

    fn weight(case: &Smudge) -> usize {
        32
    }
}

struct Answer(Option<pattern::Pattern>);

impl Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Some(pattern) => pattern.fmt(f),
            None => f.write_str("IMPOSSIBLE"),
        }
    }
}
