//! Sentences for someone who looks for a pattern, or chooses one.

use super::percent::Percent;
use crate::pattern::Pattern;
use crate::pattern::find::likely::{Exposure, Likely};
use crate::render::prose::Emphasis::Strong;
use crate::render::prose::Prose;

/// The warning that goes with a list of guesses. `docs/pattern-find.md` gives its sources.
pub const LIMITED_TRIES: &str = "\
Tries are limited. Android makes you wait after 5 wrong ones. On recent versions
the wait is 4 hours after 10, and after 20 no more are allowed. Some phones,
such as an employer's, erase themselves after too many.";

/// How many patterns fit, and which segment to look at next.
pub fn next_look(likely: &Likely) -> Prose {
    let mut text = Prose::default();
    match (likely.count, likely.advice) {
        (0, _) => text.plain("No pattern fits these clues."),
        (1, _) => text.plain("1 pattern fits."),
        (count, None) => {
            text.plain(format_args!("{count} patterns fit, and all leave the same smudge."))
        }
        (count, Some(advice)) => text
            .plain(format_args!("{count} patterns fit. Look next at "))
            .add(Strong, advice.segment)
            .plain(format_args!(", drawn with a chance of {}:\n", Percent(advice.chance)))
            .plain(format_args!(
                "that leaves {} if it is there, and {} if not.",
                advice.count,
                count - advice.count
            )),
    };
    text
}

/// How early `pattern` would be guessed.
pub fn exposure(pattern: &Pattern, exposure: &Exposure) -> Prose {
    let mut text = Prose::default();
    let route = pattern.to_string().replace(' ', "-");
    text.line(format_args!("Someone who tries the likeliest patterns first finds {route}"));
    text.plain("  with no clue,    at guess ").add(Strong, exposure.guess).line(" of 389112");
    text.plain("  from its smudge, at guess ").add(Strong, exposure.guess_with_smudge);
    text.plain(format_args!(" of {}", exposure.same_smudge));
    text
}

/// How early `pattern` would be guessed, as JSON.
pub fn exposure_json(pattern: &Pattern, exposure: &Exposure) -> serde_json::Value {
    serde_json::json!({
        "version": 1,
        "pattern": pattern.points(),
        "chance": exposure.chance,
        "guess": exposure.guess,
        "guess_with_smudge": exposure.guess_with_smudge,
        "same_smudge": exposure.same_smudge,
    })
}
