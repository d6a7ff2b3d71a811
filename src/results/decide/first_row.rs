//! Looks for a header that is a row like the others.

use std::ops::Range;

use foldhash::HashSet;

use super::sample::Sample;
use super::{columns, lists};
use crate::results::cells::choices::names;
use crate::results::cells::mark::Mark;
use crate::results::cells::name::key;
use crate::results::cells::number::number;
use crate::results::cells::scoreline::scoreline;
use crate::results::plan::{Answers, Games, Shape};
use crate::results::report::{Remark, RemarkKind};
use crate::results::setting::Setting;
use crate::results::vocabulary::{NAME_STEMS, WINNING_SIDES};

/// Numbers that may head a column in any order.
const YEARS: Range<f64> = 1800.0..2200.0;
/// A column has figures if more than this share of its cells are numbers, scores or dates.
const FIGURE_SHARE: f64 = 0.5;

/// Says that no row is the header, or that the header may be none.
pub fn remark(sample: &Sample, shape: &Shape) -> Option<Remark> {
    let header = &sample.header;
    if header.place.is_none() && !sample.options.has(Setting::NoHeader) {
        let text = "there is no header, since the first row is like the others";
        let row = Setting::HeaderRow.is(header.row.place.number());
        return Some(Remark::new(RemarkKind::Understood, text).advise("if it is one, add", [row]));
    }
    let is_doubtful = sample.may_lack_header() && is_like_the_rows(sample, shape);
    let place = header.row.place;
    let text = format!("{place} is taken as the header, but looks like the other rows");
    let remark = Remark::new(RemarkKind::Doubt, text)
        .at(place)
        .advise("if it is one of them, give columns by number and add", [Setting::NoHeader.any()])
        .advise("if it is the header, add", [Setting::HeaderRow.is(place.number())]);
    is_doubtful.then_some(remark)
}

/// Whether the columns are given by number, and the header's are players of other rows.
pub fn is_surely_a_row(sample: &Sample, shape: &Shape) -> bool {
    let (setting, columns) = match shape {
        Shape::Games(plan) if names_the_sides(sample, plan) => return false,
        Shape::Games(plan) if plan.winner_first => (Setting::Winner, &plan.players[..]),
        Shape::Games(plan) => (Setting::First, &plan.players[..]),
        Shape::Scores(plan) => (Setting::Player, std::slice::from_ref(&plan.player)),
        Shape::Form(plan) => (Setting::Choices, &plan.columns[..]),
        Shape::Crosstable(_) | Shape::Swiss(_) => return false,
    };
    // Numbers may head the columns, and be players too.
    let are_words = columns.iter().all(|&at| number(sample.header.cell(at)).is_none());
    sample.is_given_by_number(setting)
        && sample.may_lack_header()
        && are_words
        && header_has_a_player(sample, columns)
}

fn is_like_the_rows(sample: &Sample, shape: &Shape) -> bool {
    match shape {
        // A header that gave the roles is one, even if a player is called A.
        Shape::Games(plan) => {
            let first = if plan.winner_first { Setting::Winner } else { Setting::First };
            sample.is_given_by_number(first)
                && !names_the_sides(sample, plan)
                && (heads_figures(sample) != Some(true)
                    || header_has_a_player(sample, &plan.players))
        }
        Shape::Scores(plan) => is_like_a_row(sample, &[plan.player]),
        Shape::Form(plan) if plan.answers != Answers::Choices => is_like_a_row(sample, &[]),
        Shape::Form(plan) if plan.columns.len() > 1 => header_has_a_player(sample, &plan.columns),
        Shape::Form(plan) => {
            let cell = sample.header.cell(plan.columns[0]);
            let headed: Vec<&str> = names(cell).collect();
            let mut items = sample.filled(plan.columns[0]).flat_map(names);
            (headed.len() > 1 && items.any(|item| headed.contains(&item)))
                || (lists::is_list(cell, false) && !lists::asks_for_order(cell))
        }
        Shape::Crosstable(_) | Shape::Swiss(_) => false,
    }
}

/// Whether the header has figures above figures, or a player above the `players`.
pub fn is_like_a_row(sample: &Sample, players: &[usize]) -> bool {
    heads_figures(sample) == Some(false) || header_has_a_player(sample, players)
}

/// Whether the first row differs from the columns of figures, as a header would. None if there are
/// no such columns, or if its figures may number them.
fn heads_figures(sample: &Sample) -> Option<bool> {
    let is_figure = |cell: &str| {
        let is_plain = cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
        let is_score = || cell.starts_with(char::is_numeric) && scoreline(cell).is_some();
        is_plain
            || is_score()
            || (!cell.is_empty() && matches!(Mark::read(cell), Some(Mark::Missing | Mark::Failed)))
    };
    let columns = sample.columns().filter(|&column| sample.share(column, is_figure) > FIGURE_SHARE);
    // A gap may be a missing score, unless it is above the rows' numbers.
    let columns = columns.filter(|&column| column == 0 || !sample.header.cell(column).is_empty());
    let headers: Vec<&str> = columns.map(|column| sample.header.cell(column)).collect();
    let numbers: Vec<f64> = headers.iter().map(|it| number(it).unwrap_or(f64::NAN)).collect();
    let rise = numbers.len() > 1 && numbers.is_sorted_by(|one, next| one + 1.0 == *next);
    // pandas heads the columns 0, 1, 2 if they have no names.
    let is_counted = sample.header.row.cells().zip(0..).all(|(cell, at)| cell.parse() == Ok(at));
    if is_counted || !headers.into_iter().all(is_figure) {
        return Some(true);
    }
    (!rise && !numbers.iter().all(|number| YEARS.contains(number))).then_some(false)
}

/// Whether the players' columns have headers such as `winner` and `loser`.
fn names_the_sides(sample: &Sample, plan: &Games) -> bool {
    let sides = sample.pair(WINNING_SIDES, NAME_STEMS, &[]).or_else(|| columns::sides(sample));
    sides.is_some_and(|sides| sides.iter().all(|at| plan.players.contains(at)))
}

/// Whether a header of the players' columns is a player in another row.
fn header_has_a_player(sample: &Sample, columns: &[usize]) -> bool {
    if columns.is_empty() {
        return false;
    }
    let header = &sample.header;
    let headers: HashSet<String> = columns.iter().map(|&at| key(header.cell(at))).collect();
    let rows = sample.data().filter(|row| !header.is_repeated_in(row, columns));
    let names: HashSet<&str> =
        rows.flat_map(|row| columns.iter().map(|&at| row.cell(at))).collect();
    names.iter().any(|name| !name.is_empty() && headers.contains(&key(name)))
}
