//! `league verify`: checks a proof file against the results, without the solver.

use std::io::Write;
use std::path::PathBuf;

use pathproof::internal::standings::check;

use super::load::{Sources, print_remarks};
use super::options::Options;
use super::proof;
use crate::failure::{Failure, Outcome, note};
use crate::input::{Input, is_stdin};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Use the same flags for reading the file as you did for `league`.

The exit status is 0 if the proof holds, 1 if it does not, and 2 if a file cannot be read.")]
pub struct Args {
    /// The results files that were given to `league`
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The file that `league --proof` saved
    proof: PathBuf,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Outcome {
    if args.files.iter().any(|file| is_stdin(Some(file))) && is_stdin(Some(&args.proof)) {
        return Err(Failure::new("the results and the proof cannot both be standard input"));
    }
    let input = Input::open(Some(&args.proof), "a proof")?;
    let name = input.name.0.clone();
    let proof = proof::read(input).map_err(|why| Failure::new(format_args!("{name}: {why}")))?;
    let settings = proof.settings().prepare(args.options.settings.clone());
    let sources = Sources::new(&args.files, &args.options)?;
    let (results, refusal) = match sources.read(settings.clone(), false) {
        Ok(results) => (results, None),
        Err(refusal) => match sources.read(settings, true) {
            Ok(results) => (results, Some(refusal)),
            Err(_) => return Err(refusal),
        },
    };
    print_remarks(&results);
    let verdict = check(&proof, results.league(), results.names(), |name| results.player(name));
    if let Some(refusal) = refusal {
        // The proof has the names, so it holds only if they are decoded as they were for it.
        if verdict.is_err() {
            refusal.print();
        }
        note("note: the text was decoded as earlier releases did");
    }
    let verdict = verdict.map_err(|flaw| Failure::Verdict(format!("the proof fails: {flaw}")))?;
    output::deliver(output::plain(), |output| Ok(writeln!(output, "verified: {verdict}")?))
}
