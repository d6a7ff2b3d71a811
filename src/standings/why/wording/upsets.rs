//! Why the fewest upsets put a player where they are.

use super::phrases::{heading, list, moves, ordinal, rating_digits};
use crate::render::prose::Prose;
use crate::render::words::{counted, printable};
use crate::standings::why::answer::{Decider, Pair, Player, Why};

impl Why {
    pub(super) fn comparison(&self, pair: &Pair, text: &mut Prose) {
        heading(text, &pair.higher, &pair.lower);
        list(text, "Games between them", &pair.own_games);
        text.end_line().line(self.rule()).line(self.cost(pair));
        moves(text, &pair.moves);
        if pair.become_upsets.len() + pair.cease_to_be_upsets.len() == 0 {
            text.end_line().line("The same games would be upsets.");
        } else {
            list(text, "Games that would become upsets", &pair.become_upsets);
            list(text, "Games that would no longer be upsets", &pair.cease_to_be_upsets);
        }
    }

    /// What reversing them would cost, and so what decided.
    fn cost(&self, pair: &Pair) -> String {
        let [higher, lower] = [&pair.higher, &pair.lower].map(|row| printable(&row.name));
        let (reversed, bound, longer) =
            (pair.upsets_if_reversed, pair.lower_bound_if_reversed, &self.longer);
        let (order, change) =
            (format!("with {lower} above {higher}"), reversed.abs_diff(self.upsets));
        let upsets = counted(reversed, "upset");
        let level = format!(
            "An order {order} also has {upsets}.\n\
             Both orders contradict equally many games, so the games alone do not decide."
        );
        let (high, low) = (pair.higher.rating, pair.lower.rating);
        let digits = rating_digits(high, low);
        let ratings = format!("{high:.digits$} for {higher}, {low:.digits$} for {lower}");
        match pair.decided_by {
            Decider::Upsets if pair.exact => {
                format!(
                    "The best order {order} has {upsets}, which is {change} more. This is proved."
                )
            }
            Decider::Upsets => format!(
                "The best order found {order} has {upsets}, which is {change} more.\n\
                 No such order has fewer than {bound}, a gap of {}; use {longer} to search for longer.",
                reversed - bound
            ),
            Decider::Rating if high > low => format!(
                "{level}\nThe ratings decided, which measure each player's results against everyone:\n{ratings}."
            ),
            Decider::Rating => format!(
                "{level}\nThe table is the order that fits best with how all the players did against\n\
                 everyone, as their ratings measure it. It is chosen as a whole, and not pair by pair."
            ),
            Decider::Alphabet => {
                format!(
                    "{level}\nTheir ratings are equal too, so they are listed in alphabetical order."
                )
            }
            Decider::Effort => format!(
                "But this search found an order {order} that has {upsets}, which is {change} fewer.\n\
                 So the table is not optimal; use {longer} to search for longer."
            ),
        }
    }
}

/// A player's places in equally good orders, and the upsets that they were in.
pub fn range_and_upsets(player: &Player, text: &mut Prose) {
    let (row, name) = (&player.row, printable(&player.row.name));
    if let Some((best, worst)) = row.best_rank.zip(row.worst_rank) {
        let exact = player.ranges_exact == Some(true);
        let found = if exact { "" } else { " that was found" };
        let (from, to) = (ordinal(best), ordinal(worst));
        text.line(if best == worst {
            format!("Every equally good order{found} has {name} {from}.")
        } else {
            let chooser = if row.by_alphabet { " and then the alphabet" } else { "" };
            format!(
                "Equally good orders have {name} as high as {from} and as low as {to}.\n\
                     The ratings{chooser} chose among them."
            )
        });
        if !exact {
            text.line("The true range may be wider.");
        }
    }
    list(text, "Upsets for (wins against a higher rank)", &player.upsets_for);
    list(text, "Upsets against (losses to a lower rank)", &player.upsets_against);
}
