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

/// Each line of `json.txt` is a command, and what it printed when the line was added.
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
fn csv_keeps_the_columns_of_points_and_intervals() {
    let flags = "--points 3,1,0 --adjust Otters=1 --tie-break buchholz --bootstrap 39";
    let table = pathproof(&format!("league examples/league.csv {flags} --format csv"));
    let header: Vec<_> = table.lines().next().unwrap().split(',').collect();
    let columns = "rank_by_upsets scored conceded adjustment buchholz \
                   rank_low rank_high rating_low rating_high";
    for column in columns.split(' ') {
        assert!(header.contains(&column), "{column} is gone");
    }
}

#[test]
fn grades_keep_their_columns() {
    // It does not compile alone, so no test is run.
    let grades = pathproof("tiles grade tests/released/solvers.rs --format csv");
    assert!(grades.starts_with("file,verdict,passed,tests,cpu_seconds,memory_mb,reason"));
}

#[test]
fn tie_breaks_keep_their_names() {
    let rules = "difference,scored,upsets,wins,played-wins,away-scored,away-wins,head-to-head,\
                 head-to-head-difference,head-to-head-scored,head-to-head-away-scored,\
                 head-to-head-again,direct-encounter,buchholz,buchholz-cut-1,buchholz-cut-2,\
                 buchholz-median,sonneborn-berger";
    let table =
        pathproof(&format!("league examples/league.csv --points 3,1,0 --tie-break {rules}"));
    assert!(table.contains("Badgers"));
}

#[test]
fn a_league_proof_that_d29dec6_saved_verifies() {
    let verdict =
        pathproof("league verify tests/released/ladder.csv tests/released/ladder-v2.json");
    assert!(verdict.contains("4 upsets") && verdict.contains("It is optimal"), "{verdict}");
}
