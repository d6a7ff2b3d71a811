//! Games that are listed twice: under one id, or on one date in two files.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::{Entry, Tally};
use crate::results::cells::Outcome;
use crate::results::cells::date;
use crate::results::cells::lookup::{Lookup, hash};
use crate::results::report::{Count, Error, ErrorKind, Place, Remark, RemarkKind, Result, quoted};
use crate::results::setting::Setting;

/// Dates tell games apart, unless single files repeat a game on one date at least this often for
/// each time that two files do, as in blitz.
const REPEATS_WITHIN_FILES: f64 = 0.5;

/// What tells a row's game from others between the same players.
#[derive(Clone, Copy)]
pub struct Identity<'a> {
    pub id: &'a str,
    /// The date, or else the round.
    pub when: &'a str,
    pub scores: [u64; 2],
    /// A hash of any other cells in which a repeated row is equal to the first.
    pub rest: u64,
}

#[derive(Default)]
pub struct Repeats {
    /// While ids only rise, no row can be a repeat and lists of meetings and games will do.
    rising: (Vec<u64>, Vec<u32>),
    last_id: Option<u64>,
    /// A meeting is a hash of an id with two players. Its game is a hash of the rest of the row,
    /// whose lowest bit is the order of the players.
    first_games: HashMap<u64, u32>,
    later_games: HashSet<(u64, u32)>,
    pub rows: u64,
    repeated: Count,
    shared_ids: Count,
    /// Where there are several files: the first file with each id, and a hash of its game there.
    ids: HashMap<u64, (usize, u64)>,
    /// Whether two files have one game under an id, and the error if they have different games.
    has_copy: bool,
    clash: Option<Error>,
    is_day_first: Option<bool>,
    /// The file and the place of the latest game with each date and players.
    dated: HashMap<u64, (usize, Place)>,
    days: Lookup<Option<u64>>,
    /// How often such a game came again in one file, and in another.
    within_files: u64,
    across_files: u64,
    /// The error for the first such game that is in two files.
    first_across: Option<Error>,
    /// What a setting calls the last table's columns of ids and of dates.
    columns: [String; 2],
}

impl Repeats {
    /// Whether an earlier row has the same id and the same game.
    #[inline]
    pub fn has(
        &mut self,
        players: [usize; 2],
        outcome: Outcome,
        it: Identity,
        file: Option<&Arc<str>>,
        place: Place,
    ) -> bool {
        let [first, second] = players;
        let pair = (first.min(second) as u64) << 32 | first.max(second) as u64;
        let meeting = hash((it.id, it.when, pair));
        let game = (hash((outcome, it.scores, it.rest)) as u32) << 1 | u32::from(first < second);
        let number = it.id.parse().ok();
        self.rows += 1;
        if number > self.last_id {
            self.last_id = number;
            self.rising.extend([(meeting, game)]);
            return false;
        }
        self.last_id = self.last_id.or(Some(u64::MAX));
        let (meetings, games) = std::mem::take(&mut self.rising);
        self.first_games.extend(meetings.into_iter().zip(games));
        let Some(&earlier) = self.first_games.get(&meeting) else {
            self.first_games.insert(meeting, game);
            return false;
        };
        let is_repeat = earlier == game || !self.later_games.insert((meeting, game));
        if is_repeat {
            self.repeated.add_in(file, place, 1);
        } else if earlier % 2 == game % 2 {
            self.shared_ids.add_in(file, place, 1);
        }
        is_repeat
    }
}

impl Tally<'_> {
    /// Takes what a setting calls a table's columns of ids and of dates, and how it writes dates.
    pub fn begin_list(&mut self, names: [Option<String>; 2], is_day_first: Option<bool>) {
        (self.repeats.days, self.repeats.is_day_first) = (Lookup::default(), is_day_first);
        for (known, name) in self.repeats.columns.iter_mut().zip(names) {
            name.into_iter().for_each(|name| *known = name);
        }
    }

    /// Whether an earlier row has this game under the same id, which is not empty.
    #[inline]
    pub fn is_repeat(&mut self, entry: &Entry, identity: Identity) -> bool {
        if !self.files.is_empty() && self.is_in_other_file(entry, identity) {
            return true;
        }
        self.repeats.has(
            entry.players,
            entry.outcome,
            identity,
            self.files.get(self.file),
            entry.place,
        )
    }

    /// Files may have different columns, so only the game itself is compared between them.
    fn is_in_other_file(&mut self, entry: &Entry, it: Identity) -> bool {
        let game = hash((entry.players, entry.outcome, it.scores));
        let (file, first) =
            *self.repeats.ids.entry(hash((it.id, it.when))).or_insert((self.file, game));
        if file == self.file {
            return false;
        } else if first == game {
            self.repeats.has_copy = true;
            self.repeats.rows += 1;
            self.repeats.repeated.add_in(self.files.get(self.file), entry.place, 1);
        } else if self.repeats.clash.is_none() {
            let cause =
                format!("{} has another game with the id {}", self.files[file], quoted(it.id));
            let error = Error::new(ErrorKind::Contradiction, cause);
            self.repeats.clash = Some(self.locate(error, self.file, entry.place));
        }
        first == game
    }

    /// Notes a game's date, if there are other files that could have it too.
    #[inline]
    pub fn add_date(&mut self, entry: &Entry, date: &str) {
        if !self.files.is_empty() {
            self.compare_date(entry, date);
        }
    }

    fn compare_date(&mut self, &Entry { players, place, .. }: &Entry, date: &str) {
        let date = date.trim();
        // Such as 20250301, or the seconds since 1970.
        let number = || date.parse().ok().filter(|_| date.len() >= "yyyymmdd".len());
        let order = self.repeats.is_day_first.unwrap_or(true);
        let day = || [order, !order].into_iter().find_map(|it| date::sort_key(date, Some(it)));
        let Some(day) = self.repeats.days.meaning(date, || day().or_else(number)) else { return };
        let [first, second] = players;
        let game = (first.min(second), first.max(second));
        match self.repeats.dated.insert(hash((day, game)), (self.file, place)) {
            None => {}
            Some((file, _)) if file == self.file => self.repeats.within_files += 1,
            Some(_) if self.repeats.first_across.is_some() => self.repeats.across_files += 1,
            Some((file, earlier)) => {
                let [first, second] = players.map(|player| quoted(self.name(player)));
                let (date, earlier) = (quoted(date), self.describe(file, earlier));
                let cause = format!(
                    "{first} against {second} on {date} is listed twice: also in {earlier}"
                );
                let error =
                    self.locate(Error::new(ErrorKind::Contradiction, cause), self.file, place);
                (self.repeats.across_files, self.repeats.first_across) = (1, Some(error));
            }
        }
    }

    pub(super) fn finish_repeats(&mut self) -> Result<()> {
        let repeats = std::mem::take(&mut self.repeats);
        let [ids, dates] = &repeats.columns;
        if let Some(error) = repeats.clash.filter(|_| repeats.has_copy) {
            return Err(
                error.advise("if each file numbers its own games, use", [Setting::Ignore.is(ids)])
            );
        }
        if let Some(error) = repeats.first_across {
            if (repeats.within_files as f64) < repeats.across_files as f64 * REPEATS_WITHIN_FILES {
                let mut error = error.help("take it out of one file");
                if repeats.within_files == 0 {
                    error = error
                        .advise("to count each such game once, use", [Setting::GameId.is(dates)]);
                }
                return Err(error.advise("to count both, use", [Setting::Ignore.is(dates)]));
            }
            self.remark(Remark::new(RemarkKind::Doubt, format!("{error}; both are counted")));
        }
        let repeated = "rows skipped that repeat an earlier one's id and game";
        let repeated = repeats.repeated.remark(RemarkKind::LeftOut, repeated);
        let advice = "to count them, add";
        self.remark(repeated.map(|remark| remark.advise(advice, [Setting::Ignore.is(ids)])));
        let shared = "rows with an earlier one's id and players that differ from it, and count too";
        self.remark(repeats.shared_ids.remark(RemarkKind::Doubt, shared));
        Ok(())
    }
}
