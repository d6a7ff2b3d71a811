//! Finds the columns that have more players of a game than its two, as in doubles.

use std::cell::LazyCell;

use foldhash::HashSet;

use super::sample::Sample;
use crate::results::cells::name::{header_words, is_unknown};
use crate::results::cells::score::score;
use crate::results::plan::Games;
use crate::results::report::{Remark, RemarkKind, Result, quoted};
use crate::results::row::{HEAD_ROWS, Row};
use crate::results::setting::Setting;
use crate::results::vocabulary as known;

pub const DOUBLES: &str = "for doubles, write both names of a pair in one cell";

/// A column has partners if more than this share of its cells name a player of another game.
const PARTNER_SHARE: f64 = 0.5;
/// With one for each side, it is at most so many columns from a player's, as in `p1, p2, mate1, mate2`.
const FARTHEST_PARTNER: usize = 2;

/// Refuses a list with more players, unless the settings say which two count.
pub fn check(sample: &Sample, plan: &Games) -> Result<()> {
    let mut more = more_players(sample, plan);
    if more.is_empty() {
        // One such column may have the referee, but doubles have one for each side.
        more = Some(near_players(sample, plan, FARTHEST_PARTNER))
            .filter(|it| it.len() > 1)
            .unwrap_or_default();
    }
    if more.is_empty() || sample.options.describe_games() {
        return Ok(());
    }
    let third = quoted(sample.header.cell(more[0]));
    let ignore = Setting::Ignore.is(sample.header.list(&more));
    Err(sample
        .refuse(&format!("a game has two players, but column {third} has more"))
        .help(DOUBLES)
        .advise("to count only two players of each row, use", [ignore]))
}

pub fn remark(sample: &Sample, plan: &Games) -> Option<Remark> {
    let more = [more_players(sample, plan), near_players(sample, plan, 1)].concat();
    let column = quoted(sample.header.cell(*more.first()?));
    Some(Remark::new(
        RemarkKind::Doubt,
        format!("column {column} has more players, but is not used"),
    ))
}

/// The other columns with a header like the players', such as `player3`, `winner2` or `partner`.
pub fn headed_like_players(sample: &Sample, plan: &Games) -> Vec<usize> {
    let without_digits = |word: &str| word.replace(|c: char| c.is_ascii_digit(), "");
    let players = plan.players.map(|column| sample.words[column].as_str());
    let stems = players.map(without_digits);
    // The `player` of `player_a` and `player_b`.
    let before_side = known::SIDES.iter().find_map(|[first, second]| {
        players[0].strip_suffix(first).filter(|&stem| players[1].strip_suffix(second) == Some(stem))
    });
    let is_like = |word: &str| {
        let stem = without_digits(word);
        let is_numbered =
            !stem.is_empty() && stem != word && stems.contains(&stem) && !players.contains(&word);
        let side = before_side.and_then(|before| word.strip_prefix(before));
        let partner = known::PARTNERS.iter().find(|partner| stem.contains(partner));
        let owner = partner.map(|partner| stem.replace(partner, ""));
        is_numbered
            || (stem != word && known::NUMBERED_PLAYERS.has(&stem) && !players.contains(&word))
            || side.is_some_and(|side| known::THIRD_SIDES.has(side))
            || owner.is_some_and(|owner| stems.iter().any(|stem| stem.contains(&owner)))
    };
    let used = plan.main_columns();
    sample.columns().filter(|at| !used.contains(at) && is_like(&sample.words[*at])).collect()
}

/// Those of them that have a player in some row. Under `p3` there may be the score of a period.
fn more_players(sample: &Sample, plan: &Games) -> Vec<usize> {
    let players = LazyCell::new(|| players(sample, plan));
    let is_player = |cell: &str| {
        let is_figure = || !cell.contains(char::is_alphabetic) || score(cell).is_some();
        (players.contains(cell) || !is_figure()) && !is_unknown(cell)
    };
    let mut columns = headed_like_players(sample, plan);
    columns.retain(|&at| {
        sample.filled(at).any(|cell| cell != sample.header.cell(at) && is_player(cell))
    });
    columns
}

fn players<'a>(sample: &Sample<'a>, plan: &Games) -> HashSet<&'a str> {
    plan.players.iter().flat_map(|&at| sample.filled(at)).collect()
}

/// The columns near the players' that have other players in them, whatever their headers.
fn near_players(sample: &Sample, plan: &Games, farthest: usize) -> Vec<usize> {
    let players = LazyCell::new(|| players(sample, plan));
    let is_official = |word: &String| known::OFFICIALS.iter().any(|start| word.starts_with(start));
    let is_near = |&column: &usize| {
        !plan.main_columns().contains(&column)
            && !header_words(sample.header.cell(column)).iter().any(is_official)
            && plan.players.iter().any(|at| at.abs_diff(column) <= farthest)
    };
    let has_partners = |&column: &usize| {
        let has_partner = |row: &&Row| {
            let cell = row.cell(column);
            cell.contains(char::is_alphabetic)
                && !is_unknown(cell)
                && plan.players.iter().all(|&at| row.cell(at) != cell)
                && players.contains(cell)
        };
        let rows = sample.data().filter(|row| !row.cell(column).is_empty()).take(HEAD_ROWS);
        rows.clone().filter(has_partner).count() as f64 > rows.count() as f64 * PARTNER_SHARE
    };
    sample.columns().filter(is_near).filter(has_partners).collect()
}
