//! Finds a table's header, and tells which kind of table it is.

use super::sample::Sample;
use super::settings::roles;
use super::top::{self, Candidates};
use super::{crosstable, first_row, forms, games, hint, scores, swiss};
use crate::results::header::Header;
use crate::results::options::Options;
use crate::results::plan::Shape;
use crate::results::profile::Watch;
use crate::results::report::{Error, ErrorKind, Result};
use crate::results::row::{self, Row};
use crate::results::setting::{Setting, Takes};

/// A kind of table that fits the rows, and the header and the rows that show it.
pub struct Found<'a> {
    pub sample: Sample<'a>,
    pub shape: Shape,
}

impl Found<'_> {
    /// Refuses a setting that names a column for which this kind of table has no use.
    pub fn check_settings(&self) -> Result<()> {
        let roles = roles(&self.sample.header, &self.shape);
        // A venue matters only if the rows turn out to be paired.
        let is_unused = |setting: &Setting| {
            matches!(setting.takes(), Takes::Column | Takes::Columns)
                && !matches!(setting, Setting::Ignore | Setting::Venue)
                && roles.iter().all(|role| role.0 != *setting)
        };
        self.sample
            .options
            .settings()
            .find(is_unused)
            .map_or(Ok(()), |unused| Err(misplaced(unused)))
    }

    /// What later rows could show that would change the plan.
    pub fn watch(&self) -> Watch {
        let (columns, players) = match &self.shape {
            Shape::Games(plan) => (games::open_columns(&self.sample, plan), Some(plan.players)),
            Shape::Form(plan) => (forms::open_columns(&self.sample, plan), None),
            _ => return Watch::default(),
        };
        Watch { columns, players }
    }
}

/// How much a row must show to be taken for the header.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Trust {
    /// It is one of the first rows, so only a clear sign will do.
    Possible,
    /// It is the likeliest of them.
    Likely,
    /// No other row is the header, so a crosstable with faults is still a crosstable.
    Certain,
}

/// A table with no blank rows. Unless the format keeps its `header` apart, that is among them.
pub fn find<'a>(header: Option<&Row>, rows: &'a [Row], options: &'a Options) -> Result<Found<'a>> {
    if let Some(header) = header {
        return under(&Header::written(header), rows, options);
    } else if rows.is_empty() {
        return Err(Error::new(ErrorKind::NoGames, "there are no games"));
    } else if options.has(Setting::NoHeader) {
        return under(&numbered(rows), rows, options);
    } else if let Some(number) = options.values.header_row {
        let Some(at) = rows.iter().position(|row| row.place.number() == number) else {
            let cause =
                format!("row {number} is empty or too far down, so it cannot be the header");
            let error = Error::new(ErrorKind::Columns, cause);
            return Err(error.advise("correct", [Setting::HeaderRow.any()]));
        };
        return under(&Header::written(&rows[at]), &rows[at + 1..], options);
    }
    let Candidates { likeliest, all } = Candidates::new(rows, options);

    // Ballots and crosstables show by their cells alone, so their first row may be no header.
    let may_lack_header = options.describe_no_table() && !options.describe_header();
    let bare = Sample::new(numbered(rows), rows, options).ok().filter(|_| may_lack_header);
    if let Some(sample) = &bare
        && let Some(form) = forms::without_header(sample, likeliest)?
    {
        return Ok(Found { sample: sample.clone(), shape: Shape::Form(form) });
    }
    let headerless = || {
        let crosstable = crosstable::without_header(bare.as_ref()?, likeliest)?;
        Some(Found { sample: bare.clone()?, shape: Shape::Crosstable(crosstable) })
    };
    for at in all {
        let trust = if at == likeliest { Trust::Likely } else { Trust::Possible };
        let header = Header::written(&rows[at]);
        if let Ok(Some(found)) = detect(&header, &rows[at + 1..], trust, options) {
            check_no_crosstable_in(&rows[..at], &rows[at], options)?;
            let is_first = rows[..at].iter().all(Row::is_comment);
            if is_first && first_row::is_surely_a_row(&found.sample, &found.shape) {
                return under(&numbered(rows), rows, options).or(Ok(found));
            }
            return Ok(found);
        }
        // This comes before the later rows, one of which may have the results 1 and 2 in it.
        if let Some(found) = (at == likeliest).then(headerless).flatten() {
            return Ok(found);
        }
    }
    under(&Header::written(&rows[likeliest]), &rows[likeliest + 1..], options)
}

/// Refuses to skip the rows `above` a header as titles, if they are a table of their own.
fn check_no_crosstable_in(above: &[Row], header: &Row, options: &Options) -> Result<()> {
    let starts_one = |at: usize| {
        let found = crosstable::find(&Header::written(&above[at]), &above[at + 1..], true, options);
        matches!(found, Ok(Some(_)))
    };
    if (0..above.len()).any(starts_one) {
        let error = Error::new(ErrorKind::Columns, "a second table starts here").at(header.place);
        return Err(error.help("put each table in a file or a sheet of its own"));
    }
    Ok(())
}

/// A table whose header is known.
pub fn under<'a>(header: &Header, rows: &'a [Row], options: &'a Options) -> Result<Found<'a>> {
    let found = detect(header, rows, Trust::Certain, options);
    let found = found.and_then(|found| found.ok_or_else(|| unknown(header, rows, options)));
    found.map_err(|why| why.showing(row::preview(&header.row, rows)))
}

pub fn numbered(rows: &[Row]) -> Header {
    let widths = rows.iter().filter(|row| !row.is_comment()).map(Row::len);
    Header::numbered(rows.first().unwrap_or(&Row::default()), widths.max().unwrap_or(0))
}

/// The first kind of table that fits. An error says why the settings or the header do not.
fn detect<'a>(
    header: &Header,
    rows: &'a [Row],
    trust: Trust,
    options: &'a Options,
) -> Result<Option<Found<'a>>> {
    let may_be_square = options.allow(Setting::Crosstable);
    let crosstable = |is_tidy| -> Result<Option<Found>> {
        let found =
            if may_be_square { crosstable::find(header, rows, is_tidy, options)? } else { None };
        Ok(found.map(|(sample, plan)| Found { sample, shape: Shape::Crosstable(plan) }))
    };
    // These settings fit any crosstable, but a Swiss event must also agree with itself.
    if may_be_square && (options.has(Setting::Names) || options.has(Setting::Opponents)) {
        let sample = Sample::new(top::aligned(header, rows, false), rows, options)?;
        if let Ok(Some(swiss)) = swiss::find(&sample) {
            return Ok(Some(Found { sample, shape: Shape::Swiss(swiss) }));
        }
    }
    if let Some(found) = crosstable(true)? {
        return Ok(Some(found));
    }
    let is_scores = options.has(Setting::Events) || options.has(Setting::Players);
    let sample = Sample::new(top::aligned(header, rows, is_scores), rows, options)?;
    let shape = if let Some(games) = games::find(&sample)? {
        Shape::Games(Box::new(games))
    } else if let Some(scores) = scores::find(&sample)? {
        Shape::Scores(scores)
    } else if may_be_square
        && (trust >= Trust::Likely || swiss::may_start(&sample)?)
        && let Some(swiss) = swiss::find(&sample)?
    {
        Shape::Swiss(swiss)
    } else if trust >= Trust::Likely
        && let Some(form) = forms::find(&sample)?
    {
        Shape::Form(form)
    } else if trust == Trust::Certain {
        return crosstable(false);
    } else {
        return Ok(None);
    };
    Ok(Some(Found { sample, shape }))
}

fn misplaced(setting: Setting) -> Error {
    let cause = format!("for this kind of table, {} cannot be given", setting.meaning());
    Error::new(ErrorKind::Settings, cause).advise("leave out", [setting.any()])
}

/// Why no kind of table has this header.
fn unknown(header: &Header, rows: &[Row], options: &Options) -> Error {
    let as_written = Sample { rows, ..Sample::of_header(header.clone(), options) };
    if let Some(error) = hint::of_matrix(&as_written) {
        return error;
    } else if options.has(Setting::Crosstable) {
        let error = Error::new(ErrorKind::Columns, "cannot find a crosstable").at(header.row.place);
        return error
            .help("a crosstable has the players' names, or the numbers from 1, above its columns")
            .advise("or name its columns with", [Setting::Names.any(), Setting::Opponents.any()]);
    }
    let unaided = Options::new();
    if let Some(setting) = options.table_setting()
        && !options.describe_games()
        && matches!(detect(header, rows, Trust::Possible, &unaided), Ok(Some(_)))
    {
        return misplaced(setting);
    }
    // The advice must number the columns as they will be once it is followed.
    let refusal =
        |is_scores| match Sample::new(top::aligned(header, rows, is_scores), rows, options) {
            Ok(sample) => hint::refusal(&sample),
            Err(error) => error,
        };
    let as_scores = refusal(true);
    if as_scores.kind() == ErrorKind::Scores { as_scores } else { refusal(false) }
}
