//! Numbers for the cells that have to be held until a table ends.

use std::ops::Index;

use super::lookup::Lookup;

/// Different texts, numbered from 0 as they come.
#[derive(Default)]
pub struct Texts {
    numbers: Lookup<u32>,
    texts: Vec<Box<str>>,
}

impl Texts {
    pub fn number(&mut self, text: &str) -> u32 {
        self.numbers.get(text).unwrap_or_else(|| {
            let number = self.texts.len() as u32;
            self.numbers.insert(text, number);
            self.texts.push(text.into());
            number
        })
    }
}

impl Index<u32> for Texts {
    type Output = str;

    fn index(&self, number: u32) -> &str {
        &self.texts[number as usize]
    }
}
