use super::clues::{Clues, Conflict};
use super::grid::{SEGMENTS, STROKE, crossed, members};
use super::model::{Pattern, Segment};

/// Every pattern that fits `clues`: fewest unseen segments first, then in dictionary order.
///
/// Visits at most the 389,112 patterns that exist.
///
/// ```
/// use pathproof::pattern::{self, Clues, Smudge};
///
/// let mut clues = Clues::default();
/// clues.seen = Smudge::from_edges(&[(1, 2), (2, 5)])?;
/// clues.length = Some(4..=4);
/// assert_eq!(pattern::find(&clues)?[0].to_string(), "1 2 5 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the clues contradict each other or the rules.
pub fn find(clues: &Clues) -> Result<Vec<Pattern>, Conflict> {
    clues.check()?;
    let set = |points: &[u8]| points.iter().fold(0, |set, point| set | 1 << point);
    let drawn = clues.drawn().0;
    let mut walk = Walk {
        clues,
        drawn,
        forbidden: if clues.is_exact() { !drawn } else { clues.absent.0 },
        used: set(&clues.used),
        allowed: set(&[1, 2, 3, 4, 5, 6, 7, 8, 9]) & !set(&clues.unused),
        by_segments: vec![Vec::new(); SEGMENTS],
    };
    for start in members(clues.start.map_or(walk.allowed, |start| 1 << start)) {
        walk.extend(Pattern { points: [0; 9], length: 0 }, start, 0, 0);
    }
    Ok(walk.by_segments.concat())
}

struct Walk<'a> {
    clues: &'a Clues,
    drawn: u32,
    forbidden: u32,
    used: u32,
    allowed: u32,
    by_segments: Vec<Vec<Pattern>>,
}

impl Walk<'_> {
    fn extend(&mut self, mut pattern: Pattern, point: usize, visited: u32, smudge: u32) {
        pattern.points[usize::from(pattern.length)] = point as u8;
        pattern.length += 1;
        let (visited, length) = (visited | 1 << point, usize::from(pattern.length));
        let is_complete = self.drawn & !smudge == 0 && self.used & !visited == 0;
        let may_end = self.clues.end.map_or(true, |end| usize::from(end) == point);
        if is_complete && may_end && self.clues.lengths().contains(&length) {
            self.by_segments[smudge.count_ones() as usize].push(pattern);
        }
        for next in members(self.allowed & !visited) {
            let is_legal = crossed(point as u8, next as u8).map_or(true, |p| visited >> p & 1 == 1);
            if is_legal && STROKE[point][next] & self.forbidden == 0 {
                self.extend(pattern, next, visited, smudge | STROKE[point][next]);
            }
        }
    }
}

/// The segment that splits `patterns` most evenly, and how many of them draw it. `None` if they
/// all leave the same smudge.
///
/// Takes O(patterns) time.
pub fn best_split(patterns: &[Pattern]) -> Option<(Segment, usize)> {
    let mut drawing = [0; SEGMENTS];
    for pattern in patterns {
        members(pattern.smudge().0).for_each(|segment| drawing[segment] += 1);
    }
    let splits =
        Segment::all().zip(drawing).filter(|&(_, count)| 0 < count && count < patterns.len());
    splits.min_by_key(|&(_, count)| count.max(patterns.len() - count))
}
