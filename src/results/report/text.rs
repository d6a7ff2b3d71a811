//! A file's texts, as a message shows them.

use crate::render::words;

/// Stands for a byte that is not text in the file's encoding. U+FFFD cannot, since sound files have it.
pub const UNDECODED: char = '\u{2bd1}';

/// With the usual sign for each byte that was not decoded.
pub fn shown(text: &str) -> String {
    text.replace(UNDECODED, "\u{fffd}")
}

/// Text from a file in quotes: escaped, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    shown(&words::quoted(text))
}

/// The first `most` items, and how many more there are.
pub fn listed(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = items.into_iter();
    let shown = items.by_ref().take(most).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
