//! One player's records against the players with lower numbers.

use super::record::Record;

/// 2⁶⁴ over the golden ratio, as in Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
/// The high bits of a product are the best mixed, and the 24 left can index any table.
const HASH_SHIFT: u32 = 40;
/// Small, since most players of a sparse league have few opponents.
const LEAST_SLOTS: usize = 4;

/// A hash table with linear probing. Once it would be as long as a plain array with a slot for
/// each possible opponent, it becomes that array.
#[derive(Clone, Debug, Default)]
pub struct Meetings {
    /// An opponent and the record against them. A slot is free if it has no games.
    slots: Box<[(u32, Record)]>,
    occupied: u32,
    is_array: bool,
}

impl Meetings {
    pub fn against(&self, opponent: usize) -> Record {
        self.slots.get(self.slot_of(opponent)).map_or_else(Record::default, |slot| slot.1)
    }

    /// Adds at least one game against one of `possible` opponents.
    /// Returns whether it is the first against them.
    #[inline(always)]
    pub fn add(&mut self, opponent: usize, record: Record, possible: usize) -> bool {
        // Probes get long in a table that is over three quarters full.
        if !self.is_array && 4 * self.occupied as usize >= 3 * self.slots.len() {
            self.grow(possible);
        }
        let slot = &mut self.slots[self.slot_of(opponent)];
        let is_first = slot.1.games() == 0;
        slot.0 = opponent as u32;
        slot.1.add(record);
        self.occupied += u32::from(is_first);
        is_first
    }

    /// The opponents that were met, in rising order.
    pub fn sorted(&self) -> Vec<(u32, Record)> {
        let mut met = Vec::with_capacity(self.occupied as usize);
        met.extend(self.slots.iter().filter(|slot| slot.1.games() > 0));
        if !self.is_array {
            met.sort_unstable_by_key(|&(opponent, _)| opponent);
        }
        met
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// The slot that has `opponent`, or else the free one where they would go.
    #[inline]
    pub fn slot_of(&self, opponent: usize) -> usize {
        if self.is_array || self.slots.is_empty() {
            return opponent;
        }
        let hash = (opponent as u64).wrapping_mul(HASH_MULTIPLIER);
        let hash = (hash ^ hash >> 32).wrapping_mul(HASH_MULTIPLIER);
        let mask = self.slots.len() - 1;
        let mut at = (hash >> HASH_SHIFT) as usize & mask;
        while self.slots[at].0 as usize != opponent && self.slots[at].1.games() > 0 {
            at = (at + 1) & mask;
        }
        at
    }

    #[cold]
    fn grow(&mut self, possible: usize) {
        let length = (2 * self.slots.len()).max(LEAST_SLOTS).min(possible);
        let old = std::mem::replace(&mut self.slots, vec![Default::default(); length].into());
        self.is_array = length == possible;
        for slot in old.into_iter().filter(|slot| slot.1.games() > 0) {
            self.slots[self.slot_of(slot.0 as usize)] = slot;
        }
    }
}

impl PartialEq for Meetings {
    fn eq(&self, other: &Self) -> bool {
        self.sorted() == other.sorted()
    }
}

impl Eq for Meetings {}
