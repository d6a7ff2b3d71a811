//! Answers a long input from a hash table of all 285,612 smudges that a pattern can draw.
//!
//! The table is larger than the processor's nearest caches, so the cost is in waiting for memory.
//! It is filled and read a batch at a time, which lets those waits overlap (group prefetching).

use std::hint::black_box;
use std::sync::LazyLock;

use super::find::clues::Clues;
use super::find::enumerate::for_each_fit;
use super::grid::SEGMENTS;
use super::model::{Pattern, Smudge};
use super::solve::solve;

/// With this many smudges the table has paid for itself.
const SMUDGES_FOR_TABLE: u64 = 80_000;
/// The table has 2 to this power slots, and is a little over half full.
const SLOT_BITS: u32 = 19;
/// 2³² divided by the golden ratio. Multiplying by it scatters numbers (Fibonacci hashing).
const SCATTER: u32 = 0x9E37_79B9;
/// Patterns are inserted this many at a time: few enough that their slots stay in the cache.
const INSERTS_PER_BATCH: usize = 256;
const POINT_BITS: usize = 4;
/// An entry has a smudge in its low bits, and above those the points, the first lowest.
const SMUDGE_BITS: u64 = (1 << SEGMENTS) - 1;
/// Not 0, because a page of fresh zeros takes one fault when it is read and another when written.
const EMPTY: u64 = u64::MAX;

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

/// The same as [`solve`] for each of `smudges`, which come from an input of `count`.
pub(crate) fn solve_batch(count: u64, smudges: &[Smudge]) -> impl Iterator<Item = Option<Pattern>> {
    let table = (count >= SMUDGES_FOR_TABLE).then(|| &*TABLE);
    if let Some(table) = table {
        table.prefetch(smudges.iter().map(|smudge| smudge.0.into()));
    }
    smudges.iter().map(move |smudge| table.map_or_else(|| solve(smudge), |table| table.get(smudge)))
}

/// The first pattern of each smudge, by open addressing with linear probing.
struct Table(Vec<u64>);

impl Table {
    fn new() -> Table {
        let mut table = Table(vec![EMPTY; 1 << SLOT_BITS]);
        let mut batch = Vec::new();
        for_each_fit(&Clues::default(), &(), |pattern, smudge, ()| {
            let points = pattern.points.iter();
            let digits = points.rfold(0, |digits, &point| digits << POINT_BITS | u64::from(point));
            batch.push(digits << SEGMENTS | u64::from(smudge.0));
            if batch.len() == INSERTS_PER_BATCH {
                table.insert(&batch);
                batch.clear();
            }
        })
        .expect("without clues there is no conflict");
        table.insert(&batch);
        table
    }

    /// Inserts each entry whose smudge is new.
    fn insert(&mut self, entries: &[u64]) {
        self.prefetch(entries.iter().map(|entry| entry & SMUDGE_BITS));
        for &entry in entries {
            let slot = self.slot(entry & SMUDGE_BITS);
            if self.0[slot] == EMPTY {
                self.0[slot] = entry;
            }
        }
    }

    /// Brings the home slots into the cache. No branch depends on these loads, so they overlap.
    fn prefetch(&self, smudges: impl Iterator<Item = u64>) {
        black_box(smudges.fold(0, |union, smudge| union | self.0[home_slot(smudge)]));
    }

    /// The slot that has `smudge`, or else the empty one in which it belongs.
    fn slot(&self, smudge: u64) -> usize {
        let mut slot = home_slot(smudge);
        while self.0[slot] != EMPTY && self.0[slot] & SMUDGE_BITS != smudge {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }

    fn get(&self, smudge: &Smudge) -> Option<Pattern> {
        let entry = self.0[self.slot(smudge.0.into())];
        let digits = entry >> SEGMENTS;
        let points = std::array::from_fn(|place| (digits >> (POINT_BITS * place) & 0xF) as u8);
        (entry != EMPTY)
            .then(|| Pattern { points, length: digits.ilog2() as u8 / POINT_BITS as u8 + 1 })
    }
}

/// The slot at which the probes for `smudge` start.
fn home_slot(smudge: u64) -> usize {
    ((smudge as u32).wrapping_mul(SCATTER) >> (32 - SLOT_BITS)) as usize
}

#[test]
fn the_table_and_the_search_agree_on_every_drawable_smudge_and_on_others() {
    let table = Table::new();
    let drawable = table.0.iter().filter(|&&entry| entry != EMPTY);
    let drawable: Vec<u32> = drawable.map(|entry| (entry & SMUDGE_BITS) as u32).collect();
    assert_eq!(drawable.len(), 285_612);
    let changed = drawable.iter().enumerate().map(|(index, set)| set ^ 1 << (index % SEGMENTS));
    let none_and_all = [0, SMUDGE_BITS as u32];
    for smudge in drawable.iter().copied().chain(changed).chain(none_and_all).map(Smudge) {
        assert_eq!(table.get(&smudge), solve(&smudge), "{smudge}");
    }
}
