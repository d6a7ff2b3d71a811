mod draw;
mod explain;
pub mod find;
mod generate;
#[clippy::msrv = "1.58"]
mod rules;

use std::fmt::{self, Display};
use std::io::Read;
use std::ops::Range;
use std::time::Duration;

use pathproof::Cases;
use pathproof::pattern::{self, Pattern, Segment, Smudge};
use serde::{Deserialize, Serialize};

use self::explain::Solved;
use crate::problem::{Family, NoOptions, Problem, Sizes};
use crate::sheet::Figure;
use crate::verbs::export::{self, Kit};

pub struct PatternLock;

/// The statement allows no fewer.
const FEWEST_EDGES: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Proof {
    patterns: Vec<Vec<u8>>,
}

impl Problem for PatternLock {
    const NAME: &str = "pattern";
    const INPUT: &str =
        "the number of smudges, then for each its number of edges and a line 'A B' an edge";
    const SAMPLE: &str = include_str!("../../../../examples/pattern.in");
    const TIME_LIMIT: Duration = Duration::from_secs(3);
    const SOLVES_IN_PARALLEL: bool = true;
    const FAMILIES: &[Family<Smudge>] = generate::FAMILIES;
    const SIZES: Sizes = Sizes {
        meaning: "the most edges in a case",
        allowed: FEWEST_EDGES..=28,
        default: 12,
        steps: &[4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 24],
        unit: "edge",
        exhaustive: FEWEST_EDGES..=FEWEST_EDGES,
        load: 1 << 16,
    };
    const KIT: Kit = export::PATTERN;

    type Case = Smudge;
    type Options = NoOptions;
    type Solved = Solved;
    type Proof = Proof;

    fn read<R: Read>(input: R) -> Cases<R, Smudge> {
        pattern::read(input)
    }

    fn frame(cases: u64) -> (String, &'static str) {
        (format!("{cases}\n"), "")
    }

    fn weight(_: &Smudge) -> usize {
        32
    }

    fn answer(case: &Smudge) -> impl Display {
        Answer(pattern::solve(case))
    }

    fn judge(case: &Smudge, words: &[&str]) -> Result<(), String> {
        rules::judge(case, words)
    }

    fn explain(smudge: Smudge, _: &NoOptions) -> Result<Solved, String> {
        Ok(Solved { smudge, patterns: pattern::solve_all(&smudge) })
    }

    fn proof(solved: &Solved) -> Proof {
        Proof { patterns: solved.patterns.iter().map(|fit| fit.points().to_vec()).collect() }
    }

    fn verify(case: Smudge, proof: Proof) -> Result<(), String> {
        let patterns: Result<Vec<_>, _> = proof.patterns.iter().map(|p| Pattern::new(p)).collect();
        let patterns = patterns.map_err(|illegal| illegal.to_string())?;
        pattern::verify_all(&case, &patterns).map_err(|flaw| flaw.to_string())
    }

    fn legend() -> Vec<Figure> {
        draw::legend("the smudge")
    }

    fn bulk(case: &Smudge) -> usize {
        case.segments().count()
    }

    fn every(edges: usize) -> Vec<Smudge> {
        let extend = |smudge: Smudge| {
            let later = Segment::all().filter(move |&next| Some(next) > smudge.segments().last());
            later.map(move |next| smudge.segments().chain([next]).collect())
        };
        (0..edges)
            .fold(vec![Smudge::default()], |all, _| all.into_iter().flat_map(extend).collect())
    }

    /// A segment at a time, or all those at a point.
    fn parts(case: &Smudge) -> Vec<usize> {
        vec![Self::bulk(case), touched(case).len()]
    }

    fn without(case: &Smudge, way: usize, parts: Range<usize>) -> Option<Smudge> {
        let mut kept: Vec<Segment> = case.segments().collect();
        if way == 0 {
            kept.drain(parts);
        } else {
            let gone = &touched(case)[parts];
            kept.retain(|s| !gone.contains(&s.ends().0) && !gone.contains(&s.ends().1));
        }
        (kept.len() >= FEWEST_EDGES).then(|| kept.into_iter().collect())
    }
}

fn touched(smudge: &Smudge) -> Vec<u8> {
    (1..=9)
        .filter(|&point| smudge.segments().any(|s| s.ends().0 == point || s.ends().1 == point))
        .collect()
}

/// The point that a stroke between two distinct points crosses.
fn crossed(from: u8, to: u8) -> Option<u8> {
    let halves = Smudge::from_edges(&[(from, to)]).ok()?.segments().count();
    (halves == 2).then_some((from + to) / 2)
}

struct Answer(Option<Pattern>);

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(pattern) => pattern.fmt(f),
            None => f.write_str("IMPOSSIBLE"),
        }
    }
}
