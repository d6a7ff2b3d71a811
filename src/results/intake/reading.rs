//! Reads all of a league's tables, and again if their first rows misled.

use super::groups::Groups;
use super::{Intake, Tables};
use crate::results::filter;
use crate::results::model::Results;
use crate::results::options::AllOptions;
use crate::results::report::{ErrorKind, Preview, Result};

pub struct Reading {
    pub outcome: Result<Results>,
    /// One for each file or sheet before any that is refused.
    pub previews: Vec<Preview>,
    /// How far the longest table was read.
    pub rows: usize,
}

/// A trial reads at most so many rows of each table.
pub fn read(tables: &mut Tables, options: &AllOptions, trial: Option<usize>) -> Reading {
    let mut intake = Intake::new(options, trial, Groups::default());
    let outcome = read_by_final_plans(tables, &mut intake);
    let Intake { mut tally, mut previews, groups, rows, .. } = intake;
    let (files, is_alone) = (tally.files.clone(), tally.files.is_empty());
    let only = previews.first().filter(|_| is_alone).cloned().unwrap_or_default();
    let outcome = outcome.and_then(|()| filter::check(&intake.filters)).and_then(|on_filters| {
        groups.add_remarks(&mut tally.remarks);
        tally.remarks.extend(on_filters);
        tally.finish(only)
    });
    let outcome = outcome.map_err(|error| {
        let named = files.iter().rposition(|file| Some(&**file) == error.file());
        let refused = named.or(is_alone.then_some(0)).unwrap_or(previews.len());
        error.showing(previews.drain(refused..).next().unwrap_or_default())
    });
    Reading { outcome, previews, rows }
}

fn read_by_final_plans(tables: &mut Tables, intake: &mut Intake) -> Result<()> {
    let options = intake.all_options;
    tables(intake)?;
    let Some(once_only) = intake.groups.revise(options)? else {
        return intake.first_error.take().map_or(Ok(()), Err);
    };
    *intake = Intake::new(options, intake.trial, std::mem::take(&mut intake.groups));
    tables(intake).map_err(|error| if error.kind() == ErrorKind::Io { once_only } else { error })
}
