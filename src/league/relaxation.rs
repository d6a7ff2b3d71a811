//! The linear relaxation: give each lead a share of an upset, so that every cycle gets one in all.
//!
//! Its dual is the packing of cycles. Both are approached by the proximal method of multipliers,
//! one cycle at a time. Floating point only guides: each bound is a packing made in whole numbers.

use std::collections::HashSet;
use std::ops::Range;

use super::cycles::{Fate, Graph};
use super::effort::Meter;
use super::margins::{Lead, mean_margin};
use super::random::{Random, scramble};

/// The denominator of the weights behind a bound.
pub const FINE: u64 = 1_000_000;
/// A round has so many proximal steps, each of so many passes over the cycles.
const STEPS: usize = 10;
const PASSES: usize = 2;

#[derive(Clone)]
struct Cycle {
    leads: Range<usize>,
    weight: f64,
    /// The weight that raises the cycle's share by one.
    stiffness: f64,
    key: u64,
    /// For how many rounds on end it has had no weight.
    idle: u8,
}

#[derive(Clone, Copy)]
struct Pressure {
    /// The lead's share of an upset, where positive.
    share: f64,
    /// How far a unit of weight raises the share.
    give: f64,
}

#[derive(Clone)]
pub struct Relaxation {
    pub fates: Vec<Fate>,
    pressures: Vec<Pressure>,
    /// The shares at the last proximal step.
    anchors: Vec<f64>,
    cycles: Vec<Cycle>,
    /// The open leads of all the cycles, end to end.
    members: Vec<u32>,
    /// How many searches for cycles there have been. They start from each player in turn.
    pub searches: usize,
    /// The most by which a cycle found in the last round fell short of a whole upset.
    pub shortfall: f64,
}

impl Relaxation {
    pub fn new(leads: &[Lead]) -> Self {
        let mean = mean_margin(leads);
        let pressure = |lead: &Lead| {
            // Between one scale for all leads and each lead's own, which suits very uneven margins.
            let margin = lead.margin as f64;
            let give = 2.0 / (margin * (margin * mean).sqrt()).sqrt();
            Pressure { share: -give * margin, give }
        };
        Self {
            fates: vec![Fate::Open; leads.len()],
            pressures: leads.iter().map(pressure).collect(),
            anchors: vec![0.0; leads.len()],
            cycles: Vec::new(),
            members: Vec::new(),
            searches: 0,
            shortfall: 0.0,
        }
    }

    /// How far the lead is upset, from 0 to 1.
    pub fn share(&self, lead: usize) -> f64 {
        match self.fates[lead] {
            Fate::Open => self.anchors[lead].min(1.0),
            Fate::Kept => 0.0,
            Fate::Upset => 1.0,
        }
    }

    /// What the shares cost: near the relaxation's optimum once they have settled.
    pub fn estimate(&self, leads: &[Lead]) -> f64 {
        leads.iter().enumerate().map(|(index, lead)| self.share(index) * lead.margin as f64).sum()
    }

    /// Takes in some cycles that the shares fail to break, then moves shares and weights.
    pub fn improve(&mut self, graph: &Graph, meter: &mut Meter) {
        self.drop_idle_cycles();
        let work =
            STEPS * PASSES * (2 * self.members.len() + 4 * self.cycles.len() + self.fates.len());
        self.add_cycles(graph, work * 2 / 3 + graph.down.len().pow(2) / 4, meter);
        // Coordinate ascent crawls when neighbouring cycles come one after another.
        Random::default().shuffle(&mut self.cycles);
        for _ in 0..STEPS {
            for _ in 0..PASSES {
                for cycle in &mut self.cycles {
                    cycle.balance(&self.members, &mut self.pressures);
                }
            }
            for (pressure, anchor) in self.pressures.iter_mut().zip(&mut self.anchors) {
                let share = positive(pressure.share);
                pressure.share += share - *anchor;
                *anchor = share;
            }
        }
        meter.spend(work);
    }

    fn add_cycles(&mut self, graph: &Graph, work: usize, meter: &mut Meter) {
        let mut known: HashSet<u64> = self.cycles.iter().map(|cycle| cycle.key).collect();
        self.shortfall = 0.0;
        let end = meter.spent() + work as u64;
        for _ in 0..graph.down.len() {
            let first_new = self.cycles.len();
            let (fates, pressures) = (&self.fates, &self.pressures);
            let open = |lead: &u32| fates[*lead as usize] == Fate::Open;
            let share = |lead| positive(pressures[lead as usize].share);
            let work = graph.unbroken_cycles(self.searches, share, |leads| {
                let broken: f64 = leads.iter().map(|&lead| share(lead)).sum();
                self.shortfall = self.shortfall.max(1.0 - broken);
                let start = self.members.len();
                self.members.extend(leads.iter().copied().filter(open));
                let cycle = Cycle::new(&self.members, start, 0.0, pressures);
                if known.insert(cycle.key) {
                    self.cycles.push(cycle);
                } else {
                    self.members.truncate(start);
                }
            });
            for cycle in &mut self.cycles[first_new..] {
                cycle.balance(&self.members, &mut self.pressures);
            }
            self.searches += 1;
            meter.spend(work);
            if !meter.before(end) {
                break;
            }
        }
    }

    /// Drops cycles that are broken without weight or by a decided upset, and takes decided leads
    /// out of the others.
    fn drop_idle_cycles(&mut self) {
        let members = std::mem::take(&mut self.members);
        // A barely broken cycle that is dropped at once may be found and dropped for ever. That
        // matters only at the root, which has to converge.
        let patience = if self.fates.iter().all(|&fate| fate == Fate::Open) { 4 } else { 0 };
        self.cycles.retain_mut(|cycle| {
            let leads = &members[cycle.leads.clone()];
            let fate = |lead: &u32| self.fates[*lead as usize];
            let share: f64 = leads.iter().map(|&lead| self.anchors[lead as usize]).sum();
            let idle = if cycle.weight == 0.0 && share > 0.999 { cycle.idle + 1 } else { 0 };
            if (idle > 0 && share > 1.1)
                || idle > patience
                || leads.iter().any(|lead| fate(lead) == Fate::Upset)
            {
                press(&mut self.pressures, leads, -cycle.weight);
                return false;
            }
            let start = self.members.len();
            self.members.extend(leads.iter().filter(|lead| fate(lead) == Fate::Open));
            *cycle = Cycle::new(&self.members, start, cycle.weight, &self.pressures);
            cycle.idle = idle;
            true
        });
        for (lead, _) in self.fates.iter().enumerate().filter(|(_, fate)| **fate != Fate::Open) {
            self.pressures[lead].share = 0.0;
            self.anchors[lead] = 0.0;
        }
    }

    /// Rounds the weights to numerators over `denominator` that fit the margins exactly.
    pub fn pack(&self, leads: &[Lead], denominator: u64) -> Vec<(&[u32], u64)> {
        let mut room: Vec<u64> = leads.iter().map(|lead| lead.margin * denominator).collect();
        let mut take = |leads: &[u32], wanted: u64| {
            let taken = leads.iter().fold(wanted, |least, &lead| least.min(room[lead as usize]));
            leads.iter().for_each(|&lead| room[lead as usize] -= taken);
            taken
        };
        let rounded = self.cycles.iter().map(|cycle| {
            let leads = &self.members[cycle.leads.clone()];
            (leads, take(leads, (cycle.weight * denominator as f64 + 0.5) as u64))
        });
        let mut packing: Vec<_> = rounded.collect();
        for (leads, numerator) in &mut packing {
            *numerator += take(leads, u64::MAX);
        }
        packing
    }

    /// No order that agrees with the fates costs less than this, over [`FINE`].
    pub fn bound(&self, leads: &[Lead]) -> u64 {
        let upset = leads.iter().zip(&self.fates).filter(|(_, fate)| **fate == Fate::Upset);
        let decided: u64 = upset.map(|(lead, _)| lead.margin).sum();
        decided * FINE + self.pack(leads, FINE).iter().map(|cycle| cycle.1).sum::<u64>()
    }
}

impl Cycle {
    /// The cycle whose leads are `members[start..]`.
    fn new(members: &[u32], start: usize, weight: f64, pressures: &[Pressure]) -> Self {
        let leads = &members[start..];
        let give: f64 = leads.iter().map(|&lead| pressures[lead as usize].give).sum();
        let key = leads.iter().fold(0, |key, &lead| key ^ scramble(u64::from(lead) + 1));
        Self { leads: start..members.len(), weight, stiffness: 1.0 / give, key, idle: 0 }
    }

    /// Changes the weight so that the shares of the cycle's leads come nearer to one.
    fn balance(&mut self, members: &[u32], pressures: &mut [Pressure]) {
        let leads = &members[self.leads.clone()];
        let share: f64 = leads.iter().map(|&lead| positive(pressures[lead as usize].share)).sum();
        let weight = positive(self.weight + (1.0 - share) * self.stiffness);
        press(pressures, leads, weight - self.weight);
        self.weight = weight;
    }
}

fn press(pressures: &mut [Pressure], leads: &[u32], weight: f64) {
    for &lead in leads {
        let pressure = &mut pressures[lead as usize];
        pressure.share += pressure.give * weight;
    }
}

/// `x.max(0.0)` in one instruction, as it need not care for NaN.
fn positive(x: f64) -> f64 {
    if x > 0.0 { x } else { 0.0 }
}
