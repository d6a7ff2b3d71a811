//! What a list of games held besides plain results, so that nothing is passed over in silence.

use std::collections::BTreeSet;

use super::columns::{Columns, word};
use super::keyed::is_keyed;
use super::misread::{Place, listed, quoted};
use super::row::Row;
use super::score::is_one_of;
use super::tally::Tally;

#[derive(Default)]
pub struct Oddities {
    pub unplayed: Count,
    /// The names in unplayed games.
    pub fixtures: BTreeSet<String>,
    pub remarks: Count,
    pub long_rows: Count,
    /// Rows whose winner would change if a decimal point separated thousands.
    pub thousands: Count,
    /// Rows whose score could be a time of day.
    pub times: Count,
    /// Rows in which the named winner has the lower score.
    pub outscored: Count,
    /// Whether a result was a score in one cell.
    pub one_score: bool,
}

/// How many rows of some kind there are, and the first.
#[derive(Default)]
pub struct Count(Option<(u64, Place)>);

impl Count {
    pub fn add(&mut self, row: &Row) {
        self.0.get_or_insert((0, row.place)).0 += 1;
    }

    fn describe(&self, kind: &str) -> Option<String> {
        self.0.map(|(count, first)| match count {
            1 => format!("{kind}: 1, in {first}"),
            _ => format!("{kind}: {count}, the first in {first}"),
        })
    }
}

impl Oddities {
    pub fn report(&self, header: &Row, columns: &Columns, tally: &mut Tally) {
        let idle = self.fixtures.iter().filter(|name| tally.names().find(name).is_none());
        let idle = listed(idle.map(|name| quoted(name)), 5);
        let [first, second] = columns.players;
        // The headers pair scores with players. Say so if the order of the columns would not.
        let scores_backwards = columns.scores.map(|[first, second]| first > second);
        let scores_backwards = scores_backwards.or(self.one_score.then_some(false));
        let crossed = scores_backwards == Some(first < second) && !is_keyed(header);
        let first = quoted(header.cell(first));
        let count = header.cells().find(|cell| is_one_of(&word(cell), "count weight n times wins"));

        let notes = [
            self.unplayed.describe("unplayed games skipped"),
            self.remarks.describe("headings and notes skipped"),
        ];
        let warnings = [
            (!idle.is_empty()).then(|| format!("left out, having played no game: {idle}")),
            self.long_rows.describe("rows with more cells than the header"),
            self.thousands.describe("winners that depend on 1.200 being a decimal, not 1200"),
            self.times.describe("results read as scores, though they look like kick-off times"),
            self.outscored.describe("winners with a lower score than the loser"),
            crossed.then(|| {
                format!("the scores are not in the order of the names: the first player is {first}")
            }),
            count.map(|count| format!("column {} is not used: a row is one game", quoted(count))),
        ];
        notes.into_iter().flatten().for_each(|text| tally.note(text));
        warnings.into_iter().flatten().for_each(|text| tally.warn(text));
    }
}
