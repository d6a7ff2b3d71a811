//! Looks for ballots whose names have a count or a label joined to them, as in `5: Ash > Birch`.

use foldhash::{HashMap, HashSet};

use super::sample::Sample;
use crate::results::cells::choices::names;
use crate::results::cells::number::count;
use crate::results::report::{Error, ErrorKind, quoted};
use crate::results::row::Row;
use crate::results::setting::Setting;

/// What stands between a count and a ballot. A space may do so too.
const COUNT_MARKS: [char; 3] = [':', '*', '×'];
/// What stands between a label and the first name, and between the last name and a note.
const AFTER_LABELS: [&str; 2] = [":", " - "];
const BEFORE_NOTES: [&str; 4] = [" (", " [", " #", " - "];

/// What is joined to a ballot's first or last name.
struct Affix<'a> {
    text: &'a str,
    name: &'a str,
    /// Whether more than a space sets it off.
    is_marked: bool,
}

/// Splits `5: Ash`, `5x Ash`, `Kim: Ash` or `- Ash`, or else `Ash (5 votes)` or `Ash * 5`.
fn affix(item: &str, is_first: bool) -> Option<Affix<'_>> {
    let is_in_count =
        |c: char| c.is_ascii_digit() || COUNT_MARKS.contains(&c) || " ()[]".contains(c);
    let marked = if is_first {
        AFTER_LABELS.iter().find_map(|mark| item.split_once(mark))
    } else {
        BEFORE_NOTES.iter().find_map(|mark| item.split_once(mark)).map(|(name, text)| (text, name))
    };
    let (text, name) = marked.unwrap_or_else(|| {
        if is_first {
            let name = item.trim_start_matches(|c| is_in_count(c) || ".-•".contains(c));
            item.split_at(item.len() - name.strip_prefix("x ").unwrap_or(name).len())
        } else {
            let (name, count) = item.split_at(item.trim_end_matches(is_in_count).len());
            (count, name)
        }
    });
    let is_marked = marked.is_some() || text.contains(COUNT_MARKS);
    let is_apart = is_marked || text.contains([' ', '(', '[']);
    (is_apart && !name.is_empty()).then(|| Affix { text, name: name.trim(), is_marked })
}

/// `Ash` for `5:Ash`, `Kim: Ash` or `Ash (5)`, but not for `Ash 5`.
pub fn without_count(item: &str) -> &str {
    let last = || affix(item, false).filter(|affix| affix.is_marked);
    affix(item, true).or_else(last).map_or(item, |affix| affix.name)
}

/// The first ballot whose first or last name seems to have something joined to it, and that item.
/// A name such as "7 Up" or "Dune: Two" also comes elsewhere in a ballot, or beside "Up" or "Dune".
fn labelled<'a>(sample: &Sample<'a>, column: usize) -> Option<(&'a Row, &'a str)> {
    [true, false].into_iter().find_map(|is_first| {
        let end = |row: &'a Row| {
            let mut items = names(row.cell(column));
            if is_first { items.next() } else { items.last() }
        };
        let mut split = Vec::new();
        for (row, item) in sample.data().filter_map(|row| Some((row, end(row)?))) {
            let is_alone = |affix: &Affix| names(row.cell(column)).all(|other| other != affix.name);
            split.extend(affix(item, is_first).filter(is_alone).map(|affix| (row, item, affix)));
        }
        let mut elsewhere = HashSet::default();
        // For each name, the ways in which it is written at this end.
        let mut spellings: HashMap<&str, HashSet<&str>> = HashMap::default();
        for row in sample.data().take_while(|_| !split.is_empty()) {
            let Some(item) = end(row) else { continue };
            elsewhere.extend(names(row.cell(column)).filter(|other| *other != item));
            let name = affix(item, is_first).map_or(item, |affix| affix.name);
            spellings.entry(name).or_default().insert(item);
        }
        split.retain(|(_, item, _)| !elsewhere.contains(item));
        let are_most = 2 * split.len() > sample.data().count();
        let are_varied = split.iter().any(|other| other.2.text != split[0].2.text);
        let is_joined = |(_, _, Affix { text, name, is_marked }): &&(&Row, &str, Affix)| {
            let is_known = elsewhere.contains(name) || (*is_marked && spellings[name].len() > 1);
            let is_count = *is_marked && (is_first || text.contains(char::is_numeric));
            (is_known && (*is_marked || are_most)) || (is_count && are_most && are_varied)
        };
        split.iter().find(is_joined).map(|&(row, item, _)| (row, item))
    })
}

/// Why ballots with counts joined to them are not read unasked, if these have them.
pub fn refusal(sample: &Sample, column: usize) -> Option<Error> {
    let (row, item) = labelled(sample, column)?;
    let cause = format!("{} looks like a count or a label joined to a name", quoted(item));
    let mut error = row.locate(Error::new(ErrorKind::Columns, cause));
    let (options, is_bare) = (sample.options, sample.header.place.is_none());
    let no_header = is_bare.then(|| Setting::NoHeader.any());
    let may_cut = is_bare && sample.words.len() == 1 && !options.has(Setting::Delimiter);
    let has_count = item.split(':').any(|part| count(part.trim()).is_some());
    if may_cut && has_count && sample.filled(0).all(|cell| cell.split(':').count() == 2) {
        let (count, choices) = if item.starts_with(char::is_numeric) { (1, 2) } else { (2, 1) };
        let cut = [Setting::Delimiter.is(":")].into_iter().chain(no_header.clone());
        let columns = [Setting::Count.is(count), Setting::Choices.is(choices)];
        error = error.advise("if it is, use", cut.chain(columns));
    } else {
        error = error.help("give it a column of its own, and head a column of counts with count");
    }
    let whole = Setting::Choices.is(sample.header.list(&[column]));
    Some(error.advise("if it is part of the name, use", no_header.into_iter().chain([whole])))
}
