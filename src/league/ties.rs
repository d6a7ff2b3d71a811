//! Chooses among equally good orders. Players are numbered by falling win rate.

use super::effort::{Meter, Progress};
use super::margins::Margins;
use super::search::Search;

/// Up to this many players, other good orders are sought afresh, and not just nearby.
const MOST_PLAYERS_TO_SEARCH: usize = 100;
const MOST_EFFORT: f64 = 0.08;

/// An order that costs no more than `order`, with few pairs out of win-rate order, and in which
/// each player leads the next, or is level with them and has the better rate.
pub fn break_ties(margins: &Margins, order: Vec<usize>) -> Vec<usize> {
    let closer = closer_to_win_rates(margins, order.clone());
    let mut order = if margins.cost(&closer) <= margins.cost(&order) { closer } else { order };
    // One pass of insertion sort is enough, as in Rédei's theorem.
    let belongs_above =
        |player: usize, other: usize| (margins.row(player)[other], other) > (0, player);
    for mut place in 1..order.len() {
        while place > 0 && belongs_above(order[place], order[place - 1]) {
            order.swap(place, place - 1);
            place -= 1;
        }
    }
    order
}

/// Searches again, with a small cost for each pair that is out of win-rate order.
fn closer_to_win_rates(margins: &Margins, order: Vec<usize>) -> Vec<usize> {
    let players = margins.players();
    let busiest = (0..players).map(|player| margins.row(player).iter().map(|m| m.abs()).sum());
    let Some(busiest) = busiest.max() else { return order };
    // One upset outweighs all the pairs, unless that would overflow.
    let scale =
        ((players * players) as i32).min((i32::MAX - players as i32) / i32::max(busiest, 1));
    let margins = margins.with_tie_breaks(scale);

    let mut search = Search::new(&margins, order.clone());
    let mut go_on = |progress: Progress| progress.effort() < MOST_EFFORT;
    let mut meter = Meter::new(&mut go_on, search.best().cost, 0);
    search.polish(&margins, order, u64::MAX, &mut meter);
    if players <= MOST_PLAYERS_TO_SEARCH {
        let work = (2_000 * (players as u64).pow(3)).min(60_000_000);
        search.refine(&margins, meter.spent() + work, &mut meter);
    }
    search.best().order.clone()
}
