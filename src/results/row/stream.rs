//! The rows of a table, one after another: visiting them, looking ahead, and their limits.

use std::collections::VecDeque;

use super::single::Row;
use crate::results::report::{Count, Error, ErrorKind, Preview, Result, shown};

/// As many as a league has games.
const MOST_ROWS: u64 = 1_000_000_000;
/// So many rows are enough where the header settles a question. Otherwise it takes a sample.
pub const HEAD_ROWS: usize = 200;
/// The most rows that are held to make a plan, and the most memory that they may take.
pub const SAMPLE_ROWS: usize = 50_000;
pub const SAMPLE_BYTES: usize = 32 << 20;

/// The rows of a table. They are lent one at a time, since allocating each takes longer than
/// reading it.
pub trait Rows {
    /// Replaces `row` with the next one. False at the end.
    fn next_into(&mut self, row: &mut Row) -> Result<bool>;

    /// From now on, the cells of other columns may be left empty.
    fn only(&mut self, _columns: &[usize]) {}
}

impl<I: Iterator<Item = Result<Row>>> Rows for I {
    fn next_into(&mut self, row: &mut Row) -> Result<bool> {
        Ok(self.next().transpose()?.map(|next| *row = next).is_some())
    }
}

/// Visits each row. An error with no place gets that of its row.
pub fn each(rows: &mut dyn Rows, mut visit: impl FnMut(&Row) -> Result<()>) -> Result<()> {
    let mut row = Row::default();
    for _ in 0..MOST_ROWS {
        if !rows.next_into(&mut row)? {
            return Ok(());
        }
        visit(&row).map_err(|error| error.or_at(row.place))?;
    }
    if rows.next_into(&mut row)? {
        let cause = format!("a table has at most {MOST_ROWS} rows, played or not");
        return Err(Error::new(ErrorKind::Limit, cause).at(row.place));
    }
    Ok(())
}

/// Counts the rows that are held in memory until a table ends.
#[derive(Default)]
pub struct Held {
    rows: usize,
    bytes: usize,
}

impl Held {
    pub const MOST_ROWS: usize = 5_000_000;
    pub const MOST_BYTES: usize = 1 << 30;

    /// Counts one more row. `what` is such as "a team log".
    #[inline]
    pub fn add(&mut self, bytes: usize, what: &str) -> Result<()> {
        (self.rows, self.bytes) = (self.rows + 1, self.bytes + bytes);
        if self.rows <= Self::MOST_ROWS && self.bytes <= Self::MOST_BYTES {
            return Ok(());
        }
        let (rows, size) = (Self::MOST_ROWS, Self::MOST_BYTES >> 30);
        let cause = format!("{what} is held in memory, and has at most {rows} rows and {size} GiB");
        Err(Error::new(ErrorKind::Limit, cause))
    }
}

/// Rows whose start can be looked at before they are read.
pub struct Buffered<'a> {
    /// Those that have been looked at, and not read.
    pub ahead: VecDeque<Row>,
    bytes: usize,
    /// None once the rows have ended.
    rest: Option<&'a mut dyn Rows>,
    /// How many rows have come, and after how many they are taken to end.
    pub count: usize,
    pub most: usize,
    /// What ended them early. It comes after the rows before it, which may have an earlier fault.
    fault: Option<Error>,
}

impl<'a> Buffered<'a> {
    pub fn new(rows: &'a mut dyn Rows) -> Self {
        let ahead = VecDeque::new();
        Self { ahead, bytes: 0, rest: Some(rows), count: 0, most: usize::MAX, fault: None }
    }

    #[inline(always)]
    fn next_of_rest(&mut self, row: &mut Row) -> Result<bool> {
        self.count += 1;
        match &mut self.rest {
            Some(rest) => Ok(self.count <= self.most && rest.next_into(row)?),
            None => self.fault.take().map_or(Ok(false), Err),
        }
    }

    /// Looks ahead, up to so many rows and about so many bytes from the start.
    pub fn look_ahead(&mut self, rows: usize, bytes: usize) {
        let mut row = Row::default();
        while self.rest.is_some() && self.ahead.len() < rows && self.bytes < bytes {
            match self.next_of_rest(&mut row) {
                Ok(true) => {
                    self.bytes += row.bytes();
                    self.ahead.push_back(row.clone());
                }
                end => (self.rest, self.fault) = (None, end.err()),
            }
        }
    }

    /// The rows that have been looked at.
    pub fn start(&mut self) -> &[Row] {
        self.ahead.make_contiguous()
    }

    /// Whether those are all.
    pub fn is_whole(&self) -> bool {
        self.rest.is_none()
    }

    /// Why there are no more rows to look at, unless the table simply ended.
    pub fn fault(&self) -> Option<&Error> {
        self.fault.as_ref()
    }
}

impl Rows for Buffered<'_> {
    #[inline]
    fn next_into(&mut self, row: &mut Row) -> Result<bool> {
        if let Some(next) = self.ahead.pop_front() {
            *row = next;
            return Ok(true);
        }
        self.next_of_rest(row)
    }

    fn only(&mut self, columns: &[usize]) {
        self.rest.iter_mut().for_each(|rest| rest.only(columns));
    }
}

/// Up to `most` rows.
pub fn take(rows: &mut dyn Rows, most: usize) -> Result<Vec<Row>> {
    let (mut taken, mut row) = (Vec::new(), Row::default());
    while taken.len() < most && rows.next_into(&mut row)? {
        taken.push(row.clone());
    }
    Ok(taken)
}

/// How many rows these of a profile stand for.
pub fn count<'a>(rows: impl Iterator<Item = &'a Row>) -> Count {
    let mut count = Count::default();
    rows.for_each(|row| count.add_in(row.file.as_ref(), row.place, row.weight as u64));
    count
}

/// The start of a table, for a user to look at.
pub fn preview(header: &Row, rows: &[Row]) -> Preview {
    const ROWS: usize = 8;
    const CHARACTERS: usize = 200;
    let cells = |row: &Row| {
        row.cells().map(|cell| shown(cell).chars().take(CHARACTERS).collect()).collect()
    };
    let headers = header.cells().map(shown).collect();
    Preview { headers, rows: rows.iter().take(ROWS).map(cells).collect(), ..Preview::default() }
}
