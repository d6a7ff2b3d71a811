//! Small files that invite a wrong default. `defaults/expected.tsv` has the flags for each, the
//! counts that it must give and who must come first. Under `or`, a `refusal` or a `warning` with
//! one of the words under `naming` will do instead. A row with no counts must be refused.

use std::process::{Command, Output};

use serde_json::Value;

use super::{TRIO, reads, refuses, run, says, succeeds};

const ANN_WON: &str = "Ann 1-0-0, Bob 0-0-1";
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/league/defaults");

fn league(arguments: &[String]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathproof"));
    command.arg("league").args(arguments).current_dir(FOLDER).output().unwrap()
}

/// The players, games and draws, and who is first.
fn summary(output: &Output) -> Option<[String; 4]> {
    let json: Value = serde_json::from_slice(&output.stdout).ok()?;
    let (ranking, count) = (json["ranking"].as_array()?, |key: &str| json[key].to_string());
    Some([ranking.len().to_string(), count("games"), count("draws"), ranking[0].as_str()?.into()])
}

#[test]
fn each_is_read_rightly_or_refused_with_commands_that_work() {
    let mut wrong = String::new();
    for line in include_str!("defaults/expected.tsv").lines().skip(1) {
        let [files, flags, expected @ .., or, naming]: [&str; 8] =
            line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let is_right = |output: &Output| {
            summary(output).is_some_and(|found| {
                !expected[0].is_empty()
                    && found
                        .iter()
                        .zip(expected)
                        .all(|(it, wanted)| wanted.is_empty() || it == wanted)
            })
        };
        let words = format!("{files} {flags} --format=json");
        let output = league(&words.split_whitespace().map(String::from).collect::<Vec<_>>());
        let said = String::from_utf8_lossy(&output.stderr);
        let names_it = |text: &str| naming.split('|').any(|word| text.contains(word));
        let commands = said.lines().filter_map(|line| line.split_once("pathproof league "));
        let followed: Vec<Output> =
            commands.map(|it| league(&shlex::split(it.1).unwrap())).collect();
        let passes = if output.status.success() {
            let mut warnings = said.lines().filter(|line| line.starts_with("warning"));
            is_right(&output) || (or == "warning" && warnings.any(names_it))
        } else {
            !or.is_empty()
                && names_it(&said)
                && followed.iter().all(|output| output.status.success())
                && (followed.is_empty() || followed.iter().any(is_right))
        };
        if !passes {
            wrong += &format!("{files}: {:?}\n{said}\n", summary(&output));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_time_is_a_score_only_among_others_like_it() {
    let file = |rows: &str| format!("home,away,score\nAnn,Bob,{rows}");
    for rows in
        ["2-1\nBob,Ann,15:00", "2:1\nBob,Ann,20:05", "2-1\nBob,Ann,9:30", "2-1\nBob,Ann,3:00 PM"]
    {
        says(&reads(file(rows), "", ANN_WON), &["kick-off", "--times score"]);
    }
    reads(",Ann,Bob\nAnn,x,2-1\nBob,19:45,x", "--crosstable home-away", ANN_WON);
    reads(file("88:79\nBob,Ann,19:30"), "", ANN_WON);
    reads(file("13:7\nAnn,Bob,13:10"), "", "Ann 2-0-0, Bob 0-0-2");
    refuses(
        file("31:27\nBob,Ann,20:30\nBob,Ann,19:45"),
        "",
        &["--times score", "--times unplayed"],
    );
    let handball = file("31:27\nBob,Ann,20:30");
    reads(&handball, "", "Ann 2-0-0, Bob 0-0-2");
    reads(&handball, "--times unplayed", ANN_WON);
    reads(file("2-1\nBob,Ann,19:45"), "--times score", "Ann 2-0-0, Bob 0-0-2");
}

#[test]
fn a_column_of_counts_is_used_or_asked_about() {
    let file = |header: &str| format!("winner,loser,{header}\nAnn,Bob,3\nBob,Ann,1");
    let counted = "Ann 3-0-1, Bob 1-0-3";
    for header in ["len", "count_star()", "COUNT(*)", "cnt", "n_games"] {
        reads(file(header), "", counted);
    }
    for header in ["games", "votes", "total", "count(winner)", "aantal", "num_wins"] {
        refuses(file(header), "", &["--count", "--ignore"]);
    }
    refuses(file("len").replace('3', "n/a"), "", &["row 2", "a count"]);
    refuses("winner,loser,prompt,len\nAnn,Bob,hi,312", "", &["--ignore len"]);
    reads("votes,ranking\n3,Ann>Bob\n1,Bob>Ann", "", counted);
    refuses("3,Ann>Bob\n1,Bob>Ann", "", &["--count 1"]);
    assert!(!succeeds(file("margin"), "").err.contains("margin"));
}

#[test]
fn a_rank_of_0_is_none_unless_ranks_may_count_from_0() {
    let header = "Rank [Ann],Rank [Bob],Rank [Cy]";
    reads(format!("{header}\n1,2,0\n1,-1,2"), "", "Ann 2-0-0, Bob 0-0-1, Cy 0-0-1");
    refuses(format!("{header}\n0,1,2\n0,2,1"), "", &["--missing 0", "--lower-wins"]);
}

#[test]
fn whoever_does_not_finish_comes_last() {
    let (file, flags) = ("who,a,b\nAnn,5,NA\nBob,timeout,1", "--player who --events a,b");
    reads(file, flags, ANN_WON);
    for cell in ["timeout", "(DNF)", "(9.0 DNC)"] {
        reads(file.replace("timeout", cell), &format!("{flags} --lower-wins"), ANN_WON);
    }
    reads(file, &format!("{flags} --missing timeout"), "Ann 0-0-0, Bob 0-0-0");
}

#[test]
fn a_retirement_needs_a_named_winner() {
    reads("p1,p2,winner,score\nAnn,Bob,Ann,4-6 1-2 ret.", "", ANN_WON);
    let by_status = "p1,p2,score,status\nAnn,Bob,6-1 6-1,Completed\nBob,Ann,6-1 2-0,Retired";
    says(&reads(by_status, "", ANN_WON), &["retirements"]);
    says(&reads("p1,p2,score\nAnn,Bob,6-1 6-1\nBob,Ann,6-1 ret", "", ANN_WON), &["retirements"]);
}

#[test]
fn a_result_that_was_undone_is_no_game() {
    for (header, row) in
        [("notes", "3-0,annulled"), ("state", "0-0,Scheduled"), ("x", "1-0 (abandoned)")]
    {
        reads(format!("home,away,score,{header}\nAnn,Bob,2-1\nBob,Ann,{row}"), "", ANN_WON);
    }
}

#[test]
fn an_unknown_status_is_asked_about() {
    let file = "home,away,score,status\nAnn,Bob,2-1,Finished\nBob,Ann,1-0,Live";
    refuses(file, "", &["row 3", "--missing Live", "--status status"]);
    reads(file, "--missing live", ANN_WON);
    says(&reads(file, "--status status", "Ann 1-0-1, Bob 1-0-1"), &["warning", "Live"]);
    reads(
        "home,away,score,status\nAnn,Bob,2-1,Final\nAnn,Bob,2-1,Final (OT)",
        "",
        "Ann 2-0-0, Bob 0-0-2",
    );
    reads("home,away,score,status\nAnn,Bob,2-1,beendet", "", ANN_WON);
}

#[test]
fn fixtures_stored_as_0_0_are_found_by_their_dates() {
    let played = (1..=9).map(|day| format!("2031-03-0{day},Ann,Bob,{day}-0\n"));
    let fixtures = (1..=4).map(|day| format!("2031-09-0{day},Bob,Ann,0-0\n"));
    let file = format!("date,home,away,score\n{}", fixtures.chain(played).collect::<String>());
    refuses(&file, "", &["last 4 games", "--missing 0-0", "--draw-code 0-0"]);
    reads(&file, "--missing 0-0", "Ann 9-0-0, Bob 0-0-9");
    reads(&file, "--draw-code 0-0", "Ann 9-4-0, Bob 0-4-9");
    reads(file.replace("-09-", "-02-"), "", "Ann 9-4-0, Bob 0-4-9");
}

#[test]
fn rows_with_one_id_and_one_score_are_one_game() {
    reads("game_id,home,away,score,scorer\n7,Ann,Bob,2-1,Kim\n7,Ann,Bob,2-1,Lu", "", ANN_WON);
    let sets = "match_id,set,winner,loser\n1,1,Ann,Bob\n1,2,Ann,Bob\n";
    refuses(sets, "", &["row 3", "--game-id match_id", "--ignore match_id"]);
    reads(format!("{sets}1,3,Bob,Ann"), "", "Ann 2-0-1, Bob 1-0-2");
}

#[test]
fn many_games_among_few_players_do_not_pass_for_mirrored() {
    let mut bits = 1u64;
    let game = |_| {
        bits = bits.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let (first, step) = (bits >> 62, 1 + (bits >> 40) % 3);
        let score = ["2,0", "2,1", "1,2", "0,2"][(bits >> 36) as usize % 4];
        format!("p{first},p{},{score}\n", (first + step) % 4)
    };
    let file = format!("p1,p2,score1,score2\n{}", (0..4_000).map(game).collect::<String>());
    assert!(!succeeds(file, "").err.contains("both sides"));
}

#[test]
fn a_first_row_whose_players_come_again_is_a_game() {
    let file = "Ann,Bob,2-1\nCy,Bob,0-1\nCy,Ann,1-1";
    says(&reads(file, "--first 1 --second 2 --result 3", TRIO), &["no header"]);
}

#[test]
fn a_value_that_no_row_has_is_pointed_out() {
    let file = "kind,year,winner,loser\nLeague,2024,Ann,Bob\nFriendly,2024,Bob,Ann";
    for flags in ["--where kind!=Freindly", "--where kind=League --where kind=Frendly"] {
        refuses(file, flags, &["no row has", "the nearest is \"Friendly\""]);
    }
    says(&succeeds(file, "--where year!=2020").err, &["warning: no row has \"2020\""]);
}

#[test]
fn dates_are_compared_however_they_are_written() {
    for [early, late] in [
        ["16/08/2003", "02/01/2004"],
        ["8/16/03", "1/2/04"],
        ["1.8.2003", "2.1.2004"],
        ["Sat Aug 16 2003", "2 January 2004"],
    ] {
        let file = format!("date,winner,loser\n{early},Ann,Bob\n{late},Bob,Ann");
        reads(file, "--where date<2004-01-02", ANN_WON);
    }
    refuses("date,winner,loser\n01/08/2003,Ann,Bob", "--where date<2003-06-01", &["the month"]);
}

#[test]
fn advice_is_tried_and_reads_a_game_back() {
    let said = run("Heim,Gast,Ende\nBob,Ann,1:2\nAnn,Cy,1:1\nCy,Bob,0:0", "").err;
    says(&said, &["--result Ende\n      which reads row 2: Ann beat Bob 2–1"]);
    let said = run(",Ann,Bob\nAnn,x,maybe\nBob,0,x", "--crosstable wins").err;
    assert!(said.contains("maybe") && !said.contains("--crosstable"), "{said}");
}

#[test]
fn commands_that_start_alike_are_told_apart() {
    let file = "home,away,score,status\nAnn,Bob,2-1,Finished\nBob,Ann,1-0,Live";
    refuses(file, "", &["2–1, and 1 game in all", "2–1, and 2 games in all"]);
}

#[test]
fn a_long_pipe_is_read_again() {
    let file = format!("p1,p2,result\n{}Ann,Bob,B", "Ann,Bob,A\n".repeat(50_100));
    reads(file, "", "Ann 50100-0-1, Bob 1-0-50100");
}

#[test]
fn a_word_for_no_winner_is_no_player() {
    for word in ["Draw", "TIE", "no contest"] {
        let file = format!("winner,loser\nAnn,Bob\n{word},Ann");
        says(&reads(file, "", "Ann 1-0-0, Bob 0-0-1"), &["warning", "row 3"]);
    }
    reads("winner,loser\nTie,Hat\nShirt,Tie", "", "Shirt 1-0-0, Tie 1-0-1, Hat 0-0-1");
    reads("winner,loser,method\nAnn,Bob,KO\nBob,Ann,NC (overturned)", "", "Ann 1-0-0, Bob 0-0-1");
    reads("home,away,score,notes\nAnn,Bob,2-1,NC", "", "Ann 1-0-0, Bob 0-0-1");
    let ann_won = "Ann 1-0-0, Bob 0-0-1";
    reads("fighter1,fighter2,winner,method\nAnn,Bob,Ann,KO\nAnn,Bob,Bob,NC", "", ann_won);
    reads("home,away,score,status\nAnn,Bob,2-1,\nAnn,Bob,0-1,No Contest", "", ann_won);
    reads("red,blue,winner,method\nAnn,Bob,Red,KO\nAnn,Bob,Blue,NC", "", ann_won);
    reads("home,away,winner,notes\nAnn,Bob,Ann,NC", "", ann_won);
    reads("home,away,score,notes\nAnn,Bob,2-1,No contest for Ann", "", ann_won);
    for (header, cells) in [
        ("finish", "NC"),
        ("termination", "NC (overturned)"),
        ("notes", "No contest (rain)"),
        ("status", "No contest."),
        ("method,notes", "NC,NC"),
        ("notes,method", "NC,NC"),
    ] {
        let empty = ",".repeat(header.split(',').count());
        let file = format!("p1,p2,winner,{header}\nAnn,Bob,Ann{empty}\nAnn,Bob,Bob,{cells}");
        reads(file, "", ann_won);
    }
    for word in ["NC", "noContest"] {
        reads(
            format!("winner,loser,result\nAnn,Bob,KO\nBob,Ann,{word}"),
            "",
            "Ann 1-0-0, Bob 0-0-1",
        );
    }
}

#[test]
fn whatever_decides_a_level_game_is_read_or_refused() {
    let bob_won = "Bob Lee 1-0-0, Ann 0-0-1";
    for (header, cells) in [
        ("pens", "4-3 Bob Lee"),
        ("pens", "Bob 4-3"),
        ("pens", "bob lee"),
        ("pens", "Bob won"),
        ("pens", "4-3 (Bob Lee)"),
        ("pens", "Bob (p)"),
        ("pens", "Bob (a.e.t.)"),
        ("pens", "Bob won shootout"),
        ("pens", "Bob 4-3 (p)"),
        ("ET,P", "0,3-4"),
        ("hgoalaet,agoalaet", "1,2"),
        ("away_et,home_et", "2,1"),
    ] {
        reads(format!("home,away,FT,{header}\nAnn,Bob Lee,1-1,{cells}"), "", bob_won);
    }
    reads("home,away,FT,x,y\nAnn,Bob Lee,1-1,1,2", "--extra-time x,y", bob_won);
    for flags in ["", "--extra-time ET,pens"] {
        reads("home,away,FT,ET,pens\nAnn,Bob,1-1,1,0", flags, "Ann 0-1-0, Bob 0-1-0");
    }
    for (loser, winner) in [
        ("Team 1", "Team 2"),
        ("8B", "8A"),
        ("Leeds", "Leeds 2"),
        ("Leeds 2", "Leeds"),
        ("Walton", "Walton-on-Thames"),
        ("Stoke", "Stoke on Trent"),
        ("Kim Lee", "Won Kim"),
        ("P1", "P2"),
        ("101", "102"),
    ] {
        for cell in [winner.to_owned(), format!("{winner} 4-3")] {
            let file = format!("home,away,FT,pens\n{loser},{winner},1-1,{cell}");
            reads(file, "", &format!("{winner} 1-0-0, {loser} 0-0-1"));
        }
    }
    for (winner, cell) in [
        ("Stoke-on-Trent", "Stoke"),
        ("Saint-Etienne", "Saint Etienne"),
        ("St. Pauli", "St.Pauli"),
        ("So", "So"),
        ("Hull", "pens:Hull"),
        ("Hull", "Hull:4-3"),
        ("Hull", "Hull 4-3p"),
        ("Hull", "Hull (2OT)"),
        ("Hull", "Hull 4:3 i.E."),
        ("Hull", "Hull (a.e.t)"),
        ("Hull", "Hull (shoot-out)"),
        ("B Team", "B"),
        ("B.J. Smith", "B.J."),
        ("Atlético", "Atle\u{301}tico"),
    ] {
        let file = format!("home,away,FT,pens\nAnn,{winner},1-1,{cell}");
        reads(file, "", &format!("{winner} 1-0-0, Ann 0-0-1"));
    }
    for (player, mark) in
        [("N. Smith", "N"), ("Smith N", "N"), ("No Limit", "no pens"), ("X A", "not a tie")]
    {
        let file = format!("home,away,FT,ET\nAnn,{player},1-1,{mark}");
        reads(file, "", &format!("Ann 0-1-0, {player} 0-1-0"));
    }
    for (player, cell) in
        [("F", "F"), ("9", "9"), ("B", "Team B"), ("Q.P.R.", "Q.P.R. through"), ("4", "3/4")]
    {
        let file = format!("home,away,FT,pens\nAnn,{player},1-1,{cell}");
        refuses(file, "", &["row 2", "--ignore pens"]);
    }
    for cell in ["4-3 Cy", "Ann 4-3 Bob Lee", "Bob lost 3-4", "Bob through", "Lee", "Ann beat Bob"]
    {
        refuses(
            format!("home,away,FT,pens\nAnn,Bob Lee,1-1,{cell}"),
            "",
            &["row 2", "--ignore pens"],
        );
    }
    let cup = "home,away,hg,ag,home_penalties,away_penalties\nB,C,2,2,5,3\nA,B,3,1,4,6";
    says(&succeeds(cup, "").err, &["warning", "--shoot-out"]);
    assert!(!succeeds(cup.to_owned() + &"\nA,C,1,0,2,3".repeat(6), "").err.contains("warning"));
}

#[test]
fn a_crosstable_with_many_cells_of_0_0_is_asked_about() {
    let records = ",A,B,C,D\nA,,2-1,0-0,0-0\nB,1-2,,0-0,0-0\nC,0-0,0-0,,1-0\nD,0-0,0-0,0-1,";
    refuses(records, "", &["0-0", "--crosstable wins", "--crosstable mirrored"]);
    let two = ",A,B\nA,,2-1\nB,1-2,";
    for file in [two, &two.replace("1-2", ""), &two.replace("1-2", "1")] {
        reads(file, "--crosstable wins", "A 2-0-1, B 1-0-2");
    }
    refuses(two.replace("1-2", "1-3"), "--crosstable wins", &["disagree"]);
}

#[test]
fn no_command_is_offered_that_the_headers_speak_against() {
    let sets = r#"[{"by":"A","to":"B","sets":[[5,11],[11,6],[11,9]]}, {"by":"B","to":"A","sets":[[11,5],[11,6]]}]"#;
    for (file, right, wrong) in [
        (
            "r1,r2,y1,y2,r,y\nAl,Bo,Cy,Di,7,10\nCy,Al,Di,Bo,10,4\nDi,Cy,Bo,Al,10,8",
            "doubles",
            "--first r1",
        ),
        (
            "winnerUrl,loserUrl,round,at\nAl,Bo,3,69\nBo,Cy,1,30",
            "--winner winnerUrl",
            "--first winnerUrl",
        ),
        ("home,away,attendance,capacity\nAl,Bo,25,26\nBo,Cy,83,98", "--first", "-score attendance"),
        (
            "wer,wen,werId,wenId,Tore1,Tore2\nAl,Bo,1,2,3,0\nBo,Cy,2,3,1,1\nCy,Al,3,1,0,2",
            "-score Tore1",
            "-score werId",
        ),
        ("opponent,us,them\nAl,3,13\nBo,13,8\nCy,13,11", "whose games", "--player opponent"),
        (sets, "--result sets\n", "use pathproof league --first by --second to --result 'sets[0]'"),
    ] {
        let said = run(file, "").err;
        assert!(said.contains(right) && !said.contains(wrong), "{said}");
    }
}
