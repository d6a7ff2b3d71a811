//! Tells the delimiter of text, by which one gives a table.

use std::cmp::Reverse;

use super::table::{self, Found};
use super::top::usual_width;
use crate::results::options::Options;
use crate::results::plan::Shape;
use crate::results::report::{Error, Remark, RemarkKind};
use crate::results::row::{Buffered, HEAD_ROWS, Row, SAMPLE_BYTES, SAMPLE_ROWS};
use crate::results::setting::Setting;
use crate::results::source::delimited::Delimited;
use crate::results::source::lines::Line;

/// A space stands for any run of spaces.
const DELIMITERS: [u8; 5] = *b",\t;| ";
/// These are offered, but never taken unasked.
const RARE_DELIMITERS: &str = ":^~#$!/*@=&";
/// A comma or a semicolon is offered if at least this share of the lines have one.
const DELIMITED_SHARE: f64 = 0.4;

/// The delimiter that gives a table of the first lines, if one does.
pub fn by_first_lines(head: &[Line], options: &Options) -> Option<Trial> {
    by_trial(&cuts(head, HEAD_ROWS), options)
}

/// One with which a sample of the lines makes sense, or else the one that cuts them finest.
pub fn by_sample(lines: &[Line], options: &Options) -> u8 {
    let cuts = cuts(lines, SAMPLE_ROWS);
    by_trial(&cuts, options).map_or(cuts[0].0, |trial| trial.delimiter)
}

/// Adds the marks that could delimit lines which have been cut at spaces, or not at all.
pub fn advise(error: Error, head: &[Line], delimiter: u8) -> Error {
    let lines = head.iter().map(|line| line.text.trim()).filter(|text| !text.is_empty());
    let is_in_all = |mark: char| lines.clone().all(|text| text.contains(mark));
    if delimiter != b' ' && is_in_all(delimiter.into()) {
        return error;
    }
    // Ballots of one choice have no delimiter.
    let share = |mark: char| {
        lines.clone().filter(|text| text.contains(mark)).count() as f64
            / lines.clone().count() as f64
    };
    let usual = [',', ';'].into_iter().filter(|&mark| share(mark) >= DELIMITED_SHARE);
    let marks = usual.chain(RARE_DELIMITERS.chars().filter(|&mark| is_in_all(mark)));
    marks.filter(|&mark| mark != char::from(delimiter)).fold(error, |error, mark| {
        error.advise_first(
            format!("if {mark} separates the cells, use"),
            [Setting::Delimiter.is(mark)],
        )
    })
}

/// Points out that `Ann Lee>Bo` has been cut into a voter and a ballot, where no header says so.
pub fn doubt(head: &[Line], delimiter: u8, options: &Options) -> Option<Remark> {
    let mut words = head.first()?.text.split_whitespace();
    let has_both = words.clone().any(|word| word.contains('>'))
        && words.any(|word| !word.contains('>') && word.contains(char::is_alphabetic));
    let text = "spaces are taken to separate the columns, which cuts any name that has a space";
    (delimiter == b' ' && has_both && !options.has(Setting::Delimiter)).then(|| {
        Remark::new(RemarkKind::Doubt, text)
            .advise("if each line is one ballot, add", [Setting::Delimiter.is("tab")])
    })
}

/// A delimiter that gives a table.
pub struct Trial {
    pub delimiter: u8,
    pub has_games: bool,
    /// Whether it cuts the header, and no other mark could.
    pub is_sure: bool,
}

/// The finest delimiter that gives a table.
fn by_trial(cuts: &[(u8, Vec<Row>)], options: &Options) -> Option<Trial> {
    let (finest, rows) = &cuts[0];
    let has_columns = *finest != b' ' && is_even(rows) && usual_width(rows) > 1;
    cuts.iter().find_map(|&(delimiter, ref rows)| {
        // Spaces must cut evenly, and a table with even columns is not one long column.
        let is_plausible =
            (delimiter != b' ' || is_even(rows)) && (!has_columns || usual_width(rows) > 1);
        let found =
            (delimiter == *finest || is_plausible).then(|| table::find(None, rows, options))?;
        let Found { sample, shape } = found.ok()?;
        let has_games = matches!(shape, Shape::Games(_));
        // With no header, the first game shows as much.
        let header = sample.header.place.map(|_| &sample.header.row);
        let first = header.or(sample.data().next().filter(|_| has_games));
        let is_other = |byte: u8| DELIMITERS.contains(&byte) && byte != delimiter && byte != b' ';
        let is_sure = first
            .is_some_and(|row| row.width() > 1 && !row.cells().flat_map(str::bytes).any(is_other));
        Some(Trial { delimiter, has_games, is_sure })
    })
}

fn is_even(rows: &[Row]) -> bool {
    rows.windows(2).all(|pair| pair[0].len() == pair[1].len())
}

/// So many rows as each delimiter cuts them, the finest cut first.
fn cuts(head: &[Line], most: usize) -> [(u8, Vec<Row>); 5] {
    let mut cuts = DELIMITERS.map(|delimiter| {
        let mut lines = Delimited::new(head.iter(), delimiter);
        let mut rows = Buffered::new(&mut lines);
        rows.look_ahead(most, SAMPLE_BYTES);
        (delimiter, Vec::from(rows.ahead))
    });
    // Names and ballots have spaces, so spaces delimit only when nothing else does.
    let cuts_ballot = |row: &Row| {
        row.cells().filter(|cell| cell.contains('>')).count() > 1
            || row.cells().any(|cell| cell == ">")
    };
    cuts.sort_by_cached_key(|(delimiter, rows)| match delimiter {
        b' ' if rows.iter().any(cuts_ballot) => Reverse(0),
        b' ' => Reverse(3),
        // A mark that is in every line gives columns, even if all but the first are mostly empty.
        _ if is_even(rows) && rows.first().is_some_and(|row| row.len() > 1) => {
            Reverse(2 * usual_width(rows).max(2))
        }
        _ => Reverse(2 * usual_width(rows)),
    });
    cuts
}
