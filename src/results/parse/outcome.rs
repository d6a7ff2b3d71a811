//! What a row's result and scores say, in each notation.

use super::points::Points;
use super::tie_break;
use crate::results::cells::Outcome;
use crate::results::cells::date::start_minute;
use crate::results::cells::lookup::Lookup;
use crate::results::cells::name::{Aliases, key, word};
use crate::results::cells::notation::{Notation, ResultColumn};
use crate::results::cells::number::{DASHES, number, plain};
use crate::results::cells::readings::Readings;
use crate::results::cells::score::{is_no_contest, is_unplayed, score};
use crate::results::cells::scoreline::is_retirement;
use crate::results::cells::winner::beside_winner;
use crate::results::header::Header;
use crate::results::plan::{Games, Meaning, Status};
use crate::results::report::{Error, ErrorKind, Result};
use crate::results::row::Row;
use crate::results::setting::Setting;
use crate::results::vocabulary::{ANNULLED, CALLED_OFF, METHODS, MISSING, RETIRED, WALKOVER, YES};

/// A longer cell is no word for an unplayed game.
const LONGEST_STATUS: usize = 20;

#[derive(Clone, Copy)]
pub struct Parsed {
    /// The outcome in play, in each notation that reads the result and agrees with the scores.
    pub readings: Readings,
    /// The two scores, or zeros if the row has none.
    pub numbers: [f64; 2],
    /// The outcome by the scores alone.
    pub in_play: Option<Outcome>,
    /// Who won a shoot-out that is written in the score's own cells.
    shoot_out: Option<Outcome>,
}

impl Parsed {
    /// The outcome in play, in the plan's notation. With none, a result is read as among names.
    #[inline]
    pub fn outcome(&self, plan: &Games) -> Option<Outcome> {
        self.readings.within(plan.notation.unwrap_or(Notation::NAMES).bit())
    }

    /// The winner that the plan gives this game if it is level.
    #[inline]
    pub fn tie_break(&self, row: &Row, plan: &Games) -> Option<Outcome> {
        let has_columns = plan.shoot_out.is_some() || !plan.extra_time.is_empty();
        self.shoot_out.or_else(|| has_columns.then(|| tie_break::winner(row, plan))?)
    }

    #[inline]
    pub fn has_minus_one(&self) -> bool {
        self.numbers[0] == -1.0 || self.numbers[1] == -1.0
    }
}

pub struct Parser<'a> {
    header: &'a Header,
    plan: &'a Games,
    aliases: &'a Aliases,
    pub column: ResultColumn,
    /// What the cells that have been met say, whichever row they are in.
    results: Lookup<(Readings, Option<(f64, f64)>)>,
    besides: Lookup<Option<Option<Outcome>>>,
    scorelines: Lookup<Option<Points>>,
    /// The last status or note that called nothing off. Most rows have the same.
    harmless: String,
}

pub fn result_column(header: &Header, plan: &Games) -> ResultColumn {
    let result = plan.result.map_or("", |column| header.cell(column));
    ResultColumn::new(plan.players.map(|column| header.cell(column)), result)
        .with_codes(plan.codes.clone(), plan.draw_code.clone())
}

/// Whether a row has neither a result nor scores, where it needs one of them.
pub fn is_empty(row: &Row, plan: &Games) -> bool {
    let mut columns = plan.result.iter().chain(plan.scores.iter().flatten());
    !plan.winner_first && columns.all(|&column| is_unplayed(&plain(row.cell(column))))
}

/// Whether somebody retired, and the row has only the score so far to say who.
pub fn is_open_retirement(row: &Row, plan: &Games) -> bool {
    let result = plan.result.map(|column| row.cell(column));
    let is_score = |cell: &str| cell.starts_with(char::is_numeric) && cell.contains(DASHES);
    !plan.winner_first
        && result.is_none_or(is_score)
        && (result.is_some_and(is_retirement)
            || plan.statuses.iter().any(|it| is_retired(row.cell(it.0))))
}

fn is_retired(status: &str) -> bool {
    RETIRED.iter().any(|word| word.eq_ignore_ascii_case(status.trim_end_matches('.')))
}

impl<'a> Parser<'a> {
    pub fn new(header: &'a Header, plan: &'a Games, aliases: &'a Aliases) -> Self {
        Self {
            header,
            plan,
            aliases,
            column: result_column(header, plan),
            results: Lookup::default(),
            besides: Lookup::default(),
            scorelines: Lookup::default(),
            harmless: String::new(),
        }
    }

    /// Whether the row says that there was no game, whatever its result.
    #[inline(always)]
    pub fn is_called_off(&mut self, row: &Row) -> bool {
        (!self.plan.statuses.is_empty() && self.has_status_off(row))
            || (!self.plan.missing.is_empty() && self.is_missing(row))
    }

    fn has_status_off(&mut self, row: &Row) -> bool {
        for &(column, status) in &self.plan.statuses {
            let cell = row.cell(column);
            if (status == Status::Walkover && YES.has(&plain(cell)))
                || (cell.starts_with(['N', 'n'])
                    && cell != self.harmless
                    && self.voids_game(column, cell))
            {
                return true;
            } else if (1..LONGEST_STATUS).contains(&cell.len()) && cell != self.harmless {
                let plain = plain(cell);
                let is_annulled = cell.split(' ').any(|word| ANNULLED.has(&word.to_lowercase()));
                if WALKOVER.has(&plain)
                    || (status == Status::Word && CALLED_OFF.has(&plain))
                    || is_annulled
                    || is_open_retirement(row, self.plan)
                {
                    return true;
                } else if !CALLED_OFF.has(&plain) && !is_no_contest(&plain) && !is_retired(cell) {
                    cell.clone_into(&mut self.harmless);
                }
            }
        }
        false
    }

    fn voids_game(&self, column: usize, status: &str) -> bool {
        // Unless the games may be fights, `NC` may well be a state or a conference.
        let may_be_fight =
            || self.plan.winner_first || METHODS.has(&word(self.header.cell(column)));
        let plain = plain(status);
        plain.split(['(', '.', ',', '-']).next() == Some("nocontest")
            || (is_no_contest(&plain) && may_be_fight())
    }

    /// Whether a result, a score or a status is one that the user says is none.
    fn is_missing(&self, row: &Row) -> bool {
        let plan = self.plan;
        let statuses = plan.statuses.iter().map(|status| status.0);
        let columns = plan.result.into_iter().chain(plan.scores.into_iter().flatten());
        let cells = columns.chain(statuses).map(|at| plain(row.cell(at)));
        let written = plan.score_in(row);
        let is_like = |text: &String| score(text).is_some_and(|it| Some(it) == score(&written));
        cells.chain([plain(&written)]).any(|cell| plan.missing.iter().any(|it| plain(it) == cell))
            || plan.missing.iter().any(is_like)
    }

    #[inline(always)]
    pub fn parse(&mut self, row: &Row) -> Result<Parsed> {
        let plan = self.plan;
        let points = match (plan.scores, plan.score) {
            (Some(columns), _) => Points::in_two_cells(row, columns, self.header)?,
            (None, Some(at)) => {
                self.scorelines.meaning(row.cell(at), || Points::in_one_cell(row.cell(at)))
            }
            (None, None) => None,
        };
        let in_play = points.map(|points| points.in_play);
        let mut parsed = Parsed {
            readings: Readings::certain(in_play.unwrap_or(Outcome::Unplayed)),
            numbers: points.map_or([0.0; 2], |points| points.numbers),
            in_play,
            shoot_out: points.and_then(|points| points.shoot_out),
        };
        if in_play == Some(Outcome::Unplayed) {
            return Ok(parsed);
        } else if plan.winner_first {
            let scored = in_play.filter(|_| plan.scores.is_some());
            parsed.readings = Readings::certain(self.beside_winner(row, scored)?);
        } else if let Some(column) = plan.result {
            self.check_whole(row, column)?;
            self.result(row, column, &mut parsed);
        }
        Ok(parsed)
    }

    #[inline(always)]
    fn beside_winner(&mut self, row: &Row, scored: Option<Outcome>) -> Result<Outcome> {
        let unmarked = scored.filter(|&it| it == Outcome::Draw).unwrap_or(Outcome::First);
        let Some(column) = self.plan.result else { return Ok(unmarked) };
        let read = || beside_winner(row.cell(column), self.header.cell(column));
        let marked =
            self.besides.meaning(row.cell(column), || read().ok()).map_or_else(read, Ok)?;
        Ok(marked.unwrap_or(unmarked))
    }

    #[inline(always)]
    fn result(&mut self, row: &Row, column: usize, parsed: &mut Parsed) {
        let (plan, cell) = (self.plan, row.cell(column));
        let (mut readings, score) = self.results.meaning(cell, || {
            if plan.times == Some(Meaning::Unplayed) && start_minute(cell).is_some() {
                return (Readings::certain(Outcome::Unplayed), None);
            }
            (self.column.readings(cell), score(cell))
        });
        if let Some(score) = score {
            if parsed.in_play.is_none() {
                parsed.numbers = score.into();
            }
        } else if plan.codes.is_none() && plan.notation.is_none_or(|used| used == Notation::NAMES) {
            let is_new = readings.readable() & Notation::NAMES.bit() == 0;
            if let Some(winner) = named_winner(row, cell, plan, is_new.then_some(self.aliases)) {
                readings = readings.with(Notation::NAMES.bit(), winner);
            }
        }
        // Only the headers of two columns say which score is whose.
        let scored =
            parsed.in_play.filter(|&by_scores| plan.scores.is_some() || !by_scores.is_decisive());
        if let Some(scored) = scored {
            // A draw often has no winner, and only the scores tell it from an unplayed game.
            let unplayed = readings.meaning(Outcome::Unplayed);
            if unplayed != 0 && (cell.is_empty() || MISSING.has(cell)) {
                readings = readings.with(unplayed, scored);
            }
            // Level scores can have a winner, on penalties.
            if scored.is_decisive() {
                readings = readings.only(readings.meaning(scored) | unplayed);
            }
        }
        parsed.readings = readings;
    }

    /// A header that is merged over two scores stands above the first, which could pass for a code.
    #[inline(always)]
    fn check_whole(&self, row: &Row, result: usize) -> Result<()> {
        let is_number = |column| !row.raw(column).is_empty() && number(row.cell(column)).is_some();
        if row.len() > result + 1
            && self.header.cell(result + 1).is_empty()
            && is_number(result + 1)
            && is_number(result)
        {
            let halves = [Setting::FirstScore.is(result + 1), Setting::SecondScore.is(result + 2)];
            let cause = format!("column {} has a number, but no header", result + 2);
            let error = Error::new(ErrorKind::Columns, cause);
            if result + 1 >= self.header.row.width() {
                // No setting can name a column past the last header.
                return Err(
                    error.help("if it is half of a score, head the two home_score and away_score")
                );
            }
            return Err(error.advise("if it is half of a score, use", halves));
        }
        Ok(())
    }
}

/// The winner, if `cell` is one of the row's two names. With aliases, it may be any spelling or
/// alias of one.
#[inline(always)]
pub fn named_winner(
    row: &Row,
    cell: &str,
    plan: &Games,
    aliases: Option<&Aliases>,
) -> Option<Outcome> {
    let names = [row.cell(plan.players[0]), row.cell(plan.players[1])];
    let mut side = match (names[0].eq_ignore_ascii_case(cell), names[1].eq_ignore_ascii_case(cell))
    {
        (false, false) => None,
        (true, true) => Some(usize::from(names[0] != cell && names[1] == cell)),
        (_, is_second) => Some(usize::from(is_second)),
    };
    if let (None, Some(aliases)) = (side, aliases) {
        let winner = key(aliases.current(cell));
        side = names.iter().position(|name| key(aliases.current(name)) == winner);
    }
    side.map(|side| [Outcome::First, Outcome::Second][side])
}
