//! Finds cycles that a fractional order does not break.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::margins::Lead;

/// What the exact search has decided about a lead.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Open,
    Kept,
    Upset,
}

/// The length of a lead that is wholly upset. A cycle shorter than this is not broken.
const WHOLE: u32 = 1 << 30;
/// Added to each lead's length, on each lap of searches through the players. The first laps see
/// only short cycles, which are quick to find and pack best. Later the toll just breaks ties.
pub const TOLLS: [u32; 5] = [WHOLE / 7, WHOLE / 14, WHOLE / 32, WHOLE / 128, 1];

#[derive(Clone, Copy, Default)]
pub struct Step {
    pub player: u32,
    pub lead: u32,
}

/// The leads as a directed graph, in which those decided to be upsets point the other way.
pub struct Graph {
    pub down: Vec<Vec<Step>>,
    pub up: Vec<Vec<Step>>,
}

impl Graph {
    pub fn new(players: usize, leads: &[Lead], fates: &[Fate]) -> Self {
        let mut graph = Self { down: vec![Vec::new(); players], up: vec![Vec::new(); players] };
        for (index, (lead, &fate)) in leads.iter().zip(fates).enumerate() {
            let (higher, lower) = match fate {
                Fate::Upset => (lead.loser, lead.winner),
                Fate::Open | Fate::Kept => (lead.winner, lead.loser),
            };
            graph.down[higher].push(Step { player: lower as u32, lead: index as u32 });
            graph.up[lower].push(Step { player: higher as u32, lead: index as u32 });
        }
        graph
    }

    /// For each lead into the player whose turn `search` is, the shortest cycle through it, if
    /// its leads' shares of an upset add up to less than one. Dijkstra's algorithm; returns the
    /// work done.
    pub fn unbroken_cycles(
        &self,
        search: usize,
        share: impl Fn(u32) -> f64,
        mut found: impl FnMut(&[u32]),
    ) -> usize {
        let (lap, start) = (search / self.down.len(), search % self.down.len());
        let toll = TOLLS[lap.min(TOLLS.len() - 1)];
        let length = |lead| toll + (share(lead).min(1.0) * f64::from(WHOLE)) as u32;
        let mut distance = vec![WHOLE; self.down.len()];
        let mut back = vec![Step::default(); self.down.len()];
        let mut queue = BinaryHeap::from([Reverse(start as u64)]);
        distance[start] = 0;
        let mut work = 100 + self.down.len() / 2;
        while let Some(Reverse(entry)) = queue.pop() {
            let (so_far, player) = ((entry >> 32) as u32, entry as u32);
            work += 25 + queue.len().min(50);
            if so_far > distance[player as usize] {
                continue;
            }
            work += 3 * self.down[player as usize].len();
            for step in &self.down[player as usize] {
                let further = so_far + length(step.lead);
                if further < distance[step.player as usize] {
                    distance[step.player as usize] = further;
                    back[step.player as usize] = Step { player, lead: step.lead };
                    queue.push(Reverse(u64::from(further) << 32 | u64::from(step.player)));
                }
            }
        }
        let mut cycle = Vec::new();
        for &last in &self.up[start] {
            if distance[last.player as usize] + length(last.lead) < WHOLE {
                cycle.clear();
                let mut step = last;
                while step.player as usize != start {
                    cycle.push(step.lead);
                    step = back[step.player as usize];
                }
                cycle.push(step.lead);
                cycle.reverse();
                work += 20 * cycle.len();
                found(&cycle);
            }
        }
        work
    }

    /// Marks `start` and everyone whom decided leads join to them, along `steps`.
    pub fn reach(steps: &[Vec<Step>], fates: &[Fate], start: usize) -> Vec<bool> {
        let mut reached = vec![false; steps.len()];
        reached[start] = true;
        let mut pending = vec![start];
        while let Some(player) = pending.pop() {
            for step in steps[player].iter().filter(|step| fates[step.lead as usize] != Fate::Open)
            {
                if !std::mem::replace(&mut reached[step.player as usize], true) {
                    pending.push(step.player as usize);
                }
            }
        }
        reached
    }
}
