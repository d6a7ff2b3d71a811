//! The patterns that fit some clues, in order of chance.
//!
//! One pass over the patterns that fit sums their weights, in all and for each segment, and selects
//! the k heaviest. For n patterns it takes O(n log k) time and O(k) memory.

use std::cmp::Reverse;

use super::clues::{Clues, Conflict};
use super::enumerate::for_each_fit;
use super::habits::Habits;
use super::near::Difference;
use super::posterior::posterior;
use crate::pattern::grid::{SEGMENTS, members};
use crate::pattern::model::{Pattern, Segment, Smudge};

/// The patterns that fit some clues, by how likely a person is to choose them.
#[derive(Clone, Debug, PartialEq)]
pub struct Likely {
    /// How many fit.
    pub count: usize,
    /// The likeliest of them, in order. Equal chances are in dictionary order.
    pub guesses: Vec<Guess>,
    /// Where to look next. `None` if all that fit leave the same smudge.
    pub advice: Option<Advice>,
}

/// A pattern to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The pattern.
    pub pattern: Pattern,
    /// Its chance among all that fit, from 0 to 1.
    pub chance: f64,
    /// The chance that this guess or an earlier one is right.
    pub total: f64,
    /// How it differs from the remembered pattern, if the clues have one.
    pub difference: Option<Difference>,
}

/// The segment that tells the most: the one whose chance of being drawn is nearest a half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The segment.
    pub segment: Segment,
    /// The chance that it is drawn.
    pub chance: f64,
    /// How many of the patterns that fit draw it.
    pub count: usize,
}

/// How early someone who tries the likeliest patterns first would find one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exposure {
    /// The chance that a person chooses it.
    pub chance: f64,
    /// The guess that finds it with no clue, from 1.
    pub guess: usize,
    /// The guess that finds it once its whole smudge is seen.
    pub guess_with_smudge: usize,
    /// How many patterns leave that smudge, itself included.
    pub same_smudge: usize,
}

/// The `limit` likeliest of the patterns that fit `clues`.
///
/// The chances are estimates, from a small model of people's habits that follows published
/// studies. If the clues hold a remembered pattern, the chance of each slip of memory counts too.
///
/// Visits at most the 389,112 patterns that exist, and keeps O(`limit`) of them.
///
/// # Errors
/// If the clues contradict each other or the rules.
pub fn likely(clues: &Clues, limit: usize) -> Result<Likely, Conflict> {
    let (mut best, mut all) = (TopK::new(limit), Subtotal::default());
    let mut drawing = [Subtotal::default(); SEGMENTS];
    let mut add = |pattern: &Pattern, smudge: Smudge, weight| {
        best.offer(pattern, weight);
        all.add(weight);
        members(smudge.0).for_each(|segment| drawing[segment].add(weight));
    };
    let near = clues.near.as_ref().map(|near| posterior(near, &Habits::new()));
    match &near {
        Some(near) => for_each_fit(clues, &(), |pattern, smudge, ()| {
            add(pattern, smudge, rounded(near[pattern].weight));
        })?,
        None => weigh_each(clues, add)?,
    }
    let splits =
        Segment::all().zip(drawing).filter(|(_, part)| (1..all.count).contains(&part.count));
    let advice = splits
        .map(|(segment, part)| Advice {
            segment,
            chance: part.weight / all.weight,
            count: part.count,
        })
        .min_by_key(|advice| sort_key((advice.chance - 0.5).abs()));
    let mut total = 0.0;
    let guesses = best.in_order().map(|(pattern, weight)| {
        total += weight;
        Guess {
            pattern,
            chance: weight / all.weight,
            total: (total / all.weight).min(1.0),
            difference: near.as_ref().map(|near| near[&pattern].difference),
        }
    });
    Ok(Likely { count: all.count, guesses: guesses.collect(), advice })
}

/// The `limit` likeliest of the patterns that fit `clues`, in order, each with its chance.
///
/// A chance is from 0 to 1, among all the patterns that fit. It is an estimate, from a small model
/// of people's habits, and a later release may improve it.
///
/// Visits at most the 389,112 patterns that exist, and keeps O(`limit`) of them.
///
/// ```
/// use pathproof::pattern::{self, Clues, Smudge};
///
/// let mut clues = Clues::default();
/// clues.seen = Smudge::from_edges(&[(3, 5), (5, 7)])?;
/// clues.start = Some(1);
/// clues.length = Some(7..=7);
/// let (first, chance) = pattern::likeliest(&clues, 5)?[0];
/// assert_eq!(first.to_string(), "1 2 3 5 7 8 9");
/// println!("{:.0}%", 100.0 * chance);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the clues contradict each other or the rules.
pub fn likeliest(clues: &Clues, limit: usize) -> Result<Vec<(Pattern, f64)>, Conflict> {
    let guesses = likely(clues, limit)?.guesses;
    Ok(guesses.iter().map(|guess| (guess.pattern, guess.chance)).collect())
}

/// Where [`likely`] puts `pattern`, with no clue and with its smudge.
///
/// Visits the 389,112 patterns that exist.
pub fn exposure(pattern: &Pattern) -> Exposure {
    let mut alike = Vec::new();
    let clues = Clues { like: Some(*pattern), ..Clues::default() };
    weigh_each(&clues, |&other, _, weight| alike.push((other, weight))).expect("it fits itself");
    let own = alike.iter().find(|(other, _)| other == pattern).expect("it fits itself").1;
    let is_earlier =
        |other: &Pattern, weight: f64| weight > own || weight == own && other < pattern;
    let (mut all, mut earlier) = (0.0, 0);
    let count = |other: &Pattern, _, weight| {
        all += weight;
        earlier += usize::from(is_earlier(other, weight));
    };
    weigh_each(&Clues::default(), count).expect("no clue, no conflict");
    Exposure {
        chance: own / all,
        guess: earlier + 1,
        guess_with_smudge: alike
            .iter()
            .filter(|(other, weight)| is_earlier(other, *weight))
            .count()
            + 1,
        same_smudge: alike.len(),
    }
}

/// Hands `visit` each pattern that fits, in dictionary order, with the weight of its habits.
fn weigh_each(clues: &Clues, mut visit: impl FnMut(&Pattern, Smudge, f64)) -> Result<(), Conflict> {
    for_each_fit(clues, &Habits::new(), |pattern, smudge, prefix| {
        visit(pattern, smudge, rounded(prefix.weigh(pattern, smudge)));
    })
}

/// So that the same factors tie when they are multiplied in another order.
fn rounded(weight: f64) -> f64 {
    f64::from(weight as f32)
}

/// A key that orders non-negative numbers by their first seven digits.
fn sort_key(number: f64) -> u32 {
    (number as f32).to_bits()
}

/// Some patterns: how many, and their weight.
#[derive(Clone, Copy, Default)]
struct Subtotal {
    count: usize,
    weight: f64,
}

impl Subtotal {
    fn add(&mut self, weight: f64) {
        self.count += 1;
        self.weight += weight;
    }
}

/// The `limit` heaviest patterns offered. Of equals, the earlier wins. It collects twice as many,
/// and then sorts them and drops the lighter half.
struct TopK {
    limit: usize,
    kept: Vec<(Pattern, f32)>,
    /// No pattern this light can be among the best any more.
    threshold: f64,
}

impl TopK {
    fn new(limit: usize) -> TopK {
        TopK { limit, kept: Vec::new(), threshold: 0.0 }
    }

    fn offer(&mut self, pattern: &Pattern, weight: f64) {
        if weight > self.threshold {
            self.kept.push((*pattern, weight as f32));
            if self.kept.len() / 2 > self.limit {
                self.sort();
                self.threshold = self.kept[self.limit].1.into();
                self.kept.truncate(self.limit);
            }
        }
    }

    fn sort(&mut self) {
        self.kept.sort_by_key(|&(_, weight)| Reverse(weight.to_bits()));
    }

    fn in_order(mut self) -> impl Iterator<Item = (Pattern, f64)> {
        self.sort();
        self.kept.into_iter().take(self.limit).map(|(pattern, weight)| (pattern, weight.into()))
    }
}
