//! What the tables under one header hold. A plan is made from this and from the options alone.
//!
//! The first rows are kept one by one, since they are the whole of most files, and since a guess
//! may compare any two of them. Each later row is counted under its kind, and one row of each kind
//! is kept as its example. Two rows are of one kind if they are alike in the columns that could
//! still change the plan. So a cell that speaks against the plan is seen wherever it stands, in
//! memory that does not grow with the number of rows.

use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::cells::lookup::{hash, short};
use super::header::Header;
use super::row::{Row, SAMPLE_BYTES, SAMPLE_ROWS};

/// Each time that the examples have grown by so many rows or bytes, less of a cell is compared:
/// first the whole of a short one, then its pattern, then the classes of its characters.
const KINDS_PER_STEP: usize = 5_000;
const BYTES_PER_STEP: usize = 8 << 20;

/// What makes a later row one of a kind, besides its length.
#[derive(Clone, Default)]
pub struct Watch {
    /// Its cells in these columns, and which of them repeat its cells in `players`.
    pub columns: Vec<usize>,
    pub players: Option<[usize; 2]>,
}

pub struct Profile {
    pub header: Header,
    /// The first rows, and then the examples, each with the count of its kind as its weight.
    pub rows: Vec<Row>,
    /// The file that the next rows are from, if the league has several.
    file: Option<Arc<str>>,
    watch: Watch,
    /// Each example's index among the rows, by the hash of its kind.
    kinds: HashMap<u64, usize>,
    /// The last row's kind and example. Where no column is watched, the next is mostly the same.
    last: Option<(u64, usize)>,
    /// How many later rows there have been.
    later: usize,
    /// About how much memory the rows take.
    pub bytes: usize,
    step: usize,
}

impl Profile {
    pub fn new(header: Header, watch: Watch) -> Self {
        Self {
            header,
            rows: Vec::new(),
            file: None,
            watch,
            kinds: HashMap::default(),
            last: None,
            later: 0,
            bytes: 0,
            step: 0,
        }
    }

    /// Whether it holds anything that the start of the first table did not show.
    pub fn has_news(&self) -> bool {
        let is_unlike = |&example: &usize| self.rows[example].len() != self.rows[0].len();
        self.file.is_some() || !self.watch.columns.is_empty() || self.kinds.values().any(is_unlike)
    }

    /// Takes as many of a table's first rows as there is room for, and gives their indices.
    pub fn keep(&mut self, start: &mut VecDeque<Row>, file: Option<Arc<str>>) -> Range<usize> {
        let (before, mut count) = (self.rows.len(), 0);
        for row in start.iter_mut().take(if self.later == 0 { SAMPLE_ROWS - before } else { 0 }) {
            if self.bytes < SAMPLE_BYTES {
                (row.file, self.bytes, count) = (file.clone(), self.bytes + row.bytes(), count + 1);
            }
        }
        if before == 0 && count == start.len() {
            // The first table's stay in the memory that they have.
            self.rows = std::mem::take(start).into();
        } else {
            self.rows.extend(start.drain(..count));
        }
        self.file = file;
        before..self.rows.len()
    }

    /// Counts a later row.
    #[inline(always)]
    pub fn add(&mut self, row: &Row) {
        let length = if row.may_be_comment() { 0 } else { row.len() as u64 };
        let is_plain = self.watch.columns.is_empty();
        let kind = if is_plain { length } else { self.kind(row, length) };
        let example = match self.last {
            Some((last, example)) if is_plain && last == kind => example,
            _ => self.kinds.get(&kind).copied().unwrap_or_else(|| self.add_example(kind, row)),
        };
        (self.last, self.later) = (Some((kind, example)), self.later + 1);
        let example = &mut self.rows[example];
        (example.weight, example.last) = (example.weight + 1, self.later);
    }

    #[cold]
    fn add_example(&mut self, kind: u64, row: &Row) -> usize {
        let mut example = row.clone();
        (example.weight, example.file) = (0, self.file.clone());
        self.bytes += row.bytes();
        self.rows.push(example);
        self.kinds.insert(kind, self.rows.len() - 1);
        let bytes = self.bytes.saturating_sub(SAMPLE_BYTES);
        self.step = (self.kinds.len() / KINDS_PER_STEP).max(bytes / BYTES_PER_STEP);
        self.rows.len() - 1
    }

    #[inline(always)]
    fn kind(&self, row: &Row, length: u64) -> u64 {
        let Watch { columns, players } = &self.watch;
        let mut kind = length;
        for &column in columns {
            let cell = row.raw_bytes(column);
            let side = match players {
                Some([first, _]) if row.raw_bytes(*first) == cell => 1,
                Some([_, second]) if row.raw_bytes(*second) == cell => 2,
                _ => 0,
            };
            kind = match short(cell) {
                _ if side > 0 && !cell.first().is_some_and(u8::is_ascii_digit) => {
                    hash((kind, side))
                }
                // One multiplication, since each row waits for it.
                Some((start, end)) if self.step == 0 => {
                    FixedState::default().hash_one((start ^ kind, end))
                }
                Some(_) if self.step == 1 => hash((kind, pattern(cell))),
                _ if self.step <= 2 => hash((kind, character_classes(cell))),
                _ => kind,
            };
        }
        kind
    }
}

/// A short cell, with 0 for each digit if it is longer than a code such as `-1`.
fn pattern(cell: &[u8]) -> u128 {
    let masked = |byte: u8| if byte.is_ascii_digit() && cell.len() > 2 { b'0' } else { byte };
    cell.iter().fold(0, |pattern, &byte| pattern << 8 | u128::from(masked(byte)))
}

/// A bit for letters, one for digits, and one for each other ASCII character.
fn character_classes(cell: &[u8]) -> u128 {
    const CLASSES: [u128; 256] = {
        let (mut classes, mut byte) = ([1 << b'a'; 256], 0u8);
        while byte.is_ascii() {
            if !byte.is_ascii_alphabetic() {
                classes[byte as usize] = 1 << if byte.is_ascii_digit() { b'0' } else { byte };
            }
            byte += 1;
        }
        classes
    };
    cell.iter().fold(0, |classes, &byte| classes | CLASSES[usize::from(byte)])
}
