use std::io::{BufReader, Write};
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::explain::each_case;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, is_stdin};
use crate::output;
use crate::problem::Problem;
use crate::style::counted;

/// The version of the proofs that `explain` writes. Every earlier one must stay readable.
pub const VERSION: u64 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// The contest's input; - for standard input
    input: PathBuf,
    /// What `explain --format json` wrote; - for standard input
    proof: PathBuf,
    /// Check a proof of this case alone, as `explain --case` writes it
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,
}

#[derive(Deserialize)]
struct Header {
    version: Option<Value>,
    case: Option<Value>,
    moves: Option<Value>,
}

pub fn run<P: Problem>(args: &Args) -> Outcome {
    if is_stdin(Some(&args.input)) && is_stdin(Some(&args.proof)) {
        return Err(Failure::new("the input and the proof cannot both be standard input"));
    }
    let input = Input::open(Some(&args.input), P::INPUT)?;
    let proof = Input::open(Some(&args.proof), "a proof: what `explain --format json` wrote")?;
    let name = proof.name.0.clone();
    // PowerShell's `>` writes UTF-16.
    let text = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(proof);
    let lines = serde_json::Deserializer::from_reader(BufReader::new(text)).into_iter();
    let mut lines = lines.map(|line| {
        let line = line.map_err(|error| error.to_string()).and_then(with_header);
        line.map_err(|cause| Failure::new(format_args!("cannot read the proof {name}: {cause}")))
    });

    let mut is_mid_game = false;
    let count = each_case::<P>(input, args.case, |number, case| {
        let fails =
            |cause: &str| Failure::Verdict(format!("the proof fails in case {number}: {cause}"));
        let (header, line) = lines.next().ok_or_else(|| fails("it is missing"))??;
        if header.case.as_ref().and_then(Value::as_u64) != Some(number) {
            let found = header.case.unwrap_or_default();
            return Err(fails(&format!("it is missing; the next line is for case {found}")));
        }
        is_mid_game |= header.moves.is_some();
        let not_ours = |error| fails(&format!("it is not a {} proof: {error}", P::NAME));
        let proof = serde_json::from_str(line.get()).map_err(not_ours)?;
        P::verify(case, proof).map_err(|flaw| fails(&flaw))
    })?;
    if args.case.is_none() && lines.next().transpose()?.is_some() {
        let has = counted(count, "case");
        return Err(Failure::Verdict(format!("the proof has an extra case: the input has {has}")));
    }
    let scope = if is_mid_game { ", after the moves that the proof lists" } else { "" };
    output::deliver(output::plain(), |output| {
        Ok(writeln!(output, "verified: {}{scope}", counted(count, "case"))?)
    })
}

fn with_header(line: Box<RawValue>) -> Result<(Header, Box<RawValue>), String> {
    if !line.get().starts_with('{') {
        return Err("expected a JSON object for each case".into());
    }
    let header: Header = serde_json::from_str(line.get()).map_err(|error| error.to_string())?;
    match &header.version {
        Some(version) if version.as_u64() == Some(VERSION) => Ok((header, line)),
        Some(version) => {
            Err(format!("unknown version {version}; this release reads version {VERSION}"))
        }
        None => Err("a case has no \"version\"".into()),
    }
}
