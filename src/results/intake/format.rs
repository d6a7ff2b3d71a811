//! Tells a file's format from its first bytes.

use crate::results::decide::delimiter;
use crate::results::options::Options;
use crate::results::plan::Format;
use crate::results::read::{matrix, preflib, trf, wall_list};
use crate::results::report::{Error, ErrorKind, Result};
use crate::results::setting::Setting;
use crate::results::source::input::Input;
use crate::results::source::lines::Line;
use crate::results::source::{json, pgn};

/// How much of a file is looked at for the signs of markup or of a proof.
const START_BYTES: u64 = 1 << 20;
/// A short column of numbers may have N × N more after its first by chance.
const FEWEST_IN_COLUMN: usize = 5;
/// The keys that tell each kind of proof, besides its version.
const PROOF_KEYS: [[&str; 2]; 4] =
    [["ranking", "lower_bound"], ["case", "ranking"], ["case", "patterns"], ["case", "matching"]];

const NO_RESULTS: &str = "give the file with the results";
/// Files that cannot be read as they are: their first bytes, what those show, and what to do.
const SIGNS: [(&[u8], &str, &str); 9] = [
    (
        b"\xD0\xCF\x11\xE0",
        "an old xls workbook, or one with a password",
        "save it as xlsx or CSV, with no password",
    ),
    (b"ARROW1\0", "an Arrow or Feather file", "save it as Parquet or CSV"),
    (b"SQLite format 3\0", "an SQLite database", "export the table of results as CSV"),
    (b"\x28\xB5\x2F\xFD", "compressed", "pipe it through `zstd -dc`"),
    (b"\x1F\x8B", "compressed", "pipe it through `gzip -dc`"),
    (b"\xFD7zXZ\0", "compressed", "pipe it through `xz -dc`"),
    (b"%PDF-", "a PDF document", "copy its table into a spreadsheet, and save that"),
    (b"\x89PNG", "a PNG picture", NO_RESULTS),
    (b"\xFF\xD8\xFF", "a JPEG picture", NO_RESULTS),
];

/// The format that the settings give, or else the first whose signature the file has.
pub fn of(input: &Input, options: &Options) -> Result<Format> {
    if let Some(format) = options.values.format {
        return Ok(format);
    } else if input.start().starts_with(b"PK\x03\x04") {
        return Ok(Format::Workbook);
    } else if let Some((what, help)) = other_kind(input) {
        return Err(Error::new(ErrorKind::Unsupported, format!("this is {what}")).help(help));
    }
    let (start, head) = (input.start(), input.head());
    // Text may start with Parquet's letters too, but not go on with a control character.
    let is_binary = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
    let is_parquet = (start.starts_with(b"PAR1") || start.starts_with(b"PARE"))
        && start.iter().take(500).any(is_binary);
    // A table may have whole games of chess in its cells, or the rounds of a Swiss event.
    let trial = || delimiter::by_first_lines(head, options);
    let has_games = || !pgn::starts_with_tag(head) && trial().is_some_and(|it| it.has_games);
    let has_table = || trial().is_some_and(|trial| trial.delimiter != b' ');
    let may_be_swiss = options.allow(Setting::Crosstable);
    let is_unaided = options.describe_no_table() && !options.describe_header();
    let signatures: [(Format, &dyn Fn() -> bool); 8] = [
        (Format::Parquet, &|| is_parquet),
        (Format::Delimited, &|| options.has(Setting::Delimiter)),
        (Format::PrefLib, &|| preflib::is(head)),
        (Format::Json, &|| json::is(input)),
        (Format::Pgn, &|| pgn::is(head) && !has_games()),
        (Format::Trf, &|| trf::is(head)),
        (Format::WallList, &|| may_be_swiss && wall_list::is(head) && !has_table()),
        (Format::Matrix, &|| is_unaided && is_matrix(head)),
    ];
    Ok(signatures.iter().find(|(_, fits)| fits()).map_or(Format::Delimited, |found| found.0))
}

/// Whether a file starts with a number of players, and goes on as a matrix does.
fn is_matrix(head: &[Line]) -> bool {
    let Some(at) = matrix::size_line(head) else { return false };
    let players = head[at].text.trim().parse().unwrap_or(usize::MAX);
    let mut lines = head[at + 1..].iter().map(|line| line.text.trim());
    // It starts with the 0 of the diagonal, or is laid out in rows.
    let starts_matrix = |line: &str| {
        line.starts_with('0')
            || line.contains(char::is_whitespace)
            || (players > 1 && line.len() == players)
    };
    players >= FEWEST_IN_COLUMN || lines.find(|line| !line.is_empty()).is_none_or(starts_matrix)
}

/// What a file is and what to do, if it is known to hold no results that can be read.
fn other_kind(input: &Input) -> Option<(&'static str, &'static str)> {
    let start = input.start();
    if let Some(&(_, what, help)) = SIGNS.iter().find(|sign| start.starts_with(sign.0)) {
        return Some((what, help));
    }
    let text = input.start_as_text(START_BYTES);
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let opens =
        |tag: &str| text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag));
    if ["<!doctype html", "<html", "<table", "<head", "<body"].into_iter().any(opens) {
        Some(("a web page", "copy its table into a spreadsheet, and save that"))
    } else if ["<svg", "<?xml", "<!doctype svg", "<!--"].into_iter().any(opens)
        && text.contains("<svg")
    {
        Some(("an SVG picture", NO_RESULTS))
    } else if opens("<?xml") {
        Some(("XML", "save its results as CSV or JSON"))
    } else if is_proof(text) {
        Some((
            "one of pathproof's proofs, not results",
            "give it to `verify`, after the file that it is about",
        ))
    } else {
        None
    }
}

/// Whether the text starts with a proof, whose keys another program may have sorted.
fn is_proof(text: &str) -> bool {
    let first_key = text.strip_prefix('{').and_then(|rest| rest.split('"').nth(1));
    let starts_so = first_key.is_some_and(|key| ["version", "case", "lower_bound"].contains(&key));
    let has = |key: &str| text.contains(&format!("\"{key}\":"));
    starts_so && has("version") && PROOF_KEYS.into_iter().any(|keys| keys.into_iter().all(has))
}
