//! Reads clues as people type them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::clues::{Clues, DirectedSegments};
use super::near::{Memory, Near, SHAPES};
use super::phone::recorded;
use crate::pattern::model::{Illegal, Pattern};
use crate::pattern::notation::{ParseError, check_grid, is_arrow, is_dash, is_gap, points};

/// How much of a faulty text an error repeats.
const LONGEST_QUOTE: usize = 40;

/// A kind of clue that is given as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Segments that it draws: `1-2-5, 89`. An arrow gives the direction too: `1>2`.
    Seen,
    /// Segments that it does not draw, or with an arrow not in that direction.
    Absent,
    /// A pattern with the very same smudge: `1-2-3-6-9`.
    Like,
    /// What it was something like: two or more points, the name of a shape, or several: `Z,1478`.
    Near,
    /// Choices for its first point: `1,3`.
    Start,
    /// Choices for its last point.
    End,
    /// Its first points, in order: `1-2-3`.
    StartsWith,
    /// How many points it has: `5` or `5-7`.
    Length,
    /// Points that it visits: `1,5,9`.
    Used,
    /// Points that it does not visit.
    Unused,
    /// Patterns or shapes that it is not: `1256,Z`, on any number of lines. Percentages, and what
    /// follows `#` on a line, are skipped.
    Tried,
}

impl Clue {
    /// The kind of this name, which is its variant's in snake case: `starts_with`.
    pub fn named(name: &str) -> Option<Clue> {
        Some(match name {
            "seen" => Clue::Seen,
            "absent" => Clue::Absent,
            "like" => Clue::Like,
            "near" => Clue::Near,
            "start" => Clue::Start,
            "end" => Clue::End,
            "starts_with" => Clue::StartsWith,
            "length" => Clue::Length,
            "used" => Clue::Used,
            "unused" => Clue::Unused,
            "tried" => Clue::Tried,
            _ => return None,
        })
    }

    /// Adds what `text` says. A second `Like`, `StartsWith` or `Length` replaces the first.
    ///
    /// In a pattern or its beginning, a stroke over an unvisited point means what a phone records.
    ///
    /// # Errors
    /// If `text` is no such clue. The clues then stay as they were.
    pub fn add_to(self, clues: &mut Clues, text: &str) -> Result<(), ParseError> {
        match self {
            Clue::Seen => {
                let (either_way, one_way) = strokes(text)?;
                clues.seen.0 |= either_way.smudge().0 | one_way.smudge().0;
                clues.seen_directions.0 |= one_way.0;
            }
            Clue::Absent => {
                let (either_way, one_way) = strokes(text)?;
                clues.absent.0 |= either_way.smudge().0;
                clues.absent_directions.0 |= one_way.0;
            }
            Clue::Like => clues.like = Some(Pattern::new(&route(text)?)?),
            Clue::Near => {
                for memory in memories(text)? {
                    clues.near.get_or_insert_with(Near::default).add(memory);
                }
            }
            Clue::Start => clues.starts.extend(choices(text)?),
            Clue::End => clues.ends.extend(choices(text)?),
            Clue::StartsWith => clues.beginning = non_empty(route(text)?)?,
            Clue::Length => clues.length = Some(lengths(text)?),
            Clue::Used => clues.used.extend(point_set(text)?),
            Clue::Unused => clues.unused.extend(point_set(text)?),
            Clue::Tried => clues.tried.extend(list(text, tried)?),
        }
        Ok(())
    }
}

/// The strokes of some chains: those without an arrow, and those with one.
fn strokes(text: &str) -> Result<(DirectedSegments, DirectedSegments), ParseError> {
    let (mut either_way, mut one_way) = (DirectedSegments::default(), DirectedSegments::default());
    for chain in chains(text) {
        let points = points(&chain)?;
        if points.len() < 2 {
            return Err(ParseError("a segment needs two points, as in 1-2".into()));
        }
        let links = chain.split(|symbol: char| symbol.is_ascii_digit()).skip(1);
        for (ends, link) in points.windows(2).zip(links) {
            if ends[0] == ends[1] {
                return Err(Illegal::Repeated(ends[0]).into());
            }
            let set = if link.contains(is_arrow) { &mut one_way } else { &mut either_way };
            set.0 |= DirectedSegments::of(ends[0].into(), ends[1].into()).0;
        }
    }
    Ok((either_way, one_way))
}

/// Splits at commas and spaces, but not around a dash or an arrow that stands alone: `1 → 2`.
fn chains(text: &str) -> Vec<String> {
    let mut chains: Vec<String> = Vec::new();
    let mut follows_link = false;
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let is_link = word.chars().all(|symbol| is_dash(symbol) || is_arrow(symbol));
        match chains.last_mut() {
            Some(chain) if is_link || follows_link => chain.push_str(word),
            _ => chains.push(word.to_string()),
        }
        follows_link = is_link;
    }
    chains
}

/// What a phone records. A point that it would ignore is probably a typing error, so is refused.
fn route(text: &str) -> Result<Vec<u8>, ParseError> {
    let typed = points(text)?;
    for (index, &point) in typed.iter().enumerate() {
        let before = &typed[..index];
        if before.contains(&point) {
            return Err(Illegal::Repeated(point).into());
        }
        let taken = recorded(before)?;
        if let Some(stroke) = taken.windows(3).find(|stroke| stroke[1] == point) {
            let illegal = Illegal::CrossesUnvisited { from: stroke[0], to: stroke[2], over: point };
            return Err(ParseError(format!(
                "{illegal}, so a phone takes {point} there, not later"
            )));
        }
    }
    Ok(recorded(&typed)?)
}

fn shape(text: &str) -> Option<&'static [u8]> {
    SHAPES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, points)| points)
}

fn neither_points_nor_a_shape(how_many: &str) -> ParseError {
    let names = SHAPES.map(|(name, _)| name).join(", ");
    ParseError(format!("expected {how_many} different points, or one of the shapes {names}"))
}

fn memories(text: &str) -> Result<Vec<Memory>, ParseError> {
    // `123 654 789` is one memory, in groups.
    let digits: BTreeSet<char> = text.chars().filter(char::is_ascii_digit).collect();
    let has_long_parts = text.split(',').all(|part| count_digits(part) >= 4);
    let is_list = text.contains(',') && has_long_parts || digits.len() < count_digits(text);
    let memories = if is_list || points(text).is_err() {
        list(text, memory)?
    } else {
        vec![memory(text.trim())?]
    };
    if memories.is_empty() { Err(neither_points_nor_a_shape("two or more")) } else { Ok(memories) }
}

/// A named shape, or the points typed. A memory may break the rules, so it is not refused for that.
fn memory(text: &str) -> Result<Memory, ParseError> {
    if let Some(shape) = shape(text) {
        return Ok(Memory::new(shape)?);
    }
    let digits: BTreeSet<char> = text.chars().filter(char::is_ascii_digit).collect();
    if digits.len() < 2 {
        return Err(neither_points_nor_a_shape("two or more"));
    }
    let mut typed = Vec::new();
    for point in points(text)? {
        if !typed.contains(&point) {
            typed.push(point);
        }
    }
    Ok(Memory::new(&typed)?)
}

fn tried(text: &str) -> Result<Pattern, ParseError> {
    match shape(text) {
        Some(shape) => Ok(Pattern::new(shape)?),
        None if count_digits(text) == 0 => Err(neither_points_nor_a_shape("four or more")),
        None => Ok(Pattern::new(&route(text)?)?),
    }
}

/// Reads each pattern or shape of a list. An error quotes the faulty one, if there is more text.
fn list<T>(text: &str, read: fn(&str) -> Result<T, ParseError>) -> Result<Vec<T>, ParseError> {
    let mut items = Vec::new();
    for line in text.split(&['\n', '\r'][..]) {
        let words = line.split('#').next().unwrap_or_default().split_whitespace();
        let line = words.filter(|word| !word.ends_with('%')).collect::<Vec<_>>().join(" ");
        for typed in
            line.split(';').flat_map(|list| split_list(list, ',')).flat_map(|p| split_list(p, ' '))
        {
            items.push(read(typed).map_err(|error| {
                if typed == text {
                    return error;
                }
                let quote: String = typed.chars().take(LONGEST_QUOTE).collect();
                ParseError(format!("{error} (in {quote:?})"))
            })?);
        }
    }
    Ok(items)
}

/// Splits a list of patterns, such as `1256,14789` or `Z,7`, but not one of points, such as `2,7`.
fn split_list(text: &str, separator: char) -> Vec<&str> {
    let is_whole = |part: &str| match count_digits(part) {
        0 => part.split(is_gap).any(|word| shape(word).is_some()),
        digits => digits > 2,
    };
    // In `1235 7` the 7 is a point after a stray space, and not the shape.
    let has_lone_point =
        separator == ' ' && text.split(' ').any(|part| part.len() == 1 && count_digits(part) == 1);
    let parts = if text.split(separator).any(is_whole) && !has_lone_point { usize::MAX } else { 1 };
    text.splitn(parts, separator).map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn count_digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// Refuses a dash, which could mean a range or a chain.
fn point_set(text: &str) -> Result<Vec<u8>, ParseError> {
    if text.contains(is_dash) {
        return Err(ParseError("list each point, as in 1,5,9".into()));
    }
    points(text)
}

fn choices(text: &str) -> Result<Vec<u8>, ParseError> {
    // People usually give one point here, so `12` is refused as point 12, not read as 1 or 2.
    check_grid(&[text.trim()])?;
    non_empty(point_set(text)?)
}

fn non_empty(points: Vec<u8>) -> Result<Vec<u8>, ParseError> {
    if points.is_empty() {
        Err(ParseError("expected a point from 1 to 9".into()))
    } else {
        Ok(points)
    }
}

fn lengths(text: &str) -> Result<RangeInclusive<usize>, ParseError> {
    let (shortest, longest) = text.split_once(is_dash).unwrap_or((text, text));
    match (shortest.trim().parse(), longest.trim().parse()) {
        (Ok(shortest), Ok(longest)) => Ok(shortest..=longest),
        _ => Err(ParseError("expected a length such as 5, or 5-7".into())),
    }
}
