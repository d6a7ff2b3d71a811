//! Numbers and scores, as people and spreadsheets write them.

use super::misread::{Misread, quoted};

const DASHES: [char; 8] = ['-', '–', '—', '−', '‐', '‑', '‒', ':'];

pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Without a spreadsheet's guard against dates: `="2-1"` or `'2-1`.
fn unguarded(cell: &str) -> &str {
    let guarded = cell.strip_prefix("=\"").and_then(|cell| cell.strip_suffix('"'));
    guarded.unwrap_or(cell).trim_start_matches('\'')
}

/// Lower case without spaces, underscores or a guard.
pub fn plain(cell: &str) -> String {
    let letters = unguarded(cell).chars().filter(|&c| !c.is_whitespace() && c != '_');
    letters
        .map(|c| if c != ':' && DASHES.contains(&c) { '-' } else { c.to_ascii_lowercase() })
        .collect()
}

/// Whether a [`plain`] cell stands for a game with no result.
pub fn is_unplayed(plain: &str) -> bool {
    const MARKS: &str =
        "* - -- --- ? . na n/a null nan tbd tba v vs vs. -:- ?-? ?:? +/- -/+ -/- +-- --+ +:- -:+";
    plain.is_empty()
        || (!plain.starts_with(|c: char| c.is_ascii_digit())
            && (is_one_of(plain, MARKS) || is_called_off(plain)))
}

/// Whether a [`plain`] cell says so in words, and does not merely lack a value.
pub fn is_called_off(plain: &str) -> bool {
    is_one_of(
        plain,
        "p-p pp ppd postponed cancelled canceled abandoned unplayed notplayed notstarted scheduled \
         upcoming void bye",
    )
}

/// A number such as `3`, `-1`, `2.5`, `2,5`, `2½` or `1/2`.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    if let Ok(whole) = text.parse::<u32>() {
        return Some(whole.into());
    }
    if let Some(whole) = text.strip_suffix('½').or_else(|| (text == "1/2").then_some("")) {
        return if whole.is_empty() {
            Some(0.5)
        } else {
            Some(f64::from(whole.trim().parse::<u32>().ok()?) + 0.5)
        };
    }
    // 1,234 may be about one or about a thousand.
    if text.split_once(',').is_some_and(|(whole, part)| part.len() == 3 && whole != "0") {
        return None;
    }
    text.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether a number is like 1.200, which in much of Europe is over a thousand.
pub fn may_be_thousands(text: &str) -> bool {
    text.split_once('.')
        .is_some_and(|(whole, part)| part.len() == 3 && whole.len() <= 3 && whole != "0")
}

/// Both sides of a score such as `2-1`, `2:1`, `½–½`, `2-1 aet` or, with half time, `2-1 (0-1)`.
pub fn score(cell: &str) -> Option<(f64, f64)> {
    let cell = unguarded(cell);
    let (main, aside) = cell
        .split_at(cell.find(|c: char| c == '(' || c.is_ascii_alphabetic()).unwrap_or(cell.len()));
    let (first, second) = two_numbers(main)?;
    let aside = aside.trim_matches(['(', ')']);
    let harmless = aside.is_empty()
        || is_one_of(&plain(aside), "aet a.e.t. et ot so")
        || two_numbers(aside).is_some_and(|half| half.0 <= first && half.1 <= second);
    harmless.then_some((first, second))
}

fn two_numbers(text: &str) -> Option<(f64, f64)> {
    let (first, second) = text.split_once(DASHES)?;
    (!second.contains(DASHES) && !is_year(first, second) && !is_time(text))
        .then_some((number(first)?, number(second)?))
}

/// 15:00 and 02:01 are times, since no score has a leading zero.
fn is_time(text: &str) -> bool {
    let has_zero = |part: &str| part.len() == 2 && part.starts_with('0');
    clock(text).is_some() && text.trim().split(':').any(has_zero)
}

/// Whether a score such as 19:45 could as well be the start of a game that is yet to be played.
pub fn may_be_time(cell: &str) -> bool {
    clock(cell).is_some_and(|(hour, minute)| hour >= 10 && minute % 15 == 0)
}

fn clock(text: &str) -> Option<(u8, u8)> {
    let (hour, minute) = text.trim().split_once(':').filter(|(_, minute)| minute.len() == 2)?;
    Some((hour.parse().ok()?, minute.parse().ok()?)).filter(|time| time.0 < 24 && time.1 < 60)
}

/// 2024-02 is a month.
fn is_year(first: &str, second: &str) -> bool {
    first.len() == 4
        && second.len() == 2
        && first.starts_with("20")
        && !first.contains([' ', '.', ','])
}

/// The error for a cell that is not a `kind` of thing, with special words for dates.
pub fn unreadable(cell: &str, kind: &str, column: &str, help: &str) -> Misread {
    let (found, column) = (quoted(cell), quoted(column));
    if is_date(cell) {
        let cause = format!(
            "{found} in column {column} is a date or a time; a spreadsheet may have made it from a score"
        );
        Misread::new(cause).help(
            "format the column as text and enter the scores again; leave an unplayed game's empty",
        )
    } else {
        Misread::new(format!("cannot read {found} in column {column} as {kind}")).help(help)
    }
}

pub fn is_date(cell: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mär mrz mai okt dez";
    let lower = cell.to_lowercase();
    let parts: Vec<&str> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.parse::<u32>().is_ok()).count();
    let month = parts.iter().any(|part| MONTHS.split(' ').any(|month| part.starts_with(month)));
    let day = lower.split([' ', 't']).next().unwrap_or_default();
    let in_three = ['-', '/', '.', ':'].iter().any(|&mark| {
        day.split(mark).count() == 3 && day.split(mark).all(|part| part.parse::<u32>().is_ok())
    });
    // Stripped of its format, a recent date is a count of days since 1900.
    let serial = cell.parse::<u32>().is_ok_and(|days| (36_526..55_000).contains(&days));
    (month && numbers > 0 && parts.len() <= numbers + 1) || in_three || serial || is_time(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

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
