//! Lays out records of named values, from JSON Lines or PGN, as a header and rows.

use super::misread::{Misread, Place, Result, listed, quoted};
use super::row::Row;

/// The header lists the keys of this many records, up to so many keys.
const RECORDS_FOR_HEADER: usize = 200;
const MOST_KEYS: usize = 1_000;

/// Each record is a row of keys and values in turn. A key that comes too late for the header is
/// an error if it would have changed the header's `meaning`.
pub fn table<Meaning: PartialEq>(
    mut records: impl Iterator<Item = Result<Row>>,
    meaning: impl Fn(&Row) -> Meaning,
) -> Result<(Row, impl Iterator<Item = Result<Row>>)> {
    let head: Vec<Row> = records.by_ref().take(RECORDS_FOR_HEADER).collect::<Result<_>>()?;
    let mut keys: Vec<String> = Vec::new();
    for key in head.iter().flat_map(|record| record.cells().step_by(2)) {
        column_of(key, &mut keys);
    }
    let place = head.first().map_or(Place::Line(1), |record| record.place);
    let header_of = move |keys: &[String]| Row::of(place, keys.iter().map(String::as_str));
    let (header, width) = (header_of(&keys), keys.len());
    let meant = meaning(&header);
    let rows = head.into_iter().map(Ok).chain(records).map(move |record| {
        let (record, known) = (record?, keys.len());
        let row = arrange(&record, &mut keys, width);
        if keys.len() > known && meaning(&header_of(&keys)) != meant {
            let late = listed(keys[known..].iter().map(|key| quoted(key)), 5);
            let cause = format!("the first {RECORDS_FOR_HEADER} games have no {late}");
            return Err(Misread::new(cause).at(record.place).help("move this game to the top"));
        }
        row
    });
    Ok((header, rows))
}

/// A new key gets the next column, while there is room.
fn column_of(key: &str, keys: &mut Vec<String>) -> Option<usize> {
    let known = keys.iter().position(|known| known.eq_ignore_ascii_case(key));
    if known.is_none() && keys.len() < MOST_KEYS {
        keys.push(key.to_owned());
        return Some(keys.len() - 1);
    }
    known
}

/// Whether this header was made from keys, so that the order of its columns means nothing.
pub fn is_keyed(header: &Row) -> bool {
    matches!(header.place, Place::Line(_))
}

/// The record's values under the first `width` keys.
fn arrange(record: &Row, keys: &mut Vec<String>, width: usize) -> Result<Row> {
    let mut values = vec![None; width];
    for at in (0..record.width()).step_by(2) {
        let (key, value) = (record.cell(at), record.raw(at + 1));
        if let Some(column) = column_of(key, keys).filter(|&column| column < width)
            && values[column].replace(value).is_some_and(|earlier| earlier != value)
        {
            return Err(Misread::new(format!("{} has two values", quoted(key))).at(record.place));
        }
    }
    let row = Row::of(record.place, values.into_iter().map(Option::unwrap_or_default));
    if row.width() == 0
        && record.width() > 0
        && record.filled().count() > record.width().div_ceil(2)
    {
        return Err(Misread::new("this has none of the keys of the first games").at(record.place));
    }
    Ok(row)
}
