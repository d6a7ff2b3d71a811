//! When two spellings are one name.

use std::collections::BTreeMap;

use foldhash::HashSet;
use unicode_normalization::UnicodeNormalization;

use crate::results::report::{Error, ErrorKind, Result, quoted};
use crate::results::vocabulary::{NOBODY, SPREADSHEET_ERRORS};

pub const LONGEST_NAME: usize = 1_000;

/// What is left of a name without its case, spacing and Unicode form.
pub fn key(name: &str) -> String {
    let name = whole(bare(name));
    let invisible = |c: &char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let folded = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        // Going by way of capitals makes ß equal to ss, and ς to σ.
        let letters = name.nfkd().filter(|c| !invisible(c)).flat_map(char::to_lowercase);
        letters
            .flat_map(char::to_uppercase)
            .flat_map(char::to_lowercase)
            .nfkc()
            .map(typed)
            .collect()
    };
    let mut key = String::with_capacity(folded.len());
    for word in folded.split_whitespace() {
        // "Model 1 1" is not "Model 11".
        if key.ends_with(|c: char| c.is_ascii_digit())
            && word.starts_with(|c: char| c.is_ascii_digit())
        {
            key.push(' ');
        }
        key.push_str(word);
    }
    key
}

/// Undoes a word processor's quotes and dashes.
fn typed(symbol: char) -> char {
    match symbol {
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' => '"',
        '‐'..='—' | '−' => '-',
        other => other,
    }
}

/// A header without its case, spaces and punctuation.
pub fn word(header: &str) -> String {
    header.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of a header such as `Home ID`, `homeId` or `1st_referee`, in lower case.
pub fn header_words(header: &str) -> Vec<String> {
    let is_one_word = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() && !(one.is_lowercase() && next.is_uppercase())
    };
    let symbols = Vec::from_iter(header.chars());
    let words = symbols.chunk_by(is_one_word).filter(|word| word[0].is_alphabetic());
    words.map(|word| String::from_iter(word).to_lowercase()).collect()
}

/// A name without the spaces around it, or Markdown's bold.
pub fn bare(name: &str) -> &str {
    let name = name.trim();
    let bold = name.strip_prefix("**").and_then(|name| name.strip_suffix("**"));
    bold.filter(|name| name.contains(char::is_alphanumeric)).map_or(name, str::trim)
}

/// `2` for `2.0`, which is how a data frame writes an id in a column that has gaps.
pub fn whole(id: &str) -> &str {
    let is_number =
        |digits: &&str| !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    id.strip_suffix(".0").filter(is_number).unwrap_or(id)
}

/// Whether a cell, trimmed, stands for a name or an id that nobody knows.
#[inline]
pub fn is_unknown(cell: &str) -> bool {
    let may_be = |first: &u8| !first.is_ascii_alphanumeric() || b"NnTUu".contains(first);
    cell.is_empty()
        || (cell.len() < 8 && cell.as_bytes().first().is_some_and(may_be) && NOBODY.has(cell))
}

pub fn is_bye(name: &str) -> bool {
    name.trim_matches(['(', ')', '-', ' ']).eq_ignore_ascii_case("bye")
}

/// The id in a cell, which is empty if there is none. Many programs write -1 for that.
#[inline]
pub fn known_id(cell: &str) -> &str {
    if is_unknown(cell) || matches!(cell, "-1" | "-1.0") { "" } else { cell }
}

/// Refuses what cannot be a name.
pub fn check(name: &str) -> Result<()> {
    super::faults::check(name)?;
    let refuse = |cause: &str| Error::new(ErrorKind::Name, format!("{} {cause}", quoted(name)));
    let trimmed = name.trim();
    if name.len() > LONGEST_NAME {
        Err(refuse(&format!("is longer than a name's {LONGEST_NAME} bytes")))
    } else if !name.bytes().any(|byte| byte.is_ascii_alphanumeric()) && key(name).is_empty() {
        Err(Error::new(ErrorKind::Name, "a player's name is missing"))
    } else if SPREADSHEET_ERRORS.has(trimmed) {
        let error = refuse("is a spreadsheet's fault, not a name");
        Err(error.help("mend or recalculate the formula, and save"))
    } else if trimmed.ends_with('}') && (trimmed.starts_with("{\"") || trimmed.starts_with("{'")) {
        Err(refuse("is an object, not a name").help("give its name a column of its own"))
    } else {
        Ok(())
    }
}

pub fn plays_themself(name: &str) -> Error {
    Error::new(ErrorKind::Name, format!("{} plays themself", quoted(name.trim())))
}

/// Names that the user says are one player.
#[derive(Clone, Debug, Default)]
pub struct Aliases {
    /// The old name and the new, by the old one's key.
    renamed: BTreeMap<String, (String, String)>,
    keys: HashSet<String>,
}

impl Aliases {
    pub fn add(&mut self, old: &str, new: &str) {
        self.keys.extend([key(old), key(new)]);
        // The latest name must lead nowhere, or there would be a circle.
        let is_circle = key(self.current(new)) == key(old) && key(new) != key(old);
        if is_circle {
            self.renamed.remove(&key(new));
        }
        self.renamed.insert(key(old), (old.to_owned(), new.to_owned()));
    }

    /// The last of the names that `name` was changed to.
    pub fn current<'a>(&'a self, mut name: &'a str) -> &'a str {
        for _ in 0..self.renamed.len() {
            match self.renamed.get(&key(name)) {
                Some((_, new)) if new != name => name = new,
                _ => break,
            }
        }
        name
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn mention(&self, name: &str) -> bool {
        !self.keys.is_empty() && self.keys.contains(&key(name))
    }

    pub fn old_names(&self) -> impl Iterator<Item = &str> {
        self.renamed.values().map(|names| names.0.as_str())
    }
}
