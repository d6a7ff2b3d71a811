//! The initial matching: the degree-one rule of Karp and Sipser, and then a greedy matching.
//!
//! A tile with one uncovered neighbour can be matched to it without loss, since some maximum
//! matching does so. Those dominoes are final. The greedy ones are a guess, which augmenting paths
//! correct later.
//!
//! Throughout, dominoes are laid in one direction at a time, from a set of tiles whose neighbour
//! that way is uncovered, so none overlap. Each pass over the board takes O(blocks) time.

use crate::tiles::block::{BORDER, DIRECTIONS, DOWN, Direction, DirectionMap, RIGHT};
use crate::tiles::block::{each_way, opposite, step_across, step_within};
use crate::tiles::dominoes::{Dominoes, Matching};

/// The first, third, fifth and seventh columns of a block.
const ODD_COLUMNS: u64 = 0x5555_5555_5555_5555;
/// The first, third, fifth and seventh rows.
const ODD_ROWS: u64 = 0x00FF_00FF_00FF_00FF;

/// Packed rows are chosen only if aligned rows leave over this many times as many tiles uncovered,
/// because each tile that packed rows leave needs a longer augmenting path.
const PACKING_HANDICAP: usize = 2;

impl Matching {
    /// Applies the degree-one rule, in one pass over the blocks. True if it finds an isolated
    /// tile: one with no uncovered neighbour, which rules out a perfect matching.
    pub(super) fn match_degree_one(&mut self) -> bool {
        let mut isolated = 0;
        for block in 0..self.grid.sentinel {
            // In a block that is all uncovered, every tile has at least two neighbours.
            if ![0, u64::MAX].contains(&self.blocks[block].uncovered) {
                isolated |= self.match_degree_one_in(block);
            }
        }
        isolated != 0
    }

    /// Applies the rule until no tile of `block` has degree one. Gives its isolated tiles.
    #[inline]
    fn match_degree_one_in(&mut self, block: usize) -> u64 {
        // The loop works on a copy of the block, and the dominoes are laid after it.
        let across = each_way(|way| self.matchable_across(block, way));
        let matchable = |uncovered: u64, way: Direction| {
            uncovered & (step_within(uncovered, opposite(way)) | across[way])
        };
        let mut uncovered = self.blocks[block].uncovered;
        let mut matched_towards = [0; 4];
        let isolated = loop {
            let [right, left, down, up] = each_way(|way| matchable(uncovered, way));
            // The XOR keeps degrees one and three. Any three neighbours include an opposite pair.
            let degree_one = (right ^ left ^ down ^ up) & !(right & left | down & up);
            if degree_one == 0 {
                break uncovered & !(right | left | down | up);
            }
            for way in DIRECTIONS {
                // Asked again, since an earlier direction may have taken the neighbour.
                let forced = degree_one & matchable(uncovered, way);
                uncovered ^= forced | step_within(forced, way);
                matched_towards[way] |= forced;
            }
        };
        if uncovered != self.blocks[block].uncovered {
            for way in DIRECTIONS {
                self.lay(block, matched_towards[way], way);
            }
        }
        isolated
    }

    /// For each block, the uncovered tiles that have an uncovered neighbour.
    pub(super) fn matchable_tiles(&self) -> Vec<u64> {
        let in_block = |(block, dominoes): (usize, &Dominoes)| match dominoes.uncovered {
            0 | u64::MAX => dominoes.uncovered,
            _ => DIRECTIONS.iter().fold(0, |tiles, &way| tiles | self.matchable(block, way)),
        };
        self.blocks.iter().enumerate().map(in_block).collect()
    }

    /// Makes the matching maximal: lays dominoes on `matchable` until no two uncovered tiles touch.
    ///
    /// There are two ways to fill the rows, shown here with `X` black and `.` left uncovered:
    ///
    /// ```text
    ///     aligned    X . > < > < > <        packed    X > < > < > < .
    ///                > < > < > < > <                  > < > < > < > <
    /// ```
    ///
    /// Aligned rows leave the uncovered tile beside the hole that caused it, and let alternating
    /// paths run in every direction. Packed rows move it far away, so they are used only where they
    /// cover far more, as on an Aztec diamond.
    pub(super) fn match_greedily(&mut self, matchable: &[u64]) {
        let left_by_packed = self.sweep(every_other);
        if left_by_packed == 0 {
            return;
        }
        self.uncover(matchable);
        let left_by_aligned = self.sweep(|tiles| tiles & ODD_COLUMNS);
        if PACKING_HANDICAP * left_by_packed < left_by_aligned {
            self.uncover(matchable);
            self.sweep(every_other);
        }
    }

    /// Removes the dominoes from `tiles`, which has a set for each block.
    fn uncover(&mut self, tiles: &[u64]) {
        for (block, &tiles) in self.blocks.iter_mut().zip(tiles) {
            block.uncovered |= tiles;
            block.partners = DirectionMap::default().select(tiles, block.partners);
        }
    }

    /// Lays horizontal dominoes wherever they fit, and then vertical ones. Gives the number of
    /// tiles left uncovered.
    ///
    /// Of the tiles that could be a domino's left half, `prefer` picks those to take first. Neither
    /// those nor the ones that still fit afterwards may include two side by side.
    fn sweep(&mut self, prefer: impl Fn(u64) -> u64) -> usize {
        for block in 0..self.grid.sentinel {
            match self.blocks[block].uncovered {
                0 => {}
                u64::MAX => self.lay(block, ODD_COLUMNS, RIGHT),
                _ => {
                    self.lay(block, prefer(self.matchable(block, RIGHT)), RIGHT);
                    self.lay(block, self.matchable(block, RIGHT), RIGHT);
                }
            }
        }
        let mut uncovered = 0;
        for block in 0..self.grid.sentinel {
            if self.blocks[block].uncovered != 0 {
                for rows in [ODD_ROWS, !ODD_ROWS] {
                    self.lay(block, rows & self.matchable(block, DOWN), DOWN);
                }
                uncovered += self.blocks[block].uncovered.count_ones() as usize;
            }
        }
        uncovered
    }

    /// The uncovered tiles of `block` whose neighbour in `direction` is uncovered too.
    #[inline(always)]
    fn matchable(&self, block: usize, direction: Direction) -> u64 {
        let uncovered = self.blocks[block].uncovered;
        // Stepping the neighbours backwards puts each on the tile that it is the neighbour of.
        let within = step_within(uncovered, opposite(direction));
        uncovered & (within | self.matchable_across(block, direction))
    }

    /// The tiles on the border of `block` whose neighbour in the next block is uncovered.
    #[inline(always)]
    fn matchable_across(&self, block: usize, direction: Direction) -> u64 {
        let next = self.grid.next_block(block, direction);
        step_across(self.blocks[next].uncovered, opposite(direction))
    }

    /// Lays a domino from each of `tiles` in `direction`. All must fit, without overlap.
    #[inline(always)]
    fn lay(&mut self, block: usize, tiles: u64, direction: Direction) {
        self.blocks[block].cover(tiles, direction);
        self.blocks[block].cover(step_within(tiles, direction), opposite(direction));
        let next = self.grid.next_block(block, direction);
        self.blocks[next].cover(step_across(tiles, direction), opposite(direction));
    }
}

/// The first, third, fifth... tile of each run of `tiles` in a row, short of the last column.
///
/// A run that starts in an odd column keeps its odd columns, and any other run its even ones.
///
/// ```text
///     column                 1 2 3 4 5 6 7 8
///     tiles                  # # . # # # # .
///     starts                 # . . # . . . .
///     in_even_runs           . . . # # # # .
///     result                 # . . # . # . .
/// ```
#[inline]
fn every_other(tiles: u64) -> u64 {
    // The empty last column keeps a run, and a carry, from reaching the next row.
    let tiles = tiles & !BORDER[RIGHT];
    let starts = tiles & !(tiles << 1);
    // Adding a run's first bit carries through the run and clears it. So this clears the runs
    // that start in odd columns.
    let in_even_runs = tiles & (tiles + (starts & ODD_COLUMNS));
    tiles & (in_even_runs ^ ODD_COLUMNS)
}
