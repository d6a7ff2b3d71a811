use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::explain::proofs;
use crate::{Desk, PROBLEMS, Run, example, pathproof};

fn verify(problem: &str, input: &str, proofs: &[Value]) -> Run {
    let lines: String = proofs.iter().map(|proof| format!("{proof}\n")).collect();
    Desk::with(&[("in", input.as_bytes())]).feed(&format!("{problem} verify in -"), &lines)
}

/// The files in `proofs/` are what releases wrote. Never change one.
#[test]
fn version_1_proofs_still_verify() {
    for (problem, proof, flags) in [
        ("ranking", "ranking", ""),
        ("pattern", "pattern", ""),
        ("tiles", "tiles", ""),
        ("tiles", "tiles-mid-game", "--case 3"),
    ] {
        let files = format!("examples/{problem}.in tests/command/proofs/{proof}-v1.jsonl");
        pathproof(&format!("{problem} verify {files} {flags}"), "").ends(0, &["verified"]);
    }
}

#[test]
fn a_proof_must_have_each_case_once_and_a_known_version() {
    for problem in PROBLEMS {
        let input = example(&format!("{problem}.in"));
        let all = proofs(&format!("{problem} explain"), &input);
        let verify = |proofs: &[Value]| verify(problem, &input, proofs);
        verify(&all[1..]).ends(1, &["case 1", "missing"]);
        verify(&all[..all.len() - 1]).ends(1, &["missing"]);
        verify(&[&all[..], &all[..1]].concat()).ends(1, &["extra case"]);
        verify(&[json!({"version": 1, "case": 1})]).ends(1, &[&format!("not a {problem} proof")]);
        verify(&[json!({"version": 2, "case": 1})]).ends(2, &["unknown version 2"]);
        verify(&[json!([1])]).ends(2, &["cannot read the proof"]);
    }
}

#[test]
fn a_proof_that_powershell_saved_verifies() {
    let proof = pathproof("tiles explain examples/tiles.in --format json", "").ok();
    let text = format!("\u{FEFF}{}", proof.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    pathproof("tiles verify examples/tiles.in -", utf16).ends(0, &["verified: 5 cases"]);
}

#[test]
fn a_false_matching_is_named() {
    for (matching, reason) in [
        ("...", "not maximum"),
        (">><", "overlap on 1,2"),
        (">..", "no other half"),
        ("><>", "not a white tile"),
        ("><^", "not a white tile"),
        ("><X", "another board"),
        ("><", "another board"),
        ("><?", "unknown symbol"),
    ] {
        let proof = json!({
            "version": 1, "case": 1, "winner": 1, "openings": [[1, 1], [1, 3]], "matching": [matching],
        });
        verify("tiles", "1 3\n...\n", &[proof]).ends(1, &[reason]);
    }
}

/// Changes of a true proof that must each make it false. `pick` chooses where.
fn falsehoods(proof: &Value, pick: usize) -> Vec<Value> {
    let mut all = Vec::new();
    let mut edit = |field: &str, change: &dyn Fn(&mut Vec<Value>, usize)| {
        if let Some(list) = proof[field].as_array() {
            let mut changed = list.clone();
            change(&mut changed, pick % list.len().max(1));
            if changed != *list {
                all.push(proof.clone());
                all.last_mut().unwrap()[field] = changed.into();
            }
        }
    };
    for field in ["ranking", "patterns", "openings", "matching"] {
        edit(field, &|list, at| drop(list.drain(at..list.len().min(at + 1))));
        edit(field, &|list, at| list.extend(list.get(at).cloned()));
    }
    edit("ranking", &|list, at| list.swap(at.saturating_sub(1), at));
    edit("patterns", &|list, _| list.insert(0, json!([1, 2, 3, 4 + pick % 3])));
    edit("openings", &|list, at| list.insert(at, json!([1 + pick % 8, 1 + pick / 8 % 8])));
    edit("matching", &|rows, at| {
        rows[at] = rows[at].as_str().unwrap().replacen("><", "..", 1).into()
    });
    if let Some(winner) = proof["winner"].as_u64() {
        all.push(proof.clone());
        all.last_mut().unwrap()["winner"] = (3 - winner).into();
    }
    all
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40, rng_seed: RngSeed::Fixed(2012), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn true_proofs_pass_and_their_mutants_fail(seed: u32, case in 0..18usize, pick: usize) {
        for problem in PROBLEMS {
            let make = |seed: u32| pathproof(&format!("{problem} gen --cases 18 --seed {seed}"), "").ok();
            let input = make(seed);
            let mut all = proofs(&format!("{problem} explain"), &input);
            verify(problem, &input, &all).ends(0, &["verified: 18 cases"]);
            verify(problem, &make(!seed), &all).ends(1, &["the proof fails"]);
            for falsehood in falsehoods(&all[case].clone(), pick) {
                all[case] = falsehood;
                verify(problem, &input, &all).ends(1, &[&format!("fails in case {}:", case + 1)]);
            }
        }
    }
}
