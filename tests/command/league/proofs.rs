//! `--proof` and `league verify`.

use std::fs;

use super::EXAMPLE;
use crate::{Desk, Run, command, says};

/// As version 1 wrote it for the example. This must verify for ever.
const VERSION_1: &str = r#"{"version":1,"ranking":["Otters","Badgers","Herons","Foxes","Wrens"],"upsets":1,"lower_bound":1,"packings":[{"denominator":1,"cycles":[[1,[5,1,2]]]}]}"#;

fn desk_with(results: &str) -> Desk {
    Desk::with(&[("results", results.as_bytes())])
}

fn verify(results: &str, proof: &str) -> Run {
    let desk = Desk::with(&[("results", results.as_bytes()), ("proof", proof.as_bytes())]);
    desk.run("league verify results proof")
}

#[test]
fn a_version_1_proof_still_verifies() {
    let run = verify(EXAMPLE, VERSION_1);
    assert_eq!(run.status, Some(0), "{}", run.err);
    says(&run.out, &["1 upset", "It is optimal"]);
}

#[test]
fn a_version_1_proof_with_fractions_and_a_search_bound_still_verifies() {
    let run =
        verify(include_str!("proofs/two-groups.csv"), include_str!("proofs/two-groups-v1.json"));
    says(&run.out, &["35 upsets", "fewer than 34", "35 rests on exhaustive search"]);
}

/// A Möbius ladder with every game played twice: cycles show 3 upsets, and a cut shows 4.
fn ladder() -> String {
    format!("winner,loser\n{}", "A,D\nB,A\nB,C\nC,F\nD,C\nD,E\nE,B\nF,A\nF,E\n".repeat(2))
}

/// Version 2 for the ladder. This must verify for ever.
const VERSION_2: &str = r#"{"version":2,"ranking":["B","D","C","F","A","E"],"upsets":4,"lower_bound":4,"packings":[{"denominator":1,"cycles":[],"cuts":[[2,[[5,2,3,4],[3,4,6,1],[6,1,5,2]]]]}]}"#;

#[test]
fn version_2_is_written_only_for_cuts() {
    for (results, version) in [(EXAMPLE, 1), (&ladder(), 2)] {
        let desk = desk_with(results);
        assert!(!desk.run("league results --proof proof").out.contains("exhaustive"));
        let proof = fs::read_to_string(desk.path("proof")).unwrap();
        assert!(proof.starts_with(&format!("{{\"version\":{version},")), "{proof}");
        assert_eq!(proof.contains("cuts"), version == 2);
        says(&desk.run("league verify results proof").out, &["It is optimal"]);
    }
}

#[test]
fn a_version_2_proof_verifies_unless_its_cut_is_false() {
    says(&verify(&ladder(), VERSION_2).out, &["4 upsets", "It is optimal"]);
    for (true_part, false_part, cause) in [
        ("[[2,[", "[[3,[", "outweigh"),
        (",[6,1,5,2]", "", "lower bound of 2, not 4"),
        ("[6,1,5,2]", "[5,2,3,4]", "outweigh"),
        ("[6,1,5,2]", "[7,1,5,2]", "rank 7"),
    ] {
        verify(&ladder(), &VERSION_2.replace(true_part, false_part)).ends(1, &[cause]);
    }
}

#[test]
fn a_proof_of_a_misread_file_says_how_it_differs() {
    // The first release took 2.0 and 2 for two players, and counted a game from each side twice.
    let ids = r#"{"version":1,"ranking":["1","2","3","4","1.0","2.0","3.0","4.0"],"upsets":0,"lower_bound":0,"packings":[]}"#;
    let doubled = r#"{"version":1,"ranking":["Otters","Badgers","Herons","Foxes"],"upsets":2,"lower_bound":2,"packings":[{"denominator":1,"cycles":[[2,[4,1,2]]]}]}"#;
    let games = "winner,loser\nOtters,Badgers\nOtters,Herons\nFoxes,Otters\nBadgers,Herons\n\
                 Badgers,Foxes\nHerons,Foxes\n";
    let hint = "read this file differently";
    verify(games, doubled).ends(1, &["has 1 upset, not 2, in these 6 games", hint]);
    let words =
        ["\"1\", \"2\", \"3\" and 5 more are not in the results", "leaves out \"Badgers\"", hint];
    verify(games, ids).ends(1, &words);
}

#[test]
fn a_saved_proof_verifies() {
    let desk = desk_with(&super::random_games(13));
    says(&desk.run("league results --proof proof").out, &["proved optimal"]);
    says(&desk.run("league verify results proof").out, &["verified", "It is optimal"]);
}

#[test]
fn exhaustive_search_is_never_passed_off_as_checked() {
    let beats =
        |a: usize, b: usize| if [1, 3, 4, 5, 9].contains(&((b + 11 - a) % 11)) { '1' } else { '0' };
    let paley: String =
        (0..11).flat_map(|a| (0..11).map(move |b| beats(a, b)).chain(['\n'])).collect();
    let desk = desk_with(&format!("11\n{paley}"));
    let words =
        ["Lower bound: 20, proved optimal", "exhaustive search; a proof file can show only 19"];
    says(&desk.run("league results --proof proof").out, &words);
    says(&desk.run("league results --format json").err, &words);
    let run = desk.run("league verify results proof");
    assert_eq!(run.status, Some(0));
    says(&run.out, &["20 upsets", "fewer than 19", "not checked"]);
    assert!(!run.out.contains("optimal"));
}

#[test]
fn false_proofs_are_rejected() {
    for (true_part, false_part, cause) in [
        ("\"upsets\":1", "\"upsets\":0", "has 1 upset, not 0"),
        ("\"lower_bound\":1", "\"lower_bound\":2", "lower bound of 1, not 2"),
        ("\"lower_bound\":1", "\"lower_bound\":1,\"search_bound\":2", "above"),
        ("\"Otters\",\"Badgers\"", "\"Badgers\",\"Otters\"", "2 upsets, not 1"),
        ("\"Foxes\",", "", "leaves out \"Foxes\""),
        ("Foxes", "WRENS", "\"Wrens\" twice"),
        ("Foxes", "Moles", "\"Moles\" is not in the results"),
        ("[1,[5,1,2]]", "", "lower bound of 0, not 1"),
        ("[1,[", "[2,[", "margin of \"Wrens\" over \"Otters\""),
        ("5,1,2", "2,1,5", "margin of \"Badgers\" over \"Otters\""),
        ("5,1,2", "5,0,2", "rank 0"),
        ("\"denominator\":1", "\"denominator\":0", "denominator"),
    ] {
        let run = verify(EXAMPLE, &VERSION_1.replace(true_part, false_part));
        assert_eq!(run.status, Some(1), "{false_part}: {}", run.err);
        says(&run.err, &["the proof fails", cause]);
    }
    assert_eq!(verify(&EXAMPLE.replace("Wrens,Otters", "Otters,Wrens"), VERSION_1).status, Some(1));
}

#[test]
fn unreadable_proofs_are_errors() {
    for (proof, cause) in [
        ("", "not a proof"),
        (&VERSION_1[..40], "line 1 column 40"),
        (&VERSION_1.replace("[1,[", "[0.5,["), "not a proof"),
        ("{\"version\":3}", "version 3"),
    ] {
        let run = verify(EXAMPLE, proof);
        assert_eq!(run.status, Some(2));
        says(&run.err, &[cause]);
    }
}

#[test]
fn a_proof_never_replaces_the_results() {
    let desk = desk_with(EXAMPLE);
    let results = desk.path("results");
    let mut piped = command("league");
    piped.arg("--proof").arg(&results).stdin(fs::File::open(&results).unwrap());
    for run in [desk.run("league results --proof ./results"), Run::of(&mut piped)] {
        assert_eq!(run.status, Some(2));
        says(&run.err, &["it is the results file"]);
    }
    assert_eq!(fs::read_to_string(results).unwrap(), EXAMPLE);
    says(&desk.run("league results --proof nowhere/proof").err, &["no such folder"]);
}

#[test]
fn a_proof_never_replaces_the_aliases() {
    let desk = desk_with(EXAMPLE);
    fs::write(desk.path("aliases"), "Otters,Stoats\n").unwrap();
    let run = desk.run("league results --aliases aliases --proof ./aliases");
    says(&run.err, &["it is the aliases file"]);
    assert_eq!(fs::read_to_string(desk.path("aliases")).unwrap(), "Otters,Stoats\n");
}

#[test]
fn a_proof_with_too_many_cuts_is_refused() {
    let desk = desk_with(EXAMPLE);
    let start = r#"{"version":2,"ranking":[],"upsets":0,"lower_bound":0,"packings":[{"#;
    let cuts = "[1,[]],".repeat(2_000_000);
    let proof = format!(r#"{start}"denominator":1,"cycles":[],"cuts":[{cuts}[1,[]]]}}]}}"#);
    fs::write(desk.path("proof"), proof).unwrap();
    let run = desk.run("league verify results proof");
    assert_eq!(run.status, Some(2));
    says(&run.err, &["more than 2000000 cuts"]);
}

#[test]
fn a_proof_replaces_only_a_proof_or_an_empty_file() {
    let games = r#"{"version":1,"ranking":[],"games":[{"winner":"A","loser":"B"}]}"#;
    for (old, is_replaced) in [
        (EXAMPLE, false),
        (games, false),
        (&format!("{VERSION_1}\nmy notes"), false),
        ("", true),
        (VERSION_2, true),
        (&format!("\u{feff}{VERSION_2}"), true),
    ] {
        let desk = Desk::with(&[("spring", EXAMPLE.as_bytes()), ("autumn", old.as_bytes())]);
        let run = desk.run("league --proof autumn spring");
        if is_replaced {
            desk.run("league verify spring autumn").ends(0, &["verified"]);
        } else {
            run.ends(2, &["autumn", "replaces only a proof or an empty file"]);
            assert_eq!(fs::read_to_string(desk.path("autumn")).unwrap(), old);
        }
    }
}

#[test]
fn a_proof_never_replaces_the_ranking() {
    let desk = desk_with(EXAMPLE);
    let mut both = command("league");
    both.arg(desk.path("results")).arg("--proof").arg(desk.path("out"));
    let status = both.stdout(fs::File::create(desk.path("out")).unwrap()).output().unwrap().status;
    assert_eq!(status.code(), Some(2));
}

#[test]
fn proofs_from_when_the_encoding_was_guessed_still_verify() {
    let proofs = [
        (EXAMPLE.replace("Otters", "Zoë"), VERSION_1.replace("Otters", "Zoë")),
        (ladder().replace('A', "Zoë"), VERSION_2.replace('A', "Zoë")),
    ];
    for (games, proof) in proofs {
        let latin = |text: &str| text.chars().map(|letter| letter as u8).collect::<Vec<u8>>();
        let utf16 = |bytes: fn(u16) -> [u8; 2]| games.encode_utf16().flat_map(bytes).collect();
        let (start, end) = games.split_at(games.rfind("Zoë").unwrap());
        for (file, label) in [
            (latin(&games), Some("windows-1252")),
            (utf16(u16::to_le_bytes), Some("utf-16le")),
            (utf16(u16::to_be_bytes), Some("utf-16be")),
            ([start.as_bytes(), &latin(end)].concat(), None),
        ] {
            let wrong = proof.replace("\"upsets\":", "\"upsets\":1");
            let desk = Desk::with(&[
                ("results", &file),
                ("proof", proof.as_bytes()),
                ("wrong", wrong.as_bytes()),
            ]);
            desk.run("league verify results proof").ends(0, &["It is optimal"]);
            let mut piped = command("league verify - proof");
            crate::Run::fed(piped.current_dir(desk.path("")), &file).ends(0, &["It is optimal"]);
            desk.run("league verify results wrong").ends(1, &["--encoding", "the proof fails"]);
            if let Some(label) = label {
                let named = desk.run(&format!("league verify results proof --encoding {label}"));
                named.ends(0, &["It is optimal"]);
            }
        }
    }
}

#[test]
fn a_proof_from_when_utf8_could_be_garbled_still_verifies() {
    let (games, proof) = (EXAMPLE.replace("Otters", "Zoë"), VERSION_1.replace("Otters", "ZoÃ«"));
    let desk = Desk::with(&[("results", games.as_bytes()), ("proof", proof.as_bytes())]);
    desk.run("league verify results proof --encoding windows-1252").ends(0, &["It is optimal"]);
}
