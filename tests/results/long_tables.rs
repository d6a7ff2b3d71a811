//! Tables whose evidence comes after more rows than a sample holds. In any order of the rows, such
//! a table gives the same games, if need be by a second reading.

use std::io::Cursor;

use pathproof::results::{Error, Options, Remark, Results, Setting, read, read_seekable};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::plans::Dice;

/// More rows than a sample holds.
const LONG: usize = 50_100;
/// More rows than are looked at where the header settles a question.
const SHORT: usize = 1_100;

/// So many rows, in which `{}` stands for the row's number from 1.
fn rows(count: usize, row: &str) -> Vec<String> {
    (1..=count).map(|number| row.replace("{}", &number.to_string())).collect()
}

/// The file as it is, with its rows reversed, and with them shuffled.
fn orders(header: &str, parts: &[Vec<String>]) -> [String; 3] {
    let mut rows = parts.concat();
    let file = |rows: &[String]| format!("{header}\n{}\n", rows.join("\n"));
    let given = file(&rows);
    rows.reverse();
    let reversed = file(&rows);
    Dice(ChaCha8Rng::seed_from_u64(1)).shuffle(&mut rows);
    [given, reversed, file(&rows)]
}

fn unaided(file: &str) -> Result<Results, Error> {
    read_seekable(Cursor::new(file), &Options::new())
}

/// Ann's wins and losses against Bob.
fn record(results: &Results) -> [u64; 2] {
    let [ann, bob] = ["Ann", "Bob"].map(|name| results.player(name).unwrap());
    let record = results.league().record(ann, bob);
    [record.wins(), record.losses()]
}

#[test]
fn late_evidence_is_counted() {
    let [long, short] = [LONG, SHORT].map(|count| count as u64);
    for (header, (count, early), (late_count, late), expected) in [
        ("p1,p2,result", (LONG, "Ann,Bob,A"), (1, "Ann,Bob,H"), [1, long]),
        ("p1,p2,result", (LONG, "Ann,Bob,A"), (1, "Ann,Bob,B"), [long, 1]),
        ("home,away,hg,ag", (LONG, "Ann,Bob,0,-1"), (1, "Ann,Bob,0,-2"), [long + 1, 0]),
        (
            "home,away,hg,ag,home_pens,away_pens",
            (LONG, "Ann,Bob,1,1,3,4"),
            (1, "Ann,Bob,1,0"),
            [1, long],
        ),
        (
            "team,venue,opponent,result",
            (LONG, "Ann,Home,Bob,W"),
            (LONG, "Bob,Away,Ann,L"),
            [long, 0],
        ),
        ("winner,loser,weight", (LONG, "Ann,Bob,60"), (1, "Bob,Ann,2"), [60 * long, 2]),
        ("black,white,result,size", (LONG, "Ann,Bob,B+R,9"), (1, "Bob,Ann,B+R,2"), [9 * long, 2]),
        ("voter,Rank [Cy],Rank [Ann],Rank [Bob]", (LONG, "x,1,2,"), (1, "x,,2,1"), [0, 1]),
        ("answer", (SHORT, "Bob Lee"), (SHORT + 1, "Ann > Bob"), [short + 1, 0]),
    ] {
        let late = rows(late_count, late);
        for file in orders(header, &[rows(count, early), late]) {
            let results = unaided(&file).unwrap_or_else(|why| panic!("{header}: {why}"));
            assert_eq!(record(&results), expected, "{header}");
        }
    }
}

#[test]
fn what_cannot_be_read_again_is_refused_with_the_settings_for_the_whole() {
    let long = LONG as u64;
    // A shorter input is kept, and read again.
    let note = "x".repeat(170);
    for (header, early, (count, late), expected) in [
        ("note,winner,loser,weight", ",Ann,Bob,60", (1, ",Bob,Ann,2"), [60 * long, 2]),
        ("note,p1,p2,result", ",Ann,Bob,A", (1, ",Ann,Bob,H"), [1, long]),
        ("note,game_id,p1,p2,score", ",{},Ann,Bob,2-1", (LONG, ",{},Bob,Ann,1-2"), [long, 0]),
    ] {
        let [file, ..] = orders(header, &[rows(LONG, &(note.clone() + early)), rows(count, late)]);
        let error = read(file.as_bytes(), &Options::new()).unwrap_err();
        let options = error.advice()[0].choices().iter().fold(Options::new(), |options, choice| {
            options.with(choice.setting(), choice.value().unwrap_or_default())
        });
        assert_eq!(record(&read(file.as_bytes(), &options).unwrap()), expected, "{header}");
    }
}

#[test]
fn empty_ids_and_a_late_comment_are_no_evidence() {
    let long = LONG as u64;
    for (header, parts, expected) in [
        ("game_id,p1,p2,score", [(LONG, ",Ann,Bob,2-1"), (LONG, ",Bob,Ann,2-1")], [long, long]),
        ("ranking,comment", [(LONG, "Ann>Bob,"), (1, "Bob>Ann,tea > coffee")], [long, 1]),
    ] {
        for file in orders(header, &parts.map(|(count, row)| rows(count, row))) {
            assert_eq!(record(&unaided(&file).unwrap()), expected, "{header}");
        }
    }
}

#[test]
fn what_the_whole_table_does_not_show_is_refused_in_any_order() {
    for (header, early, (count, late)) in [
        ("player1,player2,player3,score", "Ann,Bob,,2-1", (1, "Ann,Bob,Cy,2-1")),
        ("voter,Ann,Bob", "x,1,2", (LONG, "x,7,9")),
        ("voter,Ann,Bob", "x,1,2", (1, "x,1,1.5")),
        ("id,answer", "x,Ann>Bob", (LONG + 1, "x,no idea")),
        ("ranking", "Ann>Bob", (1, "5:Bob>Ann")),
        ("home,away,score,status", "Ann,Bob,2-1,FT", (1, "Bob,Ann,2-1,scrapped")),
        ("Choice 1,Choice 2,ranking", "Ann,Bob,", (1, "Ann,Bob,Bob>Ann")),
    ] {
        // A shuffled sample may miss one row, which is then found as it streams by.
        for file in orders(header, &[rows(LONG, early), rows(count, late)]) {
            assert!(unaided(&file).is_err(), "{header}");
        }
    }
}

#[test]
fn fixtures_stored_as_0_0_are_found_after_any_number_of_games() {
    let season = "Ann,Bob,1-0\nAnn,Bob,0-0\nAnn,Bob,2-1\n".repeat(LONG / 3 + 100);
    let file = |fixtures: &str| format!("home,away,score\n{season}{}Total", fixtures.repeat(30));
    let error = unaided(&file("Bob,Ann,0-0\n")).unwrap_err();
    assert!(error.cause().contains("games are all 0-0"), "{error}");
    assert!(unaided(&(file("Bob,Ann,\n") + "\nBob,Ann,0-0")).is_ok());
}

#[test]
fn rows_that_share_an_id_only_late_are_not_lost() {
    let [given, ..] =
        orders("id,winner,loser,judge", &[rows(LONG, "{},Ann,Bob,x"), rows(9, "{},Ann,Bob,y")]);
    assert_eq!(record(&unaided(&given).unwrap()), [LONG as u64 + 9, 0]);
}

#[test]
fn row_numbers_are_not_taken_for_counts_where_a_sample_has_gaps() {
    // So many rows of this length take more memory than a sample may.
    let games = rows(600, &format!("{{}},Ann,Bob,{}", "x".repeat(60_000)));
    let [given, _, shuffled] = orders("n,winner,loser,text", &[games]);
    assert_eq!(record(&unaided(&given).unwrap()), [600, 0]);
    assert!(unaided(&shuffled).unwrap_err().cause().contains("how often a row counts"));
}

#[test]
fn a_sheet_or_a_list_is_not_passed_over_for_its_first_rows() {
    let answers = [rows(SHORT, "Bob"), rows(SHORT + 1, "Ann > Bob")].concat();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "answer").unwrap().write_column(1, 0, &answers).unwrap();
    workbook.add_worksheet().write_row_matrix(0, 0, [["winner", "loser"], ["Bob", "Ann"]]).unwrap();
    if cfg!(feature = "xlsx") {
        let results = read(&workbook.save_to_buffer().unwrap()[..], &Options::new()).unwrap();
        assert_eq!(record(&results), [SHORT as u64 + 1, 0]);
    }
    let fixtures = rows(SHORT, r#"{"home": "Ann", "away": "Bob"}"#).join(",");
    let played = r#"{"home": "Ann", "away": "Bob", "score": "2-1"}"#;
    let json = format!(r#"{{"season": 1, "matches": [{fixtures}, {played}]}}"#);
    assert_eq!(record(&unaided(&json).unwrap()), [1, 0]);
}

#[track_caller]
fn assert_warns(file: &str, options: &Options, text: &str) {
    let results = read(file.as_bytes(), options).unwrap();
    let mut warnings = results.remarks().iter().filter(|remark| remark.is_warning());
    assert!(warnings.any(|warning| warning.text().contains(text)), "{:?}", results.remarks());
}

#[test]
fn a_first_game_is_not_lost_in_silence_if_its_players_come_again_late() {
    let by_number = Options::new().with(Setting::Winner, "1").with(Setting::Loser, "2");
    for file in orders("Cy,Di", &[rows(LONG, "Ann,Bob"), rows(1, "Di,Ann")]) {
        let results = read(file.as_bytes(), &by_number).unwrap();
        let is_said = |remark: &Remark| remark.text().contains("taken as the header");
        assert!(results.player("Cy").is_some() || results.remarks().iter().any(is_said));
    }
}

#[test]
fn a_late_row_that_fits_a_short_header_is_refused() {
    let [given, ..] = orders("winner,loser", &[rows(LONG, "{},Ann,Bob"), rows(1, "Bob,Ann")]);
    assert!(unaided(&given).unwrap_err().cause().contains("is missing"));
}

#[test]
fn a_late_key_is_not_passed_over_in_silence() {
    const RECORDS: usize = 10_100;
    let game = r#""home": "Ann", "away": "Bob", "score": "1-1""#;
    let ballot = r#""Rank [Ann]": 1, "Rank [Bob]": 2"#;
    for (early, key, value) in [
        (game, "ET", "2-1"),
        (game, "comment", "walkover"),
        (game, "home2", "Cy"),
        (game, "shootout_winner", "Bob"),
        (ballot, "Rank [Cy]", "3"),
    ] {
        let late = format!(r#"{{{early}, "{key}": "{value}"}}"#);
        let file = format!("{{{early}}}\n").repeat(RECORDS) + &late;
        assert_warns(&file, &Options::new(), key);
    }
    let file = format!("{{{game}}}\n").repeat(RECORDS) + &format!(r#"{{{game}, "referee": "Cy"}}"#);
    assert!(unaided(&file).unwrap().remarks().iter().all(|remark| !remark.is_warning()));

    let fixtures = rows(RECORDS, r#"{"home": "Ann", "away": "Bob"}"#).join(",");
    let cup = r#"[{"winner": "Bob", "loser": "Ann"}]"#;
    let file = format!(r#"{{"league": [{fixtures}, {{{game}}}], "cup": {cup}}}"#);
    assert_warns(&file, &Options::new(), "league");
}
