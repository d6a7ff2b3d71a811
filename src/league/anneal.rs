//! Improves an order by taking players out and putting them back elsewhere.

use super::effort::Meter;
use super::margins::Margins;
use super::random::Random;

/// A place and its cost share one integer, so that the cheapest place is found without branches.
const PLACE_BITS: u32 = 16;
/// Bits below one upset, for noise.
const NOISE_BITS: u32 = 8;
const COST_SHIFT: u32 = PLACE_BITS + NOISE_BITS;
/// Sorting a player's opponents beats scanning everyone once they are this few: one in so many.
const SPARSE: usize = 24;

/// An order, and the total margin that it upsets.
#[derive(Clone)]
pub struct Candidate {
    pub order: Vec<usize>,
    pub cost: u64,
}

impl Candidate {
    pub fn new(margins: &Margins, order: Vec<usize>) -> Self {
        Self { cost: margins.cost(&order), order }
    }
}

/// The state of insertion search on one set of margins.
pub struct Annealer {
    pub random: Random,
    /// Each player's opponents and margins, if there are few.
    opponents: Option<Vec<Vec<(usize, i32)>>>,
    gumbel: Vec<f64>,
    noise: Vec<i64>,
    sweep_work: usize,
}

impl Annealer {
    pub fn new(margins: &Margins) -> Self {
        let (players, meetings) = (margins.players(), 2 * margins.count_leads());
        let opponents_of = |player| {
            margins.row(player).iter().copied().enumerate().filter(|pair| pair.1 != 0).collect()
        };
        let sparse = meetings * SPARSE < players * players;
        let mut random = Random::default();
        Self {
            opponents: sparse.then(|| (0..players).map(opponents_of).collect()),
            gumbel: (0..4 * players + 64).map(|_| random.noise()).collect(),
            noise: Vec::new(),
            sweep_work: 60 * players + if sparse { 16 * meetings } else { players * players },
            random,
        }
    }

    /// The ticks that it takes to move every player once.
    pub fn sweep_work(&self) -> u64 {
        self.sweep_work as u64
    }

    /// Cools `candidate` from `hot` to `cold` in so many sweeps, then descends.
    pub fn anneal(
        &mut self,
        margins: &Margins,
        candidate: &mut Candidate,
        (hot, cold): (f64, f64),
        sweeps: u64,
        meter: &mut Meter,
    ) {
        for sweep in 0..sweeps {
            if meter.stopped() {
                break;
            }
            let left = 1.0 - sweep as f64 / sweeps as f64;
            self.sweep(margins, candidate, cold + (hot - cold) * left * left, meter);
        }
        self.descend(margins, candidate, 4 + sweeps / 16, meter);
    }

    /// Moves players to their best places until a sweep gains nothing, or for so many sweeps.
    pub fn descend(
        &mut self,
        margins: &Margins,
        candidate: &mut Candidate,
        sweeps: u64,
        meter: &mut Meter,
    ) {
        for _ in 0..sweeps {
            let before = candidate.cost;
            // Too cold to accept a loss, but warm enough to wander among equal places.
            self.sweep(margins, candidate, 0.02, meter);
            if candidate.cost >= before || meter.stopped() {
                break;
            }
        }
    }

    /// Moves each player to a place drawn from the Boltzmann distribution at `temperature`.
    fn sweep(
        &mut self,
        margins: &Margins,
        candidate: &mut Candidate,
        temperature: f64,
        meter: &mut Meter,
    ) {
        for _ in 0..margins.players().div_ceil(8) {
            let stale = self.random.below(self.gumbel.len());
            self.gumbel[stale] = self.random.noise();
        }
        let scale = temperature * f64::from(1 << NOISE_BITS);
        self.noise.clear();
        let noise = self.gumbel.iter().enumerate();
        self.noise
            .extend(noise.map(|(at, noise)| ((noise * scale) as i64) << PLACE_BITS | at as i64));
        let change = match &self.opponents {
            Some(opponents) => {
                sweep_sparse(opponents, &mut candidate.order, &self.noise, &mut self.random)
            }
            None => sweep_dense(margins, &mut candidate.order, &self.noise, &mut self.random),
        };
        candidate.cost = candidate.cost.wrapping_add_signed(change);
        meter.spend(self.sweep_work);
    }
}

/// Where a player goes among others, given their margin over each in order: after how many of
/// them, and at what cost beside going first.
fn choose_place(
    margins: impl ExactSizeIterator<Item = i32>,
    noise: &[i64],
    random: &mut Random,
) -> (usize, i64) {
    let start = random.below(noise.len() - margins.len());
    let (mut cost, mut least) = (0, noise[start]);
    for (margin, noise) in margins.zip(&noise[start + 1..]) {
        cost += i64::from(margin) << COST_SHIFT;
        least = least.min(cost + noise);
    }
    let at = (least & ((1 << PLACE_BITS) - 1)) as usize;
    (at - start, (least - noise[at]) >> COST_SHIFT)
}

fn sweep_dense(margins: &Margins, order: &mut [usize], noise: &[i64], random: &mut Random) -> i64 {
    let mut change = 0;
    let mut moved = vec![false; order.len()];
    let mut from = 0;
    while let Some(&player) = order.get(from) {
        if std::mem::replace(&mut moved[player], true) {
            from += 1;
            continue;
        }
        let row = margins.row(player);
        // Reading the row in order first lets the processor fetch it all at once.
        std::hint::black_box(row.iter().step_by(16).max());
        let (to, _) = choose_place(order.iter().map(|&other| row[other]), noise, random);
        let over =
            |others: &[usize]| others.iter().map(|&other| i64::from(row[other])).sum::<i64>();
        if to < from {
            change -= over(&order[to..from]);
            order.copy_within(to..from, to + 1);
            order[to] = player;
        } else if to > from + 1 {
            change += over(&order[from..to]);
            order.copy_within(from + 1..to, from);
            order[to - 1] = player;
        }
    }
    change
}

/// Gives each player a depth on a line, so that a move need only look at the player's opponents.
fn sweep_sparse(
    opponents: &[Vec<(usize, i32)>],
    order: &mut [usize],
    noise: &[i64],
    random: &mut Random,
) -> i64 {
    const GAP: u64 = 1 << 48;
    let mut depths = vec![0; order.len()];
    for (place, &player) in order.iter().enumerate() {
        depths[player] = (place as u64 + 1) * GAP;
    }
    let bottom = (order.len() as u64 + 1) * GAP;
    let mut change = 0;
    let mut line = Vec::new();
    for (player, opponents) in opponents.iter().enumerate() {
        line.clear();
        line.extend(opponents.iter().map(|&(opponent, margin)| (depths[opponent], margin)));
        line.sort_unstable_by_key(|opponent| opponent.0);
        let (place, cost) = choose_place(line.iter().map(|opponent| opponent.1), noise, random);
        let above = place.checked_sub(1).map_or(0, |place| line[place].0);
        let below = line.get(place).map_or(bottom, |opponent| opponent.0);
        let depth = above + ((below - above) as f64 * random.fraction()) as u64;
        // Opponents must never share a depth.
        if above < depth && depth < below {
            let higher = line.iter().filter(|opponent| opponent.0 < depths[player]);
            change += cost - higher.map(|opponent| i64::from(opponent.1)).sum::<i64>();
            depths[player] = depth;
        }
    }
    order.sort_by_key(|&player| depths[player]);
    change
}
