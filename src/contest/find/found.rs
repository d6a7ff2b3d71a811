//! The patterns that fit some clues: as lines, as JSON, and as drawings.

use std::io::{self, Write};

use serde::Serialize;

use super::percent::{Percent, chance_and_total};
use crate::contest::explain::pattern::draw;
use crate::pattern::find::likely::{Guess, likely};
use crate::pattern::find::near::Difference;
use crate::pattern::{self, Clues, Conflict, Pattern, Smudge};
use crate::render::sheet::{Figure, LINE, sheet};
use crate::render::words::counted;

/// The width of the SVG picture, which holds six drawings in a row.
const SHEET_WIDTH: f64 = 960.0;

/// The first few of the patterns that fit.
pub struct Found {
    /// How many fit in all.
    pub count: usize,
    /// The first of them.
    pub patterns: Vec<Pattern>,
    /// One for each pattern, if they are in order of chance.
    guesses: Option<Vec<Guess>>,
    seen: Smudge,
    /// Whether the clues hold a remembered pattern.
    is_near: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    version: u64,
    count: usize,
    patterns: Vec<&'a [u8]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances: Option<Vec<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<Vec<String>>,
}

impl Found {
    /// The first `limit` that fit, with the fewest unseen segments first.
    pub fn by_segments(clues: &Clues, limit: usize) -> Result<Found, Conflict> {
        let mut patterns = pattern::find(clues)?;
        let count = patterns.len();
        patterns.truncate(limit);
        Ok(Found { count, patterns, guesses: None, seen: seen(clues), is_near: false })
    }

    /// The `limit` likeliest that fit.
    pub fn by_chance(clues: &Clues, limit: usize) -> Result<Found, Conflict> {
        let likely = likely(clues, limit)?;
        let patterns = likely.guesses.iter().map(|guess| guess.pattern).collect();
        Ok(Found {
            count: likely.count,
            patterns,
            guesses: Some(likely.guesses),
            seen: seen(clues),
            is_near: clues.has_memory(),
        })
    }

    /// A pattern a line. In order of chance, its chance and the running total follow after tabs,
    /// and then how it differs from a remembered pattern. That is written as a comment, so that the
    /// lines can be read back as tried patterns.
    pub fn write_lines(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(guesses) = &self.guesses else {
            return self.patterns.iter().try_for_each(|pattern| writeln!(out, "{pattern}"));
        };
        for Guess { pattern, chance, total, difference } in guesses {
            write!(out, "{pattern}\t{}\t{}", Percent(*chance), Percent(*total))?;
            match difference {
                Some(difference) => writeln!(out, "\t# {difference}")?,
                None => writeln!(out)?,
            }
        }
        Ok(())
    }

    /// The object that `docs/pattern-find.md` describes.
    pub fn json(&self) -> impl Serialize {
        let chances = |guesses: &Vec<Guess>| guesses.iter().map(|guess| guess.chance).collect();
        let differences = self.guesses.iter().flatten().filter_map(|guess| guess.difference);
        Json {
            version: 1,
            count: self.count,
            patterns: self.patterns.iter().map(Pattern::points).collect(),
            chances: self.guesses.as_ref().map(chances),
            differences: self.is_near.then(|| differences.map(|slips| slips.to_string()).collect()),
        }
    }

    /// A drawing of each, as one SVG picture.
    pub fn sheet(&self) -> String {
        let mut title =
            format!("{} of {} that fit", self.patterns.len(), counted(self.count, "pattern"));
        if self.guesses.is_some() {
            title += ", each with its estimated chance (and the running total)";
        }
        let panels = self.patterns.iter().enumerate().map(|(index, pattern)| {
            let mut panel = draw::pattern(pattern, &self.seen);
            for line in self.guesses.iter().flat_map(|guesses| caption(&guesses[index])) {
                let mut caption = Figure::new(panel.width, LINE);
                caption.text((panel.width / 2.0, LINE / 2.0), &line, "faint middle");
                panel.stack(0.0, caption);
            }
            panel
        });
        let mut figure = Figure::label(&title, "ink bold");
        figure.stack(6.0, Figure::rows(panels, SHEET_WIDTH, (12.0, 12.0)));
        sheet(&title, vec![figure], draw::legend("a seen segment"))
    }
}

/// The lines under a guess's drawing: its chances, any memory that it names, and each slip.
fn caption(guess: &Guess) -> Vec<String> {
    let mut lines = vec![chance_and_total(guess)];
    lines.extend(guess.difference.into_iter().flat_map(Difference::lines));
    lines
}

fn seen(clues: &Clues) -> Smudge {
    clues.like.map_or(clues.seen, |like| like.smudge())
}
