//! `league verify`: checks a proof file against the results, without the solver.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::path::PathBuf;

use pathproof::league::{Checked, Flaw, verify};

use super::proof::Proof;
use super::read::{Options, Results, key, quoted};
use crate::failure::{Failure, Outcome};
use crate::input::{Input, is_stdin};
use crate::output;
use crate::style::counted;

const LARGEST_PROOF: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Args {
    /// The results, as given to `league`
    file: PathBuf,
    /// What `league --proof` wrote
    proof: PathBuf,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Outcome {
    if is_stdin(Some(&args.file)) && is_stdin(Some(&args.proof)) {
        return Err(Failure::new("the results and the proof cannot both be standard input"));
    }
    let proof = read_proof(Input::open(Some(&args.proof), "a proof")?)?;
    let results = super::load(Some(&args.file), &args.options)?;
    let fails = |flaw| Failure::Verdict(format!("the proof fails: {flaw}"));
    let verdict = describe(check(&results, &proof).map_err(fails)?, proof.search_bound);
    output::deliver(output::plain(), |output| Ok(writeln!(output, "verified: {verdict}")?))
}

fn read_proof(input: Input) -> Result<Proof, Failure> {
    let name = input.name.0.clone();
    let mut bytes = Vec::new();
    let proof = match input.take(LARGEST_PROOF).read_to_end(&mut bytes) {
        Ok(length) if length as u64 == LARGEST_PROOF => {
            Err("a proof has less than 1 GiB".to_owned())
        }
        Ok(_) => Proof::parse(&bytes),
        Err(error) => Err(error.to_string()),
    };
    proof.map_err(|cause| Failure::new(format_args!("{name}: {cause}")))
}

fn check(results: &Results, proof: &Proof) -> Result<Checked, String> {
    let players: HashMap<String, usize> =
        results.names.iter().map(|name| key(name)).zip(0..).collect();
    let player = |name: &String| {
        players
            .get(&key(name))
            .copied()
            .ok_or_else(|| format!("{} is not in the results", quoted(name)))
    };
    let order: Vec<usize> = proof.ranking.iter().map(player).collect::<Result<_, _>>()?;
    let explain = |flaw| explain(flaw, &results.names);
    let upsets = results.league.upsets(&order).map_err(explain)?;
    if upsets != proof.upsets {
        return Err(format!("the ranking has {}, not {}", counted(upsets, "upset"), proof.upsets));
    }
    let packings = proof
        .packings(&order)
        .map_err(|rank| format!("a cycle has rank {rank}, but no player has"))?;
    let checked = verify(&results.league, &order, &packings).map_err(explain)?;
    if checked.lower_bound() < proof.lower_bound {
        Err(format!(
            "the cycles show a lower bound of {}, not {}",
            checked.lower_bound(),
            proof.lower_bound
        ))
    } else if proof.search_bound > Some(upsets) {
        Err("the bound from search is above the ranking's upsets".to_owned())
    } else {
        Ok(checked)
    }
}

fn explain(flaw: Flaw, names: &[String]) -> String {
    let name = |player: usize| quoted(&names[player]);
    match flaw {
        Flaw::Repeated(player) => format!("the ranking lists {} twice", name(player)),
        Flaw::Missing(player) => format!("the ranking leaves out {}", name(player)),
        Flaw::Shared(player) => format!("{} is in two packings", name(player)),
        Flaw::Overloaded { winner, loser } => {
            format!("the cycles outweigh the margin of {} over {}", name(winner), name(loser))
        }
        other => other.to_string(),
    }
}

fn describe(checked: Checked, search_bound: Option<u64>) -> String {
    let (upsets, bound) = (counted(checked.upsets(), "upset"), checked.lower_bound());
    if checked.upsets() == bound {
        return format!("the ranking has {upsets}, and no ranking has fewer. It is optimal.");
    }
    let unchecked = match search_bound.filter(|&claim| claim > bound) {
        Some(claim) => {
            format!("The bound of {claim} rests on exhaustive search, and is not checked here.")
        }
        None => "This does not show that it is optimal.".to_owned(),
    };
    format!("the ranking has {upsets}, and no ranking has fewer than {bound}.\n{unchecked}")
}
