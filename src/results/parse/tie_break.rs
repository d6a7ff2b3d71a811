//! Who won a level game, by the columns for extra time and shoot-outs.

use crate::results::cells::Outcome;
use crate::results::cells::mention::{mentions, named};
use crate::results::cells::number::{DASHES, number};
use crate::results::cells::scoreline::scoreline;
use crate::results::plan::Games;
use crate::results::row::Row;

pub fn winner(row: &Row, plan: &Games) -> Option<Outcome> {
    let by_two_cells = || higher(row, plan.extra_time_goals?);
    let mut by_one_cell = plan.extra_time.iter().filter_map(|&at| in_cell(row, at, plan));
    (by_one_cell.find(|outcome| outcome.is_decisive()))
        .or_else(by_two_cells)
        .or_else(|| higher(row, plan.shoot_out?))
}

/// A column whose cell has a score or a part of a player's name in it, but cannot be read.
pub fn unread(row: &Row, plan: &Games) -> Option<usize> {
    let has_name = |cell: &str| plan.players.iter().any(|&at| mentions(cell, row.cell(at)));
    let is_unread = |&at: &usize| {
        let cell = row.cell(at);
        !cell.is_empty() && in_cell(row, at, plan).is_none() && (has_score(cell) || has_name(cell))
    };
    plan.extra_time.iter().copied().find(is_unread)
}

fn has_score(cell: &str) -> bool {
    cell.contains(char::is_numeric) && (cell.contains(DASHES) || cell.contains('/'))
}

/// Reads a score, or the winner's name with or without one, as in `4-3 Leeds` for Leeds United.
fn in_cell(row: &Row, column: usize, plan: &Games) -> Option<Outcome> {
    let cell = Some(row.cell(column)).filter(|cell| !cell.is_empty())?;
    scoreline(cell).or_else(|| named(cell, plan.players.map(|at| row.cell(at))))
}

/// Who has more in these two columns.
pub fn higher(row: &Row, [first, second]: [usize; 2]) -> Option<Outcome> {
    let outcome = Outcome::of(number(row.cell(first))?, number(row.cell(second))?);
    outcome.is_decisive().then_some(outcome)
}
