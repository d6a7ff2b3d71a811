//! Turns bytes into rows. Nothing here knows what a column means: where a file has several sheets
//! or lists, a [`Recogniser`] says which of them holds results. PGN knows the three tags that
//! its standard requires only because they tell where one record ends and the next begins.

// The formats share code, some of which a build without one of them has no use for.
#![cfg_attr(not(all(feature = "xlsx", feature = "ods", feature = "parquet")), allow(dead_code))]

mod clip;
pub mod delimited;
pub mod encoding;
pub mod input;
pub mod json;
mod keyed;
pub mod lines;
pub mod memory;
#[cfg(feature = "parquet")]
pub mod parquet;
pub mod pgn;
#[cfg(any(feature = "xlsx", feature = "ods", feature = "parquet"))]
mod typed;
#[cfg(any(feature = "xlsx", feature = "ods"))]
pub mod workbook;

use super::report::{Remark, Result};
use super::row::{Row, Rows};
use super::setting::Accepts;

/// A file of sheets.
trait Workbook {
    fn sheets(&self) -> &[Sheet];

    /// The rows that are not blank, whose cells may take so many bytes in all.
    fn rows(&mut self, sheet: usize, room: u64) -> Result<Box<dyn Rows + '_>>;
}

#[derive(Clone)]
struct Sheet {
    name: String,
    /// Neither hidden nor a chart.
    is_visible: bool,
}

/// Tells a table of results from other rows.
pub trait Recogniser {
    /// Why a table that starts like this holds no results, if it holds none. With no `header`, that
    /// is among the rows.
    fn check(&self, header: Option<&Row>, head: &[Row]) -> Result<()>;

    /// The columns that would decide the results, as far as the header alone tells.
    fn deciding_columns(&self, header: &Row) -> Vec<usize>;

    /// Whether a column could bear on the results in any way.
    fn may_use(&self, header: &Row, column: usize) -> bool;
}

/// Takes a file's table.
pub trait Consumer<'a> {
    fn recogniser(&self) -> &'a dyn Recogniser;

    /// The name of the sheet or list that the user asks for.
    fn sheet(&self) -> Option<&'a str>;

    /// Says what the format is, and refuses settings that it cannot follow.
    fn expect(&mut self, format: &'static str, accepts: Accepts) -> Result<()>;

    /// Says which sheets a workbook has, and which of them will be read.
    #[cfg(any(feature = "xlsx", feature = "ods"))]
    fn sheets(&mut self, names: &[String], chosen: Option<usize>);

    /// Says which of the file's lists has been read.
    fn list(&mut self, name: &str);

    fn remark(&mut self, remark: Remark);

    /// Reads all the rows, none of which is blank. With no `header`, that is among them.
    fn read_table(&mut self, header: Option<Row>, rows: &mut dyn Rows) -> Result<()>;
}
