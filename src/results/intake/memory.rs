//! Results that a program already holds: a data frame, a matrix or a list of ballots.

use std::io;

use super::{Intake, Tables, advice, reading};
use crate::league::{League, LeagueError};
use crate::results::cells::Outcome;
use crate::results::decide::unnamed::{self, ListKind};
use crate::results::model::Results;
use crate::results::options::{AllOptions, Options};
use crate::results::plan::Cells;
use crate::results::report::{Error, ErrorKind, Place, Result};
use crate::results::row::{Row, Source};
use crate::results::setting::{Accepts, Setting};
use crate::results::source::Consumer;
use crate::results::source::memory::{Column, Frame};
use crate::results::tally::Entry;

/// Reads what is no table, and so needs no second reading.
fn read_once(options: &Options, read: &mut Tables) -> Result<Results> {
    let options = AllOptions::new(options, Vec::new());
    reading::read(&mut |intake| intake.add("", (0, 1), read), &options, None).outcome
}

/// What a list of rows holds, which has no header. A missing value is an empty cell.
pub fn list_kind(rows: &[Vec<String>], options: &Options) -> Result<ListKind> {
    let rows =
        rows.iter().zip(1..).map(|(cells, at)| Row::of(Source::Frame, Place::Record(at), cells));
    unnamed::kind(&rows.collect::<Vec<_>>(), options)
}

/// Reads a data frame by the same rules as a file. `column(at, rows)` gives the first `rows` cells
/// of a column. It is asked for a few cells of each, and then for all of those that matter.
/// `go_on` is called now and then, and false ends the reading with an error.
pub fn read_frame(
    headers: &[String],
    rows: usize,
    mut column: impl FnMut(usize, usize) -> io::Result<Column>,
    mut go_on: impl FnMut() -> bool,
    options: &Options,
) -> Result<Results> {
    let mut read = |intake: &mut Intake| {
        intake.expect("a data frame", Accepts::Frame)?;
        if rows == 0 {
            // The tally says that there are no games.
            return Ok(());
        }
        let header = Row::of(Source::Frame, Place::Record(1), headers);
        intake
            .read_table(Some(header), &mut Frame::new(headers.len(), rows, &mut column, &mut go_on))
    };
    let options = AllOptions::new(options, Vec::new());
    advice::read(&mut |intake| intake.add("", (0, 1), &mut read), &options).outcome
}

/// Reads a square matrix, given as the row, the column and the value of each cell that is not empty.
/// A cell counts the wins of its row against its column, and the diagonal is ignored. The players
/// are named by their rows, from 0.
///
/// # Panics
/// If a cell is outside the matrix.
pub fn read_wins(
    size: usize,
    cells: impl IntoIterator<Item = (usize, usize, f64)>,
    options: &Options,
) -> Result<Results> {
    let mut cells = cells.into_iter();
    read_once(options, &mut |intake| {
        intake.expect("a matrix", Accepts::Only(&[Setting::Crosstable]))?;
        let counts_wins = Setting::Crosstable.is(Cells::Wins.name());
        if options.values.cells != Some(Cells::Wins) {
            let error = Error::new(ErrorKind::Settings, "a matrix without names must count wins");
            return Err(error.advise("if it does, use", [counts_wins]));
        } else if size > League::MAX_PLAYERS {
            return Err(Error::new(ErrorKind::Limit, LeagueError::TooManyPlayers));
        }
        intake.record(counts_wins);
        let tally = &mut intake.tally;
        let players = (0..size).map(|row| tally.player(&row.to_string()));
        let players = players.collect::<Result<Vec<usize>>>()?;
        for (row, column, wins) in cells.by_ref().filter(|cell| cell.0 != cell.1) {
            if wins < 0.0 || wins.fract() != 0.0 {
                let cause =
                    format!("expected a count of wins for {row} against {column}, found {wins}");
                return Err(Error::new(ErrorKind::Cell, cause));
            }
            let place = Place::Record(row + 1);
            let entry = Entry::new([players[row], players[column]], Outcome::First, place);
            tally.add(entry.times(wins as u64))?;
        }
        tally.note("a matrix; each cell counts the wins of its row against its column".to_owned());
        Ok(())
    })
}

/// Reads ballots, each with how often it was cast and its groups of tied items, the best first.
pub fn read_ballots(
    cast: impl IntoIterator<Item = (u64, Vec<Vec<String>>)>,
    options: &Options,
) -> Result<Results> {
    let mut cast = cast.into_iter();
    read_once(options, &mut |intake| {
        intake.expect("a list of ballots", Accepts::Only(&[Setting::Unranked]))?;
        let mut ranks = Vec::new();
        for ((count, groups), number) in cast.by_ref().zip(1..) {
            let place = Place::Record(number);
            ranks.clear();
            for (group, rank) in groups.iter().zip(1..) {
                for item in group {
                    ranks.push((intake.tally.player(item).map_err(|why| why.at(place))?, rank));
                }
            }
            intake.tally.add_ballot(&ranks, count, place)?;
        }
        Ok(())
    })
}
