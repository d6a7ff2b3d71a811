//! Results that are pasted week by week.

use wasm_bindgen::prelude::*;

/// Whether `text` is more rows of the table in `earlier`. Its first line must be the same header, or
/// else a row of the same width with a word, such as a name, that only the earlier games have.
#[wasm_bindgen(js_name = leagueContinues)]
pub fn continues(earlier: &str, text: &str) -> bool {
    let mut rows = earlier.trim_start().lines();
    let (Some(header), Some(first)) = (rows.next(), text.trim_start().lines().next()) else {
        return false;
    };
    let delimiter = ['\t', ';', ','].into_iter().find(|&mark| header.contains(mark));
    let Some(delimiter) = delimiter.filter(|_| !header.starts_with(['[', '{'])) else {
        return false;
    };
    // A crosstable's header names its rows, and it takes no more of them.
    let heads_column = |line: &str| {
        let name = line.split(delimiter).next().unwrap_or_default();
        !name.is_empty() && header.split(delimiter).skip(1).any(|cell| cell == name)
    };
    if rows.clone().all(heads_column) && rows.clone().count() > 1 {
        return false;
    }
    let cells: Vec<&str> = first.split(delimiter).map(str::trim).collect();
    let shares_word = |line: &str| {
        let mut words = line.split(delimiter).filter(|cell| cell.contains(char::is_alphabetic));
        words.any(|word| cells.contains(&word.trim()))
    };
    let is_as_wide = cells.len() == header.split(delimiter).count();
    first == header || (is_as_wide && !shares_word(header) && rows.any(shares_word))
}
