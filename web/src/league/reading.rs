//! How the files were understood, or why they were not.

use pathproof::internal::render::printable;
use pathproof::internal::results::{file_of, file_of_remark};
use pathproof::results::{self, ErrorKind, Results, Setting};
use serde::Serialize;
use tsify::Tsify;

use super::files::Refusal;
use super::plan::Plan;
use super::settings::{Choice, complete, label, merged};

#[derive(Serialize, Tsify)]
pub struct Reading {
    error: Option<Remark>,
    /// Whether other settings might cure the error.
    unclear: bool,
    /// Whether another encoding might, which the page offers in a menu of its own.
    undecodable: bool,
    remarks: Vec<Remark>,
    /// One for each file or sheet, up to the first that is refused.
    plans: Vec<Plan>,
}

#[derive(Serialize, Tsify)]
pub struct Remark {
    text: String,
    warns: bool,
    /// The position of the file that it is about, unless it is about them all.
    file: Option<usize>,
    advice: Vec<Advice>,
}

#[derive(Serialize, Tsify)]
pub struct Advice {
    text: String,
    /// What would follow it, unless that is for the user to choose.
    choices: Option<Vec<Choice>>,
}

impl Reading {
    pub fn new(outcome: Result<&Results, &Refusal>, plans: Vec<Plan>) -> Reading {
        let position = |name: Option<&str>| {
            plans.iter().find(|plan| Some(plan.name.as_str()) == name).map(|plan| plan.file)
        };
        match outcome {
            Ok(results) => {
                let remarks = results.remarks().iter().map(|it| {
                    let file = position(file_of_remark(it));
                    Remark::new(it.text(), it.is_warning(), file, it.advice())
                });
                let remarks = remarks.collect();
                Reading { error: None, unclear: false, undecodable: false, remarks, plans }
            }
            Err(Refusal { error, file }) => {
                let file = file.or(position(file_of(error)));
                let name = file_of(error).map(|name| format!("in {name}, ")).unwrap_or_default();
                let place = error.place().map(|place| format!("{place}: ")).unwrap_or_default();
                let choices = error.advice().iter().flat_map(results::Advice::choices);
                let undecodable = choices.filter(|it| it.value().is_none()).any(is_encoding);
                let mut advice = error.advice().to_vec();
                advice.retain(|advice| !(undecodable && advice.choices().iter().any(is_encoding)));
                let mut refusal =
                    Remark::new(&(name + &place + error.cause()), true, file, &advice);
                if undecodable {
                    let text = "choose the language of the names below".into();
                    refusal.advice.insert(0, Advice { text, choices: None });
                }
                Reading {
                    error: Some(refusal),
                    undecodable,
                    unclear: !matches!(
                        error.kind(),
                        ErrorKind::Io
                            | ErrorKind::Unsupported
                            | ErrorKind::Damaged
                            | ErrorKind::Encoding
                            | ErrorKind::Limit
                    ),
                    remarks: Vec::new(),
                    plans,
                }
            }
        }
    }
}

fn is_encoding(choice: &results::Choice) -> bool {
    choice.setting() == Setting::Encoding
}

impl Remark {
    fn new(text: &str, warns: bool, file: Option<usize>, advice: &[results::Advice]) -> Remark {
        let advice = advice.iter().map(Advice::from).collect();
        Remark { text: printable(text), warns, file, advice }
    }
}

impl From<&results::Advice> for Advice {
    fn from(advice: &results::Advice) -> Advice {
        let worded = |choice: &results::Choice| match choice.value() {
            Some(value) => format!("“{}: {value}”", label(choice.setting())),
            None => format!("“{}”", label(choice.setting())),
        };
        let settings: Vec<String> = advice.choices().iter().map(worded).collect();
        let choices = advice.choices().iter().all(|it| complete(it).is_some());
        let choices = choices.then(|| merged(advice.choices()));
        let example = advice.example().map(|game| format!(", which reads {game}"));
        let text = format!("{} {}", advice.text(), settings.join(" + "));
        Advice {
            text: printable(text.trim_end()) + &example.unwrap_or_default(),
            choices: choices.filter(|choices| !choices.is_empty()),
        }
    }
}
