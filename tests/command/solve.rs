//! The main job: contest input in, contest output out.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::{Desk, PROBLEMS, command, example, pathproof, says};

#[test]
fn the_samples_get_right_answers_from_a_file_or_standard_input() {
    for problem in PROBLEMS {
        let (file, input) = (format!("examples/{problem}.in"), example(&format!("{problem}.in")));
        let run = pathproof(&format!("{problem} {file}"), "").ends(0, &[]);
        assert_eq!(run.err, "");
        assert_eq!(pathproof(problem, &input).ok(), run.out);
        assert_eq!(pathproof(&format!("{problem} -"), &input).ok(), run.out);
        pathproof(&format!("{problem} check {file} - examples/{problem}.ans"), run.out).ok();
    }
    assert_eq!(pathproof("tiles examples/tiles.in", "").ok(), example("tiles.ans"));
    let smallest = "5 8 7 9\n5 8 7 9\n5 8 9 7 4 6\n2 5 4 6 3 1\nIMPOSSIBLE\nIMPOSSIBLE\n";
    assert_eq!(pathproof("pattern examples/pattern.in", "").ok(), smallest);
}

#[test]
fn an_error_follows_the_answers_before_it_and_shows_its_place() {
    let run = pathproof("ranking", "2\n01\n00\n3\n001\n100\n110\n0\n").ends(2, &[]);
    assert_eq!(run.out, "1 2\n");
    let expected = "\
error: case 2: players 1 and 3 both won their game
 --> <stdin>:7:1
  |
7 | 110
  | ^ line 5 says that player 1 beat player 3; exactly one of them must win
";
    assert_eq!(run.err, expected);
}

#[test]
fn what_cannot_be_read_is_status_2() {
    for problem in PROBLEMS {
        for verb in ["", "explain", "validate"] {
            pathproof(&format!("{problem} {verb} absent.in"), "").ends(2, &["absent.in"]);
            pathproof(&format!("{problem} {verb} examples"), "").ends(2, &["is a folder"]);
        }
        pathproof(problem, "").ends(2, &["the input is empty"]);
        pathproof(&format!("{problem} --threads 0"), "").ends(2, &["--threads"]);
        assert!(!pathproof(problem, "\x1b[2J").ends(2, &["U+001B"]).err.contains('\x1b'));
    }
    pathproof("ranking", "50001\n").ends(2, &["50000"]);
    pathproof("tiles", "10001 10000\n").ends(2, &["100000000"]);
}

#[test]
fn threads_change_no_byte_even_around_an_error() {
    for (problem, flags) in [
        ("ranking", "--size 90 --cases 200"),
        // Enough to be answered from the table.
        ("pattern", "--cases 80000"),
        ("tiles", "--size 30 --cases 900"),
    ] {
        let good = pathproof(&format!("{problem} gen {flags}"), "").ok();
        let mut bad = good.clone();
        bad.insert(good.len() * 2 / 3, '?');
        for (input, status) in [(good, 0), (bad, 2)] {
            let run = |threads| pathproof(&format!("{problem} --threads {threads}"), &input);
            let alone = run(1).ends(status, &[]);
            assert!(alone.out.lines().count() > 100);
            let desk = Desk::with(&[("input", input.as_bytes())]);
            let from_file = desk.run(&format!("{problem} input")).ends(status, &[]);
            assert!(from_file.out == alone.out, "{problem}");
            for shared in [run(2), run(7)].map(|run| run.ends(status, &[])) {
                assert!(shared.out == alone.out && shared.err == alone.err, "{problem}");
            }
        }
    }
}

#[test]
fn a_case_from_a_pipe_is_answered_before_the_next_is_sent() {
    for (problem, case, answer) in [
        ("ranking", "2\n00\n10\n", "2 1"),
        ("pattern", "2\n3\n1 2\n2 3\n3 6\n", "1 2 3 6"),
        ("tiles", "1 2\n..\n", "2"),
    ] {
        let mut command = command(problem);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(case.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), answer);
        child.kill().unwrap();
        child.wait().unwrap();
    }
}

/// Each prints more than a pipe holds.
const TALKATIVE: [&str; 5] = [
    "tiles many",
    "tiles many --threads 1",
    "tiles explain many",
    "tiles gen --size 999",
    "pattern find",
];

fn many_boards() -> Desk {
    Desk::with(&[("many", "1 1\n.\n".repeat(100_000).as_bytes())])
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let desk = many_boards();
    for args in TALKATIVE {
        let mut command = command(args);
        command.current_dir(&desk.0).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let desk = many_boards();
    let brief = ["tiles validate many", "tiles export solution", "completions bash", "--version"];
    for args in TALKATIVE.into_iter().chain(brief) {
        let full = std::fs::File::create("/dev/full").unwrap();
        crate::Run::of(command(args).current_dir(&desk.0).stdout(full)).ends(2, &["cannot write"]);
    }
}

#[test]
fn help_version_and_completions_know_every_verb() {
    says(&pathproof("--version", "").ok(), &[env!("CARGO_PKG_VERSION")]);
    says(&pathproof("--help", "").ok(), &["Examples:", "ranking", "pattern", "tiles", "league"]);
    for problem in PROBLEMS {
        let help = pathproof(&format!("{problem} --help"), "").ok();
        says(
            &help,
            &["Examples:", "explain", "verify", "validate", "check", "gen", "stress", "export"],
        );
    }
    says(
        &pathproof("pattern find --help", "").ok(),
        &["List the patterns", "--absent", "Examples:"],
    );
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        says(
            &pathproof(&format!("completions {shell}"), "").ok(),
            &["absent", "time-limit", "play"],
        );
    }
}

#[test]
fn each_help_opens_with_the_line_that_its_parent_lists() {
    let mut pending = vec![String::new()];
    while let Some(parent) = pending.pop() {
        let help = pathproof(&format!("{parent} -h"), "").ok();
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        for line in listed.take_while(|line| !line.is_empty()) {
            let (verb, about) = line.trim().split_once(' ').unwrap();
            if verb != "help" && !line.starts_with("   ") {
                pending.push(format!("{parent} {verb}"));
                let own = pathproof(&format!("{parent} {verb} -h"), "").ok();
                assert!(own.starts_with(about.trim()), "{parent} {verb}: {own}");
            }
        }
    }
}
