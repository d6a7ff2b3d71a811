//! Tries advice by reading the files with it, so that none is offered that fails.

use std::collections::BTreeSet;

use super::Tables;
use super::reading::{self, Reading};
use crate::render::words::counted;
use crate::results::model::Results;
use crate::results::options::AllOptions;
use crate::results::report::{Advice, Error, ErrorKind, Place, Result};
use crate::results::row::SAMPLE_ROWS;
use crate::results::setting::{Choice, Setting, Takes};
use crate::results::tally::LONGEST_TRIED_BALLOT;

/// A trial reads so many rows past the place of a refusal, unless that comes later than a sample's.
const TRIED_ROWS: usize = 5_200;
/// Advice may lead to a second refusal, whose own advice is then joined to it.
const MOST_STEPS: usize = 2;
/// Each of many files may have a warning, so only so many are tried.
const MOST_WARNINGS: usize = 10;

/// Reads the tables, and keeps only the advice that works.
pub fn read(tables: &mut Tables, options: &AllOptions) -> Reading {
    let mut reading = reading::read(tables, options, None);
    match &mut reading.outcome {
        Err(error) => {
            let file = error.file().map(|_| error.preview().file);
            let rows =
                error.place().map_or(reading.rows, Place::number).min(SAMPLE_ROWS) + TRIED_ROWS;
            Trial { tables, rows, file }.sift(error, options);
        }
        Ok(results) => {
            let warnings = results.remarks.iter_mut().filter(|remark| remark.is_warning());
            for warning in
                warnings.filter(|it| it.advice.iter().any(is_command)).take(MOST_WARNINGS)
            {
                let mut files = reading.previews.iter();
                let file =
                    files.find(|it| Some(&*it.name) == warning.file.as_deref()).map(|it| it.file);
                let mut trial = Trial { tables, rows: TRIED_ROWS, file };
                let mut working = |it: &Advice| trial.working(it, options, 1).unwrap_or_default();
                warning.advice.retain(|advice| !working(advice).is_empty());
            }
        }
    }
    reading
}

struct Trial<'a, 'b> {
    tables: &'a mut Tables<'b>,
    rows: usize,
    /// The position of the file that the advice is about, unless that is the whole league.
    file: Option<usize>,
}

/// Advice, and the examples that it could have, the plainest first.
type Tried = (Advice, Vec<String>);

impl Trial<'_, '_> {
    /// Keeps the advice that works, and gives each piece a game as its example.
    fn sift(&mut self, refusal: &mut Error, options: &AllOptions) {
        let (mut kept, mut failure) = (Vec::new(), None);
        for piece in refusal.advice() {
            match self.working(piece, options, MOST_STEPS) {
                Ok(working) => kept.extend(working),
                // Other cells cannot be read either, and only the user knows which mean nothing.
                Err(_) if piece.choices().iter().any(|it| it.setting() == Setting::Missing) => {
                    let advice = Advice::new("skip each such cell with", [Setting::Missing.any()]);
                    kept.push((advice, Vec::new()));
                }
                Err(error) => _ = failure.get_or_insert(error),
            }
        }
        let failure =
            failure.filter(|it| it.place() != refusal.place() || it.kind() != refusal.kind());
        let advice = refusal.advice_mut();
        advice.clear();
        // With no command left to offer, say what stands in the way of the likeliest.
        if let Some(error) = failure.filter(|_| !kept.iter().any(|it| is_command(&it.0)))
            && matches!(error.kind(), ErrorKind::Cell | ErrorKind::Name | ErrorKind::Damaged)
        {
            let place = error.place().map_or("the file".to_owned(), |place| place.to_string());
            advice.push(Advice::new(format!("first correct {place}: {}", error.cause()), []));
        }
        // The example that tells the most commands apart.
        let at = |index: usize| kept.iter().map(move |it| it.1.get(index).or(it.1.first()));
        let most = kept.iter().map(|it| it.1.len()).max().unwrap_or(0);
        let best = (0..most).rev().max_by_key(|&index| at(index).collect::<BTreeSet<_>>().len());
        for ((piece, _), example) in kept.iter().zip(at(best.unwrap_or(0))) {
            advice.push(piece.clone().with_example(example));
        }
    }

    /// The advice without the settings that are given already, or longer advice that starts so.
    fn working(
        &mut self,
        advice: &Advice,
        options: &AllOptions,
        steps: usize,
    ) -> Result<Vec<Tried>> {
        if !is_command(advice) {
            return Ok(vec![(advice.clone(), Vec::new())]);
        }
        let mut new = advice.choices().to_vec();
        new.retain(|choice| !options.of(self.file.unwrap_or(0)).has_choice(choice));
        if new.is_empty() {
            return Ok(Vec::new());
        }
        let mut options = options.clone().with(&new, self.file);
        options.league.keeps_examples = true;
        let advice = Advice::new(advice.text(), new);
        let Reading { outcome, rows, .. } = reading::read(self.tables, &options, Some(self.rows));
        let is_cut = rows > self.rows;
        let refusal = match outcome {
            Ok(results) => return Ok(vec![(advice, examples(&results, is_cut))]),
            // The games may come later, or the input may not be there to be read again.
            Err(it)
                if it.kind() == ErrorKind::Io || (is_cut && it.kind() == ErrorKind::NoGames) =>
            {
                return Ok(vec![(advice, Vec::new())]);
            }
            Err(refusal) => refusal,
        };
        // More of the same would only skip each fault in turn.
        let is_new = |it: &Choice| advice.choices().iter().all(|own| own.setting() != it.setting());
        let is_next = |it: &&Advice| steps > 1 && is_command(it) && it.choices().iter().all(is_new);
        let condition = advice.text().rsplit_once(", ").map_or(advice.text(), |parts| parts.0);
        let mut joined = Vec::new();
        for next in refusal.advice().iter().filter(is_next) {
            for (next, examples) in self.working(next, &options, steps - 1).unwrap_or_default() {
                let choices = [advice.choices(), next.choices()].concat();
                let text = format!("{condition}, and {}", next.text());
                joined.push((Advice::new(text, choices), examples));
            }
        }
        if joined.is_empty() { Err(refusal) } else { Ok(joined) }
    }
}

/// The first game, the same with the number of games, and then the other games.
fn examples(results: &Results, is_cut: bool) -> Vec<String> {
    let mut examples: Vec<String> = results.examples().collect();
    let is_exact = !is_cut && results.names().len() <= LONGEST_TRIED_BALLOT;
    let (least, games) =
        (if is_exact { "" } else { "at least " }, counted(results.league().games(), "game"));
    if let Some(first) = examples.first() {
        examples.insert(1, format!("{first}, and {least}{games} in all"));
    }
    examples
}

/// Whether advice says all that is to be added. No trial can tell that an encoding garbles names.
fn is_command(advice: &Advice) -> bool {
    let is_complete = |it: &Choice| it.value().is_some() || it.setting().takes() == Takes::Nothing;
    advice.choices().iter().any(|it| it.value().is_some())
        && advice.choices().iter().all(|it| is_complete(it) && it.setting() != Setting::Encoding)
}
