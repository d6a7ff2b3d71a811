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
        let pairs = order.chunks(2 * run).zip(merged.chunks_mut(2 * run));
        let mut merges = pairs.map(|(chains, merged)| Merge {
            chains,
            merged,
            middle: run.min(chains.len()),
            left: 0,
            right: run.min(chains.len()),
        });
        // Two at a time, so that one works while the other waits for its look-up.
        while let Some(mut merge) = merges.next() {
            if let Some(mut other) = merges.next() {
                while merge.is_contested() & other.is_contested() {
                    merge.take_winner(tournament);
                    other.take_winner(tournament);
                }
                other.finish(tournament);
            }
            merge.finish(tournament);
        }
        mem::swap(&mut order, &mut merged);
        run *= 2;
    }
    Ranking(order)
}

/// Merges the chains of wins before and from `middle`. The head that is taken beat both its own
/// successor and the other head, so it beat whoever comes next: no transitivity is needed.
struct Merge<'a> {
    chains: &'a [Player],
    merged: &'a mut [Player],
    middle: usize,
    left: usize,
    right: usize,
}

impl Merge<'_> {
    #[inline(always)]
    fn is_contested(&self) -> bool {
        (self.left < self.middle) & (self.right < self.chains.len())
    }

    #[inline(always)]
    fn take_winner(&mut self, tournament: &Tournament) {
        let heads = [self.chains[self.right], self.chains[self.left]];
        // Arithmetic, since a branch on a game's result is a coin toss.
        let left_won = usize::from(tournament.cell(heads[1].index(), heads[0].index()));
        self.merged[self.left + self.right - self.middle] = heads[left_won];
        self.left += left_won;
        self.right += 1 - left_won;
    }

    #[inline(always)]
    fn finish(mut self, tournament: &Tournament) {
        while self.is_contested() {
            self.take_winner(tournament);
        }
        let rest = self.chains[self.left..self.middle].iter().chain(&self.chains[self.right..]);
        for (slot, &player) in
            self.merged[self.left + self.right - self.middle..].iter_mut().zip(rest)
        {
            *slot = player;
        }
    }
}
