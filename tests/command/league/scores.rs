//! Tables of scores.

use super::{reads, refuses, run, says};

const LONG: &str =
    "model,task,score\nA,x,3\nB,x,2\nC,x,2\nA,y,10\nB,y,9\nC,y,-\nA,z,1\nB,z,5\nC,z,0";
const WIDE: &str =
    "Rank,Model,x,y,z,Average\n1,A,3,10,1,4.7\n2,B,2,9,5,5.3\n3,C,2,,0,1\n,Mean,2,9,2,4";
const ACROSS: &str = "task,A,B,C\nx,3,2,2\ny,10,9,NA\nz,1,5,0\nAverage,4.7,5.3,1";
const HIGHER: &str = "A 4-0-1, B 2-1-2, C 0-1-3";
const LOWER: &str = "C 3-1-0, B 2-1-2, A 1-0-4";

#[test]
fn every_shape_gives_the_same_games() {
    for (file, flags) in [
        (LONG, "--player model --event task --value score"),
        (WIDE, "--player Model --events x,y,z"),
        (ACROSS, "--players A,B,C"),
    ] {
        reads(file, flags, HIGHER);
        reads(file, &format!("{flags} --lower-wins"), LOWER);
        reads(file, &format!("{flags} --unranked last"), "A 5-0-1, B 3-1-2, C 0-1-5");
        // Whether more is better is never guessed, and the error has both commands.
        refuses(
            file,
            "",
            &[&format!("pathproof league {flags}\n"), &format!("{flags} --lower-wins")],
        );
    }
    reads(format!("{LONG}\nTotal,,32"), "--player 1 --event 2 --value 3", HIGHER);
    reads(WIDE, "--player 2 --events x..z", HIGHER);
    reads(WIDE, "--player 2 --events 3 --events 4..5", HIGHER);
    reads(ACROSS, "--players 2..", HIGHER);
    reads("x y z\nA 3 10 1\nB 2 9 5\nC 2 NA 0", "--player 1 --events x..z", HIGHER);
    reads("Boat,1,2,3\nA,3,10,1\nB,2,9,5\nC,2,NA,0", "--player Boat --events 1,2,3", HIGHER);
}

#[test]
fn scores_are_numbers_times_or_places() {
    for [less, more] in [
        ["9.5%", "10%"],
        ["0.81 ± 0.2", "**0.9**"],
        ["93.3(9.5)", "97.5(0.4)"],
        ["59.9", "1:00.1"],
        ["59:59", "1:00:00"],
        ["2nd", "11th"],
        ["T3", "(12)"],
        ["-1e3", "\"0,5\""],
    ] {
        reads(format!("name,x\nA,{less}\nB,{more}"), "--player 1 --events x", "B 1-0-0, A 0-0-1");
    }
    refuses("name,x\nA,98.6/99.2", "--player 1 --events x", &["row 2", "cannot read"]);
    refuses("name,x\nA,1:30:02\nB,+2.5", "--player 1 --events x", &["row 3", "gap"]);
}

#[test]
fn a_player_has_one_score_in_an_event() {
    let file = "year,race,driver,place\n2024,1,A,1\n2024,1,B,2\n2025,1,A,1\n2025,1,B,2";
    let flags = "--player driver --value place --lower-wins --event race";
    refuses(file, flags, &["row 4", "second score", "row 2", "--event"]);
    reads(file, &format!("{flags},year"), "A 2-0-0, B 0-0-2");
    reads(file, &format!("{flags} --where year=2024"), "A 1-0-0, B 0-0-1");
    says(
        &reads("m,x\nA,2\nB,1\nC,-", "--player m --events x", "A 1-0-0, B 0-0-1"),
        &["no score: \"C\""],
    );
}

#[test]
fn settings_that_do_not_go_together_are_named() {
    for (flags, words) in [
        ("--player 1", ["add --event", "add --events"]),
        ("--player 1 --event 2", ["the score", "add --value"]),
        ("--lower-wins", ["add --player", "add --players"]),
        ("--first 1", ["second player", "add --second"]),
        ("--winner 1 --loser 2 --result 3", ["leave out --winner", "leave out --result"]),
        ("--player 1 --events 2 --count 3", ["leave out --count", "leave out --player"]),
        ("--unranked last", ["kind of table", "leave out --unranked"]),
        ("--sheet 1", ["delimited text", "leave out --sheet"]),
    ] {
        run("winner,loser\nA,B", flags).ends(2, &words);
    }
}
