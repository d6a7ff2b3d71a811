//! Collects players, games and remarks as a file is read.

use pathproof::league::{League, LeagueError};

use super::misread::{Misread, Result, listed, quoted};
use super::names::{self, Names};
use super::score::is_one_of;
use super::workbook::NOT_CALCULATED;

pub const LONGEST_NAME: usize = 1_000;
const SPREADSHEET_ERRORS: &str = "#N/A #REF! #VALUE! #NAME? #DIV/0! #NULL! #NUM! #SPILL! #CALC!";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    First,
    Draw,
    Second,
    Unplayed,
}

impl Outcome {
    pub fn of_scores(first: f64, second: f64) -> Self {
        if first == second {
            Self::Draw
        } else if first > second {
            Self::First
        } else {
            Self::Second
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
            level => level,
        }
    }
}

/// How a file was understood, for standard error.
pub enum Remark {
    Note(String),
    Warning(String),
}

/// A league as read. The players are in alphabetical order, whatever the order of the rows.
pub struct Results {
    pub league: League,
    pub names: Vec<String>,
    pub draws: u64,
    pub unplayed: u64,
    pub remarks: Vec<Remark>,
}

#[derive(Default)]
pub struct Tally {
    league: League,
    names: Names,
    pub unplayed: u64,
    remarks: Vec<Remark>,
}

impl Tally {
    pub fn league(&self) -> &League {
        &self.league
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn note(&mut self, text: String) {
        self.remarks.push(Remark::Note(text));
    }

    pub fn warn(&mut self, text: String) {
        self.remarks.push(Remark::Warning(text));
    }

    pub fn player(&mut self, name: &str) -> Result<usize> {
        if name.len() > LONGEST_NAME {
            return Err(Misread::new(format!(
                "the name {} is longer than {LONGEST_NAME} bytes",
                quoted(name)
            )));
        }
        let player = self.names.meet(name);
        if player == self.league.players() {
            if names::key(name).is_empty() {
                return Err(Misread::new("a player's name is missing"));
            } else if is_one_of(name.trim(), SPREADSHEET_ERRORS) || name.ends_with(NOT_CALCULATED) {
                let cause = format!("{} is a spreadsheet's fault, not a name", quoted(name));
                return Err(Misread::new(cause).help("mend or recalculate the formula, and save"));
            }
            let refused =
                |error| Misread::new(format!("{error}, and {} is one more", quoted(name)));
            self.league.add_player().map_err(refused)?;
        }
        Ok(player)
    }

    pub fn add(&mut self, first: usize, second: usize, outcome: Outcome, count: u64) -> Result<()> {
        let added = match outcome {
            Outcome::First => self.league.add_wins(first, second, count),
            Outcome::Second => self.league.add_wins(second, first, count),
            Outcome::Draw => self.league.add_draws(first, second, count),
            Outcome::Unplayed => {
                self.unplayed += count;
                Ok(())
            }
        };
        added.map_err(|error| match error {
            LeagueError::PlayedThemself(player) => {
                plays_themself(self.names.spellings()[player][0])
            }
            other => Misread::new(other),
        })
    }

    pub fn finish(mut self) -> Result<Results> {
        if self.league.players() == 0 {
            let cause = if self.unplayed > 0 {
                "none of the games has a result"
            } else {
                "there are no games"
            };
            return Err(Misread::new(cause));
        }
        let order = self.names.alphabetical();
        let mut spellings = self.names.spellings();
        spellings = order.iter().map(|&player| std::mem::take(&mut spellings[player])).collect();
        let names: Vec<String> = spellings.iter().map(|names| names[0].trim().to_owned()).collect();
        let league = if order.is_sorted() {
            self.league
        } else {
            renumbered(&self.league, &order).map_err(Misread::new)?
        };
        self.remarks.extend(names::merged(&spellings).map(Remark::Note));
        self.remarks.extend(names::alike(&names).map(Remark::Warning));
        self.remarks.extend(strangers(&league, &names).map(Remark::Warning));
        let draws =
            (0..league.players()).map(|player| league.total(player).draws()).sum::<u64>() / 2;
        Ok(Results { league, names, draws, unplayed: self.unplayed, remarks: self.remarks })
    }
}

pub fn plays_themself(name: &str) -> Misread {
    Misread::new(format!("{} plays themself", quoted(name.trim())))
}

fn renumbered(league: &League, order: &[usize]) -> std::result::Result<League, LeagueError> {
    let mut number = vec![0; order.len()];
    order.iter().enumerate().for_each(|(new, &old)| number[old] = new);
    let mut renumbered = League::new(order.len())?;
    for (player, opponent) in
        (0..order.len()).flat_map(|player| (0..player).map(move |other| (player, other)))
    {
        let record = league.record(player, opponent);
        if record.games() > 0 {
            let (player, opponent) = (number[player], number[opponent]);
            renumbered.add_wins(player, opponent, record.wins())?;
            renumbered.add_wins(opponent, player, record.losses())?;
            renumbered.add_draws(player, opponent, record.draws())?;
        }
    }
    Ok(renumbered)
}

/// Describes the groups of players that no chain of games joins, if there are several.
fn strangers(league: &League, names: &[String]) -> Option<String> {
    let mut left: Vec<usize> = (0..league.players()).rev().collect();
    let mut groups = Vec::new();
    while let Some(first) = left.pop() {
        let (mut pending, before) = (vec![first], left.len());
        while let Some(player) = pending.pop() {
            pending
                .extend(left.extract_if(.., |&mut other| league.record(player, other).games() > 0));
        }
        groups.push(match before - left.len() {
            0 => format!("{} alone", quoted(&names[first])),
            others => format!("{} with {others} more", quoted(&names[first])),
        });
    }
    let count = groups.len();
    (count > 1).then(|| {
        format!(
            "{count} groups of players never met, so the order between them means nothing: {}",
            listed(groups, 5)
        )
    })
}
