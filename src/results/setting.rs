//! What a user can say about a file: one setting for each part of a plan.

use super::vocabulary::NOTATIONS;

/// One thing that [`Options`](super::Options) can say. A column is a header, or a number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The column with the first player's name.
    First,
    /// The column with the second player's name.
    Second,
    /// The column with the result, the winner's name, or a score such as 2-1.
    Result,
    /// The column with the first player's score.
    FirstScore,
    /// The column with the second player's score.
    SecondScore,
    /// The column with the winner's name.
    Winner,
    /// The column with the loser's name.
    Loser,
    /// The results for a win by the first player, one by the second, and perhaps a draw: `H,A,D`.
    Codes,
    /// No row is a header, and columns go by number.
    NoHeader,
    /// What a crosstable's cells hold: `mirrored`, `home-away`, `scores` or `wins`.
    Crosstable,
    /// The name of a workbook's sheet.
    Sheet,
    /// What a ballot or an event says of those it leaves out: `ignore` or `last`.
    Unranked,
    /// The column that says how many games or ballots a row stands for.
    Count,
    /// Whether games are listed from `one` side, or may be from `both`.
    Sides,
    /// The column with the player's name, in a table of scores.
    Player,
    /// The columns that name the event, where a row has one score.
    Event,
    /// The column with that score.
    Value,
    /// The columns of scores, one for each event, where a row is a player.
    Events,
    /// The columns of scores, one for each player, where a row is an event.
    Players,
    /// The columns of ranks, one for each player, where a row is a ballot.
    Ranks,
    /// The columns with a ballot's choices, the best first, or one with a list of them.
    Choices,
    /// The lower score wins.
    LowerWins,
    /// `COLUMN=VALUE` or `COLUMN!=VALUE`, which a row must meet to count. It may be repeated, and
    /// a value that ends in `*` stands for all that start like it. Numbers and dates can also
    /// be compared, with `<`, `<=`, `>` and `>=`.
    Where,
    /// Columns to treat as if they were not there.
    Ignore,
    /// The encoding of a text file, by a label that browsers know, such as `shift_jis`.
    Encoding,
    /// The file's format, such as `delimited`, `json` or `pgn`.
    InputFormat,
    /// The character between the cells of delimited text, or `tab` or `space`.
    Delimiter,
    /// The number of the row that is the header, as a [`Place`](super::Place) counts.
    HeaderRow,
    /// How a column of results is written, such as `H/A`, `1/0` or `names`.
    Notation,
    /// One more result that means a draw, such as `-`.
    DrawCode,
    /// The column that marks draws and unplayed games, beside a winner and a loser.
    Drawn,
    /// The column with a score such as 2-1, beside a column that says who won.
    Score,
    /// What a score of -1 means: `score` or `unplayed`.
    MinusOne,
    /// The columns with scores such as 2-1 that decide a level game, in the order of play, or two
    /// with the first player's goals and the second's.
    ExtraTime,
    /// The two columns with the first player's goals in a shoot-out, and the second's.
    ShootOut,
    /// The columns that may say that a game was not played.
    Status,
    /// The columns with the players' ids, or in a crosstable their numbers.
    Ids,
    /// The column with the game's id.
    GameId,
    /// The column with the game's date.
    Date,
    /// The column with the game's round, where it has no date.
    Round,
    /// The column that says whether the first player was at home.
    Venue,
    /// One more cell that stands for no result, rank or score, such as `0`. It may be repeated.
    Missing,
    /// The column with the players' names, in a crosstable or a Swiss event. The latter may have a
    /// second, with their first names.
    Names,
    /// A crosstable's columns of results, in the order of the players, or a Swiss event's rounds.
    Opponents,
    /// Whether to `skip` a forfeited game, or `count` it as a win for the player who turned up.
    Forfeits,
    /// What a result such as `19:45` means: `score`, or `unplayed` for the time of a game to come.
    Times,
}

/// The kind of value that a [`Setting`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Takes {
    /// None: it is a switch.
    Nothing,
    /// A column.
    Column,
    /// Columns with commas between them, where `A..B` is those from A to B.
    Columns,
    /// One of these words.
    OneOf(&'static [&'static str]),
    /// Some other text.
    Text,
}

// Each list is in the order of the plan's type for it.
pub const CELLS: &[&str] = &["mirrored", "home-away", "scores", "wins"];
pub const FORMATS: &[&str] =
    &["delimited", "workbook", "parquet", "json", "pgn", "trf", "wall-list", "preflib", "matrix"];
pub const MEANINGS: &[&str] = &["score", "unplayed"];

/// In the order of the enum.
const SETTINGS: &[(Setting, &str, &str, Takes)] = &[
    (Setting::First, "first", "the first player", Takes::Column),
    (Setting::Second, "second", "the second player", Takes::Column),
    (Setting::Result, "result", "the result", Takes::Column),
    (Setting::FirstScore, "first_score", "the first player's score", Takes::Column),
    (Setting::SecondScore, "second_score", "the second player's score", Takes::Column),
    (Setting::Winner, "winner", "the winner", Takes::Column),
    (Setting::Loser, "loser", "the loser", Takes::Column),
    (Setting::Codes, "codes", "the codes for results", Takes::Text),
    (Setting::NoHeader, "no_header", "the lack of a header", Takes::Nothing),
    (Setting::Crosstable, "crosstable", "the kind of crosstable", Takes::OneOf(CELLS)),
    (Setting::Sheet, "sheet", "the sheet", Takes::Text),
    (Setting::Unranked, "unranked", "the place of the unranked", Takes::OneOf(&["ignore", "last"])),
    (Setting::Count, "count", "the count", Takes::Column),
    (
        Setting::Sides,
        "sides",
        "the sides that games are listed from",
        Takes::OneOf(&["one", "both"]),
    ),
    (Setting::Player, "player", "the player", Takes::Column),
    (Setting::Event, "event", "the event", Takes::Columns),
    (Setting::Value, "value", "the score", Takes::Column),
    (Setting::Events, "events", "a column for each event", Takes::Columns),
    (Setting::Players, "players", "a column for each player", Takes::Columns),
    (Setting::Ranks, "ranks", "the ranks", Takes::Columns),
    (Setting::Choices, "choices", "the choices", Takes::Columns),
    (Setting::LowerWins, "lower_wins", "that the lower score wins", Takes::Nothing),
    (Setting::Where, "where", "a condition on the rows", Takes::Text),
    (Setting::Ignore, "ignore", "the columns to ignore", Takes::Columns),
    (Setting::Encoding, "encoding", "the encoding", Takes::Text),
    (Setting::InputFormat, "input_format", "the file's format", Takes::OneOf(FORMATS)),
    (Setting::Delimiter, "delimiter", "the delimiter", Takes::Text),
    (Setting::HeaderRow, "header_row", "the header's row", Takes::Text),
    (Setting::Notation, "notation", "the notation of results", Takes::OneOf(&NOTATIONS)),
    (Setting::DrawCode, "draw_code", "the code for a draw", Takes::Text),
    (Setting::Drawn, "drawn", "the column of draws", Takes::Column),
    (Setting::Score, "score", "the score beside the result", Takes::Column),
    (Setting::MinusOne, "minus_one", "the meaning of -1", Takes::OneOf(MEANINGS)),
    (Setting::ExtraTime, "extra_time", "the scores after extra time", Takes::Columns),
    (Setting::ShootOut, "shoot_out", "the two scores of a shoot-out", Takes::Columns),
    (Setting::Status, "status", "the game's status", Takes::Columns),
    (Setting::Ids, "ids", "the players' ids", Takes::Columns),
    (Setting::GameId, "game_id", "the game's id", Takes::Column),
    (Setting::Date, "date", "the date", Takes::Column),
    (Setting::Round, "round", "the round", Takes::Column),
    (Setting::Venue, "venue", "the venue", Takes::Column),
    (Setting::Missing, "missing", "the cell for no result", Takes::Text),
    (Setting::Names, "names", "the names in a crosstable", Takes::Columns),
    (Setting::Opponents, "opponents", "the results in a crosstable", Takes::Columns),
    (Setting::Forfeits, "forfeits", "the rule for forfeits", Takes::OneOf(&["skip", "count"])),
    (Setting::Times, "times", "the meaning of 19:45", Takes::OneOf(MEANINGS)),
];

impl Setting {
    /// Every setting.
    pub fn all() -> impl Iterator<Item = Self> {
        SETTINGS.iter().map(|entry| entry.0)
    }

    /// The setting with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|setting| setting.name() == name)
    }

    /// Its name as a keyword, such as `first_score`.
    pub fn name(self) -> &'static str {
        SETTINGS[self as usize].1
    }

    /// What it is about, such as "the first player's score".
    pub fn meaning(self) -> &'static str {
        SETTINGS[self as usize].2
    }

    /// The kind of value that it takes.
    pub fn takes(self) -> Takes {
        SETTINGS[self as usize].3
    }

    /// Whether it may be given more than once.
    pub fn repeats(self) -> bool {
        self.takes() == Takes::Columns || matches!(self, Self::Where | Self::Missing)
    }

    pub(crate) fn any(self) -> Choice {
        Choice { setting: self, value: None }
    }

    pub(crate) fn is(self, value: impl ToString) -> Choice {
        Choice { setting: self, value: Some(value.to_string()) }
    }
}

/// A setting that [`Advice`](super::Advice) speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    setting: Setting,
    value: Option<String>,
}

impl Choice {
    /// Which setting.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// The value to give it, unless that is for the user to choose. It may come from the file.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

/// The settings that a format can follow. Any other is an error, and is not passed over.
#[derive(Clone, Copy)]
pub enum Accepts {
    Text,
    Sheets,
    Table,
    /// A table that is sure to have a header.
    Frame,
    /// The same, in lists that have names.
    Objects,
    Only(&'static [Setting]),
}

impl Accepts {
    pub fn has(self, setting: Setting) -> bool {
        use Setting::*;
        match self {
            _ if matches!(setting, InputFormat | Encoding | Forfeits) => true,
            Self::Text => setting != Sheet,
            Self::Sheets => setting != Delimiter,
            Self::Table => !matches!(setting, Sheet | Delimiter),
            Self::Frame => Self::Table.has(setting) && !matches!(setting, NoHeader | HeaderRow),
            Self::Objects => Self::Frame.has(setting) || setting == Sheet,
            Self::Only(settings) => settings.contains(&setting),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_enum() {
        assert!(Setting::all().enumerate().all(|(at, setting)| setting as usize == at));
    }
}
