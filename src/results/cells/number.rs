//! Numbers, as people and spreadsheets write them.

pub const DASHES: [char; 8] = ['-', '–', '—', '−', '‐', '‑', '‒', ':'];

/// Without a spreadsheet's guard against dates: `="2-1"` or `'2-1`.
pub fn unguarded(cell: &str) -> &str {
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

/// A number such as `3`, `-1`, `2.5`, `2,5`, `2½` or `1/2`.
#[inline(always)]
pub fn number(text: &str) -> Option<f64> {
    match *text.as_bytes() {
        [ones @ b'0'..=b'9'] => Some((ones - b'0').into()),
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => Some((10 * (tens - b'0') + ones - b'0').into()),
        _ => text.parse::<i32>().map_or_else(|_| other_number(text), |whole| Some(whole.into())),
    }
}

fn other_number(text: &str) -> Option<f64> {
    let text = text.trim();
    if let Ok(number) = text.parse::<f64>() {
        return number.is_finite().then_some(number);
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

/// A player's number in a crosstable: `3`, `3.` or `3.0`.
pub fn position(cell: &str) -> Option<usize> {
    cell.strip_suffix(".0").unwrap_or(cell).trim_end_matches('.').parse().ok()
}

/// A number of games or ballots. A data frame may write 3 as `3.0`.
#[inline]
pub fn count(cell: &str) -> Option<u64> {
    let is_whole = |count: &f64| *count >= 0.0 && count.fract() == 0.0 && !may_be_thousands(cell);
    cell.parse().ok().or_else(|| number(cell).filter(is_whole).map(|count| count as u64))
}

/// Whether a number is like 1.200, which in much of Europe is over a thousand.
pub fn may_be_thousands(text: &str) -> bool {
    text.split_once('.')
        .is_some_and(|(whole, part)| part.len() == 3 && whole.len() <= 3 && whole != "0")
}
