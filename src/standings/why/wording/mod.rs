//! The answer to "why?" in words, for the player who asked.

mod phrases;
mod points;
mod rating;
mod upsets;

use self::phrases::{heading, list, ordinal};
use self::points::further_points;
use self::rating::{interval, ratings};
use self::upsets::range_and_upsets;
use super::answer::{Answer, Game, Player, Why};
use crate::render::prose::Emphasis::Strong;
use crate::render::prose::Prose;
use crate::render::words::printable;
use crate::standings::order::By;
use crate::standings::table::Row;

impl Why {
    /// The answer in words.
    pub fn text(&self) -> Prose {
        let mut text = Prose::default();
        match &self.answer {
            Answer::Player(player) => self.place(player, &mut text),
            Answer::Pair(pair) => self.comparison(pair, &mut text),
            Answer::PairByPoints(pair) => {
                self.opening([&pair.higher, &pair.lower], &pair.own_games, &mut text);
                further_points(&pair.higher, &mut text);
                further_points(&pair.lower, &mut text);
                self.decision(pair, &mut text);
            }
            Answer::PairByRating(pair) => {
                self.opening([&pair.higher, &pair.lower], &pair.own_games, &mut text);
                ratings(pair, &mut text);
            }
        }
        text
    }

    fn opening(&self, [higher, lower]: [&Row; 2], own_games: &[Game], text: &mut Prose) {
        heading(text, higher, lower);
        list(text, "Games between them", own_games);
        text.end_line().line(self.rule()).end_line();
    }

    fn place(&self, player: &Player, text: &mut Prose) {
        let (row, name) = (&player.row, printable(&player.row.name));
        let rank = match row.shown_rank() {
            Some(rank) => format!("{} of {}", ordinal(rank), self.ranked_players),
            None => "too few games for a rank".to_owned(),
        };
        let Row { wins, draws, losses, rating, points, .. } = row;
        text.add(Strong, format_args!("{name}: {rank}")).end_line();
        let by_points = self.by == By::Points;
        let figure =
            if by_points { format!("Points: {points}") } else { format!("Rating: {rating:.0}") };
        text.line(format_args!("Won {wins}, drew {draws} and lost {losses}. {figure}."));
        further_points(row, text);
        // By rating, the comparisons with the neighbours have it.
        if self.by != By::Rating {
            interval(row, text);
        }
        text.end_line().line(self.rule());
        for neighbour in &player.neighbours {
            match neighbour {
                Answer::PairByPoints(pair) => {
                    heading(text.end_line(), &pair.higher, &pair.lower);
                    let is_higher = pair.higher.player == row.player;
                    further_points(if is_higher { &pair.lower } else { &pair.higher }, text);
                    self.decision(pair, text);
                }
                Answer::PairByRating(pair) => {
                    heading(text.end_line(), &pair.higher, &pair.lower);
                    ratings(pair, text);
                }
                Answer::Player(_) | Answer::Pair(_) => {}
            }
        }
        if self.by == By::Upsets {
            range_and_upsets(player, text);
        }
    }
}
