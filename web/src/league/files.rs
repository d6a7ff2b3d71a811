//! The files of a league, each read by choices of its own.

use pathproof::internal::results::{Files, file_of, preview_of};
use pathproof::internal::standings::Settings;
use pathproof::results::{Error, Results};
use serde::Deserialize;
use tsify::Tsify;

use super::plan::Plan;
use super::settings::{Choice, options};
use crate::feed::{Feed, Reader};

#[derive(Deserialize, Tsify)]
pub struct FileChoices {
    name: String,
    choices: Vec<Choice>,
}

pub struct Refusal {
    pub error: Error,
    /// The position of the file that was being read, unless all had been.
    pub file: Option<usize>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal { error, file: None }
    }
}

/// `shared` applies to every file. `plans` gets one for each file or sheet, up to any that is refused.
pub fn read(
    files: &[FileChoices],
    feeds: Vec<Feed>,
    shared: &[Choice],
    settings: &Settings,
    plans: &mut Vec<Plan>,
) -> Result<Results, Refusal> {
    // The warnings about the whole league depend on what any file has been told.
    let all = files.iter().flat_map(|file| &file.choices).chain(shared);
    let all = settings.prepare(options(all)?);
    let mut league = Files::new(&all, files.len());
    for (at, (file, feed)) in files.iter().zip(feeds).enumerate() {
        let own = settings.prepare(options(file.choices.iter().chain(shared))?);
        let added = league.add_by(&own, &file.name, &mut Reader::from(feed), Reader::rewind);
        let previews = &league.previews()[plans.len()..];
        plans.extend(previews.iter().map(|preview| Plan::new(at, &preview.name, preview)));
        if let Err(error) = added {
            plans.push(Plan::new(at, file_of(&error).unwrap_or(&file.name), preview_of(&error)));
            return Err(Refusal { error, file: Some(at) });
        }
    }
    Ok(league.finish()?)
}
