//! Enumerates the patterns that fit some clues, by depth-first search with backtracking.
//!
//! The prefix in hand is always legal, draws no forbidden segment, has only allowed points at each
//! place, and can still draw every seen segment. The clues about a whole pattern are tested at each
//! prefix that is long enough. There are 389,497 legal prefixes, and each costs O(1) time apart
//! from look-ups among the tried patterns and the candidates of `near`.

use super::clues::{Clues, Conflict, DirectedSegments};
use crate::pattern::grid::{DRAWABLE, STROKE, members};
use crate::pattern::model::{Pattern, Smudge};

const ALL_POINTS: u32 = 0b11_1111_1110;

/// A fold over a pattern's strokes. Patterns with a common prefix share the work on it.
pub(in crate::pattern) trait StrokeFold {
    type State: Copy;

    fn start(&self, point: usize) -> Self::State;
    /// `smudge` is what was drawn before this stroke.
    fn stroke(&self, state: Self::State, from: usize, to: usize, smudge: Smudge) -> Self::State;
}

impl StrokeFold for () {
    type State = ();

    fn start(&self, _: usize) {}
    fn stroke(&self, (): (), _: usize, _: usize, _: Smudge) {}
}

/// Hands `visit` each pattern that fits `clues`, in dictionary order, with its smudge and its fold.
pub(in crate::pattern) fn for_each_fit<T: StrokeFold>(
    clues: &Clues,
    fold: &T,
    visit: impl FnMut(&Pattern, Smudge, T::State),
) -> Result<(), Conflict> {
    clues.check()?;
    let set = |points: &[u8]| points.iter().fold(0, |set, point| set | 1 << point);
    let any_of = |choices: &[u8], only: Option<u8>| {
        let choices = if choices.is_empty() { ALL_POINTS } else { set(choices) };
        choices & only.map_or(ALL_POINTS, |point| 1 << point)
    };
    let (shortest, longest) = clues.lengths().into_inner();
    let mut allowed = [0; 10];
    allowed[..longest].fill(ALL_POINTS & !set(&clues.unused));
    allowed[0] &= any_of(&clues.starts, clues.start);
    for (allowed, point) in allowed.iter_mut().zip(&clues.beginning) {
        *allowed &= 1 << point;
    }
    let mut enumeration = Enumeration {
        clues,
        fold,
        allowed,
        successors: successors(clues.forbidden()),
        shortest: shortest.max(clues.beginning.len()),
        ends: any_of(&clues.ends, clues.end),
        drawn: clues.drawn(),
        used: set(&clues.used),
        pattern: Pattern { points: [0; 9], length: 0 },
        visit,
    };
    for start in members(allowed[0]) {
        enumeration.extend(0, start, 0, DirectedSegments::default(), fold.start(start));
    }
    Ok(())
}

/// For each set of visited points and each current point, the points that may come next.
fn successors(forbidden: DirectedSegments) -> Vec<[u16; 10]> {
    let may_draw = |visited: u32, from: usize, to: usize| {
        let is_clear = STROKE[from][to].is_power_of_two() || visited >> ((from + to) / 2) & 1 == 1;
        is_clear && DirectedSegments::of(from, to).0 & forbidden.0 == 0
    };
    let mut successors = vec![[0; 10]; 1 << 10];
    for visited in (0..=ALL_POINTS).step_by(2) {
        for from in members(visited) {
            let ends = members(ALL_POINTS & !visited).filter(|&to| may_draw(visited, from, to));
            successors[visited as usize][from] = ends.fold(0, |set, to| set | 1 << to);
        }
    }
    successors
}

struct Enumeration<'a, T, F> {
    clues: &'a Clues,
    fold: &'a T,
    /// The points that may stand at each place.
    allowed: [u32; 10],
    successors: Vec<[u16; 10]>,
    shortest: usize,
    /// The points that may come last.
    ends: u32,
    /// The segments that must be drawn.
    drawn: Smudge,
    /// The points that must be visited.
    used: u32,
    /// The prefix in hand.
    pattern: Pattern,
    visit: F,
}

impl<T: StrokeFold, F: FnMut(&Pattern, Smudge, T::State)> Enumeration<'_, T, F> {
    /// Puts `point` at `place` in the pattern, and tries every continuation.
    fn extend(
        &mut self,
        place: usize,
        point: usize,
        visited: u32,
        strokes: DirectedSegments,
        state: T::State,
    ) {
        let smudge = strokes.smudge();
        let undrawn = self.drawn.0 & !smudge.0;
        if undrawn & !DRAWABLE[(ALL_POINTS & !visited) as usize] != 0 {
            return;
        }
        let (length, visited) = (place + 1, visited | 1 << point);
        self.pattern.points[place] = point as u8;
        self.pattern.length = length as u8;
        let near = self.clues.near.as_ref();
        if near.map_or(true, |near| near.has_prefix(&self.pattern)) {
            let fits = undrawn == 0
                && length >= self.shortest
                && self.ends >> point & 1 == 1
                && self.used & !visited == 0
                && self.clues.seen_directions.0 & !strokes.0 == 0
                && !self.clues.tried.contains(&self.pattern)
                && near.map_or(true, |near| near.contains(&self.pattern));
            if fits {
                (self.visit)(&self.pattern, smudge, state);
            }
            let successors = u32::from(self.successors[visited as usize][point]);
            for next in members(successors & self.allowed[length]) {
                let strokes = DirectedSegments(strokes.0 | DirectedSegments::of(point, next).0);
                let state = self.fold.stroke(state, point, next, smudge);
                self.extend(length, next, visited, strokes, state);
            }
        }
        self.pattern.points[place] = 0;
    }
}
