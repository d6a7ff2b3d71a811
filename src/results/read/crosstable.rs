//! A crosstable with names: each cell tells how the row's player did against the column's.

use foldhash::{HashMap, HashSet};

use crate::results::cells::Outcome;
use crate::results::cells::crosstable::{Game, games, is_diagonal, is_filler, is_run};
use crate::results::cells::date::start_minute;
use crate::results::cells::faults::{check, unreadable};
use crate::results::cells::name::{key, plays_themself, word};
use crate::results::cells::number::{number, plain, position};
use crate::results::cells::score::{is_walkover, score};
use crate::results::cells::scoreline::has_overtime_mark;
use crate::results::details::{Detail, Ending};
use crate::results::header::Header;
use crate::results::plan::{Cells, Crosstable};
use crate::results::report::{Error, ErrorKind, Place, Remark, RemarkKind, Result, listed, quoted};
use crate::results::row::{self, Held, Row, Rows};
use crate::results::setting::Setting;
use crate::results::tally::{Entry, Tally};
use crate::results::vocabulary::STANDINGS;

fn other_cells(error: Error) -> Error {
    error
        .advise("if each cell is a different game, use", [Setting::Crosstable.is("home-away")])
        .advise("if the cells count wins, use", [Setting::Crosstable.is("wins")])
        .advise("if they are goals or the like, use", [Setting::Crosstable.is("scores")])
}

pub fn read(
    header: &Header,
    plan: &Crosstable,
    rows: &mut dyn Rows,
    tally: &mut Tally,
) -> Result<()> {
    Grid::hold(header, plan, rows, tally)?.read(tally)
}

fn contradiction(cause: String, place: Place) -> Error {
    Error::new(ErrorKind::Contradiction, cause).at(place)
}

/// The players' rows, each with its player and that player's column.
struct Grid<'a> {
    plan: &'a Crosstable,
    names: Vec<String>,
    rows: Vec<Row>,
    players: Vec<usize>,
    columns: Vec<usize>,
}

impl<'a> Grid<'a> {
    /// Holds the rows, and matches them with the columns.
    fn hold(
        header: &Header,
        plan: &'a Crosstable,
        rows: &mut dyn Rows,
        tally: &mut Tally,
    ) -> Result<Self> {
        let (names, players, columns) = Default::default();
        let mut grid = Self { plan, names, rows: Vec::new(), players, columns };
        let headers: HashSet<String> = header.row.cells().map(key).collect();
        let (mut held, mut seen) = (Held::default(), HashSet::default());
        row::each(rows, |row| {
            // A player's name may read like a heading.
            let number = (grid.rows.len() + 1).to_string();
            let written = plan.names.map_or(&*number, |column| row.raw(column));
            let name = key(written);
            let has_column = match &plan.opponents {
                _ if row.continues_above(plan.names.as_slice()) => false,
                Some(columns) => grid.rows.len() < columns.len() && row.filled().count() > 1,
                None => !name.is_empty() && !STANDINGS.has(&name) && headers.contains(&name),
            };
            held.add(row.bytes(), "a crosstable")?;
            let is_title =
                header.place.is_none() && grid.rows.is_empty() && row.filled().count() == 1;
            if is_title || (row.is_remark() && !has_column) {
                let text = format!("{} is skipped as a heading or a note", row.place);
                tally.remark(Remark::new(RemarkKind::Skipped, text).at(row.place));
                return Ok(());
            }
            let player = tally.player(written)?;
            if !seen.insert(player) {
                let cause = format!("{} has a second row", quoted(written.trim()));
                return Err(contradiction(cause, row.place));
            }
            grid.names.push(written.trim().to_owned());
            grid.players.push(player);
            grid.rows.push(row.clone());
            Ok(())
        })?;
        grid.columns = match &plan.opponents {
            Some(columns) => grid.columns_by_number(header, columns, plan.numbers)?,
            None => grid.columns_by_name(header, tally)?,
        };
        Ok(grid)
    }

    fn columns_by_number(
        &self,
        header: &Header,
        columns: &[usize],
        numbers: Option<usize>,
    ) -> Result<Vec<usize>> {
        if columns.len() != self.rows.len() {
            let (columns, rows) = (columns.len(), self.rows.len());
            let cause = format!("the crosstable has {columns} columns of results but {rows} rows");
            return Err(contradiction(cause, header.row.place));
        }
        let Some(numbers) = numbers else { return Ok(columns.to_vec()) };
        let mut free: HashMap<usize, usize> = (1..).zip(columns.iter().copied()).collect();
        let column = |row: &Row| {
            position(row.cell(numbers)).and_then(|number| free.remove(&number)).ok_or_else(|| {
                let found = quoted(row.cell(numbers));
                contradiction(format!("no column of results is left for number {found}"), row.place)
            })
        };
        self.rows.iter().map(column).collect()
    }

    fn columns_by_name(&self, header: &Header, tally: &mut Tally) -> Result<Vec<usize>> {
        let is_game = |cell: &str| {
            games(cell).is_some_and(|games| games.len() == 1) && !cell.contains(char::is_alphabetic)
        };
        let (mut columns, mut unused) = (HashMap::default(), Vec::new());
        let others =
            header.row.cells().enumerate().filter(|&(column, _)| Some(column) != self.plan.names);
        for (column, name) in others.filter(|(_, name)| !name.is_empty()) {
            let refuse =
                |cause| contradiction(format!("column {} {cause}", quoted(name)), header.row.place);
            let cells = self.rows.iter().map(|row| row.cell(column));
            let mut games = cells.filter(|cell| !is_filler(cell)).peekable();
            if tally.find(name).is_some() {
                if columns.insert(tally.player(name)?, column).is_some() {
                    return Err(refuse("comes twice"));
                }
            } else if !STANDINGS.has(&word(name)) && games.peek().is_some() && games.all(is_game) {
                let help = "spell each name alike in its row and its column, or give it an alias";
                return Err(refuse("has results, but that player has no row").help(help));
            } else {
                unused.push(quoted(name));
            }
        }
        if !unused.is_empty() {
            tally.note(format!("columns that are not players: {}", listed(unused, 10)));
        }
        let column = |(at, player): (usize, &usize)| {
            columns.get(player).copied().ok_or_else(|| {
                let cause = format!("{} has a row but no column", quoted(&self.names[at]));
                contradiction(cause, self.rows[at].place)
            })
        };
        self.players.iter().enumerate().map(column).collect()
    }

    fn cell(&self, player: usize, opponent: usize) -> &str {
        let cell = self.rows[player].cell(self.columns[opponent]);
        if self.plan.has_times && start_minute(cell).is_some() { "" } else { cell }
    }

    fn read(&self, tally: &mut Tally) -> Result<()> {
        let (plan, unplayed_before) = (self.plan, tally.unplayed);
        for player in 0..self.rows.len() {
            if plan.cells != Cells::Wins && !is_diagonal(self.cell(player, player)) {
                return Err(plays_themself(&self.names[player]).at(self.rows[player].place));
            }
            for earlier in 0..player {
                self.add_pair(player, earlier, tally)?;
            }
        }
        let columns = match (&plan.opponents, plan.numbers) {
            (None, _) => "matched by name",
            (_, Some(_)) => "matched by number",
            _ => "in the order of the rows",
        };
        let meaning = match plan.cells {
            Cells::Mirrored => "the two cells of a pair are the same games",
            Cells::HomeAway => "the two cells of a pair are different games, home and away",
            Cells::Scores => "the two cells of a pair are the score of one game",
            Cells::Wins => "each cell counts wins",
        };
        let names =
            plan.names.map_or("no names".to_owned(), |at| format!("names in column {}", at + 1));
        tally.note(format!("a crosstable with {names}, and columns {columns}; {meaning}"));
        if tally.unplayed > unplayed_before {
            let text = format!("unplayed games skipped: {}", tally.unplayed - unplayed_before);
            tally.remark(Remark::new(RemarkKind::Skipped, text));
        }
        Ok(())
    }

    fn add_pair(&self, player: usize, earlier: usize, tally: &mut Tally) -> Result<()> {
        let sides = [(player, earlier), (earlier, player)];
        let signs = || sides.map(|(a, b)| plain(self.cell(a, b)));
        if self.plan.counts_forfeits
            && let Some(winner) = [["+", "-"], ["-", "+"]].iter().position(|won| signs() == *won)
        {
            return self.add(
                sides[winner],
                Game { outcome: Outcome::First, scores: None },
                1,
                tally,
            );
        }
        let mut add_all = |side, games: Option<Vec<Game>>| {
            tally.unplayed += u64::from(games.is_none());
            games.into_iter().flatten().try_for_each(|game| self.add(side, game, 1, tally))
        };
        match self.plan.cells {
            Cells::Wins => {
                let win = Game { outcome: Outcome::First, scores: None };
                let mut sides = sides.into_iter().zip(self.wins(player, earlier)?);
                sides.try_for_each(|(side, wins)| self.add(side, win, wins, tally))
            }
            Cells::HomeAway => sides
                .into_iter()
                .try_for_each(|side| add_all(side, self.parse(side, "a result", games)?)),
            Cells::Scores => {
                let [own, other] = sides.map(|side| self.parse(side, "a score", number));
                match (own?, other?) {
                    (Some(own), Some(other)) => {
                        add_all(sides[0], Some(vec![Game::scored((own, other))]))
                    }
                    (None, None) => add_all(sides[0], None),
                    _ => Err(self.disagreement(player, earlier)),
                }
            }
            Cells::Mirrored => add_all(sides[0], self.mirrored(player, earlier)?),
        }
    }

    /// How often each beat the other. A cell has its row's wins, or its wins and losses as `2-1`.
    fn wins(&self, player: usize, earlier: usize) -> Result<[u64; 2]> {
        let whole = |wins: f64| (wins >= 0.0 && wins.fract() == 0.0).then_some(wins as u64);
        let read = |cell: &str| match score(cell) {
            Some((wins, losses)) => Some([Some(whole(wins)?), Some(whole(losses)?)]),
            None => Some([Some(whole(number(cell)?)?), None]),
        };
        let parse = |side| self.parse(side, "a count of wins", read);
        let [wins, losses] = parse((player, earlier))?.unwrap_or_default();
        let [their_wins, their_losses] = parse((earlier, player))?.unwrap_or_default();
        let agreed = |one: Option<u64>, other: Option<u64>| match one.zip(other) {
            Some((one, other)) if one != other => Err(self.disagreement(player, earlier)),
            _ => Ok(one.or(other).unwrap_or(0)),
        };
        Ok([agreed(wins, their_losses)?, agreed(losses, their_wins)?])
    }

    /// Adds a game of `a` against `b`, from whichever of their cells has it.
    fn add(&self, (a, b): (usize, usize), game: Game, count: u64, tally: &mut Tally) -> Result<()> {
        let is_empty = is_filler(self.cell(a, b)) && !is_filler(self.cell(b, a));
        let (a, b, game) = if is_empty { (b, a, game.reversed()) } else { (a, b, game) };
        let cell = self.cell(a, b);
        let is_forfeit =
            cell == "+" || (cell.len() > 2 && score(cell).is_none() && is_walkover(cell));
        let ending = match (is_forfeit, has_overtime_mark(cell)) {
            (true, _) => Ending::Forfeit,
            (_, true) => Ending::Overtime,
            _ => Ending::Regular,
        };
        let is_skipped = is_forfeit && !self.plan.counts_forfeits;
        let outcome = if is_skipped { Outcome::Unplayed } else { game.outcome };
        let entry = Entry::new([self.players[a], self.players[b]], outcome, self.rows[a].place);
        let venue = i8::from(self.plan.cells == Cells::HomeAway);
        let detail = Detail { scores: game.scores, ending, venue };
        // Wins and losses would pass for the score of each game.
        let is_record = self.plan.cells == Cells::Wins && score(cell).is_some();
        tally.add_detailed(entry.times(count).scored(if is_record { "" } else { cell }), detail)
    }

    /// The games of `player` against `earlier`, from either cell or both.
    fn mirrored(&self, player: usize, earlier: usize) -> Result<Option<Vec<Game>>> {
        let sorted = |mut games: Vec<Game>| {
            games.sort_by(|a, b| a.partial_cmp(b).expect("a score is a number"));
            games
        };
        let turned = |games: Vec<Game>| games.into_iter().map(Game::reversed).collect();
        let other = self.parse((earlier, player), "a result", games)?.map(turned).map(sorted);
        let own = self.parse((player, earlier), "a result", games)?.map(sorted);
        // 10 is a win and a loss only if the other cell bears that out.
        let has_run = is_run(self.cell(player, earlier)) || is_run(self.cell(earlier, player));
        if own != other && (has_run || (own.is_some() && other.is_some())) {
            return Err(self.disagreement(player, earlier));
        }
        Ok(own.or(other))
    }

    fn parse<T>(
        &self,
        (player, opponent): (usize, usize),
        kind: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let cell = self.cell(player, opponent);
        let error = || unreadable(cell, kind, &self.names[opponent], &other_cells);
        let parse = |()| (!is_filler(cell)).then(|| read(cell).ok_or_else(error)).transpose();
        check(cell).and_then(parse).map_err(|error| error.at(self.rows[player].place))
    }

    fn disagreement(&self, player: usize, earlier: usize) -> Error {
        let says = |a: usize, b: usize| {
            format!(
                "{} has {} against {}",
                quoted(&self.names[a]),
                quoted(self.cell(a, b)),
                quoted(&self.names[b])
            )
        };
        let (here, there, place) =
            (says(player, earlier), says(earlier, player), self.rows[earlier].place);
        let cause = format!("two cells disagree: {here}, but in {place} {there}");
        other_cells(contradiction(cause, self.rows[player].place))
    }
}
