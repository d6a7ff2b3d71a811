//! The `pathproof` command.

mod args;
mod failure;
mod input;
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

use crate::args::{Cli, Command};

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Ranking(args) => args.run::<ranking::Ranking>(),
        Command::Pattern(args) => args.run::<pattern::PatternLock>(),
        Command::Tiles(args) => args.run::<tiles::Tiles>(),
        Command::Completions { shell } => verbs::completions::run(shell),
    };
    outcome.unwrap_or_else(failure::Failure::report)
}
