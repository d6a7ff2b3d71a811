//! Several files give the league that the same rows give in one.

use pathproof::internal::results::read_files;
use pathproof::results::{Error, Options, Results, Setting};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::plans::Dice;
use crate::properties::counts_of;

/// The names of the players with the ids 0 to 4. Two are namesakes.
const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Li", "Li"];

pub fn league(files: &[String], options: &Options) -> Result<Results, Error> {
    let names: Vec<String> = (1..=files.len()).map(|number| format!("{number}.csv")).collect();
    read_files(&names, &mut |at| Ok(Box::new(files[at].as_bytes())), options, Vec::new()).0
}

/// A table of each kind that has something to settle over all its rows.
fn tables(dice: &mut Dice) -> Vec<(&'static str, Vec<String>, Options)> {
    let mut rows: [Vec<String>; 6] = Default::default();
    for day in 1..=12 {
        let (mut ids, mut order) = ([0, 1, 2, 3, 4], [0, 1, 2, 3]);
        dice.shuffle(&mut ids);
        dice.shuffle(&mut order);
        let [one, other, third] = [0, 1, 2].map(|at| NAMES[order[at]]);
        let (own, theirs) = (ids[0] + 2, ids[3] + 2);
        rows[0].push(format!("{},{},{},{}", NAMES[ids[0]], NAMES[ids[1]], ids[0], ids[1]));
        rows[1].push(format!("{one},2031-01-{day:02},Home,{other},{own},{theirs}"));
        rows[1].push(format!("{other},2031-01-{day:02},Away,{one},{theirs},{own}"));
        rows[2].extend(vec![format!("{day},{one},{other},{own}-{theirs}"); 1 + day % 2]);
        rows[3].push(format!("{one} > {other}"));
        rows[4].extend(
            [(one, own), (other, theirs), (third, 4)]
                .map(|(name, score)| format!("{name},race {day},{score}")),
        );
        rows[5].push(format!("{},{one},{other}", 2030 + day / 12));
    }
    let with = |settings: &[(Setting, &str)]| {
        settings
            .iter()
            .fold(Options::new(), |options, &(setting, value)| options.with(setting, value))
    };
    let events = [(Setting::Player, "who"), (Setting::Event, "where"), (Setting::Value, "what")];
    let kinds = [
        ("winner,loser,winner_id,loser_id", with(&[])),
        ("team,date,venue,opponent,gf,ga", with(&[])),
        ("game_id,home,away,score", with(&[])),
        ("ranking", with(&[(Setting::Unranked, "last")])),
        ("who,where,what", with(&events).with(Setting::Unranked, "last")),
        ("season,winner,loser", with(&[(Setting::Where, "season=2031")])),
    ];
    kinds.into_iter().zip(rows).map(|((header, options), rows)| (header, rows, options)).collect()
}

#[test]
fn rows_give_the_same_league_however_they_are_split() {
    for seed in 0..20 {
        let dice = &mut Dice(ChaCha8Rng::seed_from_u64(seed));
        for (header, mut rows, options) in tables(dice) {
            dice.shuffle(&mut rows);
            let file = |rows: &[String]| format!("{header}\n{}\n", rows.join("\n"));
            let whole = league(&[file(&rows)], &options).unwrap();
            let parts: Vec<String> = rows.chunks(1 + seed as usize % 7).map(file).collect();
            let split = league(&parts, &options).unwrap_or_else(|why| panic!("{why}\n{parts:?}"));
            assert_eq!(counts_of(&split), counts_of(&whole), "{parts:?}");
        }
    }
}

#[test]
fn a_dated_game_in_two_files_is_refused_with_both_places() {
    let files = [
        "date,home,away,score\n2031-08-16,Ann,Bob,2-1\n".to_owned(),
        "date,winner,loser\n15/08/2031,Ann,Bob\n16/08/2031,Ann,Bob\n".to_owned(),
    ];
    let said = league(&files, &Options::new()).unwrap_err().to_string();
    assert!(said.starts_with("2.csv: row 3") && said.contains("1.csv, row 2"), "{said}");
    for (setting, games) in [(Setting::GameId, 2), (Setting::Ignore, 3)] {
        let same = [files[1].clone(), files[1].replace("15/08/2031,Ann,Bob\n", "")];
        let results = league(&same, &Options::new().with(setting, "date")).unwrap();
        assert_eq!(results.league().games(), games);
    }
}

#[test]
fn files_that_number_their_own_players_are_not_mixed_up() {
    let file = |names: &str| format!("winner,loser,winner_id,loser_id\n{names},1,2\n");
    let error = league(&[file("Ann,Bob"), file("Cy,Di")], &Options::new()).unwrap_err();
    assert!(error.cause().contains("several names"));

    let ballots = |[first, second]: [&str; 2]| {
        format!("# ALTERNATIVE NAME 1: {first}\n# ALTERNATIVE NAME 2: {second}\n1: 1,2\n")
    };
    let results = league(&[ballots(["Ann", "Bob"]), ballots(["Bob", "Cy"])], &Options::new());
    assert_eq!(results.unwrap().names(), ["Ann", "Bob", "Cy"]);
}

#[test]
fn an_id_is_one_game_in_all_the_files_or_is_refused() {
    let read = |files: [&str; 2]| league(&files.map(String::from), &Options::new());
    let first = "id,winner,loser\n1,Ann,Bob\n2,Bob,Cy\n";
    assert_eq!(read([first, "id,winner,loser,ref\n1,Ann,Bob,Kim\n"]).unwrap().league().games(), 2);
    let error = read([first, &first.replace("Bob,Cy", "Cy,Bob")]).unwrap_err().to_string();
    assert!(error.starts_with("2.csv: row 3") && error.contains("ignore=\"id\""), "{error}");
}

#[test]
fn what_one_file_alone_would_hide_is_decided_by_all() {
    for (header, first, second) in [
        ("winner,loser,weight", "Ann,Bob,3", "Bob,Ann,80"),
        ("n,winner,loser", "4,Ann,Bob\n1,Ann,Cy\n1,Cy,Bob", "7,Bob,Ann\n8,Cy,Ann"),
        ("home,away,score", "Ann,Bob,2-1", "Bob,Ann,0-0\nCy,Ann,0-0"),
        ("home,away,score", "Ann,Bob,31:27", "Bob,Ann,22:30"),
        ("home,away,score,status", "Ann,Bob,2-1,FT", "Bob,Ann,1-0,Live"),
        ("p1,p2,result", "Ann,Bob,A", "Bob,Cy,H"),
        ("p1,p2,score1,score2", "Ann,Bob,2,1\nAnn,Cy,2,0", "Bob,Cy,0,-1"),
        ("Rank [A],Rank [B],Rank [C]", "1,2,3", "1,0,2"),
    ] {
        for rows in [[first, second], [second, first]] {
            let outcome = |parts: &[&str]| {
                let files = Vec::from_iter(parts.iter().map(|rows| format!("{header}\n{rows}\n")));
                let results = league(&files, &Options::new());
                results.map(|it| counts_of(&it)).map_err(|error| error.cause().to_owned())
            };
            assert_eq!(outcome(&rows), outcome(&[&rows.join("\n")]), "{header}: {rows:?}");
        }
    }
}

#[test]
fn files_may_have_codes_of_their_own() {
    let files = ["A,B,1\nB,A,0", "A,B,1\nB,A,2"].map(|it| format!("p1,p2,result\n{it}"));
    assert_eq!(league(&files, &Options::new()).unwrap().league().total(0).wins(), 4);
}

#[test]
fn fixtures_stored_as_0_0_may_end_any_file() {
    let played = String::from_iter((1..9).map(|goals| format!("A,B,{goals}-0\n")));
    let files = [played.clone() + &"B,A,0-0\n".repeat(4), played]
        .map(|it| format!("home,away,score\n{it}"));
    assert!(league(&files, &Options::new()).unwrap_err().to_string().starts_with("1.csv: row 10"));
}

#[test]
fn each_file_may_number_its_own_rows() {
    for header in ["n,winner,loser", "winner,loser"] {
        let files =
            ["1,A,B\n2,B,C\n3,A,C", "1,C,D\n2,B,D\n3,A,D"].map(|it| format!("{header}\n{it}"));
        assert_eq!(league(&files, &Options::new()).unwrap().league().games(), 6, "{header}");
    }
}

#[test]
fn what_is_said_of_all_the_rows_names_the_file() {
    let files =
        ["Ann,Bob,2-1,FT", "Bob,Ann,1-0,Live"].map(|it| format!("home,away,score,status\n{it}"));
    assert!(league(&files, &Options::new()).unwrap_err().to_string().starts_with("2.csv: row 2"));
    let files = ["1,Ann,Bob", "2,Cy,Bob\n2,Cy,Bob"].map(|it| format!("id,winner,loser\n{it}"));
    let results = league(&files, &Options::new()).unwrap();
    let warning = results.remarks().iter().find(|remark| remark.is_warning()).unwrap();
    assert!(warning.text().starts_with("2.csv: rows skipped"), "{warning}");
}

#[test]
fn advice_on_the_whole_league_is_tried() {
    let refusal = |second: &str| {
        let first = "date,home,away,score\n2031-04-03,Ann,Bob,2-0".to_owned();
        league(&[first, second.to_owned()], &Options::new()).unwrap_err().to_string()
    };
    let said = refusal("date,home,away,score\n4/3/31,Ann,Bob,2-2\n4/25/31,Cy,Bob,1-0");
    assert!(said.contains("listed twice") && said.contains("which reads"), "{said}");
    assert!(!refusal("gamedate,winner,loser\n2031-04-03,Ann,Bob").contains("ignore="));
}

#[test]
fn seasons_may_have_events_of_the_same_names() {
    let options = Options::new().with(Setting::Player, "boat").with(Setting::Events, "R1");
    let season = "boat,R1\nAuk,1\nTern,2\n".to_owned();
    assert_eq!(league(&[season.clone(), season], &options).unwrap().league().games(), 2);
}
