//! What the cells of a list of games mean: the notation of its results, -1 and `19:45` among its
//! scores, and whether columns of penalties are a shoot-out's.

use super::columns::{by_side, like_scores};
use super::sample::Sample;
use crate::results::cells::Outcome;
use crate::results::cells::date::start_minute;
use crate::results::cells::lookup::Lookup;
use crate::results::cells::name::is_unknown;
use crate::results::cells::notation::Notation;
use crate::results::cells::number::number;
use crate::results::cells::readings::Notations;
use crate::results::cells::score::score;
use crate::results::parse::forfeits::as_played;
use crate::results::parse::outcome::{Parsed, Parser, result_column};
use crate::results::plan::{Games, Meaning};
use crate::results::report::{Error, ErrorKind, Remark, RemarkKind, Result, quoted};
use crate::results::row::{self, Row};
use crate::results::setting::Setting;
use crate::results::vocabulary::{EXTRA_TIME_STEMS, SHOOTOUT_STEMS, SIDES, Words};

/// Penalties are a shoot-out's if at most this share of the games have both them and a winner in
/// play. Otherwise they were given in play, as in ice hockey.
const PENALTIES_IN_PLAY: f64 = 0.05;
/// `20:30` is like the other scores if its higher side is at most so much above their highest, and
/// at least this share of their lowest.
const ABOVE_HIGHEST: f64 = 5.0;
const SHARE_OF_LOWEST: f64 = 2.0 / 3.0;

/// A row with two players that has not been called off.
pub struct Game<'a> {
    pub row: &'a Row,
    /// Rises with the order of the rows.
    pub index: usize,
    pub parsed: Parsed,
    /// In play, once the notation is known. A row that cannot be read is unplayed.
    pub outcome: Outcome,
}

/// How many of the table's rows these games stand for.
pub fn total<'a>(games: impl IntoIterator<Item = &'a Game<'a>>) -> f64 {
    games.into_iter().map(|game| game.row.weight).sum::<usize>() as f64
}

/// Completes the plan, and gives the games that it makes of these rows. `fitting` is narrowed to
/// the notations that read their results.
pub fn settle<'a>(
    sample: &Sample,
    rows: &[&'a Row],
    plan: &mut Games,
    fitting: &mut Notations,
    remarks: &mut Vec<Remark>,
) -> Result<Vec<Game<'a>>> {
    let result = plan.result.filter(|_| !plan.winner_first);
    if let Some(column) = result.filter(|_| plan.times.is_none()) {
        plan.times = times(rows, column, remarks)?;
    }
    if plan.extra_time.is_empty()
        && let Some((columns, true)) = unused_pair(sample, plan, EXTRA_TIME_STEMS)
    {
        (plan.extra_time, plan.extra_time_goals) = (columns.into(), Some(columns));
    }
    let mut games = parsed(sample, rows, plan);
    if result.is_some() && plan.notation.is_none() && plan.codes.is_none() {
        plan.notation = notation(sample, &games, plan, fitting)?;
    }
    for game in &mut games {
        game.outcome = game.parsed.outcome(plan).unwrap_or(Outcome::Unplayed);
    }
    if plan.scores.is_some() && plan.minus_one.is_none() {
        plan.minus_one = minus_one(&games, remarks);
    }
    plan.shoot_out = plan.shoot_out.or_else(|| shoot_out(sample, &games, plan));
    Ok(games)
}

fn parsed<'a>(sample: &Sample, rows: &[&'a Row], plan: &Games) -> Vec<Game<'a>> {
    let mut parser = Parser::new(&sample.header, plan, &sample.options.aliases);
    let (aliases, mut names) = (&sample.options.aliases, Lookup::default());
    let mut is_nobody = |name| names.meaning(name, || is_unknown(name) && !aliases.mention(name));
    let game = |(index, &row): (usize, &&'a Row)| {
        let awarded = if plan.counts_forfeits { as_played(row, plan) } else { None };
        let played = awarded.as_ref().unwrap_or(row);
        let is_skipped = plan.players.iter().any(|&at| is_nobody(row.cell(at)))
            || parser.is_called_off(played)
            || sample.header.is_repeated_in(row, &plan.players);
        let parsed = (!is_skipped).then(|| parser.parse(played).ok())??;
        Some(Game { row, index, parsed, outcome: Outcome::Unplayed })
    };
    rows.iter().enumerate().filter_map(game).collect()
}

/// Results such as `19:45` are the times of games to come, unless other scores are like them.
fn times(rows: &[&Row], column: usize, remarks: &mut Vec<Remark>) -> Result<Option<Meaning>> {
    let is_like_time =
        |row: &&Row| row.raw(column).len() > 3 && start_minute(row.cell(column)).is_some();
    let times: Vec<&Row> = rows.iter().copied().filter(is_like_time).collect();
    let Some(first) = times.first() else { return Ok(None) };
    let others = rows.iter().filter(|row| !is_like_time(row)).map(|row| row.cell(column));
    let higher = |cell: &str| score(cell).map(|(own, other)| own.max(other));
    let with_colon = others.clone().filter(|cell| cell.contains(':')).filter_map(higher);
    let (lowest, highest) =
        with_colon.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)));
    let usual = lowest * SHARE_OF_LOWEST..=highest + ABOVE_HIGHEST;
    let is_usual = |row: &&&Row| higher(row.cell(column)).is_some_and(|it| usual.contains(&it));
    let (like_scores, has_others) =
        (times.iter().filter(is_usual).count(), others.clone().any(|it| score(it).is_some()));
    let is_odd = |row: &&Row| start_minute(row.cell(column)).is_some_and(|it| it % 15 != 0);
    if like_scores == times.len() || (!has_others && times.iter().all(is_odd)) {
        return Ok(Some(Meaning::Score));
    } else if like_scores > 0 || !has_others {
        let cause = format!("{} could be a score or a time", quoted(first.cell(column)));
        return Err(first
            .locate(Error::new(ErrorKind::Notation, cause))
            .advise("if such results are scores, use", [Setting::Times.is("score")])
            .advise("if they are games to come, use", [Setting::Times.is("unplayed")]));
    }
    let count = row::count(times.into_iter());
    let remark =
        count.remark(RemarkKind::Skipped, "results such as 19:45 taken for kick-off times");
    remarks.extend(
        remark.map(|it| it.advise("if they are scores, add", [Setting::Times.is("score")])),
    );
    Ok(Some(Meaning::Unplayed))
}

/// Of the notations that read every result, names come first, then codes that a header speaks for,
/// and then a log's W and L. None if the results need no notation.
fn notation(
    sample: &Sample,
    games: &[Game],
    plan: &Games,
    fitting: &mut Notations,
) -> Result<Option<Notation>> {
    let column = result_column(&sample.header, plan);
    let fits = |notation: &Notation| match notation.codes() {
        // A winner of 0 or 1 may count the players or the first player's wins.
        Some(([_, second, _], _)) => {
            !(column.names_the_winner && matches!(second, "0" | "false" | "l"))
        }
        None => *notation == Notation::NAMES || column.black_wins.is_some(),
    };
    let at_first = Notation::all().filter(fits).fold(0, |all, notation| all | notation.bit());
    // A result that fits none of those left is an error when its row is read.
    let narrow = |left: Notations, game: &Game| {
        Some(left & game.parsed.readings.readable()).filter(|&both| both != 0).unwrap_or(left)
    };
    let left = games.iter().fold(at_first, narrow);
    *fitting = left;
    let possible = Notation::all().filter(|notation| left & notation.bit() != 0);
    let cell = |game: &Game| plan.result.map_or("", |at| game.row.cell(at)).to_owned();
    let mut disputed = games.iter().filter(|game| {
        game.parsed.readings.readable() & left != 0 && game.parsed.readings.agreed(left).is_none()
    });
    if left == at_first && disputed.clone().next().is_none() {
        return Ok(None);
    } else if left & Notation::NAMES.bit() != 0 {
        return Ok(Some(Notation::NAMES));
    }
    let header = &column.headers[usize::from(column.flipped)];
    let is_hinted = |notation: &Notation| {
        notation.codes().is_some_and(|(_, side)| {
            !side.is_empty()
                && (header.ends_with(side) || (side.len() > 1 && header.starts_with(side)))
        })
    };
    let is_logs = |notation: &Notation| notation.codes().is_some_and(|(codes, _)| codes[1] == "l");
    let likeliest = possible.clone().find(is_hinted).or(possible.clone().find(is_logs));
    // With nothing but 0 in the column, this is not Go.
    match disputed.find(|game| cell(game) != "0" || left & Notation::GO.bit() == 0) {
        Some(game) if likeliest.is_none() => {
            let cause =
                format!("the result {} could mean a win for either player", quoted(&cell(game)));
            let error = game.row.locate(Error::new(ErrorKind::Notation, cause));
            let offer = |error: Error, notation: Notation| {
                let text = format!("if it is {}, use", column.describe(notation));
                error.advise(text, [Setting::Notation.is(notation.name())])
            };
            let advice = "or list the results for a first win, a second win and a draw with";
            Err(possible.fold(error, offer).advise(advice, [Setting::Codes.any()]))
        }
        _ => Ok(likeliest.or(possible.clone().next())),
    }
}

/// -1 is a score beside lower or fractional ones, and where each winner has 1 and each loser -1.
fn minus_one(games: &[Game], remarks: &mut Vec<Remark>) -> Option<Meaning> {
    let (with, without) =
        (|game: &&Game| game.parsed.has_minus_one(), |game: &&Game| !game.parsed.has_minus_one());
    games.iter().find(with)?;
    let is_odd = |score: f64| score < -1.0 || score.fract() != 0.0;
    let decided =
        games.iter().filter(without).filter(|it| it.parsed.numbers[0] != it.parsed.numbers[1]);
    if games.iter().flat_map(|game| game.parsed.numbers).any(is_odd) {
        return Some(Meaning::Score);
    } else if total(games.iter().filter(with)) <= total(decided) {
        return Some(Meaning::Unplayed);
    }
    let text = "-1 is read as a score, since most games with a winner have it";
    let other = [Setting::MinusOne.is(Meaning::Unplayed.name())];
    remarks.push(Remark::new(RemarkKind::Doubt, text).advise("if it marks a no-show, add", other));
    Some(Meaning::Score)
}

/// Two unused columns with one of these stems in their headers, and whether it is sure which is whose.
pub fn unused_pair(sample: &Sample, plan: &Games, stems: Words) -> Option<([usize; 2], bool)> {
    let used = plan.deciding_columns();
    let is_unused = |columns: &[usize; 2]| !columns.iter().any(|at| used.contains(at));
    let headed = sample.pair(SIDES, stems, &[]).filter(is_unused).filter(|_| !plan.winner_first)?;
    let sided = by_side(sample, plan.players, stems, &[])
        .or_else(|| like_scores(sample, plan.scores?, headed));
    Some((sided.unwrap_or(headed), sided.is_some()))
}

fn shoot_out(sample: &Sample, games: &[Game], plan: &Games) -> Option<[usize; 2]> {
    let (columns, is_sure) = unused_pair(sample, plan, SHOOTOUT_STEMS)?;
    let (decided, with_penalties) = decided_in_play(games, columns);
    let are_rare = with_penalties <= total(games) * PENALTIES_IN_PLAY;
    (is_sure && plan.scores.is_some() && decided > 0.0 && are_rare).then_some(columns)
}

/// How many games have a winner in play, and how many of those have goals in these columns too.
pub fn decided_in_play(games: &[Game], columns: [usize; 2]) -> (f64, f64) {
    let decided = games.iter().filter(|game| game.parsed.in_play.is_some_and(Outcome::is_decisive));
    let has_goals = |game: &&Game| {
        columns.iter().any(|&at| number(game.row.cell(at)).is_some_and(|goals| goals != 0.0))
    };
    (total(decided.clone()), total(decided.filter(has_goals)))
}
