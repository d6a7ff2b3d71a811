//! Turns the scores of each event into a ballot.

use foldhash::HashMap;

use super::Tally;
use super::doubts::alike;
use crate::results::cells::lookup::Lookup;
use crate::results::cells::name::key;
use crate::results::cells::texts::Texts;
use crate::results::report::{Error, ErrorKind, Place, Result, quoted};
use crate::results::row::Held;
use crate::results::setting::Setting;

/// The scores of tables with a column of players, which are held until the last file.
#[derive(Default)]
pub struct Events {
    pub scores: Vec<Score>,
    held: Held,
    lower_wins: bool,
    /// The events, numbered from 0. Their names match as those of players do.
    spellings: Lookup<usize>,
    keys: Texts,
    names: Vec<String>,
    /// Room for the event at hand.
    ranks: Vec<(usize, u32)>,
    sorted: Vec<f64>,
}

pub struct Score {
    event: usize,
    player: usize,
    value: f64,
    file: usize,
    place: Place,
}

impl Tally<'_> {
    /// The number of the event that these cells name.
    pub fn event(&mut self, cells: &[&str]) -> usize {
        let Events { spellings, keys, names, .. } = &mut self.events;
        spellings.meaning(&cells.join("\0"), || {
            let key: Vec<String> = cells.iter().map(|cell| key(cell)).collect();
            let number = keys.number(&key.join("\0")) as usize;
            if number == names.len() {
                names.push(cells.join(", "));
            }
            number
        })
    }

    /// Holds a row's scores, each with its event.
    pub fn hold_scores(
        &mut self,
        player: usize,
        scores: &[(usize, f64)],
        lower_wins: bool,
        place: Place,
    ) -> Result<()> {
        let (events, file) = (&mut self.events, self.file);
        let score = |&(event, value)| Score { event, player, value, file, place };
        events.scores.extend(scores.iter().map(score));
        events.lower_wins = lower_wins;
        events.held.add(scores.len() * size_of::<Score>(), "a table of scores")
    }

    /// Adds `count` events in which these players had these scores.
    pub fn add_event(
        &mut self,
        scores: &[(usize, f64)],
        lower_wins: bool,
        count: u64,
        place: Place,
        name: &str,
    ) -> Result<()> {
        let file = self.file;
        self.events.lower_wins = lower_wins;
        self.add_scores(scores, count, &|_| (file, place), name)
    }

    fn add_scores(
        &mut self,
        scores: &[(usize, f64)],
        count: u64,
        origin: &dyn Fn(usize) -> (usize, Place),
        name: &str,
    ) -> Result<()> {
        let Events { lower_wins, ranks, sorted, .. } = &mut self.events;
        let (sign, mut ranks) = (if *lower_wins { 1.0 } else { -1.0 }, std::mem::take(ranks));
        ranks.clear();
        // Ranks need no sorting, and most ballots have nothing else.
        if *lower_wins && scores.iter().all(|&(_, score)| f64::from(score as u16) == score) {
            ranks.extend(scores.iter().map(|&(player, score)| (player, score as u32)));
        } else {
            sorted.clear();
            sorted.extend(scores.iter().map(|&(_, score)| sign * score));
            sorted.sort_unstable_by(f64::total_cmp);
            let better = |score: f64| sorted.partition_point(|&other| other < sign * score) as u32;
            ranks.extend(scores.iter().map(|&(player, score)| (player, better(score))));
        }
        let score = |at: usize| match scores[at].1 {
            score if score.is_finite() => score.to_string(),
            _ => "no finish".to_owned(),
        };
        self.add_ranks(&ranks, count, origin, name, &score)?;
        self.events.ranks = ranks;
        Ok(())
    }

    pub(super) fn finish_events(&mut self) -> Result<()> {
        let Events { mut scores, names, lower_wins, .. } = std::mem::take(&mut self.events);
        self.events.lower_wins = lower_wins;
        // If most later scores are for a player and an event of an earlier file, each file has events of its own, such
        // as a first race in each season.
        let mut files = HashMap::default();
        let is_elsewhere =
            |it: &&Score| *files.entry((it.event, it.player)).or_insert(it.file) != it.file;
        let later = scores.iter().filter(|score| score.file > scores[0].file).count();
        let by_file = later > 0 && 2 * scores.iter().filter(is_elsewhere).count() > later;
        if by_file {
            self.note("the files have the same events and players, so each is a season".to_owned());
        }
        let event_of = |score: &Score| (if by_file { score.file } else { 0 }, score.event);
        scores.sort_by_key(|score| (event_of(score), score.player));
        for event in scores.chunk_by(|one, other| event_of(one) == event_of(other)) {
            let name = &names[event[0].event];
            if let Some(twice) = event.windows(2).find(|pair| pair[0].player == pair[1].player) {
                return Err(self.second_score(name, twice));
            }
            let values: Vec<_> = event.iter().map(|score| (score.player, score.value)).collect();
            self.add_scores(&values, 1, &|at| (event[at].file, event[at].place), name)?;
        }
        if self.options.has(Setting::Event) {
            self.remark(alike(&names, "events"));
        }
        Ok(())
    }

    fn second_score(&self, event: &str, scores: &[Score]) -> Error {
        let (player, event) = (quoted(self.name(scores[0].player)), quoted(event));
        let first = self.describe(scores[0].file, scores[0].place);
        let cause = format!("{player} has a second score in {event}; the first is in {first}");
        let mut error = Error::new(ErrorKind::Contradiction, cause)
            .advise("keep some of the rows with", [Setting::Where.any()]);
        if self.options.has(Setting::Event) {
            error =
                error.advise("or add the column that tells them apart to", [Setting::Event.any()]);
        }
        self.locate(error, scores[1].file, scores[1].place)
    }
}
