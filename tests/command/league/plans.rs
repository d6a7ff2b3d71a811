//! `--show-plan`, the flags that change a plan, and what is said about a doubtful one.

use serde_json::{Value, json};

use super::{TRIO, reads, refuses, run, says, succeeds};

const GAMES: &str = "home,away,score\nAnn,Bob,2-1\nCy,Bob,0-1\nCy,Ann,1-1\n";
const ANN_WON: &str = "Ann 1-0-0, Bob 0-0-1";
const CONSENSUS: &str = "Ash 3-0-1, Elm 3-0-1, Fir 0-0-4";

#[test]
fn the_plan_is_shown_as_flags_and_roles() {
    let file =
        "Spring\ndate;home;away;ref;FTR\n1/3;Ann;Bob;Kim;H\n2/3;Cy;Bob;Kim;A\n3/3;Cy;Ann;Lu;D";
    let flags = "--input-format delimited --delimiter ; --header-row 2 --first home --second away \
                 --result FTR --date date --notation H/A --sides one";
    let text = succeeds(file, "--show-plan").out;
    assert_eq!(text.lines().next(), Some(&*flags.replace(';', "';'")));
    says(&text, &["4  not used  ref", "5  --result  FTR"]);
    let plan: Value =
        serde_json::from_str(&succeeds(file, "--show-plan --format json").out).unwrap();
    assert_eq!(plan["flags"], json!(flags.split(' ').collect::<Vec<_>>()));
    assert_eq!(plan["columns"][1], json!({"number": 2, "header": "home", "role": "first"}));
    reads(file, flags, TRIO);
}

#[test]
fn the_plan_has_the_columns_of_a_swiss_event_and_the_list_in_json() {
    let swiss = "No,Surname,First name,R1,R2\n1,Li,Ann,2w1,2b1\n2,Wu,Bob,1b0,1w0";
    says(&succeeds(swiss, "--show-plan").out, &["--names 'Surname,First name' --opponents R1,R2"]);
    reads(swiss, "--names 2,3 --opponents R1,R2", "Li Ann 2-0-0, Wu Bob 0-0-2");
    reads(swiss, "--names 3 --opponents R1", ANN_WON);
    let json = r#"{"cup": {"games": [{"winner": "Ann", "loser": "Bob"}]}}"#;
    says(&succeeds(json, "--show-plan").out, &["--sheet cup.games"]);
}

#[test]
fn a_flag_wins_over_the_evidence() {
    reads(GAMES.replace(',', ":"), "--delimiter :", TRIO);
    reads(format!("winner,loser\nDee,Eve\n\n{GAMES}"), "--header-row 4", TRIO);
    reads("{\"a\",winner,loser\n1,Ann,Bob", "--input-format delimited", ANN_WON);
    reads("p1,p2,result\nBob,Ann,A", "--notation H/A", ANN_WON);
    reads(
        "p1,p2,score1,score2\nAnn,Bob,2,1\nAnn,Bob,0,-1",
        "--minus-one score",
        "Ann 2-0-0, Bob 0-0-2",
    );
    reads("p1,p2,score1,score2\nAnn,Bob,2,1\nA,B,0,-1\nA,B,0,-1", "--minus-one unplayed", ANN_WON);
    reads("p1,p2,score,x,y\nAnn,Bob,1-1,2,4", "--shoot-out y,x", ANN_WON);
    reads("p1,p2,score,x\nAnn,Bob,1-1,2-1", "--extra-time x", ANN_WON);
    reads("winner,loser,x\nAnn,Bob,\nBob,Ann,cancelled", "--status x", ANN_WON);
    reads("nr,winner,loser\n7,Ann,Bob\n7,Ann,Bob", "--game-id nr", ANN_WON);
    reads("winner,loser,x,y\nLi,Li,1,2", "--ids x,y", "Li (1) 1-0-0, Li (2) 0-0-1");
    reads("winner,loser,x\nAnn,Bob,\nBob,Cy,\nCy,Ann,draw", "--drawn x", TRIO);
    reads("Wer,a,b\nAnn,,1\nBob,0,", "--names Wer --opponents a,b", ANN_WON);
    reads("Boat,2,1\nAnn,5,1\nBob,4,2", "--player 1 --events +2", ANN_WON);
    refuses(GAMES, "--header-row 9", &["row 9", "--header-row"]);
    refuses(GAMES, "--header-row 1 --no-header", &["cannot both"]);
    refuses(GAMES, "--delimiter ab", &["--delimiter"]);
    refuses(GAMES, "--shoot-out score", &["two columns", "--shoot-out"]);
    for format in ["workbook", "parquet", "json", "pgn", "trf", "wall-list", "preflib", "matrix"] {
        refuses(GAMES, &format!("--input-format {format}"), &["error"]);
    }
}

#[test]
fn no_flag_is_passed_over() {
    let crosstable = ",Ann,Bob,No\nAnn,x,1,1\nBob,0,x,2";
    for (file, flag) in [
        ("home,away,score,x\nAnn,Bob,2-1,1", "--drawn x"),
        ("home,away,hg,ag,x\nAnn,Bob,2,1,0-1", "--score x"),
        ("winner,loser,result\nAnn,Bob,R", "--draw-code R"),
        (crosstable, "--ids No"),
    ] {
        refuses(file, flag, &["cannot be given", flag.split(' ').next().unwrap()]);
    }
    refuses(GAMES, "--date 1 --round 2", &["cannot both"]);
    reads("home,away,hg,ag,winner,x\nAnn,Bob,0,9,Ann,2-1", "--score x", ANN_WON);
}

#[test]
fn what_holds_no_results_is_called_by_its_name() {
    for (file, what) in [
        (&b"\x89PNG\r\n\x1a\n\0\0"[..], "PNG picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "JPEG picture"),
        (b"GIF89a\x01\0\x01\0\0\0", "a NUL byte"),
        (include_bytes!("../proofs/ranking-v1.jsonl"), "proofs"),
        (include_bytes!("../proofs/pattern-v1.jsonl"), "proofs"),
        (include_bytes!("../proofs/tiles-v1.jsonl"), "proofs"),
        (b"{\n \"lower_bound\": 0,\n \"ranking\": [\"A\"],\n \"version\": 1\n}", "proofs"),
        (b"make > /dev/null\nls > /dev/null\nmake > /dev/null\n", "cannot tell"),
        (b"C:\\ann>dir\nC:\\ann>cls\nC:\\ann>dir\n", "cannot tell"),
        (b"1\n2\n", "cannot tell"),
        (b"%PDF-1.7\n", "PDF"),
        (b"<?xml version=\"1.0\"?>\n<svg>\n<g>a</g>\n</svg>", "SVG picture"),
        (b"<!DOCTYPE html>\n<p>a</p>", "web page"),
        (include_bytes!("proofs/two-groups-v1.json"), "proofs"),
        (b"a>=1.2\nb>=1.2\nc>=1.2\n", "cannot tell"),
        (b"digraph {\n a -> b;\n b -> a;\n a -> b;\n}", "cannot tell"),
        (b"1 . . . .\nX . . . X\nY . . . X\n", "cannot tell"),
        (b"make > log\nsort > out\nls > list\n", "cannot tell"),
    ] {
        refuses(file, "", &[what]);
    }
}

#[test]
fn a_first_row_like_the_others_is_not_lost() {
    says(&reads("Ash>Elm>Fir\nElm > Ash > Fir", "", CONSENSUS), &["no header"]);
    reads(
        "New York>Rome\nRome>Las Vegas\nNew York>Las Vegas",
        "",
        "New York 2-0-0, Rome 1-0-1, Las Vegas 0-0-2",
    );
    let totals = "1. Ann * 1 1 1 3\n2. Bob 0 * 1 1 2\n3. Cy 0 0 * 1 1\n4. Di 0 0 0 * 0";
    reads(totals, "", "Ann 3-0-0, Bob 2-0-1, Cy 1-0-2, Di 0-0-3");
    reads("voter,1,2\nx,1,2\nvoter,1,2\ny,1,2\nz,2,1", "", "1 2-0-1, 2 1-0-2");
    says(&reads("Ann|X|1|½\nBob|0|X|1\nCy|½|0|X", "", TRIO), &["no header"]);
    for (file, flags) in [
        ("Ann,Bob\nCy,Di\nEd,Flo", "--winner 1 --loser 2"),
        ("1/3/25,Ann,Bob\n2/3/25,Cy,Di\n3/3/25,Di,Cy", "--winner 2 --loser 3"),
        ("Ann,Bob,H\nCy,Di,H\nDi,Cy,A", "--first 1 --second 2 --result 3"),
        ("Ann,Bob,Ann\nCy,Di,Cy\nDi,Cy,Cy", "--first 1 --second 2 --result 3"),
        ("Ann,r1,5\nBob,r1,4\nCy,r1,3", "--player 1 --event 2 --value 3"),
        ("Ann,Bob,2-1 aet\nCy,Di,0-1", "--first 1 --second 2 --result 3"),
        ("Ann;Bob;Cy\nBob;Cy;Ann", "--choices 1 --delimiter tab"),
        ("Oak>Yew\nAsh>Elm\nElm>Ash", ""),
        ("Ann,Bob,2-1\nCy,Dee,0-1", "--first 1 --second 2 --result 3"),
        ("Ann,3,1\nBob,2,2\nCy,1,3", "--player 1 --events +2,+3"),
    ] {
        says(&succeeds(file, flags).err, &["row 1 is taken as the header", "--no-header"]);
        assert!(!succeeds(file, &format!("{flags} --no-header")).err.contains("header"));
    }
}

#[test]
fn a_game_has_two_players() {
    for header in [
        "player1,player2,player3,score",
        "team_a,team_b,team_c,score",
        "winner,loser,winner2,score",
        "player,opponent,partner,score",
        "player1,player2,opponent1,score",
    ] {
        refuses(
            format!("{header}\nAnn,Bob,Cy,2-1"),
            "",
            &["two players", header.split(',').nth(2).unwrap()],
        );
    }
    reads("p1,p2,p3,score\nAnn,Bob,1-0,2-1", "", ANN_WON);
    let doubles = "A,B,C,D\nB,C,D,A\nC,A,B,D\nD,B,A,C";
    refuses(format!("winner,with,loser,and\n{doubles}"), "", &["two players", "--ignore with,and"]);
    refuses(format!("winner,loser,mit,und\n{doubles}"), "", &["two players", "--ignore mit,und"]);
    for officials in ["referee,scorer", "1st referee,2nd referee", "MatchReferee,LineJudge"] {
        succeeds(format!("winner,loser,{officials}\n{doubles}"), "");
    }
    let told = reads("p1,p2,p3,score\nAnn,Bob,Cy,2-1", "--first p1 --second p2", ANN_WON);
    says(&told, &["warning", "\"p3\" has more players"]);
}

#[test]
fn what_could_change_the_result_gets_a_warning() {
    let mirrored = "Verein,Gegner,Ende\nA,B,2:1\nB,A,1:2\nB,C,1:0\nC,B,0:1";
    for (file, flags, advice) in [
        (mirrored, "--first 1 --second 2 --result 3", "--sides both"),
        (&mirrored.replace("Verein,Gegner,Ende", "home,away,score"), "", "--sides both"),
        ("home,away,score,away_pens,home_pens\nA,B,1-1,3,4", "", "--shoot-out home_pens,away_pens"),
        ("home,away,FT,ET\nA,B,1-1,2-1", "--result FT", "--extra-time ET"),
        ("home,away,hg,ag,shootout_winner\nA,B,1,1,B", "", "--result shootout_winner"),
        ("home,away,score,Won on penalties\nA,B,1-1,away", "", "unused \"Won on penalties\""),
        ("home,away,FT,ET,tiebreak\nA,B,1-1,1-1,0-1", "", "--extra-time ET,tiebreak"),
        ("winner,loser,winner_id,loser_id\nA,B,0,0\nA,C,0,2", "", "--ignore winner_id,loser_id"),
        ("p1,p2,winner\nA,C,C\nC,D,n/a", "", "--draw-code n/a"),
        ("m,e,v\nA,GSM-8K,1\nB,GSM8K,2\nC,GSM8K,3", "--player m --event e --value v", "events"),
        ("n,winner,loser\n9,A,B\n2,B,A\n5,A,B", "", "--ignore n"),
        ("id,winner,loser\n1,A,B\n1,A,B", "", "--ignore id"),
        ("p1,p2,winner\nA,C,C\nC,D,-", "", "--draw-code=-"),
        ("red,blue,green,winner\nA,B,C,A\nB,C,A,B", "", "\"green\" has more players"),
        ("item,path\nx,Home>Tools>Saws\ny,Home>Tools>Drills", "", "may not be ballots"),
        ("winner\tloser\nBob\tCy\n# 1 Fans\tBob", "", "look like games"),
        ("ballot\n2:A>B\n1:B>A", "--choices 1", "count"),
    ] {
        let said = succeeds(file, flags).err;
        assert!(
            said.lines().any(|line| line.starts_with("warning") && line.contains(advice)),
            "{said}"
        );
    }
    reads("p1,p2,winner\nAnn,Bob,Ann\nCy,Bob,Bob\nCy,Ann,-", "--draw-code -", TRIO);
    let ranks = "Rank [A],Rank [B],Rank [C]\n1,2,3\n2,1,3\n1,2,none at all";
    refuses(ranks, "", &["row 4", "--missing 'none at all'"]);
}

#[test]
fn a_plain_file_gets_no_warning() {
    for file in [
        "home,away,host,score\nA,B,A,1-0\nB,C,B,1-0",
        "winner,loser,games\nA,B,1\nB,A,1",
        "team1,team2,toss_winner,winner\nAnn,Bob,Ann,tie\nAnn,Bob,Bob,Ann",
        "home,away,FT,pens,shootout_winner\nA,B,1-1,4-3,A",
        "Rank [A],Rank [B],Rank [Other]\n1,2,none of them\n2,1,",
        "Ash>Elm>Fir\nElm>Ash>Fir",
    ] {
        let said = succeeds(file, "").err;
        assert!(!said.contains("warning"), "{said}");
    }
}

#[test]
fn columns_that_say_who_was_at_home_are_not_the_players() {
    let log =
        "team_name,opponent_name,home_team,away_team,result\nAnn,Bob,1,0,win\nBob,Ann,0,1,lose";
    reads(log, "--sides both", ANN_WON);
    reads("home,away,result\n1,0,H", "", "1 1-0-0, 0 0-0-1");
}

#[test]
fn what_could_change_the_table_is_pointed_out() {
    let unknown = reads("Zed,Yan\nAnn,Bob", "--winner 1 --loser 2", ANN_WON);
    says(&unknown, &["warning", "--no-header", "--header-row 1"]);
    let drawn = "home,away,home_score,away_score,so_winner\nAnn,Bob,1,1,bob";
    says(&reads(drawn, "", "Ann 0-1-0, Bob 0-1-0"), &["warning", "so_winner"]);
    let statistic = "team,opponent,team_score,opponent_score,Opp 3%\nAnn,Bob,90,80,33.3%";
    assert!(!reads(statistic, "", ANN_WON).contains("warning"));
}

#[test]
fn cells_mean_what_their_headers_and_quotes_say() {
    reads(
        "home,away,hg,ag,away_pens,home_pens\nAnn,Bob,1,1,3,5\nAnn,Bob,2,0,,",
        "",
        "Ann 2-0-0, Bob 0-0-2",
    );
    reads("winner,loser\n\"# 1 Fans\",Bob", "", "# 1 Fans 1-0-0, Bob 0-0-1");
    reads("m,task,v\nAnn,MMLU,2\nBob,mmlu,1", "--player m --event task --value v", ANN_WON);
    reads("No,Name,1,2,3\n2,Bob,0,x,1\n3,Cy,½,0,x\n1,Ann,x,1,½", "", TRIO);
    reads("When,Rank [Ash],Rank [Elm],Rank [Fir]\nx,2,1,3\ny,1,2,3\nz,,1,\nw,,,1", "", CONSENSUS);
    reads(",Total War,Bob\nTotal War,x,1\nBob,0,x", "", "Total War 1-0-0, Bob 0-0-1");
    reads("Name,,1,2,3\nAnn,1,x,1,½\nBob,0,0,x,1\nCy,0,½,0,x", "", TRIO);
    reads(",Ann,Bob,Cy\nAnnabel,x,1,½\nBob,0,x,1\nCy,½,0,x", "", &TRIO.replace("Ann", "Annabel"));
    reads("who,ballot\nx,7 Up>Up\ny,7 Up>Up", "", "7 Up 2-0-0, Up 0-0-2");
    for [one, other] in [["Kim:", "Lu:"], ["1.", "2."], ["-", "-"], ["5 voters:", "1 voter:"]] {
        refuses(format!("{one} A > B > C\n{other} B > A > C"), "", &[&format!("{one} A"), "label"]);
    }
    refuses("winner,loser,count\nAnn,Bob,1,200\nBob,Ann,3", "", &["row 2", "4 cells"]);
    reads("[[\"winner\",\"loser\"],[\"# 1 Fans\",\"Bob\"]]", "", "# 1 Fans 1-0-0, Bob 0-0-1");
    reads("winner,loser,winner_id,loser_id\nAnn,Bob,-1,-1", "", ANN_WON);
    reads("White,Black,Result,WhiteFideId,BlackFideId\nAnn,Bob,1-0,0,0", "", ANN_WON);
    reads("p,t\nBob,P1DT0H0M0S\nAnn,PT23H59M59.5S", "--player p --events t --lower-wins", ANN_WON);
    reads(
        "home,away,hg,ag,so\nBob,Ann,1,1,Ann",
        "--result so --first-score hg --second-score ag",
        ANN_WON,
    );
    refuses("3x A > B > C\n2x B > A > C", "", &["\"3x A\"", "count"]);
    refuses("winner,loser,count\nAnn,Bob,\"1,200\"\nBob,Ann,3", "", &["row 2", "1,200"]);
    refuses("Name,Ann,Bob,Cy\nAnne,x,1,1\nBob,0,x,1\nCy,0,0,x", "", &["\"Ann\"", "no row"]);
}

/// The flags of the suggested command that follows `words`.
#[track_caller]
fn suggested(file: &str, words: &str) -> String {
    let said = run(file, "").err;
    let line = said.lines().find(|line| line.contains(words)).unwrap_or_else(|| panic!("{said}"));
    line.split_once("pathproof league ").unwrap().1.to_owned()
}

#[test]
fn a_suggested_command_works() {
    for (file, words, expected) in [
        ("Aff,Neg,Win\nAnn,Bob,Aff\nCy,Bob,Neg\nCy,Ann,tie", "is a game, use", TRIO),
        ("Ann,Bob,2,1\nCy,Bob,0,1\nCy,Ann,1,1\nAnn,Cy,,", "higher score wins", TRIO),
        (",Ash,Elm,Fir\nKim,1,2,3\nLu,2,1,3", "voter", CONSENSUS),
        ("x y\nAnn 2 2\nBob 1 NA", "higher score wins", ANN_WON),
        ("Ash,Elm,Fir\nElm,Ash,Fir\nAsh,Elm,Fir", "ballot", "Ash 5-0-1, Elm 4-0-2, Fir 0-0-6"),
        ("winner,winner2,loser,loser2\nAnn,Cy,Bob,Dee", "only two players", ANN_WON),
        ("equipo_l,equipo_v,puntos_l,puntos_v\nAnn,Bob,2,1", "higher score wins", ANN_WON),
        ("Visitor,T,Home,T,Att.\nAnn,2,Bob,1,900", "higher score wins", ANN_WON),
        ("1 2 3\n2 1 1\n1 2 1\n1 2 1", "a count", "1 5-0-1, 2 1-0-5"),
        ("0,2\n1,0", "counts the wins", "1 2-0-1, 2 1-0-2"),
        ("Ann,3,1\nBob,2,0\nCy,-,-", "higher score wins", "Ann 2-0-0, Bob 0-0-2"),
        ("Ann>Bob\nCy>Dee", "has ballots", "Ann 1-0-0, Cy 1-0-0, Bob 0-0-1, Dee 0-0-1"),
        ("1:Ash>Elm>Fir\n1:Elm>Ash>Fir", "if it is, use", CONSENSUS),
        ("boat,\"race\t1\",-2,3\nAnn,2,2,\nBob,1,,1", "higher score wins", ANN_WON),
    ] {
        reads(file, &suggested(file, words), expected);
    }
    let halves = "home,away,score,,ref\nAnn,Bob,2,1,Kim";
    reads(halves, &suggested(halves, "half of a score"), ANN_WON);
    refuses("home,away,score,\nAnn,Bob,2,1", "", &["home_score and away_score"]);
    let again = run("1:Ash>Elm>Fir\n1:Elm>Ash>Fir", "--no-header").err;
    says(&again, &["league --no-header --delimiter : --count 1 --choices 2"]);
    assert!(
        !run("Ann,Bob,2-1\nBob,Cy,1-0\nCy,Ann,1-1", "--header-row 1").err.contains("--no-header")
    );
    says(
        &run("boat,a,b\nAnn,2,2\nBob,1,1", "-- -").err,
        &["league --player boat --events a,b -- -"],
    );
}
