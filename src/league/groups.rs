//! Splits a league into groups that can be ranked one by one.

use super::margins::Margins;

/// The strongly connected components of the leads, so ordered that nobody leads an earlier group.
///
/// Kosaraju's algorithm, in O(N²) time.
pub fn groups(margins: &Margins) -> Vec<Vec<usize>> {
    let players = margins.players();
    let mut seen = vec![false; players];
    let mut finished = Vec::with_capacity(players);
    for start in (0..players).rev() {
        explore(margins, start, 1, &mut seen, &mut finished);
    }
    seen.fill(false);
    let group_of = |&start: &usize| {
        let mut group = Vec::new();
        explore(margins, start, -1, &mut seen, &mut group);
        group.sort_unstable();
        (!group.is_empty()).then_some(group)
    };
    finished.iter().rev().filter_map(group_of).collect()
}

/// Follows margins of one sign depth first, and lists players as it finishes with them.
fn explore(margins: &Margins, start: usize, sign: i32, seen: &mut [bool], done: &mut Vec<usize>) {
    if std::mem::replace(&mut seen[start], true) {
        return;
    }
    let mut path = vec![(start, 0..margins.players())];
    while let Some((player, untried)) = path.last_mut() {
        let row = margins.row(*player);
        if let Some(next) = untried.find(|&other| !seen[other] && row[other].signum() == sign) {
            seen[next] = true;
            path.push((next, 0..margins.players()));
        } else {
            done.push(*player);
            path.pop();
        }
    }
}
