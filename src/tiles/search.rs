//! The orders in which a flood can take its blocks: nearest first, lowest first, or all of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::block::each;
use super::flood::{Flood, Marks};
use super::grid::Cell;

/// How many turns a search of a root's surroundings may take.
pub(super) const NEARBY: usize = 32;

pub(super) struct Search<'a> {
    pub flood: Flood<'a>,
    /// Whether some root has turned out to be [`Outcome::Stranded`].
    pub has_stranded: bool,
    /// How many turns blocks have been given so far: the measure of work.
    pub turns: usize,
    woken: Vec<u32>,
    waiting: BinaryHeap<Reverse<u64>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Covered,
    /// No augmenting path starts at the root, now or after any other augmentation.
    Stranded,
    TooFar,
}

/// What a flood from many roots found.
pub(super) struct Survey {
    /// For each block, how many steps from block to block it took to get there.
    pub distances: Vec<u32>,
    /// The ends of augmenting paths, nearest first.
    pub ends: Vec<Cell>,
}

impl<'a> Search<'a> {
    pub fn new(flood: Flood<'a>) -> Search<'a> {
        let waiting = BinaryHeap::new();
        Search { flood, has_stranded: false, turns: 0, woken: Vec::new(), waiting }
    }

    /// Tries to cover `root` by a path through the blocks around it.
    #[inline]
    pub fn nearby(&mut self, root: Cell) -> Outcome {
        self.flood.pour(root);
        let mut queue = [root.block as u32; NEARBY + 4];
        let (mut head, mut tail) = (0, 1);
        let outcome = loop {
            let block = queue[head] as usize;
            head += 1;
            // Arithmetic, since a branch on whether a block wakes is a coin toss.
            let ends = self.flood.spread(block, true, |beside, wakes| {
                queue[tail] = beside as u32;
                tail += usize::from(wakes);
            });
            if let Some(bit) = each(ends).next() {
                self.flood.augment(Cell { block, bit });
                break Outcome::Covered;
            } else if head == tail {
                break Outcome::Stranded;
            } else if tail > NEARBY {
                break Outcome::TooFar;
            }
        };
        self.drain(&queue[..tail], outcome)
    }

    /// Tries to cover `root` within `turns`, always taking the block of least `height` next.
    pub fn downhill(&mut self, root: Cell, turns: usize, height: impl Fn(usize) -> u32) -> Outcome {
        let (mut woken, waiting) = (mem::take(&mut self.woken), &mut self.waiting);
        self.flood.pour(root);
        woken.clear();
        woken.push(root.block as u32);
        waiting.clear();
        let mut block = root.block;
        let outcome = loop {
            let ends = self.flood.spread(block, true, |beside, wakes| {
                if wakes {
                    woken.push(beside as u32);
                    waiting.push(Reverse(u64::from(height(beside)) << 32 | beside as u64));
                }
            });
            if let Some(bit) = each(ends).next() {
                self.flood.augment(Cell { block, bit });
                break Outcome::Covered;
            }
            match waiting.pop() {
                None => break Outcome::Stranded,
                Some(_) if woken.len() > turns => break Outcome::TooFar,
                Some(Reverse(lowest)) => block = lowest as u32 as usize,
            }
        };
        self.drain(&woken, outcome);
        self.woken = woken;
        outcome
    }

    #[inline]
    fn drain(&mut self, woken: &[u32], outcome: Outcome) -> Outcome {
        let is_stranded = outcome == Outcome::Stranded;
        for &block in woken {
            // Whatever a stranded root reaches leads nowhere for good.
            let marks = &mut self.flood.marks[block as usize];
            *marks = Marks::unreached(if is_stranded { marks.dry } else { marks.live });
        }
        self.turns += woken.len();
        self.has_stranded |= is_stranded;
        outcome
    }

    /// Floods everything that `roots`, all of one colour, lead to. The flood is left standing.
    pub fn survey(&mut self, roots: &[Cell]) -> Survey {
        let blocks = self.flood.marks.len();
        let mut survey = Survey { distances: vec![u32::MAX; blocks], ends: Vec::new() };
        let (mut level, mut next) = (vec![0; blocks + 1], vec![0; blocks + 1]);
        let (mut count, mut distance) = (0, 0);
        for &root in roots {
            level[count] = root.block as u32;
            count += usize::from(self.flood.pour(root));
        }
        while count > 0 {
            self.turns += count;
            for &block in &level[..mem::take(&mut count)] {
                let block = block as usize;
                survey.distances[block] = survey.distances[block].min(distance);
                let ends = self.flood.spread(block, false, |beside, wakes| {
                    next[count] = beside as u32;
                    count += usize::from(wakes);
                });
                survey.ends.extend(each(ends).map(|bit| Cell { block, bit }));
            }
            mem::swap(&mut level, &mut next);
            distance += 1;
        }
        survey
    }

    /// Drains a survey. What it did not reach lies on no path from its roots.
    pub fn keep_only_surveyed(&mut self) {
        for marks in &mut self.flood.marks {
            *marks = Marks::unreached(marks.live & !marks.dry);
        }
    }
}
