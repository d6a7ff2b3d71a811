mod draw;
mod explain;
mod generate;
mod moves;
mod paint;
pub mod play;
mod proof;
#[clippy::msrv = "1.58"]
mod rules;
mod shrink;
mod tiling;

use std::fmt::Display;
use std::io::Read;
use std::ops::Range;
use std::time::Duration;

use pathproof::Cases;
use pathproof::tiles::{self, Board};

use self::explain::Solved;
use self::moves::Options;
use self::proof::Proof;
use crate::problem::{Family, Problem, Sizes};
use crate::sheet::Figure;
use crate::verbs::export::{self, Kit};

pub struct Tiles;

impl Problem for Tiles {
    const NAME: &str = "tiles";
    const INPUT: &str = "boards: a line 'ROWS COLUMNS', then that many rows of '.' and 'X'";
    const SAMPLE: &str = include_str!("../../../../examples/tiles.in");
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const SOLVES_IN_PARALLEL: bool = true;
    const FAMILIES: &[Family<Board>] = generate::FAMILIES;
    const SIZES: Sizes = Sizes {
        meaning: "the length of a side",
        allowed: 1..=10_000,
        default: 8,
        steps: &[3, 4, 5, 6, 7, 8, 11, 16, 23, 34, 49, 50],
        unit: "tile",
        exhaustive: 1..=9,
        load: 15_000,
    };
    const KIT: Kit = export::TILES;

    type Case = Board;
    type Options = Options;
    type Solved = Solved;
    type Proof = Proof;

    fn read<R: Read>(input: R) -> Cases<R, Board> {
        tiles::read(input)
    }

    fn frame(_: u64) -> (String, &'static str) {
        (String::new(), "")
    }

    fn weight(case: &Board) -> usize {
        Self::bulk(case)
    }

    fn answer(case: &Board) -> impl Display {
        tiles::solve(case)
    }

    fn judge(case: &Board, words: &[&str]) -> Result<(), String> {
        rules::judge(case, words)
    }

    fn explain(case: Board, options: &Options) -> Result<Solved, String> {
        let game = moves::replay(case, options.moves())?;
        Ok(Solved { analysis: game.analyse(), game })
    }

    fn proof(solved: &Solved) -> Proof {
        Proof::of(solved)
    }

    fn verify(case: Board, proof: Proof) -> Result<(), String> {
        proof.verify(case)
    }

    fn legend() -> Vec<Figure> {
        draw::legend()
    }

    fn bulk(case: &Board) -> usize {
        case.rows() * case.columns()
    }

    fn every(tiles: usize) -> Vec<Board> {
        shrink::every(tiles)
    }

    fn parts(case: &Board) -> Vec<usize> {
        shrink::parts(case)
    }

    fn without(case: &Board, way: usize, parts: Range<usize>) -> Option<Board> {
        shrink::without(case, way, parts)
    }
}
