//! Settles how a row's game ended, and checks its result against its scores.

use super::Reader;
use crate::results::cells::Outcome;
use crate::results::cells::faults::unreadable;
use crate::results::cells::notation::Notation;
use crate::results::cells::number::may_be_thousands;
use crate::results::parse::outcome::{Parsed, named_winner};
use crate::results::parse::tie_break;
use crate::results::plan::Games;
use crate::results::report::RemarkKind::Doubt;
use crate::results::report::{Counts, Error, ErrorKind, Result, quoted};
use crate::results::row::Row;
use crate::results::setting::Setting;

impl Reader<'_> {
    /// The outcome in the plan's notation, after any extra time and shoot-out.
    #[inline(always)]
    pub(super) fn outcome(
        &mut self,
        row: &Row,
        parsed: &Parsed,
        counts: &mut Counts,
    ) -> Result<Outcome> {
        let plan = self.plan;
        let Some(outcome) = parsed.outcome(plan) else {
            return Err(self.misfit(row, parsed, plan));
        };
        if let Some(columns) = plan.scores
            && row.raw_bytes(columns[0]).len().max(row.raw_bytes(columns[1]).len()) >= "1.200".len()
        {
            let scale = |at: usize| if may_be_thousands(row.cell(columns[at])) { 1e3 } else { 1.0 };
            let [first, second] = parsed.numbers;
            if Outcome::of(first, second) != Outcome::of(first * scale(0), second * scale(1)) {
                counts.add(
                    Doubt,
                    "winners that depend on 1.200 being a decimal, not 1200",
                    row.place,
                );
            }
        }
        let has_two_accounts = plan.result.is_some() || plan.winner_first;
        let in_play = parsed.in_play.filter(|_| has_two_accounts);
        match (in_play, outcome) {
            (Some(Outcome::First | Outcome::Second), Outcome::Draw) => {
                return Err(self.contradiction(row, plan));
            }
            (_, Outcome::Draw) => {
                return match parsed.tie_break(row, plan) {
                    None if !plan.extra_time.is_empty() => self.draw(row),
                    winner => Ok(winner.unwrap_or(outcome)),
                };
            }
            (None | Some(Outcome::Unplayed), _) | (_, Outcome::Unplayed) => {}
            (Some(Outcome::Draw), _) if parsed.tie_break(row, plan).is_some() => {}
            (Some(Outcome::Draw), _) => {
                counts.add(Doubt, "winners with a level score, as after a shoot-out", row.place);
            }
            (Some(line), _) if plan.scores.is_none() => {
                let fits = [line == outcome, line == Outcome::First, line != outcome];
                let against = self.against.iter_mut().zip(fits).filter(|(_, fits)| !fits);
                against.for_each(|(count, _)| count.add(row.place));
            }
            (Some(scored), _) if scored != outcome => {
                counts.add(Doubt, "winners with a lower score than the loser", row.place);
            }
            _ => {}
        }
        Ok(outcome)
    }

    /// A level game is a draw, unless a cell that would decide it cannot be read.
    fn draw(&self, row: &Row) -> Result<Outcome> {
        let Some(column) = tie_break::unread(row, self.plan) else { return Ok(Outcome::Draw) };
        let [cell, name] = [row.cell(column), self.header.cell(column)].map(quoted);
        let cause = format!("cannot tell who won by {cell} in column {name}");
        let ignore = Setting::Ignore.is(self.header.list(&[column]));
        Err(Error::new(ErrorKind::Cell, cause)
            .help("write the score alone, or the winner's name as it is in that row")
            .advise("if the column decides no games, use", [ignore]))
    }

    /// Why a row has no outcome in the notation.
    #[cold]
    fn misfit(&self, row: &Row, parsed: &Parsed, plan: &Games) -> Error {
        let column = plan.result.unwrap_or_default();
        let (cell, notation) = (row.cell(column), plan.notation.unwrap_or(Notation::NAMES));
        let is_readable = self.parser.column.readings(cell).agreed(notation.bit()).is_some()
            || (notation == Notation::NAMES && named_winner(row, cell, plan, None).is_some());
        if is_readable && parsed.in_play.is_some() {
            return self.contradiction(row, plan);
        }
        unreadable(cell, "a result", self.header.cell(column), &|mut error| {
            if let Some([first, second]) = plan.scores.map(|it| it.map(|at| self.header.name(at))) {
                let scores = [Setting::FirstScore.is(first), Setting::SecondScore.is(second)];
                error = error.advise("to go by the scores alone, use", scores);
            }
            error
                .help(
                    "a result is a score such as 2-1 or ½-½, one of the two names, a side such as \
                     left or model_a, or tie, in one notation throughout",
                )
                .advise("if that stands for no result, use", [Setting::Missing.is(cell)])
                .advise("define other results with", [Setting::Codes.any()])
                .advise("or pick another column with", [Setting::Result.any()])
        })
    }

    fn contradiction(&self, row: &Row, plan: &Games) -> Error {
        let result = quoted(plan.result.map_or("", |column| row.cell(column)));
        let score = quoted(&plan.score_in(row));
        self.choose(format!("the result {result} contradicts the score {score}"), plan)
    }

    fn choose(&self, cause: String, plan: &Games) -> Error {
        let error = Error::new(ErrorKind::Contradiction, cause);
        if plan.winner_first {
            let result = self.header.list(plan.result.as_slice());
            return error.advise("to go by the names, use", [Setting::Ignore.is(result)]);
        }
        error
            .advise("to go by one of them, name it alone with", [Setting::Result.any()])
            .advise("or with", [Setting::FirstScore.any(), Setting::SecondScore.any()])
    }

    /// Refuses scores in one cell that fit the results in none of the ways of writing them.
    pub(super) fn check(&self, plan: &Games) -> Result<()> {
        let fewest =
            self.against.iter().min_by_key(|it| (it.rows, it.first)).and_then(|it| it.first);
        // A log may put the home side's score first, and a list of winners has its own warning.
        match fewest.filter(|_| !plan.has_opponent && !plan.winner_first) {
            Some(place) => {
                Err(self.choose("the result contradicts the score".to_owned(), plan).at(place))
            }
            None => Ok(()),
        }
    }
}
