//! A block is 8 × 8 tiles in one word: a byte for each row, from the top left.

/// The tiles of one chessboard colour; `!LIGHT` are the others.
pub(super) const LIGHT: u64 = 0xAA55_AA55_AA55_AA55;
pub(super) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Flipping a direction's low bit reverses it.
pub(super) type Direction = usize;
pub(super) const RIGHT: Direction = 0;
pub(super) const LEFT: Direction = 1;
pub(super) const DOWN: Direction = 2;
pub(super) const UP: Direction = 3;
pub(super) const DIRECTIONS: [Direction; 4] = [RIGHT, LEFT, DOWN, UP];

/// The tiles from which a step in each direction leaves the block.
pub(super) const EDGE: [u64; 4] = [FIRST_COLUMN << 7, FIRST_COLUMN, 0xFF << 56, 0xFF];

/// Where a step from `tiles` lands within their block.
#[inline]
pub(super) fn step_within(tiles: u64, direction: Direction) -> u64 {
    match direction {
        RIGHT => (tiles & !EDGE[RIGHT]) << 1,
        LEFT => (tiles & !EDGE[LEFT]) >> 1,
        DOWN => tiles << 8,
        _ => tiles >> 8,
    }
}

/// Where a step from `tiles` lands in the next block.
#[inline]
pub(super) fn step_across(tiles: u64, direction: Direction) -> u64 {
    match direction {
        RIGHT => (tiles & EDGE[RIGHT]) >> 7,
        LEFT => (tiles & EDGE[LEFT]) << 7,
        DOWN => tiles >> 56,
        _ => tiles << 56,
    }
}

/// Each of `tiles` on its own, in reading order.
#[inline]
pub(super) fn each(mut tiles: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = tiles & tiles.wrapping_neg();
        tiles ^= first;
        (first != 0).then(|| first)
    })
}

/// A direction for each tile of a block, as its two bits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arrows {
    pub backward: u64,
    pub vertical: u64,
}

impl Arrows {
    #[inline]
    pub fn at(&self, tile: u64) -> Direction {
        usize::from(self.backward & tile != 0) | usize::from(self.vertical & tile != 0) << 1
    }

    /// The tiles whose arrow points in `direction`.
    #[inline]
    pub fn towards(&self, direction: Direction) -> u64 {
        (self.backward ^ !all(direction & 1)) & (self.vertical ^ !all(direction >> 1))
    }

    #[inline]
    pub fn point(&mut self, tiles: u64, direction: Direction) {
        self.backward = self.backward & !tiles | tiles & all(direction & 1);
        self.vertical = self.vertical & !tiles | tiles & all(direction >> 1);
    }
}

#[inline]
fn all(bit: usize) -> u64 {
    (bit as u64).wrapping_neg()
}
