//! Crosstables, the contest's table and LOLIB's matrix.

use super::{TRIO, json, reads, refuses, says};

#[test]
fn crosstables_with_names() {
    for file in [
        ",Ann,Bob,Cy\nAnn,,1,½\nBob,0,,1\nCy,½,0,",
        "Spring\nName;Cy;Ann;Bob;Total\nAnn;0,5;x;1;1,5\nBob;1;0;x;1\nCy;x;=;0;0,5\nTotal;1,5;0,5;1;3",
        "No,Title,Player,Elo,1,2,3,Pts\n1,GM,Ann,2100,*,1,0.5,1.5\n2,,Bob,2000,0,*,1,1\n3,IM,Cy,1900,0.5,0,*,0.5",
        "Ann Bob Cy\nAnn - 1 1/2\nBob 0 - 1\nCy 1/2 0 -",
        "Ann,Bob,Cy,\n-,1,½,Ann\n0,-,1,Bob\n½,0,-,Cy",
        ",Ann,Bob,Cy\nAnn,—,2-1,0:0\nBob,1-2,—,3–0\nCy,0:0,0–3,—",
        ",Ann,Bob,Cy\nAnn,,W,D\nBob,,,W\nCy",
        "Team,AN,BO,CY\nAnn,X,1,=\nBob,0,X,1\nCy,=,0,X",
    ] {
        says(&reads(file, "", TRIO), &["crosstable"]);
    }
    reads(",A,B,C,Score\nA,0,1,1,2\nB,0,0,1,1\nC,0,0,0,0", "", "A 2-0-0, B 1-0-1, C 0-0-2");
    reads(",1,2,3\n1,,0,0\n2,1,,0\n3,1,1,", "", "3 2-0-0, 2 1-0-1, 1 0-0-2");
    assert_eq!(json(",A,B,C\nA,,1,\nB,0,,1\nC,,0,")["unplayed"], 1);
}

#[test]
fn a_crosstable_above_another_table_is_not_skipped_as_its_title() {
    let first = "Team,Ann,Bob,Cy\nAnn,,2-1,1-0\nBob,1-2,,1-0\nCy,0-1,0-1,\n";
    let other_group = first.replace("Ann", "Di").replace("Bob", "Ed").replace("Cy", "Fay");
    for second in [first, &other_group, "home,away,score,venue\nAnn,Di,1-0,Rome\n"] {
        for gap in ["", "\nSecond stage\n"] {
            refuses(format!("{first}{gap}{second}"), "", &["row "]);
        }
    }
    refuses(format!("{first}\n{other_group}"), "", &["row 6", "a second table"]);
}

#[test]
fn cells_with_several_games() {
    let expected = "A 2-1-1, B 2-1-1, C 1-0-3";
    reads(",A,B,C\nA,**,1½,10\nB,0½,**,11\nC,01,00,**", "", expected);
    reads(",A,B,C\nA,,1 ½,1 0\nB,½ 0,,1 1\nC,0 1,0 0,", "", expected);
    let grid = "A,,2-0,1-0\nB,1-1,,3-0\nC,2-1,0-1,";
    says(&reads(format!(",A,B,C\n{grid}"), "", expected), &["home and away"]);
    reads("Home \\ Away,A,B\nA,,2-1\nB,1-2,", "", "A 2-0-0, B 0-0-2");
    reads(",A,B\nA,,2-1\nB,1-2,", "--crosstable home-away", "A 2-0-0, B 0-0-2");

    let numbers = ",A,B\nA,,10\nB,3,";
    refuses(numbers, "", &["row 3", "--crosstable wins"]);
    refuses(",A,B\nA,,10\nB,,", "", &["--crosstable wins"]);
    reads(numbers, "--crosstable wins", "A 10-0-3, B 3-0-10");
    reads(numbers, "--crosstable scores", "A 1-0-0, B 0-0-1");
}

#[test]
fn faults_in_a_crosstable_name_their_row() {
    for (last, words) in [
        ("C,1,0,", ["row 4", "two cells disagree: \"C\" has \"1\" against \"A\", but in row 2"]),
        ("C,½,0,", ["row 4", "disagree"]),
        ("C,0,0,1", ["row 4", "plays themself"]),
        ("C,0,02-Jan,", ["row 4", "spreadsheet"]),
        ("C,0,lost,", ["row 4", "cannot read \"lost\""]),
        ("b,0,0,", ["row 4", "second row"]),
        ("", ["row 1", "\"C\" has results, but that player has no row"]),
        ("C,0,0,\nD,1,1,1", ["row 5", "no column"]),
    ] {
        refuses(format!(",A,B,C\nA,,1,1\nB,0,,1\n{last}"), "", &words);
    }
    refuses(",A,B,C\nA,,2-1,1-0\nB,1-3,,3-0\nC,0-1,0-3,", "", &["row 3", "disagree"]);
    refuses(",A,B\nA,,0\nB,0,", "", &["row 3", "disagree"]);
    refuses(",A,B\nA,1,1\nB,0,1", "", &["row 2", "plays themself"]);
    refuses("Name,1,2,3\nA,,1,1\nB,0,,1", "", &["3 columns of results but 2 rows"]);
}

#[test]
fn the_contest_table() {
    let expected = "3 2-0-0, 1 1-0-1, 2 0-0-2";
    says(&reads("3\n010\n000\n110\n", "", expected), &["contest"]);
    reads("3\r\n010\r\n000\r\n110\r\n0\r\n", "", expected);
    reads("1\n0\n0\n", "", "1 0-0-0");
    refuses("3\n010\n100\n110\n", "", &["line 3", "players 1 and 2 both won"]);
    refuses("3\n000\n000\n110\n", "", &["line 3", "both lost"]);
    refuses("2\n11\n00\n", "", &["line 2", "plays themself"]);
    refuses("3\n010\n00\n110\n", "", &["line 3", "expected 3 digits"]);
    refuses(include_str!("../../../examples/ranking.in"), "", &["line 5", "one league"]);
}

#[test]
fn a_matrix_of_win_counts() {
    let expected = "2 12-0-1, 1 4-0-7, 3 0-0-8";
    says(&reads("3\n99 1 3\n7 0 5\n0 0 12\n", "", expected), &["win counts"]);
    reads("An input-output table\n\n 3\n99 1\n3 7 0 5 0\n\t0 12", "", expected);
    refuses("2\n0 1\n-1 0\n", "", &["line 3", "row 2, column 1", "\"-1\""]);
    refuses("2\n0 1\n1\n", "", &["line 3", "3 of its 2×2"]);
    refuses("2\n0 1\n1 0 4\n", "", &["line 3", "more after"]);
}
