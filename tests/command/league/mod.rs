//! `pathproof league`, run as a user runs it.

mod ballots;
mod conditions;
mod defaults;
mod files;
mod forfeits;
mod formats;
mod games;
mod intervals;
mod logs;
mod official;
mod output;
mod pitfalls;
mod plans;
mod points;
mod proofs;
mod ranges;
mod rating;
mod rows;
mod scores;
mod tables;
mod threads;
mod tie_breaks;
mod why;

use serde_json::Value;

use crate::{Desk, Run, pathproof, says};

const EXAMPLE: &str = include_str!("../../../examples/league.csv");

/// What `reads` gives for the league in which Ann beat Bob, Bob beat Cy and Cy drew with Ann.
const TRIO: &str = "Ann 1-1-0, Bob 1-0-1, Cy 0-1-1";

fn run(file: impl AsRef<[u8]>, flags: &str) -> Run {
    // On standard input, so that only its contents can tell its format.
    pathproof(&format!("league {flags}"), file)
}

#[track_caller]
fn succeeds(file: impl AsRef<[u8]>, flags: &str) -> Run {
    let run = run(&file, flags);
    assert_eq!(run.status, Some(0), "{}\n{}", run.err, String::from_utf8_lossy(file.as_ref()));
    run
}

#[track_caller]
fn json(file: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&succeeds(file, "--format json").out).unwrap()
}

#[derive(Debug, PartialEq)]
struct Standing {
    name: String,
    /// Wins, draws and losses.
    record: [u64; 3],
}

/// The standings in a text such as [`TRIO`]. A name may have a comma in it.
fn standings(text: &str) -> Vec<Standing> {
    let (mut standings, mut name) = (Vec::new(), Vec::new());
    for word in text.split(' ') {
        let numbers = word.trim_end_matches(',').split('-').map_while(|number| number.parse().ok());
        match numbers.collect::<Vec<u64>>().try_into() {
            Ok(record) => {
                standings.push(Standing { name: std::mem::take(&mut name).join(" "), record })
            }
            Err(_) => name.push(word),
        }
    }
    assert!(name.is_empty(), "{text}");
    standings
}

#[track_caller]
fn json_with(file: &str, flags: &str) -> Value {
    serde_json::from_str(&succeeds(file, &format!("--format json {flags}")).out).unwrap()
}

/// One field of each player.
fn field(players: &Value, name: &str) -> Value {
    players.as_array().unwrap().iter().map(|player| player[name].clone()).collect()
}

/// Checks each player's wins, draws and losses in ranked order, and returns standard error.
#[track_caller]
fn reads(file: impl AsRef<[u8]>, flags: &str, expected: &str) -> String {
    let run = succeeds(&file, &format!("--format json {flags}"));
    let found = standings_in(&run.out);
    assert_eq!(found, standings(expected), "{}", String::from_utf8_lossy(file.as_ref()));
    run.err
}

/// The standings that `--format json` printed.
fn standings_in(json: &str) -> Vec<Standing> {
    let json: Value = serde_json::from_str(json).unwrap();
    let standing = |player: &Value| Standing {
        name: player["name"].as_str().unwrap().to_owned(),
        record: ["wins", "draws", "losses"].map(|key| player[key].as_u64().unwrap()),
    };
    json["players"].as_array().unwrap().iter().map(standing).collect()
}

fn run_with_aliases(file: &str, aliases: &str) -> Run {
    let desk = Desk::with(&[("aliases.csv", aliases.as_bytes())]);
    desk.feed("league --format json --aliases aliases.csv", file)
}

#[track_caller]
fn refuses(file: impl AsRef<[u8]>, flags: &str, words: &[&str]) {
    let run = run(&file, flags);
    let file = String::from_utf8_lossy(file.as_ref());
    assert_eq!((run.status, &*run.out), (Some(2), ""), "{}\n{file}", run.err);
    says(&run.err, words);
}

/// A round robin decided by coin, as a list of games.
fn random_games(players: u64) -> String {
    let mut file = "winner,loser\n".to_owned();
    let mut bits = 1u64;
    for (a, b) in (0..players).flat_map(|a| (0..a).map(move |b| (a, b))) {
        bits = bits.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        file += &if bits >> 63 == 0 { format!("p{a},p{b}\n") } else { format!("p{b},p{a}\n") };
    }
    file
}
