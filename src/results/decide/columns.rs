//! Finds the players and the outcome in a list of games, from its header and the settings.

use super::sample::Sample;
use crate::results::cells::name::key;
use crate::results::cells::notation::ResultColumn;
use crate::results::cells::number::plain;
use crate::results::cells::winner::allows_ties;
use crate::results::plan::Games;
use crate::results::report::{Error, Result, quoted};
use crate::results::row::{HEAD_ROWS, Row};
use crate::results::setting::Setting;
use crate::results::vocabulary::{
    self as known, NAME_STEMS, OTHER_NAMES, SCORE_STEMS, SIDES, WINNING_SIDES,
};

/// A plan with only the columns of the players and the outcome, if this is a list of games.
/// An error says why the settings or the header do not fit.
pub fn find(sample: &Sample) -> Result<Option<Games>> {
    let options = sample.options;
    let result = sample.given(Setting::Result)?;
    let scores = sample.both_given(Setting::FirstScore, Setting::SecondScore)?;
    let players = sample.both_given(Setting::First, Setting::Second)?.or_else(|| sides(sample));
    let by_sides = players.filter(|_| options.allow(Setting::First)).and_then(|players| {
        let is_told = result.is_some() || scores.is_some();
        if is_told {
            Some(Games { players, result, scores, ..Games::default() })
        } else {
            outcome(sample, players)
        }
    });
    let unaided = || {
        sample
            .pair(WINNING_SIDES, NAME_STEMS, &[])
            .filter(|_| !options.describe_games() && options.allow(Setting::Winner))
    };
    let plan = match (sample.both_given(Setting::Winner, Setting::Loser)?, by_sides, unaided()) {
        (Some(players), ..) | (None, None, Some(players)) => {
            winner_and_loser(sample, players, scores)?
        }
        (None, Some(plan), _) => plan,
        (None, None, None) => return Ok(None),
    };
    let (used, words) = (plan.main_columns(), &sample.words);
    sample.check_distinct(&used)?;
    for &column in &used {
        let is_twin = |other: usize| words[other] == words[column] && !used.contains(&other);
        if !options.describe_games() && sample.columns().any(is_twin) {
            let cause =
                format!("several columns are called {}", quoted(sample.header.cell(column)));
            return Err(with_ways_to_name(sample.refuse(&cause), sample));
        }
    }
    Ok(Some(plan))
}

fn outcome(sample: &Sample, players: [usize; 2]) -> Option<Games> {
    // In a basketball log, FTR is the free throw rate.
    let is_basketball = sample.is_opponents(players[1]) && sample.find("fta").is_some();
    let rate = sample.find("ftr").filter(|_| is_basketball);
    let results = sample.every(known::RESULTS, &[&players, rate.as_slice()].concat());
    // In cricket, `result` is "runs", "wickets" or "draw". Beside a `winner`, it serves as the score.
    let readable =
        results.iter().find(|&&at| results.len() > 1 && has_results(sample, players, at));
    let result = readable.or(results.first()).copied();
    let margin = results.first().copied().filter(|&first| Some(first) != result);
    let mut scores = scores_of(sample, players)
        .filter(|_| !sample.options.has(Setting::Codes) && !sample.options.has(Setting::Score));
    let twins = scores_beside(sample, players);
    if result.is_none() && scores.is_none() {
        let are_beside =
            |scores: &[usize; 2]| (0..2).all(|at| scores[at].abs_diff(players[at]) == 1);
        scores = twins.filter(|scores| !sample.options.has(Setting::First) || are_beside(scores));
    }
    let is_other = |at: &usize| ![scores, twins].iter().flatten().any(|pair| pair.contains(at));
    let result = result.or_else(|| sample.single(known::ONE_SCORE, &players).filter(is_other));
    (result.is_some() || scores.is_some()).then(|| Games {
        players,
        result,
        scores,
        score: margin,
        ..Games::default()
    })
}

/// Whether most of a column's first cells are results, or name a player of their row.
fn has_results(sample: &Sample, players: [usize; 2], column: usize) -> bool {
    let results =
        ResultColumn::new(players.map(|at| sample.header.cell(at)), sample.header.cell(column));
    let is_result = |row: &&Row| {
        let cell = row.cell(column);
        players.iter().any(|&at| key(row.cell(at)) == key(cell))
            || results.readings(cell).readable() != 0
    };
    let rows = sample.data().take(HEAD_ROWS);
    2 * rows.clone().filter(is_result).count() > rows.count()
}

fn winner_and_loser(
    sample: &Sample,
    players: [usize; 2],
    scores: Option<[usize; 2]>,
) -> Result<Games> {
    let headed =
        sample.pair(WINNING_SIDES, known::WINNING_SCORE_STEMS, known::OTHER_WINNING_SCORES);
    let twins = || SCORE_STEMS.iter().find_map(|stem| sample.twins(stem));
    let may_tie = allows_ties(sample.header.cell(players[0]));
    let unaided = headed.or_else(|| twins().filter(|_| may_tie));
    let scores = scores.or(unaided.filter(|_| !sample.options.has(Setting::Score)));
    let is_other = |result: &usize| scores.is_none_or(|scores| !scores.contains(result));
    let taken = [&players, sample.given(Setting::Score)?.as_slice()].concat();
    let beside = sample.single(known::BESIDE_WINNER, &taken).filter(is_other);
    let result = sample.given(Setting::Drawn)?.or(beside);
    Ok(Games { players, winner_first: true, result, scores, ..Games::default() })
}

/// The columns of the players, where the headers name two sides.
pub fn sides(sample: &Sample) -> Option<[usize; 2]> {
    let twins = || known::PLAYER.iter().find_map(|stem| sample.twins(stem));
    sample
        .pair(SIDES, NAME_STEMS, OTHER_NAMES)
        .or_else(twins)
        .filter(|&sides| !are_venues(sample, sides))
}

/// Whether `home_team` and `away_team` only say yes or no, about a player that another column names.
fn are_venues(sample: &Sample, sides: [usize; 2]) -> bool {
    let has_role = known::ROLES.iter().any(|role| sample.words[sides[0]].contains(role));
    let has_names = |at: usize| known::PLAYER.has(&sample.words[at]) || sample.is_opponents(at);
    let is_answer =
        |cell: &str| [known::YES, known::NO].iter().any(|words| words.has(&plain(cell)));
    let mut cells = sides.iter().flat_map(|&column| sample.filled(column)).peekable();
    has_role && sample.columns().any(has_names) && cells.peek().is_some() && cells.all(is_answer)
}

/// Each player's score, by its usual header or by one that is made from the player's, as `score_i`
/// is from `team_i`, and `Player 1 Score` from `Player 1`.
pub fn scores_of(sample: &Sample, players: [usize; 2]) -> Option<[usize; 2]> {
    let with = |stem: &str| {
        let [first, second] = players.map(|column| {
            let word = &sample.words[column];
            let names = NAME_STEMS.iter().filter(|name| name.len() > 1 && word.contains(name));
            let mut sides =
                [word.clone()].into_iter().chain(names.map(|name| word.replacen(name, "", 1)));
            sides.find_map(|side| {
                let joined = [format!("{side}{stem}"), format!("{stem}{side}")];
                joined.iter().find_map(|word| sample.find(word)).filter(|_| !side.is_empty())
            })
        });
        Some([first?, second?]).filter(|_| first != second)
    };
    by_side(sample, players, SCORE_STEMS, known::OTHER_SCORES)
        .or_else(|| SCORE_STEMS.iter().find_map(with))
}

/// A column for each of the players, if the headers say which is whose.
pub fn by_side(
    sample: &Sample,
    players: [usize; 2],
    stems: known::Words,
    others: &[[&str; 2]],
) -> Option<[usize; 2]> {
    oriented(sample, sample.pair(SIDES, stems, others)?, players, sides(sample)?)
}

/// Two columns with sides in their headers, put in the order of the scores if those have sides too.
pub fn like_scores(sample: &Sample, scores: [usize; 2], columns: [usize; 2]) -> Option<[usize; 2]> {
    oriented(sample, columns, scores, sample.pair(SIDES, SCORE_STEMS, known::OTHER_SCORES)?)
}

/// `columns`, turned round if `used` is the `usual` pair turned round.
fn oriented(
    sample: &Sample,
    columns: [usize; 2],
    used: [usize; 2],
    usual: [usize; 2],
) -> Option<[usize; 2]> {
    // A team is not always at home, and goals "for" need not be the home side's.
    if sample.is_opponents(usual[1]) != sample.is_opponents(columns[1]) {
        None
    } else if used == usual {
        Some(columns)
    } else {
        (used == [usual[1], usual[0]]).then_some([columns[1], columns[0]])
    }
}

/// Two columns with one header, as in `Home, Score, Away, Score` or `Visitor, G, Home, G`.
fn scores_beside(sample: &Sample, players: [usize; 2]) -> Option<[usize; 2]> {
    let [left, right] = SCORE_STEMS.iter().chain(["g"]).find_map(|stem| sample.twins(stem))?;
    Some(if players[0] < players[1] { [left, right] } else { [right, left] })
}

/// Adds the settings that choose among the columns.
pub fn with_ways_to_name(error: Error, sample: &Sample) -> Error {
    use Setting::*;
    let error = error
        .advise("name the columns, by header or number, with", [Winner, Loser].map(Setting::any))
        .advise("or with", [First, Second, Result].map(Setting::any))
        .advise("or with", [First, Second, FirstScore, SecondScore].map(Setting::any));
    if sample.may_lack_header() {
        return error.advise("if the first row is a game, add", [NoHeader.any()]);
    }
    error
}
