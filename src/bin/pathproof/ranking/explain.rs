//! The chain of wins, and the table in its order.

use std::io::{self, Write};

use pathproof::ranking::{Player, Tournament};

use crate::problem::Explanation;
use crate::sheet::{Figure, LINE, Point, key};
use crate::style::{FAINT, GOOD, MARKED, counted};

const MOST_IN_TEXT: usize = 30;
const MOST_IN_SVG: usize = 99;
const CELL: f64 = LINE;

pub struct Solved {
    pub tournament: Tournament,
    pub order: Vec<Player>,
}

/// A game, as the player of its row saw it.
#[derive(Clone, Copy)]
enum Cell {
    Link,
    Win,
    Upset,
    Loss,
}

impl Solved {
    fn cell(&self, row: usize, column: usize) -> Cell {
        match self.tournament.beat(self.order[row], self.order[column]) {
            false => Cell::Loss,
            true if column == row + 1 => Cell::Link,
            true if column > row => Cell::Win,
            true => Cell::Upset,
        }
    }

    fn upsets(&self) -> usize {
        let beaten_above = |(place, &player): (usize, &Player)| {
            self.order[..place].iter().filter(|&&above| self.tournament.beat(player, above)).count()
        };
        self.order.iter().enumerate().map(beaten_above).sum()
    }
}

fn chain(players: &[Player]) -> String {
    players.iter().map(Player::to_string).collect::<Vec<_>>().join(" > ")
}

impl Explanation for Solved {
    fn headline(&self) -> String {
        let size = self.order.len();
        let (upsets, games) =
            (counted(self.upsets(), "upset"), counted(size * (size - 1) / 2, "game"));
        format!("{}, {upsets} in {games}", counted(size, "player"))
    }

    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.order.len();
        if size > MOST_IN_TEXT {
            let (top, bottom) = (chain(&self.order[..5]), chain(&self.order[size - 5..]));
            writeln!(out, "Each beat the next: {GOOD}{top} > … > {bottom}{GOOD:#}")?;
            return writeln!(
                out,
                "The table is too large to draw; --format json has the whole chain."
            );
        }
        writeln!(out, "Each beat the next: {GOOD}{}{GOOD:#}\n", chain(&self.order))?;
        writeln!(out, "   {}", self.order.iter().map(|p| format!("{p:>3}")).collect::<String>())?;
        for (row, player) in self.order.iter().enumerate() {
            write!(out, "{player:>3}")?;
            for column in 0..size {
                match self.cell(row, column) {
                    _ if row == column => write!(out, "  {FAINT}\\{FAINT:#}"),
                    Cell::Link => write!(out, "  {GOOD}>{GOOD:#}"),
                    Cell::Win => write!(out, "  +"),
                    Cell::Upset => write!(out, "  {MARKED}!{MARKED:#}"),
                    Cell::Loss => write!(out, "  {FAINT}.{FAINT:#}"),
                }?;
            }
            writeln!(out)?;
        }
        writeln!(
            out,
            "\nThe row's player:  > beat the next  + beat one below  ! upset one above  . lost"
        )
    }

    fn draw(&self) -> Result<Figure, String> {
        let size = self.order.len();
        if size > MOST_IN_SVG {
            return Err(format!(
                "{size} players are too many to draw (the limit is {MOST_IN_SVG})"
            ));
        }
        let side = CELL * (size + 1) as f64;
        let mut table = Figure::new(side, side);
        for (row, player) in self.order.iter().enumerate() {
            let start = CELL * (row + 1) as f64;
            table.text((CELL / 2.0, start + CELL / 2.0), &player.to_string(), "ink middle");
            table.text((start + CELL / 2.0, CELL / 2.0), &player.to_string(), "ink middle");
            for column in (0..size).filter(|&column| column != row) {
                draw_cell(&mut table, (CELL * (column + 1) as f64, start), self.cell(row, column));
            }
        }
        let links =
            self.order.iter().enumerate().map(|(place, player)| link(*player, place + 1 < size));
        let mut figure = Figure::rows(links, side.max(280.0), (0.0, 4.0));
        figure.stack(10.0, table);
        Ok(figure)
    }
}

fn link(player: Player, has_next: bool) -> Figure {
    let mut link = Figure::new(40.0, 24.0);
    link.circle((12.0, 12.0), 12.0, "good");
    link.text((12.0, 12.0), &player.to_string(), "paper bold middle");
    if has_next {
        link.lines(&[(30.0, 8.0), (34.0, 12.0), (30.0, 16.0)], 2.0, "hollow good-line");
    }
    link
}

fn draw_cell(figure: &mut Figure, (x, y): Point, cell: Cell) {
    let (fill, mark, ink) = match cell {
        Cell::Link => ("good", ">", "paper bold middle"),
        Cell::Win => ("tint", "+", "ink middle"),
        Cell::Upset => ("marked", "!", "on-marked bold middle"),
        Cell::Loss => ("shade", "", ""),
    };
    figure.rectangle((x + 1.0, y + 1.0), (CELL - 2.0, CELL - 2.0), 3.0, fill);
    if !mark.is_empty() {
        figure.text((x + CELL / 2.0, y + CELL / 2.0), mark, ink);
    }
}

pub fn legend() -> Vec<Figure> {
    let meanings = [
        (Cell::Link, "the row's player beat the next"),
        (Cell::Win, "beat one below"),
        (Cell::Upset, "upset one above"),
        (Cell::Loss, "lost"),
    ];
    meanings.map(|(cell, meaning)| key(meaning, |key| draw_cell(key, (0.0, 0.0), cell))).into()
}
