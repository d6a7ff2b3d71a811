//! Collects the players, games and remarks of all the files. What depends on several rows is
//! settled here, so that it does not matter which file each is in.

mod ballots;
mod doubts;
mod events;
mod finish;
mod log;
mod mirrors;
mod repeats;
mod roster;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::ballots::Ballots;
pub use self::ballots::LONGEST_TRIED_BALLOT;
use self::events::Events;
use self::log::Log;
pub use self::log::{Evidence, Listed};
pub use self::mirrors::{Mirrors, Particulars};
pub use self::repeats::Identity;
use self::repeats::Repeats;
use self::roster::Roster;
pub use self::roster::Spelling;
use super::cells::Outcome;
use super::cells::name::{Aliases, LONGEST_NAME, is_unknown, plays_themself, whole};
use super::details::{Detail, Details};
use super::model::{Game, Idle, Results};
use super::options::Options;
use super::report::{Counts, Error, ErrorKind, Place, Remark, RemarkKind, Result, quoted, shown};
use crate::league::{League, LeagueError};

/// So many games are kept as examples, so that one is likely to have a winner.
const EXAMPLES: usize = 20;
/// How many names with no result are remembered.
const MOST_IDLE: usize = 10_000;

/// What a row or a cell says of two players.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub players: [usize; 2],
    outcome: Outcome,
    place: Place,
    count: u64,
    score: &'a str,
    when: &'a str,
}

impl<'a> Entry<'a> {
    pub fn new(players: [usize; 2], outcome: Outcome, place: Place) -> Self {
        Self { players, outcome, place, count: 1, score: "", when: "" }
    }

    pub fn times(self, count: u64) -> Self {
        Self { count, ..self }
    }

    pub fn scored(self, score: &'a str) -> Self {
        Self { score, ..self }
    }

    pub fn when(self, when: &'a str) -> Self {
        Self { when, ..self }
    }
}

pub struct Tally<'a> {
    league: League,
    roster: Roster<'a>,
    pub unplayed: u64,
    pub remarks: Vec<Remark>,
    /// Those of the file at hand.
    pub counts: Counts,
    options: &'a Options,
    /// The names of the files and sheets so far, unless the league has only one.
    pub files: Vec<Arc<str>>,
    /// The index of the one that the next game or remark is from.
    file: usize,
    /// Whether the games only show that some settings work, so that most of a ballot's can be spared.
    is_trial: bool,
    /// The keys of the players whose games are kept, and whether each player is one of them.
    wanted: Vec<String>,
    is_wanted: Vec<bool>,
    games: Vec<Game>,
    most_kept: usize,
    pub details: Details,
    ballots: Ballots,
    events: Events,
    log: Log,
    /// By the headers of the players, so that the games of another list do not hide them.
    pub mirrors: BTreeMap<[String; 2], Mirrors>,
    repeats: Repeats,
    idle: BTreeMap<String, Idle>,
}

impl<'a> Tally<'a> {
    pub fn new(options: &'a Options, is_trial: bool) -> Self {
        let roster = Roster::new(&options.aliases);
        let wanted = options.kept_players.iter().map(|name| roster.key(name)).collect();
        Self {
            league: League::default(),
            roster,
            unplayed: 0,
            remarks: Vec::new(),
            counts: Counts::default(),
            options,
            files: Vec::new(),
            file: 0,
            is_trial,
            wanted,
            is_wanted: Vec::new(),
            games: Vec::new(),
            most_kept: if options.keeps_examples { EXAMPLES } else { Results::MAX_KEPT },
            details: Details::default(),
            ballots: Ballots::default(),
            events: Events::default(),
            log: Log::default(),
            mirrors: BTreeMap::new(),
            repeats: Repeats::default(),
            idle: BTreeMap::new(),
        }
    }

    /// Starts one of several files or sheets.
    pub fn begin(&mut self, file: &str) -> Arc<str> {
        self.file = self.files.len();
        self.files.push(file.into());
        self.files[self.file].clone()
    }

    /// A place for a message, with its file if there are several.
    fn describe(&self, file: usize, place: Place) -> String {
        self.files.get(file).map_or(place.to_string(), |file| format!("{file}, {place}"))
    }

    /// An error that is found after its file has been read.
    fn locate(&self, error: Error, file: usize, place: Place) -> Error {
        error.at(place).in_file(self.files.get(file))
    }

    pub fn aliases(&self) -> &'a Aliases {
        &self.options.aliases
    }

    /// Grows with each game, ballot or score, whether it is counted or held.
    pub fn size(&self) -> u64 {
        let held = self.log.rows.len() + self.events.scores.len();
        self.league.games() + self.ballots.added + self.repeats.rows + held as u64
    }

    pub fn league(&self) -> &League {
        &self.league
    }

    /// The player with this name, if they have been met.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.roster.find(name)
    }

    /// Whether a cell such as `NA` or `?` stands for no player. An alias makes it a name.
    #[inline]
    pub fn is_nobody(&self, name: &str) -> bool {
        is_unknown(name) && !self.aliases().mention(name)
    }

    pub fn name(&self, player: usize) -> &str {
        self.roster.name(player).trim()
    }

    pub fn remark(&mut self, remark: impl Into<Option<Remark>>) {
        self.remarks.extend(remark.into());
    }

    pub fn note(&mut self, text: String) {
        self.remark(Remark::new(RemarkKind::Understood, text));
    }

    /// Notes a name that has no result here. It is left out, unless it has one elsewhere.
    pub fn add_idle(&mut self, why: Idle, name: &str) {
        if self.idle.len() < MOST_IDLE
            && name.len() <= LONGEST_NAME
            && !self.idle.contains_key(name)
        {
            self.idle.insert(name.to_owned(), why);
        }
    }

    /// The player with this name, who gets the next number if new.
    #[inline]
    pub fn player(&mut self, name: &str) -> Result<usize> {
        self.identified("", name)
    }

    /// The player with this id, or with this name if the id is empty.
    #[inline]
    pub fn identified(&mut self, id: &str, name: &str) -> Result<usize> {
        let player =
            if id.is_empty() { self.roster.meet(name)? } else { self.roster.identify(id, name)? };
        let is_new = player == self.league.players();
        if is_new {
            self.admit(name)?;
        }
        if !self.wanted.is_empty() && (is_new || !id.is_empty()) {
            let names = [name.to_owned(), format!("{name} ({})", whole(id))];
            self.is_wanted[player] |=
                names.iter().any(|name| self.wanted.contains(&self.roster.key(name)));
        }
        Ok(player)
    }

    /// A name that has been met exactly so. It is quicker to [`count`](Self::count) than to meet.
    #[inline(always)]
    pub fn spelled(&self, name: &str) -> Option<Spelling> {
        self.roster.spelled(name)
    }

    #[inline(always)]
    pub fn count(&mut self, spelling: Spelling) -> usize {
        self.roster.count(spelling)
    }

    /// Lets another name find the player.
    fn also_call(&mut self, player: usize, name: &str) {
        self.roster.also_call(player, name);
        self.is_wanted[player] |= self.wanted.contains(&self.roster.key(name));
    }

    /// What is equal for all the ids and names of one player.
    fn identity(&self, id: &str, name: &str) -> String {
        if id.is_empty() || self.options.aliases.mention(name) {
            self.roster.key(name)
        } else {
            format!("\0{}", whole(id))
        }
    }

    /// Whether the two sides of a game are one player. Neither is met by asking.
    pub fn are_one(&self, ids: [&str; 2], names: [&str; 2]) -> bool {
        let ids = if ids.contains(&"") { ["", ""] } else { ids };
        let initials = names.map(|name| name.bytes().next().filter(u8::is_ascii_alphanumeric));
        let differ = match (ids, initials) {
            (["", _], [Some(one), Some(other)]) => !one.eq_ignore_ascii_case(&other),
            _ => whole(ids[0]) != whole(ids[1]),
        };
        !(differ && self.options.aliases.is_empty())
            && self.identity(ids[0], names[0]) == self.identity(ids[1], names[1])
    }

    fn admit(&mut self, name: &str) -> Result<()> {
        self.league.add_player().map_err(|error| {
            Error::new(ErrorKind::Limit, format!("{error}, and {} is one more", quoted(name)))
        })?;
        self.is_wanted.push(self.options.keeps_all || self.options.keeps_examples);
        Ok(())
    }

    /// Whether this player's games are kept, so that their details are worth working out.
    #[inline(always)]
    pub fn keeps(&self, player: usize) -> bool {
        self.is_wanted[player] && self.games.len() <= self.most_kept
    }

    #[inline(always)]
    pub fn add(&mut self, entry: Entry) -> Result<()> {
        let Entry { players: [first, second], count, .. } = entry;
        if entry.outcome == Outcome::Unplayed {
            self.unplayed = self.unplayed.saturating_add(count);
            return Ok(());
        }
        // An index costs less than a branch that goes each way at random.
        let winner = usize::from(entry.outcome == Outcome::Second);
        let added = match entry.outcome {
            Outcome::Draw => self.league.add_draws(first, second, count),
            _ => self.league.add_wins(entry.players[winner], entry.players[1 - winner], count),
        };
        added.map_err(|error| self.refusal(error).at(entry.place))?;
        if (self.keeps(first) || self.keeps(second)) && count > 0 {
            self.keep_game(entry);
        }
        Ok(())
    }

    fn keep_game(&mut self, Entry { players, outcome, place, count, score, when }: Entry) {
        let (score, when) = (shown(score).into(), shown(when).into());
        let file = self.files.get(self.file).cloned();
        self.games.push(Game { players, outcome, count, score, when, place, file });
    }

    #[inline]
    pub fn keeps_details(&self) -> bool {
        self.options.keeps_details
    }

    /// Adds a game with its details, if those are kept.
    pub fn add_detailed(&mut self, entry: Entry, detail: Detail) -> Result<()> {
        self.add(entry)?;
        if self.keeps_details() && entry.outcome != Outcome::Unplayed {
            self.details.add(entry.players, entry.outcome, detail, entry.count);
        }
        Ok(())
    }

    fn refusal(&self, error: LeagueError) -> Error {
        match error {
            LeagueError::PlayedThemself(player) => plays_themself(self.roster.name(player)),
            other => Error::new(ErrorKind::Limit, other),
        }
    }
}
