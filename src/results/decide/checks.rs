//! Signs that some of a list's games were not played as they are read, whatever the settings.

use std::collections::BTreeMap;

use super::meanings::{Game, total};
use super::sample::Sample;
use crate::results::cells::lookup::Lookup;
use crate::results::cells::name::key;
use crate::results::cells::notation::Notation;
use crate::results::cells::number::{DASHES, plain};
use crate::results::cells::score::{is_unplayed, score};
use crate::results::cells::winner::allows_ties;
use crate::results::cells::{Outcome, date};
use crate::results::parse::outcome::result_column;
use crate::results::plan::{Games, Status};
use crate::results::report::{Error, ErrorKind, Remark, RemarkKind, Result, quoted};
use crate::results::row::{self, Row, Source};
use crate::results::setting::Setting;
use crate::results::vocabulary::{MISSING, PLAYED, WITH_RESULT};

/// Where no winner is a draw, results such as `-` are doubted if they are at least this share.
const BLANK_WINNERS: f64 = 0.05;
/// The last games are doubted if the chance that they all end 0-0, at the others' rate, is less.
const LEAST_CHANCE: f64 = 0.001;
const FEWEST_FIXTURES: f64 = 2.0;
/// A status is doubted only in a column with at most so many.
const MOST_STATUSES: usize = 20;

pub fn remarks(sample: &Sample, games: &[Game], plan: &Games) -> Result<Vec<Remark>> {
    // Fixtures may end any one file. A long table's examples have no one date, so its dates count
    // only in the rows that are kept.
    let kept = &games[..games.partition_point(|game| game.row.last == 0)];
    check_last_games(sample.rows, games, plan)?;
    let files = kept.chunk_by(|one, next| one.row.file == next.row.file);
    for part in files.filter(|part| part.len() < games.len()) {
        check_last_games(&[], part, plan)?;
    }
    let mut remarks = Vec::from_iter(blank_winners(sample, games, plan));
    for &(column, _) in plan.statuses.iter().filter(|status| status.1 == Status::Word) {
        remarks.extend(unknown_status(sample, games, column)?);
    }
    let ([first, second], header) = (plan.players, &sample.header);
    let name = quoted(header.cell(first));
    if plan.winner_first && allows_ties(header.cell(first)) && plan.main_columns().len() == 2 {
        let text = format!("column {name} may hold ties, but with no scores each row is a win");
        remarks.push(Remark::new(RemarkKind::Doubt, text));
    }
    // The headers pair scores with players. Say so if the order of the columns would not.
    let in_one_cell = || {
        !plan.winner_first
            && plan.result.is_some_and(|at| sample.filled(at).any(|it| score(it).is_some()))
    };
    let is_crossed = match plan.scores {
        Some([own, other]) => (own < other) != (first < second),
        None => first > second && in_one_cell(),
    };
    if is_crossed && !plan.has_opponent && header.row.source != Source::Keyed {
        let text =
            format!("the scores are not in the order of the names: the first player is {name}");
        remarks.push(Remark::new(RemarkKind::Doubt, text));
    }
    Ok(remarks)
}

/// Points out results such as `-` in a column of winners that has no draws.
fn blank_winners(sample: &Sample, games: &[Game], plan: &Games) -> Option<Remark> {
    let may_hide_draws = !plan.winner_first && plan.scores.is_none() && plan.score.is_none();
    let column = plan.result.filter(|_| may_hide_draws && plan.draw_code.is_none())?;
    let is_blank = |game: &&Game| {
        let cell = game.row.cell(column);
        game.outcome == Outcome::Unplayed
            && (MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
                || cell.chars().all(|c| DASHES.contains(&c)))
    };
    let blanks = games.iter().filter(is_blank);
    let cell = blanks.clone().next()?.row.cell(column);
    let is_doubtful = games.iter().all(|game| game.outcome != Outcome::Draw)
        && total(blanks.clone()) >= total(games) * BLANK_WINNERS
        && (plan.notation == Some(Notation::NAMES)
            || result_column(&sample.header, plan).names_the_winner);
    let what = format!("no result is a draw, and games skipped for a winner of {}", quoted(cell));
    let count = row::count(blanks.map(|game| game.row));
    let remark = count.remark(RemarkKind::Doubt, &what).filter(|_| is_doubtful)?;
    Some(remark.advise("if they are draws, add", [Setting::DrawCode.is(cell)]))
}

/// Refuses a result beside a status that is neither known nor the usual one. Whoever names the
/// column has seen its words, and gets a warning.
fn unknown_status(sample: &Sample, games: &[Game], column: usize) -> Result<Option<Remark>> {
    let played = games.iter().filter(|game| game.outcome != Outcome::Unplayed);
    let mut statuses: BTreeMap<&str, usize> = BTreeMap::new();
    for game in played.clone() {
        *statuses.entry(game.row.cell(column)).or_default() += game.row.weight;
    }
    if statuses.len() > MOST_STATUSES {
        return Ok(None);
    }
    let word = |cell: &str| plain(&key(cell)).replace('.', "");
    let has_result = |word: &str| WITH_RESULT.iter().any(|words| words.has(word));
    let is_known = |word: &str| is_unplayed(word) || has_result(word);
    // In another language, the commonest status is that of a game which was played.
    let is_english = statuses.keys().any(|cell| PLAYED.has(&word(cell)));
    let usual = statuses.iter().max_by_key(|(cell, count)| (*count, is_known(&word(cell))));
    let usual = usual.map(|usual| word(usual.0)).filter(|_| !is_english);
    let is_unknown = |cell: &str| {
        let mut parts = cell.split([' ', '(', ')', '/', '_', '-']).map(word);
        Some(word(cell)) != usual
            && !is_known(&word(cell))
            && !parts.all(|it| it.is_empty() || has_result(&it))
    };
    let unknown: Vec<&str> = statuses.into_keys().filter(|cell| is_unknown(cell)).collect();
    let mut rows = played.map(|game| game.row);
    let Some(row) = rows.find(|row| unknown.contains(&row.cell(column))) else { return Ok(None) };
    let (cell, skip) = (quoted(row.cell(column)), unknown.iter().map(|it| Setting::Missing.is(it)));
    if sample.options.has(Setting::Status) {
        let text = format!("{} has the status {cell}, and counts", row.place);
        let remark = Remark::new(RemarkKind::Doubt, text).at(row.place).in_file(row.file.as_ref());
        return Ok(Some(remark.advise("to skip such games, add", skip)));
    }
    let cause = format!("cannot tell whether a game with the status {cell} counts");
    let count = [Setting::Status.is(sample.header.list(&[column]))];
    Err(row
        .locate(Error::new(ErrorKind::Cell, cause))
        .advise(format!("to skip the games with {cell}, use"), skip)
        .advise(format!("to count those with {cell}, use"), count))
}

/// Refuses too many games of 0-0 after all the others, which is how some programs store fixtures.
///
/// `rows` are those of the profile, if these are all of its games.
fn check_last_games(rows: &[Row], games: &[Game], plan: &Games) -> Result<()> {
    let is_nil = |game: &&Game| {
        game.outcome == Outcome::Draw
            && game.parsed.numbers == [0.0; 2]
            && score(&plan.score_in(game.row)).is_some()
    };
    let (nils, others): (Vec<&Game>, Vec<&Game>) =
        games.iter().filter(|it| it.outcome != Outcome::Unplayed).partition(is_nil);
    if nils.is_empty() || plan.draw_code.is_some() {
        return Ok(());
    }
    // In the order of the dates, or else of the rows.
    let later = rows.iter().map(|row| row.last).max().unwrap_or(0);
    let (dates, mut days) = (plan.date.filter(|_| later == 0), Lookup::default());
    let mut time = |game: &Game| {
        let cell = dates.map_or("", |column| game.row.cell(column));
        let day = days.meaning(cell, || date::sort_key(cell, plan.is_day_first));
        (day, game.row.last, game.index)
    };
    let latest = others.iter().map(|game| time(game)).max();
    let last: Vec<&Game> = nils.iter().copied().filter(|it| Some(time(it)) > latest).collect();
    // An example that ends after the last other game may also stand for rows before it.
    let end = latest.map_or(0, |latest| latest.1);
    let after: usize = rows.iter().filter(|row| row.last > end).map(|row| row.weight).sum();
    let before = after - (later - end);
    let count = total(last.iter().copied()) - before as f64;
    let (earlier, others) = (total(nils) - count, total(others));
    let rate = (earlier + 1.0) / (earlier + others + 2.0);
    let are_all = others == 0.0 && !rows.is_empty();
    if count < FEWEST_FIXTURES || (!are_all && rate.powf(count) >= LEAST_CHANCE) {
        return Ok(());
    }
    let cause = format!("the last {count} games are all 0-0, as if they were still to be played");
    let error = Error::new(ErrorKind::Cell, cause);
    let error = if before == 0 { last[0].row.locate(error) } else { error };
    let error = match earlier {
        0.0 => error.advise("to skip the 0-0 games, use", [Setting::Missing.is("0-0")]),
        _ => error.advise("empty their scores, or skip their dates with", [Setting::Where.any()]),
    };
    Err(error.advise("if the 0-0 games are draws, use", [Setting::DrawCode.is("0-0")]))
}
