//! Tells whether a log has each game from both of its sides, and which rows are one game.

use foldhash::HashSet;

use super::side::{Account, Pairs, Side, pair, paired};
use super::spellings;
use crate::results::cells::Outcome;

/// A log is paired if at least this share of the rows that could have a mirror have one.
const PAIRED_SHARE: f64 = 0.5;
/// Where less of each row is compared, at least this share of all the rows must have one.
const SWAPPED_SHARE: f64 = 0.9;

/// What the plans of a log's files all have.
#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// The user says that games are listed from both sides.
    pub is_told: bool,
    pub has_opponent: bool,
    pub has_date: bool,
    pub has_venue: bool,
}

/// What the rows that mirror each other are.
#[derive(PartialEq)]
pub enum Mirrors {
    /// One game, as is usual in this log.
    Usual,
    /// One game, though few rows have a mirror.
    Certain,
    /// Two games.
    Chance,
}

pub fn pair_rows(sides: &[Side], names: &[&str], evidence: Evidence) -> (Pairs, Mirrors) {
    let Evidence { is_told, has_opponent, has_date, has_venue } = evidence;
    let same = spellings::learn(sides, names);
    let pairs = Pairs { partners: paired(sides, &same), same };
    let has_rows: HashSet<usize> = sides.iter().map(|side| side.players[0]).collect();
    let could = sides.iter().filter(|side| has_rows.contains(&pairs.same[side.players[1]])).count();
    let by_id = |account| Account { outcome: Outcome::Draw, points: [0; 2], venue: 0, ..account };
    let is_usual = pairs.count() > 0
        && 2.0 * pairs.count() as f64 >= could as f64 * PAIRED_SHARE
        && (is_told || has_opponent || are_swapped(sides, &pairs.same, by_id));
    let is_certain = is_told || (has_opponent && has_date && has_venue);
    let otherwise = if is_certain { Mirrors::Certain } else { Mirrors::Chance };
    (pairs, if is_usual { Mirrors::Usual } else { otherwise })
}

/// Whether nearly all the sides have a mirror, in those respects that `compared` keeps.
pub fn are_swapped(sides: &[Side], same: &[usize], compared: fn(Account) -> Account) -> bool {
    let mut partners = vec![None; sides.len()];
    pair(sides, same, &mut partners, compared);
    partners.iter().flatten().count() as f64 >= sides.len() as f64 * SWAPPED_SHARE
}
