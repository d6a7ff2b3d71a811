//! A league as it was read.

use std::sync::Arc;

use foldhash::HashMap;

use super::cells::Outcome;
use super::cells::name::key;
use super::cells::score::score;
use super::details::Details;
use super::report::{Place, Preview, Remark};
use crate::league::League;
use crate::render::words::printable;

/// A league, the names of its players, and how its file was understood.
#[derive(Clone, Debug)]
pub struct Results {
    pub(super) league: League,
    pub(super) names: Vec<String>,
    pub(super) written: Vec<String>,
    /// The player for the key of each name, spelling and alias.
    pub(super) keys: HashMap<String, usize>,
    pub(super) unplayed: u64,
    pub(super) remarks: Vec<Remark>,
    pub(super) games: Vec<Game>,
    pub(super) preview: Preview,
    /// Empty unless the options asked to keep them, as are the ballots.
    pub(crate) details: Details,
    /// Each different ballot or event, with how often it came. Their games are in the league.
    pub(crate) ballots: Vec<(Ballot, u64)>,
}

/// What someone lacks who is named in a file, but is not in its league.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idle {
    NoGame,
    NoScore,
}

/// The players of a ballot or an event, each with a rank. A lower rank is better.
pub type Ballot = Vec<(usize, u32)>;

impl Results {
    /// The most games that [`Results::games`] holds. A remark says when there were more.
    pub const MAX_KEPT: usize = 1_000_000;

    /// Who won, drew and lost how often against whom.
    pub fn league(&self) -> &League {
        &self.league
    }

    /// Each player's name. They are in alphabetical order, whatever the order of the rows.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The player with this name or alias, whatever its case, spacing and Unicode form.
    pub fn player(&self, name: &str) -> Option<usize> {
        self.keys.get(&key(name)).copied()
    }

    /// The number of drawn games. Takes O(N) time.
    pub fn draws(&self) -> u64 {
        (0..self.league.players()).map(|player| self.league.total(player).draws()).sum::<u64>() / 2
    }

    /// The number of games that were listed but skipped, such as fixtures, byes and walkovers.
    pub fn unplayed(&self) -> u64 {
        self.unplayed
    }

    /// The first games in words, such as "row 2: Ann beat Bob 2–1", with the draws last.
    pub(crate) fn examples(&self) -> impl Iterator<Item = String> {
        let with =
            |is_draw| self.games.iter().filter(move |game| game.winner().is_none() == is_draw);
        with(false).chain(with(true)).map(|game| self.in_words(game))
    }

    fn in_words(&self, game: &Game) -> String {
        let (mut names, mut scores) = (game.players.map(|it| &*self.names[it]), score(&game.score));
        if game.outcome == Outcome::Second {
            (names, scores) = ([names[1], names[0]], scores.map(|(own, other)| (other, own)));
        }
        let ([first, second], place) = (names, game.place);
        let verb = if game.winner().is_some() { "beat" } else { "drew with" };
        let scores = scores.map(|(own, other)| format!(" {own}–{other}")).unwrap_or_default();
        let times = if game.count > 1 { format!(", {} times", game.count) } else { String::new() };
        printable(&format!("{place}: {first} {verb} {second}{scores}{times}"))
    }

    /// What was assumed, skipped or found doubtful.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The games that the options asked to keep, in the order of the file.
    pub fn games(&self) -> &[Game] {
        &self.games
    }
}

/// A game that was played, or several alike that one row stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) players: [usize; 2],
    pub(super) outcome: Outcome,
    pub(super) count: u64,
    pub(super) score: Box<str>,
    pub(super) when: Box<str>,
    pub(super) place: Place,
    /// Its file or sheet, if the league has several.
    pub(crate) file: Option<Arc<str>>,
}

impl Game {
    /// The first player and the second, as the file has them.
    pub fn players(&self) -> [usize; 2] {
        self.players
    }

    /// Who won, unless it was a draw.
    pub fn winner(&self) -> Option<usize> {
        match self.outcome {
            Outcome::First => Some(self.players[0]),
            Outcome::Second => Some(self.players[1]),
            Outcome::Draw | Outcome::Unplayed => None,
        }
    }

    /// How many games this stands for.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The score or result as it was written, which may be empty.
    pub fn score(&self) -> &str {
        &self.score
    }

    /// Its date, round or event, which may be empty.
    pub fn when(&self) -> &str {
        &self.when
    }

    /// Where the file has it.
    pub fn place(&self) -> Place {
        self.place
    }
}
