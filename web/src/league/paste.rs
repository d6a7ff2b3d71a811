//! Results that are pasted week by week.

use pathproof::internal::results::{Preview, preview, preview_of};
use pathproof::results::{Error, Options, Results, Setting, read};
use wasm_bindgen::prelude::*;

/// Whether `text` is more rows of the table in `earlier`. Its first row must be the same header, or
/// else a row of the same width with a word, such as a name, that only the earlier games have.
#[wasm_bindgen(js_name = leagueContinues)]
pub fn continues(earlier: &str, text: &str) -> bool {
    let league = read(earlier.as_bytes(), &Options::new());
    let table = start_of(&league);
    let delimiter = table.settings.iter().find(|it| it.setting() == Setting::Delimiter);
    let is_crosstable = table.columns.iter().any(|role| role.0 == Setting::Names);
    let Some(delimiter) = delimiter.and_then(|it| it.value()).filter(|_| !is_crosstable) else {
        return false;
    };
    let as_rows = Options::new().on(Setting::NoHeader).with(Setting::Delimiter, delimiter);
    let more = read(text.as_bytes(), &as_rows);
    let more = start_of(&more);
    let Some(first) = more.rows.first() else { return false };
    let mut words = first.iter().filter(|cell| cell.contains(char::is_alphabetic));
    let is_known = |word: &String| {
        league.as_ref().is_ok_and(|league| league.player(word).is_some())
            || table.rows.iter().any(|row| row.contains(word))
    };
    let is_as_wide = more.headers.len() == table.headers.len();
    let has_header = words.clone().any(|word| table.headers.contains(word));
    *first == table.headers || (is_as_wide && !has_header && words.any(is_known))
}

/// The first rows as the reader saw them, even if it refused them.
fn start_of(reading: &Result<Results, Error>) -> &Preview {
    reading.as_ref().map_or_else(preview_of, preview)
}
