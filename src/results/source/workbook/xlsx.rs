//! Excel workbooks, by calamine's streaming cell reader. Its other ways to read a sheet allocate
//! the whole rectangle around the cells, however far apart they are.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, XlsxError};
use foldhash::{HashMap, HashSet};
use jiff::civil::{self, DateTime};

use super::package::{Package, damaged};
use super::parts::{Parts, StoredCells};
use super::sheet::Filler;
use crate::results::cells::faults::NOT_CALCULATED;
use crate::results::report::Result;
use crate::results::row::Rows;
use crate::results::source::{Sheet, Workbook, typed};

/// Day 0 of each of Excel's two date systems. The first is right from March 1900 on.
const EPOCH_1900: DateTime = civil::datetime(1899, 12, 30, 0, 0, 0, 0);
const EPOCH_1904: DateTime = civil::datetime(1904, 1, 1, 0, 0, 0, 0);
const SECONDS_PER_DAY: f64 = 86_400.0;
/// A count of days with a fraction, and less than this, is a duration and no day early in 1900.
const LONGEST_RACE: f64 = 60.0;
/// From here on, a float cannot hold every whole number.
const INEXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub struct Xlsx {
    book: calamine::Xlsx<Cursor<Vec<u8>>>,
    package: Package,
    parts: Parts,
    sheets: Vec<Sheet>,
}

impl Xlsx {
    pub fn open(mut package: Package) -> Result<Self> {
        let parts = Parts::check(&mut package)?;
        // calamine takes only the usual names for parts, and refuses an archive that gives a part
        // two different dates, as some programs write it.
        let copy = package.copy(&parts.moves)?;
        let book = calamine::Xlsx::new(Cursor::new(copy)).map_err(damaged)?;
        let sheet = |sheet: &calamine::Sheet| Sheet {
            name: sheet.name.clone(),
            is_visible: sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible,
        };
        let sheets: Vec<_> = book.sheets_metadata().iter().map(sheet).collect();
        let names: HashSet<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
        if names.len() != sheets.len() || sheets.len() != parts.sheets.len() {
            return Err(damaged("its sheets cannot be told apart"));
        }
        Ok(Self { book, package, parts, sheets })
    }

    /// The last row and column of each merged range, by its first.
    fn merged_ranges(&mut self, sheet: usize) -> Result<HashMap<(u32, u32), (u32, u32)>> {
        if !self.package.survey(&self.parts.sheets[sheet]).may_merge_cells {
            return Ok(HashMap::default());
        }
        let ranges = self.book.merge_cells_by_sheet_id(sheet).map_err(damaged)?;
        Ok(ranges.into_iter().map(|range| (range.start, range.end)).collect())
    }

    /// A writer that cannot calculate stores 0 for each formula, and asks for a recalculation.
    /// In such a workbook, these are the columns in which no formula has another value.
    fn uncalculated_columns(&mut self, sheet: usize) -> Result<HashSet<u32>> {
        let has_formulas = self.package.survey(&self.parts.sheets[sheet]).may_have_formulas;
        if !self.parts.recalculates || !has_formulas {
            return Ok(HashSet::default());
        }
        let mut cells =
            self.book.worksheet_cells_reader(&self.sheets[sheet].name).map_err(damaged)?;
        let mut all_zero = HashMap::default();
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() && cell.value != DataRef::Empty {
                *all_zero.entry(cell.pos.1).or_insert(true) &= is_zero(&cell.value);
            }
        }
        Ok(all_zero
            .into_iter()
            .filter_map(|(column, all_zero)| all_zero.then_some(column))
            .collect())
    }
}

impl Workbook for Xlsx {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn rows(&mut self, sheet: usize, room: u64) -> Result<Box<dyn Rows + '_>> {
        let merged = self.merged_ranges(sheet)?;
        let uncalculated_columns = self.uncalculated_columns(sheet)?;
        let epoch = if self.book.has_1904_epoch() { EPOCH_1904 } else { EPOCH_1900 };
        let mut cells = match self.book.worksheet_cells_reader(&self.sheets[sheet].name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(Box::new(std::iter::empty())),
            cells => cells.map_err(damaged)?,
        };
        let mut stored = StoredCells::new(self.package.part(&self.parts.sheets[sheet])?);
        let (mut filler, mut number, mut count) = (Filler::new(room), 0, 0);
        let mut has_ended = false;
        let mut next = move || {
            while !has_ended {
                count += 1;
                let cell = cells.next_cell_with_formula_metadata();
                let Some(cell) = cell.map_err(|error| damaged(error).at(stored.place(count)))?
                else {
                    has_ended = true;
                    return filler.finish();
                };
                let (row, column) = cell.pos;
                let text = match &cell.value {
                    _ if cell.formula.is_some() && uncalculated_columns.contains(&column) => {
                        NOT_CALCULATED.into()
                    }
                    DataRef::Empty if cell.formula.is_some() => NOT_CALCULATED.into(),
                    DataRef::Empty => continue,
                    // A long whole number may be an id, and calamine has rounded it.
                    DataRef::Float(long) if long.abs() >= INEXACT => {
                        stored.digits(count)?.unwrap_or_else(|| long.to_string()).into()
                    }
                    value => text(value, epoch),
                };
                let mut finished = None;
                if number != row as usize + 1 {
                    (finished, number) = (filler.finish()?, row as usize + 1);
                    filler.start(number);
                }
                filler.put(column as usize, &text)?;
                if let Some(&(last_row, last_column)) = merged.get(&cell.pos) {
                    let more = |last: u32, first| last.saturating_sub(first) as usize;
                    filler.merge(column as usize, more(last_column, column), more(last_row, row));
                }
                if finished.is_some() {
                    return Ok(finished);
                }
            }
            Ok(None)
        };
        Ok(Box::new(std::iter::from_fn(move || next().transpose())))
    }
}

fn is_zero(value: &DataRef) -> bool {
    match value {
        DataRef::Float(number) => *number == 0.0,
        DataRef::DateTime(days) => days.as_f64() == 0.0,
        DataRef::String(text) => text == "0",
        _ => false,
    }
}

fn text<'a>(value: &'a DataRef, epoch: DateTime) -> Cow<'a, str> {
    Cow::Owned(match value {
        DataRef::SharedString(text) => return (*text).into(),
        DataRef::String(text) | DataRef::DurationIso(text) => return text.into(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => typed::spreadsheet_number(*number),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(days) => date_or_duration(days, epoch),
        DataRef::DateTimeIso(text) => text.parse().map_or_else(|_| text.clone(), typed::date_time),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    })
}

/// Both are counts of days. Only a format such as `[h]:mm` says for sure that it is a duration.
fn date_or_duration(value: &ExcelDateTime, epoch: DateTime) -> String {
    let days = value.as_f64();
    let elapsed = typed::spreadsheet_time(days * SECONDS_PER_DAY);
    let is_short =
        days.abs() <= 1.0 || ((0.0..LONGEST_RACE).contains(&days) && days.fract() != 0.0);
    if value.is_duration() || is_short {
        typed::duration(elapsed)
    } else {
        // Beyond the year 9999 there is no date.
        epoch.checked_add(elapsed).map_or_else(|_| typed::duration(elapsed), typed::date_time)
    }
}
