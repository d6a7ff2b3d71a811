//! The search from clues, against a filter over every pattern.

use std::sync::LazyLock;

use pathproof::pattern::{self, Clues, Pattern, Segment, Smudge};

use crate::dice;
use crate::pattern::{PATTERNS, edges_of, smudge_of};

/// Every pattern with its smudge, in the order that `find` promises.
static IN_ORDER: LazyLock<Vec<(&[u8], Smudge)>> = LazyLock::new(|| {
    let mut all: Vec<_> = PATTERNS.iter().map(|p| (&p[..], smudge_of(&edges_of(p)))).collect();
    all.sort_by_cached_key(|(_, smudge)| smudge.segments().count());
    all
});

fn fits(clues: &Clues, path: &[u8], smudge: Smudge) -> bool {
    clues.seen.segments().all(|segment| smudge.contains(segment))
        && !clues.absent.segments().any(|segment| smudge.contains(segment))
        && (!clues.exact || smudge == clues.seen)
        && clues.like.is_none_or(|like| like.smudge() == smudge)
        && clues.start.is_none_or(|start| start == path[0])
        && clues.end.is_none_or(|end| end == path[path.len() - 1])
        && clues.length.as_ref().is_none_or(|lengths| lengths.contains(&path.len()))
        && clues.used.iter().all(|point| path.contains(point))
        && !clues.unused.iter().any(|point| path.contains(point))
}

/// Clues that are mostly true of one pattern, so that some fit, some do not, and some conflict.
fn clues(below: &mut impl FnMut(usize) -> usize) -> Clues {
    let (path, smudge) = IN_ORDER[below(IN_ORDER.len()) >> below(8)];
    let mut clues = Clues::default();
    clues.exact = below(6) == 0;
    clues.seen = smudge.segments().filter(|_| clues.exact || below(3) == 0).collect();
    let odds = |segment| if smudge.contains(segment) { 60 } else { 8 };
    clues.absent = Segment::all().filter(|&segment| below(odds(segment)) == 0).collect();
    clues.like = Pattern::new(path).ok().filter(|_| below(8) == 0);
    clues.start = Some(path[below(2)]).filter(|_| below(3) == 0);
    clues.end = Some(path[path.len() - 1 - below(2)]).filter(|_| below(3) == 0);
    clues.length = Some(4 + below(4)..=7 + below(3)).filter(|_| below(3) == 0);
    clues.used = (1..=9).filter(|_| below(12) == 0).collect();
    clues.unused = (1..=9).filter(|p| below(if path.contains(p) { 60 } else { 3 }) == 0).collect();
    clues
}

#[test]
fn find_lists_exactly_what_fits_and_a_conflict_means_that_nothing_does() {
    let mut below = dice(4);
    let (mut with_fits, mut conflicts) = (0, 0);
    for clues in (0..200).map(|_| clues(&mut below)).chain([Clues::default()]) {
        let expected = IN_ORDER.iter().filter(|(path, smudge)| fits(&clues, path, *smudge));
        let found = pattern::find(&clues).inspect_err(|_| conflicts += 1).unwrap_or_default();
        assert!(found.iter().map(Pattern::points).eq(expected.map(|fit| fit.0)), "{clues:?}");
        with_fits += usize::from(!found.is_empty());
    }
    assert!(with_fits > 50 && conflicts > 20, "{with_fits} with fits, {conflicts} conflicts");
}

#[test]
fn no_segment_splits_more_evenly_than_the_best() {
    let mut below = dice(5);
    for found in (0..60).filter_map(|_| pattern::find(&clues(&mut below)).ok()) {
        let drawing = |segment| found.iter().filter(|fit| fit.smudge().contains(segment)).count();
        let smaller_side = |segment| drawing(segment).min(found.len() - drawing(segment));
        let best = pattern::best_split(&found);
        assert!(best.is_none_or(|(segment, count)| count == drawing(segment)));
        let evenest = Segment::all().map(smaller_side).max().filter(|&side| side > 0);
        assert_eq!(best.map(|(segment, _)| smaller_side(segment)), evenest);
    }
}
