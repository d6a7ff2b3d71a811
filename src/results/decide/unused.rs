//! Looks for unused columns that would change an outcome, such as `ET` or `shootout_winner`.

use super::columns::scores_of;
use super::meanings::{Game, decided_in_play, total, unused_pair};
use super::sample::Sample;
use crate::results::cells::Outcome;
use crate::results::cells::lookup::Lookup;
use crate::results::cells::notation::{Notation, ResultColumn};
use crate::results::cells::score::score;
use crate::results::parse::tie_break::higher;
use crate::results::plan::Games;
use crate::results::report::{Remark, RemarkKind, quoted};
use crate::results::row;
use crate::results::setting::Setting;
use crate::results::vocabulary::{DECIDERS, EXTRA_TIME_STEMS, SHOOTOUT_STEMS, TIE_BREAK_PARTS};

/// In tennis or darts, a few winners have fewer points. Scores contradict more than this share.
const CONTRADICTED_SHARE: f64 = 0.1;
/// Penalties are those of ice hockey if most games, and more than so many, have them and a winner.
const FEWEST_WITH_PENALTIES: f64 = 5.0;

/// The columns that decide nothing in the plan, but are headed as if they could break a tie.
pub fn tie_break_columns(sample: &Sample, plan: &Games) -> Vec<usize> {
    let used = plan.deciding_columns();
    let is_headed = |&column: &usize| {
        let word = &sample.words[column];
        // Where the first player is the winner, many columns are about the `winner`.
        let mut parts =
            TIE_BREAK_PARTS.iter().filter(|&part| part != "winner" || !plan.winner_first);
        let is_in_list = sample.header.cell(column).contains("].");
        DECIDERS.has(word) || (!is_in_list && parts.any(|part| word.contains(part)))
    };
    sample.columns().filter(|column| !used.contains(column)).filter(is_headed).collect()
}

pub fn remarks(sample: &Sample, games: &[Game], plan: &Games) -> Vec<Remark> {
    let is_draw = |game: &&Game| {
        game.outcome == Outcome::Draw && game.parsed.tie_break(game.row, plan).is_none()
    };
    let draws = games.iter().filter(is_draw);
    let pairs = [SHOOTOUT_STEMS, EXTRA_TIME_STEMS].into_iter().filter_map(|stems| {
        let (columns, _) = unused_pair(sample, plan, stems)?;
        let is_in_play = sample.words[columns[0]].contains("penalties")
            && decided_in_play(games, columns).1 > (total(games) / 2.0).max(FEWEST_WITH_PENALTIES);
        let decided = draws.clone().filter(|it| !is_in_play && higher(it.row, columns).is_some());
        let [first, second] = columns.map(|column| quoted(sample.header.cell(column)));
        let remark = would_decide(decided, &format!("{first} and {second}"))?;
        let advice = [Setting::ShootOut.is(sample.header.list(&columns))];
        Some(if plan.shoot_out.is_some() { remark } else { remark.advise(TO_DECIDE, advice) })
    });
    let singles = tie_break_columns(sample, plan).into_iter();
    let singles =
        singles.filter_map(|column| tie_break(sample, games, draws.clone(), plan, column));
    pairs.chain(singles).chain(contradiction(sample, games, plan)).collect()
}

const TO_DECIDE: &str = "to decide them so, add";

fn would_decide<'a>(draws: impl Iterator<Item = &'a Game<'a>>, columns: &str) -> Option<Remark> {
    let what = format!("draws that would have a winner by the unused {columns}");
    row::count(draws.map(|game| game.row)).remark(RemarkKind::Doubt, &what)
}

/// Points out the draws that a column of winners or of scores would decide.
fn tie_break<'a>(
    sample: &Sample,
    games: &[Game],
    draws: impl Iterator<Item = &'a Game<'a>> + Clone,
    plan: &Games,
    column: usize,
) -> Option<Remark> {
    let header = &sample.header;
    let results = ResultColumn::new(plan.players.map(|at| header.cell(at)), header.cell(column));
    let mut sides = Lookup::default();
    let mut named = |game: &Game| {
        let cell = Some(game.row.cell(column)).filter(|cell| !cell.is_empty())?;
        let side = plan.players.iter().position(|&at| game.row.cell(at).eq_ignore_ascii_case(cell));
        side.map(|side| [Outcome::First, Outcome::Second][side]).or_else(|| {
            let side = || results.readings(cell).agreed(Notation::HOME_AWAY.bit());
            sides
                .meaning(cell, || side().filter(|side| side.is_decisive() && score(cell).is_none()))
        })
    };
    // The toss's winner is soon a game's loser.
    if games.iter().any(|game| named(game).map(Outcome::reversed) == Some(game.outcome)) {
        return None;
    }
    let has_score = |game: &Game| score(game.row.cell(column)).is_some_and(|it| it.0 != it.1);
    let decided = draws.clone().filter(|game| has_score(game) || named(game).is_some());
    let remark = would_decide(decided, &quoted(header.cell(column)))?;
    let settings = match plan.scores {
        _ if draws.clone().any(has_score) => {
            vec![Setting::ExtraTime.is(header.list(&[&plan.extra_time[..], &[column]].concat()))]
        }
        Some([first, second]) if !plan.winner_first => vec![
            Setting::Result.is(header.name(column)),
            Setting::FirstScore.is(header.name(first)),
            Setting::SecondScore.is(header.name(second)),
        ],
        _ => return Some(remark),
    };
    Some(remark.advise(TO_DECIDE, settings))
}

/// Points out results that go against two unused columns of scores.
fn contradiction(sample: &Sample, games: &[Game], plan: &Games) -> Option<Remark> {
    let columns = scores_of(sample, plan.players).filter(|_| plan.scores.is_none())?;
    let against =
        games.iter().filter(|game| higher(game.row, columns) == Some(game.outcome.reversed()));
    let [first, second] = columns.map(|column| quoted(sample.header.cell(column)));
    let what = format!("winners with the lower score in the unused {first} and {second}");
    let count = row::count(against.map(|game| game.row));
    let remark = count.remark(RemarkKind::Doubt, &what)?;
    let scores = [Setting::FirstScore.any(), Setting::SecondScore.any()];
    (count.rows as f64 > total(games) * CONTRADICTED_SHARE)
        .then(|| remark.advise("to go by those, leave out the result and name them with", scores))
}
