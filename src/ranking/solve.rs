use std::mem;

use super::model::{Player, Ranking, Tournament};

/// Finds an order in which each player beat the next; every tournament has one.
///
/// A merge sort, with O(N log N) look-ups.
pub fn solve(tournament: &Tournament) -> Ranking {
    let mut order: Vec<Player> = tournament.players().collect();
    let mut merged = order.clone();
    let mut run = 1;
    while run < order.len() {
        for (pair, merged) in order.chunks(2 * run).zip(merged.chunks_mut(2 * run)) {
            merge(tournament, pair, run.min(pair.len()), merged);
        }
        mem::swap(&mut order, &mut merged);
        run *= 2;
    }
    Ranking(order)
}

/// Merges the chains of wins before and from `middle`. The head that is taken beat both its own
/// successor and the other head, so it beat whoever comes next: no transitivity is needed.
fn merge(tournament: &Tournament, chains: &[Player], middle: usize, merged: &mut [Player]) {
    let (mut left, mut right, mut taken) = (0, middle, 0);
    while left < middle && right < chains.len() {
        // Arithmetic, since a branch on a game's result is a coin toss.
        let left_won = usize::from(tournament.cell(chains[left].index(), chains[right].index()));
        merged[taken] = [chains[right], chains[left]][left_won];
        left += left_won;
        right += 1 - left_won;
        taken += 1;
    }
    let rest = if left < middle { &chains[left..middle] } else { &chains[right..] };
    merged[taken..].copy_from_slice(rest);
}
