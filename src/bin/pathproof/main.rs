//! The `pathproof` command.

mod args;
mod dice;
mod failure;
mod input;
#[clippy::msrv = "1.58"]
mod judge;
mod league;
mod output;
mod pattern;
mod problem;
mod progress;
mod ranking;
mod sheet;
mod style;
mod tiles;
mod verbs;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match args::Cli::try_parse() {
        Ok(cli) => cli.run().unwrap_or_else(failure::Failure::report),
        Err(error) => args::report(&error),
    }
}
