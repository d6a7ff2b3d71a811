//! `pattern find`.

use serde_json::{Value, json};

use crate::{Desk, Run, pathproof};

fn find(flags: &str) -> Run {
    pathproof(&format!("pattern find {flags}"), "")
}

#[test]
fn the_counts_are_the_published_ones() {
    for (flags, count) in [("", 389_112), ("--length 4", 1624), ("--length 5-6", 7152 + 26_016)] {
        assert_eq!(find(&format!("--count {flags}")).ok(), format!("{count}\n"));
    }
}

#[test]
fn segments_can_be_written_in_several_ways() {
    for seen in ["5-8,7-8,8-9", "58,78,89", "5-8-7,98", "587 --seen 89", "'5-8 7-9'"] {
        let run = find(&format!("--exact --seen {seen}")).ends(0, &[]);
        assert_eq!((&*run.out, &*run.err), ("5 8 7 9\n5 8 9 7\n", ""));
    }
}

#[test]
fn each_clue_narrows_the_list() {
    let like = "--like 4-5-6-3-2-8-9-7-1";
    assert_eq!(find(&format!("{like} --count")).ok(), "4\n");
    assert_eq!(find(&format!("{like} --start 5 --end 9")).ok(), "5 8 2 3 6 4 1 7 9\n");
    let clues = "--seen 1-2-5 --start 1 --length 4 --absent 5-3,5-4 --unused 6,7";
    assert_eq!(find(clues).ok(), "1 2 5 8\n1 2 5 9\n");
    assert_eq!(find(&format!("{clues} --used 9")).ok(), "1 2 5 9\n");
    assert_eq!(find(&format!("{clues} --used 129")).ok(), "1 2 5 9\n");
    assert_eq!(find(&format!("{clues} --limit 1")).ok(), "1 2 5 8\n");
}

#[test]
fn json_and_svg_give_the_whole_count() {
    let found: Value =
        serde_json::from_str(&find("--length 4 --limit 1 --format json").ok()).unwrap();
    assert_eq!(found, json!({"version": 1, "count": 1624, "patterns": [[1, 2, 3, 4]]}));
    let svg = find("--length 4 --format svg").ends(0, &["30 of 1624 patterns"]).out;
    roxmltree::Document::parse(&svg).unwrap();
}

#[test]
fn no_fit_is_a_verdict_and_a_conflict_is_named() {
    assert_eq!(find("--exact --seen 1-2-5-4-1").ends(1, &["No pattern fits"]).out, "");
    for (flags, conflict) in [
        ("--seen 1-3 --absent 2-3", "2-3 is both seen and absent"),
        ("--seen 1-2 --unused 2", "point 2 is on the segment 1-2, but is also unused"),
        ("--start 5 --end 5", "both the start and the end"),
        ("--seen 12369 --length 4", "use 5 points"),
        ("--length 7-5", "the shorter first"),
        ("--used 1-5", "list each point"),
        ("--start 0", "no point 0"),
        ("--like 1-3-2-5", "1→3 crosses 2 before it is visited"),
        ("--like 1236 --seen 5-8", "does not draw it"),
        ("--seen 1", "needs two points"),
        ("--seen 1-x", "'x' is not a point"),
        ("--exact", "there are none"),
        ("--seen 12-16", "no point 16: only the 3×3 grid"),
        ("--tried 1,2,6,11", "only the 3×3 grid"),
        ("--start 12", "only the 3×3 grid"),
        ("--seen 0-1-2", "if you counted from 0, add 1"),
        ("--seen '1>2' --absent '1>2'", "in the same direction"),
        ("--starts-with 123 --start 3,7", "the start is another point"),
        ("--starts-with 123 --absent 2-3", "2→3, which the segments rule out"),
        ("--starts-with 123 --end 2", "3 follows it"),
        ("--starts-with 123 --unused 3", "also unused"),
        ("--starts-with 12369 --length 4", "use 5 points"),
        ("--tried 1256,123", "at least 4 points"),
        ("--tried README.md", "--tried-file"),
        ("--rate 1236 --seen 1-2", "cannot be used with"),
        ("--rate 12541", "used twice"),
        ("--near Q", "one of the shapes A, C"),
        ("--near Z,Q", "(in \"Q\")"),
        ("--near ,", "two or more different points"),
        ("--tried Q", "one of the shapes A, C"),
        ("--near 5", "two or more different points"),
        ("--near 55", "two or more different points"),
        ("--near 1-2-x", "'x' is not a point"),
        ("--exact --seen 1-2-3", "needs at least 4 points, but the clues leave only 3"),
        ("--start 5 --end 5", "without --end 5: "),
    ] {
        assert_eq!(find(flags).ends(2, &[conflict]).out, "");
    }
}

#[test]
fn likely_gives_a_chance_for_each_pattern() {
    let found: Value =
        serde_json::from_str(&find("--likely --seen 3-5-7 --format json").ok()).unwrap();
    let [patterns, chances] = ["patterns", "chances"].map(|field| found[field].as_array().unwrap());
    assert_eq!((patterns.len(), chances.len(), &found["count"]), (63820, 63820, &json!(63820)));
    assert!(
        (chances.iter().map(|chance| chance.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9
    );
    assert!(patterns[..3].contains(&json!([1, 2, 3, 5, 7, 8, 9])));
    assert_eq!(find("--likely --like 1369 --start 1").ok(), "1 2 3 6 9\t100%\t100%\n");
    let svg = find("--likely --like 1369 --start 1 --format svg").ends(0, &["100% (100%)"]).out;
    roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(find("--likely --exact --seen 1-2-5-4-1").ends(1, &["No pattern fits"]).out, "");
}

#[test]
fn its_own_list_serves_as_the_patterns_tried() {
    let first = |limit| find(&format!("--likely --limit {limit}")).ok();
    let sixth = first(6).lines().last().unwrap().split('\t').next().unwrap().to_string();
    let utf16: Vec<u8> =
        format!("\u{FEFF}{}", first(5)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk = Desk::with(&[("tried.txt", &utf16), ("slip.txt", b"1256\n\n12x6\n")]);
    let next = "pattern find --likely --limit 1 --tried-file";
    assert!(desk.run(&format!("{next} tried.txt")).ok().starts_with(&format!("{sixth}\t")));
    assert!(desk.feed(&format!("{next} -"), &first(5)).ok().starts_with(&format!("{sixth}\t")));
    desk.run(&format!("{next} slip.txt")).ends(2, &["slip.txt:3: 'x' is not a point"]);
    desk.run(&format!("{next} none.txt")).ends(2, &["cannot read none.txt"]);
}

#[test]
fn a_rated_pattern_stands_at_that_place_in_the_list() {
    let rated: Value = serde_json::from_str(&find("--rate 9-3-1 --format json").ok()).unwrap();
    assert_eq!(rated["pattern"], json!([9, 6, 3, 2, 1]));
    for (clues, place) in [("", "guess"), ("--like 931", "guess_with_smudge")] {
        let list = find(&format!("--likely {clues} --limit {}", rated[place])).ok();
        assert!(list.lines().last().unwrap().starts_with("9 6 3 2 1\t"));
    }
}

#[test]
fn a_dead_end_names_its_cause_and_what_to_remove() {
    let four = "--like 456328971 --tried 456328971,582364179";
    let all_four = find(four).ok().replace(' ', "").replace('\n', ",");
    for (flags, words) in [
        ("--exact --seen 1-2-3,7-8-9", &["the smudge is in 2 pieces", "without --exact: "][..]),
        ("--exact --seen 1-2-5-4,5-9", &["too many loose ends", "without --seen 4-5: "]),
        ("--seen 1-2,1-4,1-5", &["no pattern draws all of the seen segments"]),
        ("--exact --seen 5-8-7-9 --start 7", &["none starts at 7", "--start 7: 2 patterns"]),
        ("--exact --seen '8>5,7-9'", &["none goes from 8 to 5", "direction of 8>5: 2 patterns"]),
        ("--like 5879 --start 7 --length 6", &["without --like 5-8-7-9: "]),
        ("--near L --length 9", &["none has 9 points", "without --near 1-4-7-8-9: 140704"]),
        ("--near L,7 --length 9", &["without --near 1-4-7-8-9,1-2-3-5-7: 140704"]),
        (
            &format!("{four},{all_four}"),
            &["all 4 patterns that fit were already tried", "the tried patterns: 4 patterns"],
        ),
    ] {
        let run = find(flags);
        assert!(run.status != Some(0) && run.out.is_empty(), "{flags}");
        crate::says(&run.err, words);
    }
}

#[test]
fn near_says_how_each_differs_and_its_list_serves_as_the_patterns_tried() {
    let list = find("--near z --limit 3").ok();
    let first: Vec<&str> = list.lines().next().unwrap().split('\t').collect();
    assert_eq!((first[0], first[3]), ("1 2 3 5 7 8 9", "# as remembered"));
    let json = |run: Run| serde_json::from_str::<Value>(&run.ok()).unwrap();
    let all = json(find("--near Z --format json"));
    let rest = json(pathproof("pattern find --near Z --tried-file - --format json", &list));
    for field in ["patterns", "differences"] {
        assert_eq!(all[field].as_array().unwrap()[3..], rest[field].as_array().unwrap()[..]);
    }
    let svg = find("--near Z --format svg").ends(0, &["reversed"]).out;
    roxmltree::Document::parse(&svg).unwrap();
}

#[test]
fn near_and_tried_take_several_patterns_or_shapes() {
    let list = find("--near 1235789,14789 --tried 1235789,12369874").ok();
    assert!(list.starts_with("1 4 7 8 9\t") && !list.contains("\n1 2 3 5 7 8 9\t"));
    crate::says(&list, &["# 14789: as remembered", "# 1235789: reversed"]);
    for flags in [
        "--near Z,L --tried Z,square",
        "--near z --near L --near Z --tried z --tried O",
        "--near 'Z, 1 4 7 8 9' --tried 'Z 1-2-3-6-9-8-7-4'",
    ] {
        assert_eq!(find(flags).ok(), list, "{flags}");
    }
    assert_eq!(find("--near 1236,4789").ok(), find("--near 1236 --near 4789").ok());
    assert_eq!(find("--near 7 --tried '1235 7'").ok(), find("--near 7 --tried 12357").ok());
    // Without a letter or a longer pattern beside them, these are points and no shapes.
    assert_eq!(find("--near 2,7").ok(), find("--near 27").ok());
}

#[test]
fn the_text_for_a_terminal_fits_its_screen() {
    use pathproof::internal::find::Screen;
    use pathproof::internal::pattern::{Clue, likely};

    for (clue, text, at_least) in [(Clue::Seen, "3-5-7", 12), (Clue::Near, "Z", 9)] {
        let mut clues = pathproof::pattern::Clues::default();
        clue.add_to(&mut clues, text).unwrap();
        let likely = likely(&clues, 20).unwrap();
        let screen = Screen { columns: 80, rows: 22 }.fill(&likely).to_string();
        assert!(screen.lines().count() <= 22, "{screen}");
        assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
        for guess in &likely.guesses[..at_least] {
            crate::says(&screen, &[&guess.pattern.to_string().replace(' ', ""), "makes you wait"]);
        }
    }
}
