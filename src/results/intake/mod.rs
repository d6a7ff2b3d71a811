//! Reads one file or sheet: takes rows from `source`, has `decide` make a plan from their profile,
//! and has `read` follow it.

mod advice;
mod aliases;
pub mod files;
mod format;
pub mod memory;
mod table;

use super::decide::{self, Decision, delimiter};
use super::filter::Filter;
use super::options::Options;
use super::plan::Format;
use super::profile::Profile;
use super::read::{matrix, preflib, trf, wall_list};
use super::report::{Error, ErrorKind, Preview, Remark, Result};
use super::row::{Row, Rows, SAMPLE_BYTES, SAMPLE_ROWS};
use super::setting::{Accepts, Choice, Setting};
use super::source::delimited::Delimited;
use super::source::input::Input;
use super::source::lines::Line;
use super::source::{Consumer, Recogniser, json, pgn};
use super::tally::Tally;

/// The reading of one file or sheet.
struct Intake<'a, 'b> {
    options: &'a Options,
    tally: &'a mut Tally<'b>,
    preview: Preview,
    /// The table's filter, with what it has seen.
    filter: Filter,
    /// The start of the table, and of the text if that is refused, to try advice on.
    profile: Option<Profile>,
    lines: Vec<Line>,
    /// The plan of the whole table, if that of its first rows was another, and the tally as it was
    /// before the table. The file is then read again.
    revised: Option<(Decision, Tally<'b>)>,
}

impl<'a, 'b> Intake<'a, 'b> {
    fn new(options: &'a Options, tally: &'a mut Tally<'b>) -> Self {
        let (preview, filter, lines) = Default::default();
        Self { options, tally, preview, filter, profile: None, lines, revised: None }
    }

    fn read_file(&mut self, input: &mut Input) -> Result<()> {
        let format = format::of(input, self.options)?;
        let (description, accepts) = format.description();
        self.expect(description, accepts)?;
        self.record(Setting::InputFormat.is(format.name()));
        let (tally, counts_forfeits) = (&mut *self.tally, self.options.counts_forfeits());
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
            self.lines = input.head().iter().take(advice::TRIED_ROWS).cloned().collect();
            let is_unclear = matches!(error.kind(), ErrorKind::Columns | ErrorKind::Scores);
            if is_unclear && !options.has(Setting::Delimiter) {
                return delimiter::advise(error, &self.lines, delimiter);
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
        for setting in [Encoding, Sheet, Unranked, Missing, Forfeits, Ignore, Where] {
            let settings = &mut self.preview.settings;
            if settings.iter().all(|known| known.setting() != setting) {
                settings.extend(self.options.all(setting).map(|value| setting.is(value)));
            }
        }
    }
}

impl<'a> Consumer<'a> for Intake<'a, '_> {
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
        // Where several sheets are read, each remark already starts with its sheet.
        if self.options.is_one_of_sheets {
            return;
        }
        if let Some(chosen) = chosen {
            self.tally.note(format!("sheet {}", super::report::quoted(&names[chosen])));
            self.record(Setting::Sheet.is(&names[chosen]));
        }
    }

    fn list(&mut self, name: &str) {
        self.record(Setting::Sheet.is(name));
    }

    fn remark(&mut self, remark: Remark) {
        self.tally.remark(remark);
    }

    fn read_table(&mut self, header: Option<Row>, rows: &mut dyn Rows) -> Result<()> {
        table::read(self, header, rows)
    }
}

impl Recogniser for Options {
    fn sheet(&self) -> Option<&str> {
        self.get(Setting::Sheet)
    }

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
