use clap::{Args, Parser, Subcommand};

use crate::failure::Outcome;
use crate::problem::Problem;
use crate::verbs::solve;

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Order a round robin's players so that each beat the next
    Ranking(ProblemArgs),
    /// Recover an unlock pattern from its smudge
    Pattern(ProblemArgs),
    /// Decide who wins the Game of Tiles
    Tiles(ProblemArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ProblemArgs {
    #[command(flatten)]
    solve: solve::Args,
}

impl ProblemArgs {
    pub fn run<P: Problem>(self) -> Outcome {
        solve::run::<P>(&self.solve)
    }
}
