//! What the kinds of workbook have in common.

use std::collections::BTreeMap;

use super::package::{damaged, too_large};
use crate::results::report::{Error, ErrorKind, Place, Result};
use crate::results::row::{Row, Source};
use crate::results::source::clip::clip;

pub const MOST_COLUMNS: usize = 16_384;
const MOST_SHEETS: usize = 1_000;

pub fn check_sheet_count(count: usize) -> Result<()> {
    if count > MOST_SHEETS {
        let cause = format!("a workbook has at most {MOST_SHEETS} sheets");
        return Err(Error::new(ErrorKind::Limit, cause).help("save only the results"));
    }
    Ok(())
}

/// Fills rows, and counts their bytes: one stored text can stand in any number of cells.
pub struct Filler {
    /// The cells that the row stores itself.
    row: Row,
    number: usize,
    /// The merged ranges that reach the row, by their first columns.
    merged: BTreeMap<usize, Merged>,
    /// Which columns have stored a value in an earlier row.
    in_use: Vec<bool>,
    room: u64,
    used: u64,
}

struct Merged {
    text: String,
    last_column: usize,
    last_row: usize,
}

impl Filler {
    pub fn new(room: u64) -> Self {
        let (merged, in_use) = (BTreeMap::new(), Vec::new());
        Self { row: Row::default(), number: 0, merged, in_use, room, used: 0 }
    }

    pub fn start(&mut self, number: usize) {
        self.number = number;
        self.row.restart(Source::Free, Place::Row(number));
        self.merged.retain(|_, range| range.last_row >= number);
    }

    /// Columns count from 0. An empty cell costs nothing, however far it is.
    pub fn put(&mut self, column: usize, text: &str) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        } else if !(self.row.len()..MOST_COLUMNS).contains(&column) {
            return Err(damaged("the cells are out of order").at(self.row.place));
        }
        let (gap, text) = (column - self.row.len(), clip(text));
        self.spend(gap + text.len() + 1)?;
        (0..gap).for_each(|_| self.row.push(""));
        self.row.push(text);
        Ok(())
    }

    /// Says that a cell that has been put is merged with so many more columns and rows.
    pub fn merge(&mut self, column: usize, more_columns: usize, more_rows: usize) {
        let text = self.row.raw(column).to_owned();
        if !text.is_empty() && (more_columns, more_rows) != (0, 0) {
            let last_column = column.saturating_add(more_columns);
            let last_row = self.number.saturating_add(more_rows);
            self.merged.insert(column, Merged { text, last_column, last_row });
        }
    }

    /// The row with its merged cells filled, unless it stores nothing itself.
    pub fn finish(&mut self) -> Result<Option<Row>> {
        // Even a row that is left out has taken time for each range.
        self.spend(self.merged.len())?;
        if self.row.is_blank() {
            return Ok(None);
        }
        let row = if self.merged.is_empty() { self.row.clone() } else { self.with_merged_cells()? };
        if self.in_use.len() < self.row.len() {
            self.in_use.resize(self.row.len(), false);
        }
        for (column, in_use) in self.in_use[..self.row.len()].iter_mut().enumerate() {
            *in_use |= !self.row.raw(column).is_empty();
        }
        Ok(Some(row))
    }

    /// Cells are also merged sideways just for looks. So a title, which is alone in its row, stays
    /// one cell, and so does a value that is widened into columns that hold nothing of their own.
    fn with_merged_cells(&mut self) -> Result<Row> {
        let mut cells: Vec<&str> = (0..self.row.len()).map(|column| self.row.raw(column)).collect();
        let is_alone = self.row.filled().count() == 1;
        let (mut bytes, mut from_above) = (0, Vec::new());
        for (&first, range) in &self.merged {
            let starts_here = !self.row.raw(first).is_empty();
            let is_title = is_alone && starts_here;
            let end = if is_title {
                0
            } else {
                self.in_use.len().min(range.last_column.saturating_add(1))
            };
            bytes += end.saturating_sub(first);
            for column in [first].into_iter().chain((first + 1..end).filter(|&at| self.in_use[at]))
            {
                if cells.len() <= column {
                    cells.resize(column + 1, "");
                }
                if cells[column].is_empty() {
                    cells[column] = &range.text;
                    bytes += range.text.len();
                    from_above.extend((!starts_here).then_some(column));
                }
            }
        }
        bytes += cells.len() - self.row.len();
        let mut row = self.row.with_cells(cells);
        from_above.sort_unstable();
        row.from_above = from_above;
        self.spend(bytes)?;
        Ok(row)
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.used += bytes as u64;
        if self.used > self.room {
            return Err(too_large("the cells up to here", self.room).at(self.row.place));
        }
        Ok(())
    }
}
