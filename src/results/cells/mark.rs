//! What a player got in an event: a number, a time or a place.

use super::name::bare;
use super::number::{number, plain};
use super::score::is_unplayed;
use crate::results::vocabulary::{FAILED, NO_MARK, ORDINALS, RANKING, WITHDRAWN};

const SECONDS_PER_DAY: f64 = 86_400.0;
/// A longer text with no digit is no mark. `Eleventh preference` is one.
const LONGEST_WORDS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Number(f64),
    /// In seconds.
    Time(f64),
    /// Said in words, such as `2nd` or `Second choice`, so that the lower is the better.
    Place(f64),
    /// Such as `DNF`, which is worse than any score.
    Failed,
    Missing,
}

impl Mark {
    /// Reads `85.2`, `85.2%`, `85.2 ± 0.3`, `85.2(0.3)`, `85.2*`, `(7)`, `=3`, `T3`, `1:02:03.5`, `3rd` or `DNF`.
    #[inline(always)]
    pub fn read(cell: &str) -> Option<Self> {
        if cell.is_empty() {
            return Some(Self::Missing);
        }
        number(cell).map(Self::Number).or_else(|| Self::decorated(cell))
    }

    fn decorated(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_WORDS && !cell.contains(char::is_numeric) {
            return None;
        }
        let plain = plain(cell);
        if is_unplayed(&plain) || NO_MARK.has(&plain) {
            return Some(Self::Missing);
        } else if [WITHDRAWN, FAILED]
            .iter()
            .any(|it| it.has(plain.trim_matches(['(', ')', '[', ']'])))
        {
            return Some(Self::Failed);
        }
        let text = bare(cell).trim_start_matches(['(', '[', '=', 'T', '#']);
        let text = ["±", "+/-", "+-", " ("]
            .iter()
            .fold(text, |text, spread| text.split(spread).next().unwrap_or(text));
        let bracketed = text.strip_suffix(')').and_then(|text| text.split_once('('));
        let text =
            bracketed.filter(|parts| number(parts.1).is_some()).map_or(text, |parts| parts.0);
        let text = text.trim_end_matches([')', ']', '%', '*', '†', '‡', '=', ' ']);
        // A regatta's `10 DNC` has the points that the code earns.
        let points = text.split_once(' ').filter(|it| WITHDRAWN.has(&it.1.to_lowercase()));
        let text = points.map_or(text, |points| points.0);
        number(text).map(Self::Number).or_else(|| time(text).map(Self::Time)).or_else(|| {
            let (place, rest) = ordinal(cell)?;
            let is_place = rest.split(' ').all(|word| word.is_empty() || RANKING.has(word));
            is_place.then_some(Self::Place(place.into()))
        })
    }

    pub fn value(self) -> Option<f64> {
        match self {
            Self::Number(value) | Self::Time(value) | Self::Place(value) => Some(value),
            Self::Failed | Self::Missing => None,
        }
    }
}

/// In seconds. Python puts the days of a duration first: `1 day, 1:15:00` or `0 days 00:00:52.1`.
fn time(text: &str) -> Option<f64> {
    if let Some(parts) = text.strip_prefix('P') {
        return iso_duration(parts);
    }
    let Some((days, rest)) = text.split_once(" day") else { return clock(text) };
    let rest = rest.trim_start_matches(['s', ',', ' ']);
    let seconds = if rest.is_empty() { 0.0 } else { clock(rest)? };
    Some(f64::from(days.parse::<u32>().ok()?) * SECONDS_PER_DAY + seconds)
}

/// What follows the `P` of a duration in ISO 8601, as pandas writes one in JSON: `P0DT0H1M2.5S`.
fn iso_duration(text: &str) -> Option<f64> {
    let (days, mut rest) = text.split_once('T').filter(|(_, time)| !time.is_empty())?;
    let days: u32 = if days.is_empty() { 0 } else { days.strip_suffix('D')?.parse().ok()? };
    let mut seconds = f64::from(days) * SECONDS_PER_DAY;
    for (unit, length) in [('H', 3_600.0), ('M', 60.0), ('S', 1.0)] {
        if let Some((amount, after)) = rest.split_once(unit) {
            seconds += number(amount)? * length;
            rest = after;
        }
    }
    (rest.is_empty() && seconds.is_finite()).then_some(seconds)
}

fn clock(text: &str) -> Option<f64> {
    let mut parts = text.split(':').map(|part| part.replace(',', ".").parse::<f64>().ok());
    let first = parts.next()??;
    let sixtieths = |part: Option<f64>| part.filter(|part| (0.0..60.0).contains(part));
    let seconds = parts.try_fold(first, |sum, part| Some(sum * 60.0 + sixtieths(part)?))?;
    (text.contains(':') && seconds.is_finite() && !text.starts_with('-')).then_some(seconds)
}

/// The last number in a text, such as the 2 of `2nd choice`, `Second` or `rank_2`, and the other
/// words in lower case.
pub fn ordinal(text: &str) -> Option<(u32, String)> {
    let mut spaced = String::new();
    for symbol in text.to_lowercase().chars() {
        if spaced.ends_with(char::is_alphabetic) && symbol.is_ascii_digit() {
            spaced.push(' ');
        }
        spaced.push(if symbol.is_alphanumeric() { symbol } else { ' ' });
    }
    let mut words: Vec<&str> = spaced.split_whitespace().collect();
    let value = |word: &str| {
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end));
        let spelled = || ORDINALS.iter().position(|known| known == word).map(|at| at as u32 + 1);
        digits.unwrap_or(word).parse().ok().or_else(spelled)
    };
    let (at, value) =
        words.iter().enumerate().rev().find_map(|(at, word)| Some((at, value(word)?)))?;
    words.remove(at);
    Some((value, words.join(" ")))
}
