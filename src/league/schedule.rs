//! Solves minimum feedback arc set: reduces the graph, then divides the work among its components.
//!
//! 1. [`Reduction`] shrinks the graph to its kernel.
//! 2. Each strongly connected component of the kernel is a [`Subproblem`]. They run in rounds of
//!    geometrically growing length, so that an easy league finishes at once and a hard one gets
//!    long, slow annealing runs.
//! 3. The orders and the proofs are lifted back to the whole graph.
//!
//! Invariant: the meter's upsets and lower bound are true of the whole league at every report, so
//! the work can stop at any time. Setting up and finishing take O((N + M) log N) time.

use super::digraph::{Digraph, positions};
use super::effort::{Meter, Progress, Workers};
use super::model::League;
use super::packing::Packing;
use super::reduce::Reduction;
use super::start::eades_lin_smyth;
use super::subproblem::Subproblem;

/// The work of building the graph and of what follows the search.
const SETUP_WORK_PER_VERTEX: usize = 600;
const SETUP_WORK_PER_ARC: usize = 100;
/// Up to the default work, each round ends after this many times the work of all before it.
const ROUND_GROWTH: u64 = 4;
/// The rounds before the one that ends exactly at the default work.
const EARLY_ROUNDS: u32 = 6;
/// If that one leaves at least the default work divided by this, the components share it again.
const REPEAT_DIVISOR: u64 = 16;

/// The best order found, with ties broken arbitrarily, and what is known of it.
pub struct Solution {
    pub order: Vec<usize>,
    pub lower_bound: u64,
    /// The upsets that every order has, where two players have beaten each other.
    pub unavoidable: u64,
    pub proof: Vec<Packing>,
    /// A stronger proof, if cuts gave one.
    pub proof_with_cuts: Option<Vec<Packing>>,
}

/// Works until the order is proved optimal or `go_on` returns false.
pub fn minimise_while(
    league: &League,
    workers: Option<&dyn Workers>,
    mut go_on: impl FnMut(Progress) -> bool,
) -> Solution {
    // Numbering the vertices by win rate makes that the order to start from.
    let player_at = league.by_win_rate();
    let vertex_of = positions(&player_at);
    let (graph, unavoidable) = Digraph::of_renumbered_league(league, |player| vertex_of[player]);
    let mut meter = Meter::new(workers, &mut go_on);
    let Search { order, original, reduction, proofs } =
        search(graph, unavoidable, true, &mut meter);
    let player = |vertex: usize| player_at[original[vertex] as usize];
    let lift = |proof| {
        let useful = reduction.lift_proof(proof).into_iter().filter(|packing| packing.weight() > 0);
        useful.map(|packing| packing.renumbered(player)).collect()
    };
    Solution {
        order: order.into_iter().map(|vertex| player_at[vertex]).collect(),
        lower_bound: meter.progress.lower_bound,
        unavoidable,
        proof: lift(proofs.0),
        proof_with_cuts: proofs.1.map(lift),
    }
}

/// The same for a graph, each of whose orders costs `unavoidable` more. Returns the best order and
/// the lower bound, and spends nothing on a proof.
pub fn order_while(
    graph: Digraph,
    unavoidable: u64,
    workers: Option<&dyn Workers>,
    mut go_on: impl FnMut(Progress) -> bool,
) -> (Vec<usize>, u64) {
    let mut meter = Meter::new(workers, &mut go_on);
    (search(graph, unavoidable, false, &mut meter).order, meter.progress.lower_bound)
}

/// The best order of a graph, and what it takes to turn the kernel's proofs into the graph's.
struct Search {
    order: Vec<usize>,
    /// The number that each vertex had before the graph was renumbered, and then reduced.
    original: Vec<u32>,
    reduction: Reduction,
    /// What [`kernel_proofs`] gives.
    proofs: (Vec<Packing>, Option<Vec<Packing>>),
}

fn search(graph: Digraph, unavoidable: u64, wants_proof: bool, meter: &mut Meter) -> Search {
    let (vertices, arcs) = (graph.vertex_count(), graph.arc_count());
    meter.allow_for(vertices, arcs);
    meter.add(SETUP_WORK_PER_VERTEX * vertices + SETUP_WORK_PER_ARC * arcs);
    let (graph, original) = graph.renumbered_for_locality();
    // No reduction makes an order worse, so the kernel in these orders is at least as good.
    let first_positions = [&original, &positions(&eades_lin_smyth(&graph))];

    let (reduction, kernel, components) = Reduction::new(graph, meter);
    let subgraphs = components.subgraphs(kernel);
    // Undoing a reduction may join the packings of all the components into one.
    let summands = if wants_proof && !reduction.is_empty() { subgraphs.len() } else { 1 };
    let subproblem = |(members, graph)| {
        let orders = first_positions.map(|position| reduction.project(position, members));
        Subproblem::new(members, graph, orders, summands)
    };
    let mut subproblems: Vec<Subproblem> = subgraphs.into_iter().map(subproblem).collect();
    let cost: u64 = subproblems.iter().map(|subproblem| subproblem.incumbent.cost()).sum();
    meter.progress.upsets = unavoidable + reduction.offset() + cost;
    meter.progress.lower_bound = unavoidable + reduction.offset();
    run_rounds(&mut subproblems, meter);

    let orders = subproblems.iter().map(|each| (each.members, each.incumbent.order()));
    let order = reduction.lift_order(components.joined(orders));
    let order = order.into_iter().map(|vertex| original[vertex] as usize).collect();
    Search { order, original, reduction, proofs: kernel_proofs(subproblems) }
}

/// Divides each round among the unsolved components, in proportion to their vertices.
fn run_rounds(subproblems: &mut [Subproblem], meter: &mut Meter) {
    let default_work = meter.default_work();
    let mut open: Vec<&mut Subproblem> = subproblems.iter_mut().collect();
    // What the small components leave unspent goes to the large ones.
    open.sort_by_key(|subproblem| subproblem.members.len());
    let vertices: u64 = open.iter().map(|subproblem| subproblem.size()).sum();
    for subproblem in &mut open {
        subproblem.try_starts(default_work / vertices * subproblem.size(), meter);
    }
    let mut round_end = default_work.div_ceil(ROUND_GROWTH.pow(EARLY_ROUNDS));
    while !open.is_empty() && !meter.stopped() {
        let start = meter.spent();
        let mut vertices_left: u64 = open.iter().map(|subproblem| subproblem.size()).sum();
        for subproblem in &mut open {
            let work = meter.until(round_end) / vertices_left * subproblem.size();
            subproblem.run_until(meter.after(work), meter);
            vertices_left -= subproblem.size();
        }
        open.retain(|subproblem| subproblem.is_open());

        // The default work cannot end within a batch, so no longer round may start before it ends.
        let left = meter.until(default_work);
        if round_end < default_work {
            round_end = (round_end * ROUND_GROWTH).min(default_work);
        } else if left == 0 {
            // A time limit may end a round anywhere, and less of a shorter round is then wasted.
            round_end += round_end / 2;
        } else if left < default_work / REPEAT_DIVISOR || meter.spent() == start {
            meter.add(left as usize);
        }
    }
}

/// Each component's packing of cycles alone and, if any has cuts, each one's strongest packing.
fn kernel_proofs(subproblems: Vec<Subproblem>) -> (Vec<Packing>, Option<Vec<Packing>>) {
    let mut proof = Vec::new();
    let mut with_cuts = Vec::new();
    for Subproblem { members, bound, .. } in subproblems {
        let in_kernel = |packing: Packing| packing.renumbered(|member| members[member] as usize);
        let (cycles, cuts) = bound.into_packings();
        proof.push(in_kernel(cycles));
        with_cuts.push(cuts.map(in_kernel));
    }
    if with_cuts.iter().all(Option::is_none) {
        return (proof, None);
    }
    let both = with_cuts.into_iter().zip(&proof);
    let strongest = both.map(|(cuts, cycles)| cuts.unwrap_or_else(|| cycles.clone())).collect();
    (proof, Some(strongest))
}
