//! Why no pattern fits some clues, and which of them to remove.
//!
//! The clues are split into single ones, and the search runs again without each. If no single
//! removal helps, a greedy pass finds a minimal correction set: it takes the clues in turn, and
//! keeps each one with which some pattern still fits. That is at most two searches for each clue.

use std::collections::BTreeSet;
use std::fmt;

use super::clues::{Clues, DirectedSegments};
use super::enumerate::for_each_fit;
use crate::pattern::model::{Segment, Smudge};
use crate::pattern::obstacle::obstacle;

/// Clues that no pattern fits, perhaps because they contradict each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// Why, in plain words that start in lower case.
    pub cause: String,
    /// Each single clue whose removal leaves some patterns, those that leave the fewest first. If
    /// there is none, one set of clues that must go together. Never empty.
    pub remedies: Vec<Remedy>,
}

/// A way out of a [`DeadEnd`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// The clues to remove.
    pub clues: Vec<SingleClue>,
    /// How many patterns fit without them.
    pub count: usize,
}

/// One clue that can be removed alone. Displays as a statement, such as `it starts at 5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SingleClue {
    part: Part,
    value: String,
}

/// A part of [`Clues`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// A seen segment, with any direction that it has.
    Seen(Segment),
    /// Only the direction of a seen segment.
    Direction(u8, u8),
    Absent(Segment),
    AbsentDirection(u8, u8),
    Exact,
    Like,
    /// All the memories.
    Near,
    StartsWith,
    Used(u8),
    Unused(u8),
    Length,
    End,
    Start,
    /// All the tried patterns.
    Tried,
}

/// Why nothing fits `clues`, and what to remove. `None` if some pattern fits.
pub fn dead_end(clues: &Clues) -> Option<DeadEnd> {
    if count(clues) > 0 {
        return None;
    }
    let singles = split(clues);
    let remedy = |removed: Vec<SingleClue>| Remedy {
        count: count(&without(clues, &removed)),
        clues: removed,
    };
    let mut remedies: Vec<Remedy> = singles.iter().map(|clue| remedy(vec![clue.clone()])).collect();
    remedies.retain(|remedy| remedy.count > 0);
    if remedies.is_empty() {
        remedies.push(remedy(correction_set(clues, &singles)));
    }
    let cause = match clues.check() {
        Err(conflict) => conflict.to_string(),
        Ok(()) => cause(clues, &remedies[remedies.len() - 1]),
    };
    remedies.sort_by_key(|remedy| remedy.count);
    Some(DeadEnd { cause, remedies })
}

/// How many patterns fit. None fits clues that conflict.
fn count(clues: &Clues) -> usize {
    let mut count = 0;
    for_each_fit(clues, &(), |_, _, ()| count += 1).map_or(0, |()| count)
}

/// Clues whose removal leaves some patterns, none of which could be kept as well.
fn correction_set(clues: &Clues, singles: &[SingleClue]) -> Vec<SingleClue> {
    let mut removed = Vec::new();
    for (index, clue) in singles.iter().enumerate() {
        let left_out = [&removed, &singles[index + 1..]].concat();
        if count(&without(clues, &left_out)) == 0 {
            removed.push(clue.clone());
        }
    }
    removed
}

/// The plainest true reason. `doubted` is the remedy that removes the least trusted clue.
fn cause(clues: &Clues, doubted: &Remedy) -> String {
    if let Some(obstacle) = obstacle(&clues.drawn()).filter(|_| clues.exact) {
        return obstacle.to_string();
    }
    if count(&Clues { seen: clues.seen, ..Clues::default() }) == 0 {
        return "no pattern draws all of the seen segments".to_string();
    }
    let is_tried = doubted.clues.iter().all(|clue| clue.part == Part::Tried);
    let wanted: Vec<String> = doubted.clues.iter().map(SingleClue::predicate).collect();
    let wanted = wanted.join(" or ");
    match doubted.count {
        1 if is_tried => "the only pattern that fits was already tried".to_string(),
        2 if is_tried => "both patterns that fit were already tried".to_string(),
        count if is_tried => format!("all {count} patterns that fit were already tried"),
        1 => format!("only 1 pattern fits the other clues, so none {wanted}"),
        count => format!("{count} patterns fit the other clues, but none {wanted}"),
    }
}

/// The single clues, the most trusted first: what is seen on the screen, then what is remembered.
fn split(clues: &Clues) -> Vec<SingleClue> {
    let mut singles = Vec::new();
    let mut add = |part, value: String| singles.push(SingleClue { part, value });
    for segment in clues.seen.segments() {
        add(Part::Seen(segment), segment.to_string());
    }
    for segment in clues.absent.segments() {
        add(Part::Absent(segment), segment.to_string());
    }
    if let Some(like) = &clues.like {
        add(Part::Like, joined(like.points(), "-"));
    }
    if clues.exact {
        add(Part::Exact, String::new());
    }
    for (from, to) in clues.seen_directions.pairs() {
        add(Part::Direction(from, to), format!("{from}>{to}"));
    }
    for (from, to) in clues.absent_directions.pairs() {
        add(Part::AbsentDirection(from, to), format!("{from}>{to}"));
    }
    if let Some(near) = &clues.near {
        let memories = near.memories().iter().map(|memory| joined(&memory.points, "-"));
        add(Part::Near, memories.collect::<Vec<_>>().join(","));
    }
    if !clues.beginning.is_empty() {
        add(Part::StartsWith, joined(&clues.beginning, "-"));
    }
    for &point in clues.used.iter().collect::<BTreeSet<_>>() {
        add(Part::Used(point), point.to_string());
    }
    for &point in clues.unused.iter().collect::<BTreeSet<_>>() {
        add(Part::Unused(point), point.to_string());
    }
    match clues.length.clone().map(|length| length.into_inner()) {
        Some((shortest, longest)) if shortest == longest => add(Part::Length, longest.to_string()),
        Some((shortest, longest)) => add(Part::Length, format!("{shortest}-{longest}")),
        None => {}
    }
    for (part, one, several) in
        [(Part::End, clues.end, &clues.ends), (Part::Start, clues.start, &clues.starts)]
    {
        let choices: BTreeSet<&u8> = one.iter().chain(several).collect();
        if !choices.is_empty() {
            add(part, joined(choices, ","));
        }
    }
    if !clues.tried.is_empty() {
        add(Part::Tried, String::new());
    }
    singles
}

fn joined<'a>(points: impl IntoIterator<Item = &'a u8>, separator: &str) -> String {
    points.into_iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
}

fn without(clues: &Clues, removed: &[SingleClue]) -> Clues {
    let mut clues = clues.clone();
    let less = |smudge: Smudge, segment| smudge.segments().filter(|&s| s != segment).collect();
    let stroke = |from: u8, to: u8| DirectedSegments::of(from.into(), to.into()).0;
    for clue in removed {
        match clue.part {
            Part::Seen(segment) => {
                let (a, b) = segment.ends();
                clues.seen = less(clues.seen, segment);
                clues.seen_directions.0 &= !(stroke(a, b) | stroke(b, a));
            }
            Part::Direction(from, to) => clues.seen_directions.0 &= !stroke(from, to),
            Part::Absent(segment) => clues.absent = less(clues.absent, segment),
            Part::AbsentDirection(from, to) => clues.absent_directions.0 &= !stroke(from, to),
            Part::Exact => clues.exact = false,
            Part::Like => clues.like = None,
            Part::Near => clues.near = None,
            Part::StartsWith => clues.beginning.clear(),
            Part::Used(point) => clues.used.retain(|&other| other != point),
            Part::Unused(point) => clues.unused.retain(|&other| other != point),
            Part::Length => clues.length = None,
            Part::End => {
                clues.end = None;
                clues.ends.clear();
            }
            Part::Start => {
                clues.start = None;
                clues.starts.clear();
            }
            Part::Tried => clues.tried.clear(),
        }
    }
    clues
}

impl SingleClue {
    /// Its kind: the name of a [`Clue`](super::parse::Clue), or `exact`, or `direction` for the
    /// direction of a segment that stays seen.
    pub fn name(&self) -> &'static str {
        match self.part {
            Part::Seen(_) => "seen",
            Part::Direction(..) => "direction",
            Part::Absent(_) | Part::AbsentDirection(..) => "absent",
            Part::Exact => "exact",
            Part::Like => "like",
            Part::Near => "near",
            Part::StartsWith => "starts_with",
            Part::Used(_) => "used",
            Part::Unused(_) => "unused",
            Part::Length => "length",
            Part::End => "end",
            Part::Start => "start",
            Part::Tried => "tried",
        }
    }

    /// Its value as it could be typed, such as `1-2`. Empty for `exact` and `tried`.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// What it says of a pattern, to follow "it" or "none".
    fn predicate(&self) -> String {
        let value = &self.value;
        match self.part {
            Part::Seen(_) => format!("draws {value}"),
            Part::Direction(from, to) => format!("goes from {from} to {to}"),
            Part::Absent(_) => format!("avoids {value}"),
            Part::AbsentDirection(from, to) => format!("avoids going from {from} to {to}"),
            Part::Exact => "draws only the seen segments".to_string(),
            Part::Like => format!("leaves the same smudge as {value}"),
            Part::Near => format!("is something like {}", value.replace(',', " or ")),
            Part::StartsWith => format!("starts with {value}"),
            Part::Used(_) => format!("visits point {value}"),
            Part::Unused(_) => format!("avoids point {value}"),
            Part::Length => format!("has {} points", value.replace('-', " to ")),
            Part::End => format!("ends at {}", value.replace(',', " or ")),
            Part::Start => format!("starts at {}", value.replace(',', " or ")),
            Part::Tried => "has yet to be tried".to_string(),
        }
    }
}

impl fmt::Display for SingleClue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "it {}", self.predicate())
    }
}
