//! Who won a level game, by the columns for extra time and shoot-outs.

use crate::results::cells::Outcome;
use crate::results::cells::name::key;
use crate::results::cells::number::{DASHES, number};
use crate::results::cells::scoreline::scoreline;
use crate::results::plan::Games;
use crate::results::row::Row;
use crate::results::vocabulary::Words;

/// Any other word may turn the meaning, as in `Hull lost`.
const BESIDE_NAMES: Words = Words("won win wins on pens penalties");

pub fn winner(row: &Row, plan: &Games) -> Option<Outcome> {
    let by_two_cells = || higher(row, plan.extra_time_goals?);
    let mut by_one_cell = plan.extra_time.iter().filter_map(|&at| in_cell(row, at, plan));
    (by_one_cell.find(|outcome| outcome.is_decisive()))
        .or_else(by_two_cells)
        .or_else(|| higher(row, plan.shoot_out?))
}

/// A column whose cell has a score in it, but cannot be read.
pub fn unread(row: &Row, plan: &Games) -> Option<usize> {
    let has_score = |cell: &str| {
        cell.contains(char::is_numeric) && (cell.contains(DASHES) || cell.contains('/'))
    };
    let is_unread = |&at: &usize| has_score(row.cell(at)) && in_cell(row, at, plan).is_none();
    plan.extra_time.iter().copied().find(is_unread)
}

/// Reads a score, or the winner's name with or without one, as in `4-3 Leeds` for Leeds United.
fn in_cell(row: &Row, column: usize, plan: &Games) -> Option<Outcome> {
    let cell = Some(row.cell(column)).filter(|cell| !cell.is_empty())?;
    scoreline(cell).or_else(|| {
        let mut name = words(cell);
        name.retain(|word| !BESIDE_NAMES.has(word));
        let players = plan.players.map(|at| words(row.cell(at)));
        let [first, second] = players.map(|player| (player == name, player.starts_with(&name)));
        Some(Outcome::of(first, second)).filter(|it| it.is_decisive() && !name.is_empty())
    })
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(key).collect()
}

/// Who has more in these two columns.
pub fn higher(row: &Row, [first, second]: [usize; 2]) -> Option<Outcome> {
    let outcome = Outcome::of(number(row.cell(first))?, number(row.cell(second))?);
    outcome.is_decisive().then_some(outcome)
}
