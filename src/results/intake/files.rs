//! Reads files and sheets as one league.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};

use super::{Intake, advice};
use crate::results::model::Results;
use crate::results::options::{AllOptions, Options};
use crate::results::report::{Error, Preview};
use crate::results::setting::Setting;
use crate::results::source::input::Input;

/// So much of an input that can be read only once is kept, to be read again.
const KEPT_BYTES: u64 = 8 << 20;

/// Gives the file with this index, from its start. It may be asked for several times.
pub type Open<'a, 'b> = dyn FnMut(usize) -> io::Result<Box<dyn Read + 'a>> + 'b;

/// Reads a file of results, in any of the formats that `docs/league-files.md` lists.
///
/// Text is streamed, so that memory follows the players and not the games, unless rows have to be
/// compared with each other. The input need not be buffered.
///
/// A long table is read by the plan of its first rows, and again if later rows call for another.
/// Past 8 MiB that takes [`read_seekable`]: here it is an error, whose advice has that plan's settings.
pub fn read(mut input: impl Read, options: &Options) -> Result<Results, Error> {
    let mut start = Vec::new();
    let is_whole = input.by_ref().take(KEPT_BYTES).read_to_end(&mut start)? < KEPT_BYTES as usize;
    let (start, mut rest) = (start.as_slice(), Some(input));
    let mut open = |_| -> io::Result<Box<dyn Read>> {
        Ok(match rest.take() {
            _ if is_whole => Box::new(start),
            Some(rest) => Box::new(start.chain(rest)),
            None => Box::new(start.chain(Spent)),
        })
    };
    read_files(&[String::new()], &mut open, options, Vec::new()).0
}

/// Like [`read`], for an input such as a file, which can be read again whatever its length.
pub fn read_seekable(mut input: impl Read + Seek, options: &Options) -> Result<Results, Error> {
    let (start, input) = (input.stream_position()?, RefCell::new(input));
    let mut open = |_| -> io::Result<Box<dyn Read>> {
        input.borrow_mut().seek(SeekFrom::Start(start))?;
        Ok(Box::new(Shared(&input)))
    };
    read_files(&[String::new()], &mut open, options, Vec::new()).0
}

/// The part of an input that was not kept.
struct Spent;

impl Read for Spent {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// An input that is taken back to its start between readings.
pub struct Shared<'a, R>(pub &'a RefCell<R>);

impl<R: Read> Read for Shared<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer)
    }
}

/// The options, with the sheets that [`read_files`] is to read from each file.
pub fn with_sheets(options: Options, sheets: Vec<String>) -> Options {
    let Some(first) = sheets.first() else { return options };
    let mut options = options.with(Setting::Sheet, first);
    options.sheets = if sheets.len() > 1 { sheets } else { Vec::new() };
    options
}

/// Reads the files that messages will call by these names. Also gives how each file or sheet was
/// read, up to any that is refused.
///
/// Each file may have its `own` options. What reaches across files, such as aliases, still follows
/// the league's.
pub fn read_files(
    names: &[String],
    open: &mut Open,
    options: &Options,
    own: Vec<Options>,
) -> (Result<Results, Error>, Vec<Preview>) {
    // A workbook stays open, so that each sheet and each trial takes only its own time.
    let mut held: Option<(usize, Input)> = None;
    let mut read = |at: usize, intake: &mut Intake| {
        let input = match held.take().filter(|it| it.0 == at && it.1.is_held()) {
            Some((_, input)) => input,
            None => Input::open(open(at)?, intake.options.get(Setting::Encoding))?,
        };
        let input = &mut held.insert((at, input)).1;
        intake.tally.remark(input.check_encoding());
        intake.read_file(input).map_err(|error| input.explain(error))
    };
    let mut tables = |intake: &mut Intake| {
        for (at, name) in names.iter().enumerate() {
            intake.add(name, (at, names.len()), &mut |intake| read(at, intake))?;
        }
        Ok(())
    };
    let reading = advice::read(&mut tables, &AllOptions::new(options, own));
    (reading.outcome, reading.previews)
}
