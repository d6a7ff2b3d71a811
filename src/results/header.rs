//! A table's header, and what a setting can call its columns.

use super::cells::name::word;
use super::cells::number::number;
use super::report::{Place, UNDECODED};
use super::row::Row;

/// The names of a table's columns.
#[derive(Clone)]
pub struct Header {
    /// A cell for each column. Where the table has no header, these are the numbers from 1.
    pub row: Row,
    /// Where the file has the header, if it has one.
    pub place: Option<Place>,
}

impl Header {
    /// The longest header that advice repeats.
    const LONGEST_NAME: usize = 40;

    pub fn written(row: &Row) -> Self {
        Self { row: row.clone(), place: Some(row.place) }
    }

    /// For a table with no header: the numbers from 1, for rows like this one.
    pub fn numbered(row: &Row, width: usize) -> Self {
        let row = row.with_cells((1..=width).map(|number| number.to_string()));
        Self { row, place: None }
    }

    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.row.cell(column)
    }

    /// Whether a row has the header again in these columns. Under the headers 1, 2, 3, a row with
    /// those numbers is a result, unless it has the rest of the header too.
    #[inline]
    pub fn is_repeated_in(&self, row: &Row, columns: &[usize]) -> bool {
        let is_same = |at: usize| row.cell(at).eq_ignore_ascii_case(self.cell(at));
        self.place.is_some() && is_same(columns[0]) && {
            let width = self.row.width();
            if columns.iter().all(|&at| number(self.cell(at)).is_some()) {
                width > columns.len() && (0..width).all(is_same)
            } else {
                columns.iter().all(|&at| word(row.cell(at)) == word(self.cell(at)))
            }
        }
    }

    /// What a setting can call this column: its header where that is safe, or else its number.
    pub fn name(&self, column: usize) -> String {
        let (name, number) = (self.cell(column), (column + 1).to_string());
        let is_plain = (1..Self::LONGEST_NAME).contains(&name.len())
            && !name.starts_with('-')
            && !name.contains(|c: char| c == ',' || c == UNDECODED || c.is_control())
            && !name.contains("..")
            && name.parse::<usize>().is_err();
        if is_plain && self.row.cells().filter(|&cell| cell == name).count() == 1 {
            name.to_owned()
        } else {
            number
        }
    }

    /// What a setting can call these columns.
    pub fn list(&self, columns: &[usize]) -> String {
        let column_of = |name: &str| self.row.cells().position(|cell| cell == name);
        // In a list, a number that is also a header means that header, unless it has a plus sign.
        let is_number = |&at: &usize| {
            self.cell(at).parse::<u32>().is_ok() && column_of(self.cell(at)) == Some(at)
        };
        let are_numbers = columns.iter().all(is_number);
        let name = |&column: &usize| {
            let name = if are_numbers { self.cell(column).to_owned() } else { self.name(column) };
            if column_of(&name).is_some_and(|other| other != column) {
                format!("+{name}")
            } else {
                name
            }
        };
        let run = |run: &[usize]| match run {
            [first, _, _, _, _, .., last] => format!("{}..{}", name(first), name(last)),
            _ => run.iter().map(name).collect::<Vec<_>>().join(","),
        };
        columns.chunk_by(|one, next| one + 1 == *next).map(run).collect::<Vec<_>>().join(",")
    }
}
