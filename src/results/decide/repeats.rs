//! Looks for games that have several rows: one for each side, map or goal.

use foldhash::{HashMap, HashSet};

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
/// A list seems to have games from both sides if it has at least so many games and players, and
/// no more than this share of the games lack a mirror.
const FEWEST_MIRRORED: usize = 4;
const FEWEST_PLAYERS: usize = 3;
const UNMIRRORED_SHARE: f64 = 0.1;
/// Nor may more lack one than this share of those that would by chance.
const SHARE_OF_CHANCE: f64 = 0.2;
/// So many scores do not mirror each other by chance.
const SURELY_MIRRORED: usize = 6;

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

/// Looks for games that are listed from both sides, where nothing else shows that they are.
pub fn mirrors(sample: &Sample, games: &[Game], plan: &Games) -> Result<Option<Remark>> {
    let games = games.iter().filter(|game| game.outcome != Outcome::Unplayed);
    let wins = |outcome| games.clone().filter(|game| game.outcome == outcome).count();
    let (count, balance) =
        (games.clone().count(), wins(Outcome::First).abs_diff(wins(Outcome::Second)));
    let is_open = !sample.options.has(Setting::Sides) && !plan.winner_first && !plan.is_log();
    if !is_open || count < FEWEST_MIRRORED || balance as f64 > count as f64 * UNMIRRORED_SHARE {
        return Ok(None);
    }
    // How often each kind of game is listed from each of its sides.
    let (mut kinds, mut has_scores) = (HashMap::<u64, [u64; 2]>::default(), false);
    for game in games.clone() {
        let [first, second] = plan.players.map(|at| game.row.cell(at));
        let [own, other] = game.parsed.numbers;
        // The two sides of a log may put the winner's score first.
        let scores = [own.min(other), own.max(other)].map(f64::to_bits);
        let outcome = if first < second { game.outcome } else { game.outcome.reversed() };
        let kind =
            hash((first.min(second), first.max(second), outcome, scores, plan.when_in(game.row)));
        kinds.entry(kind).or_default()[usize::from(first < second)] += 1;
        has_scores |= own.max(other) > 1.0;
    }
    let unmirrored: u64 = kinds.values().map(|[one, other]| one.abs_diff(*other)).sum();
    // If sides are drawn by lot, those of n like games differ by about the root of n.
    let by_chance: f64 = kinds.values().map(|[one, other]| ((one + other) as f64).sqrt()).sum();
    let most_unmirrored = (count as f64 * UNMIRRORED_SHARE).min(by_chance * SHARE_OF_CHANCE);
    let names = |side: usize| -> HashSet<&str> {
        games.clone().map(|game| game.row.cell(plan.players[side])).collect()
    };
    // Two players who take turns to start mirror each other by chance.
    let are_enough =
        || plan.has_opponent || (names(0).len() >= FEWEST_PLAYERS && wins(Outcome::First) > 0);
    let seeming = "the games seem to be listed from both sides";
    let pair = [Setting::Sides.is("both")];
    let text = if unmirrored as f64 <= most_unmirrored && are_enough() {
        if has_scores && count >= SURELY_MIRRORED {
            return Err(Error::new(ErrorKind::Columns, seeming)
                .advise("to pair the rows, use", pair)
                .advise("if every row is a game of its own, use", [Setting::Sides.is("one")]));
        }
        format!("{seeming}, but each row counts as one")
    } else if plan.has_opponent
        && balance == 0
        && names(0).len() >= FEWEST_PLAYERS
        && names(0).is_disjoint(&names(1))
    {
        let [first, second] = plan.players.map(|column| quoted(sample.header.cell(column)));
        format!(
            "no name in column {first} is in column {second}, so they may be spelled in two ways"
        )
    } else {
        return Ok(None);
    };
    Ok(Some(Remark::new(RemarkKind::Doubt, text).advise("to pair the rows, add", pair)))
}
