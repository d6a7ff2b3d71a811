//! Which rule of a table by points put one player above another.

use std::cmp::Ordering;

use super::phrases::{list, moves};
use crate::render::prose::Prose;
use crate::render::words::{counted, printable};
use crate::standings::notes::adjusted;
use crate::standings::points::criteria::Comparison;
use crate::standings::table::Row;
use crate::standings::why::answer::{Decision, Level, Why};

impl Why {
    /// Each rule of a table by points in turn, up to the one that decided.
    pub(super) fn decision(&self, decision: &Decision, text: &mut Prose) {
        for (names, comparison) in &decision.comparisons {
            let [higher, lower] = names.each_ref().map(|name| printable(name));
            match &decision.level {
                Some(level) if comparison.rule.is_upsets() => {
                    self.level(level, [&higher, &lower], text)
                }
                _ => {
                    text.line(compared(comparison, [&higher, &lower]));
                }
            }
        }
        match decision.decided_by {
            Some(rule) => text.line(format_args!("Decided by {}.", rule.phrase())),
            None => text.line("No rule separates them, so they are listed in alphabetical order."),
        };
    }

    fn level(&self, level: &Level, [higher, lower]: [&str; 2], text: &mut Prose) {
        let Level { upsets, upsets_if_reversed: reversed, .. } = *level;
        let heading = format!("Games among the {} level players", level.players.len());
        list(text, &heading, &level.games);
        if level.games.is_empty() {
            text.end_line();
            return;
        }
        let found = if level.exact { "" } else { " found" };
        text.end_line().line(format_args!(
            "An upset is a game won by the lower-ranked player. In the table, these games have {}.\n\
             In the best order{found} with {lower} above {higher}, they have {reversed}.",
            counted(upsets, "upset")
        ));
        match reversed.cmp(&upsets) {
            Ordering::Greater => {}
            Ordering::Less => {
                let longer = &self.longer;
                text.line(format_args!(
                    "So the table's search stopped too soon; use {longer} to search for longer."
                ));
            }
            Ordering::Equal => {
                text.line("Both orders contradict equally many games, so the later rules choose between them.");
                if level.players.len() > 2 {
                    moves(text, &level.moves);
                    text.end_line();
                }
                if let Some([now, then]) = &level.rivals {
                    text.line(format_args!(
                        "The highest place that would change hands would go from {} to {},\n\
                         so the later rules compare those two.",
                        printable(now),
                        printable(then)
                    ));
                }
            }
        }
    }
}

fn compared(comparison: &Comparison, [higher, lower]: [&str; 2]) -> String {
    let &Comparison { rule, figures: [high, low], among } = comparison;
    let group = among.filter(|&players| players > 2);
    let group = group.map(|players| format!(" among the {players} level players"));
    let rule = format!("{}{}", rule.phrase(), group.unwrap_or_default());
    if high.is_infinite() {
        format!("They are not separated by {rule}, since some have not met.")
    } else if low.is_infinite() {
        format!("{higher} is ahead on {rule}, with {high}, however the missing games had ended.")
    } else if high == low {
        format!("{higher} and {lower} are level on {rule}, with {high} each.")
    } else {
        format!("{higher} is ahead of {lower} on {rule}, {high} to {low}.")
    }
}

/// Says which of a player's points their wins, draws and losses do not explain.
pub fn further_points(row: &Row, text: &mut Prose) {
    let name = printable(&row.name);
    let overtime = row.overtime_wins.zip(row.overtime_losses).filter(|&games| games != (0, 0));
    if let Some((wins, losses)) = overtime {
        text.line(format_args!("{name} won {wins} and lost {losses} in overtime."));
    }
    if let Some(points) = row.bye_points.filter(|&points| points != 0.0) {
        text.line(format_args!("{name} has {} from byes.", counted(points, "point")));
    }
    if let Some(points) = row.adjustment {
        text.line(format_args!("{name} had {}.", adjusted(points)));
    }
}
