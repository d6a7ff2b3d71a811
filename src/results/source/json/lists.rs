//! Finds which of a file's lists of objects holds the results, and streams it.

use super::walk::Walk;
use crate::results::report::{Remark, RemarkKind, Result, listed, quoted};
use crate::results::row::{HEAD_ROWS, Row};
use crate::results::setting::Setting;
use crate::results::source::keyed::{self, Head};
use crate::results::source::{Consumer, Recogniser};

const MOST_KINDS: usize = 50;
const MOST_NAMES: usize = 1_000;

/// Lists at one depth whose objects have like keys, as when each round has a key of its own.
struct Kind {
    depth: usize,
    names: Vec<String>,
    head: Head,
    /// Whether more records came than `head` holds.
    overflowed: bool,
}

impl Kind {
    fn resembles(&self, record: &Row) -> bool {
        let keys = |record: &Row| -> Vec<String> {
            let keys = (0..record.len()).step_by(2).take(100).map(|at| record.cell(at));
            keys.filter(|key| !key.contains(['.', '['])).map(str::to_owned).collect()
        };
        let (own, other) = (keys(&self.head.records[0]), keys(record));
        2 * other.iter().filter(|key| own.contains(key)).count() > own.len().max(other.len())
    }
}

pub struct Lists<'a> {
    pub walk: Walk<'a>,
    recogniser: &'a dyn Recogniser,
    wanted: Option<&'a str>,
    kinds: Vec<Kind>,
    chosen: Option<usize>,
}

impl<'a> Lists<'a> {
    pub fn new<'b: 'a>(walk: Walk<'a>, consumer: &dyn Consumer<'b>) -> Self {
        let (recogniser, wanted) = (consumer.recogniser(), consumer.sheet());
        Self { walk, recogniser, wanted, kinds: Vec::new(), chosen: None }
    }

    /// Reads until the outermost list of results is known. False if the file has none.
    pub fn find(&mut self) -> Result<bool> {
        while let Some((kind, record)) = self.next_of_any()? {
            if self.hold(kind, record) {
                // Objects that are within no other are the rows, if nothing else is.
                let outermost = (self.kinds[kind].depth == 0).then_some(kind);
                self.chosen = self.outermost_with_results().or(outermost);
                if self.chosen.is_some() {
                    self.walk.frame = None;
                    return Ok(true);
                }
            }
        }
        self.chosen = self.outermost_with_results();
        Ok(self.chosen.is_some())
    }

    /// Whether the results are within some other object.
    pub fn found_nested(&self) -> bool {
        self.chosen.is_some_and(|kind| self.kinds[kind].depth > 0)
    }

    /// True when it is time to look for results: after a few records, and when the head is full.
    fn hold(&mut self, kind: usize, record: Row) -> bool {
        let Kind { head, overflowed, .. } = &mut self.kinds[kind];
        *overflowed = head.is_full();
        if !*overflowed {
            head.push(record);
        }
        !*overflowed && (head.records.len() == HEAD_ROWS || head.is_full())
    }

    fn outermost_with_results(&self) -> Option<usize> {
        let whole = (0..self.kinds.len()).filter(|&at| !self.kinds[at].overflowed);
        let found =
            whole.filter(|&at| keyed::are_results(&self.kinds[at].head.records, self.recogniser));
        found.min_by_key(|&at| self.kinds[at].depth)
    }

    /// The first records of the likeliest list, for an error to show.
    pub fn likeliest(&self) -> &[Row] {
        let is_alone = |kind: &Kind| kind.depth == 0 && kind.head.records.len() == 1;
        let kinds = self.kinds.iter().rev();
        let likeliest =
            kinds.max_by_key(|kind| (kind.depth == 0 && !is_alone(kind), kind.head.records.len()));
        likeliest.map_or(&[], |kind| &kind.head.records)
    }

    /// The next record of any list that may be read, and its kind.
    fn next_of_any(&mut self) -> Result<Option<(usize, Row)>> {
        while let Some(record) = self.walk.next()? {
            let (name, depth) = (&self.walk.list, self.walk.depth);
            if self.wanted.is_some_and(|wanted| wanted != name) {
                continue;
            }
            let has =
                |kind: &Kind| kind.depth == depth && kind.names.iter().rev().any(|n| n == name);
            if let Some(kind) = self.kinds.iter().position(has) {
                return Ok(Some((kind, record)));
            }
            let alike = |kind: &Kind| kind.depth == depth && kind.resembles(&record);
            if let Some(kind) = self.kinds.iter().position(alike) {
                let names = &mut self.kinds[kind].names;
                names.truncate(MOST_NAMES);
                names.push(name.clone());
                return Ok(Some((kind, record)));
            } else if self.kinds.len() < MOST_KINDS || depth == 0 {
                let names = vec![name.clone()];
                self.kinds.push(Kind { depth, names, head: Head::default(), overflowed: false });
                return Ok(Some((self.kinds.len() - 1, record)));
            }
        }
        Ok(None)
    }

    /// The records of the list that was found.
    pub fn records(&mut self) -> impl Iterator<Item = Result<Row>> {
        let head =
            self.chosen.map(|kind| self.kinds[kind].head.records.clone()).unwrap_or_default();
        head.into_iter().map(Ok).chain(std::iter::from_fn(|| {
            loop {
                match self.next_of_any().transpose()? {
                    Ok((kind, record)) if Some(kind) != self.chosen => {
                        self.hold(kind, record);
                    }
                    next => return Some(next.map(|(_, record)| record)),
                }
            }
        }))
    }

    /// The keys that lead to the list that was found, if it is one list within an object.
    pub fn path(&self) -> Option<&str> {
        match &self.kinds[self.chosen?].names[..] {
            [only] if self.found_nested() && !only.is_empty() => Some(only),
            _ => None,
        }
    }

    /// Which lists were read, and which others have results.
    pub fn remarks(&self) -> Vec<Remark> {
        let Some(chosen) = self.chosen.map(|at| &self.kinds[at]) else { return Vec::new() };
        let names = |names: &[String]| listed(names.iter().map(|name| quoted(name)), 5);
        let choose = |remark: Remark| remark.advise("choose one with", [Setting::Sheet.any()]);
        let mut remarks = Vec::new();
        if chosen.depth == 0 {
            return remarks;
        }
        let read = format!("games under {}", names(&chosen.names));
        remarks.push(match chosen.names.len() {
            1 => Remark::new(RemarkKind::Understood, read),
            _ => choose(Remark::new(RemarkKind::Doubt, read + " are all counted")),
        });
        let is_within = |kind: &Kind| {
            chosen.names.iter().any(|name| {
                kind.names[0]
                    .strip_prefix(name)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            })
        };
        let like_games = keyed::likeness(&chosen.head.records, self.recogniser);
        for other in self.kinds.iter().filter(|kind| !is_within(kind)) {
            if keyed::are_results(&other.head.records, self.recogniser) {
                let text = format!("also with results, but not read: {}", names(&other.names));
                remarks.push(choose(Remark::new(RemarkKind::LeftOut, text)));
            } else if (other.overflowed && other.depth <= chosen.depth)
                || (other.depth > 0 && other.head.records.iter().any(&like_games))
            {
                let text = format!("not read, but may hold more games: {}", names(&other.names));
                remarks.push(choose(Remark::new(RemarkKind::Doubt, text)));
            }
        }
        remarks
    }
}
