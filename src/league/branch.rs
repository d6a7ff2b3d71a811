//! Exact search: branch and bound on whether a lead is kept or upset.

use super::cycles::{Fate, Graph};
use super::effort::Meter;
use super::margins::{Lead, Margins};
use super::relaxation::{FINE, Relaxation};
use super::search::Search;

const MOST_ROUNDS: usize = 50;

/// Either shows that no order in `node` beats the best one, or splits it in two.
pub fn branch(
    mut node: Relaxation,
    margins: &Margins,
    leads: &[Lead],
    search: &mut Search,
    meter: &mut Meter,
) -> Option<[Relaxation; 2]> {
    let graph = Graph::new(margins.players(), leads, &node.fates);
    meter.spend(40 * leads.len() + margins.players().pow(2));
    // Costs are whole, so a better order costs at most this. A group has a cycle, so never 0.
    let better = |search: &Search| (search.best().cost - 1) * FINE;
    let mut bound = 0;
    for round in 0..MOST_ROUNDS {
        node.improve(&graph, meter);
        let before = std::mem::replace(&mut bound, node.bound(leads));
        let shortfall = better(search).checked_sub(bound)?;
        let stalled = 3 * bound.saturating_sub(before) < shortfall;
        let out_of_reach = node.estimate(leads) * (FINE as f64) < better(search) as f64;
        if meter.stopped() || (round > 0 && (stalled || out_of_reach)) {
            break;
        }
    }
    // With every lead decided, this is an order that agrees with them all, and nothing is left.
    search.polish(margins, round_to_order(&node, &graph), 2, meter);
    if bound > better(search) {
        return None;
    }
    let lead = most_telling_lead(&node, leads, margins.players())?;
    Some([Fate::Upset, Fate::Kept].map(|fate| {
        let mut child = node.clone();
        decide(&mut child.fates, &graph, leads, lead, fate);
        child
    }))
}

/// Lists the players, each time taking the one whom the shares put below the fewest of the rest.
pub fn round_to_order(node: &Relaxation, graph: &Graph) -> Vec<usize> {
    let firmness = |lead: u32| match node.fates[lead as usize] {
        Fate::Open => ((1.0 - node.share(lead as usize)) * 1024.0) as u64,
        Fate::Kept | Fate::Upset => 1024,
    };
    let mut held_down: Vec<u64> =
        graph.up.iter().map(|steps| steps.iter().map(|step| firmness(step.lead)).sum()).collect();
    let mut order: Vec<usize> = (0..held_down.len()).collect();
    for place in 0..order.len() {
        let freest = (place..order.len()).min_by_key(|&at| held_down[order[at]]).unwrap_or(place);
        order.swap(place, freest);
        for step in &graph.down[order[place]] {
            held_down[step.player as usize] -= firmness(step.lead);
        }
    }
    order
}

/// The open lead that is most in doubt, between players who are in much doubt themselves and have
/// many decided leads, through which a decision spreads.
fn most_telling_lead(node: &Relaxation, leads: &[Lead], players: usize) -> Option<usize> {
    let doubt = |index: usize| node.share(index) * (1.0 - node.share(index)) + 1e-9;
    let mut doubts = vec![0.0; players];
    let (mut above, mut below) = (vec![1.0; players], vec![1.0; players]);
    for (index, &Lead { winner, loser, margin }) in leads.iter().enumerate() {
        let (higher, lower) = match node.fates[index] {
            Fate::Kept => (winner, loser),
            Fate::Upset => (loser, winner),
            Fate::Open => {
                doubts[winner] += doubt(index) * margin as f64;
                doubts[loser] += doubt(index) * margin as f64;
                continue;
            }
        };
        below[higher] += 1.0;
        above[lower] += 1.0;
    }
    let sway = |player: usize| doubts[player] * f64::sqrt(above[player] * below[player]);
    let score = |index: usize| {
        let Lead { winner, loser, margin } = leads[index];
        doubt(index) * (margin as f64).sqrt() * sway(winner) * sway(loser)
    };
    let open = (0..leads.len()).filter(|&index| node.fates[index] == Fate::Open);
    open.map(|index| (score(index), index)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// Decides `lead` and every lead that then follows, so that the decided leads never form a cycle.
fn decide(fates: &mut [Fate], graph: &Graph, leads: &[Lead], lead: usize, fate: Fate) {
    let Lead { winner, loser, .. } = leads[lead];
    let (higher, lower) = if fate == Fate::Kept { (winner, loser) } else { (loser, winner) };
    let above = Graph::reach(&graph.up, fates, higher);
    let below = Graph::reach(&graph.down, fates, lower);
    for (lead, fate) in leads.iter().zip(fates) {
        if above[lead.winner] && below[lead.loser] {
            *fate = Fate::Kept;
        } else if above[lead.loser] && below[lead.winner] {
            *fate = Fate::Upset;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::{League, random::Random};

    /// The least cost of any order, by dynamic programming over the sets that can come first.
    fn least_cost(margins: &Margins) -> u64 {
        let players = margins.players();
        let mut least = vec![0; 1 << players];
        for set in 1..least.len() {
            let members = || (0..players).filter(|player| set >> player & 1 == 1);
            let ending_with = |last: usize| {
                let upset = members().map(|higher| margins.row(last)[higher].max(0) as u64);
                least[set ^ 1 << last] + upset.sum::<u64>()
            };
            least[set] = members().map(ending_with).min().unwrap();
        }
        least[least.len() - 1]
    }

    /// Annealing finds small optima first, and would hide a tree that prunes too much.
    #[test]
    fn the_tree_alone_reaches_the_optimum_from_a_bad_order() {
        let mut random = Random::default();
        let mut splits = 0;
        for case in 0..300 {
            let (players, most) = (9 + case % 4, [1, 3, 1_000_000][case % 3]);
            let mut league = League::new(players).unwrap();
            for player in 0..players {
                league.add_wins(player, (player + 1) % players, most as u64 + 1).unwrap();
                for other in 0..player {
                    let (a, b) = [(player, other), (other, player)][random.below(2)];
                    league.add_wins(a, b, 1 + random.below(most) as u64).unwrap();
                }
            }
            let everyone: Vec<usize> = (0..players).collect();
            let margins = Margins::new(&league, &everyone);
            let leads: Vec<Lead> = margins.leads().collect();
            let mut search = Search::new(&margins, everyone.into_iter().rev().collect());
            // A stopped meter allows one round a node, so the tree has to do the work.
            let mut go_on = |_| case % 2 == 0;
            let mut meter = Meter::new(&mut go_on, search.best().cost, 0);
            meter.spend(1 << 30);
            let mut open = vec![Relaxation::new(&leads)];
            while let Some(node) = open.pop() {
                if let Some(children) = branch(node, &margins, &leads, &mut search, &mut meter) {
                    splits += 1;
                    open.extend(children);
                }
            }
            assert_eq!(search.best().cost, least_cost(&margins), "case {case}");
        }
        assert!(splits > 300, "only {splits} splits");
    }
}
