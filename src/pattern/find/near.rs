//! The patterns that someone could confuse with the one that they remember.
//!
//! This is the channel of a noisy-channel model, as in a spelling corrector; `posterior` joins it to
//! `habits`. It tries every sequence of at most two slips, and keeps the heaviest sequence for each
//! legal pattern that results. Neither the memory nor the points between two slips need be a legal
//! pattern. There are under 50 slips of any points, so it tries under 2,500 sequences.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::phone::recorded;
use crate::pattern::model::{Illegal, Pattern};

// The weight of each slip. No study that we know measures these, so they are our judgement.
// `docs/pattern-model.md` says how well they work.

/// Light for a perfect memory, because its owner has usually tried it before asking for help.
const NO_SLIP: f64 = 0.25;
/// A shape is easier to remember than the end at which it starts.
const REVERSED: f64 = 0.1;
/// A small shape is easier to remember than its place.
const SHIFTED: f64 = 0.1;
/// This and the next keep the shape, but move most of its points.
const MIRRORED: f64 = 0.06;
const TURNED: f64 = 0.06;
/// It swaps rows with columns, which changes a shape's look the most.
const MIRRORED_DIAGONALLY: f64 = 0.04;
/// Stopping early or starting late leaves the rest of the shape as it was.
const END_FORGOTTEN: f64 = 0.2;
/// A memory of the outline loses a detour.
const MIDDLE_FORGOTTEN: f64 = 0.15;
/// Lighter than forgetting, because there are many points to imagine and this is one of them.
const POINT_IMAGINED: f64 = 0.05;
/// A further factor for two slips, since the many patterns that far away would else outweigh all.
const SECOND_SLIP: f64 = 0.1;

/// The shapes that can be named, each as it is usually written.
pub const SHAPES: [(&str, &[u8]); 21] = [
    ("A", &[7, 4, 2, 6, 9]),
    ("C", &[3, 2, 1, 4, 7, 8, 9]),
    ("D", &[1, 4, 7, 8, 6, 2]),
    ("G", &[3, 2, 1, 4, 7, 8, 9, 6, 5]),
    ("J", &[3, 6, 9, 8, 7]),
    ("L", &[1, 4, 7, 8, 9]),
    ("M", &[7, 4, 1, 5, 3, 6, 9]),
    ("N", &[7, 4, 1, 5, 9, 6, 3]),
    ("O", &[1, 2, 3, 6, 9, 8, 7, 4]),
    ("P", &[7, 4, 1, 2, 3, 6, 5]),
    ("R", &[7, 4, 1, 2, 3, 5, 9]),
    ("S", &[3, 2, 1, 4, 5, 6, 9, 8, 7]),
    ("T", &[1, 2, 3, 5, 8]),
    ("U", &[1, 4, 7, 8, 9, 6, 3]),
    ("V", &[1, 4, 8, 6, 3]),
    ("W", &[1, 4, 7, 5, 9, 6, 3]),
    ("X", &[1, 5, 9, 6, 3, 7]),
    ("Z", &[1, 2, 3, 5, 7, 8, 9]),
    ("2", &[1, 2, 3, 6, 5, 4, 7, 8, 9]),
    ("7", &[1, 2, 3, 5, 7]),
    ("square", &[1, 2, 3, 6, 9, 8, 7, 4]),
];

/// A way to move all the points at once.
#[derive(Debug, PartialEq)]
struct Motion {
    words: &'static str,
    weight: f64,
    /// Where each of the points 1 to 9 goes, or 0 if it leaves the grid.
    image: [u8; 9],
}

// No weight is NaN.
impl Eq for Motion {}

const fn motion(words: &'static str, weight: f64, image: [u8; 9]) -> Motion {
    Motion { words, weight, image }
}

/// The seven symmetries of a square that move it, and the eight shifts by one point.
static MOTIONS: [Motion; 15] = [
    motion("mirrored left to right", MIRRORED, [3, 2, 1, 6, 5, 4, 9, 8, 7]),
    motion("mirrored top to bottom", MIRRORED, [7, 8, 9, 4, 5, 6, 1, 2, 3]),
    motion("mirrored across 1-5-9", MIRRORED_DIAGONALLY, [1, 4, 7, 2, 5, 8, 3, 6, 9]),
    motion("mirrored across 3-5-7", MIRRORED_DIAGONALLY, [9, 6, 3, 8, 5, 2, 7, 4, 1]),
    motion("turned clockwise", TURNED, [3, 6, 9, 2, 5, 8, 1, 4, 7]),
    motion("turned anticlockwise", TURNED, [7, 4, 1, 8, 5, 2, 9, 6, 3]),
    motion("turned upside down", TURNED, [9, 8, 7, 6, 5, 4, 3, 2, 1]),
    motion("shifted left", SHIFTED, [0, 1, 2, 0, 4, 5, 0, 7, 8]),
    motion("shifted right", SHIFTED, [2, 3, 0, 5, 6, 0, 8, 9, 0]),
    motion("shifted up", SHIFTED, [0, 0, 0, 1, 2, 3, 4, 5, 6]),
    motion("shifted down", SHIFTED, [4, 5, 6, 7, 8, 9, 0, 0, 0]),
    motion("shifted up and left", SHIFTED, [0, 0, 0, 0, 1, 2, 0, 4, 5]),
    motion("shifted up and right", SHIFTED, [0, 0, 0, 2, 3, 0, 5, 6, 0]),
    motion("shifted down and left", SHIFTED, [0, 4, 5, 0, 7, 8, 0, 0, 0]),
    motion("shifted down and right", SHIFTED, [5, 6, 0, 8, 9, 0, 0, 0, 0]),
];

/// One change that leads from the memory towards the real pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    Reversed,
    Moved(&'static Motion),
    Without(u8),
    WithFirst(u8),
    WithLast(u8),
    WithBetween { point: u8, after: u8 },
}

impl Slip {
    fn weight(self) -> f64 {
        match self {
            Slip::Reversed => REVERSED,
            Slip::Moved(motion) => motion.weight,
            Slip::Without(_) => POINT_IMAGINED,
            Slip::WithFirst(_) | Slip::WithLast(_) => END_FORGOTTEN,
            Slip::WithBetween { .. } => MIDDLE_FORGOTTEN,
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slip::Reversed => f.write_str("reversed"),
            Slip::Moved(motion) => f.write_str(motion.words),
            Slip::Without(point) => write!(f, "without {point}"),
            Slip::WithFirst(point) => write!(f, "with {point} at the start"),
            Slip::WithLast(point) => write!(f, "with {point} at the end"),
            Slip::WithBetween { point, after } => write!(f, "with {point} after {after}"),
        }
    }
}

/// Each slip of `points`, with its result. Those of the whole shape come first, so that of two equal
/// explanations we keep the one that numbers points as they stand in the candidate.
fn slips(points: &[u8]) -> Vec<(Slip, Vec<u8>)> {
    let mut slips = vec![(Slip::Reversed, points.iter().rev().copied().collect())];
    for motion in &MOTIONS {
        let moved: Vec<u8> = points.iter().map(|&p| motion.image[usize::from(p) - 1]).collect();
        if !moved.contains(&0) {
            slips.push((Slip::Moved(motion), moved));
        }
    }
    for &point in points {
        let others = points.iter().copied().filter(|&other| other != point);
        slips.push((Slip::Without(point), others.collect()));
    }
    for point in (1..=9).filter(|point| !points.contains(point)) {
        for place in 0..=points.len() {
            let slip = match place {
                0 => Slip::WithFirst(point),
                _ if place == points.len() => Slip::WithLast(point),
                _ => Slip::WithBetween { point, after: points[place - 1] },
            };
            slips.push((slip, [&points[..place], &[point], &points[place..]].concat()));
        }
    }
    slips
}

/// How a pattern differs from the one remembered. Displays as `reversed, then without 9`, or as
/// `14789: reversed` if several are remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    slips: (Option<Slip>, Option<Slip>),
    /// The memory's points, as the digits of a number.
    memory: Option<u32>,
}

/// Which single slips come first when there are more of them than tries.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Priority {
    /// With three points or more there are at most six last points to add, so these always fit.
    High,
    Medium,
    /// A point forgotten in the middle, which can be restored in up to 16 ways.
    Low,
}

impl Difference {
    fn new(first: Option<Slip>, second: Option<Slip>) -> Difference {
        Difference { slips: (first, second), memory: None }
    }

    pub(super) fn naming(self, memory: &Memory) -> Difference {
        let digits = memory.points.iter().fold(0, |digits, &point| 10 * digits + u32::from(point));
        Difference { memory: Some(digits), ..self }
    }

    /// In proportion to the chance of misremembering a pattern in this way.
    pub(super) fn weight(self) -> f64 {
        match self.slips {
            (Some(first), Some(second)) => first.weight() * second.weight() * SECOND_SLIP,
            (Some(only), None) => only.weight(),
            (None, _) => NO_SLIP,
        }
    }

    /// Its memory, if it names one, and each slip, on lines of their own.
    #[cfg(feature = "show")]
    pub(crate) fn lines(self) -> Vec<String> {
        let first = Difference::new(self.slips.0, None).to_string();
        let memory = self.memory.map(|memory| format!("{memory}:"));
        memory.into_iter().chain([first]).chain(self.slips.1.map(|slip| slip.to_string())).collect()
    }

    pub(super) fn is_double(self) -> bool {
        self.slips.1.is_some()
    }

    pub(super) fn priority(self) -> Priority {
        match self.slips.0 {
            None | Some(Slip::Reversed | Slip::WithLast(_)) => Priority::High,
            Some(Slip::Moved(_) | Slip::Without(_) | Slip::WithFirst(_)) => Priority::Medium,
            Some(Slip::WithBetween { .. }) => Priority::Low,
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(memory) = self.memory {
            write!(f, "{memory}: ")?;
        }
        match self.slips {
            (Some(first), Some(second)) => write!(f, "{first}, then {second}"),
            (Some(only), None) => write!(f, "{only}"),
            (None, _) => f.write_str("as remembered"),
        }
    }
}

/// Some remembered points, and every pattern within two slips of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Memory {
    pub(super) points: Vec<u8>,
    pub(super) candidates: BTreeMap<Pattern, Difference>,
}

impl Memory {
    /// `typed` must be distinct. It means what a phone would record, unless that changes its order.
    pub(super) fn new(typed: &[u8]) -> Result<Memory, Illegal> {
        let taken = recorded(typed)?;
        let keeps_order = taken.iter().filter(|point| typed.contains(point)).eq(typed);
        let points = if keeps_order { &taken } else { typed };
        let mut memory = Memory { points: points.to_vec(), candidates: BTreeMap::new() };
        memory.offer(points, Difference::new(None, None));
        for (first, once) in slips(points) {
            memory.offer(&once, Difference::new(Some(first), None));
            for (second, twice) in slips(&once) {
                memory.offer(&twice, Difference::new(Some(first), Some(second)));
            }
        }
        // A stroke may cross a point only because of the slip: 1-5-3-6 without its 5 is 1-3-6.
        for (slip, once) in slips(typed) {
            memory.offer(&once, Difference::new(Some(slip), None));
        }
        Ok(memory)
    }

    fn offer(&mut self, points: &[u8], difference: Difference) {
        if let Ok(pattern) = Pattern::new(points) {
            let best = self.candidates.entry(pattern).or_insert(difference);
            if difference.weight() > best.weight() {
                *best = difference;
            }
        }
    }
}

/// Some memories, any one of which may be of the real pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Near {
    memories: Vec<Memory>,
    candidates: BTreeSet<Pattern>,
}

impl Near {
    pub(super) fn add(&mut self, memory: Memory) {
        if self.memories.iter().all(|other| other.points != memory.points) {
            self.candidates.extend(memory.candidates.keys());
            self.memories.push(memory);
        }
    }

    pub(super) fn memories(&self) -> &[Memory] {
        &self.memories
    }

    pub(super) fn contains(&self, pattern: &Pattern) -> bool {
        self.candidates.contains(pattern)
    }

    /// Whether some candidate begins with `prefix`. In dictionary order, the next one then does.
    pub(super) fn has_prefix(&self, prefix: &Pattern) -> bool {
        let next = self.candidates.range(prefix..).next();
        next.map_or(false, |candidate| candidate.points().starts_with(prefix.points()))
    }
}
