use std::io::Read;

use super::grid::Grid;
use super::model::Board;
use crate::text::{Cases, ReadError, Scanner, Symbols, Tally};

const CONTEST_SIDE: usize = 50;
const COLOURS: Symbols = Symbols { one: b'.', zero: b'X' };

/// Reads the contest's input. Takes O(tiles) time a case.
///
/// Beyond the statement it accepts up to [`Board::MAX_TILES`] tiles in any shape, a lower-case
/// `x`, a board with no white tile, and the spacing and encodings that [`Cases`] lists.
pub fn read<R: Read>(input: R) -> Cases<R, Board> {
    Cases::new(input, read_case)
}

fn read_case<R: Read>(
    scanner: &mut Scanner<R>,
    tally: &mut Tally,
) -> Result<Option<Board>, ReadError> {
    if !scanner.has_more()? && tally.done > 0 {
        return Ok(None);
    }
    let header = scanner.line();
    let grid = read_size(scanner)?;
    let (mut white, mut row) = (Vec::with_capacity(grid.blocks().min(64)), Vec::new());
    for index in 0..grid.rows {
        row.clear();
        scanner.row(grid.columns, COLOURS, &mut row, |_, _| ())?;
        let first = index / 8 * grid.wide;
        if index % 8 == 0 {
            white.resize(first + grid.wide, 0);
        }
        for (blocks, word) in white[first..].chunks_mut(8).zip(&row) {
            for (block, eight) in blocks.iter_mut().zip(word.to_le_bytes()) {
                *block |= u64::from(eight) << (index % 8 * 8);
            }
        }
    }
    white.push(0);
    if scanner.is_strict() && white.iter().all(|&word| word == 0) {
        let (cause, hint) = ("the board has no white tile", "at least one tile must be '.'");
        let size = format!("{} {}", grid.rows, grid.columns);
        let fault = ReadError::new(header, 1, cause.to_string(), hint.to_string());
        return Err(fault.showing(b"", size.as_bytes()));
    }
    Ok(Some(Board { grid, white }))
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
        return Err(scanner.fault(digits, cause, format!("the limit is {limit} tiles")));
    }
    scanner.end_line()?;
    Ok(Grid::new(rows as usize, columns as usize))
}
