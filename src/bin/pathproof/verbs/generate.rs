use std::io::Write;

use crate::dice::Dice;
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::problem::{Family, Problem};
use crate::progress::Progress;

/// The family whose size defaults to the contest's limit.
const LARGEST: &str = "largest";

#[derive(clap::Args)]
pub struct Args {
    /// The kind of case [default: each in turn]
    #[arg(long, value_name = "F")]
    family: Option<String>,
    /// How large each case is; --list gives the unit and the default
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// How many cases [default: one of each family asked for]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// The same arguments give the same bytes everywhere
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// List the families
    #[arg(long)]
    list: bool,
}

pub fn run<P: Problem>(args: &Args) -> Outcome {
    if args.list {
        return list::<P>();
    }
    let families = args.family.as_deref().map_or(Ok(P::FAMILIES), named::<P>)?;
    let is_largest = args.family.as_deref() == Some(LARGEST);
    let size = args.size.unwrap_or(if is_largest { limit::<P>() } else { P::SIZES.default });
    if !P::SIZES.allowed.contains(&size) {
        return Err(Failure::new(about_size::<P>()));
    }
    let cases = args.cases.unwrap_or(families.len() as u64);
    let (mut dice, (head, tail)) = (Dice::new(args.seed), P::frame(cases));
    let progress = Progress::of_steps(Some(cases));
    progress.say("generating".into());
    output::deliver(output::plain(), |output| {
        write!(output, "{head}")?;
        for (_, family) in (0..cases).zip(families.iter().cycle()) {
            write!(output, "{}", (family.make)(&mut dice, size))?;
            progress.advance(1);
        }
        Ok(write!(output, "{tail}")?)
    })
}

fn named<P: Problem>(name: &str) -> Result<&'static [Family<P::Case>], Failure> {
    let family = P::FAMILIES.iter().find(|family| family.name == name);
    family.map(std::slice::from_ref).ok_or_else(|| {
        let names: Vec<_> = P::FAMILIES.iter().map(|family| family.name).collect();
        Failure::new(format_args!("there is no family '{name}'; there are {}", names.join(", ")))
    })
}

fn list<P: Problem>() -> Outcome {
    let width = P::FAMILIES.iter().map(|family| family.name.len()).max().unwrap_or(0);
    let listed = output::deliver(output::plain(), |output| {
        let mut families = P::FAMILIES.iter();
        Ok(families.try_for_each(|f| writeln!(output, "{:width$}  {}", f.name, f.about))?)
    })?;
    crate::failure::note(format_args!("\n{}", about_size::<P>()));
    Ok(listed)
}

pub fn limit<P: Problem>() -> usize {
    *P::SIZES.steps.last().expect("there are steps")
}

fn about_size<P: Problem>() -> String {
    let (sizes, limit) = (P::SIZES, limit::<P>());
    let (meaning, default, (least, most)) =
        (sizes.meaning, sizes.default, sizes.allowed.into_inner());
    format!(
        "--size is {meaning}, from {least} to {most} (default {default}, the contest's limit {limit})"
    )
}

/// Cases at this size from every family in turn: one of each, and more while `load` has room.
pub fn mixed<P: Problem>(dice: &mut Dice, size: usize) -> Vec<P::Case> {
    let (mut cases, mut weight) = (Vec::new(), 0);
    while cases.is_empty()
        || (2 * weight < P::SIZES.load && cases.len() + P::FAMILIES.len() <= MOST_CASES)
    {
        for family in P::FAMILIES {
            cases.push((family.make)(dice, size));
            weight += cases.last().map_or(0, P::weight);
        }
    }
    cases
}

/// The statements set no limit, and a sound solution may clear its largest table for each case.
const MOST_CASES: usize = 200;

/// Splits `cases` into inputs that a sound contest solution can answer in time.
pub fn batches<P: Problem>(cases: impl IntoIterator<Item = P::Case>) -> Vec<Vec<P::Case>> {
    let (mut batches, mut weight) = (Vec::<Vec<P::Case>>::new(), 0);
    for case in cases {
        weight += P::weight(&case);
        match batches.last_mut() {
            Some(batch) if weight <= P::SIZES.load && batch.len() < MOST_CASES => batch.push(case),
            _ => {
                weight = P::weight(&case);
                batches.push(vec![case]);
            }
        }
    }
    batches
}
