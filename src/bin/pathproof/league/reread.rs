//! Lets the reader start a file again, even if it comes through a pipe.

use std::cell::{OnceCell, RefCell};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use pathproof::internal::results::Shared;
use tempfile::SpooledTempFile;

use crate::failure::Failure;
use crate::input::{Input, is_stdin};

/// A longer pipe is copied to a temporary file.
const KEPT_IN_MEMORY: usize = 4 << 20;

pub struct Rereadable<'a> {
    path: &'a Path,
    pipe: OnceCell<RefCell<Pipe>>,
}

struct Pipe {
    /// None at its end, since asking a terminal again would wait for a second Ctrl-D.
    input: Option<Input>,
    /// What it has given so far. Most files are read once, so a copy that fails is only dropped.
    copy: Option<SpooledTempFile>,
}

impl<'a> Rereadable<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, pipe: OnceCell::new() }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        if is_stdin(Some(self.path)) {
            "<stdin>".to_owned()
        } else {
            self.path.display().to_string()
        }
    }

    /// The file from its start. A person at a terminal is asked for `expected`.
    pub fn open(&self, expected: &str) -> Result<Box<dyn Read + '_>, Failure> {
        if let Some(pipe) = self.pipe.get() {
            let rewound = pipe.borrow_mut().copy.as_mut().and_then(|copy| copy.rewind().ok());
            rewound
                .ok_or_else(|| Failure::new(format_args!("cannot read {} again", self.name())))?;
            return Ok(Box::new(Shared(pipe)));
        }
        let input = Input::open(Some(self.path), expected)?;
        if input.is_file && !is_stdin(Some(self.path)) {
            return Ok(Box::new(input));
        }
        let copy = Some(SpooledTempFile::new(KEPT_IN_MEMORY));
        let input = Some(input);
        Ok(Box::new(Shared(self.pipe.get_or_init(|| RefCell::new(Pipe { input, copy })))))
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let copied = self.copy.as_mut().map_or(Ok(0), |copy| copy.read(buffer))?;
        if copied > 0 || buffer.is_empty() {
            return Ok(copied);
        }
        let count = self.input.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.input.take_if(|_| count == 0);
        self.copy.take_if(|copy| copy.write_all(&buffer[..count]).is_err());
        Ok(count)
    }
}
