//! Splits lines into cells: CSV as in RFC 4180, and its relatives.
//!
//! The usual CSV crates let a stray quote swallow the rows after it. Here that is an error.

use super::lines::{LONGEST_LINE, Line};
use super::misread::{Misread, Place, Result};
use super::row::Row;

/// A space stands for any run of spaces.
pub const DELIMITERS: [char; 5] = [',', '\t', ';', '|', ' '];

pub fn rows(
    mut lines: impl Iterator<Item = Result<Line>>,
    delimiter: char,
) -> impl Iterator<Item = Result<Row>> {
    let mut number = 0;
    std::iter::from_fn(move || {
        number += 1;
        Some(lines.next()?.and_then(|line| {
            // After a cell that spans lines, an editor and a spreadsheet count differently.
            let place =
                if line.number == number { Place::Row(number) } else { Place::Line(line.number) };
            split(line.text, &mut lines, delimiter, place)
        }))
    })
}

fn split(
    mut text: String,
    lines: &mut impl Iterator<Item = Result<Line>>,
    delimiter: char,
    place: Place,
) -> Result<Row> {
    let unclosed = || {
        let help = "close the quote, or write \"\" for a quote inside a quoted cell";
        Misread::new("a quote opens here and is not closed at the end of a cell")
            .at(place)
            .help(help)
    };
    let spaces = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let mut row = Row::new(place, text.len());
    let mut at = 0;
    loop {
        let open = at + spaces(&text[at..]);
        if delimiter == ' ' {
            at = open;
        }
        let mut end = None;
        if text[open..].starts_with('"') {
            let first_line = text.len();
            let mut from = open + 1;
            let close = loop {
                match text[from..].find('"').map(|quote| from + quote) {
                    Some(quote) if text[quote + 1..].starts_with('"') => from = quote + 2,
                    Some(quote) => break quote,
                    None if text.len() > LONGEST_LINE => return Err(unclosed()),
                    None => {
                        from = text.len();
                        text.push('\n');
                        text.push_str(&lines.next().ok_or_else(unclosed)??.text);
                    }
                }
            };
            let after = close + 1 + if delimiter == ' ' { 0 } else { spaces(&text[close + 1..]) };
            if after == text.len() || text[after..].starts_with(delimiter) {
                row.push(&text[open + 1..close].replace("\"\"", "\""));
                end = Some(after);
            } else if text.len() > first_line {
                return Err(unclosed());
            }
        }
        // Quotes that do not enclose the cell, as in `"Tiny" Tim`, are part of it.
        let end = end.unwrap_or_else(|| {
            let length = text[at..].bytes().position(|byte| byte == delimiter as u8);
            let end = length.map_or(text.len(), |length| at + length);
            row.push(&text[at..end]);
            end
        });
        if end == text.len() {
            return Ok(row);
        }
        at = end + 1;
    }
}
