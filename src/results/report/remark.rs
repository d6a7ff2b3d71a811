//! How a file was understood, so that nothing is passed over in silence.

use std::fmt;
use std::sync::Arc;

use super::advice::{Advice, keywords};
use super::place::Place;
use crate::results::setting::Choice;

/// Something that was assumed, skipped or found doubtful.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    kind: RemarkKind,
    text: String,
    pub(crate) file: Option<Arc<str>>,
    place: Option<Place>,
    count: Option<u64>,
    pub(crate) advice: Vec<Advice>,
}

/// The kind of a [`Remark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemarkKind {
    /// Which sheet, columns or notation was used.
    Understood,
    /// Rows that are not games.
    Skipped,
    /// Names that are one player, or rows that are one game.
    Merged,
    /// A warning: the file may mean something else.
    Doubt,
    /// A warning: players, games or repeated rows that are not in the league.
    LeftOut,
    /// A warning: groups of players who never met.
    Disconnected,
}

impl Remark {
    /// What it is about.
    pub fn kind(&self) -> RemarkKind {
        self.kind
    }

    /// Whether the ranking may not be the one that was wanted.
    pub fn is_warning(&self) -> bool {
        matches!(self.kind, RemarkKind::Doubt | RemarkKind::LeftOut | RemarkKind::Disconnected)
    }

    /// The remark in one line, with its count and place, that names no setting.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first place that it is about.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// How many rows or games it is about.
    pub fn count(&self) -> Option<u64> {
        self.count
    }

    /// The ways to have the file read otherwise.
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    /// The text and the advice in one line, with settings as `wording` writes them.
    pub fn worded(&self, wording: &dyn Fn(&[Choice]) -> String) -> String {
        let advice = self.advice.iter().map(|advice| format!("; {}", advice.worded(wording)));
        self.text.clone() + &advice.collect::<String>()
    }

    pub(crate) fn new(kind: RemarkKind, text: impl ToString) -> Self {
        let text = text.to_string();
        Self { kind, text, file: None, place: None, count: None, advice: Vec::new() }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// Names the file of a league that has several, unless one is named already.
    pub(crate) fn in_file(self, file: Option<&Arc<str>>) -> Self {
        let Some(file) = file.filter(|_| self.file.is_none()) else { return self };
        Self { text: format!("{file}: {}", self.text), file: Some(file.clone()), ..self }
    }

    pub(crate) fn advise(
        mut self,
        text: impl ToString,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        self.advice.push(Advice::new(text, choices));
        self
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&keywords))
    }
}

/// How many rows of some kind there are, and the first.
#[derive(Default)]
pub struct Count {
    pub rows: u64,
    pub first: Option<Place>,
    file: Option<Arc<str>>,
}

impl Count {
    pub fn add(&mut self, place: Place) {
        self.add_in(None, place, 1);
    }

    /// For rows that may be in any of the league's files.
    pub fn add_in(&mut self, file: Option<&Arc<str>>, place: Place, rows: u64) {
        if self.first.is_none() {
            (self.first, self.file) = (Some(place), file.cloned());
        }
        self.rows += rows;
    }

    /// Such as "`what`: 3, the first in row 7", unless there are none.
    pub fn remark(&self, kind: RemarkKind, what: &str) -> Option<Remark> {
        let first = self.first?;
        let text = match self.rows {
            1 => format!("{what}: 1, in {first}"),
            rows => format!("{what}: {rows}, the first in {first}"),
        };
        let remark = Remark::new(kind, text).at(first).in_file(self.file.as_ref());
        Some(Remark { count: Some(self.rows), ..remark })
    }
}

/// The rows of a table that were more than a plain result, so that none is passed over in silence.
#[derive(Default)]
pub struct Counts(Vec<(&'static str, RemarkKind, Count, Vec<Advice>)>);

impl Counts {
    /// Counts a row under `what`. Gives the remark's advice to fill in, if the row is the first.
    pub fn add(
        &mut self,
        kind: RemarkKind,
        what: &'static str,
        place: Place,
    ) -> Option<&mut Vec<Advice>> {
        let at = self.0.iter().position(|known| known.0 == what).unwrap_or_else(|| {
            self.0.push((what, kind, Count::default(), Vec::new()));
            self.0.len() - 1
        });
        let (.., count, advice) = &mut self.0[at];
        count.add(place);
        (count.rows == 1).then_some(advice)
    }

    /// Gives the remarks, and starts again.
    pub fn take(&mut self) -> impl Iterator<Item = Remark> {
        let remark = |(what, kind, count, advice): (_, _, Count, _)| {
            Some(Remark { advice, ..count.remark(kind, what)? })
        };
        self.0.drain(..).filter_map(remark)
    }
}
