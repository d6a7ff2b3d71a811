//! The settings for a list of games under headers that are not known.

use foldhash::HashSet;

use super::kinds::{COLUMNS, Kinds, NAME_COLUMNS, ROWS};
use crate::results::cells::name::header_words;
use crate::results::cells::notation::ResultColumn;
use crate::results::cells::number::number;
use crate::results::decide::columns;
use crate::results::decide::sample::Sample;
use crate::results::report::Advice;
use crate::results::row::Row;
use crate::results::setting::Setting;
use crate::results::vocabulary::{NO_SCORES, PLAYER, SHORT_NO_SCORES};

/// What may stand between two players in one cell.
const BETWEEN_PLAYERS: [&str; 8] = [" vs ", " vs. ", " v ", " - ", " – ", " @ ", "_", "-"];
/// Two sets of names are a game's sides if at least this share of one's names are in the other.
const SHARED_NAMES: f64 = 1.0 / 3.0;

/// Two columns with the same names, or with headers for two sides.
pub fn sides(kinds @ Kinds { sample, names, .. }: &Kinds) -> Option<[usize; 2]> {
    let tried = &names[..names.len().min(NAME_COLUMNS)];
    let mut pairs = tried
        .iter()
        .enumerate()
        .flat_map(|(at, &later)| tried[..at].iter().map(move |&it| [it, later]));
    let is_id = |word: &str| word.starts_with("id") || word.ends_with("id");
    let by_ending = match parallel(sample)[..] {
        [first, _, ..]
            if first.iter().all(|at| names.contains(at) || is_id(&sample.words[*at])) =>
        {
            Some(first)
        }
        _ => None,
    };
    let headed = columns::sides(sample).filter(|sides| sides.iter().all(|at| names.contains(at)));
    let of_log = sample.single(PLAYER, &[]).zip(sample.find("opponent")).map(Into::into);
    headed.or_else(|| pairs.find(|&pair| share_names(kinds, pair))).or(by_ending).or(of_log)
}

/// Whether two columns have the same names, though never in one row.
fn share_names(kinds: &Kinds, columns @ [first, second]: [usize; 2]) -> bool {
    let rows = kinds.rows.iter().take(ROWS);
    rows.clone().all(|row| row.cell(first) != row.cell(second)) && {
        let [one, other]: [HashSet<&str>; 2] =
            columns.map(|at| rows.clone().map(|row| row.cell(at)).collect());
        one.intersection(&other).count() as f64 >= one.len().min(other.len()) as f64 * SHARED_NAMES
    }
}

/// Whether two more columns have the names of these.
pub fn are_doubles(kinds: &Kinds, sides: [usize; 2]) -> bool {
    let others = kinds.names.iter().filter(|at| !sides.contains(at));
    others.filter(|&&at| sides.iter().any(|&side| share_names(kinds, [side, at]))).count() >= 2
}

/// The pairs of columns whose headers differ in the same last word as those of the first such
/// pair, as `goles_local` and `goles_visitante` do beside `equipo_local` and `equipo_visitante`.
fn parallel(sample: &Sample) -> Vec<[usize; 2]> {
    let split = |at: usize| sample.header.cell(at).rsplit_once(['_', ' ', '.']);
    let endings = |at: usize| {
        let (one, other) = split(at).zip(split(at + 1))?;
        (one.0 == other.0).then_some((one.1, other.1))
    };
    let columns = sample.columns().take(COLUMNS);
    let first = columns.clone().find_map(endings);
    columns.filter(|&at| first.is_some() && endings(at) == first).map(|at| [at, at + 1]).collect()
}

/// A column with cells such as `Ann vs Bob`, whose names come on both sides.
pub fn both_players(kinds: &Kinds) -> Option<usize> {
    let has_both = |column: usize, mark: &str| {
        let pairs = kinds.rows.iter().take(ROWS).map(|row| row.cell(column).split_once(mark));
        pairs.collect::<Option<(HashSet<&str>, HashSet<&str>)>>().is_some_and(|(first, second)| {
            let fewest = first.len().max(second.len()) as f64 * SHARED_NAMES;
            first.intersection(&second).count() as f64 >= fewest
        })
    };
    let mut columns = kinds.names.iter().copied().take(NAME_COLUMNS);
    columns.find(|&column| BETWEEN_PLAYERS.iter().any(|mark| has_both(column, mark)))
}

/// The ways to read games between these columns.
pub fn advice(kinds: &Kinds, sides @ [first, second]: [usize; 2]) -> Vec<Advice> {
    use Setting::*;
    let with = |text, outcome: &[(Setting, usize)]| {
        Advice::new(text, kinds.naming(&[&[(First, first), (Second, second)], outcome].concat()))
    };
    let by_scores = |[own, other]: [usize; 2]| {
        let text = "if each row is a game and the higher score wins, use";
        with(text, &[(FirstScore, own), (SecondScore, other)])
    };
    // The first items of a list in JSON, such as two sets, are not the whole result.
    let is_other =
        |at: &usize| !sides.contains(at) && !kinds.sample.header.cell(*at).ends_with(']');
    let mut others = kinds.sample.columns().take(COLUMNS).filter(is_other);
    let is_winner = |word: &str| word.starts_with("winner") || word.starts_with("winning");
    let winner = sides.into_iter().find(|&at| is_winner(&kinds.sample.words[at]));
    if let Some(winner) = winner.or((kinds.sample.columns().count() == 2).then_some(first)) {
        let loser = if winner == first { second } else { first };
        let settings = kinds.naming(&[(Winner, winner), (Loser, loser)]);
        let text = format!("if column {} has the winner, use", winner + 1);
        return vec![Advice::new(text, settings)];
    } else if let Some(scores) = columns::scores_of(kinds.sample, sides) {
        return vec![by_scores(scores)];
    }
    let result = others.find(|&column| has_results(kinds, sides, column));
    let by_result = result.map(|result| with("if each row is a game, use", &[(Result, result)]));
    by_result
        .into_iter()
        .chain(scores_near(kinds, sides, result.is_some()).map(by_scores))
        .collect()
}

fn has_results(Kinds { sample, rows, .. }: &Kinds, sides: [usize; 2], column: usize) -> bool {
    let results =
        ResultColumn::new(sides.map(|at| sample.header.cell(at)), sample.header.cell(column));
    let is_code = |row: &&&Row| sides.iter().all(|&at| row.cell(at) != row.cell(column));
    let codes: HashSet<&str> = rows.iter().filter(is_code).map(|row| row.cell(column)).collect();
    // Codes such as 1 and 2 could be anything.
    codes.iter().fold(!0, |all, code| all & results.readings(code).readable()) != 0
        && codes.iter().all(|code| number(code).is_none())
        && sample.filled(column).any(|cell| cell.contains(char::is_alphanumeric))
}

/// Two columns of whole numbers that follow the names, or each other. Otherwise they are the
/// only two of numbers after the first name, unless another column has the results.
fn scores_near(
    kinds: &Kinds,
    [first, second]: [usize; 2],
    has_results: bool,
) -> Option<[usize; 2]> {
    let is_later = |at: &usize| *at > first.min(second) && ![first, second].contains(at);
    let may_be_score = |&at: &usize| {
        let header = kinds.sample.header.cell(at);
        !NO_SCORES.iter().any(|end| kinds.sample.words[at].ends_with(end))
            && !header_words(header).iter().any(|word| SHORT_NO_SCORES.has(word))
            && !header.contains("][")
    };
    let later = Vec::from_iter(kinds.numbers.iter().copied().filter(is_later).filter(may_be_score));
    let is_whole = |at: &usize| {
        later.contains(at)
            && kinds.sample.filled(*at).filter_map(number).all(|it| it.fract() == 0.0)
    };
    let in_order =
        |[one, other]: [usize; 2]| if first < second { [one, other] } else { [other, one] };
    let neighbours = parallel(kinds.sample).into_iter().chain(later.iter().map(|&at| [at, at + 1]));
    let mut pairs = [[first + 1, second + 1]].into_iter().chain(neighbours.map(in_order));
    let only = || later.as_slice().try_into().ok().filter(|_| !has_results).map(in_order);
    pairs.find(|pair| pair.iter().all(is_whole)).or_else(only)
}
