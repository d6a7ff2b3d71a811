//! Lists of games in delimited text.

use super::{TRIO, json, reads, refuses, says, succeeds};

/// The trio's games under `header`, with these cells for a first win, a second win and a draw.
fn trio(header: &str, [first, second, draw]: [&str; 3]) -> String {
    format!("{header}\nAnn,Bob,{first}\nCy,Bob,{second}\nCy,Ann,{draw}\n")
}

#[test]
fn usual_headers_and_results_need_no_flags() {
    for (header, results) in [
        ("left,right,winner", ["left", "right", "tie"]),
        ("model_a,model_b,winner", ["model_a", "model_b", "tie (bothbad)"]),
        ("MODEL A,MODEL B,Winner", ["A", "B", "tie"]),
        ("HomeTeam,AwayTeam,FTR", ["H", "A", "D"]),
        ("Team 1,Team 2,Result", ["h", "a", "d"]),
        ("White,Black,Result", ["1-0", "0-1", "½-½"]),
        ("white,black,result", ["1 : 0", "0–1", "1/2-1/2"]),
        ("player1,player2,winner", ["Ann", "BOB", "draw"]),
        ("p1,p2,outcome", ["1", "2", "X"]),
        ("player,opponent,result", ["W", "L", "D"]),
        ("a,b,result", ["1.0", "0", "0.5"]),
        ("home,away,score", ["10-9", "2–11", "0-0"]),
        ("home_team,away_team,home_score,away_score", ["10,9", "-1,0.5", "2,2.0"]),
        ("home,away,hg,ag,winner", ["1,0,home", "0,1,away", "2,2,NA"]),
        ("home,away,score,score.1", ["2,1", "0,1", "3,3"]),
        ("Team...1,Team...2,Pts...3,Pts...4", ["2,1", "0,1", "3,3"]),
        ("home,away,score", ["1-1 (4-3 pen)", "(2) 0–0 (4)", "1-1 (1-0)"]),
        ("team,opponent,gf,ga", ["1 (4),1 (3)", "0,1", "3,3"]),
        ("home,away,hg,ag,home_pens,away_pens", ["1,1,5,4", "0,1,,", "3,3,,"]),
        ("home,away,hg,ag,home_penalties,away_penalties", ["2,1,0,4", "0,1,3,2", "3,3,1,2"]),
        ("p1,p2,score", ["6-7(4) 6-3 [10-8]", "\"6-4,2-6,0-6\"", "1-1"]),
        ("Team 1,Team 2,FT,ET,P", ["1-1,2-2,5-4", "0-0,0-1,", "1-1,,"]),
        ("home,away,result,hg,ag,hpen,apen", ["D,1,1,5,4", "A,0,1,,", "D,3,3,,"]),
        ("home,away,result,score", ["D,1-1 (4-3 p)", "A,0-0 (3-4 p)", "D,3-3"]),
        ("team,opponent,result,gf,ga", ["D,1 (4),1 (3)", "L,0,1", "D,3,3"]),
        ("Team,Opponent,TeamPoints,OpponentPoints", ["99,90", "80,81", "70,70"]),
        ("p1,p2,winner,score", ["Ann,3-1", "Bob,3-0", ",2-2"]),
        ("team,opponent,result", ["W 2-1", "L 3-0", "T 1-1"]),
        ("Black,White,Result", ["B+R", "W+6.5", "0"]),
        ("White,Black,Result", ["W+", "B+Time", "Jigo"]),
        ("team1,team2,result,winner", ["runs,Ann", "wickets,Bob", "draw,NA"]),
        ("Home,Visitor,Score,Score", ["2,1", "0,1", "3,3"]),
        ("team_a,team_b,score_a,score_b,winner", ["1,1,Ann", "0,1,Bob", "2,2,"]),
    ] {
        let first = header.split(',').next().unwrap();
        says(&reads(trio(header, results), "", TRIO), &["columns:", first]);
    }
    reads(
        "Visitor,G,Home,G,,LOG\nBob,1,Ann,2,OT,2:31\nBob,1,Cy,0,,2:28\nAnn,1,Cy,1,,2:40",
        "",
        TRIO,
    );
    reads("Loser,Winner,Draw\nBob,Ann,FALSE\nCy,Bob,FALSE\nCy,Ann,TRUE", "", TRIO);
    reads("away,FTAG,FTHG,home\nBob,0,1,Ann\nBob,1,0,Cy\nAnn,1,1,Cy", "", TRIO);
}

#[test]
fn the_whole_column_decides_what_a_means() {
    // The first row alone could be a win for the player A, for side A or for the away side.
    reads("p1,p2,winner\nA,B,A\nC,B,B\nC,D,C", "", "A 1-0-0, B 1-0-1, C 1-0-1, D 0-0-1");
    reads("p1,p2,result\nA,B,A\nA,C,H", "", "B 1-0-0, A 1-0-1, C 0-0-1");
    reads("p1,p2,result\nB,A,A\nC,A,B", "", "B 1-0-0, A 1-0-1, C 0-0-1");
    reads("home,away,result\nAnn,Bob,A", "", "Bob 1-0-0, Ann 0-0-1");
    reads("team_a,team_b,result\nAnn,Bob,A", "", "Ann 1-0-0, Bob 0-0-1");
    reads("left,right,winner\nX,Y,left\nY,X,right", "", "X 2-0-0, Y 0-0-2");
    refuses("p1,p2,result\nAnn,Bob,A", "", &["row 2", "either player", "--codes"]);
    refuses(trio("p1,p2,winner", ["1", "0", "tie"]), "", &["row 3", "--codes"]);
}

#[test]
fn flags_name_what_is_not_recognised() {
    let file = trio("Heim,Gast,Ende", ["2:1", "0:3", "1:1"]);
    refuses(&file, "", &["1 \"Heim\", 2 \"Gast\", 3 \"Ende\"", "--first", "--winner"]);
    refuses(&file, "--first Heim --second Gats --result 3", &["no column \"Gats\"", "\"Gast\""]);
    refuses(&file, "--first 1 --second 1 --result 3", &["twice"]);
    reads(&file, "--first heim --second 2 --result ENDE", TRIO);
    reads(
        trio("", ["2,1", "0,1", "3,3"]),
        "--no-header --first 1 --second 2 --first-score 3 --second-score 4",
        TRIO,
    );
    reads(trio("p1,p2,winner", ["-1", "1", "0"]), "--codes -1,1,0", TRIO);
    reads(trio("home,away,result", ["H", "away", "D"]), "--first away --second home", TRIO);
    reads("x,y\nAnn,Bob", "--winner y --loser x", "Bob 1-0-0, Ann 0-0-1");
    refuses("winner,loser,winner\nAnn,Bob,Cy", "", &["several columns"]);
}

#[test]
fn untidy_files_read_as_the_clean_one() {
    let clean = trio("home,away,score", ["2–1", "0–1", "1–1"]);
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 12] = [
        clean.replace(',', ";").into(),
        clean.replace(',', "\t").replace('\n', "\r\n").into(),
        clean.replace(',', "   ").into(),
        clean.replace(',', " | ").replacen('\n', "\n--- | --- | ---\n", 1).into(),
        clean.replace(',', ", ").replace('\n', "\r").into(),
        format!("\u{feff}\"{}\"", clean.trim().replace(',', "\",\"").replace('\n', "\"\n\""))
            .into(),
        format!("sep=,\n\"Spring\" league, 2025\n\n{}", clean.replace('\n', ",,\n,,\n\n")).into(),
        format!("2025\n{clean}Round 2\nhome,away,score\nTotal,,3-3\n").into(),
        clean
            .replace("score\n", "score,notes\n")
            .replace("2–1", "2–1,\"rain,\n\"\"wind\"\"\"")
            .into(),
        clean.replace("2–1", "2–1,late").into(),
        utf16(&format!("\u{feff}{clean}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
    ];
    for file in files {
        reads(file, "", TRIO);
    }
    reads("winner;loser\nZoë;Lee, J", "", "Zoë 1-0-0, Lee, J 0-0-1");
}

#[test]
fn unplayed_games_are_counted() {
    let file = trio("home,away,score", ["2-1", "0-1", "1-1"])
        + "Ann,Cy,\nBob,Ann\nAnn,Dee,postponed\nCy,BYE,1-0\nTBD,TBD,";
    says(&reads(&file, "", TRIO), &["skipped: 5, the first in row 5", "no game: \"Dee\""]);
    let json = json(&file);
    assert_eq!([&json["games"], &json["draws"], &json["unplayed"]], [3, 1, 5]);
}

#[test]
fn spellings_of_a_name_are_one_player() {
    let file = "winner,loser\nZoë Groß,Bob\nZoë Groß,Bob\nZOE\u{308}\u{a0} GROSS,Bob\nBob,ＢＯＢ2\nO’Hara,bob\nO'Hara,Bob";
    let expected = "Zoë Groß 3-0-0, O'Hara 2-0-0, Bob 1-0-5, ＢＯＢ2 0-0-1";
    says(&reads(file, "", expected), &["one player", "\"Bob\" = \"bob\""]);
    says(&succeeds("winner,loser\nZoë,Zoe\nv1 1,v11", "").err, &["alike", "\"Zoe\" and \"Zoë\""]);
}

#[test]
fn doubts_are_spoken() {
    says(&succeeds("winner,loser\nA,B\nC,D\nD,E", "").err, &["2 groups", "\"C\" with 2 more"]);
    says(&succeeds("winner,loser,weight\nA,B,0.5", "").err, &["\"weight\" is not used"]);
    says(&succeeds("away,home,score\nA,B,2-1", "").err, &["order of the names", "\"home\""]);
    says(&succeeds("away,home,score1,score2\nA,B,2,1", "").err, &["order of the names"]);
    says(&succeeds("p1;p2;score1;score2\nA;B;1.200;900", "").err, &["1200: 1, in row 2"]);
    assert!(!succeeds(trio("p1,p2,score", ["1-0", "0-1", "0-0"]), "").err.contains("warning"));
}

#[test]
fn faults_name_their_row() {
    for (row, cause) in [
        ("Ann,Cy,maybe", "cannot read \"maybe\""),
        ("Ann,Cy,Bob", "cannot read \"Bob\""),
        ("Ann,Cy,02-Jan", "spreadsheet"),
        ("Ann,Cy,2025-02-01", "spreadsheet"),
        ("Dee", "\"away\" is missing"),
        ("Lee, J,Cy,1-0", "cannot read \"Cy\""),
        ("Ann,Cy,1-0,\"rain\nBob,Cy,1-0,\"sun\"", "quote"),
        ("\"Ann,Cy,1-0\nBob,Cy,1-0", "quote"),
    ] {
        refuses(format!("home,away,score\r\n\r\nAnn,Bob,1-0\r\n{row}\r\n"), "", &["row 4", cause]);
    }
    refuses("winner,loser\nLee, J,Cy", "", &["row 2", "3 cells"]);
    refuses("p1,p2,score1,score2\nA,B,1,", "", &["row 2", "\"score2\""]);
    refuses("p1,p2,score1,score2\nA,B,NaN,inf", "", &["row 2"]);
    refuses("p1,p2,score1,score2\nA,B,0,5,0,5", "", &["row 2", "6 cells"]);
    refuses("home,away,FTHG,FTAG,FTR\nX,Y,2,0,H\nX,Y,2,0,A", "", &["row 3", "contradicts"]);
    refuses("round,home,away,score\nRound 1,Ann,,1-0", "", &["row 2", "missing"]);
}

#[test]
fn files_without_games_are_refused() {
    refuses("", "", &["no games"]);
    refuses("winner,loser\n", "", &["no games"]);
    refuses("p1,p2,result\nA,B,*", "", &["none of the games"]);
    refuses(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", "", &["line 1", "NUL"]);
    refuses(b"\x1f\x8b\x08", "", &["gzip"]);
    refuses(b"\xff\xfew\0i\0n", "", &["UTF-16"]);
}

#[test]
fn limits_are_refused_where_they_are_passed() {
    let most = pathproof::league::League::MAX_PLAYERS;
    let pairs: String = (0..=most / 2).map(|pair| format!("a{pair},b{pair}\n")).collect();
    let (row, limit) = (format!("row {}", most / 2 + 2), format!("at most {most} players"));
    refuses(format!("winner,loser\n{pairs}"), "", &[&row, &limit]);
    refuses(format!("{}\n0 1", most + 1), "", &["line 1", &limit]);
    refuses("2\n0 999999999\n2 0", "", &["line 3", "at most 1000000000 games"]);
    refuses("x".repeat(17 << 20), "", &["line 1", "16 MiB"]);
}
