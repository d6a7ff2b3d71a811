//! Answers a long input from a hash table of all 285,612 smudges that a pattern can draw.
//!
//! Filling the table costs as much as 60,000 searches, and a look-up about a quarter of
//! one. So the first smudges are searched, and only an input that goes on pays for the table.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::grid::{SEGMENTS, STROKE, members};
use super::model::{Pattern, Smudge};
use super::solve::solve;

/// These take about a third of the time that filling the table does.
const SEARCHES_BEFORE_TABLE: usize = 20_000;
/// The table has 2 to this power slots, and is a little over half full.
const SLOT_BITS: u32 = 19;
/// 2³² divided by the golden ratio. Multiplying by it scatters numbers (Fibonacci hashing).
const SCATTER: u32 = 0x9E37_79B9;
const ALL_POINTS: u32 = 0b11_1111_1110;
/// A slot has a smudge in its low bits, and above those four bits for each point. 0 is empty.
const SMUDGE_BITS: u64 = (1 << SEGMENTS) - 1;

static SEARCHES: AtomicUsize = AtomicUsize::new(0);
static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

/// The same as [`solve`], and quicker once it has been called very often.
pub(crate) fn solve_one_of_many(smudge: &Smudge) -> Option<Pattern> {
    if SEARCHES.load(Ordering::Relaxed) < SEARCHES_BEFORE_TABLE {
        SEARCHES.fetch_add(1, Ordering::Relaxed);
        return solve(smudge);
    }
    TABLE.get(smudge)
}

/// The first pattern of each smudge, by open addressing with linear probing.
struct Table(Vec<u64>);

impl Table {
    fn new() -> Table {
        let mut table = Table(vec![0; 1 << SLOT_BITS]);
        table.insert_continuations(0, 0, 0, ALL_POINTS);
        table
    }

    /// Inserts the patterns that start with the `length` points of `entry`, in dictionary order.
    fn insert_continuations(&mut self, entry: u64, length: usize, last: usize, unvisited: u32) {
        for next in members(unvisited) {
            let stroke = STROKE[last][next];
            if stroke.count_ones() == 2 && unvisited >> ((last + next) / 2) & 1 == 1 {
                continue;
            }
            let entry = entry | u64::from(stroke) | (next as u64) << (SEGMENTS + 4 * length);
            if length + 1 >= 4 {
                let slot = self.slot(entry & SMUDGE_BITS);
                if self.0[slot] == 0 {
                    self.0[slot] = entry;
                }
            }
            self.insert_continuations(entry, length + 1, next, unvisited & !(1 << next));
        }
    }

    /// The slot that has `smudge`, or else the empty one in which it belongs.
    fn slot(&self, smudge: u64) -> usize {
        let mut slot = ((smudge as u32).wrapping_mul(SCATTER) >> (32 - SLOT_BITS)) as usize;
        while self.0[slot] != 0 && self.0[slot] & SMUDGE_BITS != smudge {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }

    fn get(&self, smudge: &Smudge) -> Option<Pattern> {
        let digits = self.0[self.slot(smudge.0.into())] >> SEGMENTS;
        let points = std::array::from_fn(|place| (digits >> (4 * place) & 0xF) as u8);
        (digits != 0).then(|| Pattern { points, length: digits.ilog2() as u8 / 4 + 1 })
    }
}

#[test]
fn the_table_and_the_search_agree_on_every_drawable_smudge_and_on_others() {
    let table = Table::new();
    let drawable = table.0.iter().filter(|&&entry| entry != 0);
    let drawable: Vec<u32> = drawable.map(|entry| (entry & SMUDGE_BITS) as u32).collect();
    assert_eq!(drawable.len(), 285_612);
    let changed = drawable.iter().enumerate().map(|(index, set)| set ^ 1 << (index % SEGMENTS));
    for smudge in drawable.iter().copied().chain(changed).chain([0]).map(Smudge) {
        assert_eq!(table.get(&smudge), solve(&smudge), "{smudge}");
    }
}
