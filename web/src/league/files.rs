//! The files of a league, each read by choices of its own.

use std::cell::RefCell;
use std::io::{self, Read};

use pathproof::internal::results::{Shared, file_of, preview_of, read_files};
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
    /// The position of the file that is refused, unless the whole league is.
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
    let own = files.iter().map(|file| options(file.choices.iter().chain(shared)));
    let own = own.map(|own| Ok(settings.prepare(own?))).collect::<Result<_, Error>>()?;
    let names: Vec<String> = files.iter().map(|file| file.name.clone()).collect();
    let feeds = Vec::from_iter(feeds.into_iter().map(|feed| RefCell::new(Reader::from(feed))));
    let mut open = |at: usize| -> io::Result<Box<dyn Read>> {
        feeds[at].borrow_mut().rewind()?;
        Ok(Box::new(Shared(&feeds[at])))
    };
    let (results, previews) = read_files(&names, &mut open, &all, own);
    let is_in_a_file = |error: &&Error| previews.is_empty() || file_of(error).is_some();
    let refused = results.as_ref().err().filter(is_in_a_file).map(preview_of);
    plans.extend(previews.iter().chain(refused).map(|it| Plan::new(it.file, &it.name, it)));
    let file = refused.map(|preview| preview.file);
    results.map_err(|error| Refusal { error, file })
}
