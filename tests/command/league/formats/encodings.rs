//! Text is decoded by its byte-order mark, else by `--encoding`, else as UTF-8.

use crate::league::{TRIO, reads, refuses, succeeds};

/// 佐藤 in Shift JIS, and a character whose second byte is a backslash.
const SATO: &[u8] = b"\x8D\xB2\x93\xA1";
const HYO: &[u8] = b"\x95\x5C";

#[test]
fn a_named_encoding_reaches_every_text_format() {
    for [start, middle, end] in [
        ["winner,loser\n", ",", "\n"],
        ["{\"winner\": \"", "\", \"loser\": \"", "\"}"],
        ["[White \"", "\"] [Black \"", "\"] 1-0"],
    ] {
        let file = [start.as_bytes(), SATO, middle.as_bytes(), HYO, end.as_bytes()].concat();
        reads(&file, "--encoding shift_jis", "佐藤 1-0-0, 表 0-0-1");
    }
}

#[test]
fn text_that_is_not_in_the_named_encoding_is_refused() {
    let file = [b"winner,loser\nAnn,Bob\nAnn,", SATO, b"\x81\n"].concat();
    refuses(&file, "--encoding shift_jis", &["row 3", "not Shift_JIS"]);
    refuses(&file, "--encoding utf-8", &["row 3", "not UTF-8"]);
    refuses(&file, "--encoding klingon", &["\"klingon\"", "shift_jis"]);
}

#[test]
fn a_byte_order_mark_wins() {
    reads("\u{feff}winner,loser\nZoë,Bob", "--encoding latin2", "Zoë 1-0-0, Bob 0-0-1");
}

/// Each character as one byte, which for these is Windows-1252.
fn latin(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

#[test]
fn a_bad_byte_in_a_used_cell_is_refused_with_its_place_and_the_flag() {
    for (file, flags, place) in [
        ("winner,loser\nAnn,Bob\nZoë,Bob", "", "row 3"),
        ("white,black,result\nAnn,Bob,1-0\nCy,Bob,½-½", "", "row 3"),
        ("winner,loser,city\nAnn,Bob,Bern\nCy,Bob,Zürich", "--where city!=Zürich", "row 3"),
        ("winner,loser,id\nAnn,Bob,é\nAnn,Bob,è", "--game-id id", "row 2"),
        (",Ann,Bob,Cy\nAnn,,1,½\nBob,0,,1\nCy,½,0,", "", ""),
        ("Sieger,Gäste\nAnn,Bob", "--winner Sieger --loser Gäste", ""),
        ("ranking\nAnn > Bob\nAnn > Zoë", "", "row 3"),
        ("{\"winner\":\"A\",\"loser\":\"B\"}\n{\"winner\":\"Zoë\",\"loser\":\"B\"}", "", "line 2"),
        ("\n[White \"Zoë\"] [Black \"Bob\"] 1-0", "", "line 2"),
        ("[White \"Ann\"] [Black \"Bob\"] ½-½", "", "line 1"),
        ("2\n1,Zoë\n2,Bob\n1,1,1\n1,1,2", "", ""),
    ] {
        refuses(latin(file), flags, &[place, "not UTF-8", "--encoding windows-1252"]);
        let named = succeeds(latin(file), &format!("{flags} --encoding windows-1252"));
        assert_eq!(named.out, succeeds(file, flags).out);
    }
}

#[test]
fn a_bad_byte_elsewhere_changes_nothing() {
    for file in [
        "winner,loser,referee,round,note\nAnn,Bob,Zoë,Journée 1,café",
        "date,winner,loser\n3 août,Ann,Bob",
        "Club,,Ann,Bob\nZürich,Ann,x,1\nBern,Bob,0,x",
        "Ligue d'été\n\nwinner,loser,Büro\n# déjà joué\nAnn,Bob,1",
        "{\"winner\":\"Ann\",\"loser\":\"Bob\",\"café\":\"é\"}",
        "[Site \"Zürich\"] [White \"Ann\"] [Black \"Bob\"] {très bien} 1-0",
    ] {
        let [bad, clean] = [latin(file), file.into()].map(|file| succeeds(file, ""));
        assert_eq!((bad.out, bad.err), (clean.out, clean.err));
    }
    let stray = ["winner,loser,referee\nJosé,Ann,\nJosé,Ann,caf".as_bytes(), b"\xE9"].concat();
    reads(stray, "", "José 2-0-0, Ann 0-0-2");
}

#[test]
fn a_bad_byte_is_shown_as_the_replacement_character() {
    refuses(latin("Gäste,Heim\nAnn,Bob"), "", &["\"G\u{fffd}ste\""]);
    let why = succeeds(latin("date,winner,loser\n3 août,Ann,Bob"), "why - Ann Bob").out;
    assert!(why.contains("3 ao\u{fffd}t"), "{why}");
}

#[test]
fn a_replacement_character_in_sound_text_is_a_letter() {
    reads("winner,loser\nZo\u{fffd},Bob", "", "Zo\u{fffd} 1-0-0, Bob 0-0-1");
}

#[test]
fn utf16_with_no_mark_must_be_named() {
    let games = "home,away,score\nAnn,Bob,2-1\nCy,Bob,0-1\nCy,Ann,1-1";
    let little: Vec<u8> = games.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = games.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (file, flag) in [(little, "--encoding utf-16le"), (big, "--encoding utf-16be")] {
        refuses(&file, "", &["line 1", flag]);
        reads(&file, flag, TRIO);
    }
    refuses(games.replace("Cy", "C\0y"), "", &["line 3", "NUL", "remove it"]);
}

#[test]
fn utf8_under_another_encoding_is_refused_and_some_of_it_doubted() {
    refuses(
        "winner,loser\nZoë,Bob",
        "--encoding windows-1252",
        &["is UTF-8", "leave out --encoding"],
    );
    reads("winner,loser,note\nAnn,Bob,café", "--encoding windows-1252", "Ann 1-0-0, Bob 0-0-1");
    let mixed = [&latin("winner,loser\nZoë,Bob\n"), "Zoë,Cy".as_bytes()].concat();
    let warns = |file| succeeds(file, "--encoding windows-1252").err.contains("seem to be UTF-8");
    assert!(warns(mixed));
    assert!(!warns(latin("winner,loser\nZoë,Bob\nZoë,Cy")));
}
