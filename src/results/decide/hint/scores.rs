//! The settings for a table of scores.

use foldhash::HashSet;

use super::kinds::{Kinds, NAME_COLUMNS};
use crate::results::report::Advice;
use crate::results::setting::{Choice, Setting};
use crate::results::vocabulary::{
    ENTRANTS, EVENTS, SUMMARIES, SUMMARY_ENDS, VALUES, VOTERS, Words,
};

/// Columns tell the rows apart if they have at least this share of different cells.
const DISTINCT_SHARE: f64 = 0.9;
/// A column's cells repeat if it has at most this share of different ones.
const REPEATED_SHARE: f64 = 2.0 / 3.0;

/// Empty unless the table looks like one of scores.
pub fn advice(kinds: &Kinds) -> Vec<Advice> {
    let Some(higher) = one_score_a_row(kinds).or_else(|| several_scores_a_row(kinds)) else {
        return Vec::new();
    };
    let lower = higher.iter().cloned().chain([Setting::LowerWins.any()]);
    let mut advice = vec![
        Advice::new("if the higher score wins, use", higher.clone()),
        Advice::new("if the lower wins, as with times or places, use", lower),
    ];
    // The columns could be the players, instead of the rows.
    if let Some(list) =
        higher.iter().find(|it| it.setting() == Setting::Events).and_then(Choice::value)
    {
        let voters = "if each row is a voter who ranks the columns, with 1 the best, use";
        advice.push(Advice::new(voters, [Setting::Ranks.is(list)]));
        let judges = "if each row is a judge who gives them points, use";
        advice.push(Advice::new(judges, [Setting::Players.is(list)]));
    }
    advice
}

fn is_headed(kinds: &Kinds, column: usize, words: Words) -> bool {
    let mut rests = words.iter().filter_map(|known| kinds.sample.words[column].strip_prefix(known));
    rests.any(|rest| ["", "name", "id", "s"].contains(&rest))
}

/// The number of different rows in these columns, as a share of all.
fn variety(kinds: &Kinds, columns: [usize; 2]) -> f64 {
    let rows: HashSet<_> = kinds.rows.iter().map(|row| columns.map(|at| row.cell(at))).collect();
    rows.len() as f64 / kinds.rows.len() as f64
}

fn one_score_a_row(kinds: &Kinds) -> Option<Vec<Choice>> {
    let is_label = |&&at: &&usize| is_headed(kinds, at, EVENTS) || is_headed(kinds, at, ENTRANTS);
    let labels = kinds.names.iter().chain(kinds.numbers.iter().filter(is_label));
    let labels: Vec<usize> = labels.copied().take(NAME_COLUMNS).collect();
    let mut repeated = labels.clone();
    repeated.retain(|&at| variety(kinds, [at, at]) <= REPEATED_SHARE);
    let pairs =
        repeated.iter().flat_map(|&player| repeated.iter().map(move |&event| [player, event]));
    let pairs = pairs.filter(|&pair| pair[0] != pair[1] && variety(kinds, pair) >= DISTINCT_SHARE);
    let [player, event] = pairs.rev().max_by_key(|&[player, event]| {
        (is_headed(kinds, event, EVENTS), is_headed(kinds, player, ENTRANTS))
    })?;
    let mut values = kinds.numbers.iter().copied().filter(|at| !labels.contains(at));
    let value = values.clone().find(|&at| is_headed(kinds, at, VALUES)).or(values.next_back())?;
    Some(kinds.naming(&[
        (Setting::Player, player),
        (Setting::Event, event),
        (Setting::Value, value),
    ]))
}

fn several_scores_a_row(kinds: &Kinds) -> Option<Vec<Choice>> {
    let Kinds { sample, rows, names, numbers } = kinds;
    let is_score = |&at: &usize| {
        let word = &sample.words[at];
        ![SUMMARIES, VOTERS, EVENTS].iter().any(|words| words.has(word))
            && !SUMMARY_ENDS.iter().any(|end| word.starts_with(end) || word.ends_with(end))
    };
    let scores: Vec<usize> = numbers.iter().copied().filter(is_score).collect();
    if scores.len() < 2 || rows.len() < 2 {
        return None;
    }
    let mut distinct =
        names.iter().copied().filter(|&at| variety(kinds, [at, at]) >= DISTINCT_SHARE);
    let player = distinct.clone().find(|&at| is_headed(kinds, at, ENTRANTS)).or(distinct.next());
    let is_event = |at: usize| is_headed(kinds, at, EVENTS) || VOTERS.has(&sample.words[at]);
    let list = sample.header.list(&scores);
    if let Some(player) = player.filter(|&at| !is_event(at)) {
        return Some(vec![
            Setting::Player.is(sample.header.name(player)),
            Setting::Events.is(list),
        ]);
    }
    let are_events = player.is_some() || is_event(0) || (names.is_empty() && scores.len() > 2);
    are_events.then(|| vec![Setting::Players.is(list)])
}
