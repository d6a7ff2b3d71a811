//! Decides which spellings are one player.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::misread::{listed, quoted};

/// Past this many spellings, further ones are matched but not remembered.
const MOST_SPELLINGS: usize = 100_000;

/// What is left of a name without its case, spacing and Unicode form.
pub fn key(name: &str) -> String {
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

/// The players met so far, numbered from 0.
#[derive(Default)]
pub struct Names {
    keys: HashMap<String, usize>,
    /// Each spelling's player, and how often it came up.
    spellings: HashMap<String, (usize, u64)>,
}

impl Names {
    pub fn find(&self, name: &str) -> Option<usize> {
        let known = self.spellings.get(name).map(|spelling| spelling.0);
        known.or_else(|| self.keys.get(&key(name)).copied())
    }

    /// The player with this name, who gets the next number if new.
    pub fn meet(&mut self, name: &str) -> usize {
        if let Some((player, uses)) = self.spellings.get_mut(name) {
            *uses += 1;
            return *player;
        }
        let next = self.keys.len();
        let player = *self.keys.entry(key(name)).or_insert(next);
        if player == next || self.spellings.len() < MOST_SPELLINGS {
            self.spellings.insert(name.to_owned(), (player, 1));
        }
        player
    }

    /// The players in an order that does not depend on the file's: by name, and 9 before 10.
    pub fn alphabetical(&self) -> Vec<usize> {
        let mut keys: Vec<_> = self.keys.iter().collect();
        keys.sort_by_key(|(key, _)| (key.parse::<u64>().unwrap_or(u64::MAX), *key));
        keys.into_iter().map(|(_, &player)| player).collect()
    }

    /// Each player's spellings, the commonest first.
    pub fn spellings(&self) -> Vec<Vec<&str>> {
        let mut all: Vec<_> = self.spellings.iter().collect();
        all.sort_by_key(|&(name, &(_, uses))| (std::cmp::Reverse(uses), name.trim(), name));
        let mut spellings = vec![Vec::new(); self.keys.len()];
        all.into_iter().for_each(|(name, &(player, _))| spellings[player].push(name.as_str()));
        spellings
    }
}

/// Says which names were merged, if any.
pub fn merged(spellings: &[Vec<&str>]) -> Option<String> {
    let equate = |names: &Vec<&str>| {
        names.iter().take(4).map(|name| quoted(name)).collect::<Vec<_>>().join(" = ")
    };
    let merged = listed(spellings.iter().filter(|names| names.len() > 1).map(equate), 5);
    let note = "names that differ only in case, spacing or Unicode form are one player";
    (!merged.is_empty()).then(|| format!("{note}: {merged}"))
}

/// Points out players who may be one, as their names differ only in accents or punctuation.
pub fn alike(names: &[String]) -> Option<String> {
    let mut seen = HashMap::new();
    let pairs = names.iter().filter_map(|name| {
        let letters: String =
            key(name).nfd().filter(|&c| c.is_alphanumeric() || c == '+').collect();
        let earlier = seen.insert(letters, name).filter(|_| name.contains(char::is_alphabetic))?;
        Some(format!("{} and {}", quoted(earlier), quoted(name)))
    });
    let pairs = listed(pairs, 5);
    (!pairs.is_empty())
        .then(|| format!("these names are alike, but count as different players: {pairs}"))
}
