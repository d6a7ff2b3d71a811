//! A header and a profile's rows under it, in which columns are found by a setting or by a known word.

use foldhash::HashSet;

use crate::results::cells::name::word;
use crate::results::header::Header;
use crate::results::options::{Options, Values};
use crate::results::plan::Scoring;
use crate::results::report::{Error, ErrorKind, Result, listed, quoted};
use crate::results::row::{Row, Source};
use crate::results::setting::Setting;
use crate::results::vocabulary::{NEVER_ALONE, OPPONENTS, Words};

/// How many columns an error lists.
const LISTED_COLUMNS: usize = 60;

#[derive(Clone)]
pub struct Sample<'a> {
    pub header: Header,
    /// The header's cells, with those of ignored columns too.
    pub written: Row,
    /// The headers, as [`word`] makes them.
    pub words: Vec<String>,
    pub rows: &'a [Row],
    pub options: &'a Options,
}

impl<'a> Sample<'a> {
    /// With no rows, to look for columns by their headers alone.
    pub fn of_header(header: Header, options: &'a Options) -> Self {
        let words = header.row.cells().map(word).collect();
        Self { words, written: header.row.clone(), header, rows: &[], options }
    }

    /// The columns that the user wants ignored lose their headers.
    pub fn new(header: Header, rows: &'a [Row], options: &'a Options) -> Result<Self> {
        let mut sample = Self::of_header(header, options);
        let ignored: HashSet<usize> = sample.all_given(Setting::Ignore)?.into_iter().collect();
        let cells = sample.header.row.cells().enumerate();
        let cells = cells.map(|(at, cell)| if ignored.contains(&at) { IGNORED } else { cell });
        sample.header.row = sample.header.row.with_cells(cells);
        Ok(Self { rows, written: sample.written, ..Self::of_header(sample.header, options) })
    }

    /// The columns that are not ignored.
    pub fn columns(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.words.len()).filter(|&column| self.header.cell(column) != IGNORED)
    }

    /// The rows that are not comments.
    pub fn data(&self) -> impl Iterator<Item = &'a Row> + Clone + use<'a> {
        self.rows.iter().filter(|row| !row.is_comment())
    }

    /// A column's cells that are not empty.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.data().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    /// Among the table's cells in a column that are not empty, the share that pass a test.
    pub fn share(&self, column: usize, test: impl Fn(&str) -> bool) -> f64 {
        let (mut passed, mut filled) = (0, 0);
        for row in self.data().filter(|row| !row.cell(column).is_empty()) {
            passed += if test(row.cell(column)) { row.weight } else { 0 };
            filled += row.weight;
        }
        passed as f64 / filled.max(1) as f64
    }

    pub fn find(&self, word: &str) -> Option<usize> {
        self.words.iter().position(|known| known == word && !word.is_empty())
    }

    /// The columns that the words head, in the words' order, besides those that are taken.
    pub fn every(&self, words: Words, taken: &[usize]) -> Vec<usize> {
        words.iter().filter_map(|word| self.find(word)).filter(|at| !taken.contains(at)).collect()
    }

    /// The first of those columns.
    pub fn single(&self, words: Words, taken: &[usize]) -> Option<usize> {
        self.every(words, taken).first().copied()
    }

    /// Two columns that are one of the `others`, or two `sides` with a stem before or after each.
    pub fn pair(
        &self,
        sides: &[[&str; 2]],
        stems: Words,
        others: &[[&str; 2]],
    ) -> Option<[usize; 2]> {
        let find = |[first, second]: [&str; 2]| Some([self.find(first)?, self.find(second)?]);
        let joined = |before: &str, after: &str| {
            self.words.iter().position(|word| word.strip_prefix(before) == Some(after))
        };
        let with = |[first, second]: [&str; 2], stem: &str| {
            if stem.is_empty() && (first.is_empty() || NEVER_ALONE.has(first)) {
                return None;
            }
            let before = joined(first, stem).zip(joined(second, stem));
            before.or_else(|| joined(stem, first).zip(joined(stem, second))).map(Into::into)
        };
        let regular =
            || sides.iter().find_map(|&sides| stems.iter().find_map(|stem| with(sides, stem)));
        others.iter().copied().find_map(find).or_else(regular)
    }

    /// The two columns that have this header, where pandas or R may have numbered them.
    pub fn twins(&self, stem: &str) -> Option<[usize; 2]> {
        let unnumbered = |column: usize| {
            let cell = self.header.cell(column);
            let rest = cell.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_numbered = rest.len() < cell.len() && rest.ends_with(['.', '_']);
            if is_numbered {
                word(rest).replace("duplicated", "")
            } else {
                self.words[column].clone()
            }
        };
        let columns =
            self.columns().filter(|&at| self.words[at].starts_with(stem) && !stem.is_empty());
        columns.filter(|&at| unnumbered(at) == stem).collect::<Vec<_>>().try_into().ok()
    }

    /// Whether the column has the row numbers that pandas or R write.
    pub fn is_index(&self, column: usize) -> bool {
        let word = self.words[column].as_str();
        word.starts_with("unnamed")
            || word.starts_with("indexlevel")
            || (column == 0 && matches!(word, "" | "index" | "x"))
    }

    /// Whether the column is the opponent's, in a row that is written from one side.
    pub fn is_opponents(&self, column: usize) -> bool {
        let word = &self.words[column];
        word.contains("opp") || word.contains("against") || OPPONENTS.has(word)
    }

    /// The column that a setting names, if it is given.
    pub fn given(&self, setting: Setting) -> Result<Option<usize>> {
        self.options.get(setting).map(|name| self.named(name, setting)).transpose()
    }

    /// Whether a setting names its first column by number, which fits under any header.
    pub fn is_given_by_number(&self, setting: Setting) -> bool {
        let first = self.options.get(setting).and_then(|list| list.split([',', '.']).next());
        first.is_some_and(|column| column.parse::<usize>().is_ok())
    }

    /// The columns of two settings that are given together.
    pub fn both_given(&self, first: Setting, second: Setting) -> Result<Option<[usize; 2]>> {
        Ok(self.given(first)?.zip(self.given(second)?).map(Into::into))
    }

    /// The columns of a setting that must list exactly `N`, if it is given.
    pub fn exactly_given<const N: usize>(&self, setting: Setting) -> Result<Option<[usize; N]>> {
        let columns = self.all_given(setting)?;
        self.check_distinct(&columns)?;
        let found = columns.len();
        if found != 0 && found != N {
            let expected = if N == 1 { "one column" } else { "two columns" };
            let cause = format!("expected {expected} for {}, but found {found}", setting.meaning());
            return Err(Error::new(ErrorKind::Settings, cause).advise("correct", [setting.any()]));
        }
        Ok(columns.try_into().ok())
    }

    /// The columns that a setting lists, with commas between them and `..` for a range.
    pub fn all_given(&self, setting: Setting) -> Result<Vec<usize>> {
        let exact = |name: &str| self.header.row.cells().position(|cell| cell == name);
        let mut columns = Vec::new();
        for list in self.options.all(setting) {
            let items: Vec<&str> = if exact(list).is_some() {
                vec![list]
            } else {
                list.split(',').map(str::trim).collect()
            };
            let ends = |item| match (exact(item), str::split_once(item, "..")) {
                (None, Some((first, last))) => [first, last],
                _ => [item, item],
            };
            // Races are often headed 1, 2, 3.
            let mut all_ends = items.iter().flat_map(|item| ends(item));
            let are_headers = all_ends.all(|end| end.is_empty() || exact(end).is_some());
            let find = |end: &str| match exact(end) {
                Some(column) if are_headers && end.parse::<usize>().is_ok() => Ok(column),
                _ => self.named(end, setting),
            };
            for [first, last] in items.into_iter().map(ends) {
                let first = find(first)?;
                let last = if last.is_empty() { self.words.len() - 1 } else { find(last)? };
                columns.extend(first.min(last)..=first.max(last));
            }
        }
        Ok(columns)
    }

    /// A column by its number, its exact header or a like one.
    pub fn named(&self, name: &str, setting: Setting) -> Result<usize> {
        let all = 0..self.words.len();
        if let Some(number) = name.parse::<usize>().ok().filter(|n| (1..=all.end).contains(n)) {
            return Ok(number - 1);
        }
        let mut found: Vec<usize> =
            all.clone().filter(|&at| self.header.cell(at) == name).collect();
        let like = word(name);
        if found.is_empty() && !like.is_empty() {
            found.extend(all.filter(|&at| self.words[at] == like));
        }
        let cause = match found[..] {
            [column] => return Ok(column),
            [] => format!("there is no column {}", quoted(name)),
            _ => format!("several columns are called {}", quoted(name)),
        };
        Err(self.refuse(&cause).advise("give a header or a number to", [setting.any()]))
    }

    /// Whether advice may say that the header is a row like the others.
    pub fn may_lack_header(&self) -> bool {
        self.header.row.source == Source::Free
            && self.header.place.is_some()
            && !self.options.has(Setting::HeaderRow)
    }

    pub fn scoring(&self, lower_wins: bool) -> Scoring {
        let Values { unranked_last, missing, .. } = self.options.values.clone();
        Scoring { lower_wins, unranked_last, missing }
    }

    pub fn check_distinct(&self, columns: &[usize]) -> Result<()> {
        let mut seen = HashSet::default();
        match columns.iter().find(|&column| !seen.insert(column)) {
            Some(twice) => Err(self.refuse(&format!("column {} is asked for twice", twice + 1))),
            None => Ok(()),
        }
    }

    /// An error that lists the columns.
    pub fn refuse(&self, cause: &str) -> Error {
        let row = &self.header.row;
        let numbered =
            row.cells().zip(1..).map(|(cell, number)| format!("{number} {}", quoted(cell)));
        let cause = format!("{cause}; the columns are {}", listed(numbered, LISTED_COLUMNS));
        let error = Error::new(ErrorKind::Columns, cause);
        if row.source == Source::Free { error.at(row.place) } else { error }
    }
}

/// The header of a column that the user wants ignored.
const IGNORED: &str = "(ignored)";
