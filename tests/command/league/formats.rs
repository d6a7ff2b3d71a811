//! JSON Lines, PGN and xlsx.

use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};

use super::{TRIO, reads, refuses, says};

const BATTLES: &str = r#"{"model_a":"Ann","model_b":"Bob","winner":"model_a","turns":[{"winner":"x"}]}

{"winner":"model_b","model_b":"B\u006fb","model_a":"Cy"}
{"model_a":"Cy","model_b":"Ann","winner":"tie (bothbad)","judge":1}
{"model_a":"Cy","model_b":"Ann","winner":null}
"#;

#[test]
fn json_lines() {
    says(&reads(BATTLES, "", TRIO), &["skipped: 1, in line 5"]);
    let long = r#"{"winner":18446744073709551617,"loser":18446744073709551616}"#;
    reads(long, "", "18446744073709551617 1-0-0, 18446744073709551616 0-0-1");
    for (line, cause) in [
        (r#"{"model_a":"Cy","model_b":"Ann""#, "EOF"),
        (r#"{"model_a":"Cy","winner":"model_a"}"#, "\"model_b\" is missing"),
        (r#"{"model_a":"Cy","model_b":"Ann","winner":"tie","winner":"Cy"}"#, "two values"),
        (r#"{"model_a":"\ud800","model_b":"Ann","winner":"tie"}"#, "escape"),
        (r#"{"you":"Cy","me":"Ann","won":"me"}"#, "missing"),
        ("[1,2]", "expected an object"),
    ] {
        refuses(format!("{BATTLES}{line}"), "", &["line 6", cause]);
    }
    refuses("[\n{\"winner\":\"A\",\"loser\":\"B\"}\n]", "", &["line 1", "jq"]);
    refuses(r#"{"x":"A","y":"B"}"#, "", &["\"x\"", "--first"]);
}

const GAMES: &str = r#"% [White "Nobody"]
[Event "Club \"open\""]
[White "Ann"]
[Black "Bob"]
[Result "1-0"]

1. e4 {[%clk 0:10:00] see
[Event "Another"] ; still a comment} e5 ; { not a comment [
2. Nf3 (2. f4 $1) 1-0

[Result "0-1"] [White "Cy"] [Black "Bob"]
[White "Cy"]
[Black "Ann"]
[Result "1/2-1/2"]
1/2-1/2
[White "Ann"]
[Black "Cy"]
[Result "*"]
*
"#;

#[test]
fn pgn() {
    says(&reads(GAMES, "", TRIO), &["skipped: 1, in line 16"]);
    reads(
        r#"[White "A \"Tal\" \\"][Black "B"][Result "1-0"]"#,
        "",
        r#""A ""Tal"" \" 1-0-0, B 0-0-1"#,
    );
    for (game, cause) in [
        ("[White \"Ann\"]\n[Black \"Bob\"]\n1-0", "no Result tag"),
        ("[White \"?\"]\n[Black \"Bob\"]\n[Result \"1-0\"]", "\"White\" is missing"),
        ("[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"adj\"]", "cannot read"),
        ("[White \"Ann]", "expected a tag"),
        ("{ open\n[White \"Ann\"]\n{ closed }", "not closed"),
        ("{ open", "not closed"),
    ] {
        refuses(format!("{GAMES}{game}"), "", &["line 20", cause]);
    }
}

/// Puts a table at B3, with numbers as numbers.
fn fill(sheet: &mut Worksheet, table: &str) {
    for (line, row) in table.lines().zip(2..) {
        for (cell, column) in line.split(',').zip(1..) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
}

fn workbook(tables: &[&str], edit: impl Fn(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for table in tables {
        let sheet = workbook.add_worksheet();
        fill(sheet, table);
        edit(sheet);
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn xlsx() {
    let games = "Home,Away,Score\nAnn,Bob,2-1\nCy,Bob,0-1\nCy,Ann,1-1";
    let three = workbook(&["Read me", games, "winner,loser\nCy,Ann"], |_| ());
    says(&reads(&three, "", TRIO), &["sheet \"Sheet2\"", "not read: \"Sheet3\""]);
    reads(&three, "--sheet sheet3", "Cy 1-0-0, Ann 0-0-1");
    refuses(&three, "--sheet Games", &["\"Sheet1\", \"Sheet2\""]);
    refuses(&three[..three.len() / 2], "", &["xlsx"]);
    reads(workbook(&[",Ann,Bob,Cy\nAnn,,1,0.5\nBob,0,,1\nCy,0.5,0,"], |_| ()), "", TRIO);

    let far = workbook(&[games], |sheet| drop(sheet.write(1_048_575, 16_383, "end")));
    reads(far, "", TRIO);
    let formula = Formula::new("=\"0-1\"").set_result("0-1");
    reads(workbook(&[games], |sheet| drop(sheet.write(4, 3, formula.clone()))), "", TRIO);
    for (value, format) in [(45_689.0, "d-mmm"), (0.084, "h:mm")] {
        let format = Format::new().set_num_format(format);
        let dated = workbook(&[games], |sheet| drop(sheet.write_with_format(4, 3, value, &format)));
        refuses(dated, "", &["row 5", "spreadsheet"]);
    }
}
