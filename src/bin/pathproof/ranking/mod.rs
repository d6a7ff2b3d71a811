use std::fmt::Display;
use std::io::Read;

use pathproof::Cases;
use pathproof::ranking::{self, Tournament};

use crate::problem::Problem;

pub struct Ranking;

impl Problem for Ranking {
    const INPUT: &str = "tables: a line with N, then N rows of '0' and '1'; a last line with 0";
    const SOLVES_IN_PARALLEL: bool = false;

    type Case = Tournament;

    fn read<R: Read>(input: R) -> Cases<R, Tournament> {
        ranking::read(input)
    }

    fn answer(case: &Tournament) -> impl Display {
        ranking::solve(case)
    }

    fn weight(case: &Tournament) -> usize {
        case.size().pow(2)
    }
}
