//! Who won, drew and lost how often against whom.

use std::cmp::Ordering;
use std::fmt;

/// The results of a league. Any two players may have met any number of times, or never.
///
/// A league of N players takes 6·N² bytes, however many games it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct League {
    /// Each player's record against every earlier player.
    pairs: Vec<Vec<Record>>,
    totals: Vec<Record>,
    games: u64,
}

impl League {
    /// The most players that a league may have.
    pub const MAX_PLAYERS: usize = 5_000;
    /// The most games that a league may have.
    pub const MAX_GAMES: u64 = 1_000_000_000;

    /// A league of `players` players who have not played yet.
    ///
    /// Takes O(N²) time. Fails past [`League::MAX_PLAYERS`].
    pub fn new(players: usize) -> Result<Self, LeagueError> {
        if players > Self::MAX_PLAYERS {
            return Err(LeagueError::TooManyPlayers);
        }
        let pairs = (0..players).map(|earlier| vec![Record::default(); earlier]).collect();
        Ok(Self { pairs, totals: vec![Record::default(); players], games: 0 })
    }

    /// Adds a player and returns their index.
    ///
    /// Takes O(N) time. Fails past [`League::MAX_PLAYERS`].
    pub fn add_player(&mut self) -> Result<usize, LeagueError> {
        let player = self.players();
        if player == Self::MAX_PLAYERS {
            return Err(LeagueError::TooManyPlayers);
        }
        self.pairs.push(vec![Record::default(); player]);
        self.totals.push(Record::default());
        Ok(player)
    }

    /// Adds `count` games in which `winner` beat `loser`.
    ///
    /// Takes O(1) time. Fails, changing nothing, unless these are two players of the league and
    /// the games stay within [`League::MAX_GAMES`].
    pub fn add_wins(&mut self, winner: usize, loser: usize, count: u64) -> Result<(), LeagueError> {
        let wins = self.admit(winner, loser, count)?;
        self.add(winner, loser, Record { wins, ..Record::default() });
        Ok(())
    }

    /// Adds `count` drawn games. They count towards win rates, and are never upsets.
    ///
    /// Takes O(1) time, and fails as [`League::add_wins`] does.
    pub fn add_draws(&mut self, one: usize, other: usize, count: u64) -> Result<(), LeagueError> {
        let draws = self.admit(one, other, count)?;
        self.add(one, other, Record { draws, ..Record::default() });
        Ok(())
    }

    fn admit(&self, one: usize, other: usize, count: u64) -> Result<u32, LeagueError> {
        if one.max(other) >= self.players() {
            Err(LeagueError::UnknownPlayer(one.max(other)))
        } else if one == other {
            Err(LeagueError::PlayedThemself(one))
        } else if count > Self::MAX_GAMES - self.games {
            Err(LeagueError::TooManyGames)
        } else {
            Ok(count as u32)
        }
    }

    fn add(&mut self, player: usize, opponent: usize, record: Record) {
        self.games += record.games();
        self.totals[player].add(record);
        self.totals[opponent].add(record.reversed());
        if player > opponent {
            self.pairs[player][opponent].add(record);
        } else {
            self.pairs[opponent][player].add(record.reversed());
        }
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
        let against_earlier = &self.pairs[player.max(opponent)];
        match player.cmp(&opponent) {
            Ordering::Greater => against_earlier[opponent],
            Ordering::Less => against_earlier[player].reversed(),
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

    /// Every pair of players once, with the first one's record against the second.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize, Record)> {
        self.pairs.iter().enumerate().flat_map(|(player, records)| {
            records.iter().enumerate().map(move |(opponent, &record)| (player, opponent, record))
        })
    }
}

/// Wins, draws and losses. Every method takes O(1) time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Record {
    /// Games won.
    pub fn wins(self) -> u64 {
        self.wins.into()
    }

    /// Games drawn.
    pub fn draws(self) -> u64 {
        self.draws.into()
    }

    /// Games lost.
    pub fn losses(self) -> u64 {
        self.losses.into()
    }

    /// Games played.
    pub fn games(self) -> u64 {
        self.wins() + self.draws() + self.losses()
    }

    fn reversed(self) -> Self {
        Self { wins: self.losses, draws: self.draws, losses: self.wins }
    }

    fn add(&mut self, more: Self) {
        self.wins += more.wins;
        self.draws += more.draws;
        self.losses += more.losses;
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
}

impl fmt::Display for LeagueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyPlayers => {
                write!(f, "a league has at most {} players", League::MAX_PLAYERS)
            }
            Self::TooManyGames => write!(f, "a league has at most {} games", League::MAX_GAMES),
            Self::UnknownPlayer(player) => write!(f, "no player has index {player}"),
            Self::PlayedThemself(player) => {
                write!(f, "the player at index {player} plays themself")
            }
        }
    }
}

impl std::error::Error for LeagueError {}
