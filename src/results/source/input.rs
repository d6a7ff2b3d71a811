//! A file whose start can be looked at before it is read.

use std::io::{self, Read};

use bytes::Bytes;

use super::Workbook;
use super::encoding::Decoding;
use super::lines::{LONGEST_LINE, Line, Lines};
use crate::results::report::{Error, ErrorKind, Remark, Result, UNDECODED};

/// So many bytes are there to tell the format by, even if they are not text.
const START_BYTES: u64 = 512;
/// Rows may span lines, so more lines than rows are looked at.
const HEAD_LINES: usize = 1_000;
const HEAD_BYTES: usize = LONGEST_LINE / 8;

pub struct Input<'a> {
    start: Vec<u8>,
    head: Vec<Line>,
    rest: Box<dyn Read + 'a>,
    decoding: Decoding,
    whole: Option<Bytes>,
    /// Kept open, so that each further sheet takes only its own time.
    pub(super) workbook: Option<Box<dyn Workbook>>,
}

/// Copies what it reads.
struct Tee<'a, R>(R, &'a mut Vec<u8>);

impl<R: Read> Read for Tee<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}

/// Stays at its end, since asking a terminal again would wait for a second Ctrl-D.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

impl<'a> Input<'a> {
    /// `encoding` is the label that the user gave, if any.
    pub fn open(input: Box<dyn Read + 'a>, encoding: Option<&str>) -> Result<Self> {
        let mut rest = Fused(Some(input));
        let mut start = Vec::new();
        rest.by_ref().take(START_BYTES).read_to_end(&mut start)?;
        let (decoding, rest) = (Decoding::new(encoding, &start), Box::new(rest));
        let mut input = Self { start, head: vec![], rest, decoding, whole: None, workbook: None };
        input.look_ahead(HEAD_LINES, HEAD_BYTES)?;
        Ok(input)
    }

    /// Makes the head so many lines long, or about so many bytes.
    pub fn look_ahead(&mut self, most_lines: usize, most_bytes: usize) -> Result<()> {
        let (mut more, mut bytes) = (Vec::new(), 0);
        let input = self.start.as_slice().chain(Tee(&mut self.rest, &mut more));
        let mut lines = Lines::new(input, self.decoding);
        self.head.clear();
        while self.head.len() < most_lines && bytes < most_bytes {
            match lines.next() {
                Some(Ok(line)) => {
                    bytes += line.text.len();
                    self.head.push(line);
                }
                Some(Err(error)) if error.kind() == ErrorKind::Io => return Err(error),
                // Any other fault comes again, if the file is read by lines.
                Some(Err(_)) | None => break,
            }
        }
        drop(lines);
        self.start.append(&mut more);
        Ok(())
    }

    /// The first 512 bytes or more, if there are so many.
    pub fn start(&self) -> &[u8] {
        &self.start
    }

    /// The first lines, as far as they are text.
    pub fn head(&self) -> &[Line] {
        &self.head
    }

    /// The whole file, for a format that cannot be streamed.
    pub fn whole(&mut self, most: u64) -> Result<Bytes> {
        if let Some(whole) = &self.whole {
            return Ok(whole.clone());
        }
        let mut bytes = Vec::new();
        let all = self.start.as_slice().chain(&mut self.rest);
        if all.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
            let cause = format!("a file of this kind has at most {} MiB", most >> 20);
            return Err(Error::new(ErrorKind::Limit, cause).help("save it as CSV"));
        }
        Ok(self.whole.insert(bytes.into()).clone())
    }

    /// The first bytes as text, even if they are not whole lines.
    pub fn start_as_text(&self, most: u64) -> String {
        let mut bytes = Vec::new();
        // Reading from memory cannot fail.
        let _ = self.decoding.reader(self.start()).take(most).read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The whole file, and the way to decode it.
    pub fn encoded(&mut self) -> (impl Read, Decoding) {
        (self.start.as_slice().chain(&mut self.rest), self.decoding)
    }

    pub fn lines(&mut self) -> Lines<'_> {
        Lines::new(self.start.as_slice().chain(&mut self.rest), self.decoding)
    }

    /// Whether the file is held whole, so that it can be read again.
    pub fn is_held(&self) -> bool {
        self.whole.is_some()
    }

    /// Looks for signs that the named encoding garbles the text.
    pub fn check_encoding(&mut self) -> Option<Remark> {
        self.decoding.check(&self.start)
    }

    /// The error, with advice on the encoding if a byte that was not decoded may be its cause.
    pub fn explain(&self, error: Error) -> Error {
        let is_suspect = match error.kind() {
            ErrorKind::Encoding => true,
            ErrorKind::Columns | ErrorKind::NoGames | ErrorKind::Damaged
                if !self.start.contains(&0) =>
            {
                self.head.iter().any(|line| line.text.contains(UNDECODED))
            }
            _ => false,
        };
        if is_suspect || error.cause().contains(char::REPLACEMENT_CHARACTER) {
            self.decoding.advise(error)
        } else {
            error
        }
    }
}
