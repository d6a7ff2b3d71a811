//! Looks for games that have several rows: one for each map or goal.

use foldhash::HashMap;

use super::meanings::Game;
use super::sample::Sample;
use crate::results::cells::Outcome;
use crate::results::cells::lookup::hash;
use crate::results::cells::name::{is_unknown, whole};
use crate::results::plan::Games;
use crate::results::report::{Error, ErrorKind, Remark, RemarkKind, Result, quoted};
use crate::results::row;
use crate::results::setting::Setting;

/// With no id, rows are doubted if at least so many, and this share, repeat a score of that day.
const FEWEST_REPEATS: f64 = 3.0;
const REPEATED_SHARE: f64 = 0.2;

/// Whether the games have scores that tell them apart better than their outcomes do.
fn has_scores(games: &[Game]) -> bool {
    games.iter().flat_map(|game| game.parsed.numbers).any(|score| score > 1.0)
}

/// Rows with one id and the same players are one game, whatever their other cells, if they always
/// have the same result. Otherwise the id is that of a match, and only a row's exact copy is dropped.
pub fn settle(sample: &Sample, games: &[Game], plan: &mut Games) -> Result<Option<Remark>> {
    let is_like_id = |&at: &usize| {
        let word = &sample.words[at];
        (word.starts_with("id") || word.ends_with("id")) && !plan.deciding_columns().contains(&at)
    };
    let column = plan.game_id.or_else(|| sample.columns().find(is_like_id)).or(plan.date);
    let Some(column) = column else { return Ok(None) };
    let (mut firsts, mut differ) = (HashMap::default(), false);
    let (mut repeats, mut copies) = (Vec::new(), Vec::new());
    for game in games.iter().filter(|game| game.outcome != Outcome::Unplayed) {
        let (row, id) = (game.row, whole(game.row.cell(column)));
        if is_unknown(id) {
            continue;
        }
        let [one, other] = plan.players.map(|at| row.cell(at));
        // A dated game in two files is for the tally to name.
        let occasion = hash((id, plan.when_in(row), plan.game_id.is_none().then_some(&row.file)));
        let first: &Game =
            firsts.entry(hash((occasion, one.min(other), one.max(other)))).or_insert(game);
        if first.index == game.index {
            continue;
        }
        // Whether a row with the players swapped is the game's other side is for the tally to say.
        let is_swapped = first.row.cell(plan.players[0]) != one;
        let is_same = match is_swapped {
            true => first.outcome == game.outcome.reversed(),
            false => (first.outcome, first.parsed.numbers) == (game.outcome, game.parsed.numbers),
        };
        differ |= !is_same;
        if is_same && !is_swapped {
            repeats.push([first.row, row]);
            copies.extend((plan.compared_in(first.row) == plan.compared_in(row)).then_some(row));
        }
    }
    let (is_told, are_copies) =
        (sample.options.has(Setting::GameId), copies.len() == repeats.len());
    let fewest = (games.len() as f64 * REPEATED_SHARE).max(FEWEST_REPEATS);
    let is_doubtful = !differ
        && match plan.game_id {
            Some(_) => !are_copies && !has_scores(games) && !is_told,
            None => repeats.len() as f64 >= fewest && has_scores(games),
        };
    if let Some([first, second]) = repeats.first().filter(|_| is_doubtful) {
        let (header, file) = (&sample.header, first.file.as_ref().map(|it| format!("{it}, ")));
        let (name, first) =
            (quoted(header.cell(column)), file.unwrap_or_default() + &first.place.to_string());
        let cause = format!("this repeats the {name}, the players and the result of {first}");
        let mut ignored = vec![column];
        ignored.extend(plan.date.filter(|&date| date != column && plan.game_id.is_none()));
        return Err(second
            .locate(Error::new(ErrorKind::Columns, cause))
            .advise("if such rows are one game, use", [Setting::GameId.is(header.name(column))])
            .advise("if each is a game, use", [Setting::Ignore.is(header.list(&ignored))]));
    } else if plan.game_id.is_some() && !differ && (is_told || !are_copies) {
        plan.compared.clear();
    }
    let what = "rows that repeat an earlier one, date and all, but count again for lack of an id";
    let is_dated = plan.game_id.is_none() && plan.date.is_some() && !plan.compared.is_empty();
    Ok(row::count(copies.into_iter()).remark(RemarkKind::Doubt, what).filter(|_| is_dated))
}
