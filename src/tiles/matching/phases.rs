//! Makes a matching maximum with three kinds of search, the cheapest first, within a budget.
//!
//! 1. The local phase: a short breadth-first search from each uncovered tile.
//! 2. The straight-line phase: a best-first search towards the nearest tile of the other colour.
//! 3. Labelled phases: distance labels, and best-first searches that follow them.
//!
//! The first two stop when their failures cost more than their successes save. Labelled phases
//! repeat until no source is left, and each gains at least one domino or drops every source.
//!
//! Invariant: after the local phase, every augmenting path has one end in the list of sources. So
//! the matching is maximum once that list is empty. The work exceeds the budget by at most one
//! labelling and one search. Budgets count work and never time, so a board always gives the same
//! matching.

use std::ops::Range;

use super::forest::Forest;
use super::labels::{LABEL_PER_LEVEL, Labelling, relabel};
use super::nearest::{Position, Targets};
use super::search::{Outcome, PathSearch};
use crate::tiles::block::{LIGHT, each_bit};
use crate::tiles::dominoes::Matching;
use crate::tiles::grid::Vertex;

// These constants are tuned by measurement. They change the time and which maximum matching is
// found, but never its size.

/// The work units for a search that stays near its source, where most augmenting paths end.
const LOCAL_WORK: usize = 32;

/// The work units that a search along labels may spend on each block of its distance before the
/// rest counts as waste. A path has to wind between dominoes, so it needs more than one.
const LABELLED_WORK_PER_BLOCK: usize = 8;

/// The same for a straight-line search, as a limit. It is lower, since a search that meets an
/// obstacle is better left to the labels.
const STRAIGHT_WORK_PER_BLOCK: usize = 4;

/// The first two phases stop when their waste exceeds `BASE_WASTE`, plus a work unit for every
/// `BLOCKS_PER_WASTED_UNIT` blocks. That is a few failed searches, and a small part of a labelling.
const BASE_WASTE: usize = 8 * LOCAL_WORK;
const BLOCKS_PER_WASTED_UNIT: usize = 32;

/// The straight-line phase runs only with at most `BASE_TARGETS`, plus a target for every
/// `BLOCKS_PER_TARGET` blocks. With more, a labelling is the quicker way to find sources with a path.
const BASE_TARGETS: usize = 32;
const BLOCKS_PER_TARGET: usize = 16;

/// The distances, in blocks, of the pairs that each round of the straight-line phase tries. Close
/// pairs go first, because a source whose target is taken by another has to search far away.
const DISTANCE_ROUNDS: [Range<f32>; 4] = [0.0..16.0, 16.0..64.0, 64.0..256.0, 256.0..f32::INFINITY];

/// A last round multiplies the limits by this, which for a few sources costs less than a labelling.
const LAST_ROUND_EFFORT: usize = 4;

/// 2³² divided by the golden ratio. Multiplying by it scatters numbers (Fibonacci hashing).
const SCATTER: u32 = 0x9E37_79B9;

/// What the caller wants to know.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// A maximum matching.
    Maximum,
    /// Whether a perfect matching exists. One tile that must stay uncovered settles that.
    Perfect,
}

/// Augments `matching` among the `active` tiles. False if `budget` work units did not reach `goal`.
pub(super) fn augment(
    matching: &mut Matching,
    active: Vec<u64>,
    goal: Goal,
    budget: usize,
) -> bool {
    // An augmenting path needs an uncovered tile of each colour. All blocks have the same
    // colouring, so their union shows which colours have one.
    let blocks = matching.blocks.iter().zip(&active);
    let uncovered = blocks.fold(0, |union, (block, active)| union | block.uncovered & active);
    if uncovered & LIGHT == 0 || uncovered & !LIGHT == 0 {
        return true;
    }

    let search = PathSearch::new(Forest::new(matching, active));
    let mut phases = Phases { search, goal, budget, waste: 0 };
    phases.local_phase();

    // The colour with fewer uncovered tiles gives the sources, so that fewer searches fail.
    let [light, dark] = [LIGHT, !LIGHT].map(|colour| phases.active_uncovered(colour));
    let (mut sources, mut targets) =
        if light.len() <= dark.len() { (light, dark) } else { (dark, light) };
    if !sources.is_empty() && targets.len() <= BASE_TARGETS + phases.blocks() / BLOCKS_PER_TARGET {
        phases.straight_line_phase(&mut sources, &targets);
    }
    while !sources.is_empty() && !phases.must_stop() {
        targets.retain(|&target| phases.search.forest.matching.is_uncovered(target));
        phases.labelled_phase(&mut sources, &targets);
    }
    sources.is_empty() || phases.is_settled()
}

/// A phase that is given `sources` removes those that it covers or shows to have no path.
struct Phases<'a> {
    search: PathSearch<'a>,
    goal: Goal,
    budget: usize,
    /// The work units that the current phase or round has spent to no purpose.
    waste: usize,
}

impl Phases<'_> {
    /// Searches from the uncovered tiles of both colours. Using only one would push the other the
    /// same way all over the board, and leave the last tiles of the two at opposite edges.
    fn local_phase(&mut self) {
        for block in 0..self.blocks() {
            let mut untried = self.search.forest.active_uncovered(block);
            while let Some(bit) = each_bit(untried).next() {
                if !self.is_worth_continuing() {
                    return;
                }
                self.count_waste(|search| search.breadth_first(Vertex { block, bit }, LOCAL_WORK));
                untried &= self.search.forest.active_uncovered(block) & !bit;
            }
        }
    }

    /// Searches from each source towards its nearest target, which is quick on an open board.
    fn straight_line_phase(&mut self, sources: &mut Vec<Vertex>, targets: &[Vertex]) {
        let targets = Targets::new(targets, self.search.forest.matching.grid);
        for distances in DISTANCE_ROUNDS {
            self.waste = 0;
            self.straight_line_round(distances, 1, sources, &targets);
            // In reading order, neighbours would block each other's paths and fail together.
            sources.sort_by_key(|source| (source.block as u32).wrapping_mul(SCATTER));
        }
        self.straight_line_round(0.0..f32::INFINITY, LAST_ROUND_EFFORT, sources, &targets);
    }

    /// Tries the sources whose nearest target is at one of these `distances`, with `effort` times
    /// the usual limit of work.
    fn straight_line_round(
        &mut self,
        distances: Range<f32>,
        effort: usize,
        sources: &mut Vec<Vertex>,
        targets: &Targets,
    ) {
        let grid = self.search.forest.matching.grid;
        let try_source = |search: &mut PathSearch<'_>, source: Vertex| {
            let from = Position::of(source.block, grid);
            let target = match targets.nearest(search, from, distances.end) {
                Some(target) => target,
                None => return Outcome::GaveUp,
            };
            let distance = from.squared_distance(target).sqrt();
            if distance < distances.start {
                return Outcome::GaveUp;
            }
            // Floats that are not negative sort as their bits do.
            let estimate = |block| Position::of(block, grid).squared_distance(target).to_bits();
            let work_limit = effort * (LOCAL_WORK + STRAIGHT_WORK_PER_BLOCK * distance as usize);
            search.best_first(source, work_limit, estimate)
        };
        sources.retain(|&source| {
            !self.is_worth_continuing()
                || self.count_waste(|search| try_source(search, source)) == Outcome::GaveUp
        });
    }

    /// Labels the blocks with their distance from `targets`, and searches from the sources along
    /// falling labels, until detours have cost as much as labelling again would.
    fn labelled_phase(&mut self, sources: &mut Vec<Vertex>, targets: &[Vertex]) {
        let work_before = self.search.work;
        let Labelling { mut labels, ends } = self.search.label_from(targets);
        let labelling_work = self.search.work - work_before;

        // A source that the labelling did not reach has no path.
        self.search.perfect_is_impossible |= ends.len() < sources.len();
        *sources = ends;
        // The forest already holds a path to every source, but only one can be used. The longest
        // would cost the most to find again.
        match sources.pop() {
            Some(farthest) => self.search.forest.augment(farthest),
            None => return,
        }
        self.search.deactivate_unvisited();

        self.waste = 0;
        sources.retain(|&source| {
            if self.waste > labelling_work || self.must_stop() {
                return true;
            }
            let distance = (labels[source.block] / LABEL_PER_LEVEL) as usize;
            let outcome = self.search.best_first(source, labelling_work, |block| labels[block]);
            let useful_work = match outcome {
                Outcome::Augmented => LABELLED_WORK_PER_BLOCK.saturating_mul(distance),
                Outcome::NoPath | Outcome::GaveUp => 0,
            };
            self.waste += self.search.expanded.len().saturating_sub(useful_work);
            if outcome != Outcome::NoPath {
                relabel(&mut labels, &mut self.search.expanded);
            }
            outcome == Outcome::GaveUp
        });
    }

    /// Runs a search. If it gives up, its work is added to the waste. If it settles its source, its
    /// work and that of one local search are taken off.
    #[inline]
    fn count_waste(&mut self, run: impl FnOnce(&mut PathSearch<'_>) -> Outcome) -> Outcome {
        let work_before = self.search.work;
        let outcome = run(&mut self.search);
        let work = self.search.work - work_before;
        self.waste = match outcome {
            Outcome::GaveUp => self.waste + work,
            Outcome::Augmented | Outcome::NoPath => self.waste.saturating_sub(LOCAL_WORK + work),
        };
        outcome
    }

    fn active_uncovered(&self, colour: u64) -> Vec<Vertex> {
        let forest = &self.search.forest;
        forest.matching.uncovered_among(|block| forest.active[block] & colour)
    }

    fn blocks(&self) -> usize {
        self.search.forest.blocks.len()
    }

    fn is_worth_continuing(&self) -> bool {
        self.waste <= BASE_WASTE + self.blocks() / BLOCKS_PER_WASTED_UNIT && !self.must_stop()
    }

    fn must_stop(&self) -> bool {
        self.is_settled() || self.search.work > self.budget
    }

    /// Whether the caller's question is answered, though the matching may not be maximum.
    fn is_settled(&self) -> bool {
        self.goal == Goal::Perfect && self.search.perfect_is_impossible
    }
}
