//! The ways to resolve an error or a doubt.

use crate::results::setting::Choice;

/// One way to resolve an error or a doubt: some words, and the settings that end the sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    text: String,
    choices: Vec<Choice>,
    example: Option<String>,
}

impl Advice {
    pub(crate) fn new(text: impl ToString, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { text: text.to_string(), choices: choices.into_iter().collect(), example: None }
    }

    pub(crate) fn with_example(self, example: Option<&String>) -> Self {
        Self { example: example.cloned(), ..self }
    }

    /// Such as "if the cells count wins, use".
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The settings that follow the text. There may be none.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// One of the games that the file has with these settings, such as "row 2: Ann beat Bob 2–1".
    pub fn example(&self) -> Option<&str> {
        self.example.as_deref()
    }

    pub(super) fn worded(&self, wording: &dyn Fn(&[Choice]) -> String) -> String {
        if self.choices.is_empty() {
            return self.text.clone();
        }
        format!("{} {}", self.text, wording(&self.choices))
    }
}

/// Words settings for a front that has no wording of its own.
pub(super) fn keywords(choices: &[Choice]) -> String {
    let keyword = |choice: &Choice| match choice.value() {
        Some(value) => format!("{}={value:?}", choice.setting().name()),
        None => choice.setting().name().to_owned(),
    };
    choices.iter().map(keyword).collect::<Vec<_>>().join(", ")
}
