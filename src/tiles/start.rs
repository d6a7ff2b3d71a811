//! A good first matching, laid a block at a time.

use super::block::{DIRECTIONS, DOWN, Direction, FIRST_COLUMN, RIGHT, step_across, step_within};
use super::matching::Matching;

const ODD_COLUMNS: u64 = 0x5555_5555_5555_5555;
const ODD_ROWS: u64 = 0x00FF_00FF_00FF_00FF;

impl Matching {
    /// Pairs tiles that have one uncovered neighbour with it, as some maximum matching does.
    /// True if that leaves a tile with none.
    pub(super) fn lay_forced(&mut self) -> bool {
        let mut stranded = 0;
        for block in 0..self.grid.outside {
            loop {
                let [a, b, c, d] = DIRECTIONS.map(|way| self.room(block, way));
                let dead_ends = (a ^ b ^ c ^ d) & !(a & b | c & d);
                if dead_ends == 0 {
                    stranded |= self.blocks[block].uncovered & !(a | b | c | d);
                    break;
                }
                for way in DIRECTIONS {
                    self.lay(block, dead_ends, way);
                }
            }
        }
        stranded != 0
    }

    /// For each block, the uncovered tiles that have an uncovered neighbour.
    pub(super) fn undecided(&self) -> Vec<u64> {
        let open = |block| DIRECTIONS.iter().fold(0, |open, &way| open | self.room(block, way));
        (0..self.grid.blocks()).map(open).collect()
    }

    /// Lays dominoes until no two uncovered tiles touch.
    ///
    /// Dominoes stacked in columns leave a hole's neighbour uncovered right beside it, and let
    /// paths run in every direction; packing each row from the left shifts both far away. So rows
    /// are packed only where that is far better, as on a diamond.
    pub(super) fn lay_greedily(&mut self, undecided: &[u64]) {
        let each_column = [0, 1, 2, 3, 4, 5, 6, 7].map(|column| FIRST_COLUMN << column);
        let packed = self.sweep(undecided, each_column);
        if packed > 0 && 2 * packed < self.sweep(undecided, [ODD_COLUMNS, !ODD_COLUMNS]) {
            self.sweep(undecided, each_column);
        }
    }

    /// Lays `tiles` afresh: rightwards from each of `columns`, then downwards. Counts the rest.
    fn sweep<const N: usize>(&mut self, tiles: &[u64], columns: [u64; N]) -> usize {
        self.blocks.iter_mut().zip(tiles).for_each(|(block, tiles)| block.uncovered |= tiles);
        for block in 0..self.grid.outside {
            if self.blocks[block].uncovered != 0 {
                columns.iter().for_each(|&heads| self.lay(block, heads, RIGHT));
            }
        }
        let mut left = 0;
        for block in 0..self.grid.outside {
            if self.blocks[block].uncovered != 0 {
                self.lay(block, ODD_ROWS, DOWN);
                self.lay(block, !ODD_ROWS, DOWN);
                left += self.blocks[block].uncovered.count_ones() as usize;
            }
        }
        left
    }

    /// The uncovered tiles of a block whose neighbour in `direction` is uncovered too.
    #[inline(always)]
    fn room(&self, block: usize, direction: Direction) -> u64 {
        let here = self.blocks[block].uncovered;
        let beyond = self.blocks[self.grid.beside(block, direction)].uncovered;
        here & (step_within(here, direction ^ 1) | step_across(beyond, direction ^ 1))
    }

    /// Lays a domino from each of `heads` that has room. None may overlap another.
    #[inline(always)]
    fn lay(&mut self, block: usize, heads: u64, direction: Direction) {
        let heads = heads & self.room(block, direction);
        self.blocks[block].cover(heads, direction);
        self.blocks[block].cover(step_within(heads, direction), direction ^ 1);
        let beside = self.grid.beside(block, direction);
        self.blocks[beside].cover(step_across(heads, direction), direction ^ 1);
    }
}
