//! Ballots and events: each gives a game for every pair that it orders, and a draw for every pair
//! that it ties.

use foldhash::{HashMap, HashSet};

use super::{Entry, Tally};
use crate::results::cells::Outcome;
use crate::results::model::Ballot;
use crate::results::report::{Error, ErrorKind, Place, Remark, RemarkKind, Result, quoted};
use crate::results::setting::Setting;

/// Ballots are added up in a square table, a whole row at a time, if they are on the first so many
/// players. A full ballot on more would pass the limit on a league's pairs.
const LARGEST_SQUARE: usize = 5_000;
/// Adding one game to the league takes about as long as adding to so many entries of a row, so a
/// ballot that ranks a smaller part of the players is quicker to add game by game.
const ENTRIES_PER_GAME: usize = 32;
/// Rows of up to so many entries are always worth it.
const SHORT_ROW: usize = 256;
/// Rows are a multiple of so many entries, which are added at once.
const LANES: usize = 16;
/// A trial reads only so many places of a ballot, since its games grow as the square.
pub const LONGEST_TRIED_BALLOT: usize = 64;

#[derive(Default)]
pub struct Ballots {
    /// How many ballots there are, and how many of them rank each player.
    total: u64,
    ranked: Vec<u64>,
    /// For each player, the number of the last ballot that ranked them.
    latest: Vec<u64>,
    pub added: u64,
    /// Where the last one was.
    place: Option<Place>,
    square: Square,
    /// How often each ballot came, if the options keep them.
    pub kept: HashMap<Ballot, u64>,
}

/// How often each player came above each other one, and level with them. Its numbers are short, so
/// that a vector register takes many of them.
#[derive(Default)]
struct Square {
    /// Each row is as long as the ballots that rank its player have needed.
    above: Vec<Vec<u16>>,
    level: Vec<Vec<u16>>,
    /// One more than each player's rank in the ballot at hand, and 0 for the unranked, who are then
    /// below nobody.
    places: Vec<u16>,
    /// How many ballots it holds, which no entry can exceed.
    ballots: u16,
}

impl Tally<'_> {
    /// Adds `count` like ballots. A lower rank is better, and equal ranks are a tie.
    pub fn add_ballot(&mut self, ranks: &[(usize, u32)], count: u64, place: Place) -> Result<()> {
        let file = self.file;
        self.add_ranks(ranks, count, &|_| (file, place), "", &|at| ranks[at].1.to_string())
    }

    /// The same for an event with a name, in which `ranks[at]` comes from `score(at)` in the file
    /// and the place that `origin(at)` gives.
    pub(super) fn add_ranks(
        &mut self,
        ranks: &[(usize, u32)],
        count: u64,
        origin: &dyn Fn(usize) -> (usize, Place),
        event: &str,
        score: &dyn Fn(usize) -> String,
    ) -> Result<()> {
        let place = origin(0).1;
        self.register(ranks, count, place)?;
        let ranks =
            if self.is_trial { &ranks[..ranks.len().min(LONGEST_TRIED_BALLOT)] } else { ranks };
        if self.options.keeps_ballots && !ranks.is_empty() && count > 0 {
            let kept = self.ballots.kept.entry(ranks.to_vec()).or_default();
            *kept = kept.saturating_add(count);
        }
        let (size, worst) =
            ranks.iter().fold((0, 0), |(size, worst), it| (size.max(it.0 + 1), worst.max(it.1)));
        let in_square = size <= (ENTRIES_PER_GAME * ranks.len()).clamp(SHORT_ROW, LARGEST_SQUARE)
            && worst < u16::MAX.into()
            && !ranks.iter().any(|&(player, _)| self.keeps(player));
        if let Some(count) = u16::try_from(count).ok().filter(|_| in_square) {
            if self.ballots.square.ballots.checked_add(count).is_none() {
                self.empty_square(place)?;
            }
            self.ballots.square.add(ranks, size, count);
            return Ok(());
        }
        for (at, &(player, rank)) in ranks.iter().enumerate() {
            for (later, &(other, other_rank)) in ranks.iter().enumerate().skip(at + 1) {
                let kept = self.keeps(player) || self.keeps(other);
                let both = kept.then(|| format!("{} to {}", score(at), score(later)));
                let (file, place) = origin(if self.keeps(player) { at } else { later });
                self.file = file;
                let entry = Entry::new([player, other], Outcome::of(other_rank, rank), place);
                self.add(entry.times(count).scored(&both.unwrap_or_default()).when(event))?;
            }
        }
        Ok(())
    }

    fn register(&mut self, ranks: &[(usize, u32)], count: u64, place: Place) -> Result<()> {
        let ballots = &mut self.ballots;
        ballots.ranked.resize(self.league.players(), 0);
        ballots.latest.resize(self.league.players(), 0);
        (ballots.added, ballots.place) = (ballots.added + 1, Some(place));
        ballots.total = ballots.total.saturating_add(if ranks.is_empty() { 0 } else { count });
        for &(player, _) in ranks {
            if std::mem::replace(&mut ballots.latest[player], ballots.added) == ballots.added {
                let cause = format!("{} is ranked twice", quoted(self.name(player)));
                return Err(Error::new(ErrorKind::Contradiction, cause).at(place));
            }
            ballots.ranked[player] = ballots.ranked[player].saturating_add(count);
        }
        Ok(())
    }

    pub(super) fn finish_ballots(&mut self) -> Result<()> {
        let Some(place) = self.ballots.place else { return Ok(()) };
        self.empty_square(place)?;
        self.add_unranked(place)?;
        for (mut ballot, count) in std::mem::take(&mut self.ballots.kept) {
            if self.options.values.unranked_last {
                let ranked: HashSet<usize> = ballot.iter().map(|&(player, _)| player).collect();
                let others = (0..self.league.players()).filter(|player| !ranked.contains(player));
                ballot.extend(others.map(|player| (player, u32::MAX)));
            }
            self.ballots.kept.extend((ballot.len() > 1).then_some((ballot, count)));
        }
        Ok(())
    }

    /// Adds the games of those whom ballots left out, if they are to come last. Only ballots and
    /// events can be read with that setting, so the league has no other games.
    fn add_unranked(&mut self, place: Place) -> Result<()> {
        let (total, mut ranked) = (self.ballots.total, std::mem::take(&mut self.ballots.ranked));
        ranked.resize(self.league.players(), 0);
        let is_spared = self.is_trial && ranked.len() > LONGEST_TRIED_BALLOT;
        if is_spared || ranked.iter().all(|&ranked| ranked == total) {
            return Ok(());
        } else if !self.options.values.unranked_last {
            let text = "a ballot or event says nothing of those that it leaves out";
            let remark = Remark::new(RemarkKind::Understood, text);
            self.remark(remark.advise("to put them last, use", [Setting::Unranked.is("last")]));
            return Ok(());
        }
        for (player, other) in (0..ranked.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            // So far, two players have one game for each ballot that ranks them both.
            let both = self.league.record(player, other).games();
            let [own, others] = [player, other].map(|one| ranked[one] - both);
            let neither = total.saturating_sub(both).saturating_sub(own).saturating_sub(others);
            let counts =
                [(Outcome::First, own), (Outcome::Second, others), (Outcome::Draw, neither)];
            for (outcome, count) in counts {
                let entry = Entry::new([player, other], outcome, place).times(count);
                self.add(entry.scored("unranked").when("all ballots"))?;
            }
        }
        self.note("those that a ballot or event leaves out share its last place".to_owned());
        Ok(())
    }

    fn empty_square(&mut self, place: Place) -> Result<()> {
        let Square { above, level, .. } = std::mem::take(&mut self.ballots.square);
        for (player, (above, level)) in above.into_iter().zip(level).enumerate() {
            for (other, (wins, draws)) in above.into_iter().zip(level).enumerate() {
                let entry = |outcome| Entry::new([player, other], outcome, place);
                if wins > 0 {
                    self.add(entry(Outcome::First).times(wins.into()))?;
                }
                if draws > 0 && other < player {
                    self.add(entry(Outcome::Draw).times(draws.into()))?;
                }
            }
        }
        Ok(())
    }
}

impl Square {
    /// Every ranked player's number is less than `size`, and every rank less than `u16::MAX`.
    fn add(&mut self, ranks: &[(usize, u32)], size: usize, count: u16) {
        if self.above.len() < size {
            self.above.resize(size, Vec::new());
            self.level.resize(size, Vec::new());
        }
        let width = size.next_multiple_of(LANES);
        self.places.clear();
        self.places.resize(width, 0);
        ranks.iter().for_each(|&(player, rank)| self.places[player] = rank as u16 + 1);
        // Most ballots have no ties, and then each rank sets a bit of its own.
        let bits = ranks.iter().fold(0_u64, |bits, &(_, rank)| bits | 1 << (rank % u64::BITS));
        let has_ties = (bits.count_ones() as usize) < ranks.len();
        for &(player, _) in ranks {
            let (above, level) = (&mut self.above[player], &mut self.level[player]);
            if above.len() < width {
                above.resize(width, 0);
                level.resize(width, 0);
            }
            let own = self.places[player];
            add_where(above, &self.places, count, |other| own < other);
            if has_ties {
                add_where(level, &self.places, count, |other| own == other);
            }
        }
        self.ballots += count;
    }
}

/// Adds `count` to the row's entry for each place that passes a test.
#[inline(always)]
fn add_where(row: &mut [u16], places: &[u16], count: u16, test: impl Fn(u16) -> bool) {
    let (row, places) = (row.as_chunks_mut::<LANES>().0, places.as_chunks::<LANES>().0);
    for (entries, &places) in row.iter_mut().zip(places) {
        for (entry, place) in entries.iter_mut().zip(places) {
            *entry += if test(place) { count } else { 0 };
        }
    }
}
