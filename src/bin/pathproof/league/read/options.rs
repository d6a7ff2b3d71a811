//! Flags for files that cannot be understood unaided.

use clap::{Args, ValueEnum};

#[derive(Args, Default)]
#[command(next_help_heading = "Reading the file (a COLUMN is a header, or a number from 1)")]
pub struct Options {
    /// The column with the first player's name
    #[arg(long, value_name = "COLUMN", requires = "second")]
    pub first: Option<String>,
    /// The column with the second player's name
    #[arg(long, value_name = "COLUMN", requires = "first")]
    pub second: Option<String>,
    /// The column with the result, the winner's name, or a score such as 2-1
    #[arg(long, value_name = "COLUMN", conflicts_with_all = ["first_score", "second_score"])]
    pub result: Option<String>,
    /// The column with the first player's score
    #[arg(long, value_name = "COLUMN", requires = "second_score")]
    pub first_score: Option<String>,
    /// The column with the second player's score
    #[arg(long, value_name = "COLUMN", requires = "first_score")]
    pub second_score: Option<String>,
    /// The column with the winner's name, where another has the loser's
    #[arg(long, value_name = "COLUMN", requires = "loser")]
    #[arg(conflicts_with_all = ["first", "second", "result", "first_score", "second_score", "codes"])]
    pub winner: Option<String>,
    /// The column with the loser's name
    #[arg(long, value_name = "COLUMN", requires = "winner")]
    pub loser: Option<String>,
    /// The results that mean a win for the first player, a win for the second, and a draw
    #[arg(long, value_name = "FIRST,SECOND[,DRAW]", value_parser = codes, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["first_score", "second_score"])]
    pub codes: Option<Codes>,
    /// The first row is a game; give the columns by number
    #[arg(long)]
    pub no_header: bool,
    /// What the cells of a crosstable with names hold
    #[arg(long, value_name = "CELLS")]
    #[arg(conflicts_with_all = ["first", "result", "first_score", "winner", "codes", "no_header"])]
    pub crosstable: Option<Cells>,
    /// The sheet of a workbook [default: the first with results]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
}

impl Options {
    /// Whether any flag says that the file is a list of games.
    pub fn describe_games(&self) -> bool {
        let columns = [&self.first, &self.result, &self.first_score, &self.winner];
        columns.iter().any(|column| column.is_some()) || self.codes.is_some() || self.no_header
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Cells {
    /// The same games twice, from each player's side
    Mirrored,
    /// Different games: those in which the row's player was at home
    HomeAway,
    /// The row's player's score in one game, such as their goals
    Scores,
    /// How often the row's player beat the column's
    Wins,
}

#[derive(Clone)]
pub struct Codes(pub Vec<String>);

fn codes(text: &str) -> Result<Codes, &'static str> {
    let codes: Vec<String> = text.split(',').map(super::score::plain).collect();
    let distinct = (0..codes.len()).all(|at| !codes[..at].contains(&codes[at]));
    let fits = (2..=3).contains(&codes.len()) && distinct;
    fits.then_some(Codes(codes)).ok_or("expected two or three different codes, such as 1,2,0")
}
