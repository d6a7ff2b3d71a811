//! The headings, lists and names that every answer has.

use std::fmt::Display;

use crate::render::prose::Emphasis::Strong;
use crate::render::prose::Prose;
use crate::render::words::{counted, printable};
use crate::standings::formats::text::aligned;
use crate::standings::order::By;
use crate::standings::table::Row;
use crate::standings::why::answer::{Game, Move, Why};

/// The words list at most this many games or players under one heading. The data has them all.
const MOST_LISTED: usize = 40;

impl Why {
    pub(super) fn rule(&self) -> String {
        if self.by != By::Upsets {
            return self.method.clone();
        }
        let proved = if self.optimal { "no order has fewer" } else { "no better order was found" };
        format!(
            "An upset is a game won by the lower-ranked player.\nThe table has {}, and {proved}.",
            counted(self.upsets, "upset")
        )
    }
}

/// The decimals that tell two ratings apart.
pub fn rating_digits(one: f64, other: f64) -> usize {
    if (one - other).abs() < 1.0 { 2 } else { 0 }
}

pub fn heading(text: &mut Prose, higher: &Row, lower: &Row) {
    let above = if higher.shares_rank_with(lower) { "listed above" } else { "above" };
    text.add(Strong, format_args!("Why is {} {above} {}?", named(higher), named(lower))).end_line();
    if higher.rank.and(lower.rank).is_none() {
        text.line("A player with too few games for a rank still has a place in the order.");
    }
}

pub fn moves(text: &mut Prose, moves: &[Move]) {
    if moves.is_empty() {
        return;
    }
    text.end_line().add(Strong, "Who would move in the other order").end_line();
    let cells = |Move { row, to }: &Move| {
        let from = row.rank.unwrap_or(*to);
        let direction = if *to < from { "up" } else { "down" };
        let change = if row.shared_rank.is_some() {
            format!("listed {} instead of {}", ordinal(to), ordinal(from))
        } else {
            format!("{direction} {} to {}", from.abs_diff(*to), ordinal(to))
        };
        vec![named(row), change]
    };
    for cells in aligned(moves.iter().take(MOST_LISTED).map(cells), vec![false; 2]) {
        text.line(format_args!("  {}", cells.join("  ").trim_end()));
    }
    if moves.len() > MOST_LISTED {
        text.line(format_args!("  and {} more", moves.len() - MOST_LISTED));
    }
}

pub fn list(text: &mut Prose, heading: &str, games: &[Game]) {
    let count = |games: &[Game]| games.iter().map(|game| game.count).sum::<u64>();
    let total = if games.is_empty() { "none".to_owned() } else { count(games).to_string() };
    text.end_line().add(Strong, format_args!("{heading}: {total}")).end_line();
    let (listed, rest) = games.split_at(games.len().min(MOST_LISTED));
    let cells = |game: &Game| {
        [result(game), game.score.clone(), game.when.clone(), game.place.clone()]
            .map(|cell| printable(&cell))
            .into()
    };
    for cells in aligned(listed.iter().map(cells), vec![false; 4]) {
        let cells: Vec<String> = cells.into_iter().filter(|cell| !cell.is_empty()).collect();
        text.line(format_args!("  {}", cells.join("  ").trim_end()));
    }
    if !rest.is_empty() {
        text.line(format_args!("  and {} more, which are listed in the JSON output", count(rest)));
    }
}

fn result(game: &Game) -> String {
    let [first, second] =
        [0, 1].map(|side| ranked(&game.players[side], game.shown_ranks[side].as_deref()));
    let times = if game.count == 1 { String::new() } else { format!(" {} times", game.count) };
    match &game.winner {
        None => format!("{first} drew with {second}{times}"),
        Some(winner) if *winner == game.players[0] => format!("{first} beat {second}{times}"),
        Some(_) => format!("{first} lost to {second}{times}"),
    }
}

/// Such as "Ann (1st)" or "Bob (=2nd)".
fn ranked(name: &str, rank: Option<&str>) -> String {
    format!("{} ({})", printable(name), rank.map_or("no rank".to_owned(), ordinal))
}

fn named(row: &Row) -> String {
    ranked(&row.name, row.shown_rank().as_deref())
}

pub fn ordinal(rank: impl Display) -> String {
    let rank = rank.to_string();
    let ending = match rank.as_bytes() {
        [.., b'1', _] => "th",
        [.., b'1'] => "st",
        [.., b'2'] => "nd",
        [.., b'3'] => "rd",
        _ => "th",
    };
    rank + ending
}
