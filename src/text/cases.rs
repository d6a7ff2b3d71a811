//! An iterator over the cases of an input, for any of the three problems.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::error::ReadError;
use super::scanner::Scanner;

/// The cases of one input, read as they are asked for. Ends after the first error.
///
/// Unless made [`strict`](Cases::strict), it accepts CRLF or CR, a UTF-8 byte-order mark, UTF-16
/// with a mark, spaces and tabs around any number or cell, leading zeros, blank lines, a missing
/// final newline and a final Ctrl-Z. It does its own buffering.
pub struct Cases<R, T> {
    scanner: Scanner<R>,
    read_case: ReadCase<R, T>,
    pub(crate) counter: CaseCounter,
    finished: bool,
}

/// A problem's reader of one case. It gives `None` at the end of the input.
type ReadCase<R, T> = fn(&mut Scanner<R>, &mut CaseCounter) -> Result<Option<T>, ReadError>;

/// How far through its cases an input is.
#[derive(Default)]
pub(crate) struct CaseCounter {
    /// The cases read so far.
    pub done: u64,
    /// The number of cases, once the input has given it.
    pub declared: Option<u64>,
    /// Whether the text being read comes before or after the cases, so that an error names none.
    pub outside_cases: bool,
}

impl<R: Read, T> Cases<R, T> {
    pub(crate) fn new(input: R, read_case: ReadCase<R, T>) -> Cases<R, T> {
        Cases {
            scanner: Scanner::new(input),
            read_case,
            counter: CaseCounter::default(),
            finished: false,
        }
    }

    /// Accepts only the contest statement's own format and limits, with no leniency.
    ///
    /// ```
    /// let crlf = "1 2\r\n..\r\n".as_bytes();
    /// assert!(pathproof::tiles::read(crlf).all(|case| case.is_ok()));
    /// assert!(pathproof::tiles::read(crlf).strict().all(|case| case.is_err()));
    /// ```
    #[must_use]
    pub fn strict(mut self) -> Cases<R, T> {
        self.scanner.make_strict();
        self
    }

    /// Lets CRLF end a line even when strict.
    #[cfg(feature = "judge")]
    pub(crate) fn allowing_crlf(mut self, allows_crlf: bool) -> Cases<R, T> {
        self.scanner.allows_crlf = allows_crlf;
        self
    }
}

impl<R: Read, T> Iterator for Cases<R, T> {
    type Item = Result<T, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Result<T, ReadError>> {
        if self.finished {
            return None;
        }
        let next = (self.read_case)(&mut self.scanner, &mut self.counter);
        self.finished = !matches!(next, Ok(Some(_)));
        self.counter.done += 1;
        let case = if self.counter.outside_cases { None } else { Some(self.counter.done) };
        next.map_err(|error| error.in_case(case)).transpose()
    }
}

impl<R: Read, T> FusedIterator for Cases<R, T> {}

impl<R, T> fmt::Debug for Cases<R, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cases").field("finished", &self.finished).finish_non_exhaustive()
    }
}

/// The one case that an input has, for `FromStr`: `only_case(read(text.as_bytes()))`.
pub(crate) fn only_case<R: Read, T>(mut cases: Cases<R, T>) -> Result<T, ReadError> {
    let case = cases.next().unwrap_or_else(|| Err(cases.scanner.unexpected("a case")))?;
    cases.scanner.has_more()?;
    // Made now, while the scanner is still at the start of whatever follows.
    let second_case = cases.scanner.unexpected("the end of the input, after one case");
    match cases.next() {
        None => Ok(case),
        Some(extra) => extra.and(Err(second_case)),
    }
}
