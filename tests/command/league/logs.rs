//! Team logs, which list a game from each of its sides.

use super::{TRIO, json_with, reads, refuses, says};
use crate::Desk;

const LOG: &str = "team,date,venue,opponent,gf,ga
Ann,03-01,Home,Bob,2,1
Ann,03-15,Away,Cy,1,1
Bob,03-01,Away,Ann,1,2
Bob,03-08,Away,Cy,1,0
Cy,03-08,Home,Bob,0,1
Cy,03-15,Home,Ann,1,1
";
const DOUBLED: &str = "Ann 2-2-0, Bob 2-0-2, Cy 0-2-2";

/// The log without one of its columns.
fn without(file: &str, column: usize) -> String {
    let row = |line: &str| {
        let mut cells: Vec<&str> = line.split(',').collect();
        cells.remove(column);
        cells.join(",") + "\n"
    };
    file.lines().map(row).collect()
}

#[test]
fn rows_are_paired_by_their_evidence() {
    for file in [LOG.to_owned(), without(LOG, 1), without(LOG, 2), LOG.replace("date", "week")] {
        says(&reads(file, "", TRIO), &["count once: 3, and 0"]);
    }
    says(&reads(LOG.replace("Cy,03-08,Home,Bob,0,1\n", ""), "", TRIO), &["2, and 1 from one side"]);
    reads(LOG.replace("Away,Ann,1,2", "Away,Ann,0,2"), "", TRIO);
    reads(LOG.replace("03-01,Away", "03-01,Neutral"), "", TRIO);
    says(&super::succeeds(LOG.replace("Bob,03-01", "Rob,03-01"), "").err, &["alias: \"Rob\""]);
    reads(LOG, "--sides one", DOUBLED);
    let by_id = "game_id,p1,p2,result\n1,Ann,Bob,W\n1,Bob,Ann,L\n2,Bob,Cy,W\n2,Cy,Bob,L\n3,Cy,Ann,D\n3,Ann,Cy,D";
    reads(by_id, "", TRIO);
}

#[test]
fn mirrored_scores_are_asked_about_and_mirrored_outcomes_doubted() {
    let bare = without(&without(LOG, 1), 1);
    refuses(&bare, "", &["both sides", "--sides both", "--sides one"]);
    reads(&bare, "--sides both", TRIO);
    let sides = without(LOG, 2).replace("team,date,opponent,gf,ga", "p1,date,p2,score1,score2");
    refuses(&sides, "", &["--sides both"]);
    let chess = "white,black,result\nA,B,1-0\nB,A,0-1\nB,C,1-0\nC,B,0-1";
    says(&reads(chess, "", "A 2-0-0, B 2-0-2, C 0-0-2"), &["warning", "--sides both"]);
    let match_play = "white,black,result\nA,B,1-0\nB,A,0-1\nA,B,½-½\nB,A,½-½";
    assert!(!reads(match_play, "", "A 2-2-0, B 0-2-2").contains("both sides"));
    let night = "date,player,opponent,result\n1/3,A,B,W\n1/3,B,A,L\n1/3,A,C,W\n1/3,B,C,W\n2/3,C,A,L\n2/3,C,B,L";
    says(&reads(night, "", "A 4-0-0, B 2-0-2, C 0-0-4"), &["other side of an earlier one"]);
}

#[test]
fn sides_that_write_their_dates_differently_are_refused() {
    let rows = LOG
        .lines()
        .map(|row| if row.contains("Away") { row.replace("03-", "March ") } else { row.into() });
    refuses(Vec::from_iter(rows).join("\n"), "", &["dates or rounds differ", "--sides one"]);
}

#[test]
fn a_double_header_is_two_games() {
    let file =
        "team,date,opponent,result\nAnn,1/3,Bob,W\nAnn,1/3,Bob,W\nBob,1/3,Ann,L\nBob,1/3,Ann,L";
    reads(file, "", "Ann 2-0-0, Bob 0-0-2");
}

#[test]
fn spellings_are_learned_from_the_pairs() {
    let short = LOG.replace("\nAnn", "\nA").replace("\nBob", "\nBB").replace("\nCy", "\nC");
    says(&reads(&short, "", TRIO), &["\"Bob\" = \"BB\""]);
    reads(LOG.replace("\nAnn", "\n1").replace("\nBob", "\n2").replace("\nCy", "\n3"), "", TRIO);
    // Two teams' games against others mirror each other by chance.
    let cup = format!("{LOG}Ann,04-01,Home,Xu,2,0\nBob,04-01,Away,Yan,0,2\n");
    reads(cup, "", "Ann 2-1-0, Yan 1-0-0, Bob 1-0-2, Cy 0-1-1, Xu 0-0-1");
    let undated = without(&without(&short, 1), 1);
    refuses(&undated, "", &["spelled in two ways", "--sides both", "--sides one"]);
}

/// A row for each side of a double round robin, with all the first sides before the second ones.
fn both_sides(teams: usize, row: impl Fn([usize; 2], [usize; 2]) -> String) -> String {
    let pairs = (0..teams).flat_map(|a| (0..teams).map(move |b| [a, b])).filter(|[a, b]| a != b);
    let games = pairs.map(|[a, b]| ([a, b], [(a * 7 + b) % 5, (a + b * 3) % 4]));
    let other_sides = games.clone().map(|([a, b], [x, y])| ([b, a], [y, x]));
    games.chain(other_sides).map(|(players, scores)| row(players, scores) + "\n").collect()
}

#[test]
fn one_name_spelled_in_two_ways_does_not_hide_the_two_sides() {
    let opponent = |team| if team == 2 { "Wolves".to_owned() } else { format!("T{team}") };
    let rows = both_sides(5, |[a, b], [x, y]| format!("T{a},{},{x},{y}", opponent(b)));
    let file = format!("team,opponent,gf,ga\n{rows}");
    refuses(&file, "", &["spelled in two ways", "--sides both"]);
    assert_eq!(json_with(&file, "--sides both")["games"], 20);
}

#[test]
fn games_against_outsiders_do_not_hide_the_two_sides() {
    let rows = both_sides(6, |[a, b], [x, y]| format!("T{a},T{b},{x},{y}"));
    let cup: String = (0..20).map(|at| format!("T{},Cup {at},2,0\n", at % 6)).collect();
    let file = format!("team,opponent,gf,ga\n{rows}{cup}");
    refuses(&file, "", &["both sides", "--sides both"]);
    assert_eq!(json_with(&file, "--sides both")["games"], 50);
}

#[test]
fn nor_do_they_where_results_are_of_few_kinds() {
    for [won, lost] in [["3-1", "1-3"], ["W", "L"]] {
        let rows =
            both_sides(6, |[a, b], _| format!("T{a},T{b},{}", if a < b { won } else { lost }));
        let cup: String = (0..20).map(|at| format!("T{},Cup {at},{won}\n", at % 6)).collect();
        let file = format!("team,opponent,result\n{rows}{cup}");
        refuses(&file, "", &["both sides", "--sides both"]);
        assert_eq!(json_with(&file, "--sides both")["games"], 50);
        let misspelt = format!("team,opponent,result\n{}", rows.replace(",T2,", ",Wolves,"));
        refuses(misspelt, "", &["both sides"]);
    }
}

#[test]
fn nor_in_a_small_group() {
    let rows = both_sides(3, |[a, b], [x, y]| format!("T{a},T{b},{x}-{y}"));
    let file = format!("team,opponent,result\n{rows}T0,Guest,2-0\nT1,Visitor,3-1");
    refuses(&file, "", &["both sides", "--sides both"]);
    assert_eq!(json_with(&file, "--sides both")["games"], 8);
}

#[test]
fn missing_rows_do_not_hide_the_two_sides() {
    let rows = both_sides(7, |[a, b], [x, y]| format!("T{a},T{b},{x}-{y}"));
    let kept = Vec::from_iter(rows.lines().skip(10)).join("\n");
    refuses(format!("team,opponent,result\n{kept}"), "", &["both sides"]);
}

#[test]
fn one_pair_that_mirrors_by_chance_is_no_log() {
    let others: String = (0..20).map(|at| format!("A,Guest {at},W\n")).collect();
    let file = format!("player,opponent,result\n{others}{}", "A,B,W\nB,A,L\n".repeat(3));
    assert_eq!(json_with(&file, "")["games"], 26);
}

#[test]
fn another_list_does_not_hide_the_two_sides() {
    let rows = both_sides(4, |[a, b], [x, y]| format!("T{a},T{b},{x}-{y}"));
    let (log, cup) = (format!("p1,p2,score\n{rows}"), "home,away,score\nA,B,1-0\nB,C,2-0\nC,D,3-0");
    let desk = Desk::with(&[("log.csv", log.as_bytes()), ("cup.csv", cup.as_bytes())]);
    desk.feed("league log.csv cup.csv", "").ends(2, &["log.csv: the games seem"]);
    let fixtures = "p1,p2,score\nT0,T1,";
    let desk = Desk::with(&[("next.csv", fixtures.as_bytes()), ("log.csv", log.as_bytes())]);
    desk.feed("league next.csv log.csv", "").ends(2, &["log.csv: the games seem"]);
    let (first, second) = rows.split_at(rows.len() / 2);
    let [first, second] = [format!("p1,p2,score\n{first}"), format!("p1,p2,score,notes\n{second}")];
    let desk = Desk::with(&[("a.csv", first.as_bytes()), ("b.csv", second.as_bytes())]);
    desk.feed("league a.csv b.csv", "").ends(2, &["both sides"]);
}

#[test]
fn return_games_with_the_same_result_are_not_the_other_side() {
    let pairs = (0..9).flat_map(|a| (0..9).map(move |b| (a, b))).filter(|(a, b)| a != b);
    let row = |(a, b): (usize, usize)| {
        let sets = usize::from((a + b) % 4 == 0 && a < b);
        if a < b { format!("P{a},P{b},2-{sets}\n") } else { format!("P{a},P{b},{sets}-2\n") }
    };
    let file = format!("player,opponent,score\n{}", pairs.map(row).collect::<String>());
    assert_eq!(json_with(&file, "")["games"], 72);
}

#[test]
fn a_club_that_wins_as_often_as_it_loses_is_no_log() {
    super::succeeds("team,opponent,result\nA,u,W\nA,v,L\nB,w,W\nB,x,L\nC,y,W\nC,z,L", "");
}

#[test]
fn the_two_sides_are_found_however_far_apart() {
    let scored = both_sides(250, |[a, b], [x, y]| format!("T{a},T{b},{x}-{y}"));
    refuses(format!("p1,p2,score\n{scored}"), "", &["both sides", "--sides both"]);
    let outcome = |[x, y]: [usize; 2]| ["L", "D", "W"][usize::from(x >= y) + usize::from(x > y)];
    let lettered = both_sides(250, |[a, b], scores| format!("T{a},T{b},{}", outcome(scores)));
    refuses(format!("team,opponent,result\n{lettered}"), "", &["both sides", "--sides both"]);
    let once = scored.lines().take(250 * 249).collect::<Vec<_>>().join("\n");
    let twice = super::succeeds(format!("p1,p2,score\n{once}\n{once}"), "--by rating");
    assert!(!twice.err.contains("both sides"));
}

#[test]
fn two_sides_must_agree_on_who_won() {
    let file = LOG.replace("Away,Ann,1,2", "Away,Ann,3,2");
    refuses(file, "", &["row 2", "row 4", "disagree", "--sides one"]);
}

#[test]
fn a_proof_for_the_games_counted_twice_opens_and_fails() {
    let desk = Desk::with(&[]);
    let cycle = LOG.replace("Away,Cy,1,1", "Away,Cy,0,1").replace("Home,Ann,1,1", "Home,Ann,1,0");
    desk.feed("league --sides one --proof proof.json", &cycle).ok();
    desk.feed("league verify - proof.json", &cycle).ends(1, &["has 1 upset, not 2"]);
}
