//! Looks for a list that has each game from both of its sides, with nothing to pair the rows by.
//!
//! Such a list has each kind of game equally often from each side. Only a sample of the kinds is
//! counted, chosen by their hashes as in Wegman's adaptive sampling. So the two rows of a game are
//! in the sample together however far apart they are, and memory does not grow with the list.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::Entry;
use crate::results::cells::Outcome;
use crate::results::report::{Error, ErrorKind, Remark, RemarkKind, Result};
use crate::results::setting::Setting;

/// A sample is halved when it has more kinds than this.
const MOST_KINDS: usize = 256;
/// Fewer games or players mirror each other by chance, as two players do who take turns to start.
const FEWEST_GAMES: u64 = 4;
const FEWEST_PLAYERS: usize = 3;
/// So many games do not, if they have scores, an id or a column of opponents.
const SURE_GAMES: u64 = 6;
/// Nor are so many different scores each won as often as lost.
const SURE_SCORES: usize = 5;
/// The games that lack a mirror are at most this share of all, and of those that would by chance.
const UNMIRRORED_SHARE: f64 = 0.1;
const SHARE_OF_CHANCE: f64 = 0.2;
/// A log may also lack some rows. Both those shares may be larger if it has so many kinds of game,
/// and so many different scores that return games seldom agree.
const KINDS_IN_LOG: usize = 25;
const SCORES_IN_LOG: usize = 6;
const SHARE_IN_LOG: f64 = 0.5;
/// Fewer kinds of game, picked out of a list over twice as long, may mirror each other by chance.
const FEWEST_PICKED_KINDS: usize = 8;

/// What a row says of its game, besides the players and the outcome.
pub struct Particulars<'a> {
    pub scores: [f64; 2],
    /// The date, or else the round.
    pub when: &'a str,
    /// An id that both sides' rows would have. It may be empty.
    pub id: &'a str,
    /// Whether the second player is headed as the first one's opponent.
    pub has_opponent: bool,
}

/// For the lists whose players have the same headers.
#[derive(Default)]
pub struct Mirrors {
    /// The first of their files that has a game to look at, if the league has several.
    file: Option<Arc<str>>,
    by_players: Sample<[usize; 2]>,
    /// The games that have a winner, whoever played them, since opponents may go by other names.
    by_scores: Sample<()>,
    /// For each player, whether they have been the first in a row, and whether an opponent.
    roles: Vec<[bool; 2]>,
    has_winner: bool,
    has_scores: bool,
    /// Whether rows have ids or opponents, as those of a log do.
    is_like_log: bool,
}

/// How often each of some kinds of game came from each side.
#[derive(Clone, Default)]
struct Sample<Players> {
    /// By the hash of the kind, and its players where they are part of it.
    kinds: HashMap<(u64, Players), [u64; 2]>,
    /// A kind is in the sample if its hash has so many zeros at the start.
    level: u32,
}

impl<Players: Eq + Hash> Sample<Players> {
    #[inline(always)]
    fn add(&mut self, kind: (u64, Players), side: bool) {
        if kind.0.leading_zeros() >= self.level {
            self.count(kind, side);
        }
    }

    fn count(&mut self, kind: (u64, Players), side: bool) {
        self.kinds.entry(kind).or_default()[usize::from(side)] += 1;
        if self.kinds.len() > MOST_KINDS {
            self.level += 1;
            self.kinds.retain(|kind, _| kind.0.leading_zeros() >= self.level);
        }
    }

    fn games(&self) -> u64 {
        self.kinds.values().flatten().sum()
    }

    fn unmirrored(&self) -> u64 {
        self.kinds.values().map(|[one, other]| one.abs_diff(*other)).sum()
    }

    fn is_mirrored(&self, is_scored_log: bool) -> bool {
        // If sides are drawn by lot, those of n like games differ by about the root of n.
        let by_chance: f64 =
            self.kinds.values().map(|[one, other]| ((one + other) as f64).sqrt()).sum();
        let games = self.games() as f64;
        let most = if is_scored_log && self.kinds.len() >= KINDS_IN_LOG {
            games.min(by_chance) * SHARE_IN_LOG
        } else {
            (games * UNMIRRORED_SHARE).min(by_chance * SHARE_OF_CHANCE)
        };
        self.games() >= FEWEST_GAMES && self.unmirrored() as f64 <= most
    }
}

impl Mirrors {
    pub fn begin_file(&mut self, file: Option<&Arc<str>>) {
        if self.by_players.kinds.is_empty() {
            self.file = file.cloned();
        }
    }

    #[inline(always)]
    pub fn add(&mut self, entry: &Entry, it: Particulars) {
        let Entry { players: [first, second], outcome, count, .. } = *entry;
        let [own, other] = it.scores;
        // The two sides of a log may both put the winner's score first.
        let (low, high) = if own < other { (own, other) } else { (other, own) };
        let mut hasher = FixedState::default().build_hasher();
        hasher.write_u32((low as f32).to_bits());
        hasher.write_u32((high as f32).to_bits());
        hasher.write_u64(count);
        // Each side may give its own time.
        let occasion = if it.id.is_empty() { it.when } else { it.id };
        if !occasion.is_empty() {
            hasher.write(occasion.as_bytes());
        }
        if it.has_opponent {
            self.add_to_log([first, second], outcome, hasher.finish());
        }
        let players = [first.min(second), first.max(second)];
        hasher.write_u32(players[0] as u32);
        hasher.write_u32(players[1] as u32);
        hasher.write_u8([outcome.reversed(), outcome][usize::from(first < second)] as u8);
        self.by_players.add((hasher.finish(), players), first < second);
        self.has_winner |= outcome != Outcome::Draw;
        self.has_scores |= high > 1.0;
        self.is_like_log |= it.has_opponent || !it.id.is_empty();
    }

    fn add_to_log(&mut self, [first, second]: [usize; 2], outcome: Outcome, kind: u64) {
        self.roles.resize(self.roles.len().max(first.max(second) + 1), [false; 2]);
        (self.roles[first][0], self.roles[second][1]) = (true, true);
        if outcome != Outcome::Draw {
            self.by_scores.add((kind, ()), outcome == Outcome::First);
        }
    }

    /// The games that could have a mirror. In a log, a guest or a misspelt name has only one role.
    fn among_regulars(&self) -> Sample<[usize; 2]> {
        // Only a log has roles.
        let is_regular = |&at: &usize| self.roles.get(at).is_none_or(|&it| it == [true, true]);
        let mut sample = self.by_players.clone();
        sample.kinds.retain(|(_, players), _| players.iter().all(is_regular));
        let is_most = 2 * sample.games() >= self.by_players.games();
        if is_most || sample.kinds.len() >= FEWEST_PICKED_KINDS {
            sample
        } else {
            self.by_players.clone()
        }
    }

    /// Whether the results mirror each other, though not all of the names do.
    fn has_two_spellings(&self) -> bool {
        let with_rows = self.roles.iter().filter(|roles| roles[0]).count();
        let are_apart = 2 * with_rows == self.roles.len() && !self.roles.contains(&[true, true]);
        with_rows >= FEWEST_PLAYERS
            && self.has_winner
            && self.by_scores.unmirrored() == 0
            && self.by_players.unmirrored() > 0
            && (are_apart || self.by_scores.kinds.len() >= SURE_SCORES)
    }

    /// Refuses games that mirror each other. It is only a warning if they have no scores and are
    /// not like a log's, since the same player may well win at home and away.
    pub(super) fn check(&self, players: usize) -> Result<Option<Remark>> {
        let pair = [Setting::Sides.is("both")];
        let seeming = "the games seem to be listed from both sides";
        let are_enough = players >= FEWEST_PLAYERS && self.has_winner;
        let sample = self.among_regulars();
        let cause = if self.has_two_spellings() {
            format!("{seeming}, with names spelled in two ways (aliases can join them)")
        } else if !sample.is_mirrored(self.by_scores.kinds.len() >= SCORES_IN_LOG)
            || !(are_enough || self.is_like_log)
        {
            return Ok(None);
        } else if (self.has_scores || self.is_like_log) && sample.games() >= SURE_GAMES {
            seeming.to_owned()
        } else {
            let remark =
                Remark::new(RemarkKind::Doubt, format!("{seeming}, but each row counts as one"));
            return Ok(Some(
                remark.in_file(self.file.as_ref()).advise("to pair the rows, add", pair),
            ));
        };
        Err(Error::new(ErrorKind::Columns, cause)
            .in_file(self.file.as_ref())
            .advise("to pair the rows, use", pair)
            .advise("if every row is a game of its own, use", [Setting::Sides.is("one")]))
    }
}
