//! Finds the patterns that draw exactly a given smudge, by depth-first search with backtracking.
//!
//! A crossed point was visited before, so a pattern's points are exactly the smudge's, and only
//! their order is unknown. The prefix in hand is always legal and draws nothing outside the smudge,
//! and strokes among the remaining points could still draw the rest. So a prefix that has used every
//! point is an answer. The search is at most nine levels deep, and each step takes O(1) time.
//!
//! It prunes for two reasons, and neither loses a pattern. A segment that no stroke among the
//! remaining points can draw will never be drawn. And a point with only one possible stroke must be
//! first or last, so two such points fix the ends, and three leave no pattern.

use super::grid::{DRAWABLE, ENDS, LINES, STROKE, members};
use super::model::{Pattern, Smudge};

/// The first pattern, in dictionary order, that draws exactly `smudge`.
///
/// A pruned search of at most nine levels.
pub fn solve(smudge: &Smudge) -> Option<Pattern> {
    let mut first = None;
    search(smudge, |pattern| {
        first = Some(pattern);
        true
    });
    first
}

/// Every pattern that draws exactly `smudge`, in dictionary order. There are at most four.
///
/// Costs about twice as much as [`solve`].
pub fn solve_all(smudge: &Smudge) -> Vec<Pattern> {
    let mut all = Vec::new();
    search(smudge, |pattern| {
        all.push(pattern);
        false
    });
    all
}

/// For each point, the set of points that a stroke within the smudge leads to.
#[inline]
pub(super) fn neighbours(smudge: &Smudge) -> [u32; 16] {
    let mut neighbours = [0; 16];
    let mut join = |a: usize, b: usize, joined: bool| {
        neighbours[a] |= u32::from(joined) << b;
        neighbours[b] |= u32::from(joined) << a;
    };
    for (a, b) in members(smudge.0).map(|segment| ENDS[segment]) {
        join(a.into(), b.into(), true);
    }
    for (a, _, b) in LINES {
        join(a, b, STROKE[a][b] & !smudge.0 == 0);
    }
    neighbours
}

/// Hands each fitting pattern to `is_enough`, in dictionary order, until that says yes.
fn search(smudge: &Smudge, is_enough: impl FnMut(Pattern) -> bool) {
    let neighbours = neighbours(smudge);
    // A crossed point was visited before, so the pattern's points are exactly the smudge's.
    let points = neighbours.iter().fold(0, |points, neighbours| points | neighbours);
    // A point with one neighbour can only be the first or the last.
    let ends = (1..=9).fold(0, |ends, p| ends | u32::from(neighbours[p].is_power_of_two()) << p);
    let starts = match ends.count_ones() {
        0 | 1 => points,
        2 => ends,
        _ => return,
    };
    let pattern = Pattern { points: [0; 9], length: points.count_ones() as u8 };
    if pattern.length >= 4 {
        let mut search = Backtracking { neighbours, pattern, is_enough };
        members(starts).any(|start| search.visit(start, 0, points, smudge.0));
    }
}

struct Backtracking<F> {
    neighbours: [u32; 16],
    pattern: Pattern,
    is_enough: F,
}

impl<F: FnMut(Pattern) -> bool> Backtracking<F> {
    /// Puts `point` at `place` in the pattern and tries every continuation. True once
    /// `is_enough` has said yes.
    fn visit(&mut self, point: usize, place: usize, unvisited: u32, undrawn: u32) -> bool {
        self.pattern.points[place] = point as u8;
        let unvisited = unvisited & !(1 << point);
        if unvisited == 0 {
            return (self.is_enough)(self.pattern);
        }
        let drawable_later = DRAWABLE[unvisited as usize];
        members(self.neighbours[point] & unvisited).any(|next| {
            let stroke = STROKE[point][next];
            // `&` in place of `&&` saves branches that the processor could not predict.
            let blocked = !stroke.is_power_of_two() & (unvisited >> ((point + next) / 2) & 1 == 1);
            let undrawn = undrawn & !stroke;
            !blocked & (undrawn & !drawable_later == 0)
                && self.visit(next, place + 1, unvisited, undrawn)
        })
    }
}
