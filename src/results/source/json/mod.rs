//! JSON: one object a line, a list of objects at any depth, a list of rows, or a table in one
//! object.

mod frame;
mod lists;
mod tokens;
mod walk;

use self::frame::{Frame, Shape};
use self::lists::Lists;
use self::tokens::{Token, Tokens};
use self::walk::Walk;
use super::Consumer;
use super::input::Input;
use super::keyed::{self, Head, OBJECT};
use crate::results::report::{Error, ErrorKind, Place, Result, quoted};
use crate::results::row::{Row, Source};
use crate::results::setting::{Accepts, Setting};

const MOST_CELLS: usize = 16_384;

pub fn is(input: &Input) -> bool {
    let opening = opening(input);
    let inner = opening.trim_start_matches('[');
    ["{\"", "{}"].iter().any(|start| inner.starts_with(start))
        || ["{", "[{", "[]"].contains(&opening.as_str())
        || lists_rows(&opening)
}

/// The first characters that are neither spaces nor in comments.
fn opening(input: &Input) -> String {
    // The whole file may be one line, and too long to be among the first lines.
    let start = input.start_as_text(1 << 20);
    let lines = start.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let text = lines.filter(|line| !keyed::is_filler(line)).flat_map(str::chars);
    text.filter(|c| !c.is_whitespace()).take(8).collect()
}

fn lists_rows(opening: &str) -> bool {
    let first = opening.strip_prefix("[[").unwrap_or_default();
    first.starts_with(|c: char| c == '"' || c.is_ascii_digit()) || first.starts_with("null")
}

pub fn read(input: &mut Input, consumer: &mut dyn Consumer) -> Result<()> {
    let lists_rows = lists_rows(&opening(input));
    let (bytes, decoding) = input.encoded();
    let mut tokens = Tokens::new(bytes, decoding);
    if lists_rows {
        read_rows(&mut tokens, consumer)
    } else {
        read_objects(&mut Lists::new(Walk::new(tokens), consumer), consumer)
    }
}

fn read_objects(lists: &mut Lists, consumer: &mut dyn Consumer) -> Result<()> {
    let wanted = consumer.sheet();
    consumer.expect("JSON", Accepts::Objects)?;
    let mut found = lists.find()?;
    if let (Some(name), []) = (wanted, lists.likeliest()) {
        let cause = format!("the JSON has no list of objects under {}", quoted(name));
        return Err(Error::new(ErrorKind::Sheet, cause).advise("leave out", [Setting::Sheet.any()]));
    }
    let mut shown = lists.likeliest().to_vec();
    // A table of numbered rows has keys such as `team.1` and `team.2`, and would pass for one game.
    let may_be_table =
        |frame: &Frame| !found || (frame.has_numbered_rows() && !lists.found_nested());
    let frame = lists.walk.frame.as_ref().filter(|frame| wanted.is_none() && may_be_table(frame));
    if let Some(frame) = frame {
        for (at, shape) in frame.shapes()?.into_iter().enumerate() {
            let head = Head::of(frame.records(shape).map(Ok))?.records;
            if keyed::are_results(&head, consumer.recogniser()) {
                frame.check(shape)?;
                return keyed::read(frame.records(shape).map(Ok), consumer);
            } else if at == 0 && (frame.is_regular() || matches!(shape, Shape::Split)) {
                (shown, found) = (head, false);
            }
        }
    }
    if !found {
        return keyed::read(shown.into_iter().map(Ok), consumer);
    }
    keyed::read(lists.records(), consumer)?;
    lists.path().into_iter().for_each(|path| consumer.list(path));
    lists.remarks().into_iter().for_each(|remark| consumer.remark(remark));
    Ok(())
}

/// Reads a list of lists as a table, whose first row may be a header.
fn read_rows(tokens: &mut Tokens, consumer: &mut dyn Consumer) -> Result<()> {
    consumer.expect("JSON", Accepts::Table)?;
    tokens.next()?;
    let rows = (1..).map_while(|number| next_row(tokens, Place::Record(number)).transpose());
    let mut rows = rows.filter(|row| !row.as_ref().is_ok_and(Row::is_blank)).fuse();
    consumer.read_table(None, &mut rows)
}

fn next_row(tokens: &mut Tokens, place: Place) -> Result<Option<Row>> {
    let mut row = Row::new(Source::Free, place);
    row.is_quoted = true;
    match tokens.next()? {
        Some(Token::List) => {}
        Some(Token::End) if tokens.next()?.is_none() => return Ok(None),
        _ => {
            let cause = "expected one list, with a list for each row";
            return Err(Error::new(ErrorKind::Damaged, cause).at(tokens.place()));
        }
    }
    loop {
        match tokens.next()? {
            Some(Token::End) | None => return Ok(Some(row)),
            _ if row.len() == MOST_CELLS => {
                let cause = format!("a row has at most {MOST_CELLS} cells");
                return Err(Error::new(ErrorKind::Limit, cause).at(place));
            }
            Some(Token::Object | Token::List) => tokens.skip().map(|()| row.push(OBJECT))?,
            Some(_) => row.push(&tokens.text),
        }
    }
}
