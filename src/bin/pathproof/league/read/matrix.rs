//! Tables without names: a number N, then the contest's rows of 0 and 1 or LOLIB's win counts.

use pathproof::league::League;

use super::lines::Line;
use super::misread::{Misread, Place, Result, quoted};
use super::tally::{Outcome, Tally};

/// If the lines start a matrix, perhaps after a title, the index of the one with its size.
pub fn find(head: &[Line]) -> Option<usize> {
    let mut filled =
        head.iter().map(|line| line.text.trim()).enumerate().filter(|line| !line.1.is_empty());
    let (size, _) =
        filled.by_ref().take(3).find(|line| line.1.bytes().all(|byte| byte.is_ascii_digit()))?;
    let numbers = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !text.contains([',', ';'])
    };
    let titles_only =
        head[..size].iter().filter(|line| line.text.contains([',', ';', '\t'])).count() < 2;
    (titles_only && filled.next().is_none_or(|line| numbers(line.1))).then_some(size)
}

/// Reads from the line with the size on.
pub fn read(
    size: &Line,
    lines: impl Iterator<Item = Result<Line>>,
    tally: &mut Tally,
) -> Result<()> {
    let players = size.text.trim().parse().unwrap_or(usize::MAX);
    let at_size = |cause: String| Misread::new(cause).at(Place::Line(size.number));
    if players > League::MAX_PLAYERS {
        return Err(at_size(format!("a league has at most {} players", League::MAX_PLAYERS)));
    }
    for number in 1..=players {
        tally.player(&number.to_string())?;
    }
    let mut table = Table { players, cells: 0, contest: None, tally };
    let mut last = size.number;
    for line in lines {
        let line = line?;
        last = line.number;
        table.read(line.text.trim()).map_err(|misread| misread.at(Place::Line(last)))?;
    }
    if table.cells < players * players {
        let (cells, needed) = (table.cells, players * players);
        let cause =
            format!("the table ends after {cells} of its {players}×{players} = {needed} entries");
        return Err(Misread::new(cause).at(Place::Line(last)));
    }
    let kind = if table.contest == Some(true) {
        "the contest's 0/1 table"
    } else {
        "a matrix of win counts"
    };
    tally.note(format!("{kind}; each row has the wins of one of the players 1 to {players}"));
    Ok(())
}

struct Table<'a> {
    players: usize,
    /// How many entries have been read.
    cells: usize,
    /// Whether the entries are digits with nothing between them, which the first row shows.
    contest: Option<bool>,
    tally: &'a mut Tally,
}

impl Table<'_> {
    fn read(&mut self, line: &str) -> Result<()> {
        let players = self.players;
        // The contest ends its input with 0.
        if line.is_empty() || (line == "0" && self.cells == players * players) {
            return Ok(());
        }
        let unspaced = line.len() > 1 && !line.contains(char::is_whitespace);
        if !*self
            .contest
            .get_or_insert(unspaced && (line.starts_with('0') || line.len() == players))
        {
            return line.split_whitespace().try_for_each(|count| self.add_count(count));
        }
        self.next_cell()?;
        if line.len() != players || line.contains(|c| c != '0' && c != '1') {
            return Err(Misread::new(format!(
                "expected {players} digits 0 or 1, found {}",
                quoted(line)
            )));
        }
        line.bytes().try_for_each(|digit| self.add_game(digit == b'1'))
    }

    fn next_cell(&self) -> Result<(usize, usize)> {
        if self.cells == self.players * self.players {
            let cause = format!("there is more after the {0}×{0} table", self.players);
            return Err(Misread::new(cause).help("a file holds one league"));
        }
        Ok((self.cells / self.players, self.cells % self.players))
    }

    fn add_count(&mut self, text: &str) -> Result<()> {
        let (row, column) = self.next_cell()?;
        self.cells += 1;
        match text.parse::<u64>() {
            _ if row == column => Ok(()),
            Ok(count) => self.tally.add(row, column, Outcome::First, count),
            Err(_) => {
                let (row, column, found) = (row + 1, column + 1, quoted(text));
                Err(Misread::new(format!(
                    "row {row}, column {column}: expected a count of wins, found {found}"
                )))
            }
        }
    }

    fn add_game(&mut self, won: bool) -> Result<()> {
        let (row, column) = self.next_cell()?;
        self.cells += 1;
        if column < row && won == (self.tally.league().record(row, column).losses() > 0) {
            let (verb, row, column) = (if won { "won" } else { "lost" }, row + 1, column + 1);
            return Err(Misread::new(format!(
                "row {row}: players {column} and {row} both {verb} their game"
            )));
        }
        if won { self.tally.add(row, column, Outcome::First, 1) } else { Ok(()) }
    }
}
