//! What the reader keeps for a table by points.

use pathproof::internal::results::{details, with_details};
use pathproof::results::{Options, Results, Setting};

use crate::several_files::league;

fn read_with(files: &[&str], options: Options) -> Results {
    league(&Vec::from_iter(files.iter().map(|&file| file.to_owned())), &with_details(options))
        .unwrap()
}

fn read(file: &str) -> Results {
    read_with(&[file], Options::new())
}

/// Such as `Ann 2/3 Bob Win`: the player, the round and the rounds, the opponent and the award.
fn unplayed(results: &Results) -> Vec<String> {
    let names = results.names();
    let mut lines = Vec::from_iter(details(results).unplayed.iter().map(|one| {
        let round = one.round.map_or(String::new(), |(number, of)| format!(" {number}/{of}"));
        let opponent = one.opponent.map_or("bye", |opponent| &names[opponent]);
        format!("{}{round} {opponent} {:?}", names[one.player], one.award)
    }));
    lines.sort();
    lines
}

fn overtime_wins(file: &str) -> u32 {
    details(&read(file)).pairs.values().flatten().map(|side| side.overtime_wins).sum()
}

#[test]
fn scores_are_kept_for_each_home_side_and_visitor() {
    let files: [&[&str]; 4] = [
        &["home,away,score\nBob,Ann,1-3\nAnn,Bob,2-2\nBob,Ann,4-0\n"],
        &["home,away,score\nBob,Ann,1-3\n", "home,away,score\nAnn,Bob,2-2\nBob,Ann,4-0\n"],
        &[
            "date,team,opponent,venue,gf,ga\n2031-01-01,Ann,Bob,Away,3,1\n2031-01-01,Bob,Ann,Home,1,3\n\
           2031-01-02,Ann,Bob,Home,2,2\n2031-01-02,Bob,Ann,Away,2,2\n\
           2031-01-03,Bob,Ann,Home,4,0\n2031-01-03,Ann,Bob,Away,0,4\n",
        ],
        &["away,home,away goals,home goals\nAnn,Bob,3,1\nBob,Ann,2,2\nAnn,Bob,0,4\n"],
    ];
    for files in files {
        let results = read_with(files, Options::new());
        let details = details(&results);
        let sides = |pair| details.pairs[&pair].map(|it| (it.scored_games, it.scored, it.wins));
        assert_eq!(sides([1, 0]), [(2, 5.0, 1), (2, 3.0, 1)], "{files:?}");
        assert_eq!(sides([0, 1]), [(1, 2.0, 0), (1, 2.0, 0)], "{files:?}");
        assert_eq!(details.without_venue, 0);
    }
    assert_eq!(details(&read("winner,loser,score\nAnn,Bob,2-1\n")).without_venue, 1);
}

#[test]
fn overtime_is_known_however_it_is_written() {
    let scores = ["3-2 OT", "2-1 SO", "2-3 (OT)", "3-2 (2OT)", "2-1 aet", "1-1 (4-3)", "2:1 n.V."];
    for score in scores {
        let file = format!("home,away,score\nAnn,Bob,4-1\nAnn,Bob,{score}\nAnn,Bob,1-1 OT\n");
        assert_eq!(overtime_wins(&file), 1, "{score}");
    }
    let files = [
        "home,away,home goals,away goals,\nAnn,Bob,4,1,\nAnn,Bob,2,1,SO\n",
        "home,away,home goals,away goals,status\nAnn,Bob,4,1,Final\nAnn,Bob,2,1,Final/OT\n",
        "home,away,home goals,away goals,overtime\nAnn,Bob,4,1,no\nAnn,Bob,2,1,yes\n",
        "home,away,home goals,away goals,OT\nAnn,Bob,1,0,0\nAnn,Bob,2,1,1\n",
        "home,away,home goals,away goals,home pens,away pens\nAnn,Bob,4,1,,\nAnn,Bob,1,1,4,3\n",
        "home,away,ft,et\nAnn,Bob,4-1,\nAnn,Bob,1-1,2-1\n",
        "winner,loser,score\nAnn,Bob,4-1\nAnn,Bob,3-2 OT\n",
        ",Ann,Bob,Cy\nAnn,x,3-2 OT,1-0\nBob,2-3 OT,x,2-0\nCy,0-1,0-2,x\n",
    ];
    for file in files {
        assert_eq!(overtime_wins(file), 1, "{file}");
    }
    assert_eq!(overtime_wins("home,away,score,zone\nOT,SO,2-1 FT,ET\nOT,SO,2-1 (1-1),ET\n"), 0);
}

#[test]
fn forfeits_count_unless_a_setting_skips_them() {
    let file = "home,away,result\nAnn,Bob,1-0\nAnn,Bob,0-3 (awarded)\n";
    let results = read(file);
    assert_eq!(results.league().games(), 2);
    assert_eq!(unplayed(&results), ["Ann Bob Nothing", "Bob Ann Win"]);
    let skipped = read_with(&[file], Options::new().with(Setting::Forfeits, "skip"));
    assert_eq!((skipped.league().games(), unplayed(&skipped).len()), (1, 0));
}

#[test]
fn every_entrant_is_a_player() {
    let files =
        ["home,away,score\nAsh,Birch,2-1\nElm,Fir,P-P\nAsh,TBD,\n", "home,away,score\nElm,Oak,\n"];
    assert_eq!(read(files[0]).names(), ["Ash", "Birch", "Elm", "Fir"]);
    let results = read_with(&files, Options::new());
    assert_eq!(results.names(), ["Ash", "Birch", "Elm", "Fir", "Oak"]);
    assert!(!read(files[0]).remarks().iter().any(|remark| remark.is_warning()));
}

#[test]
fn a_list_has_byes() {
    let results = read(
        "round,white,black,result\n1,Ann,Bob,1-0\n1,Cy,BYE,\n1,Dee,bye,½-½\n1,- Bye -,Eve,0-1\n\
         1,Fay,,bye\n1,Gus,BYE,0-0\n2,Ann,Cy,\n2,Bob,BYE,\n",
    );
    let byes =
        ["Cy bye Unstated", "Dee bye Draw", "Eve bye Win", "Fay bye Unstated", "Gus bye Nothing"];
    assert_eq!(unplayed(&results), byes);
    assert_eq!(results.names().len(), 7);
}

#[test]
fn a_fide_report_has_every_unplayed_round_and_its_totals() {
    let players = [
        ("Ann", "2.5", "   2 w 1     3 b =     4 w +"),
        ("Bob", "1.0", "   1 b 0  0000 - H     3 w ="),
        ("Cy", "0.5", "             1 w =     2 b 0"),
        ("Dee", "2.0", "0000 - U  0000 - F     1 b -"),
        ("Eve", "0.0", "0000 - Z"),
    ];
    let lines = players.iter().zip(1..).map(|((name, total, rounds), number)| {
        format!("001 {number:4}      {name:66}{total:>4}       {rounds}\n")
    });
    let results = read(&format!("012 Open\n202 BH/C1,SB\n{}", String::from_iter(lines)));
    let expected = "Ann 3/3 Dee Win|Bob 2/3 bye Draw|Cy 1/3 bye Nothing|Dee 1/3 bye Unstated|\
        Dee 2/3 bye Win|Dee 3/3 Ann Nothing|Eve 1/3 bye Nothing|Eve 2/3 bye Nothing|Eve 3/3 bye Nothing";
    assert_eq!(unplayed(&results).join("|"), expected);
    let details = details(&results);
    assert_eq!(details.stated_totals, [(0, 2.5), (1, 1.0), (2, 0.5), (3, 2.0), (4, 0.0)]);
    assert_eq!(details.stated_tie_breaks, ["BH/C1", "SB"]);
    assert_eq!(details.pairs[&[1, 2]][0].half_wins, 1);
}

#[test]
fn other_swiss_tables_have_byes() {
    let tables = [
        "Rk.;Name;1.Rd;2.Rd;3.Rd;Pts.\n1;Ann;2w1;3b½;-0;1,5\n2;Bob;1b0;-½;3w1;1,5\n3;Cy;-1;1w½;2b0;1,5\n",
        "No. Name  St  Rate  1  2  3\n1. Ann  MI  1794  W2  D3  -U-\n\
         2. Bob  MI  1500  L 1  -H-  W 3\n3. Cy  OH  1200  -B-  D1  L2",
        "1 Ann 3d FR 75Ju 1  2+/w0  3=/b0  0-\n2 Bob 1k FR 92Le 1  1-/b0  0=  3+/w0\n\
         3 Cy 2k NL Amst 1  0+  1=/w0  2-/b0",
    ];
    for table in tables {
        let byes = ["Ann 3/3 bye Nothing", "Bob 2/3 bye Draw", "Cy 1/3 bye Win"];
        assert_eq!(unplayed(&read(table)), byes, "{table}");
    }
    assert_eq!(details(&read(tables[0])).stated_totals, [(0, 1.5), (1, 1.5), (2, 1.5)]);
}
