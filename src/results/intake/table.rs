//! Finds the plan for a table, and has `read` follow it.

use std::ops::Range;
use std::sync::Arc;

use super::Intake;
use crate::results::cells::faults;
use crate::results::cells::lookup::hash;
use crate::results::decide::{self, Decision, Top, settings};
use crate::results::filter::Filter;
use crate::results::options::Options;
use crate::results::plan::{Plan, Shape, Status};
use crate::results::profile::Profile;
use crate::results::read::table as follow;
use crate::results::report::{Count, ErrorKind, Remark, RemarkKind, Result};
use crate::results::row::{self, Buffered, HEAD_ROWS, Held, Row, Rows, SAMPLE_BYTES, SAMPLE_ROWS};
use crate::results::setting::Setting;

pub fn read(intake: &mut Intake, header: Option<Row>, rows: &mut Buffered) -> Result<()> {
    let (top, own) = decide_by_start(header.as_ref(), rows, intake.options)?;
    rows.ahead.drain(..top.rows);
    let start = row::preview(&top.header.row, rows.start());
    (intake.preview.headers, intake.preview.rows) = (start.headers, start.rows);
    intake.tally.remarks.extend(top.remarks);
    let doubt = same_start(intake, rows.start());
    intake.tally.remark(doubt);

    let is_alone = intake.file.is_none() && rows.is_whole();
    let is_list = matches!(own.plan.shape, Shape::Games(_) | Shape::Form(_));
    let (plan, verdict, profile) = if is_list && !is_alone {
        let (header, filter) = (own.plan.header.clone(), own.plan.filter.clone());
        let file = (intake.preview.file, intake.file.clone());
        let group = intake.groups.join(top.header, own, file, intake.all_options)?;
        group.position.get_or_insert(intake.tally.remarks.len());
        let Decision { plan, remarks, .. } = &group.decision;
        // A header of numbers is as wide as the widest row.
        let is_narrower = header.place.is_none() && header.row.len() < plan.header.row.len();
        let header = if is_narrower { plan.header.clone() } else { header };
        let plan = Plan { header, shape: plan.shape.clone(), filter };
        (plan, remarks.clone().map(drop), group.profile.as_mut())
    } else {
        (own.plan, own.remarks.map(|remarks| intake.tally.remarks.extend(remarks)), None)
    };
    intake.preview.columns = settings::roles(&plan.header, &plan.shape);

    let mut stream = Stream::new(rows, &plan, profile, intake.file.clone());
    if let Err(error) = verdict.clone().and_then(|()| follow(&plan, &mut stream, &mut intake.tally))
    {
        // The plan of all the rows may have no such error.
        if stream.profile.is_some() && !stream.has_failed && error.kind() != ErrorKind::Limit {
            let rest = row::each(&mut stream, |_| Ok(()));
            intake.may_be_lifted = rest.is_ok();
            // A later fault may be the cause of a refusal, but must not hide an earlier fault.
            verdict.or(rest)?;
        }
        return Err(error);
    }
    let left_out = "rows that do not meet the conditions";
    intake.tally.remark(stream.left_out.remark(RemarkKind::Skipped, left_out));
    intake.preview.settings.extend(settings::of(&plan));
    intake.filters.push(stream.filter);
    Ok(())
}

fn decide_by_start(
    header: Option<&Row>,
    rows: &mut Buffered,
    options: &Options,
) -> Result<(Top, Decision)> {
    // A frame unpacks only the columns that may matter, once its header has shown them.
    rows.look_ahead(HEAD_ROWS, SAMPLE_BYTES);
    if let Some(columns) = header.and_then(|it| decide::needed_columns(it, rows.start(), options)) {
        rows.only(&columns);
    }
    rows.look_ahead(SAMPLE_ROWS, SAMPLE_BYTES);
    let mut decided = decide::by_start(header, rows.start(), options);
    // These are held whole in any case.
    if let Ok((_, Decision { plan, .. })) = &decided
        && matches!(plan.shape, Shape::Crosstable(_) | Shape::Swiss(_))
        && !rows.is_whole()
    {
        rows.look_ahead(Held::MOST_ROWS, Held::MOST_BYTES);
        decided = decide::by_start(header, rows.start(), options);
    }
    // A file that breaks off may make no sense for that reason.
    decided.map_err(|why| rows.fault().cloned().unwrap_or(why))
}

/// A file with the rows of an earlier one may have been given by mistake.
fn same_start(intake: &mut Intake, rows: &[Row]) -> Option<Remark> {
    let file = intake.file.clone().filter(|_| !rows.is_empty())?;
    let start = rows.iter().flat_map(Row::cells).fold(0, |all, cell| hash((all, cell)));
    let text =
        format!("the same results as {}, and both are read", intake.starts.insert(start, file)?);
    Some(Remark::new(RemarkKind::Doubt, text))
}

/// The rows under the header that pass the filter: first those that the profile keeps, and then
/// those that it counts.
struct Stream<'a, 'b> {
    /// None if the plan is final.
    profile: Option<&'a mut Profile>,
    kept: Range<usize>,
    rest: &'a mut Buffered<'b>,
    filter: Filter,
    left_out: Count,
    /// The columns of the filter, and those of the plan. Their cells must be sound.
    tested: Vec<usize>,
    used: Vec<usize>,
    /// Whether the rows could not be read to their end.
    has_failed: bool,
}

impl<'a, 'b> Stream<'a, 'b> {
    fn new(
        rest: &'a mut Buffered<'b>,
        plan: &Plan,
        mut profile: Option<&'a mut Profile>,
        file: Option<Arc<str>>,
    ) -> Self {
        let kept = profile.as_mut().map_or(0..0, |profile| profile.keep(&mut rest.ahead, file));
        // A label or a note is only compared with others, or searched for a word.
        let is_free_text = |&(setting, column): &(Setting, usize)| match &plan.shape {
            Shape::Games(plan) if plan.statuses.contains(&(column, Status::Note)) => true,
            _ => matches!(setting, Setting::Date | Setting::Round | Setting::Venue),
        };
        let roles = settings::roles(&plan.header, &plan.shape);
        let used = roles.iter().filter(|role| !is_free_text(role)).map(|role| role.1).collect();
        let (filter, tested) = (plan.filter.clone(), plan.filter.columns());
        Self {
            profile,
            kept,
            rest,
            filter,
            left_out: Count::default(),
            tested,
            used,
            has_failed: false,
        }
    }

    #[inline(always)]
    fn next_passing(&mut self, row: &mut Row) -> Result<bool> {
        loop {
            let kept = self.kept.next();
            if let Some((at, profile)) = kept.zip(self.profile.as_ref()) {
                row.copy_from(&profile.rows[at]);
            } else if !self.rest.next_into(row)? {
                return Ok(false);
            }
            if !self.tested.is_empty() {
                check(row, &self.tested)?;
                if !self.filter.passes(row)? {
                    self.left_out.add(row.place);
                    continue;
                }
            }
            if let (Some(profile), None) = (&mut self.profile, kept) {
                profile.add(row);
            }
            return check(row, &self.used).map(|()| true);
        }
    }
}

impl Rows for Stream<'_, '_> {
    fn next_into(&mut self, row: &mut Row) -> Result<bool> {
        self.next_passing(row).inspect_err(|_| self.has_failed = true)
    }
}

/// Refuses a row with a faulty cell in one of these columns, unless it is a comment or a heading.
#[inline(always)]
fn check(row: &Row, columns: &[usize]) -> Result<()> {
    if row.is_ascii() {
        return Ok(());
    }
    match columns.iter().try_for_each(|&column| faults::check(row.raw(column))) {
        Err(error) if !row.is_comment() && !row.is_remark() => Err(error.at(row.place)),
        _ => Ok(()),
    }
}
