//! Reads files and sheets as one league. Each has a plan of its own, and all share one tally.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};

use foldhash::HashMap;

use super::advice::Trial;
use super::{Intake, format};
use crate::results::cells::lookup::hash;
use crate::results::filter::{self, Filter};
use crate::results::model::Results;
use crate::results::options::Options;
use crate::results::plan::Format;
use crate::results::report::{Error, ErrorKind, Preview, Remark, RemarkKind, Result, quoted};
use crate::results::setting::Setting;
use crate::results::source::input::Input;
use crate::results::tally::Tally;

/// Reads a file of results, in any of the formats that `docs/league-files.md` lists.
///
/// Text is streamed, so that memory follows the players and not the games, unless rows have to be
/// compared with each other. The input need not be buffered.
///
/// A long table is read by the plan of its first rows. If later rows call for another, the error's
/// advice has that plan's settings. [`read_seekable`] reads such a table again instead.
pub fn read(mut input: impl Read, options: &Options) -> std::result::Result<Results, Error> {
    let mut files = Files::new(options, 1);
    files.add("", &mut input, |_| Err(io::ErrorKind::Unsupported.into()))?;
    files.finish()
}

/// Like [`read`], for an input such as a file, which can be read twice if its first rows mislead.
pub fn read_seekable(
    mut input: impl Read + Seek,
    options: &Options,
) -> std::result::Result<Results, Error> {
    let (mut files, start) = (Files::new(options, 1), input.stream_position()?);
    files.add("", &mut input, |input| input.seek(SeekFrom::Start(start)).map(drop))?;
    files.finish()
}

/// The options, with the sheets that [`Files`] is to read from each file.
pub fn with_sheets(mut options: Options, sheets: Vec<String>) -> Options {
    if let [sheet] = sheets.as_slice() {
        return options.with(Setting::Sheet, sheet);
    }
    options.sheets = sheets;
    options
}

/// A file that is read, and taken back to its start between readings.
struct Shared<'a, R>(&'a RefCell<R>);

impl<R: Read> Read for Shared<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer)
    }
}

/// The results of the files that have been added so far.
pub struct Files<'a> {
    options: &'a Options,
    tally: Tally<'a>,
    /// A league of one file and one sheet names no file in its places.
    has_several: bool,
    previews: Vec<Preview>,
    filters: Vec<Filter>,
    /// The last table that started with each set of rows, by their hash.
    starts: HashMap<u64, String>,
}

impl<'a> Files<'a> {
    /// For a league of `count` files.
    pub fn new(options: &'a Options, count: usize) -> Self {
        let (previews, filters, starts) = Default::default();
        let has_several = count > 1;
        Self { options, tally: Tally::new(options), has_several, previews, filters, starts }
    }

    /// Reads a file, which messages will call `name`. `rewind` takes it back to its start, if it
    /// has to be read again.
    pub fn add<R: Read>(
        &mut self,
        name: &str,
        file: &mut R,
        rewind: impl FnMut(&mut R) -> io::Result<()>,
    ) -> Result<()> {
        self.add_by(self.options, name, file, rewind)
    }

    /// Like [`add`](Self::add), by options of the file's own. What reaches across files, such as
    /// aliases, still follows the league's.
    pub fn add_by<R: Read>(
        &mut self,
        given: &Options,
        name: &str,
        file: &mut R,
        mut rewind: impl FnMut(&mut R) -> io::Result<()>,
    ) -> Result<()> {
        let mut options = given.clone();
        options.sheets.clear();
        let file = RefCell::new(file);
        let open = || Input::open(Box::new(Shared(&file)), given.get(Setting::Encoding));
        let mut last = None;
        let mut read = |intake: &mut Intake| {
            let input = match last.take() {
                // A workbook stays open, so that each sheet takes only its own time.
                Some(input)
                    if format::of(&input, intake.options).ok() == Some(Format::Workbook) =>
                {
                    input
                }
                Some(_) => {
                    rewind(&mut file.borrow_mut())?;
                    open()?
                }
                None => open()?,
            };
            let input = last.insert(input);
            intake.tally.remark(input.doubt());
            intake.read_file(input).map_err(|error| input.explain(error))
        };
        if given.sheets.is_empty() {
            return self.add_with(name, &options, read);
        }
        (self.has_several, options.is_one_of_sheets) = (true, true);
        for sheet in &given.sheets {
            options = options.with(Setting::Sheet, sheet);
            self.add_with(&format!("{name}, sheet {}", quoted(sheet)), &options, &mut read)?;
        }
        Ok(())
    }

    /// Has `read` hand over a file or a sheet, and again if its plan is revised.
    pub(super) fn add_with(
        &mut self,
        name: &str,
        options: &Options,
        mut read: impl FnMut(&mut Intake) -> Result<()>,
    ) -> Result<()> {
        options.check()?;
        if self.has_several {
            self.tally.begin(name);
        }
        let (remarks_before, rows_before) = (self.tally.remarks.len(), self.tally.size());
        let mut intake = Intake::new(options, &mut self.tally);
        let mut outcome = read(&mut intake);
        if let Some((_, before)) = &mut intake.revised {
            std::mem::swap(intake.tally, before);
            intake.tally.remarks.truncate(remarks_before);
            intake.preview = Preview::default();
            match read(&mut intake) {
                Err(error) if error.kind() == ErrorKind::Io && intake.revised.is_some() => {
                    intake.profile = None
                }
                again => outcome = again,
            }
        }
        intake.record_given();
        let Intake { mut preview, filter, profile, lines, .. } = intake;
        preview.name = name.to_owned();
        let trial = profile.as_ref().map(|profile| Trial {
            header: profile.header.as_ref(),
            rows: &profile.rows[..profile.first],
            lines: &lines,
        });
        if let Err(mut error) = outcome {
            trial.inspect(|trial| trial.sift(error.advice_mut(), options));
            let error = error.showing(preview);
            return Err(if self.has_several { error.in_file(name) } else { error });
        }
        for remark in &mut self.tally.remarks[remarks_before..] {
            if let Some(trial) = trial.as_ref().filter(|_| remark.is_warning()) {
                remark.advice.retain(|advice| trial.works(advice, options));
            }
            if self.has_several {
                remark.name_file(name);
            }
        }
        if self.has_several {
            self.check_counts(name, &preview)?;
            let doubt = self.doubt(name, rows_before, trial);
            self.tally.remark(doubt.map(|text| Remark::new(RemarkKind::Doubt, text)));
        }
        self.previews.push(preview);
        self.filters.push(filter);
        Ok(())
    }

    /// Refuses a column that is taken for counts in only some of the tables with its header.
    fn check_counts(&self, name: &str, table: &Preview) -> Result<()> {
        let count = |it: &Preview| {
            it.columns.iter().find(|role| role.0 == Setting::Count).map(|role| role.1)
        };
        let is_alike = |it: &&Preview| it.headers == table.headers && !it.rows.is_empty();
        let earlier = self.previews.iter().find(is_alike).filter(|_| !table.rows.is_empty());
        let differs = earlier.map(count).filter(|&earlier| earlier != count(table));
        let Some(column) = differs.and_then(|earlier| earlier.or(count(table))) else {
            return Ok(());
        };
        let cause = format!("column {} looks like counts in only some of the files", column + 1);
        Err(Error::new(ErrorKind::Columns, cause)
            .in_file(name)
            .advise("if it has counts, add", [Setting::Count.is(column + 1)])
            .advise("if a row counts once, add", [Setting::Ignore.is(format!("+{}", column + 1))]))
    }

    /// A file that has no games, or the rows of an earlier one, may have been given by mistake.
    fn doubt(&mut self, name: &str, size_before: u64, table: Option<Trial>) -> Option<String> {
        if self.tally.size() == size_before {
            return Some(format!("{name} has no game with a result"));
        }
        let cells = table?.rows.iter().flat_map(|row| row.cells());
        let earlier =
            self.starts.insert(cells.fold(0, |all, cell| hash((all, cell))), name.into())?;
        Some(format!("{name} has the same results as {earlier}, and both are read"))
    }

    /// How each file or sheet so far was read.
    pub fn previews(&self) -> &[Preview] {
        &self.previews
    }

    /// The league of all the files.
    pub fn finish(mut self) -> Result<Results> {
        let preview = self.previews.pop().filter(|_| !self.has_several).unwrap_or_default();
        match filter::check(&self.filters) {
            Ok(remarks) => self.tally.remarks.extend(remarks),
            Err(error) => return Err(error.showing(preview)),
        }
        self.tally.finish(preview)
    }
}
