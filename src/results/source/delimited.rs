//! Splits lines into cells: CSV as in RFC 4180, and its relatives.
//!
//! This is our own because no crate that we tried reports an unclosed quote: they let it swallow
//! the rows after it.

use super::lines::{LONGEST_LINE, Line, Lines};
use crate::results::report::{Error, ErrorKind, Place, Result};
use crate::results::row::{Row, Rows, Source};

/// The lines of a file, or those of its head.
pub trait Text {
    fn next_text(&mut self) -> Result<Option<(usize, &str)>>;
}

impl Text for Lines<'_> {
    #[inline(always)]
    fn next_text(&mut self) -> Result<Option<(usize, &str)>> {
        Lines::next_text(self)
    }
}

impl Text for std::slice::Iter<'_, Line> {
    fn next_text(&mut self) -> Result<Option<(usize, &str)>> {
        Ok(self.next().map(|line| (line.number, line.text.as_str())))
    }
}

/// The rows that are not blank. A space as the delimiter stands for any run of spaces.
pub struct Delimited<T> {
    lines: T,
    delimiter: u8,
    rows: usize,
    /// The text of a row that has quotes.
    text: String,
}

impl<T: Text> Rows for Delimited<T> {
    fn next_into(&mut self, row: &mut Row) -> Result<bool> {
        while let Some((number, line)) = self.lines.next_text()? {
            self.rows += 1;
            // After a cell that spans lines, an editor and a spreadsheet count differently.
            let place = if number == self.rows { Place::Row(number) } else { Place::Line(number) };
            row.restart(Source::Free, place);
            let has_quote = row.push_all(line, self.delimiter);
            // A comment's quotes need not be closed.
            if (has_quote || self.delimiter == b' ') && !(has_quote && line.starts_with("# ")) {
                line.clone_into(&mut self.text);
                row.restart(Source::Free, place);
                self.split(row)?;
            }
            if self.delimiter == b'|'
                && (0..row.len()).any(|at| unmarked(row.cell(at)) != row.raw(at))
            {
                *row = row.with_cells((0..row.len()).map(|at| unmarked(row.cell(at))));
            }
            if !row.is_blank() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// A cell of a Markdown table without its emphasis, code marks or link.
fn unmarked(mut cell: &str) -> &str {
    loop {
        let inside = |mark: char| cell.strip_prefix(mark)?.strip_suffix(mark);
        let link = || Some(cell.strip_prefix('[')?.strip_suffix(')')?.split_once("](")?.0);
        match ['*', '_', '`'].into_iter().find_map(inside).or_else(link) {
            Some(text) if text.len() < 2_000 && text.contains(char::is_alphanumeric) => cell = text,
            _ => return cell,
        }
    }
}

impl<T: Text> Delimited<T> {
    pub fn new(lines: T, delimiter: u8) -> Self {
        Self { lines, delimiter, rows: 0, text: String::new() }
    }

    fn split(&mut self, row: &mut Row) -> Result<()> {
        let mut at = 0;
        loop {
            let open = self.after_spaces(at);
            let quoted = self.text[open..].starts_with('"');
            // Quotes that do not enclose the cell, as in `"Tiny" Tim`, are part of it.
            let end = match if quoted { self.quoted_cell(open, row)? } else { None } {
                Some(end) => {
                    row.is_quoted |= at == 0;
                    end
                }
                None => self.plain_cell(if self.delimiter == b' ' { open } else { at }, row),
            };
            if end == self.text.len() {
                return Ok(());
            }
            at = end + 1;
        }
    }

    fn after_spaces(&self, at: usize) -> usize {
        at + self.text[at..].bytes().take_while(|&byte| byte == b' ').count()
    }

    /// Adds the cell that starts here, and gives its end.
    fn plain_cell(&self, start: usize, row: &mut Row) -> usize {
        let rest = &self.text[start..];
        let length = rest.bytes().position(|byte| byte == self.delimiter).unwrap_or(rest.len());
        row.push(&rest[..length]);
        start + length
    }

    /// Adds the cell and gives its end, if the quote at `open` encloses it.
    fn quoted_cell(&mut self, open: usize, row: &mut Row) -> Result<Option<usize>> {
        let place = row.place;
        let unclosed = || {
            let cause = "a quote opens here and is not closed at the end of a cell";
            let help = "close the quote, or write \"\" for a quote inside a quoted cell";
            Error::new(ErrorKind::Damaged, cause).at(place).help(help)
        };
        let (first_line, mut from, mut doubled) = (self.text.len(), open + 1, false);
        let close = loop {
            match memchr::memchr(b'"', &self.text.as_bytes()[from..]).map(|quote| from + quote) {
                Some(quote) if self.text[quote + 1..].starts_with('"') => {
                    (from, doubled) = (quote + 2, true);
                }
                Some(quote) => break quote,
                None if self.text.len() > LONGEST_LINE => return Err(unclosed()),
                None => {
                    from = self.text.len();
                    self.text.push('\n');
                    self.text.push_str(self.lines.next_text()?.ok_or_else(unclosed)?.1);
                }
            }
        };
        let end = if self.delimiter == b' ' { close + 1 } else { self.after_spaces(close + 1) };
        if self.text.as_bytes().get(end).is_some_and(|&next| next != self.delimiter) {
            return if self.text.len() > first_line { Err(unclosed()) } else { Ok(None) };
        }
        let cell = &self.text[open + 1..close];
        if doubled {
            row.push(&cell.replace("\"\"", "\""))
        } else {
            row.push(cell)
        }
        Ok(Some(end))
    }
}
