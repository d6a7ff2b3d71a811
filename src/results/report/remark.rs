//! How a file was understood, so that nothing is passed over in silence.

use std::fmt;

use super::advice::{Advice, keywords};
use super::place::Place;
use crate::results::setting::Choice;

/// Something that was assumed, skipped or found doubtful.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    kind: RemarkKind,
    text: String,
    pub(crate) file: Option<String>,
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

    pub(crate) fn name_file(&mut self, file: &str) {
        self.text = format!("{file}: {}", self.text);
        self.file = Some(file.to_owned());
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
#[derive(Clone, Copy, Default)]
pub struct Count(Option<(u64, Place)>);

impl Count {
    /// For rows in the order of the file, each with how many it stands for.
    pub fn of(rows: impl Iterator<Item = (Place, usize)>) -> Self {
        let rows = rows.map(|(place, weight)| (weight as u64, place));
        Self(rows.reduce(|(count, first), next| (count + next.0, first)))
    }

    pub fn add(&mut self, place: Place) {
        let (count, first) = self.0.get_or_insert((0, place));
        (*count, *first) = (*count + 1, place.min(*first));
    }

    /// How many there are and where the first is, unless there are none.
    pub fn first(&self) -> Option<(u64, Place)> {
        self.0
    }

    /// Such as "`what`: 3, the first in row 7", unless there are none.
    pub fn remark(&self, kind: RemarkKind, what: &str) -> Option<Remark> {
        let (count, first) = self.0?;
        let text = match count {
            1 => format!("{what}: 1, in {first}"),
            _ => format!("{what}: {count}, the first in {first}"),
        };
        Some(Remark { count: Some(count), ..Remark::new(kind, text).at(first) })
    }
}
