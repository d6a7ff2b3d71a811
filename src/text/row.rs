use std::io::Read;

use super::error::ReadError;
use super::pack::pack;
use super::scanner::Scanner;

/// The two characters that a row is made of.
#[derive(Clone, Copy)]
pub(crate) struct Symbols {
    pub one: u8,
    pub zero: u8,
}

/// A row is read in runs of this many cells, so that it need not fit the scanner's buffer.
const RUN: usize = 64 * 64;

impl<R: Read> Scanner<R> {
    /// Reads a line of `width` cells and appends it to `words`, 64 cells to a word.
    ///
    /// Calls `after_gap(cell, column)` for each cell that follows spaces.
    #[inline]
    pub fn row(
        &mut self,
        width: usize,
        symbols: Symbols,
        words: &mut Vec<u64>,
        mut after_gap: impl FnMut(usize, u64),
    ) -> Result<(), ReadError> {
        if !self.has_more()? {
            return Err(self.unexpected(&format!("another row of width {width}")));
        }
        if self.column() > 1 {
            after_gap(0, self.column());
        }
        for start in (0..width).step_by(RUN) {
            let end = width.min(start + RUN);
            self.look_ahead(end - start)?;
            if self.plain_run(end - start, symbols, words) {
                continue;
            }
            for cell in start..end {
                let column = self.column();
                let bit = self.cell(cell, width, symbols)?;
                if self.column() > column + 1 {
                    after_gap(cell, self.column() - 1);
                }
                let word = if cell % 64 == 0 { 0 } else { words.pop().unwrap_or(0) };
                words.push(word | bit << (cell % 64));
            }
        }
        match self.skip_spaces()? {
            Some(byte) if byte == symbols.one || self.is_zero(byte, symbols) => {
                Err(self.fault(0, "the row is too long".to_string(), expected_width(width, None)))
            }
            _ => self.end_line(),
        }
    }

    /// Takes `cells` cells at once, if nothing else stands among them.
    #[inline]
    fn plain_run(&mut self, cells: usize, symbols: Symbols, words: &mut Vec<u64>) -> bool {
        if self.in_view().len() < cells {
            return false;
        }
        let (start, count) = (words.len(), (cells + 63) / 64);
        let (mut earlier_valid, mut last_valid) = (!0, !0);
        words.extend(self.in_view_padded()[..64 * count].chunks_exact(64).map(|part| {
            let mut text = [0; 64];
            text.copy_from_slice(part);
            let (ones, valid) = pack(&text, symbols.one, symbols.zero);
            earlier_valid &= last_valid;
            last_valid = valid;
            ones
        }));
        let in_last = !0 >> (64 * count - cells);
        if earlier_valid & (last_valid | !in_last) != !0 {
            words.truncate(start);
            return false;
        }
        words[start + count - 1] &= in_last;
        self.advance(cells);
        true
    }

    #[inline]
    fn cell(&mut self, cell: usize, width: usize, symbols: Symbols) -> Result<u64, ReadError> {
        let bit = match self.skip_spaces()? {
            Some(byte) if (byte == symbols.one) | self.is_zero(byte, symbols) => {
                byte == symbols.one
            }
            Some(b'\n' | b'\r') if cell > 0 => {
                let hint = expected_width(width, Some(cell));
                return Err(self.fault(0, "the row is too short".to_string(), hint));
            }
            _ => {
                let expected = format!("'{}' or '{}'", symbols.zero as char, symbols.one as char);
                return Err(self.unexpected(&expected));
            }
        };
        self.advance(1);
        Ok(u64::from(bit))
    }

    fn is_zero(&self, byte: u8, symbols: Symbols) -> bool {
        (byte == symbols.zero) | (!self.is_strict() & (byte == symbols.zero.to_ascii_lowercase()))
    }
}

fn expected_width(width: usize, found: Option<usize>) -> String {
    match found {
        Some(found) => format!("expected a width of {width}, found {found}"),
        None => format!("expected a width of {width}"),
    }
}
