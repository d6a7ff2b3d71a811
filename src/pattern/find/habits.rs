//! How likely a person is to choose a pattern: a log-linear model, with a factor for each habit.
//!
//! A pattern's weight is the product of the factors that apply to it. The factors of its strokes
//! are multiplied in as the search extends a prefix, so each pattern costs O(1) time. A factor above
//! 1 is something that people favour.
//!
//! The factors began as guesses. A least-squares fit drew them towards the figures that
//! `docs/pattern-model.md` marks "fitted", with a penalty for moving far from the guesses, and they
//! were rounded. It aimed a little above Aviv's two figures, because a study's guessing program
//! misses some common patterns. The factor for ending to the right and down was not fitted. Last,
//! `START` and `LENGTH` were scaled in turn until both gave their published frequencies (iterative
//! proportional fitting).

use super::enumerate::StrokeFold;
use crate::pattern::grid::{ENDS, LINES, SEGMENTS, STROKE};
use crate::pattern::model::{Pattern, Smudge};

// For each stroke.
/// A diagonal that misses the centre, such as 2-6.
const OUTER_DIAGONAL: f64 = 0.5;
/// Such as 1-6. It is hard to draw without touching another point.
const KNIGHTS_MOVE: f64 = 0.17;
/// Many people do not know that this is allowed.
const OVER_A_VISITED_POINT: f64 = 0.12;
/// The same step as the stroke before.
const STRAIGHT_ON: f64 = 3.2;
/// Parallel to no earlier stroke.
const NEW_SLOPE: f64 = 0.55;
/// For each earlier segment that it cuts between two points.
const CROSSING: f64 = 0.6;
/// For each corner visited.
const CORNER: f64 = 1.2;

// For the whole shape.
/// As U and M are.
const MIRRORED_LEFT_TO_RIGHT: f64 = 4.0;
/// As C is.
const MIRRORED_TOP_TO_BOTTOM: f64 = 2.8;
/// As Z and S are.
const SAME_UPSIDE_DOWN: f64 = 2.8;
/// As L is.
const MIRRORED_DIAGONALLY: f64 = 1.5;
/// Made only of lines of three points, as most letters are.
const WHOLE_LINES: f64 = 2.2;
/// By last point. A tenth more for each step right or down, and a quarter more in a corner.
const END: [f64; 9] = [1.25, 1.1, 1.5125, 1.1, 1.21, 1.331, 1.5125, 1.331, 1.830125];

// By first point, and by length from 4. These follow from the other factors: they give each start
// and each length its published frequency. After any change, the test of those frequencies says what
// to multiply them by.
const START: [f64; 9] =
    [1.0, 0.26676, 0.36, 0.17854, 0.13043, 0.062608, 0.33362, 0.061913, 0.10117];
const LENGTH: [f64; 6] = [3.7119e-3, 5.0148e-4, 2.1734e-4, 5.0517e-5, 3.4656e-5, 9.8533e-5];

/// How far right and down.
type Step = (i8, i8);

const fn step(from: usize, to: usize) -> Step {
    let (from, to) = (from as i8 - 1, to as i8 - 1);
    (to % 3 - from % 3, to / 3 - from / 3)
}

const fn is_corner(point: usize) -> bool {
    matches!(point, 1 | 3 | 7 | 9)
}

/// The properties of a stroke that do not depend on earlier strokes.
#[derive(Clone, Copy, Default)]
struct Stroke {
    weight: f64,
    step: Step,
    /// The segments of its slope.
    parallel: u32,
    /// The segments that it cuts between two points.
    crossed: u32,
}

/// The factors, tabulated for every stroke.
pub(super) struct Habits {
    strokes: [[Stroke; 10]; 10],
    /// The factor for each number of crossings.
    crossings: [f64; SEGMENTS],
}

/// What the model needs to know of a pattern's strokes so far.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    weight: f64,
    last: Step,
    /// Its steps right and its steps down, each as the signed digits of a number in base 8, so that
    /// negating the number mirrors them all.
    steps: (i32, i32),
    /// The same, with the steps in reverse order.
    reversed: (i32, i32),
    /// The value of the next digit of `reversed`.
    place: i32,
}

impl Habits {
    pub(super) fn new() -> Habits {
        let mut strokes = [[Stroke::default(); 10]; 10];
        for (from, to) in (1..=9).flat_map(|from| (1..=9).map(move |to| (from, to))) {
            strokes[from][to] = Stroke::new(from, to);
        }
        let mut crossings = [1.0; SEGMENTS];
        (1..SEGMENTS).for_each(|count| crossings[count] = crossings[count - 1] * CROSSING);
        Habits { strokes, crossings }
    }

    /// The weight of one pattern, outside a search.
    pub(super) fn weigh(&self, pattern: &Pattern) -> f64 {
        let points = pattern.points();
        let (mut prefix, mut smudge) = (self.start(points[0].into()), Smudge::default());
        for stroke in points.windows(2) {
            let (from, to) = (stroke[0].into(), stroke[1].into());
            prefix = self.stroke(prefix, from, to, smudge);
            smudge.0 |= STROKE[from][to];
        }
        prefix.weigh(pattern, smudge)
    }
}

impl Prefix {
    /// In proportion to the chance that a person chooses `pattern`, whose strokes these are.
    #[inline]
    pub(super) fn weigh(&self, pattern: &Pattern, smudge: Smudge) -> f64 {
        let points = pattern.points();
        let end = END[usize::from(points[points.len() - 1]) - 1];
        let lines = if is_whole_lines(smudge) { WHOLE_LINES } else { 1.0 };
        self.weight * LENGTH[points.len() - 4] * end * lines * self.symmetry()
    }

    /// A shape is symmetric, wherever it lies, if its steps in reverse order are an image of them.
    fn symmetry(&self) -> f64 {
        let (right, down) = self.steps;
        match self.reversed {
            image if image == (right, -down) => MIRRORED_LEFT_TO_RIGHT,
            image if image == (-right, down) => MIRRORED_TOP_TO_BOTTOM,
            image if image == (right, down) => SAME_UPSIDE_DOWN,
            image if image == (down, right) || image == (-down, -right) => MIRRORED_DIAGONALLY,
            _ => 1.0,
        }
    }
}

impl StrokeFold for Habits {
    type State = Prefix;

    fn start(&self, point: usize) -> Prefix {
        Prefix {
            weight: START[point - 1] * if is_corner(point) { CORNER } else { 1.0 },
            last: (0, 0),
            steps: (0, 0),
            reversed: (0, 0),
            place: 1,
        }
    }

    #[inline]
    fn stroke(&self, prefix: Prefix, from: usize, to: usize, smudge: Smudge) -> Prefix {
        let stroke = &self.strokes[from][to];
        let mut weight = stroke.weight;
        weight *= if stroke.step == prefix.last { STRAIGHT_ON } else { 1.0 };
        weight *= if stroke.parallel & smudge.0 == 0 { NEW_SLOPE } else { 1.0 };
        weight *= self.crossings[(stroke.crossed & smudge.0).count_ones() as usize];
        let (right, down) = (i32::from(stroke.step.0), i32::from(stroke.step.1));
        Prefix {
            weight: prefix.weight * weight,
            last: stroke.step,
            steps: (8 * prefix.steps.0 + right, 8 * prefix.steps.1 + down),
            reversed: (
                prefix.reversed.0 + prefix.place * right,
                prefix.reversed.1 + prefix.place * down,
            ),
            place: 8 * prefix.place,
        }
    }
}

impl Stroke {
    fn new(from: usize, to: usize) -> Stroke {
        let (right, down) = step(from, to);
        let squared_length = right * right + down * down;
        let kind = match squared_length {
            2 if from != 5 && to != 5 => OUTER_DIAGONAL,
            5 => KNIGHTS_MOVE,
            4 | 8 => OVER_A_VISITED_POINT,
            _ => 1.0,
        };
        let is_apart = |(a, b), (c, d)| {
            cross_product(step(a, b), step(a, c)) * cross_product(step(a, b), step(a, d)) < 0
        };
        let cuts = |one, other| is_apart(one, other) && is_apart(other, one);
        Stroke {
            weight: kind * if is_corner(to) { CORNER } else { 1.0 },
            step: (right, down),
            parallel: segments(|(a, b)| cross_product(step(a, b), (right, down)) == 0),
            crossed: segments(|segment| cuts(segment, (from, to))),
        }
    }
}

/// Positive for a turn one way, negative for the other, and zero between parallels.
fn cross_product(first: Step, second: Step) -> i8 {
    first.0 * second.1 - first.1 * second.0
}

fn segments(is_wanted: impl Fn((usize, usize)) -> bool) -> u32 {
    let wanted = (0..SEGMENTS).filter(|&s| is_wanted((ENDS[s].0.into(), ENDS[s].1.into())));
    wanted.fold(0, |set, segment| set | 1 << segment)
}

/// Whether it is all lines of three points, as most letters are.
fn is_whole_lines(smudge: Smudge) -> bool {
    let lines = LINES.iter().map(|&(from, _, to)| STROKE[from][to]);
    lines.filter(|line| line & !smudge.0 == 0).fold(0, |whole, line| whole | line) == smudge.0
}
