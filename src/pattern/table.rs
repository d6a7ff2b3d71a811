//! Answers a long input from a hash table of all 285,612 smudges that a pattern can draw.
//!
//! Filling the table costs about as much as 60,000 searches, and a look-up about a quarter of one.

use std::sync::LazyLock;

use super::grid::{SEGMENTS, STROKE, members};
use super::model::{Pattern, Smudge};
use super::solve::solve;

/// With this many smudges the table has paid for itself.
const SMUDGES_FOR_TABLE: u64 = 80_000;
/// The table has 2 to this power slots, and is a little over half full.
const SLOT_BITS: u32 = 19;
/// 2³² divided by the golden ratio. Multiplying by it scatters numbers (Fibonacci hashing).
const SCATTER: u32 = 0x9E37_79B9;
const ALL_POINTS: u32 = 0b11_1111_1110;
const FEWEST_POINTS: usize = 4;
const POINT_BITS: usize = 4;
/// A slot has a smudge in its low bits, and above those the points, the first lowest. 0 is empty.
const SMUDGE_BITS: u64 = (1 << SEGMENTS) - 1;

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

/// The same as [`solve`], for one of `count` smudges.
pub(crate) fn solve_one_of(count: u64, smudge: &Smudge) -> Option<Pattern> {
    if count < SMUDGES_FOR_TABLE { solve(smudge) } else { TABLE.get(smudge) }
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
            let entry =
                entry | u64::from(stroke) | (next as u64) << (SEGMENTS + POINT_BITS * length);
            if length + 1 >= FEWEST_POINTS {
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
        let points = std::array::from_fn(|place| (digits >> (POINT_BITS * place) & 0xF) as u8);
        (digits != 0)
            .then(|| Pattern { points, length: digits.ilog2() as u8 / POINT_BITS as u8 + 1 })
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
