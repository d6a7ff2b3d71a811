//! Settles what waited for the last file, and numbers the players by their names.

use foldhash::{HashMap, HashSet};

use super::roster::Named;
use super::{Tally, doubts};
use crate::league::{League, LeagueError};
use crate::results::model::{Ballot, Game, Idle, Results};
use crate::results::report::{Error, ErrorKind, Preview, Remark, RemarkKind, Result};
use crate::results::setting::Setting;

const PLACEHOLDERS: [&str; 6] =
    ["winner ", "winners ", "loser ", "runner-up ", "runners-up ", "runner up "];

impl Tally<'_> {
    /// `preview` is that of the only file, if there is only one.
    pub fn finish(mut self, mut preview: Preview) -> Result<Results> {
        preview.settings.extend(self.settle()?.map(|sides| Setting::Sides.is(sides)));
        let Self { mut league, unplayed, mut remarks, mut games, mut idle, .. } = self;
        let mut seen = HashSet::default();
        idle.retain(|name, _| {
            self.roster.find(name).is_none() && seen.insert(self.roster.key(name))
        });
        let Named { numbers, names, written, keys, remarks: on_names } = self.roster.finish();
        if !numbers.is_sorted() {
            league = renumbered(&league, &numbers).expect("the same games fitted before");
        }
        remarks.extend(on_names);
        remarks.extend(doubts::left_out(&idle));
        remarks.extend(doubts::alike(&names, "players"));
        remarks.extend(doubts::misspelt(&league, &names));
        remarks.extend(doubts::two_in_one(&league, &names, &keys));
        // Points compare players who never met, as every league does in its first week.
        if !self.options.keeps_details {
            remarks.extend(doubts::strangers(&league, &names));
        }
        if games.len() > Results::MAX_KEPT {
            games.truncate(Results::MAX_KEPT);
            let text = format!("all games count, but only {} are listed", Results::MAX_KEPT);
            remarks.push(Remark::new(RemarkKind::LeftOut, text));
        }
        for of_one_file in games.chunk_by_mut(|one, next| one.file == next.file) {
            of_one_file.sort_by_key(Game::place);
        }
        games.iter_mut().for_each(|game| game.players = game.players.map(|old| numbers[old]));
        let details = self.details.renumbered(&numbers);
        let ballots = sorted_ballots(self.ballots.kept, &numbers);
        Ok(Results {
            league,
            names,
            written,
            keys,
            unplayed,
            remarks,
            games,
            preview,
            details,
            ballots,
        })
    }

    /// Counts what was held. Gives the sides that a log's games were listed from, if there is a log.
    fn settle(&mut self) -> Result<Option<&'static str>> {
        let sides = self.finish_log()?;
        self.finish_events()?;
        self.finish_ballots()?;
        self.finish_repeats()?;
        for mirrors in self.mirrors.values() {
            self.remarks.extend(mirrors.check(self.league.players())?);
        }
        if self.files.len() > 1 {
            self.roster.check_ids()?;
        }
        if self.league.players() == 0 {
            let cause = match self.unplayed {
                0 => "there are no games",
                _ => "none of the games has two players and a result",
            };
            let reasons = self.remarks.iter().filter(|remark| remark.count().is_some());
            let reasons: String = reasons.map(|remark| format!("; {}", remark.text())).collect();
            return Err(Error::new(ErrorKind::NoGames, format!("{cause}{reasons}")));
        } else if self.keeps_details() {
            self.admit_idle();
        }
        Ok(sides)
    }

    /// Makes players of those who are named only in games that were not played.
    fn admit_idle(&mut self) {
        for (name, why) in std::mem::take(&mut self.idle) {
            let is_entrant = why == Idle::NoGame && !is_placeholder(&name);
            if !is_entrant || (self.find(&name).is_none() && self.player(&name).is_err()) {
                self.idle.insert(name, why);
            }
        }
    }
}

/// Whether a fixture's side is yet to be decided, as `Winner Match 1` is.
fn is_placeholder(name: &str) -> bool {
    let name = name.to_lowercase();
    PLACEHOLDERS.iter().any(|start| name.starts_with(start))
}

/// The ballots with their players' new numbers, in an order that does not depend on the file's.
fn sorted_ballots(ballots: HashMap<Ballot, u64>, numbers: &[usize]) -> Vec<(Ballot, u64)> {
    let mut counts: HashMap<Ballot, u64> = HashMap::default();
    for (mut ballot, count) in ballots {
        ballot.iter_mut().for_each(|(player, _)| *player = numbers[*player]);
        ballot.sort_unstable();
        *counts.entry(ballot).or_default() += count;
    }
    let mut sorted = Vec::from_iter(counts);
    sorted.sort_unstable();
    sorted
}

fn renumbered(league: &League, numbers: &[usize]) -> std::result::Result<League, LeagueError> {
    let mut renumbered = League::new(numbers.len())?;
    for (player, opponent, record) in league.pairs() {
        let (player, opponent) = (numbers[player], numbers[opponent]);
        renumbered.add_wins(player, opponent, record.wins())?;
        renumbered.add_wins(opponent, player, record.losses())?;
        renumbered.add_draws(player, opponent, record.draws())?;
    }
    Ok(renumbered)
}
