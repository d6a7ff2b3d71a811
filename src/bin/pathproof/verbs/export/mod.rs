//! Writes what a contest needs, out of this package's own source.

mod bundle;
mod kit;
mod package;

use std::io::Write;
use std::path::PathBuf;

pub use self::kit::{Kit, PATTERN, RANKING, TILES};
use crate::failure::Outcome;
use crate::output;
use crate::problem::Problem;

#[derive(clap::Subcommand)]
pub enum What {
    /// Print a solution as one Rust file with no dependencies
    Solution,
    /// Write an ICPC problem package, in the legacy format
    Package {
        /// A new or empty folder; judges want its name in lower-case letters and digits
        dir: PathBuf,
    },
}

pub fn run<P: Problem>(what: &What) -> Outcome {
    match what {
        What::Solution => output::deliver(output::plain(), |out| {
            Ok(out.write_all(bundle::solution::<P>().as_bytes())?)
        }),
        What::Package { dir } => package::write::<P>(dir),
    }
}
