//! Reads boards in the contest's format, straight into blocks.

use std::io::Read;
use std::str::FromStr;

use super::grid::Grid;
use super::model::Board;
use crate::text::{CaseCounter, Cases, ReadError, Scanner, Symbols, only_case};

/// The longest side that the contest's statement allows.
const CONTEST_SIDE: usize = 50;
const COLOURS: Symbols = Symbols { one: b'.', zero: b'X' };
/// Room for this many blocks, enough for any contest board, is reserved at once. A larger board
/// grows as its rows arrive, so that a header alone takes no memory.
const BLOCKS_RESERVED: usize = 64;

/// Reads the contest's input. Takes O(tiles) time a case.
///
/// Beyond the statement it accepts up to [`Board::MAX_TILES`] tiles in any shape, a lower-case
/// `x`, a board with no white tile, and the spacing and encodings that [`Cases`] lists.
pub fn read<R: Read>(input: R) -> Cases<R, Board> {
    Cases::new(input, read_case)
}

/// Reads one case of the contest's input, as a board displays.
///
/// ```
/// let board: pathproof::tiles::Board = "2 3\n..X\nX..\n".parse()?;
/// assert_eq!(board.white_tiles().count(), 4);
/// # Ok::<(), pathproof::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Board, ReadError> {
        only_case(read(text.as_bytes()))
    }
}

fn read_case<R: Read>(
    scanner: &mut Scanner<R>,
    counter: &mut CaseCounter,
) -> Result<Option<Board>, ReadError> {
    if !scanner.has_more()? && counter.done > 0 {
        return Ok(None);
    }
    let header_line = scanner.line();
    let grid = read_size(scanner)?;
    let mut white = Vec::with_capacity(grid.blocks().min(BLOCKS_RESERVED));
    // The eight rows of tiles that make one row of blocks, 64 tiles to a word.
    let mut band = Vec::new();
    for top in (0..grid.rows).step_by(8) {
        band.clear();
        for _ in top..grid.rows.min(top + 8) {
            scanner.row(grid.columns, COLOURS, &mut band, |_, _| ())?;
        }
        append_band(&band, grid, &mut white);
    }
    // The sentinel block.
    white.push(0);
    if scanner.is_strict() && white.iter().all(|&word| word == 0) {
        let (cause, hint) = ("the board has no white tile", "at least one tile must be '.'");
        let size = format!("{} {}", grid.rows, grid.columns);
        let error = ReadError::new(header_line, 1, cause.to_string(), hint.to_string());
        return Err(error.showing(b"", size.as_bytes()));
    }
    Ok(Some(Board { grid, white }))
}

/// Appends a row of blocks, made from the up to eight rows of tiles in `band`.
///
/// A block takes one byte from every row, so this transposes 8 × 8 bytes at a time.
#[inline]
pub(super) fn append_band(band: &[u64], grid: Grid, blocks: &mut Vec<u64>) {
    let row_words = (grid.columns + 63) / 64;
    let end = blocks.len() + grid.blocks_per_row;
    for word in 0..row_words {
        let mut eight = [[0; 8]; 8];
        for row in 0..8 {
            let bytes = band.get(row * row_words + word).map_or([0; 8], |word| word.to_le_bytes());
            for (block, byte) in eight.iter_mut().zip(&bytes) {
                block[row] = *byte;
            }
        }
        blocks.extend(eight.iter().map(|&block| u64::from_le_bytes(block)));
    }
    // A word gives eight blocks, which may be too many, or lack the padding that ends a row.
    blocks.resize(end, 0);
}

fn read_size<R: Read>(scanner: &mut Scanner<R>) -> Result<Grid, ReadError> {
    let limit = Board::MAX_TILES as u64;
    let longest = if scanner.is_strict() { CONTEST_SIDE as u64 } else { limit };
    let rows = scanner.number("the number of rows", 1..=longest)?;
    scanner.space()?;
    let start = scanner.column();
    let columns = scanner.number("the number of columns", 1..=longest)?;
    if rows * columns > limit {
        let cause = format!("the board has {} tiles", rows * columns);
        let digits = (scanner.column() - start) as usize;
        return Err(scanner.error(digits, cause, format!("the limit is {limit} tiles")));
    }
    scanner.end_line()?;
    Ok(Grid::new(rows as usize, columns as usize))
}
