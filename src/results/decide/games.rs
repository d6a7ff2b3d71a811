//! The plan for a list of games: which game a row is, whose it is, and whether it counts.

use foldhash::HashSet;

use super::counts::Rows;
use super::meanings::Game;
use super::sample::Sample;
use super::settings::roles;
use super::{checks, columns, counts, meanings, partners, repeats, unused};
use crate::results::cells::date;
use crate::results::cells::lookup::Lookup;
use crate::results::cells::name::is_unknown;
use crate::results::cells::number::plain;
use crate::results::cells::readings::Notations;
use crate::results::cells::score::venue;
use crate::results::filter::Filter;
use crate::results::header::Header;
use crate::results::options::Options;
use crate::results::plan::{Games, LONGEST_COMPARED, Shape, Sides, Status};
use crate::results::report::{Remark, Result};
use crate::results::row::{HEAD_ROWS, Row, Source};
use crate::results::setting::Setting;
use crate::results::vocabulary as known;

/// A list is held as a log if at least this share of the sample's rows have another with the same
/// id and the players swapped. It is low, since in a longer file that other row may come late.
const SWAPPED_IN_SAMPLE: f64 = 0.05;
/// An id with no digit is at least so long, as a hash is.
const SHORTEST_ID: usize = 8;

/// The plan's columns, if this is a list of games.
pub fn find(sample: &Sample) -> Result<Option<Games>> {
    let options = sample.options;
    if !options.allow(Setting::First) && !options.allow(Setting::Winner) {
        return Ok(None);
    }
    let Some(mut plan) = columns::find(sample)? else { return Ok(None) };
    partners::check(sample, &plan)?;
    add_outcome(sample, &mut plan)?;
    add_identity(sample, &mut plan)?;
    plan.count = counts::find(sample, &plan.main_columns(), rows(&plan))?;
    sample.check_distinct(&plan.deciding_columns())?;
    Ok(Some(plan))
}

fn rows(plan: &Games) -> Rows {
    if plan.date.is_some() { Rows::DatedGames } else { Rows::Games }
}

/// Adds what the cells mean, and checks the games that then come out.
pub fn complete(
    sample: &Sample,
    mut filter: Filter,
    plan: &mut Games,
    fitting: &mut Notations,
) -> Result<Vec<Remark>> {
    let has_filter = !filter.columns().is_empty();
    let is_read = |row: &&Row| !has_filter || filter.passes(row).unwrap_or(false);
    let read: Vec<&Row> = sample.data().filter(is_read).collect();
    let mut remarks =
        Vec::from_iter(counts::remark(sample, &plan.main_columns(), plan.count, rows(plan))?);
    remarks.extend(partners::remark(sample, plan));

    let games: Vec<Game> = meanings::settle(sample, &read, plan, fitting, &mut remarks)?;
    remarks.extend(repeats::settle(sample, &games, plan)?);
    remarks.extend(unused::remarks(sample, &games, plan));
    remarks.extend(checks::remarks(sample, &games, plan)?);
    Ok(remarks)
}

/// The columns that would decide the games under this header, if it is that of a list of games.
pub fn deciding_columns(header: &Row, options: &Options) -> Option<Vec<usize>> {
    let sample = Sample::new(Header::written(header), &[], options).ok()?;
    let mut columns = columns::find(&sample).ok()??.main_columns();
    columns.extend(sample.single(known::STATUS, &columns));
    columns.extend(sample.single(known::COUNTS, &columns));
    columns.extend(sample.pair(known::SIDES, known::SHOOTOUT_STEMS, &[]).into_iter().flatten());
    Some(columns)
}

/// Whether a column could change the games under this header. In any table but a list of games, all could.
pub fn may_use(header: &Row, column: usize, options: &Options) -> bool {
    let Ok(sample) = Sample::new(Header::written(header), &[], options) else { return true };
    let Ok(Some(plan)) = find(&sample) else { return true };
    open_columns(&sample, &plan).contains(&column)
        || roles(&sample.header, &Shape::Games(Box::new(plan))).iter().any(|role| role.1 == column)
}

/// The columns in which more rows could change the plan, or what is said about it.
pub fn open_columns(sample: &Sample, plan: &Games) -> Vec<usize> {
    let used = plan.main_columns();
    let mut columns = Vec::from_iter(counts::headed(sample, &used));
    if !plan.winner_first {
        columns.extend(plan.result.iter().chain(&plan.score));
        columns.extend(columns::scores_of(sample, plan.players).into_iter().flatten());
    }
    columns.extend(plan.scores.into_iter().flatten());
    columns.extend(plan.statuses.iter().filter(|it| it.1 == Status::Word).map(|it| it.0));
    columns.extend(sample.every(known::VENUES, &used).into_iter().filter(|_| plan.venue.is_none()));
    columns.extend(like_statuses(sample, &used));
    columns.extend(unused::tie_break_columns(sample, plan));
    columns.extend(sample.pair(known::SIDES, known::SHOOTOUT_STEMS, &[]).into_iter().flatten());
    columns.extend(sample.pair(known::SIDES, known::EXTRA_TIME_STEMS, &[]).into_iter().flatten());
    columns.extend(partners::headed_like_players(sample, plan));
    columns.sort_unstable();
    columns.dedup();
    columns
}

/// What else bears on how a game ended.
fn add_outcome(sample: &Sample, plan: &mut Games) -> Result<()> {
    let (options, used) = (sample.options, plan.main_columns());
    let values = &options.values;
    (plan.notation, plan.minus_one, plan.times) = (values.notation, values.minus_one, values.times);
    (plan.codes, plan.draw_code) = (values.codes.clone(), values.draw_code.clone());
    (plan.missing, plan.counts_forfeits) = (values.missing.clone(), options.counts_forfeits());
    plan.shoot_out = sample.exactly_given(Setting::ShootOut)?;

    // Whoever names the outcome's columns names all of them.
    let is_told = options.has(Setting::Result) || options.has(Setting::FirstScore);
    let score = sample.single(known::ONE_SCORE, &used).filter(|_| !is_told).or(plan.score);
    plan.score = sample.given(Setting::Score)?.or(score).filter(|_| plan.scores.is_none());
    plan.extra_time = sample.all_given(Setting::ExtraTime)?;
    let is_score = plan.result.is_some_and(|at| known::ONE_SCORE.has(&sample.words[at]));
    if plan.extra_time.is_empty() && is_score && !is_told {
        plan.extra_time = sample.every(known::DECIDERS, &used);
    }
    // Numbers under `ET` and `pens` only say whether there were any.
    let is_goals = |at: &usize| !known::DECIDERS.has(&sample.words[*at]);
    plan.extra_time_goals =
        plan.extra_time[..].try_into().ok().filter(|pair: &[usize; 2]| pair.iter().all(is_goals));
    let is_tie = |row: &Row, side: usize| row.cell(plan.players[side]).eq_ignore_ascii_case("tie");
    plan.is_tie_a_name = sample.data().any(|row| is_tie(row, 1) && !is_tie(row, 0));

    let mut statuses = sample.all_given(Setting::Status)?;
    if statuses.is_empty() {
        let mut words = Lookup::default();
        let mut calls_off = |cell| words.meaning(cell, || known::CALLED_OFF.has(&plain(cell)));
        let has_word = |&column: &usize| sample.filled(column).any(&mut calls_off);
        let by_cells = || like_statuses(sample, &used).into_iter().find(has_word);
        statuses.extend(sample.single(known::STATUS, &used).or_else(by_cells));
        statuses.extend(sample.every(known::NOTES, &used));
        statuses.extend(sample.single(known::WALKOVER_COLUMN, &used));
    }
    let status = |column: usize| match &sample.words[column] {
        word if known::NOTES.has(word) => Status::Note,
        word if known::WALKOVER_COLUMN.has(word) => Status::Walkover,
        _ => Status::Word,
    };
    plan.statuses = statuses.into_iter().map(|column| (column, status(column))).collect();
    Ok(())
}

fn like_statuses(sample: &Sample, used: &[usize]) -> Vec<usize> {
    let is_like =
        |&at: &usize| known::STATUS_ENDS.iter().any(|end| sample.words[at].ends_with(end));
    sample.columns().filter(|at| !used.contains(at)).filter(is_like).collect()
}

/// What tells the players apart, and one game from another.
fn add_identity(sample: &Sample, plan: &mut Games) -> Result<()> {
    let used = plan.main_columns();
    let single = |setting, words| {
        sample.given(setting).map(|given| given.or_else(|| sample.single(words, &used)))
    };
    let is_id = |cell: &str| cell.contains(char::is_numeric) || cell.len() >= SHORTEST_ID;
    let has_ids = |&column: &usize| {
        let mut cells = sample.filled(column).filter(|cell| !is_unknown(cell)).peekable();
        sample.options.has(Setting::GameId) || cells.peek().is_none() || cells.any(is_id)
    };
    plan.game_id = single(Setting::GameId, known::GAME_IDS)?.filter(has_ids);
    plan.ids = sample.exactly_given(Setting::Ids)?.or_else(|| ids(sample, plan));
    plan.ids_from_one = plan.ids.is_some_and(|ids| sample.words[ids[0]].contains("fide"));
    if sample.options.has(Setting::Date) || !sample.options.has(Setting::Round) {
        plan.date = single(Setting::Date, known::DATES)?;
    }
    let dates = plan.date.into_iter().flat_map(|column| sample.filled(column)).take(HEAD_ROWS);
    plan.is_day_first = date::is_day_first(dates);
    plan.round = single(Setting::Round, known::ROUNDS)?.filter(|_| plan.date.is_none());
    plan.has_opponent = plan.players.iter().any(|&at| sample.is_opponents(at));

    let told = sample.options.values.sides;
    let has_swapped_rows = told.is_none() && !plan.has_opponent && has_swapped_rows(sample, plan);
    let may_be_log = told.map_or(plan.has_opponent || has_swapped_rows, |told| told == Sides::Both);
    let headed = || may_be_log.then(|| venue_column(sample, &used))?;
    let venue = sample.given(Setting::Venue)?.or_else(headed);
    let has_evidence = plan.date.or(plan.round).or(plan.game_id).or(venue).is_some();
    plan.sides = match told {
        Some(told) => told,
        None if may_be_log && has_evidence => Sides::Either,
        None if plan.winner_first => Sides::One,
        None => Sides::OneSoFar { id: pairing_id(sample, plan) },
    };
    plan.venue = venue.filter(|_| plan.is_log());

    // A frame is read by columns, and its long ones are too much to pay for finding repeats.
    let is_frame = sample.header.row.source == Source::Frame;
    let is_short =
        |at: usize| sample.filled(at).take(HEAD_ROWS).all(|cell| cell.len() <= LONGEST_COMPARED);
    let is_compared =
        |&at: &usize| used.contains(&at) || (!sample.is_index(at) && (!is_frame || is_short(at)));
    if plan.game_id.is_some() || (plan.date.is_some() && !is_frame) {
        // The id and the players are compared anyway.
        let is_other = |at: &usize| !plan.players.contains(at) && Some(*at) != plan.game_id;
        plan.compared = (0..sample.words.len()).filter(is_other).filter(is_compared).collect();
    }
    Ok(())
}

/// The columns whose headers are those of the names, with `id` for `name` or after them.
fn ids(sample: &Sample, plan: &Games) -> Option<[usize; 2]> {
    let used = plan.main_columns();
    known::IDS.iter().find_map(|id| {
        let [first, second] = plan.players.map(|column| {
            let name = &sample.words[column];
            let sides = ["name", "teamname", "playername", "team", "player"]
                .map(|stem| name.replacen(stem, "", 1));
            let ids = sides.iter().flat_map(|side| [format!("{side}{id}"), format!("{id}{side}")]);
            let mut ids =
                [name.replacen("name", id, 1), format!("{name}{id}")].into_iter().chain(ids);
            // A bare `id` is the game's.
            ids.find_map(|word| sample.find(&word).filter(|at| word != id && !used.contains(at)))
        });
        Some([first?, second?]).filter(|_| first != second)
    })
}

/// The `game_id` by which rows may be paired. Between home and away, or White and Black, rows that
/// share one are return games.
fn pairing_id(sample: &Sample, plan: &Games) -> Option<usize> {
    let has_role = |&at: &usize| known::ROLES.iter().any(|role| sample.words[at].contains(role));
    plan.game_id.filter(|&id| sample.words[id] == "gameid" && !plan.players.iter().any(has_role))
}

/// Whether rows share a `game_id` with the players swapped.
fn has_swapped_rows(sample: &Sample, plan: &Games) -> bool {
    let Some(id) = pairing_id(sample, plan) else { return false };
    let [first, second] = plan.players;
    let rows: HashSet<_> =
        sample.data().map(|row| [id, first, second].map(|at| row.cell(at))).collect();
    let swapped = rows.iter().filter(|&&[id, one, other]| rows.contains(&[id, other, one]));
    rows.len() > 2 && swapped.count() as f64 >= rows.len() as f64 * SWAPPED_IN_SAMPLE
}

/// The first column with both home and away games, or else with one of them, as in a log that is
/// sorted by venue or that is one of several.
fn venue_column(sample: &Sample, used: &[usize]) -> Option<usize> {
    let mut venues = Lookup::default();
    let mut has =
        |column, side| sample.filled(column).any(|it| venues.meaning(it, || venue(it)) == side);
    let sides = |column| (usize::from(has(column, 1)) + usize::from(has(column, -1)), column);
    let columns = sample.every(known::VENUES, used).into_iter().rev().map(sides);
    columns.filter(|it| it.0 > 0).max_by_key(|it| it.0).map(|it| it.1)
}
