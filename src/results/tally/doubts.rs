//! What looks wrong only once the whole league is known.

use std::collections::BTreeMap;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::league::League;
use crate::render::words::counted;
use crate::results::cells::name::key;
use crate::results::model::Idle;
use crate::results::report::{Remark, RemarkKind, listed, quoted};

/// A name is rare if it has at most this many games, or this many times fewer than the median.
const FEW_GAMES: u64 = 2;
const TIMES_BELOW_MEDIAN: u64 = 5;
/// The name that it may stand for has at least this many times its games.
const TIMES_COMMONER: u64 = 3;
/// In shorter names, one letter is too much of the name.
const SHORTEST_MISSPELT: usize = 3;
/// The most pairs of names that are compared. The rarest names come first.
const MOST_COMPARISONS: usize = 1_000_000;
/// In a larger league, names that are one letter apart are too usual to mean anything.
const MOST_PLAYERS_COMPARED: usize = 10_000;
const BETWEEN_NAMES: [&str; 6] = [",", ";", "/", "&", "+", "|"];

/// Lists those who are named, but have no result in any file.
pub fn left_out(idle: &BTreeMap<String, Idle>) -> impl Iterator<Item = Remark> {
    let reasons = [(Idle::NoGame, "played no game"), (Idle::NoScore, "no score")];
    reasons.into_iter().filter_map(|(why, lack)| {
        let names = idle.iter().filter(|idle| *idle.1 == why).map(|idle| quoted(idle.0));
        let names = listed(names, 5);
        let text = format!("left out, having {lack}: {names}");
        (!names.is_empty()).then(|| Remark::new(RemarkKind::LeftOut, text))
    })
}

/// Points out players with very few games whose name is one letter away from a common one.
pub fn misspelt(league: &League, names: &[String]) -> Option<Remark> {
    if names.len() > MOST_PLAYERS_COMPARED {
        return None;
    }
    let games = |player: usize| league.total(player).games();
    let mut players: Vec<usize> = (0..names.len()).collect();
    players.sort_by_key(|&player| games(player));
    let few = FEW_GAMES.max(games(*players.get(players.len() / 2)?) / TIMES_BELOW_MEDIAN);
    let (rare, common) = players.split_at(players.partition_point(|&player| games(player) <= few));
    let letters = |name: &String| {
        let words: Vec<String> = name.split_whitespace().map(key).collect();
        words.join(" ").nfd().filter(|&c| !is_combining_mark(c)).collect()
    };
    let letters: Vec<Vec<char>> = names.iter().map(letters).collect();

    let rarest = rare.iter().take(MOST_COMPARISONS.checked_div(common.len())?);
    let pairs = rarest.filter_map(|&rare| {
        let &meant = common.iter().rev().find(|&&other| {
            games(other) >= TIMES_COMMONER * games(rare)
                && are_one_letter_apart(&letters[rare], &letters[other])
                && league.record(rare, other).games() == 0
        })?;
        let described = |player: usize| {
            format!("{} ({})", quoted(&names[player]), counted(games(player), "game"))
        };
        Some(format!("{} for {}", described(rare), described(meant)))
    });
    let pairs = listed(pairs, 5);
    let text = format!("these names may be misspelt, but count as players of their own: {pairs}");
    let remark =
        Remark::new(RemarkKind::Doubt, text).advise("correct the file, or give an alias", []);
    (!pairs.is_empty()).then_some(remark)
}

/// Points out rare names such as `Ann, Bob`, that are made of two names with more games.
pub fn two_in_one(
    league: &League,
    names: &[String],
    keys: &HashMap<String, usize>,
) -> Option<Remark> {
    let games = |player: usize| league.total(player).games();
    let is_joined = |&(player, name): &(usize, &String)| {
        let is_commoner = |part| keys.get(&key(part)).is_some_and(|&it| games(it) > games(player));
        let mut halves = BETWEEN_NAMES.iter().filter_map(|mark| name.split_once(mark));
        halves.any(|(first, second)| is_commoner(first) && is_commoner(second))
    };
    let joined = listed(names.iter().enumerate().filter(is_joined).map(|it| quoted(it.1)), 5);
    let text = format!("these seem to be two names each, but count as one player: {joined}");
    let remark = Remark::new(RemarkKind::Doubt, text).advise("give each game a row of its own", []);
    (!joined.is_empty()).then_some(remark)
}

/// Whether one letter was added, dropped or changed, or two neighbours were swapped. A digit or a
/// letter that stands alone, as in `Team B`, tells players apart on purpose.
fn are_one_letter_apart(one: &[char], other: &[char]) -> bool {
    if one.len().abs_diff(other.len()) > 1 || one.len().min(other.len()) < SHORTEST_MISSPELT {
        return false;
    }
    let start = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let rests = one[start..].iter().rev().zip(other[start..].iter().rev());
    let end = rests.take_while(|(a, b)| a == b).count();
    let is_in_word = one[..start].last().is_some_and(|c| c.is_alphabetic())
        || one[one.len() - end..].first().is_some_and(|c| c.is_alphabetic());
    let is_slip = match (&one[start..one.len() - end], &other[start..other.len() - end]) {
        ([], [letter]) | ([letter], []) => letter.is_alphabetic(),
        ([a], [b]) => a.is_alphabetic() && b.is_alphabetic(),
        ([a, b], [c, d]) => a == d && b == c && a.is_alphabetic() && b.is_alphabetic(),
        _ => false,
    };
    is_slip && is_in_word
}

/// Points out players or events that may be one, as their names differ only in accents or punctuation.
pub fn alike(names: &[String], what: &str) -> Option<Remark> {
    let mut seen = HashMap::default();
    let pairs = names.iter().filter(|name| name.contains(char::is_alphabetic)).filter_map(|name| {
        let letters: String =
            key(name).nfd().filter(|&c| c.is_alphanumeric() || c == '+').collect();
        let earlier = seen.insert(letters, name)?;
        Some(format!("{} and {}", quoted(earlier), quoted(name)))
    });
    let pairs = listed(pairs, 5);
    let text = format!("these names are alike, but count as different {what}: {pairs}");
    (!pairs.is_empty()).then(|| Remark::new(RemarkKind::Doubt, text))
}

/// Describes the groups of players that no chain of games joins, if there are several.
pub fn strangers(league: &League, names: &[String]) -> Option<Remark> {
    let opponents = league.opponents();
    let mut reached = vec![false; league.players()];
    let mut groups = Vec::new();
    for first in 0..league.players() {
        let (mut pending, mut size) = (vec![first], 0);
        while let Some(player) = pending.pop() {
            if !std::mem::replace(&mut reached[player], true) {
                size += 1;
                let met = opponents[player].iter().map(|met| met.0 as usize);
                pending.extend(met.filter(|&other| !reached[other]));
            }
        }
        groups.extend((size > 0).then_some((first, size)));
    }
    let described = groups.iter().map(|&(first, size)| match size - 1 {
        0 => format!("{} alone", quoted(&names[first])),
        others => format!("{} with {others} more", quoted(&names[first])),
    });
    let text = format!(
        "{} groups of players never met, so the order between them means nothing: {}",
        groups.len(),
        listed(described, 5)
    );
    (groups.len() > 1).then(|| Remark::new(RemarkKind::Disconnected, text))
}
