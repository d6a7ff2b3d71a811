//! Lists of games or ballots under one header are one table, whichever files they are in. They have
//! one profile and one plan, unless they write their results in different codes.
//!
//! They are read by the plan of their first rows, while the profile keeps growing. If the whole
//! profile gives another plan, the files are read again. No guess is corrected in any other way.

use std::sync::Arc;

use crate::results::cells::lookup::hash;
use crate::results::cells::name::word;
use crate::results::decide::{self, Decision, settings};
use crate::results::header::Header;
use crate::results::options::AllOptions;
use crate::results::plan::{Plan, Shape};
use crate::results::profile::Profile;
use crate::results::report::{Error, ErrorKind, Remark, Result};
use crate::results::row::SAMPLE_BYTES;
use crate::results::setting::Setting;

#[derive(Default)]
pub struct Groups {
    groups: Vec<Group>,
    /// The group of each table so far, and of each that is to be read again.
    joined: Vec<usize>,
    again: std::vec::IntoIter<usize>,
    /// If a plan has been revised, the error for files that cannot be read again.
    once_only: Option<Error>,
}

pub struct Group {
    /// A hash of the header and the settings.
    key: u64,
    /// The first table's file: its position, and its name if the league has several.
    file: (usize, Option<Arc<str>>),
    pub decision: Decision,
    /// None once the decision is that of all the rows.
    pub profile: Option<Profile>,
    /// How many remarks came before the first table.
    pub position: Option<usize>,
}

impl Groups {
    /// The group of a table with this header, whose `own` decision a new group starts from.
    pub fn join(
        &mut self,
        header: Header,
        own: Decision,
        file: (usize, Option<Arc<str>>),
        options: &AllOptions,
    ) -> Result<&mut Group> {
        if let Some(at) = self.again.next() {
            return Ok(&mut self.groups[at]);
        }
        let words: Option<Vec<String>> =
            header.place.map(|_| header.row.cells().map(word).collect());
        let is_form = matches!(own.plan.shape, Shape::Form(_));
        let key = hash((words, header.row.source, is_form, options.of(file.0).on_rows()));
        let fits = |it: &Group| {
            it.key == key && it.profile.is_some() && it.decision.notations & own.notations != 0
        };
        let at = self.groups.iter().position(fits).unwrap_or(self.groups.len());
        if let Some(group) = self.groups.get_mut(at) {
            group.decision.notations &= own.notations;
        } else {
            // So that memory does not grow with the number of headers.
            let profiles = self.groups.iter().flat_map(|group| &group.profile);
            if profiles.map(|profile| profile.bytes).sum::<usize>() > SAMPLE_BYTES {
                self.settle(options)?;
            }
            let profile = Some(Profile::new(header, own.watch.clone()));
            self.groups.push(Group { key, file, decision: own, profile, position: None });
        }
        self.joined.push(at);
        Ok(&mut self.groups[at])
    }

    /// Makes each plan final, from its whole profile.
    fn settle(&mut self, options: &AllOptions) -> Result<()> {
        for Group { file, decision, profile, .. } in &mut self.groups {
            let is_open = |profile: &Profile| profile.has_news() || decision.remarks.is_err();
            let Some(profile) = profile.take().filter(is_open) else { continue };
            let locate = |error: Error| error.in_file(file.1.as_ref());
            let whole = decide::by_profile(&profile, options.of(file.0)).map_err(locate)?;
            whole.remarks.clone().map_err(locate)?;
            if whole.plan.shape != decision.plan.shape || decision.remarks.is_err() {
                self.once_only = Some(needs_second_reading(&decision.plan, &whole.plan));
            }
            *decision = whole;
        }
        Ok(())
    }

    /// Ends the first reading. If there must be a second, gives the error for files that allow none.
    pub fn revise(&mut self, options: &AllOptions) -> Result<Option<Error>> {
        self.settle(options)?;
        if self.once_only.is_some() {
            self.again = std::mem::take(&mut self.joined).into_iter();
            self.groups.iter_mut().for_each(|group| group.position = None);
        }
        Ok(self.once_only.take())
    }

    /// Puts what there is to say about each plan before what its reading had to say.
    pub fn add_remarks(self, all: &mut Vec<Remark>) {
        for Group { file, decision, position, .. } in self.groups.into_iter().rev() {
            let (own, at) = (decision.remarks.unwrap_or_default(), position.unwrap_or(0));
            all.splice(at..at, own.into_iter().map(|remark| remark.in_file(file.1.as_ref())));
        }
    }
}

fn needs_second_reading(first: &Plan, whole: &Plan) -> Error {
    let [mut unused, used] = [first, whole].map(|plan| settings::roles(&plan.header, &plan.shape));
    unused.retain(|role| role.0 == Setting::Count && !used.contains(role));
    let ignored = unused.iter().map(|role| Setting::Ignore.is(whole.header.list(&[role.1])));
    let cause = "the whole table needs another plan than its first rows, and cannot be read twice";
    Error::new(ErrorKind::Columns, cause)
        .advise("use", settings::of(whole).into_iter().chain(ignored))
}
