//! Finds the names and the square of results in a crosstable.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use crate::results::cells::crosstable::{is_diagonal, is_filler, is_result};
use crate::results::cells::name::key;
use crate::results::cells::number::{number, position};
use crate::results::decide::sample::Sample;
use crate::results::plan::{Cells, Crosstable};
use crate::results::row::Row;
use crate::results::vocabulary::{PLAYER, STANDINGS};

/// The diagonal starts in one of the first so many columns.
const FIRST_COLUMNS: usize = 8;
/// Nearly every row has a name that heads a column, so a few of them show where to count those.
const TRIED_ROWS: usize = 10;
/// Its diagonal alone shows a crosstable only if it has at least so many players.
const FEWEST_ON_DIAGONAL: usize = 3;
/// A header that differs from its row's name in at most so many letters is misspelt, not shortened.
const MOST_TYPOS: usize = 2;

/// A sample without its titles, totals and footnotes.
pub struct PlayerRows<'a> {
    pub sample: &'a Sample<'a>,
    pub rows: Vec<&'a Row>,
    /// The first column with each header, by its key.
    columns: HashMap<String, usize>,
}

impl<'a> PlayerRows<'a> {
    pub fn new(sample: &'a Sample<'a>) -> Self {
        let mut columns = HashMap::default();
        for column in sample.columns().filter(|_| sample.header.place.is_some()) {
            columns.entry(key(sample.header.cell(column))).or_insert(column);
        }
        columns.remove("");
        let is_title = |row: &&Row| sample.header.place.is_none() && row.filled().count() == 1;
        // A name such as "Total Chaos" reads like a remark, but heads a column or has a diagonal.
        let is_player = |row: &&Row| {
            !row.is_remark() || {
                let name = key(row.filled().next().unwrap_or_default());
                let has_diagonal = row.filled().skip(1).any(is_filler) && !row.is_comment();
                !STANDINGS.has(&name) && (columns.contains_key(&name) || has_diagonal)
            }
        };
        let rows = sample.rows.iter().skip_while(is_title).filter(is_player).collect();
        Self { sample, rows, columns }
    }

    fn plan(&self, names: Option<usize>, opponents: Option<Vec<usize>>) -> Crosstable {
        let counts_forfeits = self.sample.options.counts_forfeits();
        Crosstable {
            names,
            opponents,
            numbers: None,
            cells: Cells::Mirrored,
            has_times: false,
            counts_forfeits,
        }
    }

    /// A square with neither a header nor names, as NumPy and MATLAB write it.
    pub fn bare_matrix(&self) -> Option<Crosstable> {
        let size = self.sample.words.len();
        let is_bare = self.sample.header.place.is_none() && self.rows.len() == size;
        is_bare.then(|| self.plan(None, Some((0..size).collect())))
    }

    /// The column that a row's name heads.
    fn column_of(&self, row: &Row, names: usize) -> Option<usize> {
        self.columns.get(&key(row.cell(names))).copied().filter(|&column| column != names)
    }

    /// The crosstable in which most rows have a name that heads a column.
    pub fn by_name(&self, names: Option<usize>) -> Option<Crosstable> {
        let header = &self.sample.header;
        let matched = |&names: &usize| {
            // Results can pass for names that are numbers, so those must be in the first column.
            let may_be_numbers = names == 0 && number(header.cell(0)).is_none();
            let rows =
                self.rows.iter().filter(|row| may_be_numbers || number(row.cell(names)).is_none());
            rows.filter_map(|row| self.column_of(row, names)).collect::<HashSet<_>>().len()
        };
        let headers = self.sample.words.len();
        let has_name = |&at: &usize| {
            self.rows.iter().take(TRIED_ROWS).any(|row| self.column_of(row, at).is_some())
        };
        // Names in the last column may have no header.
        let columns = (0..=headers).filter(has_name);
        let names = names.or_else(|| columns.max_by_key(|at| (matched(at), Reverse(*at))))?;
        let players = self.rows.iter().filter(|row| row.filled().count() > 1).count();
        let plan = self.plan(Some(names), None);
        (matched(&names) >= 2 && 2 * matched(&names) > players).then_some(plan)
    }

    /// The crosstable whose columns are headed 1, 2, 3 and so on. Its rows are in that order, unless
    /// a column of their own numbers fits the diagonal better.
    pub fn by_number(&self, names: Option<usize>, numbers: Option<usize>) -> Option<Crosstable> {
        let mut numbered = HashMap::default();
        for column in
            self.columns.values().copied().filter(|&column| column > 0 || self.is_named_later())
        {
            if let Some(number) = position(self.sample.header.cell(column)) {
                let known = numbered.entry(number).or_insert(column);
                *known = column.min(*known);
            }
        }
        let opponents: Vec<usize> =
            (1..).map_while(|number| numbered.get(&number).copied()).collect();
        let plan = self.in_order(opponents, names)?;
        let opponents = plan.opponents.as_ref().filter(|opponents| opponents.len() > 1)?;
        if numbers.is_some() {
            return Some(Crosstable { numbers, ..plan });
        }
        let numbers_rows = |&column: &usize| {
            let numbers = self.rows.iter().filter_map(|row| position(row.cell(column)));
            let numbers: HashSet<usize> =
                numbers.filter(|n| (1..=opponents.len()).contains(n)).collect();
            numbers.len() == opponents.len()
        };
        let others = self.others(opponents).filter(numbers_rows).map(Some);
        let plans =
            [None].into_iter().chain(others).map(|numbers| Crosstable { numbers, ..plan.clone() });
        // Of those that fit equally, the first. A mark on the diagonal says more than a 0 does.
        plans.min_by_key(|plan| {
            Reverse(
                [is_diagonal, is_filler]
                    .map(|fits| self.diagonal(plan).filter(|cell| fits(cell)).count()),
            )
        })
    }

    /// Whether a column other than the first is headed like the players' names.
    fn is_named_later(&self) -> bool {
        self.sample.single(PLAYER, &[0]).is_some()
    }

    /// The crosstable that shows only by its empty diagonal, as when columns have short names.
    pub fn by_diagonal(&self, names: Option<usize>, may_have_zeros: bool) -> Option<Crosstable> {
        let is_empty = if may_have_zeros { is_diagonal } else { is_filler };
        let (players, header) = (self.rows.len(), &self.sample.header);
        let start = (1..FIRST_COLUMNS).find(|&start| {
            let has_result = |row: &&Row| {
                (start..start + players)
                    .any(|at| is_result(row.cell(at)) && !is_empty(row.cell(at)))
            };
            players >= FEWEST_ON_DIAGONAL
                && header.row.width() + usize::from(header.place.is_none()) >= start + players
                && self.rows.iter().zip(start..).all(|(row, column)| is_empty(row.cell(column)))
                && self.rows.iter().any(has_result)
        })?;
        self.in_order((start..start + players).collect(), names)
    }

    /// Whether some columns are headed by short forms of their rows' names, and the rest by those names.
    pub fn has_short_names(&self, plan: &Crosstable) -> bool {
        let (names, mut has_any) = (plan.names.unwrap_or_default(), false);
        for (row, column) in self.own_columns(plan) {
            let (name, header) = (key(row.cell(names)), key(self.sample.header.cell(column)));
            let is_elsewhere = self.column_of(row, names).is_some_and(|own| own != column);
            if is_elsewhere || (1..=MOST_TYPOS).contains(&strsim::osa_distance(&name, &header)) {
                return false;
            }
            has_any |= name != header;
        }
        has_any
    }

    fn others(&self, opponents: &[usize]) -> impl Iterator<Item = usize> + Clone {
        let opponents: HashSet<usize> = opponents.iter().copied().collect();
        self.sample.columns().filter(move |column| !opponents.contains(column))
    }

    /// The names are under a header for them, or else are the cells with the most letters.
    pub fn in_order(&self, opponents: Vec<usize>, names: Option<usize>) -> Option<Crosstable> {
        let first = *opponents.iter().min().filter(|_| !self.rows.is_empty())?;
        let mut others = self.others(&opponents);
        let letters = |&at: &usize| {
            let cells = self.rows.iter().flat_map(|row| row.cell(at).chars());
            (cells.filter(|c| c.is_alphabetic()).count(), Reverse(at))
        };
        let most_letters = others.clone().filter(|&at| at < first).max_by_key(letters);
        let headed = others.find(|&at| PLAYER.has(&self.sample.words[at]));
        drop(others);
        let names = names.or(headed).or(most_letters)?;
        Some(self.plan(Some(names), Some(opponents)))
    }

    /// Each row that has a column, and that column.
    pub fn own_columns(&self, plan: &Crosstable) -> impl Iterator<Item = (&'a Row, usize)> {
        self.rows.iter().enumerate().filter_map(move |(at, &row)| {
            let column = match (&plan.opponents, plan.numbers) {
                (None, _) => self.column_of(row, plan.names?)?,
                (Some(columns), None) => *columns.get(at)?,
                (Some(columns), Some(at)) => {
                    *columns.get(position(row.cell(at))?.checked_sub(1)?)?
                }
            };
            Some((row, column))
        })
    }

    fn diagonal(&self, plan: &Crosstable) -> impl Iterator<Item = &'a str> {
        self.own_columns(plan).map(|(row, column)| row.cell(column))
    }

    /// Whether the square has results, where a list of games would have names. A tidy table must
    /// also have an empty diagonal, and any other must show itself in some way.
    pub fn fits(&self, plan: &Crosstable, is_tidy: bool, is_told: bool) -> bool {
        let own: Vec<(&Row, usize)> = self.own_columns(plan).collect();
        let square =
            own.iter().flat_map(|(row, _)| own.iter().map(|(_, column)| row.cell(*column)));
        // Numbered columns show an empty crosstable only if they stand in their order.
        let is_scattered = plan.opponents.as_ref().is_some_and(|columns| !columns.is_sorted());
        if !is_told && is_scattered && square.clone().all(is_filler) {
            return false;
        }
        let others = square.filter(|cell| !is_filler(cell) && !is_result(cell)).count();
        let empty = self.diagonal(plan).filter(|cell| is_diagonal(cell)).count();
        let players = self.rows.iter().filter(|row| row.filled().count() > 1).count();
        if is_tidy {
            own.len() > 1 && others == 0 && empty == own.len() && own.len() >= players
        } else {
            is_told
                || (2 * others < own.len() * own.len()
                    && (plan.opponents.is_none() || 2 * empty > own.len()))
        }
    }
}
