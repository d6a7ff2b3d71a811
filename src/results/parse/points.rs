//! What a row's scores say, before its result is looked at.

use crate::results::cells::Outcome;
use crate::results::cells::faults::unreadable;
use crate::results::cells::notation::is_draw;
use crate::results::cells::number::{number, plain};
use crate::results::cells::score::{is_unplayed, is_walkover, score, without_walkover};
use crate::results::cells::scoreline::{before_shootout, is_retirement, is_shootout, scoreline};
use crate::results::header::Header;
use crate::results::plan::Games;
use crate::results::report::Result;
use crate::results::row::Row;
use crate::results::vocabulary::WITHDRAWN;

#[derive(Clone, Copy)]
pub struct Points {
    /// Leaving aside a shoot-out, since many files call such a game a draw.
    pub in_play: Outcome,
    pub shoot_out: Option<Outcome>,
    /// The two scores, or zeros if they are not plain numbers.
    pub numbers: [f64; 2],
}

impl Points {
    fn plain(in_play: Outcome, numbers: [f64; 2]) -> Option<Self> {
        Some(Self { in_play, shoot_out: None, numbers })
    }

    /// The score of a retirement says nothing of who won.
    pub fn in_one_cell(cell: &str) -> Option<Self> {
        let drawn = || is_draw(&plain(cell)).then_some(Outcome::Draw);
        let outcome = scoreline(cell).or_else(drawn).filter(|_| !is_retirement(cell))?;
        let numbers = score(cell).unwrap_or_default().into();
        if outcome.is_decisive() && is_shootout(cell) {
            return Some(Self { in_play: Outcome::Draw, shoot_out: Some(outcome), numbers });
        }
        Self::plain(outcome, numbers)
    }

    /// A walkover is unplayed, while two empty cells say nothing.
    #[inline(always)]
    pub fn in_two_cells(row: &Row, columns: [usize; 2], header: &Header) -> Result<Option<Self>> {
        let cells = [row.cell(columns[0]), row.cell(columns[1])];
        let (Some(first), Some(second)) = (number(cells[0]), number(cells[1])) else {
            return Self::without_numbers(row, columns, header);
        };
        Ok(Self::plain(Outcome::of(first, second), [first, second]))
    }

    fn without_numbers(row: &Row, columns: [usize; 2], header: &Header) -> Result<Option<Self>> {
        let cells = columns.map(|column| row.cell(column));
        let is_withdrawal = |cell: &&str| {
            is_walkover(cell) || WITHDRAWN.has(&plain(cell)) || number(cell) == Some(-1.0)
        };
        // `P` in each cell is `P-P`.
        if cells.iter().all(|cell| is_unplayed(&plain(cell)))
            || is_unplayed(&plain(&cells.join("-")))
        {
            return Ok(None);
        } else if cells.iter().any(is_withdrawal) {
            return Ok(Self::plain(Outcome::Unplayed, [0.0; 2]));
        }
        // Each side of a shoot-out, as in `1 (4)`.
        let joined = cells.iter().all(|cell| cell.contains('(')).then(|| cells.join("-"));
        joined.and_then(|both| Self::in_one_cell(&both)).map(Some).ok_or_else(|| {
            let column = columns[usize::from(number(cells[0]).is_some())];
            let help =
                "write a plain number with no thousands separator, or leave both scores empty";
            unreadable(row.cell(column), "a score", header.cell(column), &|error| error.help(help))
        })
    }
}

/// The first player's score and the second's, such as their goals. A shoot-out does not count.
pub fn scores(row: &Row, plan: &Games, outcome: Outcome) -> Option<[f64; 2]> {
    if let Some(columns) = plan.scores {
        let in_play = |cell: &str| {
            number(cell).or_else(|| number(&without_walkover(cell.split('(').next()?)))
        };
        let [first, second] = columns.map(|column| in_play(row.cell(column)));
        return Some([first?, second?]);
    }
    let cell = row.cell(plan.score.or(plan.result)?);
    // A log writes `W 2-1`.
    let cell = cell.trim_start_matches(|c: char| c.is_alphabetic() || c == ',').trim_start();
    let (first, second) =
        score(cell).or_else(|| before_shootout(cell)).or_else(|| score(&without_walkover(cell)))?;
    // One cell may have the winner's score first, or the home side's.
    let is_turned = Outcome::of(second, first) == outcome;
    Some(if is_turned { [second, first] } else { [first, second] })
}
