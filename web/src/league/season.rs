//! What a worker keeps between the page's questions.

use std::sync::Arc;

use pathproof::internal::render::Prose;
use pathproof::internal::standings::{Format, Report, Settings, Step};
use pathproof::results::Results;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::files::{self, FileChoices};
use super::reading::Reading;
use super::rules::{Rules, Search};
use super::settings::Choice;
use super::table::{TableView, spreadsheet};
use crate::feed::Feed;
use crate::reply::{Reply, refusal};

#[wasm_bindgen(typescript_custom_section)]
const WATCHER: &str = "
export interface Watcher {
    goOn(done: number, text: string): boolean;
    isStopped(): boolean;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Watcher")]
    pub type Watcher;

    #[wasm_bindgen(method, js_name = goOn)]
    fn go_on(this: &Watcher, done: f64, text: &str) -> bool;

    #[wasm_bindgen(method, js_name = isStopped)]
    fn is_stopped(this: &Watcher) -> bool;
}

impl Watcher {
    /// Each stage may take `effort` times the default work, unless the page stops it.
    fn allows(&self, step: Step, effort: f64) -> bool {
        let spent = step.spent(effort);
        spent < 1.0 && self.go_on(spent, &step.to_string())
    }
}

#[derive(Serialize, Tsify)]
pub struct Why(Prose);

#[derive(Default)]
#[wasm_bindgen]
pub struct Season {
    results: Option<Arc<Results>>,
    /// The settings that the results were read for.
    settings: Settings,
    report: Option<Report>,
}

#[wasm_bindgen]
impl Season {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Season {
        Season::default()
    }

    /// Reads the files as one league. The rules must be known now, since they decide what the
    /// reader keeps.
    pub fn read(
        &mut self,
        files: Vec<Ts<FileChoices>>,
        feeds: Vec<Feed>,
        choices: Vec<Ts<Choice>>,
        rules: Ts<Rules>,
    ) -> Reply<Reading> {
        *self = Season::default();
        self.settings = rules.to_rust()?.settings().map_err(refusal)?;
        let files: Vec<_> = files.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        let choices: Vec<_> = choices.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        let mut plans = Vec::new();
        let results = files::read(&files, feeds, &choices, &self.settings, &mut plans);
        let reading = Reading::new(results.as_ref(), plans);
        self.results = results.ok().map(Arc::new);
        Ok(reading.into_ts()?)
    }

    pub fn rank(&mut self, search: Ts<Search>, watcher: &Watcher) -> Reply<TableView> {
        let search = search.to_rust()?;
        let results = self.results.clone().ok_or_else(|| refusal("no file has been read"))?;
        let settings = search.settings(self.settings.clone());
        let go_on = |step| watcher.allows(step, search.effort);
        let mut report = Report::new(results, &settings, None, go_on).map_err(refusal)?;
        if let Some(earlier) = self.report.take()
            && watcher.is_stopped()
        {
            report = report.or_better(earlier);
        }
        Ok(TableView::from(self.report.insert(report).table()).into_ts()?)
    }

    pub fn why(
        &mut self,
        name: &str,
        other: Option<String>,
        effort: f64,
        watcher: &Watcher,
    ) -> Reply<Why> {
        let why =
            self.report()?.why(name, other.as_deref(), None, |step| watcher.allows(step, effort));
        Ok(Why(why.map_err(refusal)?.text()).into_ts()?)
    }

    /// The table under `title` in one of the command's formats, as a `spreadsheet`, or else the
    /// `proof`.
    pub fn file(&mut self, format: &str, title: &str) -> Result<Vec<u8>, JsError> {
        let report = self.report()?;
        report.set_title(title);
        Ok(match Format::named(format) {
            Some(format) => report.render(format).into_bytes(),
            None if format == "spreadsheet" => spreadsheet(report.table()).into_bytes(),
            None => report.proof()?,
        })
    }

    fn report(&mut self) -> Result<&mut Report, JsError> {
        self.report.as_mut().ok_or_else(|| refusal("no league has been ranked"))
    }
}
