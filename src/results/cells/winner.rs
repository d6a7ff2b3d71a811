//! What another column can add, where one names the winner and one the loser.

use super::date::is_date;
use super::faults::unreadable;
use super::name::word;
use super::notation::is_draw;
use super::number::{number, plain};
use super::outcome::Outcome;
use super::score::{is_no_contest, is_unplayed, is_walkover};
use super::scoreline::scoreline;
use crate::results::report::Result;
use crate::results::vocabulary::{CALLED_OFF, NO, YES};

/// Whether the header of the winners is like `Winner/tie`.
pub fn allows_ties(header: &str) -> bool {
    word(header).ends_with("tie")
}

/// The outcome by a cell in a column of draws or of results. None if it only tells how the game was
/// won, as a knock-out or the sets of a match do.
pub fn beside_winner(cell: &str, header: &str) -> Result<Option<Outcome>> {
    let (plain, word) = (plain(cell), word(header));
    let marks_draws = word.contains("draw") || word.contains("tie");
    if CALLED_OFF.has(&plain) || is_no_contest(&plain) || is_walkover(cell) {
        Ok(Some(Outcome::Unplayed))
    } else if is_draw(&plain)
        || scoreline(cell) == Some(Outcome::Draw)
        || (marks_draws && YES.has(&plain))
    {
        Ok(Some(Outcome::Draw))
    } else if marks_draws && NO.has(&plain) {
        Ok(Some(Outcome::First))
    } else if marks_draws && !is_unplayed(&plain) {
        Err(unreadable(cell, "yes or no", header, &|it| it.help("mark a draw with 1, true or yes")))
    } else if is_date(cell) && number(cell).is_none() {
        // It may have been a level score.
        Err(unreadable(cell, "a result", header, &|error| error))
    } else {
        Ok(None)
    }
}
