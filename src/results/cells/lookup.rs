//! A map from cells, which is asked several times for each row.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashMap;
use foldhash::quality::FixedState;

const MOST_REMEMBERED: usize = 50_000;
const LONGEST_REMEMBERED: usize = 100;

/// Stands for cells that are too many to keep. It is the same in every run.
#[inline(always)]
#[allow(clippy::manual_hash_one)]
pub fn hash(value: impl Hash) -> u64 {
    // `hash_one` is not inlined, which takes a twentieth of the time of a list with ids.
    let mut hasher = FixedState::default().build_hasher();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Short cells are kept as numbers, which take half the time of text to hash and compare.
pub struct Lookup<T> {
    short: HashMap<Short, T>,
    long: HashMap<Box<str>, T>,
}

/// A cell's first bytes and its last, which between them are all. The top byte has its length.
type Short = (u64, u64);

#[inline(always)]
pub fn short(bytes: &[u8]) -> Option<Short> {
    let (first, last) = match bytes.len() {
        0 => (0, 0),
        1..4 => {
            (u16::from_le_bytes([bytes[0], bytes[bytes.len() / 2]]).into(), (*bytes.last()?).into())
        }
        4..8 => (
            u32::from_le_bytes(*bytes.first_chunk()?).into(),
            u32::from_le_bytes(*bytes.last_chunk()?).into(),
        ),
        8..16 => (
            u64::from_le_bytes(*bytes.first_chunk()?),
            u64::from_le_bytes(*bytes.last_chunk()?) >> 8,
        ),
        _ => return None,
    };
    Some((first, last | (bytes.len() as u64) << 56))
}

impl<T> Default for Lookup<T> {
    fn default() -> Self {
        Self { short: HashMap::default(), long: HashMap::default() }
    }
}

impl<T: Copy> Lookup<T> {
    #[inline(always)]
    pub fn get(&self, cell: &str) -> Option<T> {
        match short(cell.as_bytes()) {
            Some(short) => self.short.get(&short).copied(),
            None => self.get_long(cell),
        }
    }

    #[inline(never)]
    fn get_long(&self, cell: &str) -> Option<T> {
        self.long.get(cell).copied()
    }

    pub fn insert(&mut self, cell: &str, value: T) {
        match short(cell.as_bytes()) {
            Some(short) => self.short.insert(short, value),
            None => self.long.insert(cell.into(), value),
        };
    }

    /// Inserts the cell, unless it is long or there are many already.
    pub fn remember(&mut self, cell: &str, value: T) {
        if self.short.len() + self.long.len() < MOST_REMEMBERED && cell.len() < LONGEST_REMEMBERED {
            self.insert(cell, value);
        }
    }

    /// What a cell means, which is remembered. Most columns have only a few different cells.
    #[inline(always)]
    pub fn meaning(&mut self, cell: &str, work_out: impl FnOnce() -> T) -> T {
        if let Some(meaning) = self.get(cell) {
            return meaning;
        }
        let meaning = work_out();
        self.remember(cell, meaning);
        meaning
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_that_differ_in_one_byte_or_in_length_stay_apart() {
        let cell =
            |length, at| (0..length).map(|i| if i == at { 'b' } else { 'a' }).collect::<String>();
        let cells: Vec<String> =
            (0..20).flat_map(|length| (0..=length).map(move |at| cell(length, at))).collect();
        let mut lookup = Lookup::default();
        cells.iter().enumerate().for_each(|(number, cell)| lookup.insert(cell, number));
        assert!(cells.iter().enumerate().all(|(number, cell)| lookup.get(cell) == Some(number)));
    }
}
