//! The winner, and the dominoes that win it.

use std::io::{self, Write};

use anstyle::Style;
use pathproof::tiles::{Analysis, Board, Game, Tile};

use super::proof::symbol;
use crate::problem::Explanation;
use crate::sheet::Figure;
use crate::style::{FAINT, GOOD, MARKED, STRONG, counted};

/// The longest side that is drawn: two digits label it.
pub const LONGEST: usize = 99;

pub struct Solved {
    pub game: Game,
    pub analysis: Analysis,
}

pub fn check_drawable(board: &Board) -> Result<(), String> {
    let (rows, columns) = (board.rows(), board.columns());
    if rows.max(columns) > LONGEST {
        return Err(format!(
            "{rows} by {columns} is too large to draw (the limit is {LONGEST} a side)"
        ));
    }
    Ok(())
}

/// Draws the game with its rows and columns numbered; `unused` marks each unused white tile.
pub fn map(
    game: &Game,
    out: &mut dyn Write,
    unused: impl Fn(Tile) -> (Style, char),
) -> io::Result<()> {
    let board = game.unused();
    let columns = || 1..=board.columns();
    if board.columns() > 9 {
        let tens = columns().map(|c| if c < 10 { "  ".into() } else { format!("{:2}", c / 10) });
        writeln!(out, "   {FAINT}{}{FAINT:#}", tens.collect::<String>())?;
    }
    writeln!(
        out,
        "   {FAINT}{}{FAINT:#}",
        columns().map(|c| format!("{:2}", c % 10)).collect::<String>()
    )?;
    let mut played = game.moves().to_vec();
    played.sort();
    for row in 1..=board.rows() {
        write!(out, "{FAINT}{row:3}{FAINT:#}")?;
        for tile in columns().map(|column| Tile::new(row, column)) {
            let (style, mark) = match played.binary_search(&tile) {
                _ if board.is_white(tile) => unused(tile),
                _ if game.moves().last() == Some(&tile) => (STRONG, '@'),
                Ok(_) => (FAINT, 'o'),
                Err(_) => (FAINT, 'X'),
            };
            write!(out, " {style}{mark}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The first few tiles of a list.
pub fn some_of(tiles: &[Tile]) -> String {
    let shown: Vec<String> = tiles.iter().take(8).map(Tile::to_string).collect();
    shown.join(" ") + if tiles.len() > shown.len() { " …" } else { "" }
}

impl Solved {
    /// Why the winner wins, in a few lines.
    pub fn reason(&self) -> Vec<String> {
        let (winner, board) = (self.analysis.winner(), self.game.unused());
        let bare =
            board.white_tiles().filter(|&tile| self.analysis.matching().partner(tile).is_none());
        let (bare, loser) = (counted(bare.count(), "tile"), winner.opponent());
        let answers = format!("Player {winner} answers each move on the other half of its domino.");
        match (self.analysis.openings(), self.game.moves()) {
            ([], []) => vec!["Dominoes cover every white tile.".into(), answers],
            ([], _) if self.game.legal_moves().is_empty() => {
                vec![format!("Player {loser} has no move.")]
            }
            ([], _) => vec![
                format!("No sliding of the dominoes frees a tile that player {loser} can move to."),
                answers,
            ],
            _ => vec![
                format!(
                    "The most dominoes that fit leave {bare} bare, and can slide to free any winning move."
                ),
                format!(
                    "Player {winner} moves there, then answers each move on the other half of its domino."
                ),
                format!(
                    "Player {loser} never reaches a bare tile: one more domino would then have fitted."
                ),
            ],
        }
    }
}

impl Explanation for Solved {
    fn headline(&self) -> String {
        let after = match self.game.moves().len() {
            0 => String::new(),
            moves => format!("after {}, ", counted(moves, "move")),
        };
        let with = match self.analysis.openings().len() {
            0 => String::new(),
            moves => format!(", with {}", counted(moves, "winning move")),
        };
        format!("{after}player {} wins{with}", self.analysis.winner())
    }

    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        let (board, openings) = (self.game.unused(), self.analysis.openings());
        if !openings.is_empty() {
            writeln!(out, "Winning moves (row,column): {MARKED}{}{MARKED:#}", some_of(openings))?;
        }
        self.reason().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        if let Err(limit) = check_drawable(board) {
            return writeln!(out, "{limit}; --format json has it all.");
        }
        let played = if self.game.moves().is_empty() { "" } else { "  o played  @ the last move" };
        if !openings.is_empty() {
            writeln!(out)?;
            let mark = |tile| {
                if openings.binary_search(&tile).is_ok() {
                    (MARKED, '*')
                } else {
                    (Style::new(), '.')
                }
            };
            map(&self.game, out, mark)?;
            writeln!(out, "    * wins  . does not  X black{played}")?;
        }
        writeln!(out)?;
        map(&self.game, out, |tile| match symbol(board, self.analysis.matching(), tile) {
            '.' => (MARKED, '.'),
            arrow => (GOOD, arrow),
        })?;
        writeln!(out, "    > < v ^ a domino's other half  . bare  X black{played}")
    }

    fn draw(&self) -> Result<Figure, String> {
        check_drawable(self.game.unused())?;
        Ok(super::draw::position(self))
    }
}
