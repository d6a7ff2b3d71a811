//! Who won a level game, by the columns for extra time and shoot-outs.

use foldhash::HashSet;

use crate::results::cells::Outcome;
use crate::results::cells::name::key;
use crate::results::cells::number::{DASHES, number};
use crate::results::cells::score::score;
use crate::results::cells::scoreline::{letters, scoreline};
use crate::results::plan::Games;
use crate::results::row::Row;
use crate::results::vocabulary::{EXTRA_TIME, PENALTIES, Words};

/// Any other word may turn the meaning, as in `Hull lost`.
const BESIDE_NAMES: Words = Words("won win wins on");

pub fn winner(row: &Row, plan: &Games) -> Option<Outcome> {
    let by_two_cells = || higher(row, plan.extra_time_goals?);
    let mut by_one_cell = plan.extra_time.iter().filter_map(|&at| in_cell(row, at, plan));
    (by_one_cell.find(|outcome| outcome.is_decisive()))
        .or_else(by_two_cells)
        .or_else(|| higher(row, plan.shoot_out?))
}

/// A column whose cell has a score or a part of a player's name in it, but cannot be read.
pub fn unread(row: &Row, plan: &Games) -> Option<usize> {
    let has_score = |cell: &str| {
        cell.contains(char::is_numeric) && (cell.contains(DASHES) || cell.contains('/'))
    };
    let has_name = |cell: &str| {
        let names = HashSet::from_iter(plan.players.iter().flat_map(|&at| words(row.cell(at))));
        words(cell).iter().any(|word| !is_aside(word) && names.contains(word))
    };
    let is_unread = |&at: &usize| {
        let cell = row.cell(at);
        !cell.is_empty() && in_cell(row, at, plan).is_none() && (has_score(cell) || has_name(cell))
    };
    plan.extra_time.iter().copied().find(is_unread)
}

/// Reads a score, or the winner's name with or without one, as in `4-3 Leeds` for Leeds United.
fn in_cell(row: &Row, column: usize, plan: &Games) -> Option<Outcome> {
    let cell = Some(row.cell(column)).filter(|cell| !cell.is_empty())?;
    scoreline(cell).or_else(|| {
        // A mark such as `1` or `SO` names nobody, even if a player is called so.
        let cell = Some(words(cell)).filter(|words| !words.iter().all(|word| is_aside(word)))?;
        let [first, second] = plan.players.map(|at| fit(&cell, &words(row.cell(at))));
        Some(Outcome::of(first, second)).filter(|outcome| outcome.is_decisive())
    })
}

/// How many of a name's first words are in a cell that names nobody else, and whether that is all.
fn fit(cell: &[String], name: &[String]) -> Option<(usize, bool)> {
    let start = cell.iter().position(|word| Some(word) == name.first())?;
    let length = cell[start..].iter().zip(name).take_while(|(one, other)| one == other).count();
    let mut rest = cell[..start].iter().chain(&cell[start + length..]);
    rest.all(|word| is_aside(word)).then_some((length, length == name.len()))
}

/// Whether a word may stand beside the winner's name.
fn is_aside(word: &str) -> bool {
    let letters = letters(word);
    letters.is_empty()
        || score(word).is_some()
        || [BESIDE_NAMES, PENALTIES, EXTRA_TIME].iter().any(|words| words.has(&letters))
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || "()[],".contains(c));
    let trimmed = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    trimmed.filter(|word| !word.is_empty()).map(key).collect()
}

/// Who has more in these two columns.
pub fn higher(row: &Row, [first, second]: [usize; 2]) -> Option<Outcome> {
    let outcome = Outcome::of(number(row.cell(first))?, number(row.cell(second))?);
    outcome.is_decisive().then_some(outcome)
}
