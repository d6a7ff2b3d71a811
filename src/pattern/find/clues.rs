//! What is known of a forgotten pattern, and the contradictions that show without a search.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

use super::near::Near;
use crate::pattern::grid::{ENDS, STROKE, members};
use crate::pattern::model::{Pattern, Smudge};

/// What is known of a pattern. The default knows nothing; set the fields that apply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clues {
    /// Segments that it draws.
    pub seen: Smudge,
    /// Segments that it does not draw.
    pub absent: Smudge,
    /// Whether it draws nothing but `seen`.
    pub exact: bool,
    /// A pattern with the very same smudge.
    pub like: Option<Pattern>,
    /// Its first point.
    pub start: Option<u8>,
    /// Its last point.
    pub end: Option<u8>,
    /// How many points it has.
    pub length: Option<RangeInclusive<usize>>,
    /// Points that it visits.
    pub used: Vec<u8>,
    /// Points that it does not visit.
    pub unused: Vec<u8>,
    // The rest is set from text, in `parse`.
    /// The direction of some of the `seen` segments.
    pub(super) seen_directions: DirectedSegments,
    /// Segments that it may draw only in the other direction.
    pub(super) absent_directions: DirectedSegments,
    /// Choices for the first point. Empty means any.
    pub(super) starts: Vec<u8>,
    /// Choices for the last point.
    pub(super) ends: Vec<u8>,
    /// Its first points, in order.
    pub(super) beginning: Vec<u8>,
    /// Patterns that it is not.
    pub(super) tried: BTreeSet<Pattern>,
    /// Imperfect memories of it.
    pub(super) near: Option<Near>,
}

/// A set of segments with a direction. The low 32 bits are those drawn from their smaller point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DirectedSegments(pub(super) u64);

impl DirectedSegments {
    /// Those that a stroke draws.
    pub(super) fn of(from: usize, to: usize) -> DirectedSegments {
        DirectedSegments(u64::from(STROKE[from][to]) << if from < to { 0 } else { 32 })
    }

    pub(super) fn smudge(self) -> Smudge {
        Smudge((self.0 | self.0 >> 32) as u32)
    }

    /// Each as its first and its second point.
    pub(super) fn pairs(self) -> impl Iterator<Item = (u8, u8)> {
        let ascending = members(self.0 as u32).map(|segment| ENDS[segment]);
        let descending = members((self.0 >> 32) as u32).map(|segment| ENDS[segment]);
        ascending.chain(descending.map(|(smaller, larger)| (larger, smaller)))
    }
}

/// Clues that contradict each other or the rules. Displays which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict(String);

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Conflict {}

impl Clues {
    /// Whether they hold a remembered pattern.
    #[cfg(feature = "show")]
    pub(crate) fn has_memory(&self) -> bool {
        self.near.is_some()
    }

    /// The segments that the pattern must draw.
    pub(super) fn drawn(&self) -> Smudge {
        Smudge(self.seen.0 | self.like.map_or(0, |like| like.smudge().0))
    }

    pub(super) fn forbidden(&self) -> DirectedSegments {
        let segments = u64::from(if self.is_exact() { !self.drawn().0 } else { self.absent.0 });
        DirectedSegments(segments | segments << 32 | self.absent_directions.0)
    }

    /// The first point, if there is only one choice.
    fn first(&self) -> Option<u8> {
        self.start.or_else(|| self.beginning.first().copied()).or_else(|| only(&self.starts))
    }

    fn last(&self) -> Option<u8> {
        self.end.or_else(|| only(&self.ends))
    }

    fn is_exact(&self) -> bool {
        self.exact || self.like.is_some()
    }

    pub(super) fn lengths(&self) -> RangeInclusive<usize> {
        self.length.clone().unwrap_or(4..=9)
    }

    pub(super) fn check(&self) -> Result<(), Conflict> {
        self.check_segments()
            .and_then(|()| self.check_points())
            .and_then(|()| self.check_beginning())
            .map_err(Conflict)
    }

    fn check_segments(&self) -> Result<(), String> {
        if let Some(segment) = self.seen.segments().find(|&s| self.absent.contains(s)) {
            return Err(format!("{segment} is both seen and absent"));
        }
        let both = DirectedSegments(self.seen_directions.0 & self.absent_directions.0).smudge();
        if let Some(segment) = both.segments().next() {
            return Err(format!("{segment} is both seen and absent in the same direction"));
        }
        if let Some(like) = self.like {
            if let Some(segment) = self.seen.segments().find(|&s| !like.smudge().contains(s)) {
                return Err(format!("{segment} is seen, but {like} does not draw it"));
            }
            if let Some(segment) = self.absent.segments().find(|&s| like.smudge().contains(s)) {
                return Err(format!("{segment} is absent, but {like} draws it"));
            }
        } else if self.exact && self.seen == Smudge::default() {
            let conflict = "the seen segments are said to be the whole smudge, but there are none";
            return Err(conflict.to_string());
        }
        Ok(())
    }

    fn check_points(&self) -> Result<(), String> {
        let mut named = self.start.iter().chain(&self.end).chain(&self.used).chain(&self.unused);
        if let Some(point) = named.find(|point| !(1..=9).contains(*point)) {
            return Err(format!("there is no point {point}; points are 1 to 9"));
        }
        if let Some(point) = self.first().filter(|_| self.first() == self.last()) {
            return Err(format!("point {point} cannot be both the start and the end"));
        }
        let (mut needed, mut possible) = (0, 0);
        for point in 1..=9 {
            match (self.why_visited(point), self.why_not_visited(point)) {
                (Some(yes), Some(no)) => return Err(format!("point {point} {yes}, but {no}")),
                (yes, no) => {
                    needed += usize::from(yes.is_some());
                    possible += usize::from(no.is_none());
                }
            }
        }
        let (shortest, longest) = self.lengths().into_inner();
        if shortest < 4 || longest > 9 || shortest > longest {
            Err("a length is from 4 to 9 points, and a range gives the shorter first".to_string())
        } else if needed > longest {
            Err(format!("the clues use {needed} points, but the length is at most {longest}"))
        } else if possible < 4 {
            Err(format!("a pattern needs at least 4 points, but the clues leave only {possible}"))
        } else if possible < shortest {
            Err(format!("the clues leave {possible} points, but the length is at least {shortest}"))
        } else {
            Ok(())
        }
    }

    fn check_beginning(&self) -> Result<(), String> {
        if let Some(&first) = self.beginning.first() {
            let is_a_choice = self.starts.is_empty() || self.starts.contains(&first);
            if !is_a_choice || self.first() != Some(first) {
                return Err(format!("it begins with {first}, but the start is another point"));
            }
        }
        for stroke in self.beginning.windows(2) {
            let (from, to) = (stroke[0], stroke[1]);
            if DirectedSegments::of(from.into(), to.into()).0 & self.forbidden().0 != 0 {
                return Err(format!(
                    "it begins with the stroke {from}→{to}, which the segments rule out"
                ));
            }
            if self.last() == Some(from) {
                return Err(format!("point {from} is the end, but {to} follows it"));
            }
        }
        Ok(())
    }

    fn why_visited(&self, point: u8) -> Option<String> {
        let drawn = self.drawn();
        match drawn.segments().find(|s| s.ends().0 == point || s.ends().1 == point) {
            Some(segment) => Some(format!("is on the segment {segment}")),
            None if self.first() == Some(point) => Some("is the start".to_string()),
            None if self.last() == Some(point) => Some("is the end".to_string()),
            None if self.beginning.contains(&point) => {
                Some("is among its first points".to_string())
            }
            None => self.used.contains(&point).then(|| "is used".to_string()),
        }
    }

    fn why_not_visited(&self, point: u8) -> Option<&'static str> {
        if self.unused.contains(&point) {
            return Some("is also unused");
        }
        let touches = self.drawn().segments().any(|s| s.ends().0 == point || s.ends().1 == point);
        (self.is_exact() && !touches).then(|| "the whole smudge does not touch it")
    }
}

fn only(choices: &[u8]) -> Option<u8> {
    choices.first().copied().filter(|first| choices.iter().all(|choice| choice == first))
}
