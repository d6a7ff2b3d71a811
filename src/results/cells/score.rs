//! Scores, as people and spreadsheets write them.

use super::date::is_time;
use super::number::{DASHES, number, plain, unguarded};
use crate::results::vocabulary::{AT_HOME, AWAY, CALLED_OFF, EXTRA_TIME, NO_RESULT, WALKOVER};

/// Whether a [`plain`] cell stands for a game with no result.
pub fn is_unplayed(plain: &str) -> bool {
    plain.is_empty()
        || (!plain.starts_with(|c: char| c.is_ascii_digit())
            && (NO_RESULT.has(plain) || CALLED_OFF.has(plain)))
}

/// Whether a [`plain`] cell is like `NC` or `No contest (overturned)`.
pub fn is_no_contest(plain: &str) -> bool {
    plain.starts_with("nocontest") || matches!(plain.split('(').next(), Some("nc" | "n/c"))
}

/// Whether a cell says that a game was awarded and not played: `w/o`, `3-0 (forfeit)`, `1F-0F`,
/// `+ -`, or a score in which one side has the -1 of a bracket site.
pub fn is_walkover(cell: &str) -> bool {
    let whole = plain(cell);
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let mut words = cell.split([' ', '(', ')', '[', ']', ',', ';']).map(plain);
    // A loss on time is a game.
    let is_said = !whole.contains("time")
        && words.any(|word| {
            WALKOVER
                .has(word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-' || c == ':'))
        });
    is_said
        || WALKOVER.has(&whole)
        || matches!(
            whole.as_str(),
            "1f-0f" | "0f-1f" | "0f-0f" | "1-0f" | "0-1f" | "+-" | "-+" | "def" | "def."
        )
        || whole.strip_suffix("--1").or(whole.strip_prefix("-1-")).is_some_and(is_number)
}

/// What a cell says besides a word for a walkover: the `3-0` of `3-0 (awarded)`.
pub fn without_walkover(cell: &str) -> String {
    if WALKOVER.has(&plain(cell)) {
        return String::new();
    }
    let words = cell.split([' ', '(', ')', '[', ']', ',', ';']).map(|word| {
        let mark = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-' || c == ':');
        if WALKOVER.has(&plain(mark)) { &word[..word.len() - mark.len()] } else { word }
    });
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// 1 at home, -1 away, and 0 if the cell says neither.
pub fn venue(cell: &str) -> i8 {
    let plain = plain(cell);
    i8::from(AT_HOME.has(&plain)) - i8::from(AWAY.has(&plain))
}

/// Both sides of a score such as `2-1`, `2:1`, `2x1`, `½–½`, `2-1 aet` or, with half time, `2-1 (0-1)`.
pub fn score(cell: &str) -> Option<(f64, f64)> {
    let cell = unguarded(cell);
    // In Brazil, `2x1`.
    if let Some((first, second)) = cell.split_once(['x', 'X', '×'])
        && let (Ok(first), Ok(second)) = (first.trim().parse::<u16>(), second.trim().parse::<u16>())
    {
        return Some((first.into(), second.into()));
    }
    let (main, aside) = cell
        .split_at(cell.find(|c: char| c == '(' || c.is_ascii_alphabetic()).unwrap_or(cell.len()));
    let (first, second) = two_numbers(main)?;
    let aside = aside.trim_matches(['(', ')']);
    let harmless = aside.is_empty()
        || EXTRA_TIME.has(&plain(aside))
        || two_numbers(aside).is_some_and(|half| half.0 <= first && half.1 <= second);
    harmless.then_some((first, second))
}

fn two_numbers(text: &str) -> Option<(f64, f64)> {
    let (first, second) = text.split_once(DASHES)?;
    (!second.contains(DASHES) && !is_year(first, second) && !is_time(text))
        .then_some((number(first)?, number(second)?))
}

/// 2024-02 is a month.
fn is_year(first: &str, second: &str) -> bool {
    first.len() == 4
        && second.len() == 2
        && first.starts_with("20")
        && !first.contains([' ', '.', ','])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::cells::date::is_date;

    #[test]
    fn scores_are_read_whole_or_not_at_all() {
        for cell in ["2-1", "2–1", "2 : 1", "'2-1", "=\"2-1\"", "2-1 aet", "2-1 (0-1)", "2.0-1,0"]
        {
            assert_eq!(score(cell), Some((2.0, 1.0)), "{cell}");
        }
        assert_eq!(score("2½-1/2"), Some((2.5, 0.5)));
        for cell in
            ["2-", "-1", "2--1", "2-1-0", "1-1 (4-3)", "1-1 pens", "6-4 3-6", "2024-02", "1,234-9"]
        {
            assert_eq!(score(cell), None, "{cell}");
        }
    }

    #[test]
    fn dates_are_told_from_other_mistakes() {
        for cell in
            ["02-Jan", "Feb-01", "2. Jan", "2024-02-01", "1/2/2024", "01.02.24", "2:01:00", "45323"]
        {
            assert!(is_date(cell) && score(cell).is_none(), "{cell}");
        }
        assert!(!["Mary", "6-4 3-6", "6-4,6-2", "0:10", "7", "won"].into_iter().any(is_date));
    }
}
