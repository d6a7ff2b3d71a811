//! The top of a table: which row is its header, and how that lines up with the rows.

use foldhash::HashSet;

use super::lists::{asks_for_order, is_list};
use crate::results::cells::name::word;
use crate::results::header::Header;
use crate::results::options::Options;
use crate::results::row::{Row, SAMPLE_ROWS, Source};
use crate::results::setting::Setting;
use crate::results::vocabulary::ROW_NUMBERS;

/// How many rows are tried as the header, and how many comments above them.
const TITLE_ROWS: usize = 30;
const COMMENT_ROWS: usize = 3;
/// A header has at least this share of the usual number of cells, or only one fewer.
const HEADER_WIDTH: f64 = 0.75;
/// A row with fewer cells than that is a title, unless it has at least so many.
const SHORTEST_HEADER: usize = 3;

/// The median number of cells in a row.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> =
        rows.iter().filter(|row| !row.is_comment()).map(Row::width).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// The rows that may be the header.
pub struct Candidates {
    /// The first row that is nearly as wide as usual, and no comment.
    pub likeliest: usize,
    /// In the order in which to try them.
    pub all: Vec<usize>,
}

impl Candidates {
    /// `rows` is not empty.
    pub fn new(rows: &[Row], options: &Options) -> Self {
        let usual = usual_width(rows);
        // A header may start with `#` for "number".
        let heads_numbers = |row: &Row| {
            let mut numbered = rows.iter().filter(|row| row.cell(0).ends_with(char::is_numeric));
            row.cell(0) == "#"
                && (row.width() == usual || numbered.any(|other| other.len() == row.len()))
        };
        let is_comment = |at: &usize| rows[*at].is_comment() && !heads_numbers(&rows[*at]);
        let is_wide = |row: &Row| {
            let width = row.width();
            ((width + 1 == usual && usual > 2) || width as f64 >= usual as f64 * HEADER_WIDTH)
                && row.filled().count() >= usual.min(2)
        };
        let mut others = (0..rows.len()).filter(|at| !is_comment(at));
        let mut all: Vec<usize> = others.clone().take(TITLE_ROWS).collect();
        // A header may be written as a comment, but then it is among the last of those at the top.
        let comments = all.first().copied().unwrap_or(rows.len());
        all.extend((0..comments).rev().take(COMMENT_ROWS));

        let likeliest = others.find(|&at| is_wide(&rows[at]) || is_short_header(&rows[at..]));
        // Above a single column of ballots, a title is as wide as the header.
        let heads_lists = |at: &usize| {
            let has_list = |row: &Row| is_list(row.cell(0), true);
            asks_for_order(rows[*at].cell(0))
                && !has_list(&rows[*at])
                && rows.get(at + 1).is_some_and(has_list)
        };
        let above_lists = all.iter().copied().find(heads_lists).filter(|_| usual == 1);
        let likeliest = above_lists.or(likeliest).unwrap_or(0);
        // Columns given by number fit any row, and a title has fewer cells than the header.
        let columns =
            [Setting::First, Setting::Winner, Setting::Player].map(|one| options.get(one));
        let by_number = columns.iter().flatten().any(|column| column.parse::<usize>().is_ok());
        all.retain(|&at| at == likeliest || (rows[at].filled().count() > 1 && !by_number));
        Self { likeliest, all }
    }
}

/// Whether the first of these rows has words for only the first columns of the second, which has
/// figures and so is no header.
fn is_short_header(rows: &[Row]) -> bool {
    let [row, next, ..] = rows else { return false };
    let is_word = |cell: &str| cell.starts_with(char::is_alphabetic);
    row.width() >= SHORTEST_HEADER
        && row.cells().all(is_word)
        && 2 * next.filled().filter(|cell| !is_word(cell)).count() > next.width()
        && !next.cell(0).is_empty()
        && rows.get(2).is_none_or(|third| third.width() > row.width())
}

/// The header with an empty cell before it, where R has left out that of the rows' names.
pub fn with_corner(header: &Header) -> Header {
    let cells = [""].into_iter().chain(header.row.cells());
    Header { row: header.row.with_cells(cells), ..*header }
}

/// The header with each cell above its column. In a table of scores, rows may have words for names.
pub fn aligned(header: &Header, rows: &[Row], is_scores: bool) -> Header {
    let (row, width) = (&header.row, header.row.width());
    let rows = rows.iter().filter(|row| !row.is_comment());
    // A last cell may be empty in some rows, but not in all.
    let all_have = |width: usize| {
        rows.clone().all(|row| row.len() >= width && row.width() <= width)
            && rows.clone().any(|row| row.width() == width)
    };
    if row.source != Source::Free || header.place.is_none() {
        header.clone()
    } else if matches!(row.cell(0), "#" | "%")
        && all_have(width - 1)
        && rows.clone().all(|row| row.len() < width)
    {
        // NumPy writes its header as a comment.
        Header { row: row.with_cells(row.cells().skip(1)), ..*header }
    } else if all_have(width + 1) && has_row_names(row, &rows.collect::<Vec<_>>(), is_scores) {
        with_corner(header)
    } else {
        header.clone()
    }
}

/// R writes each row's name first, with no header above it. The extra cell could also be the last.
fn has_row_names(header: &Row, rows: &[&Row], is_scores: bool) -> bool {
    let number = |row: &&Row, column: usize| row.cell(column).parse::<usize>().ok();
    let are_numbers = |column| rows.iter().all(|row| number(row, column).is_some());
    let are_distinct =
        rows.iter().map(|row| row.cell(0)).collect::<HashSet<_>>().len() == rows.len();
    let first = word(header.cell(0));
    let heads_numbers = first.is_empty() || first.ends_with("id") || ROW_NUMBERS.has(&first);
    // A list of numbers with a count after each pair is not R's, unless its rows are 1, 2, 3.
    let count_rows = rows.len() > 2
        && rows
            .iter()
            .take(SAMPLE_ROWS)
            .all(|row| number(row, 0).is_some_and(|n| (1..=rows.len()).contains(&n)));
    // A few rows with a note after them are no sign of a missing header.
    let longer = rows.iter().filter(|row| row.width() > header.width()).count();
    let is_numbered = are_numbers(0) && if are_numbers(1) { count_rows } else { !heads_numbers };
    are_distinct && 2 * longer > rows.len() && (is_scores || is_numbered)
}
