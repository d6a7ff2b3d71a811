//! Rows that are not one game each, and names that are not one player each.

use super::{
    TRIO, json, reads, refuses, run_with_aliases, says, standings, standings_in, succeeds,
};

const GAMES: &str = "home,away,score\nAnn,Bob,2-1\nCy,Bob,0-1\nCy,Ann,1-1\n";
const ANN_WON: &str = "Ann 1-0-0, Bob 0-0-1";

#[test]
fn what_is_no_game_is_skipped_and_counted() {
    for (row, words) in [
        ("Bob,Ann,W/O", "unplayed"),
        ("Bob,Ann,w.o.", "unplayed"),
        ("Bob,Ann,Walk Over", "unplayed"),
        ("Bob,Ann,3-0 (forfeit)", "unplayed"),
        ("Bob,Ann,1F-0F", "unplayed"),
        ("Bob,Ann,0--1", "unplayed"),
        ("Bob,NA,1-0", "missing or unknown"),
        ("?,Ann,1-0", "missing or unknown"),
        ("Bob,-,1-0", "missing or unknown"),
        ("Bob,,1-0", "missing or unknown"),
        ("Dee, DEE,1-0", "plays themself"),
        ("Ann,Ann,1-1", "plays themself"),
    ] {
        let file = format!("{GAMES}{row}");
        says(&reads(&file, "", TRIO), &[words, "1, in row 5"]);
        assert_eq!(json(&file)["unplayed"], 1, "{row}");
    }
    reads("winner,loser,score\nAnn,Bob,6-2 2-0 RET\nBob,Ann,walkover", "", ANN_WON);
    reads("Winner,Loser,Comment\nAnn,Bob,Retired\nBob,Ann,Walkover", "", ANN_WON);
    reads("winner,loser,forfeit\nAnn,Bob,False\nBob,Ann,True", "", ANN_WON);
    reads("white,black,result,termination\nAnn,Bob,1-0,Time forfeit", "", ANN_WON);
    reads("black,white,result\nAnn,Bob,B+T\nAnn,Bob,W+F", "", ANN_WON);
    refuses("winner,loser\nAnn,NA", "", &["none of the games", "missing or unknown"]);
}

#[test]
fn comments_are_skipped_and_seeds_are_not() {
    for comment in ["# after the break, at last,1-0", "# Ann,Cy,5-0", "// \"a\", b", "# say,\"hi"] {
        says(&reads(format!("{GAMES}{comment}\n"), "", TRIO), &["notes skipped: 1"]);
    }
    reads("# home,away,score are below\n".repeat(40) + GAMES, "", TRIO);
    reads(format!("# {GAMES}"), "", TRIO);
    reads("Spring\n#,winner,loser,notes\n# 1,Ann,Bob,", "", ANN_WON);
    reads("# winner loser\nAnn Bob", "", ANN_WON);
    reads("% a graph\n# From To\nAnn Bob", "--no-header --winner 1 --loser 2", ANN_WON);
    reads("winner,loser\n#1 Ann,#bob\n#bob,Cy", "", "#1 Ann 1-0-0, #bob 1-0-1, Cy 0-0-1");
}

#[test]
fn minus_one_is_a_score_only_among_others_like_it() {
    let file = |rows: &str| format!("p1,p2,score1,score2\nAnn,Bob,2,1\n{rows}");
    says(&reads(file("Bob,Ann,0,-1"), "", ANN_WON), &["-1", "row 3"]);
    reads(file("Bob,Ann,0,DQ"), "", ANN_WON);
    reads(file("Ann,Bob,0,-1\nAnn,Bob,0,-2"), "", "Ann 3-0-0, Bob 0-0-3");
    reads(file(&"Bob,Ann,-1,1\n".repeat(1_500)), "", "Ann 1501-0-0, Bob 0-0-1501");
}

#[test]
fn a_row_can_stand_for_several_games() {
    let expected = "Ann 3-0-1, Bob 1-0-3";
    for header in ["count", "size", "n", "weight", "Freq", "0"] {
        let file = format!("winner,loser,{header}\nAnn,Bob,3\nBob,Ann,1.0\nBob,Ann,0");
        says(&reads(&file, "", expected), &["as often as", header]);
    }
    reads("a,b,winner,votes\nAnn,Bob,A,3\nAnn,Bob,B,1", "--count votes", expected);
    reads("winner,loser,count\nAnn,Bob,3", "--ignore count", ANN_WON);
    for file in [
        "black,white,result,size\nAnn,Bob,B+R,19",
        "winner,loser,weight\nAnn,Bob,125",
        "date,winner,loser,size\n2025-01-01,Ann,Bob,8",
        "n,winner,loser\n7,Ann,Bob",
    ] {
        says(&reads(file, "", ANN_WON), &["is not used", "--count"]);
    }
    reads("size,winner,loser\n3,Ann,Bob\n1,Bob,Ann", "", expected);
    refuses("winner,loser,size\nA,B,1\nA,C,2\nA,D,\nB,C,3", "", &["row 4", "--ignore size"]);
    refuses("winner,loser,k\nAnn,Bob,-2", "--count k", &["row 2", "a count"]);
    refuses("winner,loser,n\nAnn,Bob,2000000000", "", &["row 2", "at most"]);
}

#[test]
fn rows_repeated_with_their_id_count_once() {
    let file = ",game_id,winner,loser\n0,7,Ann,Bob\n1,8,Bob,Cy\n2,7.0,Ann,Bob\n3,8,Bob,Cy";
    says(&reads(file, "", "Ann 1-0-0, Bob 1-0-1, Cy 0-0-1"), &["2, the first in row 4"]);
    reads(file, "--ignore game_id", "Ann 2-0-0, Bob 2-0-2, Cy 0-0-2");
    let twice = "Ann 2-0-0, Bob 0-0-2";
    assert!(!reads("winner,loser\nAnn,Bob\nAnn,Bob", "", twice).contains("warning"));
    let dated = "date,winner,loser\n2025-01-01,Ann,Bob\n2025-01-01,Ann,Bob";
    says(&reads(dated, "", twice), &["warning", "for lack of an id: 1, in row 3"]);
}

#[test]
fn ids_say_who_is_who() {
    let file =
        "winner_id,winner_name,loser_id,loser_name\n1,Li,2,Li\n2.0,Li,3,Bo\n1,Li,3,Bob\n1,Li,,Bob";
    says(&reads(file, "", "Li (1) 3-0-0, Li (2) 1-0-1, Bob 0-0-3"), &["several ids", "one id"]);
    reads(file, "--ignore winner_id", "Li 3-0-0, Bo 0-0-1, Bob 0-0-2");
    reads("home.id,home.name,away.id,away.name,score\n1,A,2,A,1-0", "", "A (1) 1-0-0, A (2) 0-0-1");
    reads("winner,loser\n1,2.0\n2,3.0", "", "1 1-0-0, 2 1-0-1, 3 0-0-1");
    reads("winner,loser\n3.10,3.1\n3.1,2.0", "", "3.10 1-0-0, 3.1 1-0-1, 2.0 0-0-1");
    refuses("winner,loser\n\"{'id': 1}\",Bob", "", &["row 2", "an object"]);
}

#[test]
fn markdown_is_no_part_of_a_name() {
    let file = "| **Home** | Away | Score |\n|--|--|--|\n| **Ann** | Bob | **2-1** |\n\
                | `Cy` | _Bob_ | 0-1 |\n| [Cy](cy.html) | ***Ann*** | 1-1 |";
    assert!(!reads(file, "", TRIO).contains("one player"));
    reads("winner,loser\n**Ann**,_bob_\nAnn,Cy", "", "Ann 2-0-0, _bob_ 0-0-1, Cy 0-0-1");
}

#[test]
fn headers_as_r_writes_them() {
    reads("\"home\" \"away\" \"score\"\n\"4\" \"Ann\" \"Bob\" \"2-1\"", "", ANN_WON);
    reads(
        "round,winner,loser\n1,1,Ann,Bob\n2,1,Bob,Cy\n3,2,Ann,Cy",
        "",
        "Ann 2-0-0, Bob 1-0-1, Cy 0-0-2",
    );
    says(&reads("id,home,away,score\n1,Ann,Bob,2-1,late", "", ANN_WON), &["more cells"]);
    reads("1,2\n2,3", "--no-header --winner 1 --loser 2", "1 1-0-0, 2 1-0-1, 3 0-0-1");
}

#[test]
fn a_result_is_held_against_its_score() {
    for file in [
        "home,away,hg,ag,result\nAnn,Bob,2,0,H\nAnn,Bob,1,0,D",
        "home,away,score,result\nAnn,Bob,2-0,H\nAnn,Bob,1-0,D",
        "home,away,score,result\nAnn,Bob,2-0,H\nAnn,Bob,0-1,H\nAnn,Bob,3-0,H",
        "winner,loser,winner_score,loser_score,draw\nAnn,Bob,1,0,no\nAnn,Bob,1,0,yes",
    ] {
        refuses(file, "", &["row 3", "contradicts"]);
    }
    says(&reads("home,away,hg,ag,result\nAnn,Bob,1,1,H", "", ANN_WON), &["level score"]);
    reads("home,away,score,result\nAnn,Bob,0-1,H", "--result result", ANN_WON);
}

#[test]
fn conditions_keep_some_rows() {
    let file = "season,div,winner,loser\n2024,A,Ann,Bob\n2025,A,Bob,Cy\n2025.0,B,Cy,Dee";
    says(&reads(file, "--where season=2024", ANN_WON), &["conditions: 2, the first in row 3"]);
    reads(file, "--where Season=2025 --where div=b", "Cy 1-0-0, Dee 0-0-1");
    reads(file, "--where season=20* --where season!=2025", ANN_WON);
    assert_eq!(succeeds(file, "--where div=A --where div=B").out, succeeds(file, "").out);
    refuses(file, "--where div=C", &["no row", "\"A\", \"B\""]);
    refuses(file, "--where year=2024", &["no column \"year\"", "--where"]);
    refuses(file, "--where 2024", &["--where"]);
    refuses(",A,B\nA,,1\nB,0,", "--where A=1", &["leave out --where"]);
}

#[test]
fn aliases_join_names() {
    let file = "home,away,score\nAnnie,Bob,2-1\nNA,Bob,0-1\nCy,Nan,1-1\n";
    for aliases in [
        "annie,Ann\nNan,Annie\nNA,Cy",
        "\u{feff}name;alias\r\nAnn;Annie\r\nAnn;Nan\r\nCy;NA\r\n",
        "# old = new\nAnnie = Ann\nNan = Ann\nNA = Cy",
    ] {
        assert_eq!(standings_in(&run_with_aliases(file, aliases).ok()), standings(TRIO));
    }
    let winner_by_alias = run_with_aliases("p1,p2,winner\nBob,Ann,Anne", "Anne,Ann").ok();
    assert_eq!(standings_in(&winner_by_alias), standings(ANN_WON));
    run_with_aliases(GAMES, "Zed,Zoe").ends(0, &["nobody here: \"Zed\""]);
    run_with_aliases(file, "A,B\nA,C").ends(2, &["aliases.csv", "row 2", "already"]);
    run_with_aliases(file, "A,B\nB,A").ends(2, &["row 2", "already"]);
    run_with_aliases(file, "A,B\nC").ends(2, &["row 2", "1 cell"]);
}
