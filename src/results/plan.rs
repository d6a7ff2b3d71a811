//! How a table is read: what each column and cell means. `decide` makes a plan, and `read` follows it.
//!
//! Columns count from 0.

use super::cells::lookup::hash;
use super::cells::name::whole;
use super::cells::notation::Notation;
use super::cells::pairing::Style;
use super::filter::Filter;
use super::header::Header;
use super::row::Row;
use super::setting::{Accepts, CELLS, FORMATS, MEANINGS, Setting};

/// Longer cells, such as prompts, are not compared between rows.
pub const LONGEST_COMPARED: usize = 100;

/// How a file's bytes become rows or games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Delimited,
    Workbook,
    Parquet,
    Json,
    Pgn,
    Trf,
    WallList,
    PrefLib,
    Matrix,
}

/// The plan for one table.
pub struct Plan {
    pub header: Header,
    pub shape: Shape,
    /// The rows to read.
    pub filter: Filter,
}

/// What a row of the table is.
#[derive(Clone, PartialEq)]
pub enum Shape {
    Games(Box<Games>),
    Scores(Scores),
    Form(Form),
    Crosstable(Crosstable),
    Swiss(Swiss),
}

/// One game a row.
#[derive(Clone, Default, PartialEq)]
pub struct Games {
    pub players: [usize; 2],
    /// The first player won, unless `result` or `scores` show a draw.
    pub winner_first: bool,
    /// Whether `Tie` is a player, as it is if it loses a game, or else stands for no winner.
    pub is_tie_a_name: bool,
    /// The players' ids.
    pub ids: Option<[usize; 2]>,
    /// Whether an id of 0 is none, as it is among FIDE's.
    pub ids_from_one: bool,
    pub result: Option<usize>,
    /// None if every result means the same in each notation that fits the column.
    pub notation: Option<Notation>,
    /// The user's results for a first win, a second win and perhaps a draw.
    pub codes: Option<Vec<String>>,
    /// One more result that means a draw.
    pub draw_code: Option<String>,
    pub scores: Option<[usize; 2]>,
    /// A score in one cell, beside a result that says who won.
    pub score: Option<usize>,
    /// None if no score is -1.
    pub minus_one: Option<Meaning>,
    /// None if no result is like `19:45`.
    pub times: Option<Meaning>,
    /// The user's results and statuses for a game that was not played.
    pub missing: Vec<String>,
    /// Whether a forfeit is a win for the player who turned up.
    pub counts_forfeits: bool,
    /// Scores in one cell each that decide a level game, in the order of play.
    pub extra_time: Vec<usize>,
    /// The same columns, if they may instead have each player's goals.
    pub extra_time_goals: Option<[usize; 2]>,
    pub shoot_out: Option<[usize; 2]>,
    /// The columns that may say that a game was not played.
    pub statuses: Vec<(usize, Status)>,
    pub count: Option<usize>,
    pub game_id: Option<usize>,
    pub date: Option<usize>,
    /// How dates such as `01/02/2025` are written, if some show it.
    pub is_day_first: Option<bool>,
    pub round: Option<usize>,
    /// Whether the first player was at home, or had White.
    pub venue: Option<usize>,
    /// Whether a row is written from the first player's side, as in `team,opponent`.
    pub has_opponent: bool,
    pub sides: Sides,
    /// The cells, besides the game itself, in which a repeated row is equal to the first.
    pub compared: Vec<usize>,
}

/// How many of a game's two sides have a row for it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sides {
    #[default]
    One,
    /// One, but the list is refused if its rows mirror each other, in this column of ids too.
    OneSoFar {
        id: Option<usize>,
    },
    /// Both, if enough of the rows of all files mirror each other.
    Either,
    Both,
}

/// What -1 or `19:45` means where a score is expected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Score,
    /// Bracket sites give -1 to a player who did not turn up, and fixtures have their time.
    Unplayed,
}

/// How a column says that a game was not played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// By a word such as "postponed" or "walkover".
    Word,
    /// Only by a word for a walkover, since a note may say "postponed" of a game played later.
    Note,
    /// By "yes".
    Walkover,
}

/// A column of players, and one score a row or one for each event.
#[derive(Clone, PartialEq)]
pub struct Scores {
    pub player: usize,
    pub id: Option<usize>,
    /// The columns that together name a row's event. With none, each column of values is one.
    pub event: Vec<usize>,
    pub values: Vec<usize>,
    pub scoring: Scoring,
}

/// One voter or event a row.
#[derive(Clone, PartialEq)]
pub struct Form {
    pub answers: Answers,
    pub columns: Vec<usize>,
    /// The player of each column, unless the cells are choices.
    pub items: Vec<String>,
    pub count: Option<usize>,
    pub scoring: Scoring,
}

/// What the columns of a [`Form`] hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answers {
    /// Names, the best first: one a column, or a list in one column.
    Choices,
    /// Each player's rank, with 1 the best.
    Ranks,
    /// Each player's score.
    Scores,
}

/// How an event or a ballot orders the players.
#[derive(Clone, PartialEq)]
pub struct Scoring {
    pub lower_wins: bool,
    /// Whether those that it leaves out share its last place.
    pub unranked_last: bool,
    /// The user's cells for no score.
    pub missing: Vec<String>,
}

/// One player a row, with their results against the columns.
#[derive(Clone, PartialEq)]
pub struct Crosstable {
    /// None in a bare matrix, whose players are the numbers from 1.
    pub names: Option<usize>,
    /// The columns of the first player, the second and so on. None if names head the columns.
    pub opponents: Option<Vec<usize>>,
    /// The column that says which player a row is, from 1. None if the rows are in order.
    pub numbers: Option<usize>,
    pub cells: Cells,
    /// Whether a cell such as `19:45` is the time of a game to come.
    pub has_times: bool,
    pub counts_forfeits: bool,
}

/// What the two cells of a pair of players hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cells {
    Mirrored,
    HomeAway,
    Scores,
    Wins,
}

/// One player a row, with an opponent's number and a result for each round.
#[derive(Clone, PartialEq)]
pub struct Swiss {
    pub style: Style,
    pub name: usize,
    pub first_name: Option<usize>,
    pub rounds: Vec<usize>,
    pub counts_forfeits: bool,
}

impl Format {
    pub const ALL: [Self; 9] = {
        use Format::*;
        [Delimited, Workbook, Parquet, Json, Pgn, Trf, WallList, PrefLib, Matrix]
    };

    /// What a setting calls it.
    pub fn name(self) -> &'static str {
        FORMATS[self as usize]
    }

    /// What a message calls it, and the settings that it can follow.
    pub fn description(self) -> (&'static str, Accepts) {
        match self {
            Self::Delimited => ("delimited text", Accepts::Text),
            Self::Workbook => ("a workbook", Accepts::Sheets),
            Self::Parquet => ("Parquet", Accepts::Frame),
            Self::Json => ("JSON", Accepts::Sheets),
            Self::Pgn => ("PGN", Accepts::Frame),
            Self::Trf => ("a FIDE report", Accepts::Only(&[])),
            Self::WallList => ("a wall list", Accepts::Only(&[])),
            Self::PrefLib => ("PrefLib ballots", Accepts::Only(&[Setting::Unranked])),
            Self::Matrix => ("a matrix", Accepts::Only(&[])),
        }
    }
}

impl Meaning {
    pub const ALL: [Self; 2] = [Self::Score, Self::Unplayed];

    /// What a setting calls it.
    pub fn name(self) -> &'static str {
        MEANINGS[self as usize]
    }
}

impl Cells {
    pub const ALL: [Self; 4] = [Self::Mirrored, Self::HomeAway, Self::Scores, Self::Wins];

    /// What a setting calls it.
    pub fn name(self) -> &'static str {
        CELLS[self as usize]
    }
}

impl Answers {
    pub const ALL: [Self; 3] = [Self::Choices, Self::Ranks, Self::Scores];

    /// The setting that names such columns.
    pub fn setting(self) -> Setting {
        match self {
            Self::Choices => Setting::Choices,
            Self::Ranks => Setting::Ranks,
            Self::Scores => Setting::Players,
        }
    }
}

impl Games {
    /// The columns of the players and the outcome.
    pub fn main_columns(&self) -> Vec<usize> {
        self.players
            .into_iter()
            .chain(self.result)
            .chain(self.scores.into_iter().flatten())
            .collect()
    }

    /// The columns that decide who played, how it ended and how often it counts.
    pub fn deciding_columns(&self) -> Vec<usize> {
        let mut columns = self.main_columns();
        columns.extend([self.ids, self.shoot_out].into_iter().flatten().flatten());
        columns.extend([self.score, self.count].into_iter().flatten());
        columns.extend(&self.extra_time);
        columns
    }

    /// Whether a game's rows are held until all files are read, to be paired.
    #[inline]
    pub fn is_log(&self) -> bool {
        matches!(self.sides, Sides::Either | Sides::Both)
    }

    /// The date, or else the round.
    #[inline(always)]
    pub fn when_in<'a>(&self, row: &'a Row) -> &'a str {
        let Some(column) = self.date.or(self.round) else { return "" };
        row.cell(column)
    }

    /// A hash of the compared cells.
    #[inline]
    pub fn compared_in(&self, row: &Row) -> u64 {
        let cells = self.compared.iter().map(|&column| whole(row.cell(column)));
        cells.filter(|cell| cell.len() <= LONGEST_COMPARED).fold(0, |all, cell| hash((all, cell)))
    }

    /// The score as it was written, or else the result.
    pub fn score_in(&self, row: &Row) -> String {
        match self.scores.map(|scores| scores.map(|column| row.cell(column))) {
            Some([first, second]) if !first.is_empty() => format!("{first}-{second}"),
            _ => self.score.or(self.result).map_or("", |column| row.cell(column)).to_owned(),
        }
    }
}
