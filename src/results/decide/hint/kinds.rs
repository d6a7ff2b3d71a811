//! Sorts a table's columns by what their cells hold.

use crate::results::cells::mark::Mark;
use crate::results::decide::sample::Sample;
use crate::results::row::Row;
use crate::results::setting::{Choice, Setting};

/// How many rows and columns are looked at, and how many columns of names are compared.
pub const ROWS: usize = 2_000;
pub const COLUMNS: usize = 500;
pub const NAME_COLUMNS: usize = 20;

pub struct Kinds<'a> {
    pub sample: &'a Sample<'a>,
    /// Those with more than one cell.
    pub rows: Vec<&'a Row>,
    pub names: Vec<usize>,
    pub numbers: Vec<usize>,
}

impl<'a> Kinds<'a> {
    pub fn new(sample: &'a Sample<'a>) -> Self {
        let rows: Vec<&Row> = sample.data().filter(|row| row.filled().count() > 1).collect();
        let (mut names, mut numbers) = (Vec::new(), Vec::new());
        for column in sample.columns().take(COLUMNS) {
            let marks: Vec<_> =
                rows.iter().take(ROWS).map(|row| Mark::read(row.cell(column))).collect();
            let unreadable = marks.iter().filter(|mark| mark.is_none()).count();
            let is_text = |row: &&Row| row.cell(column).contains(char::is_alphabetic);
            let has_scores = unreadable == 0 && marks.iter().any(|it| *it != Some(Mark::Missing));
            if unreadable * 2 > marks.len()
                && (rows.iter().any(is_text) || sample.words[column].ends_with("id"))
            {
                names.push(column);
            } else if has_scores && !sample.is_index(column) {
                numbers.push(column);
            }
        }
        Self { sample, rows, names, numbers }
    }

    /// The settings that name these columns, one each.
    pub fn naming(&self, columns: &[(Setting, usize)]) -> Vec<Choice> {
        columns.iter().map(|&(setting, at)| setting.is(self.sample.header.name(at))).collect()
    }
}
