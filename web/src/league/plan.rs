//! The plan by which a file was read. The page knows a column only by its position, from 0.

use pathproof::internal::render::printable;
use pathproof::internal::results::{Preview, choice_for, columns_of};
use pathproof::results::{Setting, Takes};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::settings::{Choice, complete, merged};
use crate::reply::{Reply, refusal};

#[derive(Serialize, Tsify)]
pub struct Plan {
    /// Its file's position in the league.
    pub(super) file: usize,
    /// The file's name, and the sheet's if the file has several that are read.
    pub(super) name: String,
    sheets: Vec<String>,
    headers: Vec<String>,
    /// The first few rows under the headers.
    rows: Vec<Vec<String>>,
    /// The settings that the columns served as, and those columns.
    used: Vec<(&'static str, usize)>,
    /// The settings that read the file in the same way. There are few if it was refused.
    settings: Vec<Choice>,
}

impl Plan {
    pub fn new(file: usize, name: &str, preview: &Preview) -> Plan {
        let cells = |row: &Vec<String>| row.iter().map(|cell| printable(cell)).collect();
        Plan {
            file,
            name: name.into(),
            sheets: preview.sheets.clone(),
            headers: preview.headers.clone(),
            rows: preview.rows.iter().map(cells).collect(),
            used: preview.columns.iter().map(|&(setting, at)| (setting.name(), at)).collect(),
            settings: merged(&preview.settings),
        }
    }
}

fn named(setting: &str) -> Result<Setting, JsError> {
    Setting::named(setting).ok_or_else(|| refusal(format_args!("{setting} is no setting")))
}

/// The columns under these headers that a setting names.
#[wasm_bindgen(js_name = leagueColumns)]
pub fn columns(setting: &str, value: &str, headers: Vec<String>) -> Result<Vec<usize>, JsError> {
    Ok(columns_of(named(setting)?, value, &headers))
}

/// The choice that names these columns. With no headers, it names them whatever the header is.
#[wasm_bindgen(js_name = leagueChoice)]
pub fn choice(setting: &str, columns: &[usize], headers: Option<Vec<String>>) -> Reply<Choice> {
    let setting = named(setting)?;
    let choice = match headers {
        Some(headers) => choice_for(setting, columns, &headers).as_ref().and_then(complete),
        None => Some(by_position(setting, columns)),
    };
    Ok(choice.ok_or_else(|| refusal("no column is chosen"))?.into_ts()?)
}

fn by_position(setting: Setting, columns: &[usize]) -> Choice {
    // In a list, a bare number may mean a header.
    let sign = if setting.takes() == Takes::Columns { "+" } else { "" };
    let numbers: Vec<String> = columns.iter().map(|at| format!("{sign}{}", at + 1)).collect();
    Choice { setting: setting.name().into(), value: numbers.join(",") }
}
