//! Who won, drew and lost how often against whom.

use std::cmp::Ordering;
use std::fmt;
use std::hint::select_unpredictable;

use super::lists::Lists;
use super::meetings::Meetings;
use super::record::Record;

/// The results of a league. Any two players may have met any number of times, or never.
///
/// A league takes about 40 bytes for each of its N players, and at most as many for each of the
/// M pairs of them that met, however many games it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct League {
    /// Each player's records against earlier players.
    meetings: Vec<Meetings>,
    totals: Vec<Record>,
    pairs: usize,
    games: u64,
}

impl League {
    /// The most players that a league may have.
    pub const MAX_PLAYERS: usize = 1_000_000;
    /// The most pairs of players that may have met: enough for a round robin of 5,000.
    pub const MAX_PAIRS: usize = 12_500_000;
    /// The most games that a league may have.
    pub const MAX_GAMES: u64 = 1_000_000_000;

    /// A league of `players` players who have not played yet.
    ///
    /// Takes O(N) time. Fails past [`League::MAX_PLAYERS`].
    pub fn new(players: usize) -> Result<Self, LeagueError> {
        if players > Self::MAX_PLAYERS {
            return Err(LeagueError::TooManyPlayers);
        }
        let meetings = vec![Meetings::default(); players];
        Ok(Self { meetings, totals: vec![Record::default(); players], pairs: 0, games: 0 })
    }

    /// A league from the edges of a weighted graph: each is a winner, a loser and a number of wins.
    ///
    /// Edges between the same players add up. Takes O(N) time, and O(1) for each edge. Fails as
    /// [`League::new`] and [`League::add_wins`] do, and so on an edge from a player to themself.
    ///
    /// ```
    /// use pathproof::league::League;
    ///
    /// let league = League::from_edges(3, [(0, 1, 5), (1, 2, 4), (0, 1, 2)])?;
    /// assert_eq!(league.record(0, 1).wins(), 7);
    /// # Ok::<(), pathproof::league::LeagueError>(())
    /// ```
    pub fn from_edges(
        players: usize,
        edges: impl IntoIterator<Item = (usize, usize, u64)>,
    ) -> Result<Self, LeagueError> {
        let mut league = Self::new(players)?;
        for (winner, loser, wins) in edges {
            league.add_wins(winner, loser, wins)?;
        }
        Ok(league)
    }

    /// Adds a player and returns their index.
    ///
    /// Takes O(1) time. Fails past [`League::MAX_PLAYERS`].
    pub fn add_player(&mut self) -> Result<usize, LeagueError> {
        let player = self.players();
        if player == Self::MAX_PLAYERS {
            return Err(LeagueError::TooManyPlayers);
        }
        self.meetings.push(Meetings::default());
        self.totals.push(Record::default());
        Ok(player)
    }

    /// Adds `count` games in which `winner` beat `loser`.
    ///
    /// Takes O(1) time. Fails, changing nothing, unless these are two players of the league and
    /// it stays within [`League::MAX_GAMES`] and [`League::MAX_PAIRS`].
    #[inline]
    pub fn add_wins(&mut self, winner: usize, loser: usize, count: u64) -> Result<(), LeagueError> {
        let wins = self.checked_count(winner, loser, count)?;
        self.add(winner, loser, Record { wins, ..Record::default() });
        Ok(())
    }

    /// Adds `count` drawn games. They count towards win rates, and are never upsets.
    ///
    /// Takes O(1) time, and fails as [`League::add_wins`] does.
    #[inline]
    pub fn add_draws(&mut self, one: usize, other: usize, count: u64) -> Result<(), LeagueError> {
        let draws = self.checked_count(one, other, count)?;
        self.add(one, other, Record { draws, ..Record::default() });
        Ok(())
    }

    /// The count, if that many games between these two may be added.
    #[inline]
    fn checked_count(&self, one: usize, other: usize, count: u64) -> Result<u32, LeagueError> {
        if one.max(other) >= self.players() {
            Err(LeagueError::UnknownPlayer(one.max(other)))
        } else if one == other {
            Err(LeagueError::PlayedThemself(one))
        } else if count > Self::MAX_GAMES - self.games {
            Err(LeagueError::TooManyGames)
        } else if self.pairs == Self::MAX_PAIRS && count > 0 && self.record(one, other).games() == 0
        {
            Err(LeagueError::TooManyPairs)
        } else {
            Ok(count as u32)
        }
    }

    #[inline(always)]
    fn add(&mut self, player: usize, opponent: usize, record: Record) {
        if record.games() == 0 {
            return;
        }
        self.games += record.games();
        self.totals[player].add(record);
        self.totals[opponent].add(record.reversed());
        let (later, earlier) = (player.max(opponent), player.min(opponent));
        let record = select_unpredictable(player == later, record, record.reversed());
        self.pairs += usize::from(self.meetings[later].add(earlier, record, later));
    }

    /// The number of players. Takes O(1) time.
    pub fn players(&self) -> usize {
        self.totals.len()
    }

    /// The number of games, draws included. Takes O(1) time.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How `player` did against `opponent`. Takes O(1) time.
    ///
    /// # Panics
    /// If either is not in the league.
    pub fn record(&self, player: usize, opponent: usize) -> Record {
        let against_earlier = &self.meetings[player.max(opponent)];
        match player.cmp(&opponent) {
            Ordering::Greater => against_earlier.against(opponent),
            Ordering::Less => against_earlier.against(player).reversed(),
            Ordering::Equal => Record::default(),
        }
    }

    /// How `player` did against everyone. Takes O(1) time.
    ///
    /// # Panics
    /// If `player` is not in the league.
    pub fn total(&self, player: usize) -> Record {
        self.totals[player]
    }

    /// The players by falling win rate, where a draw is half a win.
    ///
    /// Equal rates keep the order of their indices, and players with no games come last.
    /// Takes O(N log N) time.
    pub fn by_win_rate(&self) -> Vec<usize> {
        let half_wins = |record: Record| 2 * record.wins() + record.draws();
        let mut order: Vec<usize> = (0..self.players()).collect();
        order.sort_by(|&a, &b| {
            let (a, b) = (self.totals[a], self.totals[b]);
            let idle_last = (a.games() == 0).cmp(&(b.games() == 0));
            idle_last.then((half_wins(b) * a.games()).cmp(&(half_wins(a) * b.games())))
        });
        order
    }

    pub(super) fn pair_count(&self) -> usize {
        self.pairs
    }

    /// Each pair that met, once: the later player, the earlier, and the later one's record.
    ///
    /// They come in rising order, in O(N + M log N) time.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, usize, Record)> {
        self.meetings.iter().enumerate().flat_map(|(player, meetings)| {
            let met = meetings.sorted().into_iter();
            met.map(move |(opponent, record)| (player, opponent as usize, record))
        })
    }

    /// A counter at 0 for each pair that met, to be reached by [`counter`](Self::counter).
    pub(super) fn pair_counters(&self) -> Lists<u128> {
        self.meetings.iter().map(|meetings| std::iter::repeat_n(0, meetings.slot_count())).collect()
    }

    /// The counter of two players who met.
    pub(super) fn counter<'a>(&self, all: &'a mut Lists<u128>, a: usize, b: usize) -> &'a mut u128 {
        let at = all.span(a.max(b)).start + self.meetings[a.max(b)].slot_of(a.min(b));
        &mut all.items_mut()[at]
    }

    /// For each player, their opponents in rising order, and their record against each.
    ///
    /// Takes O(N + M log N) time, and 32 bytes a pair.
    #[cfg(feature = "results")]
    pub(crate) fn opponents(&self) -> Lists<(u32, Record)> {
        Lists::grouped(self.players(), || {
            self.pairs().flat_map(|(later, earlier, record)| {
                [(later, (earlier as u32, record)), (earlier, (later as u32, record.reversed()))]
            })
        })
    }
}

/// Why a player or a result cannot be added to a [`League`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeagueError {
    /// There would be more than [`League::MAX_PLAYERS`] players.
    TooManyPlayers,
    /// There would be more than [`League::MAX_GAMES`] games.
    TooManyGames,
    /// No player has this index.
    UnknownPlayer(usize),
    /// This player is on both sides of a game.
    PlayedThemself(usize),
    /// More than [`League::MAX_PAIRS`] pairs of players would have met.
    TooManyPairs,
}

impl fmt::Display for LeagueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyPlayers => {
                write!(f, "a league has at most {} players", League::MAX_PLAYERS)
            }
            Self::TooManyGames => write!(f, "a league has at most {} games", League::MAX_GAMES),
            Self::TooManyPairs => {
                write!(f, "a league has at most {} pairs of players who met", League::MAX_PAIRS)
            }
            Self::UnknownPlayer(player) => write!(f, "no player has index {player}"),
            Self::PlayedThemself(player) => {
                write!(f, "the player at index {player} plays themself")
            }
        }
    }
}

impl std::error::Error for LeagueError {}
