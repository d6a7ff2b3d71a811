//! Results from a file, a frame, a matrix or ballots.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pathproof::internal::results::{self as fronts, Column, ListKind, with_sheets};
use pathproof::internal::standings::{InputSize, Questions, as_saved};
use pathproof::results::{self, Setting, Takes};
use pyo3::exceptions::{PyOSError, PyTypeError};
use pyo3::prelude::*;

use crate::errors::unreadable;
use crate::league::{Results, Settings};
use crate::watch::{Watch, interruptible};

#[pyclass]
pub struct Options(results::Options);

#[pymethods]
impl Options {
    #[new]
    fn new() -> Options {
        Options(results::Options::new())
    }

    /// Prepares for `Table.why`, given the size of the input in `"bytes"` or in `"games"`.
    fn allow_why(&mut self, size: u64, unit: &str) {
        let size = if unit == "bytes" { InputSize::Bytes(size) } else { InputSize::Games(size) };
        self.0 = Questions::Unlikely(size).keep_games(std::mem::take(&mut self.0));
    }

    /// Has the reader keep what such a table needs.
    fn prepare(&mut self, settings: &Settings) {
        self.0 = settings.0.prepare(std::mem::take(&mut self.0));
    }

    /// No values turn a switch on.
    fn set(&mut self, keyword: &str, values: Option<Vec<String>>) -> PyResult<()> {
        let unknown = || PyTypeError::new_err(format!("unexpected keyword argument '{keyword}'"));
        let setting = Setting::named(keyword).ok_or_else(unknown)?;
        let options = std::mem::take(&mut self.0);
        self.0 = match values {
            None if setting.takes() == Takes::Nothing => options.on(setting),
            None => return Err(PyTypeError::new_err(format!("{keyword} takes a value, not True"))),
            Some(sheets) if setting == Setting::Sheet => with_sheets(options, sheets),
            Some(values) if !setting.repeats() => options.with(setting, values.join(",")),
            Some(values) => values.into_iter().fold(options, |all, value| all.with(setting, value)),
        };
        Ok(())
    }

    fn alias(&mut self, old: &str, new: &str) {
        self.0 = std::mem::take(&mut self.0).alias(old, new);
    }

    fn read_aliases(&mut self, path: PathBuf, is_old: bool) -> PyResult<()> {
        let file = decoded(open(&path)?, is_old, &results::Options::new())?;
        self.0 = std::mem::take(&mut self.0).aliases(file).map_err(unreadable)?;
        Ok(())
    }
}

/// Fails as Python's `open` does, with the file's name.
fn open(path: &Path) -> PyResult<File> {
    File::open(path).map_err(|error| {
        let (code, name) = (error.raw_os_error(), path.as_os_str().to_owned());
        PyOSError::new_err((code, error.kind().to_string(), name))
    })
}

/// With `is_old`, text is decoded as earlier releases did.
fn decoded<'a>(
    file: impl Read + 'a,
    is_old: bool,
    options: &results::Options,
) -> io::Result<Box<dyn Read + 'a>> {
    if is_old { as_saved(file, options) } else { Ok(Box::new(file)) }
}

fn finish(read: Result<results::Results, results::Error>) -> PyResult<Results> {
    read.map(|results| Results(Arc::new(results))).map_err(unreadable)
}

#[pyfunction]
pub fn read_files(
    py: Python,
    paths: Vec<PathBuf>,
    options: &Options,
    is_old: bool,
) -> PyResult<Results> {
    let options = options.0.clone();
    interruptible(py, move |interrupt| {
        let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
        let mut unopened = Ok(());
        let mut open = |at: usize| match open(&paths[at]) {
            Ok(file) => decoded(interrupt.reading(file), is_old, &options),
            Err(error) => {
                unopened = Err(error);
                Err(io::ErrorKind::NotFound.into())
            }
        };
        let (read, _) = fronts::read_files(&names, &mut open, &options, Vec::new());
        unopened.and_then(|()| finish(read))
    })?
}

/// What rows with no header are: `"pairs"`, `"counted"` pairs or `"ballots"`.
#[pyfunction]
pub fn list_kind(rows: Vec<Vec<String>>, has_count: bool) -> PyResult<&'static str> {
    let options = results::Options::new();
    let options = if has_count { options.with(Setting::Count, "3") } else { options };
    Ok(match fronts::list_kind(&rows, &options).map_err(unreadable)? {
        ListKind::Pairs => "pairs",
        ListKind::Counted => "counted",
        ListKind::Ballots => "ballots",
    })
}

/// `column(at, rows)` gives the labels and the codes of a column's first cells.
#[pyfunction]
pub fn read_frame(
    py: Python,
    headers: Vec<String>,
    rows: usize,
    column: Py<PyAny>,
    options: &Options,
) -> PyResult<Results> {
    let mut raised = Ok(());
    let fetch = |at, rows| {
        let coded = Python::attach(|py| column.call1(py, (at, rows))?.extract(py));
        coded.map(|(labels, codes)| Column { labels, codes }).map_err(|error| {
            raised = Err(error);
            io::Error::other("Python raised an exception")
        })
    };
    let read = Watch::over(py, |watch| {
        fronts::read_frame(&headers, rows, fetch, || watch.go_on(|_| Ok(())), &options.0)
    })?;
    raised.and_then(|()| finish(read))
}

#[pyfunction]
pub fn read_ballots(
    py: Python,
    ballots: Vec<Vec<Vec<String>>>,
    options: &Options,
) -> PyResult<Results> {
    let options = options.0.clone();
    interruptible(py, move |interrupt| {
        let wanted = ballots.into_iter().take_while(|_| !interrupt.is_set());
        finish(fronts::read_ballots(wanted.map(|ballot| (1, ballot)), &options))
    })?
}

#[pyfunction]
pub fn read_wins(
    py: Python,
    size: usize,
    cells: Vec<(usize, usize, f64)>,
    options: &Options,
) -> PyResult<Results> {
    let options = options.0.clone();
    interruptible(py, move |interrupt| {
        let wanted = cells.into_iter().take_while(|_| !interrupt.is_set());
        finish(fronts::read_wins(size, wanted, &options))
    })?
}
