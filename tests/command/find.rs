use serde_json::{Value, json};

use crate::{Run, pathproof};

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
    ] {
        assert_eq!(find(flags).ends(2, &[conflict]).out, "");
    }
}
