//! The chance of each pattern that is near a memory.
//!
//! By Bayes' rule it is in proportion to the weight of its habits times that of its slips. That alone
//! would put a rare pattern, one slip away, behind dozens of common ones that are two slips away. A
//! phone allows few tries, and the model of habits underrates rare patterns. So the single slips are
//! raised above all double ones, and a shortlist of them above the rest. A memory can have nearly 40
//! single slips, so not all can be on the shortlist.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::habits::Habits;
use super::near::{Difference, Memory, Near};
use super::phone::MOST_TRIES;
use crate::pattern::model::Pattern;

/// So many of the heaviest single slips are on the shortlist, whatever their kind. The other
/// places go by `Priority`.
const ALWAYS_SHORTLISTED: usize = MOST_TRIES / 2;
/// Keeps a raised weight above those that it must pass, even once both are rounded.
const MARGIN: f64 = 1.001;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) weight: f64,
    pub(super) difference: Difference,
}

/// Each memory counts equally. A pattern that is near several is described by the one that gives it
/// the most weight.
pub(super) fn posterior(near: &Near, habits: &Habits) -> BTreeMap<Pattern, Candidate> {
    let mut all = Vec::new();
    for memory in near.memories() {
        let candidates = weighed(memory, habits);
        let total: f64 = candidates.iter().map(|(_, candidate)| candidate.weight).sum();
        for (pattern, mut candidate) in candidates {
            candidate.weight /= total;
            if near.memories().len() > 1 {
                candidate.difference = candidate.difference.naming(memory);
            }
            all.push((pattern, candidate));
        }
    }
    sort_heaviest_first(&mut all);
    let mut merged: BTreeMap<Pattern, Candidate> = BTreeMap::new();
    for (pattern, candidate) in all {
        merged.entry(pattern).and_modify(|sum| sum.weight += candidate.weight).or_insert(candidate);
    }
    merged
}

fn weighed(memory: &Memory, habits: &Habits) -> Vec<(Pattern, Candidate)> {
    let weigh = |(&pattern, &difference): (&Pattern, &Difference)| {
        (pattern, Candidate { weight: habits.weigh(&pattern) * difference.weight(), difference })
    };
    let (mut singles, doubles): (Vec<_>, Vec<_>) =
        memory.candidates.iter().map(weigh).partition(|(_, it)| !it.difference.is_double());
    sort_heaviest_first(&mut singles);
    let reserved = singles.len().min(ALWAYS_SHORTLISTED);
    singles[reserved..].sort_by_key(|(_, candidate)| candidate.difference.priority());

    raise_above(&mut singles, &doubles);
    let shortlisted = singles.len().min(MOST_TRIES);
    let (shortlist, others) = singles.split_at_mut(shortlisted);
    raise_above(shortlist, others);
    [singles, doubles].concat()
}

fn sort_heaviest_first(candidates: &mut [(Pattern, Candidate)]) {
    candidates.sort_by_key(|(_, candidate)| Reverse(candidate.weight.to_bits()));
}

/// Adds the same to each weight, so that their own order stays.
fn raise_above(earlier: &mut [(Pattern, Candidate)], later: &[(Pattern, Candidate)]) {
    let heaviest = later.iter().map(|(_, candidate)| candidate.weight).fold(0.0, f64::max);
    for (_, candidate) in earlier {
        candidate.weight += heaviest * MARGIN;
    }
}
