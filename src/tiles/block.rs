//! Bitboards: a block of 8 × 8 tiles is one `u64`, and so is any set of its tiles.
//!
//! Bit `8 * row + column` is a tile, counting from 0 at the top left. A shift by 1 or by 8 thus
//! moves every tile of a set one step. The header of `matching/mod.rs` has a diagram.
//!
//! A direction is always below 4. It is written `direction % 4` where it indexes an array, which
//! lets the compiler drop the bounds check.

/// The tiles of one chessboard colour; `!LIGHT` are the others. Every domino has one of each.
pub(super) const LIGHT: u64 = 0xAA55_AA55_AA55_AA55;
const FIRST_ROW: u64 = 0xFF;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Two bits: the high one means vertical, and the low one means backward (left or up).
pub(super) type Direction = usize;
pub(super) const RIGHT: Direction = 0;
pub(super) const LEFT: Direction = 1;
pub(super) const DOWN: Direction = 2;
pub(super) const UP: Direction = 3;
pub(super) const DIRECTIONS: [Direction; 4] = [RIGHT, LEFT, DOWN, UP];

/// The same as `DIRECTIONS.map`, which the compiler leaves as a call unless it optimises the whole
/// crate as one unit.
#[inline(always)]
pub(super) fn each_way(value: impl Fn(Direction) -> u64) -> [u64; 4] {
    [value(RIGHT), value(LEFT), value(DOWN), value(UP)]
}

#[inline]
pub(super) fn opposite(direction: Direction) -> Direction {
    direction ^ 1
}

/// For each direction, the tiles from which a step that way leaves the block.
pub(super) const BORDER: [u64; 4] = [FIRST_COLUMN << 7, FIRST_COLUMN, FIRST_ROW << 56, FIRST_ROW];

/// Moves `tiles` one step, and drops those that leave the block.
#[inline]
pub(super) fn step_within(tiles: u64, direction: Direction) -> u64 {
    shift(tiles & !BORDER[direction % 4], direction)
}

/// A quicker `step_within`, in which a step off the end of a row wraps round to another row.
#[inline]
pub(super) fn shift(tiles: u64, direction: Direction) -> u64 {
    match direction {
        RIGHT => tiles << 1,
        LEFT => tiles >> 1,
        DOWN => tiles << 8,
        _ => tiles >> 8,
    }
}

/// Moves `tiles` one step, and keeps only those that leave the block, as tiles of the next block.
#[inline]
pub(super) fn step_across(tiles: u64, direction: Direction) -> u64 {
    match direction {
        RIGHT => (tiles & BORDER[RIGHT]) >> 7,
        LEFT => (tiles & BORDER[LEFT]) << 7,
        DOWN => tiles >> 56,
        _ => tiles << 56,
    }
}

/// Each of `tiles` as a set of one, in reading order.
#[inline]
pub(super) fn each_bit(mut tiles: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        // Negation flips every bit above the lowest set bit, so only that one is in both.
        let lowest = tiles & tiles.wrapping_neg();
        tiles ^= lowest;
        (lowest != 0).then(|| lowest)
    })
}

/// Follows a path from the tile `first` until it ends or leaves the block. Gives the set of its
/// tiles, and its last tile.
///
/// `moving[direction]` are the tiles from which the path goes on in that direction. `heading` is
/// the direction in which it entered the block.
#[inline]
pub(super) fn follow_path(moving: [u64; 4], first: u64, heading: Direction) -> (u64, u64) {
    // On an open board most paths cross a block in a straight line, which one test recognises.
    let index = first.trailing_zeros();
    let (row, column) = (index / 8, index % 8);
    let line = if heading < DOWN { FIRST_ROW << (8 * row) } else { FIRST_COLUMN << column };
    if moving[heading % 4] & line == line && first & BORDER[opposite(heading) % 4] != 0 {
        return (line, line & BORDER[heading % 4]);
    }
    let (mut path, mut last) = (first, first);
    loop {
        // At most one of the four is not empty, so no branch has to choose among them.
        let [right, left, down, up] = each_way(|way| step_within(last & moving[way], way));
        let next = right | left | down | up;
        if next == 0 {
            return (path, last);
        }
        last = next;
        path |= next;
    }
}

/// A direction for each tile of a block. Each of a direction's two bits has a word of its own
/// (bit slicing), so 64 tiles are read or written at once. By default every tile points right.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DirectionMap {
    /// The tiles that point left or up.
    pub backward: u64,
    /// The tiles that point down or up.
    pub vertical: u64,
}

impl DirectionMap {
    /// The direction of one tile.
    #[inline]
    pub fn get(&self, tile: u64) -> Direction {
        usize::from(self.backward & tile != 0) | usize::from(self.vertical & tile != 0) << 1
    }

    /// The tiles that point in `direction`: those at which both words agree with its two bits.
    #[inline]
    pub fn pointing(&self, direction: Direction) -> u64 {
        (self.backward ^ !broadcast(direction & 1)) & (self.vertical ^ !broadcast(direction >> 1))
    }

    /// Takes this map's directions for `tiles`, and those of `elsewhere` for the other tiles.
    #[inline]
    pub fn select(self, tiles: u64, elsewhere: DirectionMap) -> DirectionMap {
        DirectionMap {
            backward: self.backward & tiles | elsewhere.backward & !tiles,
            vertical: self.vertical & tiles | elsewhere.vertical & !tiles,
        }
    }

    /// Points `tiles` in `direction`. It only sets bits, so they must still have the default.
    #[inline]
    pub fn set(&mut self, tiles: u64, direction: Direction) {
        self.backward |= tiles & broadcast(direction & 1);
        self.vertical |= tiles & broadcast(direction >> 1);
    }
}

/// Copies a bit to all 64 places: -1 is all ones, and -0 is none.
#[inline]
fn broadcast(bit: usize) -> u64 {
    (bit as u64).wrapping_neg()
}
