//! Raises one group's lower bound: first by a packing of cycles, then by exact search.

use super::Packing;
use super::branch::{branch, round_to_order};
use super::cycles::{Graph, TOLLS};
use super::effort::Meter;
use super::margins::{Lead, Margins, mean_margin};
use super::relaxation::{FINE, Relaxation};
use super::search::Search;
use super::triangles::pack_triangles;

/// Past this many leads the relaxation takes too long to overtake the greedy packing.
const MOST_LEADS_TO_RELAX: usize = 200_000;
/// Past this many leads, or a gap of this many average margins, exact search has no hope.
const MOST_LEADS_TO_BRANCH: usize = 50_000;
const WIDEST_GAP_TO_BRANCH: f64 = 30.0;
/// The relaxation is done when it has been calm for so many rounds on end, or has had its most.
const CALM_ROUNDS: u32 = 5;
const MOST_ROUNDS: u32 = 3_000;

pub struct Bound {
    packing: Packing,
    /// The packing's weight, or the best order's cost once exact search has finished.
    value: u64,
    leads: Vec<Lead>,
    stage: Stage,
}

enum Stage {
    Triangles,
    Relaxing(Box<Root>),
    /// The parts of the search tree that are still to be explored.
    Branching(Vec<Relaxation>),
    Done,
}

struct Root {
    relaxation: Relaxation,
    graph: Graph,
    rounds: u32,
    calm_since: Mark,
}

#[derive(Default)]
struct Mark {
    round: u32,
    searches: usize,
    bound: f64,
}

impl Bound {
    pub fn new() -> Self {
        Self { packing: Packing::new(1), value: 0, leads: Vec::new(), stage: Stage::Triangles }
    }

    pub fn value(&self) -> u64 {
        self.value
    }

    pub fn into_packing(self) -> Packing {
        self.packing
    }

    /// Works on the bound for as much of the time until `end` as it deserves.
    pub fn run(&mut self, margins: &Margins, search: &mut Search, end: u64, meter: &mut Meter) {
        let start = meter.spent();
        let after_eighths = |eighths: u64| start + end.saturating_sub(start) / 8 * eighths;
        while self.value < search.best().cost {
            let gap = search.best().cost - self.value;
            match &mut self.stage {
                Stage::Triangles if !meter.stopped() => self.start(margins, meter),
                Stage::Relaxing(root) if meter.before(after_eighths(4)) => {
                    root.relaxation.improve(&root.graph, meter);
                    self.review_root(margins, search, meter);
                }
                Stage::Branching(open) if is_narrow(gap, &self.leads) => {
                    while meter.before(after_eighths(6))
                        && let Some(node) = open.pop()
                    {
                        open.extend(
                            branch(node, margins, &self.leads, search, meter).into_iter().flatten(),
                        );
                    }
                    if open.is_empty() {
                        self.raise(search.best().cost, meter);
                    }
                    return;
                }
                _ => return,
            }
        }
    }

    fn start(&mut self, margins: &Margins, meter: &mut Meter) {
        self.packing = pack_triangles(margins, meter);
        self.raise(self.packing.weight(), meter);
        self.stage = Stage::Done;
        if margins.count_leads() <= MOST_LEADS_TO_RELAX {
            self.leads = margins.leads().collect();
            let relaxation = Relaxation::new(&self.leads);
            let graph = Graph::new(margins.players(), &self.leads, &relaxation.fates);
            self.stage = Stage::Relaxing(Box::new(Root {
                relaxation,
                graph,
                rounds: 0,
                calm_since: Mark::default(),
            }));
        }
    }

    /// Takes what the relaxation now offers, and moves on if it has no more to give.
    fn review_root(&mut self, margins: &Margins, search: &mut Search, meter: &mut Meter) {
        let Stage::Relaxing(root) = &mut self.stage else { return };
        let fine = root.relaxation.bound(&self.leads);
        let settled = root.has_settled(&self.leads, fine as f64 / FINE as f64, search.best().cost);
        if root.rounds.is_multiple_of(16) || settled {
            meter.spend(2 * margins.players().pow(2));
            search.polish(margins, round_to_order(&root.relaxation, &root.graph), 4, meter);
        }

        let value = fine.div_ceil(FINE);
        let better = (value > self.value).then(|| root.simplest_packing(&self.leads, value));
        if settled {
            self.stage = Stage::Branching(vec![root.relaxation.clone()]);
        }
        if let Some(packing) = better {
            self.packing = packing;
            self.raise(value, meter);
        }
    }

    fn raise(&mut self, value: u64, meter: &mut Meter) {
        meter.progress.lower_bound += value - self.value;
        self.value = value;
    }
}

impl Root {
    /// Counts a round. Has the bound stood still, level with the shares, while cycles were sought
    /// from every player?
    fn has_settled(&mut self, leads: &[Lead], bound: f64, cost: u64) -> bool {
        self.rounds += 1;
        let searches = self.relaxation.searches;
        let unrest = (self.relaxation.estimate(leads) - bound).abs()
            + (bound - self.calm_since.bound).abs()
            + self.relaxation.shortfall * mean_margin(leads);
        let early = searches < (TOLLS.len() - 1) * self.graph.down.len();
        if early || unrest > 0.004 * (cost as f64 - bound) {
            self.calm_since = Mark { round: self.rounds, searches, bound };
        }
        let calm = self.rounds >= self.calm_since.round + CALM_ROUNDS
            && searches >= self.calm_since.searches + self.graph.down.len();
        calm || self.rounds == MOST_ROUNDS
    }

    /// A packing whose weight rounds up to `value`, over a small denominator if one will do.
    fn simplest_packing(&self, leads: &[Lead], value: u64) -> Packing {
        let pack = |denominator| (denominator, self.relaxation.pack(leads, denominator));
        let enough = |(denominator, cycles): &(u64, Vec<(&[u32], u64)>)| {
            cycles.iter().map(|cycle| cycle.1).sum::<u64>().div_ceil(*denominator) == value
        };
        let simple = [1, 12, 1_000].into_iter().map(pack).find(enough);
        let (denominator, cycles) = simple.unwrap_or_else(|| pack(FINE));
        let mut packing = Packing::new(denominator);
        for (cycle, numerator) in cycles.into_iter().filter(|cycle| cycle.1 > 0) {
            packing.add_cycle(cycle.iter().map(|&lead| leads[lead as usize].winner), numerator);
        }
        packing
    }
}

fn is_narrow(gap: u64, leads: &[Lead]) -> bool {
    leads.len() <= MOST_LEADS_TO_BRANCH && gap as f64 <= WIDEST_GAP_TO_BRANCH * mean_margin(leads)
}
