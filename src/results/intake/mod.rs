//! Runs the steps of a reading: takes rows from `source`, has `decide` make a plan from them, and
//! has `read` follow it.

mod advice;
mod aliases;
pub mod files;
mod format;
mod groups;
pub mod memory;
mod reading;
mod table;

use std::sync::Arc;

use foldhash::HashMap;

use self::groups::Groups;
use super::decide::{self, delimiter};
use super::filter::Filter;
use super::options::{AllOptions, Options};
use super::plan::Format;
use super::read::{matrix, preflib, trf, wall_list};
use super::report::{Error, ErrorKind, Preview, Remark, RemarkKind, Result, quoted};
use super::row::{Buffered, Row, Rows, SAMPLE_BYTES, SAMPLE_ROWS};
use super::setting::{Accepts, Choice, Setting};
use super::source::delimited::Delimited;
use super::source::input::Input;
use super::source::{Consumer, Recogniser, json, pgn};
use super::tally::Tally;

/// Hands over files or sheets, each from its start.
type Tables<'a> = dyn FnMut(&mut Intake) -> Result<()> + 'a;

/// One pass over a league's files.
struct Intake<'a> {
    all_options: &'a AllOptions,
    /// How many rows of each table are read, if that is only to try some advice.
    trial: Option<usize>,
    tally: Tally<'a>,
    groups: Groups,
    previews: Vec<Preview>,
    /// Each table's filter, with what it has seen.
    filters: Vec<Filter>,
    /// The last file that started with each set of rows, by their hash.
    starts: HashMap<u64, Arc<str>>,
    /// How far the longest table was read.
    rows: usize,
    /// The first error that another plan could lift. The reading goes on, for the profiles' sake.
    first_error: Option<Error>,
    // The file or sheet at hand. It has no name if it is the only one.
    options: &'a Options,
    file: Option<Arc<str>>,
    sheet: Option<&'a str>,
    preview: Preview,
    may_be_lifted: bool,
}

impl<'a> Intake<'a> {
    fn new(all_options: &'a AllOptions, trial: Option<usize>, groups: Groups) -> Self {
        let options = &all_options.league;
        Self {
            all_options,
            options,
            trial,
            tally: Tally::new(options, trial.is_some()),
            groups,
            previews: Vec::new(),
            filters: Vec::new(),
            starts: HashMap::default(),
            rows: 0,
            first_error: None,
            file: None,
            sheet: None,
            preview: Preview::default(),
            may_be_lifted: false,
        }
    }

    /// Has `read` hand over each chosen sheet of the file at this position among so many, or the file.
    fn add(&mut self, name: &str, (at, count): (usize, usize), read: &mut Tables) -> Result<()> {
        let options = self.all_options.of(at);
        options.check()?;
        (self.options, self.sheet) = (options, options.get(Setting::Sheet));
        if options.sheets.is_empty() {
            return self.add_table(name.to_owned(), at, count > 1, read);
        }
        options.sheets.iter().try_for_each(|sheet| {
            self.sheet = Some(sheet);
            self.add_table(format!("{name}, sheet {}", quoted(sheet)), at, true, read)
        })
    }

    fn add_table(
        &mut self,
        name: String,
        file: usize,
        has_others: bool,
        read: &mut Tables,
    ) -> Result<()> {
        self.file = has_others.then(|| self.tally.begin(&name));
        self.preview = Preview { name, file, ..Preview::default() };
        let (remarks_before, size_before) = (self.tally.remarks.len(), self.tally.size());
        let outcome = read(self).map_err(|error| error.in_file(self.file.as_ref()));
        self.record_given();
        self.previews.push(std::mem::take(&mut self.preview));
        let own = self
            .tally
            .remarks
            .split_off(remarks_before)
            .into_iter()
            .chain(self.tally.counts.take());
        self.tally.remarks.extend(own.map(|remark| remark.in_file(self.file.as_ref())));
        if let Some(name) = self.file.as_ref().filter(|_| self.tally.size() == size_before) {
            let text = format!("{name} has no game with a result");
            self.tally.remark(Remark::new(RemarkKind::Doubt, text));
        }
        if std::mem::take(&mut self.may_be_lifted) {
            self.first_error = self.first_error.take().or(outcome.err());
            return Ok(());
        }
        outcome
    }

    fn read_file(&mut self, input: &mut Input) -> Result<()> {
        let format = format::of(input, self.options)?;
        let (description, accepts) = format.description();
        self.expect(description, accepts)?;
        self.record(Setting::InputFormat.is(format.name()));
        let (tally, counts_forfeits) = (&mut self.tally, self.options.counts_forfeits());
        match format {
            Format::Delimited => self.read_delimited(input),
            Format::Json => json::read(input, self),
            Format::Pgn => pgn::read(input, self),
            Format::Trf => trf::read(input, counts_forfeits, tally),
            Format::WallList => wall_list::read(input, counts_forfeits, tally),
            Format::PrefLib => preflib::read(input, tally),
            Format::Matrix => matrix::read(input, tally),
            #[cfg(any(feature = "xlsx", feature = "ods"))]
            Format::Workbook => super::source::workbook::read(input, self),
            #[cfg(feature = "parquet")]
            Format::Parquet => super::source::parquet::read(input, self),
            #[cfg(not(all(any(feature = "xlsx", feature = "ods"), feature = "parquet")))]
            _ => {
                let cause = format!("this is {description}, which this build cannot read");
                Err(Error::new(ErrorKind::Unsupported, cause).help("save it as CSV"))
            }
        }
    }

    fn read_delimited(&mut self, input: &mut Input) -> Result<()> {
        let options = self.options;
        let by_header = || delimiter::by_first_lines(input.head(), options).filter(|it| it.is_sure);
        let delimiter = match options.values.delimiter.or_else(|| Some(by_header()?.delimiter)) {
            Some(delimiter) => delimiter,
            None => {
                input.look_ahead(SAMPLE_ROWS, SAMPLE_BYTES)?;
                delimiter::by_sample(input.head(), options)
            }
        };
        self.tally.remark(delimiter::doubt(input.head(), delimiter, self.options));
        self.record(match delimiter {
            b'\t' => Setting::Delimiter.is("tab"),
            b' ' => Setting::Delimiter.is("space"),
            mark => Setting::Delimiter.is(char::from(mark)),
        });
        let read = self.read_table(None, &mut Delimited::new(input.lines(), delimiter));
        read.map_err(|error| {
            let is_unclear = matches!(error.kind(), ErrorKind::Columns | ErrorKind::Scores);
            if is_unclear && !options.has(Setting::Delimiter) {
                return delimiter::advise(error, input.head(), delimiter);
            }
            error
        })
    }

    /// Adds a part of the plan to the settings that are shown for it.
    fn record(&mut self, setting: Choice) {
        self.preview.settings.push(setting);
    }

    /// Adds the settings that are never guessed.
    fn record_given(&mut self) {
        use Setting::*;
        for setting in [Encoding, Unranked, Missing, Forfeits, Ignore, Where] {
            let settings = &mut self.preview.settings;
            if settings.iter().all(|known| known.setting() != setting) {
                settings.extend(self.options.all(setting).map(|value| setting.is(value)));
            }
        }
    }
}

impl<'a> Consumer<'a> for Intake<'a> {
    fn sheet(&self) -> Option<&'a str> {
        self.sheet
    }

    fn recogniser(&self) -> &'a dyn Recogniser {
        self.options
    }

    fn expect(&mut self, format: &'static str, accepts: Accepts) -> Result<()> {
        self.preview.format = format;
        let Some(setting) = self.options.settings().find(|&setting| !accepts.has(setting)) else {
            return Ok(());
        };
        let cause = format!("this is {format}, for which {} cannot be given", setting.meaning());
        Err(Error::new(ErrorKind::Settings, cause).advise("leave out", [setting.any()]))
    }

    #[cfg(any(feature = "xlsx", feature = "ods"))]
    fn sheets(&mut self, names: &[String], chosen: Option<usize>) {
        self.preview.sheets = names.to_vec();
        let Some(chosen) = chosen else { return };
        self.record(Setting::Sheet.is(&names[chosen]));
        // Where several sheets are read, each remark already starts with its sheet.
        if self.options.sheets.is_empty() {
            self.tally.note(format!("sheet {}", quoted(&names[chosen])));
        }
    }

    fn list(&mut self, name: &str) {
        self.record(Setting::Sheet.is(name));
    }

    fn remark(&mut self, remark: Remark) {
        self.tally.remark(remark);
    }

    fn read_table(&mut self, header: Option<Row>, rows: &mut dyn Rows) -> Result<()> {
        let mut rows = Buffered::new(rows);
        rows.most = self.trial.unwrap_or(rows.most);
        let outcome = table::read(self, header, &mut rows);
        self.rows = self.rows.max(rows.count);
        outcome
    }
}

impl Recogniser for Options {
    fn check(&self, header: Option<&Row>, head: &[Row]) -> Result<()> {
        decide::table::find(header, head, self).map(|_| ())
    }

    fn deciding_columns(&self, header: &Row) -> Vec<usize> {
        decide::games::deciding_columns(header, self).unwrap_or_default()
    }

    fn may_use(&self, header: &Row, column: usize) -> bool {
        decide::games::may_use(header, column, self)
    }
}
