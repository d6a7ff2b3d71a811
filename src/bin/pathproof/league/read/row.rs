//! A row of cells, which every format but the bare matrix is turned into.

use super::misread::Place;
use super::score::is_one_of;

#[derive(Clone)]
pub struct Row {
    pub place: Place,
    text: String,
    ends: Vec<u32>,
}

impl Row {
    pub fn new(place: Place, bytes: usize) -> Self {
        Self { place, text: String::with_capacity(bytes), ends: Vec::with_capacity(8) }
    }

    pub fn of<'a>(place: Place, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self::new(place, 64);
        cells.into_iter().for_each(|cell| row.push(cell));
        row
    }

    pub fn push(&mut self, cell: &str) {
        self.text.push_str(cell);
        self.ends.push(self.text.len() as u32);
    }

    /// The cell as it was written; empty past the end of the row.
    pub fn raw(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    pub fn cell(&self, column: usize) -> &str {
        self.raw(column).trim()
    }

    /// The number of cells up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.ends.len())
            .rfind(|&column| !self.cell(column).is_empty())
            .map_or(0, |last| last + 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// Whether the row is empty, only rules a line, or is Markdown's fence around the table.
    pub fn is_blank(&self) -> bool {
        let text = &self.text;
        text.starts_with("```") || text.chars().all(|c| c.is_whitespace() || "-=:+_".contains(c))
    }

    /// Whether the row reads like a heading, a footnote or a row of totals.
    pub fn is_remark(&self) -> bool {
        let first = self.filled().next().unwrap_or_default().to_lowercase();
        let opening = first.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        let opens_with = |words| opening.is_some_and(|opening| is_one_of(opening, words));
        let heading = opens_with("round week matchday day group stage source note notes")
            || first.starts_with(['*', '©', '/'])
            || first.contains(':')
            || first.split(' ').count() > 3;
        let comment = first.starts_with("# ") || first.ends_with(':');
        comment || opens_with("total totals sum") || (heading && self.filled().count() == 1)
    }
}
