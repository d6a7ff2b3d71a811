use std::fmt::Display;
use std::io::Read;

use pathproof::Cases;
use pathproof::tiles::{self, Board};

use crate::problem::Problem;

pub struct Tiles;

impl Problem for Tiles {
    const INPUT: &str = "boards: a line 'ROWS COLUMNS', then that many rows of '.' and 'X'";
    const SOLVES_IN_PARALLEL: bool = true;

    type Case = Board;

    fn read<R: Read>(input: R) -> Cases<R, Board> {
        tiles::read(input)
    }

    fn answer(case: &Board) -> impl Display {
        tiles::solve(case)
    }

    fn weight(case: &Board) -> usize {
        case.rows() * case.columns()
    }
}
