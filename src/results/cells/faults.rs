//! Cells that cannot be read. They matter only where they are used.

use super::date::is_date;
use crate::results::report::{Error, ErrorKind, Result, UNDECODED, quoted};

/// Stands for a formula with no value. Like a byte that was not decoded, it is not ASCII.
pub const NOT_CALCULATED: &str = "=… (not calculated)";

/// Refuses a cell whose value the file's source could not give.
pub fn check(cell: &str) -> Result<()> {
    if cell == NOT_CALCULATED {
        let error = Error::new(ErrorKind::Cell, "a formula here has never been calculated");
        return Err(error.help("open the workbook in a spreadsheet, recalculate it and save it"));
    } else if cell.contains(UNDECODED) {
        let cause = format!("{} has a byte that cannot be decoded", quoted(cell.trim()));
        return Err(Error::new(ErrorKind::Encoding, cause));
    }
    Ok(())
}

/// The error for a cell that is not a `kind` of thing. A date has its own advice.
pub fn unreadable(cell: &str, kind: &str, column: &str, advise: &dyn Fn(Error) -> Error) -> Error {
    let found = format!("{} in column {}", quoted(cell), quoted(column));
    if !is_date(cell) {
        return advise(Error::new(ErrorKind::Cell, format!("cannot read {found} as {kind}")));
    }
    let cause = format!("{found} is a date or a time; a spreadsheet may have made it from a score");
    Error::new(ErrorKind::Cell, cause).help(
        "format the column as text and enter the scores again; leave an unplayed game's empty",
    )
}
