use std::collections::VecDeque;

use super::model::{Player, Ranking, Tournament};

/// Finds an order in which each player beat the next; every tournament has one.
///
/// Inserts the players one by one, with O(N log N) look-ups in all.
pub fn solve(tournament: &Tournament) -> Ranking {
    let mut order = VecDeque::with_capacity(tournament.size());
    for word in 0..tournament.row_words() {
        let mut waiting = !0u64 >> (64 * word + 64).saturating_sub(tournament.size());
        while waiting != 0 {
            // Someone whom the last player beat is the quickest to place.
            let wins =
                |last: &Player| tournament.wins[last.index() * tournament.row_words() + word];
            let beaten = waiting & order.back().map_or(!0, wins);
            let next = if beaten == 0 { waiting } else { beaten }.trailing_zeros() as usize;
            let player = Player((64 * word + next) as u16);
            let beat = |other: &Player| tournament.cell(player.index(), other.index());
            if beaten != 0 {
                order.push_back(player);
            } else if beat(&order[0]) {
                order.push_front(player);
            } else {
                order.insert(place_between(&order, beat), player);
            }
            waiting ^= 1 << next;
        }
    }
    Ranking(order.into())
}

/// A place for a player who lost to the first of `order` and beat the last.
fn place_between(order: &VecDeque<Player>, beat: impl Fn(&Player) -> bool) -> usize {
    // The player lost to the one before `low` and beat the one at `high`, so fits where the two
    // meet: no transitivity is needed. Strides start short, since inserting near the end is cheap.
    let (mut low, mut high, mut stride) = (1, order.len() - 1, 1);
    while low < high {
        let place = high - stride.min((high - low + 1) / 2);
        if beat(&order[place]) {
            high = place;
            stride *= 2;
        } else {
            low = place + 1;
        }
    }
    low
}
