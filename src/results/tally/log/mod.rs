//! Team logs, in which a game has a row for each of its two sides, or for only one.

mod pairing;
mod side;
mod spellings;

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

pub use self::pairing::Evidence;
use self::pairing::{Mirrors, are_swapped, pair_rows};
use self::side::{Account, Pairs, Side, pair};
use super::{Entry, Identity, Tally};
use crate::league::League;
use crate::results::cells::Outcome;
use crate::results::cells::name::check;
use crate::results::cells::texts::Texts;
use crate::results::details::Detail;
use crate::results::report::{Count, Error, ErrorKind, Place, Remark, RemarkKind, Result};
use crate::results::report::{listed, quoted};
use crate::results::row::Held;
use crate::results::setting::Setting;

/// Fewer rows mirror each other by chance.
const FEWEST_MIRRORED: usize = 4;

/// One side's row for a game.
pub struct Listed<'a> {
    pub ids: [&'a str; 2],
    pub names: [&'a str; 2],
    pub outcome: Outcome,
    pub count: u64,
    pub place: Place,
    pub identity: Identity<'a>,
    pub score: &'a str,
    pub detail: Detail,
}

/// The rows of all the logs, which are held until the last file.
#[derive(Default)]
pub struct Log {
    pub rows: Vec<Logged>,
    /// One for each row, if the tally keeps them.
    details: Vec<Detail>,
    evidence: Option<Evidence>,
    held: Held,
    texts: Texts,
    /// The number of each player's id or key, and the spelling that it first had.
    players: Texts,
    first_spellings: Vec<Spelling>,
    spellings: HashMap<Spelling, usize>,
}

/// An id and a name, among the texts.
type Spelling = [u32; 2];

/// A row, with its cells as numbers among the texts.
pub struct Logged {
    spellings: [Spelling; 2],
    /// Its occasion is its date or round.
    account: Account,
    count: u64,
    file: u32,
    place: Place,
    game: u32,
    score: u32,
}

impl Tally<'_> {
    /// Starts a file whose rows will be held.
    pub fn begin_log(&mut self, new: Evidence) {
        let all = self.log.evidence.get_or_insert(new);
        all.has_opponent &= new.has_opponent;
        all.has_date &= new.has_date;
        all.has_venue &= new.has_venue;
    }

    /// Holds a row until its other side may have come.
    pub fn hold(&mut self, row: Listed) -> Result<()> {
        let Listed { outcome, count, place, identity, score, detail, .. } = row;
        let [first, second] = [0, 1].map(|at| self.spell(row.ids[at], row.names[at]));
        let (spellings, log) = ([first?, second?], &mut self.log);
        // The log numbers its own players, which must not pass for the league's.
        let players = || spellings.map(|it| League::MAX_PLAYERS + log.spellings[&it]);
        if !identity.id.is_empty()
            && self.repeats.has(players(), outcome, identity, self.files.get(self.file), place)
        {
            return Ok(());
        }
        let bytes = score.len() + identity.when.len() + identity.id.len();
        log.held.add(bytes, "a team log").map_err(as_single_games)?;
        let [own, other] = detail.scores.unwrap_or_default();
        let points = [own.min(other), own.max(other)].map(|points| (points as f32).to_bits());
        let [occasion, game, score] =
            [identity.when, identity.id, score].map(|it| log.texts.number(it));
        let account = Account { occasion, venue: detail.venue, outcome, points };
        log.rows.push(Logged {
            spellings,
            account,
            count,
            file: self.file as u32,
            place,
            game,
            score,
        });
        log.details.extend(self.options.keeps_details.then_some(detail));
        Ok(())
    }

    fn spell(&mut self, id: &str, name: &str) -> Result<Spelling> {
        let spelling = [id, name].map(|text| self.log.texts.number(text));
        if !self.log.spellings.contains_key(&spelling) {
            check(name)?;
            let identity = self.identity(id, name);
            let player = self.log.players.number(&identity) as usize;
            if player == self.log.first_spellings.len() {
                self.log.first_spellings.push(spelling);
            }
            self.log.spellings.insert(spelling, player);
        }
        Ok(spelling)
    }

    /// Pairs the rows and counts their games. Gives the sides that they were listed from.
    pub(super) fn finish_log(&mut self) -> Result<Option<&'static str>> {
        let log = std::mem::take(&mut self.log);
        let Some(mut evidence) = log.evidence else { return Ok(None) };
        let has_venue = |venue| log.rows.iter().any(|row| row.account.venue == venue);
        evidence.has_venue &= has_venue(1) && has_venue(-1);
        let (by_id, names) = (log.has_game_ids(), log.names());
        let sides = log.sides(by_id, evidence.has_venue);
        let (mut pairs, mirrors) = pair_rows(&sides, &names, evidence);
        let mut doubt = None;
        if mirrors == Mirrors::Usual && (by_id || evidence.has_date) {
            // The two sides of such a game may still differ on its score or venue.
            let loosely = |account| Account { points: [0; 2], venue: 0, ..account };
            pair(&sides, &pairs.same, &mut pairs.partners, loosely);
            self.check_singles(&log, &sides, &pairs)?;
        } else if mirrors == Mirrors::Chance {
            doubt = log.unpaired(&pairs, &self.files);
            pairs = Pairs { same: (0..names.len()).collect(), partners: vec![None; sides.len()] };
        }
        self.count_log(&log, &sides, &pairs)?;
        let any_day = |account| Account { occasion: 0, ..account };
        if pairs.count() > 0 {
            report(&pairs, &names, self);
            doubt = spellings::doubt(&sides, &pairs.same, &names);
        } else if doubt.is_none()
            && sides.len() >= FEWEST_MIRRORED
            && are_swapped(&sides, &pairs.same, any_day)
        {
            let cause =
                "the games seem to be listed from both sides, but their dates or rounds differ";
            let error = Error::new(ErrorKind::Contradiction, cause);
            return Err(as_single_games(error.help("to pair the rows, write those alike")));
        }
        self.remark(doubt);
        Ok(Some(if pairs.count() > 0 { "both" } else { "one" }))
    }

    /// Counts a game for each pair of sides, and for each side that has no partner.
    fn count_log(&mut self, log: &Log, sides: &[Side], pairs: &Pairs) -> Result<()> {
        let (Pairs { same, partners }, names) = (pairs, log.names());
        let (shown, has_date) = (fullest(same, &names), log.evidence.is_some_and(|it| it.has_date));
        for (at, (row, side)) in log.rows.iter().zip(sides).enumerate() {
            let [first, second] = [0, 1].map(|at| {
                let fullest = shown[same[side.players[at]]];
                let is_own = fullest == side.players[at];
                let [id, name] =
                    if is_own { row.spellings[at] } else { log.first_spellings[fullest] };
                let player = self.identified(&log.texts[id], &log.texts[name])?;
                if !is_own {
                    self.also_call(player, names[side.players[at]]);
                }
                Ok::<_, Error>(player)
            });
            let (players, when) = ([first?, second?], &log.texts[row.account.occasion]);
            if partners[at].is_none_or(|partner| partner > at) {
                self.file = row.file as usize;
                let entry = Entry::new(players, side.account.outcome, row.place).times(row.count);
                let entry = entry.scored(&log.texts[row.score]).when(when);
                self.add_date(&entry, if has_date { when } else { "" });
                self.add_detailed(entry, log.details.get(at).copied().unwrap_or_default())?;
            }
        }
        Ok(())
    }

    /// Refuses two rows that would be one game but for their outcomes.
    fn check_singles(
        &self,
        log: &Log,
        sides: &[Side],
        Pairs { same, partners }: &Pairs,
    ) -> Result<()> {
        let mut loosely = partners.to_vec();
        let any_outcome = |account| Account { outcome: Outcome::Draw, points: [0; 2], ..account };
        pair(sides, same, &mut loosely, any_outcome);
        let mut new = (0..sides.len()).filter(|&at| partners[at].is_none());
        let Some((at, other)) = new.find_map(|at| Some((at, loosely[at]?))) else { return Ok(()) };
        let [here, there] = [at, other].map(|at| &log.rows[at]);
        let [own, others] = [here, there].map(|row| quoted(&log.texts[row.score]));
        let there = self.describe(there.file as usize, there.place);
        let cause =
            format!("the two sides of a game disagree: {own} here, but {others} in {there}");
        let error = as_single_games(Error::new(ErrorKind::Contradiction, cause));
        Err(self.locate(error, here.file as usize, here.place))
    }
}

fn as_single_games(error: Error) -> Error {
    error.advise("if every row is a game of its own, use", [Setting::Sides.is("one")])
}

impl Log {
    /// Whether the rows' ids are their games'. An id may be the row's own.
    fn has_game_ids(&self) -> bool {
        let mut seen = HashSet::default();
        self.rows.iter().all(|row| !self.texts[row.game].is_empty())
            && self.rows.iter().any(|row| !seen.insert(row.game))
    }

    /// Each row's account of its game, which is known by its id or else by its date or round.
    fn sides(&self, by_id: bool, by_venue: bool) -> Vec<Side> {
        let side = |&Logged { spellings, account, game, .. }: &Logged| {
            let occasion = if by_id { game } else { account.occasion };
            let venue = if by_venue { account.venue } else { 0 };
            let players = spellings.map(|spelling| self.spellings[&spelling]);
            Side { players, account: Account { occasion, venue, ..account } }
        };
        self.rows.iter().map(side).collect()
    }

    /// The names that the sides' players stand for.
    fn names(&self) -> Vec<&str> {
        self.first_spellings.iter().map(|name| self.texts[name[1]].trim()).collect()
    }

    /// Points out the rows that mirror each other, though too few do.
    fn unpaired(&self, pairs: &Pairs, files: &[Arc<str>]) -> Option<Remark> {
        let mut later = Count::default();
        for (at, partner) in pairs.partners.iter().enumerate() {
            if partner.is_some_and(|partner| partner < at) {
                later.add_in(files.get(self.rows[at].file as usize), self.rows[at].place, 1);
            }
        }
        let what = "rows that may be the other side of an earlier one, but count as games";
        let remark = later.remark(RemarkKind::Doubt, what)?;
        Some(remark.advise("to pair them, add", [Setting::Sides.is("both")]))
    }
}

/// For each player, the longest of the names that stand for them.
fn fullest(same: &[usize], names: &[&str]) -> Vec<usize> {
    let mut fullest: Vec<usize> = (0..names.len()).collect();
    for (name, &player) in same.iter().enumerate() {
        if names[name].len() > names[fullest[player]].len() {
            fullest[player] = name;
        }
    }
    fullest
}

fn report(pairs: &Pairs, names: &[&str], tally: &mut Tally) {
    let both = pairs.count();
    let one = pairs.partners.len() - 2 * both;
    let text =
        format!("games listed from both sides count once: {both}, and {one} from one side only");
    let remark = Remark::new(RemarkKind::Merged, text);
    tally.remark(remark.advise("to count every row, add", [Setting::Sides.is("one")]));
    let learned = pairs.same.iter().enumerate().filter(|(name, player)| name != *player);
    let learned = learned
        .map(|(name, &player)| format!("{} = {}", quoted(names[name]), quoted(names[player])));
    let learned = listed(learned, 40);
    let text = format!("names whose games mirror each other are one team: {learned}");
    tally.remark((!learned.is_empty()).then(|| Remark::new(RemarkKind::Merged, text)));
}
