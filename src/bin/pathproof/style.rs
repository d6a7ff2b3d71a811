//! Text for a terminal. Colour only ever repeats what the characters already say.

use anstyle::{AnsiColor, Style};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Cyan.on_default().bold();
pub const MARKED: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Spells out the characters that could command a terminal, reorder its text or break XML.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        let reorders = matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() || reorders || matches!(symbol, '\u{FFFE}' | '\u{FFFF}') {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// "1 tile", "2 tiles".
pub fn counted<N: std::fmt::Display>(count: N, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
