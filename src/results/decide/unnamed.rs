//! Tells what a program's list of rows holds, which has no header: games, ballots or a matrix.

use foldhash::{HashMap, HashSet};

use crate::results::cells::date::is_date;
use crate::results::cells::name::is_unknown;
use crate::results::cells::notation::is_draw;
use crate::results::cells::number::{number, plain};
use crate::results::cells::score::score;
use crate::results::options::Options;
use crate::results::report::{Error, ErrorKind, Result};
use crate::results::row::Row;
use crate::results::setting::Setting;
use crate::results::vocabulary::{LOST, WON};

/// Third numbers are keys, and not counts, if more than this share of the pairs have a 0.
const KEYED_SHARE: f64 = 0.75;

/// What the rows of a list are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// A winner and a loser, and perhaps a key that tells their games apart.
    Pairs,
    /// The same, and how often.
    Counted,
    /// Items, the best first.
    Ballots,
}

pub fn kind(rows: &[Row], options: &Options) -> Result<ListKind> {
    let is_number = |cell: &str| number(cell).is_some() || is_unknown(cell);
    let has_counts = rows.iter().any(|row| row.len() == 3)
        && rows.iter().all(|row| (2..=3).contains(&row.len()) && is_number(row.cell(2)));
    let are_numbers = rows.iter().all(|row| row.cells().all(is_number));
    let is_square = are_numbers && rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len());
    // The diagonal is empty, or ½ as for chances.
    let is_matrix = is_square
        && rows
            .iter()
            .zip(0..)
            .all(|(row, at)| number(row.cell(at)).is_none_or(|it| it == 0.0 || it == 0.5));
    if has_counts && options.has(Setting::Count) {
        return Ok(ListKind::Counted);
    } else if rows.iter().all(|row| row.len() == 2) && !is_matrix {
        return Ok(ListKind::Pairs);
    }
    // No ballot has an item twice, nor a fraction among whole numbers.
    let is_no_ballot = |row: &Row| {
        let (first, second, third) = (row.cell(0), row.cell(1), row.cell(2));
        (third.contains('.') && !first.contains('.')) || third == first || third == second
    };
    let has_counts = has_counts && rows.iter().any(|row| !is_unknown(row.cell(2)));
    let are_games = has_counts && !is_matrix && (!are_numbers || rows.iter().any(is_no_ballot));
    let has_keys = has_counts && has_keys(rows);
    // Rows that all end alike may end in a count or a score.
    let ends_alike = rows.iter().all(|row| row.cells().last() == rows[0].cells().last());
    let has_more = is_matrix || has_keys || (ends_alike && (are_games || has_details(rows)));
    if are_games && has_keys {
        return Ok(ListKind::Pairs);
    } else if are_full_ballots(rows) && !has_more {
        return Ok(ListKind::Ballots);
    } else if are_games {
        return Ok(ListKind::Counted);
    }
    let may_have_counts = has_counts && rows.iter().all(|row| row.len() == 3);
    let mut error = match (is_square, may_have_counts) {
        _ if is_matrix => Error::new(ErrorKind::Columns, "this looks like a matrix"),
        (false, false) if !has_details(rows) => return Ok(ListKind::Ballots),
        (false, false) => Error::new(ErrorKind::Columns, "the rows have more in them than names")
            .help("give them as a data frame or a list of dicts, so that each column has a header"),
        _ => Error::new(ErrorKind::Columns, "cannot tell what these numbers are"),
    };
    if is_square {
        let text = "if each cell counts the wins of its row against its column, add";
        error = error.advise(text, [Setting::Crosstable.is("wins")]);
    }
    if has_keys {
        error = error.help("if the rows are a multigraph's edges, give the graph itself");
    } else if may_have_counts {
        error = error.advise("if each row is (winner, loser, games), add", [Setting::Count.is(3)]);
    }
    Err(error.advise("if the rows are ballots, add", [Setting::Unranked.is("ignore")]))
}

/// Whether most pairs of players have a row that ends in 0. A multigraph numbers their edges so.
fn has_keys(rows: &[Row]) -> bool {
    let mut has_zero: HashMap<[&str; 2], bool> = HashMap::default();
    for row in rows {
        *has_zero.entry([row.cell(0), row.cell(1)]).or_default() |= row.cell(2) == "0";
    }
    has_zero.values().filter(|&&it| it).count() as f64 > has_zero.len() as f64 * KEYED_SHARE
}

/// Whether all the rows have the same three or more items.
fn are_full_ballots(rows: &[Row]) -> bool {
    let items: HashSet<&str> = rows.iter().take(1).flat_map(Row::cells).collect();
    let is_full =
        |row: &Row| row.len() == items.len() && row.cells().collect::<HashSet<_>>() == items;
    items.len() > 2 && rows.iter().all(is_full)
}

/// Whether a column has names, and another has numbers, scores, dates or outcomes.
fn has_details(rows: &[Row]) -> bool {
    let is_detail = |cell: &str| {
        let word = plain(cell);
        let is_outcome = WON.has(&word) || LOST.has(&word) || (word.len() > 1 && is_draw(&word));
        number(cell).is_some() || score(cell).is_some() || is_date(cell) || is_outcome
    };
    let width = rows.first().map_or(0, Row::len);
    let has_only = |details: bool| {
        (0..width).any(|at| {
            let mut cells =
                rows.iter().map(|row| row.cell(at)).filter(|it| !is_unknown(it)).peekable();
            cells.peek().is_some() && cells.all(|cell| is_detail(cell) == details)
        })
    };
    width > 2 && rows.iter().all(|row| row.len() == width) && has_only(true) && has_only(false)
}
