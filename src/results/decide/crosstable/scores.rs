//! What the scores in a crosstable's cells stand for.

use super::layout::PlayerRows;
use crate::results::cells::name::word;
use crate::results::cells::score::score;
use crate::results::decide::sample::Sample;
use crate::results::plan::{Cells, Crosstable};
use crate::results::report::{Error, ErrorKind, Result};
use crate::results::row::Row;
use crate::results::setting::Setting;

/// Cells are home and away games if most pairs of scores are unrelated, and at least so many.
/// Fewer are mistakes.
const FEWEST_UNRELATED: usize = 3;
/// Scores are doubted if more than this share of them are 0-0, and at least so many.
const NIL_SHARE: f64 = 0.35;
const FEWEST_NILS: usize = 8;

/// The cells are home and away games if the corner says so, or if most pairs of scores are
/// unrelated.
pub fn with_cells(table: &PlayerRows, plan: Crosstable) -> Crosstable {
    let (own, mut related, mut unrelated) = (Vec::from_iter(table.own_columns(&plan)), 0, 0);
    for (at, &(row, column)) in own.iter().enumerate() {
        for &(earlier, its_column) in &own[..at] {
            match score_at(row, its_column).zip(score_at(earlier, column)) {
                Some((one, other)) if one == (other.1, other.0) || one == other => related += 1,
                Some(_) => unrelated += 1,
                None => {}
            }
        }
    }
    let says_home =
        plan.names.is_some_and(|at| word(table.sample.header.cell(at)).starts_with("home"));
    let is_home_away = says_home || (unrelated >= FEWEST_UNRELATED && unrelated > related);
    let guess = if is_home_away { Cells::HomeAway } else { Cells::Mirrored };
    // Beside scores with a dash, one with a colon is none.
    let mut cells = table.rows.iter().flat_map(|row| row.cells());
    let has_times = cells.any(|it| it.contains(['-', '–']) && score(it).is_some());
    Crosstable { cells: table.sample.options.values.cells.unwrap_or(guess), has_times, ..plan }
}

/// Refuses a crosstable with too many cells of 0-0, unless the settings say what its cells hold.
pub fn check(sample: &Sample, plan: &Crosstable) -> Result<()> {
    let table = PlayerRows::new(sample);
    let own = Vec::from_iter(table.own_columns(plan));
    let (mut scores, mut nils) = (0, 0);
    for &(row, diagonal) in &own {
        let others = own.iter().filter(|it| it.1 != diagonal);
        for score in others.filter_map(|it| score_at(row, it.1)) {
            (scores, nils) = (scores + 1, nils + usize::from(score == (0.0, 0.0)));
        }
    }
    let are_few = nils < FEWEST_NILS || nils as f64 <= scores as f64 * NIL_SHARE;
    if are_few || sample.options.has(Setting::Crosstable) {
        return Ok(());
    }
    let cause = format!("{nils} of the crosstable's {scores} scores are 0-0, as if they never met");
    let [wins, games] = [Cells::Wins, plan.cells].map(|it| [Setting::Crosstable.is(it.name())]);
    Err(Error::new(ErrorKind::Notation, cause)
        .advise("if each cell counts wins and losses, use", wins)
        .advise("if the 0-0 games are draws, use", games)
        .help("if they are still to be played, empty their cells"))
}

fn score_at(row: &Row, column: usize) -> Option<(f64, f64)> {
    Some(row.cell(column)).filter(|cell| cell.len() > 2).and_then(score)
}
