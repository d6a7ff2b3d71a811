//! Makes the plan for a table, from its first rows or its profile, and the options. Every guess about
//! its columns and cells is here, with its thresholds named, and a setting always wins over a guess.
//! Which rows are one game or one event takes all of them to tell, and is for `tally` to say.
//!
//! Where something can mean two things, the likelier is taken. If they are about as likely, the
//! table is refused with the setting for each.

mod checks;
mod columns;
mod counts;
mod crosstable;
pub mod delimiter;
mod first_row;
mod forms;
pub mod games;
mod hint;
mod labels;
mod lists;
mod meanings;
mod partners;
mod repeats;
pub mod sample;
mod scores;
pub mod settings;
mod swiss;
pub mod table;
mod top;
pub mod unnamed;
mod unused;

use self::sample::Sample;
use self::table::Found;
use super::cells::condition::Test;
use super::cells::date;
use super::cells::notation::Notation;
use super::cells::readings::Notations;
use super::filter::Filter;
use super::header::Header;
use super::options::Options;
use super::plan::{Plan, Shape};
use super::profile::{Profile, Watch};
use super::report::{Remark, RemarkKind, Result};
use super::row::Row;
use super::setting::Setting;

pub struct Decision {
    pub plan: Plan,
    /// What there is to say about the plan, or a refusal that more rows could lift.
    pub remarks: Result<Vec<Remark>>,
    /// What a profile must count of any later rows.
    pub watch: Watch,
    /// Those that read all the results.
    pub notations: Notations,
}

/// Where a table's rows start.
pub struct Top {
    /// With the cells of ignored columns too.
    pub header: Header,
    /// How many rows are titles or the header.
    pub rows: usize,
    pub remarks: Vec<Remark>,
}

/// For a table that starts like this. Unless the format keeps its `header` apart, that is among the
/// rows. An error means that no kind of table fits them and the settings.
pub fn by_start(header: Option<&Row>, rows: &[Row], options: &Options) -> Result<(Top, Decision)> {
    let found = table::find(header, rows, options)?;
    let Found { sample, shape } = &found;
    let above = rows.len() - sample.rows.len();
    let titles = format!("rows skipped above the header: {}", above.saturating_sub(1));
    let titles = (above > 1).then(|| Remark::new(RemarkKind::Skipped, titles));
    let remarks = titles.into_iter().chain(first_row::remark(sample, shape)).collect();
    let header = Header { row: sample.written.clone(), ..sample.header };
    Ok((Top { header, rows: above, remarks }, complete(found)?))
}

/// For all the rows under a header.
pub fn by_profile(Profile { header, rows, .. }: &Profile, options: &Options) -> Result<Decision> {
    let header = if header.place.is_some() { header } else { &table::numbered(rows) };
    complete(table::under(header, rows, options)?)
}

fn complete(found: Found) -> Result<Decision> {
    found.check_settings()?;
    let (filter, mut watch) = (filter(&found.sample)?, found.watch());
    let Found { sample, mut shape } = found;
    let mut notations = Notations::MAX;
    let remarks = match &mut shape {
        Shape::Games(plan) => games::complete(&sample, filter.clone(), plan, &mut notations),
        Shape::Form(plan) => forms::check(&sample, plan),
        Shape::Crosstable(plan) => crosstable::check(&sample, plan).map(|()| Vec::new()),
        Shape::Scores(_) | Shape::Swiss(_) => Ok(Vec::new()),
    };
    // Results that name no winner need not be compared with the names.
    if let Shape::Games(plan) = &shape {
        let has_results = watch.columns.iter().all(|column| plan.main_columns().contains(column));
        watch.players.take_if(|_| has_results && plan.notation != Some(Notation::NAMES));
    }
    Ok(Decision { plan: Plan { header: sample.header, shape, filter }, remarks, watch, notations })
}

/// The columns that can matter, if the header and the settings alone show the kind of table.
pub fn needed_columns(header: &Row, rows: &[Row], options: &Options) -> Option<Vec<usize>> {
    let found = table::find(Some(header), rows, options).ok()?;
    let mut columns = [found.watch().columns, filter(&found.sample).ok()?.columns()].concat();
    columns.extend(settings::roles(&found.sample.header, &found.shape).iter().map(|role| role.1));
    match found.shape {
        // Any column may mark a game that went to overtime.
        Shape::Games(_) if options.keeps_details => return None,
        Shape::Games(plan) => columns.extend(plan.compared),
        Shape::Form(plan) if options.has(plan.answers.setting()) => columns.push(0),
        Shape::Scores(_) => {}
        _ => return None,
    }
    Some(columns)
}

fn filter(sample: &Sample) -> Result<Filter> {
    let mut filter = Filter::default();
    for condition in &sample.options.values.conditions {
        let column = sample.named(&condition.column, Setting::Where)?;
        let dates = sample.filled(column).filter(|_| matches!(condition.test, Test::Compare(_)));
        filter.add(column, sample.header.cell(column), &condition.test, date::is_day_first(dates));
    }
    Ok(filter)
}
