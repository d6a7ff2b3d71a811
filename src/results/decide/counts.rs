//! Finds the column that says how many games or ballots a row stands for.

use std::ops::RangeInclusive;

use foldhash::HashSet;

use super::sample::Sample;
use crate::results::cells::number::{count, may_be_thousands, number};
use crate::results::report::{Remark, RemarkKind, Result, quoted};
use crate::results::row::HEAD_ROWS;
use crate::results::setting::Setting;
use crate::results::vocabulary::{
    BALLOT_COUNTS, COUNTS, DOUBTFUL_COUNTS, MEASURES, PERHAPS_COUNTS, Words,
};

/// Unless its header is sure, at least this share of a column's cells are counts. The others
/// are then errors.
const COUNT_SHARE: f64 = 0.75;
/// What else `size` and `weight` may be: Go boards, and the classes of boxers or wrestlers.
const GO_BOARDS: [u64; 3] = [9, 13, 19];
const WEIGHT_CLASSES: RangeInclusive<u64> = 44..=285;
/// What may stand around a count that is written beside a ballot.
const AROUND_COUNTS: [char; 9] = ['(', ')', '[', ']', 'x', '×', '*', ':', '%'];
/// Fewer counts may all differ by chance, as the numbers of rows do.
const FEWEST_DISTINCT: usize = 6;

/// What a table's rows are. One with a date is seldom several games.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    Games,
    DatedGames,
    Ballots,
}

/// The column that is headed like a count.
pub fn headed(sample: &Sample, used: &[usize]) -> Option<usize> {
    let by_word = [COUNTS, PERHAPS_COUNTS, BALLOT_COUNTS, DOUBTFUL_COUNTS];
    // Such as `count(winner)` or `num_wins`.
    let has_word = |column: &usize| {
        let header = sample.header.cell(*column).to_lowercase();
        let has = |known: Words| header.split(|c: char| !c.is_alphabetic()).any(|it| known.has(it));
        let is_alone = sample.words.len() == used.len() + 1;
        let counts_games = has(COUNTS) && (has(DOUBTFUL_COUNTS) || has(PERHAPS_COUNTS));
        !used.contains(column)
            && (counts_games || (is_alone && (has(COUNTS) || has(DOUBTFUL_COUNTS))))
    };
    let found = by_word.into_iter().find_map(|words| sample.single(words, used));
    found.or_else(|| sample.columns().find(has_word))
}

pub fn find(sample: &Sample, used: &[usize], rows: Rows) -> Result<Option<usize>> {
    if let Some(column) = sample.given(Setting::Count)? {
        sample.check_distinct(&[used, &[column]].concat())?;
        return Ok(Some(column));
    }
    let Some(column) = headed(sample, used) else { return Ok(None) };
    let word = sample.words[column].as_str();
    // Polars heads a count with `len`, and beside other columns that is a length.
    let is_len = word == "len" && sample.words.len() == used.len() + 1;
    let is_sure = COUNTS.has(word) || is_len || (rows == Rows::Ballots && BALLOT_COUNTS.has(word));
    let is_placed = used.iter().all(|&at| at < column) || sample.words.len() == used.len() + 1;
    let is_likely = is_sure || (PERHAPS_COUNTS.has(word) && is_placed && rows != Rows::DatedGames);

    // Reading `1,200` is an error, which is better than dropping every count.
    let is_count = |cell: &str| {
        count(cell).is_some() || has_separator(cell) || (is_sure && may_be_thousands(cell))
    };
    let has_counts = || {
        let is_other = |cell: &str| number(cell).is_some() && !is_count(cell);
        let share = sample.share(column, is_count);
        (share >= COUNT_SHARE || (is_sure && share > 0.0)) && !sample.filled(column).any(is_other)
    };
    Ok((is_likely && has_counts() && !has_other_meaning(sample, column)).then_some(column))
}

fn has_other_meaning(sample: &Sample, column: usize) -> bool {
    let mut counts = sample.filled(column).filter_map(count);
    let is_go = |word: &String| word.contains("black") || word == "komi" || word == "pb";
    match sample.words[column].as_str() {
        "size" if sample.words.iter().any(is_go) => counts.all(|size| GO_BOARDS.contains(&size)),
        "weight" => counts.all(|weight| WEIGHT_CLASSES.contains(&weight)),
        "n" => (column == 0 || counts.count() >= FEWEST_DISTINCT) && numbers_rows(sample, column),
        _ => false,
    }
}

/// Whether each file has numbers such as 1, 2, 3 in a column. A long table's examples have gaps.
fn numbers_rows(sample: &Sample, column: usize) -> bool {
    let numbers = sample.data().filter_map(|row| Some((row, count(row.cell(column))?)));
    numbers.zip(0..).is_sorted_by(|((row, one), at), ((later, next), _)| {
        row.file != later.file || (one < next && (next - one == 1 || *at >= HEAD_ROWS))
    })
}

/// Whether this is the only other column of a list that has each result once, as a table of counts
/// has, and some players' results both ways round.
fn is_summary(sample: &Sample, used: &[usize], column: usize) -> bool {
    let is_unknown = !MEASURES.iter().any(|part| sample.words[column].contains(part));
    let (&[first, second], 3) = (used, sample.words.len()) else { return false };
    let mut seen = HashSet::default();
    is_unknown
        && !sample.is_index(column)
        && sample.data().all(|row| seen.insert((row.cell(first), row.cell(second))))
        && seen.iter().any(|&(one, other)| seen.contains(&(other, one)))
}

/// Whether a cell is like `1,200` or `1 200`.
fn has_separator(cell: &str) -> bool {
    let mut groups = cell.split([',', ' ', '\'', '’', '_', '\u{a0}', '\u{202f}']);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.next().is_some_and(|first| count(first).is_some_and(|first| first > 0))
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// Says whether a column of counts is used, and refuses one that is as likely to be something else.
pub fn remark(
    sample: &Sample,
    used: &[usize],
    chosen: Option<usize>,
    rows: Rows,
) -> Result<Option<Remark>> {
    let has_counts = |&column: &usize| {
        let counts = || sample.filled(column).map(|cell| count(cell.trim_matches(AROUND_COUNTS)));
        counts().flatten().count() as f64 >= counts().count() as f64 * COUNT_SHARE
            && counts().flatten().any(|count| count != 1)
            && !(counts().count() > 2 && numbers_rows(sample, column))
    };
    // With no header, a count is the only other column of a game, or any beside a ballot.
    let is_bare =
        sample.header.place.is_none() && (used.len() == 1 || sample.words.len() == used.len() + 1);
    let others = sample.columns().filter(|at| !used.contains(at));
    let bare = || others.filter(|&at| is_bare || is_summary(sample, used, at)).find(has_counts);
    let Some(column) = chosen.or_else(|| headed(sample, used)).or_else(bare) else {
        return Ok(None);
    };
    let (header, word) = (&sample.header, sample.words[column].as_str());
    let name = quoted(header.cell(column));
    let (as_count, as_none) =
        (Setting::Count.is(header.name(column)), Setting::Ignore.is(header.list(&[column])));
    let refusal = |other: &str| {
        Err(sample
            .refuse(&format!("column {name} may say how often a row counts"))
            .advise("if it does, use", [as_count.clone()])
            .advise(format!("if it {other}, use"), [as_none.clone()]))
    };
    if chosen.is_some() {
        let text = format!("a row counts as often as column {name} says");
        if sample.options.has(Setting::Count) {
            return Ok(Some(Remark::new(RemarkKind::Understood, text)));
        }
        let mut seen = HashSet::default();
        let are_distinct = word == "n" && column == 0 && sample.filled(0).all(|it| seen.insert(it));
        if are_distinct && seen.len() >= FEWEST_DISTINCT {
            return refusal("numbers the rows");
        }
        let kind = if are_distinct { RemarkKind::Doubt } else { RemarkKind::Understood };
        return Ok(Some(Remark::new(kind, text).advise("to count it once, add", [as_none])));
    }
    let remark =
        Remark::new(RemarkKind::Doubt, format!("column {name} is not used: a row counts once"));
    let is_doubtful = !COUNTS.has(word) && !PERHAPS_COUNTS.has(word);
    if is_doubtful && !has_counts(&column) {
        Ok(None)
    } else if sample.filled(column).any(|cell| cell.contains(AROUND_COUNTS)) {
        Ok(Some(remark.advise("if it is a count, write it as a plain number", [])))
    } else if is_doubtful && rows != Rows::DatedGames && !(is_bare && rows == Rows::Games) {
        refusal("is something else")
    } else {
        Ok(Some(remark.advise("if it is a count, add", [as_count])))
    }
}
