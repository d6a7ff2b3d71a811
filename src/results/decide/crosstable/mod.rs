//! Decides whether a table is a crosstable, and makes its plan.

mod layout;
mod scores;

use layout::PlayerRows;
pub use scores::check;
use scores::with_cells;

use super::sample::Sample;
use super::top;
use crate::results::cells::name::key;
use crate::results::cells::number::number;
use crate::results::header::Header;
use crate::results::options::Options;
use crate::results::plan::Crosstable;
use crate::results::report::Result;
use crate::results::row::{Row, Source};
use crate::results::setting::Setting;

/// Besides two rows for each column, a crosstable has at most so many titles and notes.
const OTHER_ROWS: usize = 100;

/// The crosstable under this header, if there is one. A tidy one has no result on its diagonal.
pub fn find<'a>(
    header: &Header,
    rows: &'a [Row],
    is_tidy: bool,
    options: &'a Options,
) -> Result<Option<(Sample<'a>, Crosstable)>> {
    // Two ids are those of a game's players.
    let has_two_ids = !options.has(Setting::Crosstable)
        && options.all(Setting::Ids).flat_map(|ids| ids.split(',')).count() > 1;
    if has_two_ids || rows.len() > 2 * header.row.len() + OTHER_ROWS {
        return Ok(None);
    }
    // R leaves out the corner cell, so the first header is then a player.
    let first_cells = || rows.iter().map(|row| key(row.cell(0)));
    let is_cornerless = header.place.is_some()
        && (number(header.cell(0)).is_none() || rows.iter().all(|it| it.len() > header.row.len()))
        && [key(header.cell(0)), key(header.cell(1))]
            .iter()
            .all(|name| !name.is_empty() && first_cells().any(|cell| cell == *name));
    let header = if is_cornerless { top::with_corner(header) } else { header.clone() };
    let sample = Sample::new(header, rows, options)?;
    let table = PlayerRows::new(&sample);

    let opponents = sample.all_given(Setting::Opponents)?;
    sample.check_distinct(&opponents)?;
    let names = sample.exactly_given(Setting::Names)?.map(|[names]| names);
    let numbers = sample.exactly_given(Setting::Ids)?.map(|[numbers]| numbers);
    let told = options.values.cells;
    let is_fit = |plan: &Crosstable| table.fits(plan, is_tidy, told.is_some());
    let found = if !opponents.is_empty() {
        table.in_order(opponents, names).map(|plan| Crosstable { numbers, ..plan })
    } else if let Some(matrix) = table.bare_matrix().filter(|_| told.is_some() && names.is_none()) {
        Some(matrix)
    } else if sample.header.row.source == Source::Keyed {
        // In records, the order of the keys means nothing.
        table.by_name(names).filter(is_fit)
    } else {
        let by_diagonal = || table.by_diagonal(names, told.is_some()).filter(|_| !is_tidy);
        let by_name = || table.by_name(names).filter(is_fit);
        let shortened = || by_diagonal().filter(|plan| table.has_short_names(plan));
        table
            .by_number(names, numbers)
            .filter(is_fit)
            .or_else(shortened)
            .or_else(by_name)
            .or_else(by_diagonal)
    };
    let found = found.map(|plan| with_cells(&table, plan));
    Ok(found.map(|plan| (sample, plan)))
}

/// The crosstable in which row `first` is the first player's, if the diagonal shows one.
pub fn without_header(sample: &Sample, first: usize) -> Option<Crosstable> {
    if sample.rows.len() > sample.words.len() + OTHER_ROWS {
        return None;
    }
    let table = PlayerRows::new(sample);
    let starts_there = table.rows.first()?.place == sample.rows[first].place;
    let plan = table.by_diagonal(None, false).filter(|plan| table.fits(plan, true, false));
    plan.filter(|_| starts_there).map(|plan| with_cells(&table, plan))
}
