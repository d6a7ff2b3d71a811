//! Reads a row of two symbols as bits: 64 cells at a time where they stand side by side, and one
//! at a time where spaces or an error come between them.

use std::io::Read;

use super::error::ReadError;
use super::pack::{Symbols, pack};
use super::scanner::Scanner;

/// A row is read in chunks of this many cells, so that it need not fit the scanner's buffer. It is
/// a multiple of 64, so that each chunk starts a word.
const CHUNK_CELLS: usize = 64 * 64;

impl<R: Read> Scanner<R> {
    /// Reads a line of `width` cells and appends it to `words`, 64 cells to a word.
    ///
    /// Gives the line's number. Calls `after_gap(cell, column)` for each cell that follows spaces.
    #[inline(always)]
    pub fn row(
        &mut self,
        width: usize,
        symbols: Symbols,
        words: &mut Vec<u64>,
        after_gap: impl FnMut(usize, u64),
    ) -> Result<u64, ReadError> {
        if self.buffered().get(width) == Some(&b'\n')
            && self.column() == 1
            && self.try_pack(width, symbols, words)
        {
            self.advance_lines(1, 1);
            return Ok(self.line() - 1);
        }
        self.general_row(width, symbols, words, after_gap)
    }

    /// The same as `row`, for any spacing and line end, and with errors. It is not inlined, so that
    /// the fast path stays small.
    #[inline(never)]
    fn general_row(
        &mut self,
        width: usize,
        symbols: Symbols,
        words: &mut Vec<u64>,
        mut after_gap: impl FnMut(usize, u64),
    ) -> Result<u64, ReadError> {
        if !self.has_more()? {
            return Err(self.unexpected(&format!("another row of {}", count_of_cells(width))));
        }
        if self.column() > 1 {
            after_gap(0, self.column());
        }
        for start in (0..width).step_by(CHUNK_CELLS) {
            let end = width.min(start + CHUNK_CELLS);
            self.look_ahead(end - start)?;
            if self.try_pack(end - start, symbols, words) {
                continue;
            }
            for cell in start..end {
                let column = self.column();
                let bit = self.cell(cell, width, symbols)?;
                if self.column() > column + 1 {
                    after_gap(cell, self.column() - 1);
                }
                // A cell starts a new word, or joins the last one.
                let word = if cell % 64 == 0 { 0 } else { words.pop().unwrap_or(0) };
                words.push(word | bit << (cell % 64));
            }
        }
        let line = self.line();
        match self.skip_spaces()? {
            Some(byte) if byte == symbols.one || self.is_zero(byte, symbols) => {
                let hint = format!("expected only {}", count_of_cells(width));
                Err(self.error(0, "the row is too long".to_string(), hint))
            }
            _ => self.end_line().map(|()| line),
        }
    }

    /// Takes `cells` cells at once. False, with nothing taken, if they are not all in the buffer or
    /// if anything else stands among them.
    #[inline(always)]
    fn try_pack(&mut self, cells: usize, symbols: Symbols, words: &mut Vec<u64>) -> bool {
        if self.buffered().len() < cells {
            return false;
        }
        let (start, count) = (words.len(), (cells + 63) / 64);
        words.resize(start + count, 0);
        let valid = pack(&self.buffered_padded()[..64 * count], symbols, &mut words[start..]);
        // The last word also took bits from whatever follows the cells.
        let last_cells = !0 >> (64 * count - cells);
        if valid & last_cells != last_cells {
            words.truncate(start);
            return false;
        }
        words[start + count - 1] &= last_cells;
        self.advance(cells);
        true
    }

    /// Reads the cell at index `cell` of a row, after any spaces, and gives its bit.
    #[inline]
    fn cell(&mut self, cell: usize, width: usize, symbols: Symbols) -> Result<u64, ReadError> {
        let bit = match self.skip_spaces()? {
            Some(byte) if (byte == symbols.one) | self.is_zero(byte, symbols) => {
                byte == symbols.one
            }
            Some(b'\n' | b'\r') if cell > 0 => {
                let hint = format!("expected {}, but found {cell}", count_of_cells(width));
                return Err(self.error(0, "the row is too short".to_string(), hint));
            }
            _ => {
                let expected = format!("'{}' or '{}'", symbols.zero as char, symbols.one as char);
                return Err(self.unexpected(&expected));
            }
        };
        self.advance(1);
        Ok(u64::from(bit))
    }

    /// Unless strict, the symbol may be in lower case. `|` and `&` avoid a branch on each cell.
    fn is_zero(&self, byte: u8, symbols: Symbols) -> bool {
        (byte == symbols.zero) | (!self.is_strict() & (byte == symbols.zero.to_ascii_lowercase()))
    }
}

fn count_of_cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
