//! OpenDocument spreadsheets. All the sheets are in one part, which is held in memory.
//!
//! calamine is not used for these, since it allocates the whole rectangle around the cells.

use std::io::Read;
use std::ops::Range;

use foldhash::HashSet;
use jiff::{Span, SpanRelativeTo};

use super::package::{Package, Xml, damaged};
use super::sheet::{Filler, MOST_COLUMNS, check_sheet_count};
use crate::results::cells::faults::NOT_CALCULATED;
use crate::results::report::{Error, ErrorKind, Result, quoted};
use crate::results::row::Rows;
use crate::results::source::clip::LONGEST_CELL;
use crate::results::source::{Sheet, Workbook, typed};

/// As many rows as LibreOffice's largest sheets have. Nothing is repeated more often.
const MOST_ROWS: usize = 1 << 24;

pub struct Ods {
    content: Vec<u8>,
    sheets: Vec<Sheet>,
    /// Where each sheet's element is.
    ranges: Vec<Range<usize>>,
}

impl Ods {
    pub fn open(mut package: Package) -> Result<Self> {
        let (mut content, mut sheets, mut ranges) = (Vec::new(), Vec::new(), Vec::new());
        package.part("content.xml")?.read_to_end(&mut content).map_err(damaged)?;
        if content.starts_with("\u{feff}".as_bytes()) {
            content.drain(..3);
        }
        if !content.trim_ascii_start().starts_with(b"<") {
            let error = Error::new(ErrorKind::Unsupported, "this workbook has a password");
            return Err(error.help("save it with none"));
        }
        let (mut xml, mut style, mut hidden) = (Xml::new(&content[..]), None, HashSet::default());
        while xml.next_in(0)? {
            match xml.name() {
                "style" => [style] = xml.attributes(["name"])?,
                "table-properties" if xml.attributes(["display"])? == [Some("false".into())] => {
                    hidden.extend(style.take());
                }
                "table" => {
                    let [name, style] = xml.attributes(["name", "style-name"])?;
                    let is_visible = !style.is_some_and(|style| hidden.contains(&style));
                    sheets.push(Sheet { name: name.unwrap_or_default(), is_visible });
                    check_sheet_count(sheets.len())?;
                    let start = memchr::memrchr(b'<', &content[..xml.position()]).unwrap_or(0);
                    xml.finish(None)?;
                    ranges.push(start..xml.position());
                }
                _ => {}
            }
        }
        Ok(Self { content, sheets, ranges })
    }
}

impl Workbook for Ods {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn rows(&mut self, sheet: usize, room: u64) -> Result<Box<dyn Rows + '_>> {
        let mut xml = Xml::new(&self.content[self.ranges[sheet].clone()]);
        let (mut filler, mut number, mut repeats, mut cells) =
            (Filler::new(room), 0, 0, Vec::new());
        let mut next = move || {
            loop {
                if repeats == 0 {
                    if !xml.find_in(0, "table-row")? {
                        return Ok(None);
                    }
                    let [count] = xml.attributes(["number-rows-repeated"])?;
                    (repeats, cells) = (times(count)?, filled_cells(&mut xml)?);
                }
                filler.start(usize::saturating_add(number, 1));
                for cell in &cells {
                    cell.columns.clone().try_for_each(|column| filler.put(column, &cell.text))?;
                    filler.merge(cell.columns.start, cell.more_columns, cell.more_rows);
                }
                let Some(row) = filler.finish()? else {
                    // A sheet often ends with one empty row that is repeated a million times.
                    (number, repeats) = (number.saturating_add(repeats), 0);
                    continue;
                };
                if number.saturating_add(repeats) > MOST_ROWS {
                    let cause = format!("a sheet has at most {MOST_ROWS} rows");
                    return Err(Error::new(ErrorKind::Limit, cause).at(row.place));
                }
                (number, repeats) = (number + 1, repeats - 1);
                return Ok(Some(row));
            }
        };
        Ok(Box::new(std::iter::from_fn(move || next().transpose())))
    }
}

/// How often a row, a cell or a space is repeated.
fn times(count: Option<String>) -> Result<usize> {
    let Some(count) = count else { return Ok(1) };
    let times = count.parse().ok().filter(|times| (1..=MOST_ROWS).contains(times));
    times.ok_or_else(|| damaged(format!("something is repeated {} times", quoted(&count))))
}

struct Cell {
    text: String,
    /// Those in which it is repeated.
    columns: Range<usize>,
    /// How many more it is merged with.
    more_columns: usize,
    more_rows: usize,
}

/// The cells of a row that are not empty.
fn filled_cells(xml: &mut Xml<&[u8]>) -> Result<Vec<Cell>> {
    let (depth, mut cells, mut column) = (xml.depth(), Vec::new(), 0_usize);
    while xml.next_in(depth)? {
        if matches!(xml.name(), "table-cell" | "covered-table-cell") {
            let counts =
                ["number-columns-repeated", "number-columns-spanned", "number-rows-spanned"];
            let [repeats, width, height] = xml.attributes(counts)?;
            let columns = column..column.saturating_add(times(repeats)?);
            column = columns.end;
            let [more_columns, more_rows] =
                [width, height].map(|span| times(span).map_or(0, |span| span - 1));
            let text = value(xml)?;
            // One cell past the last column is enough for the error.
            if !text.is_empty() && cells.len() <= MOST_COLUMNS {
                cells.push(Cell { text, columns, more_columns, more_rows });
            }
        }
    }
    Ok(cells)
}

fn value(xml: &mut Xml<&[u8]>) -> Result<String> {
    let names = ["value", "date-value", "time-value", "boolean-value", "string-value", "formula"];
    let [number, date, time, truth, string, formula] = xml.attributes(names)?;
    let shown = paragraphs(xml)?;
    // The value of a formula that failed is 0 or empty, and only its text shows the fault.
    if let Some(fault) = shown.as_ref().filter(|_| formula.is_some())
        && (fault.starts_with("Err:") || (fault.starts_with('#') && !fault.starts_with("##")))
    {
        return Ok(fault.clone());
    }
    let number = number.map(|number| as_number(&number).unwrap_or(number));
    let date = date.map(|date| date.parse().map_or(date, typed::date_time));
    let time = time.map(|time| as_duration(&time).unwrap_or(time));
    let value = number.or(date).or(time).or(truth).or(string).or(shown);
    Ok(value.or(formula.map(|_| NOT_CALCULATED.into())).unwrap_or_default())
}

/// None for a whole number, which may be an id that is too long for a float.
fn as_number(stored: &str) -> Option<String> {
    let is_whole = stored.bytes().all(|byte| byte.is_ascii_digit());
    stored.parse().ok().filter(|_| !is_whole).map(typed::spreadsheet_number)
}

/// `PT2H1M0S` is `02:01:00`.
fn as_duration(stored: &str) -> Option<String> {
    let duration = stored.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours());
    Some(typed::duration(typed::spreadsheet_time(duration.ok()?.as_secs_f64())))
}

/// The text that a cell shows, without comments and drawings.
fn paragraphs(xml: &mut Xml<&[u8]>) -> Result<Option<String>> {
    let (depth, mut shown) = (xml.depth(), None::<String>);
    while xml.next_in(depth)? {
        if !matches!(xml.name(), "p" | "h") {
            xml.finish(None)?;
            continue;
        }
        shown.iter_mut().for_each(|text| text.push('\n'));
        let (depth, text) = (xml.depth(), shown.get_or_insert_default());
        while xml.next_after_text(depth, Some(text))? {
            match xml.name() {
                _ if text.len() >= LONGEST_CELL => {}
                "s" => {
                    let [count] = xml.attributes(["c"])?;
                    *text += &" ".repeat(times(count)?.min(LONGEST_CELL));
                }
                "tab" => text.push('\t'),
                "line-break" => text.push('\n'),
                "annotation" => xml.finish(None)?,
                _ => {}
            }
        }
    }
    Ok(shown)
}
