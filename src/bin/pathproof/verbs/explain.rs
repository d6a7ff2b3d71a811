use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::verify::VERSION;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::output::{self, Format};
use crate::problem::{Explanation, Problem};
use crate::sheet::{Figure, sheet};
use crate::style::{STRONG, counted};

const MOST_ON_A_SHEET: usize = 100;

#[derive(clap::Args)]
pub struct Args<Options: clap::Args> {
    /// The contest's input; standard input if absent or -
    file: Option<PathBuf>,
    /// json is a proof that `verify` checks, a line for each case
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Explain this case alone
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,
    #[command(flatten)]
    options: Options,
}

#[derive(Serialize)]
struct Line<Proof> {
    version: u64,
    case: u64,
    #[serde(flatten)]
    proof: Proof,
}

pub fn run<P: Problem>(args: &Args<P::Options>) -> Outcome {
    let input = Input::open(args.file.as_deref(), P::INPUT)?;
    let in_case = |number, cause| Failure::new(format_args!("case {number}: {cause}"));
    let output = if args.format == Format::Text { output::styled() } else { output::plain() };
    output::deliver(output, |output| {
        let mut figures = Vec::new();
        each_case::<P>(input, args.case, |number, case| {
            let solved = P::explain(case, &args.options).map_err(|why| in_case(number, why))?;
            match args.format {
                Format::Text => {
                    let gap = if number > args.case.unwrap_or(1) { "\n" } else { "" };
                    write!(output, "{gap}")?;
                    describe(number, &solved, output)?;
                }
                Format::Json => {
                    let line = Line { version: VERSION, case: number, proof: P::proof(&solved) };
                    serde_json::to_writer(&mut *output, &line).map_err(io::Error::from)?;
                    writeln!(output)?;
                }
                Format::Svg if figures.len() == MOST_ON_A_SHEET => {
                    let limit = format!("a sheet holds {MOST_ON_A_SHEET} cases");
                    return Err(Failure::new(limit + "; pick one with --case"));
                }
                Format::Svg => {
                    let advice = |why| format!("{why}; --format text gives a summary");
                    let picture = solved.draw().map_err(|why| in_case(number, advice(why)))?;
                    let mut figure = Figure::label(&title(number, &solved), "ink bold");
                    figure.stack(6.0, picture);
                    figures.push(figure);
                }
            }
            Ok(())
        })?;
        if args.format == Format::Svg {
            let title = format!("{}: {}", P::NAME, counted(figures.len(), "case"));
            writeln!(output, "{}", sheet(&title, figures, P::legend()))?;
        }
        Ok(())
    })
}

/// Visits every case with its number, or only the one `chosen`. Gives how many it visited.
pub fn each_case<P: Problem>(
    input: Input,
    chosen: Option<u64>,
    mut visit: impl FnMut(u64, P::Case) -> Result<(), Failure>,
) -> Result<u64, Failure> {
    let (name, mut count) = (input.name.clone(), 0);
    for case in P::read(input) {
        let case = case.map_err(|error| name.blame(error))?;
        count += 1;
        match chosen {
            None => visit(count, case)?,
            Some(chosen) if chosen == count => return visit(count, case).map(|()| 1),
            Some(_) => {}
        }
    }
    chosen.map_or(Ok(count), |chosen| {
        let has = counted(count, "case");
        Err(Failure::new(format_args!("there is no case {chosen}: {} has {has}", name.0)))
    })
}

pub fn describe(number: u64, solved: &impl Explanation, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{STRONG}{}{STRONG:#}", title(number, solved))?;
    solved.describe(out)
}

fn title(number: u64, solved: &impl Explanation) -> String {
    format!("Case {number}: {}", solved.headline())
}
