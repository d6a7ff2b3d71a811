//! Reads the scores, times or places of events.

use crate::results::cells::faults::unreadable;
use crate::results::cells::mark::Mark;
use crate::results::cells::number::{may_be_thousands, number};
use crate::results::header::Header;
use crate::results::plan::Scoring;
use crate::results::report::{Advice, Count, Counts, Error, ErrorKind, Place, RemarkKind, Result};
use crate::results::row::Row;
use crate::results::setting::Setting;
use crate::results::tally::Tally;

#[derive(Default)]
pub struct Marks {
    lower_wins: bool,
    /// The user's cells for no score, each with its value if it is a number.
    missing: Vec<(String, Option<f64>)>,
    /// The first time, and the first number with a plus sign, which is then a gap.
    time: Option<Place>,
    gap: Option<Place>,
    thousands: Count,
    /// Whether there is a number that shows its point to be a decimal one.
    has_decimals: bool,
    has_hundreds: bool,
}

impl Marks {
    pub fn new(scoring: &Scoring) -> Self {
        let missing = scoring.missing.iter().map(|text| (text.clone(), number(text))).collect();
        Self { lower_wins: scoring.lower_wins, missing, ..Self::default() }
    }

    /// The score in a cell, if there is one. Whoever did not finish has the worst there is.
    #[inline(always)]
    pub fn score(
        &mut self,
        row: &Row,
        column: usize,
        header: &Header,
        counts: &mut Counts,
    ) -> Result<Option<f64>> {
        let cell = row.cell(column);
        // Most cells are small whole numbers, of which there is nothing to say.
        let is_small = cell.len() <= 2 && self.missing.is_empty() && !cell.starts_with('+');
        if let Some(score) = is_small.then(|| number(cell)).flatten() {
            return Ok(Some(score));
        }
        let is_cell = |(text, value): &(String, Option<f64>)| {
            cell.eq_ignore_ascii_case(text) || (value.is_some() && number(cell) == *value)
        };
        if self.missing.iter().any(is_cell) {
            return Ok(None);
        }
        let Some(mark) = Mark::read(cell) else {
            let help = "write a number with no thousands separator, a time or a place, or leave the cell empty";
            return Err(unreadable(cell, "a score", header.cell(column), &|error| {
                error
                    .help(help)
                    .advise("if that stands for no score, use", [Setting::Missing.is(cell)])
            }));
        };
        match mark {
            Mark::Failed => {
                let what = "cells such as DNF that come last";
                if let Some(advice) = counts.add(RemarkKind::Understood, what, row.place) {
                    advice.push(Advice::new(
                        "to count one as no score, give it to",
                        [Setting::Missing.any()],
                    ));
                }
                return Ok(Some(if self.lower_wins { f64::INFINITY } else { f64::NEG_INFINITY }));
            }
            Mark::Missing if cell.contains(char::is_alphabetic) => {
                counts.add(
                    RemarkKind::Skipped,
                    "cells such as NA that count as no score",
                    row.place,
                );
            }
            _ if cell.starts_with('+') => _ = self.gap.get_or_insert(row.place),
            Mark::Time(_) => _ = self.time.get_or_insert(row.place),
            Mark::Number(_) if cell.len() > 4 && may_be_thousands(cell) => {
                self.thousands.add(row.place)
            }
            Mark::Number(value) if value.fract() != 0.0 => self.has_decimals = true,
            Mark::Number(value) => self.has_hundreds |= value >= 100.0,
            Mark::Place(_) | Mark::Missing => {}
        }
        Ok(mark.value())
    }

    pub fn finish(self, tally: &mut Tally) -> Result<()> {
        if let Some((time, gap)) = self.time.zip(self.gap) {
            let cause = format!("this looks like a gap to the winner, but {time} has a whole time");
            return Err(Error::new(ErrorKind::Cell, cause).at(gap).help("use a column of places"));
        }
        let what = "scores such as 1.200 read as decimals, not as 1200";
        let thousands = self.thousands.remark(RemarkKind::Doubt, what);
        tally.remark(thousands.filter(|_| self.has_hundreds && !self.has_decimals));
        Ok(())
    }
}
