//! One row of cells, which most formats are turned into.

use std::ops::Range;
use std::sync::Arc;

use crate::results::report::{Error, Place};

/// The kind of file that a row came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// Text or a sheet, which people lay out, so that it may have titles, headings and totals.
    Free,
    /// Columns with headers and types, as in a data frame.
    Frame,
    /// Named values, whose order means nothing.
    Keyed,
}

#[derive(Clone)]
pub struct Row {
    pub source: Source,
    pub place: Place,
    /// Whether the first cell had quotes around it, which a comment has not.
    pub is_quoted: bool,
    /// The columns whose cells are merged with the row above, and so repeat its values.
    pub from_above: Vec<usize>,
    /// How many of the table's rows this stands for. Only a profile's examples have more than 1.
    pub weight: usize,
    /// For an example, where the last of those comes among the profile's later rows, from 1.
    pub last: usize,
    /// In a profile, its file if the league has several.
    pub file: Option<Arc<str>>,
    /// The cells, each followed by one byte.
    text: String,
    ends: Vec<u32>,
    /// Whether the text is known to be ASCII.
    is_ascii: bool,
}

/// The top bit of each byte of `word` that is `byte`.
#[inline]
fn matching(word: u64, byte: u8) -> u64 {
    const LOW: u64 = u64::from_le_bytes([0x7F; 8]);
    let differs = word ^ u64::from_le_bytes([byte; 8]);
    !(((differs & LOW) + LOW) | differs | LOW)
}

/// The bytes after the last whole word of eight, filled up with zeros.
#[inline]
fn last_word(bytes: &[u8]) -> u64 {
    match bytes.last_chunk() {
        Some(&last) => u64::from_le_bytes(last) >> 8 >> (8 * (7 - bytes.len() % 8)),
        None => bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

impl Default for Row {
    fn default() -> Self {
        Self::new(Source::Free, Place::Row(1))
    }
}

impl Row {
    pub fn new(source: Source, place: Place) -> Self {
        Self {
            source,
            place,
            is_quoted: false,
            from_above: Vec::new(),
            weight: 1,
            last: 0,
            file: None,
            text: String::with_capacity(64),
            ends: Vec::with_capacity(8),
            is_ascii: false,
        }
    }

    pub fn of(source: Source, place: Place, cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let mut row = Self::new(source, place);
        cells.into_iter().for_each(|cell| row.push(cell.as_ref()));
        row
    }

    /// A row in the same place, with other cells.
    pub fn with_cells(&self, cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self::of(self.source, self.place, cells)
    }

    /// Puts an error in this row.
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.place).in_file(self.file.as_ref())
    }

    /// Becomes a copy, in the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        (self.source, self.place, self.is_quoted) = (other.source, other.place, other.is_quoted);
        self.from_above.clone_from(&other.from_above);
        self.text.clone_from(&other.text);
        self.ends.clone_from(&other.ends);
        self.is_ascii = other.is_ascii;
    }

    /// Empties the row, to be filled again.
    #[inline]
    pub fn restart(&mut self, source: Source, place: Place) {
        (self.source, self.place, self.is_quoted) = (source, place, false);
        self.from_above.clear();
        self.text.clear();
        self.ends.clear();
    }

    #[inline]
    pub fn push(&mut self, cell: &str) {
        self.text.push_str(cell);
        self.ends.push(self.text.len() as u32);
        self.text.push(',');
        self.is_ascii = false;
    }

    /// Adds the cells of a line, and tells whether it has a quote. The delimiter is ASCII.
    #[inline(always)]
    pub fn push_all(&mut self, line: &str, delimiter: u8) -> bool {
        let start = self.text.len();
        let (mut at, mut quotes, mut bits) = (start as u32, 0, 0);
        // Eight bytes at a time, since a test for each byte is mispredicted at each delimiter.
        let mut scan = |word: u64| {
            let mut delimiters = matching(word, delimiter);
            while delimiters != 0 {
                self.ends.push(at + delimiters.trailing_zeros() / 8);
                delimiters &= delimiters - 1;
            }
            quotes |= matching(word, b'"');
            bits |= word;
            at += 8;
        };
        line.as_bytes().as_chunks().0.iter().for_each(|&word| scan(u64::from_le_bytes(word)));
        scan(last_word(line.as_bytes()));
        self.push(line);
        self.is_ascii = start == 0 && bits.to_le_bytes().is_ascii();
        quotes != 0
    }

    /// Where a cell is in the text.
    #[inline(always)]
    fn span(&self, column: usize) -> Range<usize> {
        let Some(&end) = self.ends.get(column) else { return 0..0 };
        let start = if column == 0 { 0 } else { self.ends[column - 1] + 1 };
        start as usize..end as usize
    }

    /// The cell as it was written; empty past the end of the row.
    #[inline(always)]
    pub fn raw(&self, column: usize) -> &str {
        let Range { start, end } = self.span(column);
        // Indexing by the whole range is not inlined.
        self.text.split_at(end).0.split_at(start).1
    }

    /// The same as bytes, which are quicker to get.
    #[inline(always)]
    pub fn raw_bytes(&self, column: usize) -> &[u8] {
        &self.text.as_bytes()[self.span(column)]
    }

    #[inline(always)]
    pub fn cell(&self, column: usize) -> &str {
        let raw = self.raw(column);
        let is_tight = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_graphic);
        let bytes = raw.as_bytes();
        if is_tight(bytes.first()) && is_tight(bytes.last()) { raw } else { raw.trim() }
    }

    #[inline]
    pub fn is_ascii(&self) -> bool {
        self.is_ascii || self.text.is_ascii()
    }

    /// About how much memory a copy of the row takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.len() + size_of_val(self.ends.as_slice())
    }

    /// The number of cells, empty ones included.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The number of cells up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The first byte of the first cell, or a delimiter if that is empty.
    #[inline]
    pub(super) fn first_byte(&self) -> Option<&u8> {
        self.text.as_bytes().first()
    }

    /// Whether the row is empty, only rules a line, or is Markdown's fence around the table.
    #[inline]
    pub fn is_blank(&self) -> bool {
        !self.text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric)
            && (self.text.starts_with("```") || self.is_rule())
    }

    fn is_rule(&self) -> bool {
        let is_stroke = |c: char| c.is_whitespace() || "-=:+_".contains(c);
        (0..self.len()).all(|column| self.raw(column).chars().all(is_stroke))
    }

    /// Whether these cells only carry on the row above: some are merged with it, and the rest are
    /// empty.
    pub fn continues_above(&self, columns: &[usize]) -> bool {
        let is_merged = |column| self.from_above.binary_search(column).is_ok();
        columns.iter().any(is_merged)
            && columns.iter().all(|at| is_merged(at) || self.cell(*at).is_empty())
    }
}
