//! Why a results file cannot be read.

use std::sync::Arc;
use std::{fmt, io};

use super::advice::{Advice, keywords};
use super::place::Place;
use super::preview::Preview;
use crate::results::setting::Choice;

pub type Result<T> = std::result::Result<T, Error>;

/// Why results cannot be read: where, what was found, and what would resolve it.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    file: Option<Arc<str>>,
    place: Option<Place>,
    cause: String,
    advice: Vec<Advice>,
    preview: Preview,
    io: Option<Arc<io::Error>>,
}

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input failed.
    Io,
    /// The settings do not fit each other, or the format.
    Settings,
    /// The format is not one that can be read.
    Unsupported,
    /// The file breaks the rules of its format.
    Damaged,
    /// A cell that is used has a byte that is not text in the file's encoding.
    Encoding,
    /// There is too much of something.
    Limit,
    /// No game was found, or none has a result.
    NoGames,
    /// The workbook has no such sheet.
    Sheet,
    /// It is not clear which columns hold what.
    Columns,
    /// It looks like a table of scores or ranks, and only the user knows whether more is better.
    Scores,
    /// The results could be read in more than one way.
    Notation,
    /// A cell cannot be read.
    Cell,
    /// A name is missing, or cannot be one.
    Name,
    /// Two parts of the file disagree.
    Contradiction,
}

impl Error {
    /// What kind of trouble it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where it is, unless it is with the whole file.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// What is wrong, in one line that names no setting.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The ways to resolve it.
    pub fn advice(&self) -> &[Advice] {
        &self.0.advice
    }

    /// The headers that were found, if the file is a table.
    pub fn headers(&self) -> &[String] {
        &self.0.preview.headers
    }

    /// The whole message, with settings as `wording` writes them, such as flags.
    pub fn worded(&self, wording: &dyn Fn(&[Choice]) -> String) -> String {
        let place = self.place().map(|place| format!("{place}: ")).unwrap_or_default();
        let help = self.advice().iter().map(|advice| {
            let example = advice.example().map(|game| format!("\n      which reads {game}"));
            format!("\nhelp: {}{}", advice.worded(wording), example.unwrap_or_default())
        });
        let file = self.file().map(|file| format!("{file}: ")).unwrap_or_default();
        file + &place + self.cause() + &help.collect::<String>()
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl ToString) -> Self {
        let (cause, preview) = (cause.to_string(), Preview::default());
        Self(Box::new(Details {
            kind,
            file: None,
            place: None,
            cause,
            advice: Vec::new(),
            preview,
            io: None,
        }))
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Names the file of a league that has several, unless one is named already.
    pub(crate) fn in_file(mut self, file: Option<&Arc<str>>) -> Self {
        self.0.file = self.0.file.or(file.cloned());
        self
    }

    pub(crate) fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    pub(crate) fn or_at(mut self, place: Place) -> Self {
        self.0.place.get_or_insert(place);
        self
    }

    pub(crate) fn help(self, text: impl ToString) -> Self {
        self.advise(text, [])
    }

    pub(crate) fn advise(
        mut self,
        text: impl ToString,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        self.0.advice.push(Advice::new(text, choices));
        self
    }

    /// The same, for the likeliest way out.
    pub(crate) fn advise_first(
        mut self,
        text: impl ToString,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        self.0.advice.insert(0, Advice::new(text, choices));
        self
    }

    pub(crate) fn advice_mut(&mut self) -> &mut Vec<Advice> {
        &mut self.0.advice
    }

    pub(crate) fn preview(&self) -> &Preview {
        &self.0.preview
    }

    /// Adds what has been seen of the file, but keeps a table that the error already shows.
    pub(crate) fn showing(mut self, seen: Preview) -> Self {
        let own = std::mem::replace(&mut self.0.preview, seen);
        if !own.headers.is_empty() {
            (self.0.preview.headers, self.0.preview.rows) = (own.headers, own.rows);
        }
        self
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let mut failed = Self::new(ErrorKind::Io, &error);
        failed.0.io = Some(Arc::new(error));
        failed
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&keywords))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.io.as_deref().map(|error| error as _)
    }
}
