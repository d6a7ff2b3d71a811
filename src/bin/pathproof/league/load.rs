//! Reads the results files, and words what the reader has to say.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pathproof::internal::render::printable;
use pathproof::internal::results::{file_of, read_files};
use pathproof::internal::standings::as_saved;
use pathproof::results::{self, Choice, ErrorKind, Results};

use super::options::{Options, as_flags, for_shell};
use super::reread::Rereadable;
use crate::failure::{Failure, note};
use crate::input::is_stdin;
use crate::style::{MARKED, STRONG};

const RESULTS: &str = "a league's results, such as CSV with the header winner,loser";
const ALIASES: &str = "an old name and a new one in each row";

/// Reads the files as one league, and says on standard error how they were understood. `keep` adds
/// what the reader must keep besides the totals.
pub fn load(
    paths: &[PathBuf],
    options: &Options,
    keep: impl FnOnce(results::Options) -> results::Options,
) -> Result<Results, Failure> {
    let results = Sources::new(paths, options)?.read(keep(options.settings.clone()), false)?;
    print_remarks(&results);
    Ok(results)
}

pub fn print_remarks(results: &Results) {
    for remark in results.remarks() {
        let (style, label) =
            if remark.is_warning() { (MARKED, "warning") } else { (STRONG, "note") };
        note(format_args!("{style}{label}{style:#}: {}", printable(&remark.worded(&as_flags))));
    }
}

/// Whether this file alone can be read, and has such a player.
pub fn has_player(path: &Path, options: &Options, name: &str) -> bool {
    let paths = [path.to_owned()];
    let results =
        Sources::new(&paths, options).and_then(|it| it.read(options.settings.clone(), false));
    results.is_ok_and(|results| results.player(name).is_some())
}

/// A league's files.
pub struct Sources<'a> {
    files: Vec<Rereadable<'a>>,
    aliases: Option<Rereadable<'a>>,
}

impl<'a> Sources<'a> {
    pub fn new(paths: &'a [PathBuf], options: &'a Options) -> Result<Self, Failure> {
        options.settings.check().map_err(|why| Failure::new(why.worded(&as_flags)))?;
        let (aliases, from_stdin) =
            (options.aliases.as_deref(), paths.iter().filter(|path| is_stdin(Some(path))).count());
        if from_stdin > 1 {
            return Err(Failure::new("only one of the files can be standard input"));
        } else if from_stdin > 0 && aliases.is_some() && is_stdin(aliases) {
            return Err(Failure::new("the results and the aliases cannot both be standard input"));
        }
        let files = paths.iter().map(|path| Rereadable::new(path)).collect();
        Ok(Self { files, aliases: aliases.map(Rereadable::new) })
    }

    /// With `is_old`, text is decoded as earlier releases did.
    pub fn read(&self, mut settings: results::Options, is_old: bool) -> Result<Results, Failure> {
        if let Some(aliases) = &self.aliases {
            let failure = |why| Failure::new(format_args!("{}: {why}", aliases.name()));
            let file = decoded(aliases.open(ALIASES)?, is_old, &results::Options::new());
            let file = file.map_err(|why| failure(why.to_string()))?;
            settings = settings.aliases(file).map_err(|why| failure(why.worded(&as_flags)))?;
        }
        let (names, mut unopened) = (Vec::from_iter(self.files.iter().map(Rereadable::name)), None);
        let mut open = |at: usize| match self.files[at].open(RESULTS) {
            Ok(file) => decoded(file, is_old, &settings),
            Err(failure) => {
                unopened = Some(failure);
                Err(io::ErrorKind::NotFound.into())
            }
        };
        let (results, _) = read_files(&names, &mut open, &settings, Vec::new());
        results.map_err(|why| match (unopened, &names[..]) {
            (Some(failure), _) if why.kind() == ErrorKind::Io => failure,
            (_, [name]) if file_of(&why).is_none() => {
                Failure::new(format_args!("{name}: {}", explain(&why)))
            }
            _ => Failure::new(explain(&why)),
        })
    }
}

fn decoded<'a>(
    file: Box<dyn Read + 'a>,
    is_old: bool,
    settings: &results::Options,
) -> io::Result<Box<dyn Read + 'a>> {
    if is_old { as_saved(file, settings) } else { Ok(file) }
}

/// The error. Advice that has been tried is the whole command to run.
fn explain(error: &results::Error) -> String {
    let is_command = |choices: &[Choice]| {
        error
            .advice()
            .iter()
            .any(|advice| advice.example().is_some() && advice.choices() == choices)
    };
    let wording = |choices: &[Choice]| {
        if is_command(choices) { command_with(choices) } else { as_flags(choices) }
    };
    error.worded(&wording)
}

/// The command that was typed, with more flags. They go before any `--`, after which all are files.
fn command_with(choices: &[Choice]) -> String {
    let typed = std::env::args_os().skip(1).map(|word| for_shell(&word.to_string_lossy()));
    let mut words: Vec<String> = typed.collect();
    let end_of_flags = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.insert(end_of_flags, as_flags(choices));
    format!("pathproof {}", words.join(" "))
}
