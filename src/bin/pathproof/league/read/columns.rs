//! Finds the columns of a list of games, from its header and the flags.

use super::misread::{Misread, Result, listed, quoted};
use super::options::Options;
use super::row::Row;

/// A pair of headers is a pair of sides, each with the same stem before or after it. The likelier
/// come first.
const SIDES: [[&str; 2]; 15] = [
    ["home", "away"],
    ["home", "visitor"],
    ["home", "visiting"],
    ["home", "guest"],
    ["white", "black"],
    ["left", "right"],
    ["1", "2"],
    ["a", "b"],
    ["first", "second"],
    ["one", "two"],
    ["red", "blue"],
    ["h", "a"],
    ["x", "y"],
    ["", "opponent"],
    ["", "opp"],
];
const WINNING_SIDES: [[&str; 2]; 4] =
    [["winner", "loser"], ["winning", "losing"], ["winnertie", "losertie"], ["w", "l"]];
const NAME_STEMS: &str = "teamname playername modelname name team player model club side item system \
                          competitor contestant fighter candidate product option p t  id teamid playerid";
const SCORE_STEMS: &str = "score goals goal points pts runs sets games teamscore teamgoals teampoints \
                           playerscore pscore modelscore winnermodel";
const OTHER_NAMES: [[&str; 2]; 6] = [
    // Before `WhiteTeam`, which team events have as well.
    ["white", "black"],
    ["team", "opponent"],
    ["player", "opponent"],
    ["name", "opponent"],
    ["model", "opponent"],
    ["team", "opp"],
];
const OTHER_SCORES: [[&str; 2]; 7] = [
    ["teamscore", "opponentscore"],
    ["playerscore", "opponentscore"],
    ["fthg", "ftag"],
    ["hg", "ag"],
    ["gf", "ga"],
    ["goalsfor", "goalsagainst"],
    ["pointsfor", "pointsagainst"],
];
const RESULTS: &str = "result winner outcome ftr res fulltimeresult matchresult gameresult winnername \
                       winningteam verdict preference preferred choice vote label";
const STATUS: &str = "status matchstatus gamestatus";
const ONE_SCORE: &str = "score ft fulltime finalscore ftscore fulltimescore final scoreline";

/// Where a row has what.
#[derive(Clone, PartialEq)]
pub struct Columns {
    pub players: [usize; 2],
    /// The first player won, unless `result` or `scores` show a draw.
    pub winner_first: bool,
    pub result: Option<usize>,
    pub scores: Option<[usize; 2]>,
    /// Says that a game was called off, whatever its scores.
    pub status: Option<usize>,
}

pub struct Header<'a> {
    row: &'a Row,
    words: Vec<String>,
}

/// A header without its case, spaces and punctuation.
pub fn word(header: &str) -> String {
    header.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl<'a> Header<'a> {
    pub fn new(row: &'a Row) -> Self {
        Self { row, words: row.cells().map(word).collect() }
    }

    /// The columns, if this is the header of a list of games.
    pub fn columns(&self, options: &Options) -> Result<Option<Columns>> {
        let both =
            |first: &Option<String>, second: &Option<String>| -> Result<Option<[usize; 2]>> {
                Ok(self.flagged(first)?.zip(self.flagged(second)?).map(Into::into))
            };
        let (result, scores) =
            (self.flagged(&options.result)?, both(&options.first_score, &options.second_score)?);
        let told = result.is_some() || scores.is_some();
        let columns = if let Some(players) = both(&options.winner, &options.loser)? {
            Some(self.winner_and_loser(players))
        } else {
            let flagged = both(&options.first, &options.second)?;
            let players = flagged.or_else(|| self.pair(&SIDES, NAME_STEMS, &OTHER_NAMES));
            let with_sides = players.and_then(|players| match told {
                true => Some(self.with_sides(players, result, scores)),
                false => self.outcome(players, options),
            });
            let unflagged =
                || self.pair(&WINNING_SIDES, NAME_STEMS, &[]).filter(|_| !options.describe_games());
            with_sides.or_else(|| unflagged().map(|players| self.winner_and_loser(players)))
        };
        columns.map(|columns| self.unambiguous(columns, options)).transpose()
    }

    fn outcome(&self, players: [usize; 2], options: &Options) -> Option<Columns> {
        let result = self.single(RESULTS, players);
        // Scores go with the players only if the headers say which is whose.
        let mut scores = self.scores_of(players).filter(|_| options.codes.is_none());
        if result.is_none() && scores.is_none() && options.first.is_none() {
            scores = self.scores_beside(players);
        }
        let is_other = |column: &usize| scores.is_none_or(|scores| !scores.contains(column));
        let result = result.or_else(|| self.single(ONE_SCORE, players).filter(is_other));
        (result.is_some() || scores.is_some()).then(|| self.with_sides(players, result, scores))
    }

    fn with_sides(
        &self,
        players: [usize; 2],
        result: Option<usize>,
        scores: Option<[usize; 2]>,
    ) -> Columns {
        let status = self.single(STATUS, players).filter(|&status| Some(status) != result);
        Columns { players, winner_first: false, result, scores, status }
    }

    fn scores_of(&self, players: [usize; 2]) -> Option<[usize; 2]> {
        let [first, second] = self.pair(&SIDES, SCORE_STEMS, &OTHER_SCORES)?;
        let usual = self.pair(&SIDES, NAME_STEMS, &OTHER_NAMES)?;
        // A team is not always at home, and goals "for" need not be the home side's.
        let is_opponents = |column: usize| {
            let word = &self.words[column];
            word.contains("opp") || word.contains("against") || word == "ga"
        };
        if is_opponents(usual[1]) != is_opponents(second) {
            None
        } else if players == usual {
            Some([first, second])
        } else {
            (players == [usual[1], usual[0]]).then_some([second, first])
        }
    }

    /// Two columns with one header, as in `Home, Score, Away, Score`.
    fn scores_beside(&self, players: [usize; 2]) -> Option<[usize; 2]> {
        SCORE_STEMS.split(' ').find_map(|stem| {
            let found: Vec<usize> =
                (0..self.words.len()).filter(|&at| self.words[at] == stem).collect();
            let [left, right] = found[..].try_into().ok()?;
            Some(if players[0] < players[1] { [left, right] } else { [right, left] })
        })
    }

    fn winner_and_loser(&self, players: [usize; 2]) -> Columns {
        let result = self.single("draw tie drawn tied isdraw istie result outcome score", players);
        let scores = self.pair(&WINNING_SIDES, "score goals", &[["ptsw", "ptsl"]]);
        Columns { winner_first: true, ..self.with_sides(players, result, scores) }
    }

    fn find(&self, word: &str) -> Option<usize> {
        self.words.iter().position(|known| known == word && !word.is_empty())
    }

    fn single(&self, words: &str, taken: [usize; 2]) -> Option<usize> {
        words.split(' ').filter_map(|word| self.find(word)).find(|column| !taken.contains(column))
    }

    fn pair(&self, sides: &[[&str; 2]], stems: &str, others: &[[&str; 2]]) -> Option<[usize; 2]> {
        let find = |[first, second]: [&str; 2]| Some([self.find(first)?, self.find(second)?]);
        let with = |sides: [&str; 2], stem: &str| {
            // On their own, these head the rounds of a crosstable or a table of standings.
            if stem.is_empty() && ["1", "w", "h", "x"].contains(&sides[0]) {
                return None;
            }
            let [before, after] = [
                sides.map(|side| format!("{side}{stem}")),
                sides.map(|side| format!("{stem}{side}")),
            ];
            find([&before[0], &before[1]]).or_else(|| find([&after[0], &after[1]]))
        };
        let regular =
            || sides.iter().find_map(|&sides| stems.split(' ').find_map(|stem| with(sides, stem)));
        others.iter().copied().find_map(find).or_else(regular)
    }

    /// The column that a flag names: by its exact header, a like one, or its number.
    fn flagged(&self, flag: &Option<String>) -> Result<Option<usize>> {
        let Some(name) = flag else { return Ok(None) };
        let exact: Vec<usize> =
            (0..self.words.len()).filter(|&at| self.row.cell(at) == name).collect();
        let like = || {
            (0..self.words.len())
                .filter(|&at| self.words[at] == word(name) && !self.words[at].is_empty())
        };
        let number =
            name.parse::<usize>().ok().filter(|number| (1..=self.words.len()).contains(number));
        match (number, &if exact.is_empty() { like().collect() } else { exact }[..]) {
            (Some(number), _) => Ok(Some(number - 1)),
            (None, &[column]) => Ok(Some(column)),
            (None, []) => Err(self.lacks(&format!("there is no column {}", quoted(name)))),
            (None, _) => Err(self.lacks(&format!("several columns are called {}", quoted(name)))),
        }
    }

    fn unambiguous(&self, columns: Columns, options: &Options) -> Result<Columns> {
        let used = columns.used();
        for (at, &column) in used.iter().enumerate() {
            let twin =
                |other: &usize| self.words[*other] == self.words[column] && !used.contains(other);
            if used[..at].contains(&column) {
                return Err(self.lacks(&format!("column {} is asked for twice", column + 1)));
            } else if !options.describe_games() && (0..self.words.len()).any(|other| twin(&other)) {
                return Err(self.lacks(&format!(
                    "several columns are called {}",
                    quoted(self.row.cell(column))
                )));
            }
        }
        Ok(columns)
    }

    /// An error that lists the columns and the flags that choose among them.
    pub fn lacks(&self, cause: &str) -> Misread {
        let numbered =
            self.row.cells().zip(1..).map(|(cell, number)| format!("{number} {}", quoted(cell)));
        Misread::new(format!("{cause}; the columns are {}", listed(numbered, 60))).at(self.row.place).help(
            "name the columns, by header or number, with --winner and --loser; or with --first and \
             --second, and either --result or --first-score and --second-score. If the first row is \
             a game, add --no-header",
        )
    }
}

impl Columns {
    pub fn used(&self) -> Vec<usize> {
        self.players
            .into_iter()
            .chain(self.result)
            .chain(self.scores.into_iter().flatten())
            .collect()
    }
}
