//! Tells from its first rows whether a table is a list of games or a crosstable.

use super::columns::{Columns, Header};
use super::grid::Grid;
use super::misread::{Misread, Result};
use super::options::Options;
use super::row::Row;
use super::tally::Tally;
use super::{crosstable, games};

/// How many rows are looked at, and how many of them may be the header.
pub const HEAD_ROWS: usize = 200;
const TITLE_ROWS: usize = 30;

pub struct Layout {
    /// How many rows come before the results.
    skipped: usize,
    kind: Kind,
}

enum Kind {
    Games(Row, Columns),
    Crosstable(Grid),
}

impl Layout {
    /// `head` has no blank rows.
    pub fn find(head: &[Row], options: &Options) -> Result<Self> {
        let Some(widest) = likeliest_header(head) else {
            return Err(Misread::new("there are no games"));
        };
        if options.no_header {
            let numbers: Vec<String> =
                (1..=head[widest].width()).map(|number| number.to_string()).collect();
            let header = Row::of(head[widest].place, numbers.iter().map(String::as_str));
            let columns = Header::new(&header).columns(options)?;
            let columns = columns.ok_or_else(|| {
                Header::new(&head[widest]).lacks("--no-header needs the columns by number")
            })?;
            return Ok(Self { skipped: 0, kind: Kind::Games(header, columns) });
        }

        let candidates =
            || (0..head.len().min(TITLE_ROWS)).filter(|&at| head[at].filled().count() > 1);
        let crosstable = |at: usize, grid| Self { skipped: at + 1, kind: Kind::Crosstable(grid) };
        let mut doubtful = None;
        for at in candidates() {
            let (header, rows) = (&head[at], &head[at + 1..]);
            if !options.describe_games() {
                match Grid::by_number(header, rows)
                    .filter(|grid| grid.has_diagonal(rows))
                    .or_else(|| Grid::by_name(header, rows))
                {
                    Some(grid) if grid.has_diagonal(rows) => return Ok(crosstable(at, grid)),
                    grid if at == widest => {
                        doubtful = grid.or_else(|| Grid::by_number(header, rows))
                    }
                    _ => {}
                }
            }
            // Columns given by number fit any row, and a title has fewer cells than the header.
            let numbered = [&options.first, &options.winner]
                .into_iter()
                .flatten()
                .any(|flag| flag.parse::<usize>().is_ok());
            if options.crosstable.is_none()
                && (at == widest || !numbered)
                && let Ok(Some(columns)) = Header::new(header).columns(options)
            {
                return Ok(Self { skipped: at + 1, kind: Kind::Games(header.clone(), columns) });
            }
        }
        let by_diagonal = || Grid::by_diagonal(&head[widest], &head[widest + 1..]);
        if let Some(grid) = doubtful.or_else(by_diagonal).filter(|_| !options.describe_games()) {
            return Ok(crosstable(widest, grid));
        }
        let header = Header::new(&head[widest]);
        if options.crosstable.is_some() {
            let help =
                "a crosstable has the players' names, or the numbers from 1, above its columns";
            return Err(Misread::new("cannot find a crosstable").at(head[widest].place).help(help));
        }
        header.columns(options)?;
        Err(header.lacks("cannot tell which columns hold the players and the result"))
    }

    pub fn lists_games(&self) -> bool {
        matches!(self.kind, Kind::Games(..))
    }

    /// Reads all the rows that are not blank, starting with those that `find` saw.
    pub fn read(
        self,
        rows: impl Iterator<Item = Result<Row>>,
        options: &Options,
        tally: &mut Tally,
    ) -> Result<()> {
        let rows = rows.skip(self.skipped);
        if self.skipped > 1 {
            tally.note(format!("rows skipped above the header: {}", self.skipped - 1));
        }
        match self.kind {
            Kind::Games(header, columns) => games::read(header, columns, rows, options, tally),
            Kind::Crosstable(grid) => crosstable::read(grid, rows, options.crosstable, tally),
        }
    }
}

/// The median number of cells in a row.
pub fn usual_width(head: &[Row]) -> usize {
    let mut widths: Vec<usize> = head.iter().map(Row::width).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// The first row that is nearly as wide as usual.
fn likeliest_header(head: &[Row]) -> Option<usize> {
    let usual = usual_width(head);
    head.iter()
        .position(|row| row.width() * 4 >= usual * 3 && row.filled().count() >= usual.min(2))
        .or((!head.is_empty()).then_some(0))
}
