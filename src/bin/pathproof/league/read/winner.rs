//! What the other columns can add, where one names the winner and one the loser.

use super::columns::word;
use super::misread::Result;
use super::notation::is_draw;
use super::score::{
    is_called_off, is_date, is_one_of, is_unplayed, number, plain, score, unreadable,
};
use super::tally::Outcome;

/// `cell` is from a column of draws or of results, and `scored` is what two scores say.
pub fn outcome_beside_winner(cell: &str, header: &str, scored: Outcome) -> Result<Outcome> {
    let usual = if scored == Outcome::Draw { Outcome::Draw } else { Outcome::First };
    if cell.is_empty() {
        return Ok(usual);
    }
    let (plain, word) = (plain(cell), word(header));
    let marks_draws = word.contains("draw") || word.contains("tie");
    if is_called_off(&plain) {
        Ok(Outcome::Unplayed)
    } else if is_draw(&plain)
        || score(cell).is_some_and(|score| score.0 == score.1)
        || (marks_draws && is_one_of(&plain, "1 1.0 true t yes y x"))
    {
        Ok(Outcome::Draw)
    } else if marks_draws && !is_unplayed(&plain) && !is_one_of(&plain, "0 0.0 false f no n") {
        Err(unreadable(cell, "yes or no", header, "mark a draw with 1, true or yes"))
    } else if is_date(cell) && number(cell).is_none() {
        // It may have been a level score.
        Err(unreadable(cell, "a result", header, ""))
    } else {
        // Such as a knock-out, or the sets of a match.
        Ok(usual)
    }
}
