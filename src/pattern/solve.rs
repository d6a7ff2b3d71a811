use super::grid::{ENDS, LINES, STROKE, members};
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

/// The segments that strokes among a set of points could draw, indexed by the set.
static DRAWABLE: [u32; 1 << 10] = {
    let mut drawable = [0; 1 << 10];
    let mut points = 1;
    while points < drawable.len() {
        // A stroke misses the lowest point, misses the highest, or joins the two.
        let (lowest, highest) = (points.trailing_zeros(), 31 - (points as u32).leading_zeros());
        drawable[points] = drawable[points ^ 1 << lowest]
            | drawable[points ^ 1 << highest]
            | STROKE[lowest as usize][highest as usize];
        points += 1;
    }
    drawable
};

/// For each point, the set of points that a stroke within the smudge leads to.
#[inline]
pub(super) fn partners(smudge: &Smudge) -> [u32; 16] {
    let mut partners = [0; 16];
    let mut join = |a: usize, b: usize, joined: bool| {
        partners[a] |= u32::from(joined) << b;
        partners[b] |= u32::from(joined) << a;
    };
    for (a, b) in members(smudge.0).map(|segment| ENDS[segment]) {
        join(a.into(), b.into(), true);
    }
    for (a, _, b) in LINES {
        join(a, b, STROKE[a][b] & !smudge.0 == 0);
    }
    partners
}

/// Hands each fitting pattern to `is_enough`, in dictionary order, until that says yes.
fn search(smudge: &Smudge, is_enough: impl FnMut(Pattern) -> bool) {
    let partners = partners(smudge);
    // A crossed point was visited before, so the pattern's points are exactly the smudge's.
    let points = partners.iter().fold(0, |points, partners| points | partners);
    // A point with one partner can only be the first or the last.
    let ends = (1..=9).fold(0, |ends, p| ends | u32::from(partners[p].is_power_of_two()) << p);
    let starts = match ends.count_ones() {
        0 | 1 => points,
        2 => ends,
        _ => return,
    };
    let pattern = Pattern { points: [0; 9], length: points.count_ones() as u8 };
    if pattern.length >= 4 {
        let mut search = Search { partners, pattern, is_enough };
        members(starts).any(|start| search.visit(start, 0, points, smudge.0));
    }
}

struct Search<F> {
    partners: [u32; 16],
    pattern: Pattern,
    is_enough: F,
}

impl<F: FnMut(Pattern) -> bool> Search<F> {
    /// Puts `point` at `place` in the pattern and tries every way on. True when done.
    fn visit(&mut self, point: usize, place: usize, unvisited: u32, undrawn: u32) -> bool {
        self.pattern.points[place] = point as u8;
        let unvisited = unvisited & !(1 << point);
        if unvisited == 0 {
            return (self.is_enough)(self.pattern);
        }
        let drawable_later = DRAWABLE[unvisited as usize];
        members(self.partners[point] & unvisited).any(|next| {
            let stroke = STROKE[point][next];
            let blocked = !stroke.is_power_of_two() & (unvisited >> ((point + next) / 2) & 1 == 1);
            let undrawn = undrawn & !stroke;
            !blocked & (undrawn & !drawable_later == 0)
                && self.visit(next, place + 1, unvisited, undrawn)
        })
    }
}
