//! Turns rows into games by following a plan. Nothing here looks at the options, or chooses a
//! column or a notation.
//!
//! What is decided here is a rule of the format, which the file itself confirms. A Swiss event is
//! numbered so that both players' lines agree on every game, and is refused if they do not. The same
//! check stands behind the columns of a FIDE report. A format with no columns to name has its
//! signature here, beside its grammar.

mod crosstable;
mod forms;
mod games;
mod marks;
pub mod matrix;
pub mod preflib;
mod scores;
mod swiss;
pub mod trf;
pub mod wall_list;

use super::cells::faults::unreadable;
use super::cells::number::count;
use super::header::Header;
use super::plan::{Plan, Shape};
use super::report::Result;
use super::row::{Row, Rows};
use super::setting::Setting;
use super::tally::Tally;

/// Reads the rows under a table's header.
pub fn table(
    Plan { header, shape, .. }: &Plan,
    rows: &mut dyn Rows,
    tally: &mut Tally,
) -> Result<()> {
    match shape {
        Shape::Games(plan) => games::read(header, plan, rows, tally),
        Shape::Scores(plan) => scores::read(header, plan, rows, tally),
        Shape::Form(plan) => forms::read(header, plan, rows, tally),
        Shape::Swiss(plan) => swiss::read(header, plan, rows, tally),
        Shape::Crosstable(plan) => crosstable::read(header, plan, rows, tally),
    }
}

/// How many games or ballots a row stands for.
#[inline(always)]
fn count_in(row: &Row, column: Option<usize>, header: &Header) -> Result<u64> {
    let Some(column) = column else { return Ok(1) };
    count(row.cell(column)).ok_or_else(|| {
        unreadable(row.cell(column), "a count", header.cell(column), &|error| {
            error
                .help("a count is a whole number, with no thousands separator")
                .advise("if a row counts once, use", [Setting::Ignore.is(header.list(&[column]))])
        })
    })
}
