//! What a user can say about a file, as menus.

use pathproof::internal::results::with_sheets;
use pathproof::internal::standings::{self, Questions};
use pathproof::results::{self, Error, Options, Setting, Takes};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The command takes these in a file of their own, and the page as one more setting.
const ALIASES: &str = "aliases";

#[derive(Serialize, Tsify)]
pub struct Menu {
    setting: &'static str,
    label: String,
    #[tsify(type = r#""nothing" | "column" | "columns" | "word" | "text" | "lines""#)]
    takes: &'static str,
    words: Vec<&'static str>,
}

/// A setting and its value, which is blank for a switch.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Choice {
    pub(super) setting: String,
    pub(super) value: String,
}

/// What the page calls a setting.
pub fn label(setting: Setting) -> String {
    let meaning = match setting {
        Setting::NoHeader => "no header",
        Setting::LowerWins => "lower score wins",
        Setting::Where => "only rows where",
        Setting::Forfeits => "forfeits",
        _ => setting.meaning().trim_start_matches("the "),
    };
    let mut letters = meaning.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The setting as the page holds it, unless its value is for the user to choose.
pub fn complete(choice: &results::Choice) -> Option<Choice> {
    let switch = (choice.setting().takes() == Takes::Nothing).then_some("");
    let value = choice.value().or(switch)?.into();
    Some(Choice { setting: choice.setting().name().into(), value })
}

/// The page holds each setting once, so one that is repeated has a line for each value.
pub fn merged(choices: &[results::Choice]) -> Vec<Choice> {
    let joined = |same: &[results::Choice]| {
        let between = if same[0].setting().takes() == Takes::Columns { "," } else { "\n" };
        let join =
            |all: Choice, next: Choice| Choice { value: all.value + between + &next.value, ..all };
        same.iter().filter_map(complete).reduce(join)
    };
    choices.chunk_by(|one, next| one.setting() == next.setting()).filter_map(joined).collect()
}

#[wasm_bindgen(js_name = leagueMenus)]
pub fn menus() -> Result<Vec<Ts<Menu>>, JsError> {
    let menu = |setting: Setting| {
        let (takes, words) = match setting.takes() {
            Takes::Nothing => ("nothing", Vec::new()),
            Takes::Column => ("column", Vec::new()),
            Takes::Columns => ("columns", Vec::new()),
            Takes::OneOf(words) => ("word", words.to_vec()),
            _ if setting.repeats() => ("lines", Vec::new()),
            _ => ("text", Vec::new()),
        };
        Menu { setting: setting.name(), label: label(setting), takes, words }
    };
    let aliases = Menu {
        setting: ALIASES,
        label: "Names to merge".into(),
        takes: "lines",
        words: Vec::new(),
    };
    Setting::all().map(menu).chain([aliases]).map(|menu| Ok(menu.into_ts()?)).collect()
}

/// The text of a file in a league that version 1 or 2 stored, unless it is read alike today.
#[wasm_bindgen(js_name = leagueTextAsSaved)]
pub fn text_as_saved(file: &[u8]) -> Option<String> {
    standings::text_as_saved(file)
}

pub fn options<'a>(mut choices: impl Iterator<Item = &'a Choice>) -> Result<Options, Error> {
    choices.try_fold(
        Questions::Any.keep_games(Options::new()),
        |options, Choice { setting, value }| {
            let lines = value.lines().filter(|line| !line.trim().is_empty());
            match Setting::named(setting) {
                Some(setting @ (Setting::Where | Setting::Missing)) => {
                    Ok(lines.fold(options, |options, line| options.with(setting, line)))
                }
                Some(Setting::Sheet) => Ok(with_sheets(options, lines.map(Into::into).collect())),
                Some(setting) => Ok(options.with(setting, value)),
                None if setting == ALIASES => options.aliases(value.as_bytes()),
                None => Ok(options),
            }
        },
    )
}
