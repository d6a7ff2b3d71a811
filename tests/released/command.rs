//! The released commands, flags and JSON fields, and a league proof of version 2. Older proofs are
//! in `tests/command`.

use std::mem::discriminant;
use std::process::Command;

use serde_json::Value;

fn pathproof(args: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathproof"));
    command.args(args.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{args}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_command_keeps_its_flags() {
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = pathproof(&format!("{command} --help"));
        let words: Vec<_> = help.split([' ', '\n', ',']).collect();
        for flag in flags.split_whitespace() {
            assert!(words.contains(&flag), "`{command}` has lost {flag}");
        }
    }
}

/// Checks that `now` has every field of `released`, with a value of the same type.
fn assert_same_fields(released: &Value, now: Option<&Value>, path: &str) {
    let now = now.unwrap_or_else(|| panic!("{path} is gone"));
    assert_eq!(discriminant(released), discriminant(now), "{path} has another type");
    match released {
        Value::Object(fields) => {
            for (name, field) in fields {
                assert_same_fields(field, now.get(name), &format!("{path}.{name}"));
            }
        }
        Value::Array(items) if !items.is_empty() => {
            assert_same_fields(&items[0], now.get(0), &format!("{path}[0]"));
        }
        _ => {}
    }
}

/// Each line of `json.txt` is a command, and what a release printed for it.
#[test]
fn json_keeps_its_fields() {
    for line in include_str!("json.txt").lines() {
        let (command, released) = line.split_once(": ").unwrap();
        let released: Value = serde_json::from_str(released).unwrap();
        let now: Value =
            serde_json::from_str(&pathproof(&format!("{command} --format json"))).unwrap();
        assert_eq!(now["version"], released["version"], "{command}");
        assert_same_fields(&released, Some(&now), &format!("`{command}`: "));
    }
}

#[test]
fn csv_keeps_its_first_columns() {
    let columns = "rank,name,wins,draws,losses,wins_vs_next,draws_vs_next,losses_vs_next,\
                   could_swap,games,points,rating,by_alphabet";
    assert!(pathproof("league examples/league.csv --format csv").starts_with(columns));
    let with_ranges = pathproof("league examples/league.csv --format csv --ranges");
    assert!(with_ranges.starts_with(&format!("{columns},best_rank,worst_rank")));
}

#[test]
fn a_league_proof_that_d29dec6_saved_verifies() {
    let verdict =
        pathproof("league verify tests/released/ladder.csv tests/released/ladder-v2.json");
    assert!(verdict.contains("4 upsets") && verdict.contains("It is optimal"), "{verdict}");
}
