//! A Swiss event in text that is lined up with spaces, such as the European Go Federation's tables.
//!
//! A line has a place, a name, perhaps a grade, a club and scores, and then the rounds. `;` starts
//! a comment.

use std::ops::Range;

use crate::results::cells::pairing::{Style, bye};
use crate::results::parse::swiss::event::{Entrant, Event, MOST_ENTRANTS, Round, byes, unread};
use crate::results::parse::swiss::table::number;
use crate::results::report::{Error, ErrorKind, Place, Result};
use crate::results::row::Held;
use crate::results::source::input::Input;
use crate::results::source::lines::Line;
use crate::results::tally::Tally;
use crate::results::vocabulary::Words;

const TITLES: Words = Words("GM IM FM CM NM WGM WIM WFM WCM");

/// Whether a file that starts like this has the format's signature.
pub fn is(head: &[Line]) -> bool {
    let is_event = |style| {
        let entrants: Vec<_> = head.iter().filter_map(|line| entrant(line, style)).collect();
        Event::new(&entrants).is_sure()
    };
    style(head).is_some_and(is_event)
}

pub fn read(input: &mut Input, counts_forfeits: bool, tally: &mut Tally) -> Result<()> {
    let (mut lines, mut held) = (Vec::new(), Held::default());
    for line in input.lines() {
        let line = line?;
        held.add(size_of::<Line>() + line.text.len(), "a wall list")?;
        lines.push(line);
    }
    let Some(style) = style(&lines) else {
        return Err(Error::new(ErrorKind::Damaged, "found no rounds such as 12w1 or 12+"));
    };
    lines.iter().try_for_each(|line| check(line, style))?;
    let entrants = lines.iter().filter_map(|line| entrant(line, style));
    let entrants: Vec<Entrant> = entrants.take(MOST_ENTRANTS + 1).collect();
    tally.note("a Swiss event".to_owned());
    Event::new(&entrants).read(counts_forfeits, tally)
}

fn style(lines: &[Line]) -> Option<Style> {
    Style::of(lines.iter().flat_map(|line| words(&line.text)))
}

/// A letter that stands before a number, as in `W 12`, is one word with it.
fn words(line: &str) -> Vec<&str> {
    let mut rest = line.split(';').next().unwrap_or_default().trim_start();
    let mut words = Vec::new();
    while !rest.is_empty() && words.len() < 1_000 {
        let end_of = |from: usize| {
            rest[from..].find(char::is_whitespace).map_or(rest.len(), |end| from + end)
        };
        let first = end_of(0);
        let second = end_of(rest.len() - rest[first..].trim_start().len());
        let is_one = first == 1 && second <= 5 && Style::Lettered.read(&rest[..second]).is_some();
        let (word, after) = rest.split_at(if is_one { second } else { first });
        words.push(word);
        rest = after.trim_start();
    }
    words
}

/// A word between two rounds that has a number in it must be a round too.
fn check(line: &Line, style: Style) -> Result<()> {
    let words = words(&line.text);
    let checked = words[rounds_of(&words, style)].iter().try_for_each(|word| style.check(word));
    checked.map_err(|error| error.at(Place::Line(line.number)))
}

/// The words from the first round to the last that has an opponent.
fn rounds_of(words: &[&str], style: Style) -> Range<usize> {
    let is_pairing = |word: &&str| style.read(word).is_some();
    let is_round = |word: &&str| is_pairing(word) || ["0+", "0-", "0="].contains(word);
    let end = words.iter().rposition(is_pairing).map_or(0, |last| last + 1);
    words.iter().position(is_round).unwrap_or(0).min(end)..end
}

/// Those words, with the byes on either side of them. The name ends before the word `after_name`.
fn with_byes<'a, 'b>(words: &'a [&'b str], after_name: usize, style: Style) -> &'a [&'b str] {
    // A plain number beside the rounds is a total.
    let is_bye = |word: &&&str| {
        bye(word).is_some() && !word.chars().all(|c| c.is_numeric() || ".,/".contains(c))
    };
    let rounds = Some(rounds_of(words, style)).filter(|rounds| !rounds.is_empty());
    let Range { start, end } = rounds.unwrap_or(words.len()..words.len());
    let before = words[after_name.min(start)..start].iter().rev().take_while(is_bye).count();
    &words[start - before..end + words[end..].iter().take_while(is_bye).count()]
}

fn entrant(line: &Line, style: Style) -> Option<Entrant> {
    let words = words(&line.text);
    let start = words.iter().position(|word| {
        word.contains(|c: char| c.is_alphabetic() || c == '?') && !TITLES.has(word)
    })?;
    let numbers: Vec<_> = words[..start].iter().take(3).map(|word| number(word)).collect();
    let name = name(&line.text, &words[start..]);
    let cells = with_byes(&words, start + name.split(' ').count(), style);
    let rounds = Round::all(style, cells.iter().copied());
    // Players who share a place may have no number.
    if rounds.is_empty() && numbers.iter().flatten().next().is_none() {
        return None;
    }
    let byes = byes(style, cells.iter().copied());
    let unread = unread(style, words[start..].iter().copied());
    let place = Place::Line(line.number);
    Some(Entrant { name, place, numbers, rounds, byes, total: None, unread })
}

/// A name ends at a grade in Go, or else at a wide gap or a figure.
fn name(line: &str, words: &[&str]) -> String {
    let is_grade = |word: &&str| {
        word.strip_suffix(['k', 'K', 'd', 'D', 'p', 'P'])
            .is_some_and(|grade| grade.parse::<u8>().is_ok())
    };
    let more = words[1..]
        .iter()
        .take_while(|word| !word.starts_with(|c: char| c.is_ascii_digit() || c == '('));
    let mut count = 1 + more.take(10).count();
    if !words.get(count).is_some_and(is_grade) {
        count = (1..=count).rfind(|&count| line.contains(&words[..count].join(" "))).unwrap_or(1);
    }
    words[..count].join(" ")
}
