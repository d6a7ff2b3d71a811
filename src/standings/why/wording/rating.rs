//! Why one player's rating is above another's.

use super::phrases::rating_digits;
use crate::render::prose::Prose;
use crate::render::words::{counted, printable};
use crate::standings::table::Row;
use crate::standings::why::answer::{Decider, RatedPair};

pub fn interval(row: &Row, text: &mut Prose) {
    if let Some([low, high]) = row.rating_interval {
        let name = printable(&row.name);
        text.line(format_args!(
            "The 95% interval for the rating of {name} is {low:.0} to {high:.0}."
        ));
    }
}

/// What two players' ratings come from, and what they predict.
pub fn ratings(pair: &RatedPair, text: &mut Prose) {
    for (row, performance) in [&pair.higher, &pair.lower].into_iter().zip(pair.performances) {
        let (name, games) = (printable(&row.name), counted(row.games, "game"));
        text.line(match performance {
            Some(did) => format!(
                "{name} scored {:.0}% in {games}, against opponents rated {:.0} on average.",
                100.0 * did.score,
                did.opponents_rating
            ),
            None => format!("{name} has played no game, and so comes after all who have."),
        });
        interval(row, text);
    }
    let [higher, lower] = [&pair.higher, &pair.lower].map(|row| printable(&row.name));
    let (high, low) = (pair.higher.rating, pair.lower.rating);
    let digits = rating_digits(high, low);
    if pair.decided_by == Decider::Alphabet {
        text.line("Their ratings are equal, so they are listed in alphabetical order.");
    } else if pair.lower.games > 0 {
        text.line(format_args!(
            "{higher} is ahead on rating, {high:.digits$} to {low:.digits$}, \
             and so can expect to score {:.0}% against {lower}.",
            100.0 * pair.expected_score
        ));
    }
}
