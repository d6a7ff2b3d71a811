use std::fs;
use std::process::Command;

use crate::{Desk, PROBLEMS, Run, pathproof};

#[test]
fn a_solution_is_small_compiles_in_both_editions_and_answers_as_the_command_does() {
    for problem in PROBLEMS {
        let source = pathproof(&format!("{problem} export solution"), "").ok();
        assert!(source.len() < 64_000);
        let desk = Desk::with(&[("solution.rs", source.as_bytes())]);
        let input = pathproof(&format!("{problem} gen --size 24 --cases 90"), "").ok();
        for flags in [&[][..], &["--edition", "2021"]] {
            let mut solution = Command::new(desk.compile("solution.rs", flags));
            assert_eq!(Run::fed(&mut solution, &input).ok(), pathproof(problem, &input).ok());
        }
    }
}

#[test]
fn a_packages_data_is_valid_and_its_answers_are_right() {
    for problem in PROBLEMS {
        let desk = Desk::with(&[]);
        desk.run(&format!("{problem} export package p")).ok();
        let mut tests = 0;
        for entry in fs::read_dir(desk.path("p/data/secret")).unwrap() {
            if let Some(name) = entry.unwrap().file_name().to_str().unwrap().strip_suffix(".in") {
                let test = format!("p/data/secret/{name}");
                desk.run(&format!("{problem} validate {test}.in")).ok();
                desk.run(&format!("{problem} check {test}.in {test}.ans")).ok();
                tests += 1;
            }
        }
        assert!(tests > 10);
    }
}

#[test]
fn a_package_never_overwrites_and_leaves_nothing_half_written() {
    let desk = Desk::with(&[("notes", b"mine")]);
    desk.run("tiles export package .").ends(2, &["already has content"]);
    desk.run("tiles export package notes").ends(2, &["cannot write notes"]);
    desk.run("tiles export package absent/p").ends(2, &["cannot write absent/p"]);
    assert_eq!((fs::read_dir(&desk.0).unwrap().count(), &*desk.read("notes")), (1, "mine"));

    fs::create_dir(desk.path("empty")).unwrap();
    desk.run("tiles export package empty").ok();
    crate::says(&desk.read("empty/problem.yaml"), &["name: Game of Tiles"]);
}
