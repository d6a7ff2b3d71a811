//! Turns bytes into lines of text, whatever the encoding and the line ends.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::misread::{Misread, Place, Result};

/// The most bytes in a line, or in a row that spans lines.
pub const LONGEST_LINE: usize = 16 << 20;

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    number: usize,
    after_return: bool,
    utf16: bool,
    /// The first line that was not UTF-8.
    legacy: &'a Cell<Option<usize>>,
}

impl<'a> Lines<'a> {
    /// `start` is a copy of the first bytes of `input`.
    pub fn new(input: impl Read + 'a, start: &[u8], legacy: &'a Cell<Option<usize>>) -> Self {
        // Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
        let zeros = |half| start.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
        let utf16 = match start {
            [0xFF, 0xFE, ..] => Some(UTF_16LE),
            [0xFE, 0xFF, ..] => Some(UTF_16BE),
            _ if zeros(1) > start.len() / 16 + 4 * zeros(0) => Some(UTF_16LE),
            _ if zeros(0) > start.len() / 16 + 4 * zeros(1) => Some(UTF_16BE),
            _ => None,
        };
        let input: Box<dyn Read> = match utf16 {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(input)),
            None => Box::new(input),
        };
        let input = BufReader::with_capacity(1 << 16, input);
        Self { input, number: 0, after_return: false, utf16: utf16.is_some(), legacy }
    }

    /// The bytes up to a line feed, a carriage return or both.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.input.fill_buf()?;
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, buffer);
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            if end.is_some_and(|end| buffer[end] == 0) {
                return Err(io::Error::other(
                    "a NUL byte: this is not UTF-8, UTF-16 or Windows-1252 text",
                ));
            }
            if line.len() > LONGEST_LINE {
                return Err(io::Error::other(format!("longer than {} MiB", LONGEST_LINE >> 20)));
            }
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<Line> {
        let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
            self.legacy.set(self.legacy.get().or(Some(self.number)));
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
        if self.utf16 && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Misread::new("the UTF-16 text is damaged or cut short"));
        }
        // Joined files have marks in the middle, and DOS ended files with Ctrl-Z.
        if text.starts_with('\u{feff}') {
            text = text.trim_start_matches('\u{feff}').to_owned();
        }
        text.truncate(text.trim_end_matches('\u{1a}').len());
        Ok(Line { number: self.number, text })
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        self.number += 1;
        let bytes = self.next_bytes().map_err(Misread::new).transpose()?;
        let line = bytes.and_then(|bytes| self.decode(bytes));
        Some(line.map_err(|misread| misread.at(Place::Line(self.number))))
    }
}
