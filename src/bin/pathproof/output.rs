//! Standard output, and files that are written whole or not at all.

use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;
use same_file::Handle;

use crate::failure::{Failure, Outcome, SUCCESS};
use crate::progress;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Svg,
}

/// Buffered standard output. Flush it, or a full disk goes unnoticed.
pub type Output = BufWriter<BesideProgress>;

pub fn plain() -> Output {
    buffered(io::stdout())
}

/// Drops colours where they are not wanted: off a terminal, or under `NO_COLOR`.
pub fn styled() -> Output {
    buffered(AutoStream::auto(io::stdout()))
}

fn buffered(stream: impl Write + Send + 'static) -> Output {
    let is_terminal = io::stdout().is_terminal();
    BufWriter::with_capacity(1 << 16, BesideProgress { stream: Box::new(stream), is_terminal })
}

/// Runs `write`, and delivers what it wrote even if it then fails.
pub fn deliver(
    mut output: Output,
    write: impl FnOnce(&mut Output) -> Result<(), Failure>,
) -> Outcome {
    let written = write(&mut output);
    output.flush()?;
    written.and(SUCCESS)
}

/// Prints a verdict, whose exit status must stand even if nobody reads it.
pub fn verdict(write: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<(), Failure> {
    match deliver(styled(), |output| Ok(write(output)?)) {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(()),
        Err(failure) => Err(failure),
    }
}

pub struct BesideProgress {
    stream: Box<dyn Write + Send>,
    is_terminal: bool,
}

impl Write for BesideProgress {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _screen = self.is_terminal.then(|| progress::make_way(bytes.ends_with(b"\n")));
        self.stream.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Writes `contents` beside `path` and then renames it, so that a failure leaves `path` as it was.
pub fn save(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let attempt = || {
        // Renaming would replace a link or a device instead of writing to it.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_path_buf());
        if path.exists() && !path.is_file() {
            return fs::write(path, contents);
        }
        let create = |path: &Path| fs::File::create_new(path);
        let mut draft = tempfile::Builder::new().make_in(folder_of(&path), create)?;
        draft.write_all(contents)?;
        draft.persist(path).map(drop).map_err(io::Error::from)
    };
    attempt()
        .map_err(|error| Failure::new(format_args!("cannot write {}: {error}", path.display())))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// What tells a regular file from any other, so that `save` is never aimed at one in use.
pub fn identity(path: &Path) -> Option<Handle> {
    // Opening a named pipe just to compare it would block.
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}
