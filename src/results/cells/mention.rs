//! Which player a cell such as `Leeds 4-3 (pens)` names.

use unicode_normalization::char::is_combining_mark;

use super::Outcome;
use super::name::key;
use super::score::score;
use super::scoreline::letters;
use crate::results::vocabulary::{EXTRA_TIME, NO, PENALTIES, Words, YES};

/// Any other word may turn the meaning, as in `Hull lost`.
const BESIDE_NAMES: Words = Words("won win wins on");

/// Whether a cell has all the words of a name, or one that is neither a mark nor an initial.
pub fn mentions(cell: &str, name: &str) -> bool {
    let (cell, name) = (words(cell), words(name));
    let is_initial = |word: &str| word.is_ascii() && word.len() == 1;
    (!name.is_empty() && name.iter().all(|word| cell.contains(word)))
        || name.iter().any(|word| !is_mark(word) && !is_initial(word) && cell.contains(word))
}

/// The player whose name fits a cell better.
pub fn named(cell: &str, names: [&str; 2]) -> Option<Outcome> {
    let words_in_cell = words(cell);
    let is_flag = is_yes_or_no(&key(cell)) || matches!(cell.as_bytes(), [b'0'..=b'9']);
    // `SO` or `P` may be a player's whole name, but is not taken for the start of one.
    let has_only_marks = words_in_cell.iter().all(|word| is_mark(word));
    let [first, second] = names.map(|name| {
        fit(&words_in_cell, &words(name)).filter(|fit| fit.is_whole || !has_only_marks)
    });
    Some(Outcome::of(first, second)).filter(|outcome| outcome.is_decisive() && !is_flag)
}

/// How well a name fits a cell. The greater is the better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Fit {
    /// How many of the name's first words are in the cell.
    length: usize,
    is_whole: bool,
}

/// There is none if the cell has any other word that could be a name.
fn fit(cell: &[String], name: &[String]) -> Option<Fit> {
    let start = cell.iter().position(|word| Some(word) == name.first())?;
    let length = cell[start..].iter().zip(name).take_while(|(one, other)| one == other).count();
    let mut rest = cell[..start].iter().chain(&cell[start + length..]);
    rest.all(|word| is_aside(word)).then_some(Fit { length, is_whole: length == name.len() })
}

/// Whether a word may stand beside the winner's name.
fn is_aside(word: &str) -> bool {
    let after_number = word.trim_start_matches(char::is_numeric);
    after_number.is_empty() || BESIDE_NAMES.has(word) || is_overtime(after_number)
}

fn is_overtime(word: &str) -> bool {
    PENALTIES.has(word) || EXTRA_TIME.has(word)
}

/// Whether a word is more likely a remark on the game than a part of a name.
fn is_mark(word: &str) -> bool {
    is_aside(word) || is_yes_or_no(word)
}

fn is_yes_or_no(word: &str) -> bool {
    YES.has(word) || NO.has(word)
}

/// The words of a cell or a name, without its scores. A mark such as `a.e.t.` stays one word.
fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for piece in text.split(|c: char| c.is_whitespace() || "()[]".contains(c)) {
        let letters = letters(piece);
        if piece.contains(['.', '-']) && is_overtime(&letters) {
            words.push(letters);
        } else if score(&piece.replace('/', "-")).is_none() {
            let parts = piece.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
            words.extend(parts.filter(|part| !part.is_empty()).map(key));
        }
    }
    words
}
