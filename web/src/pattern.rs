//! The likeliest patterns for some clues, and how soon one would be guessed.

use pathproof::internal::find::{LIMITED_TRIES, Percent, next_look};
use pathproof::internal::pattern::{self, Clue, SHAPES};
use pathproof::internal::render::Prose;
use pathproof::pattern::{Clues, Obstacle, Pattern, Smudge, obstacle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::reply::{Reply, refusal};

/// Each text is as the command takes it, or blank.
#[derive(Deserialize, Tsify)]
pub struct Known {
    seen: String,
    absent: String,
    exact: bool,
    near: String,
    start: String,
    end: String,
    length: String,
    tried: String,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Guesses {
    count: usize,
    summary: Prose,
    /// The segment to look at next.
    advice: Option<String>,
    /// Whether it would leave fewer patterns, and not none, if the seen segments were all.
    may_be_whole: bool,
    likeliest: Vec<Guess>,
    /// Present if no pattern fits.
    dead_end: Option<DeadEnd>,
}

#[derive(Serialize, Tsify)]
pub struct DeadEnd {
    cause: String,
    remedies: Vec<Remedy>,
}

/// Clues to remove, and how many patterns fit without them.
#[derive(Serialize, Tsify)]
pub struct Remedy {
    clues: Vec<SingleClue>,
    count: usize,
}

#[derive(Serialize, Tsify)]
pub struct SingleClue {
    #[tsify(type = "keyof Known")]
    name: String,
    value: String,
    /// What it says, such as "it starts at 5".
    statement: String,
}

#[derive(Serialize, Tsify)]
pub struct Shapes(Vec<(String, Vec<u8>)>);

#[derive(Serialize, Tsify)]
pub struct Guess {
    points: Vec<u8>,
    chance: String,
    total: String,
    /// How it differs from the remembered pattern.
    difference: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Exposure {
    chance: String,
    guess: usize,
    guess_with_smudge: usize,
    same_smudge: usize,
}

#[wasm_bindgen(js_name = patternGuesses)]
pub fn guesses(known: Ts<Known>, limit: usize) -> Reply<Guesses> {
    let (known, mut clues) = (known.to_rust()?, Clues::default());
    clues.exact = known.exact;
    let texts = [
        (Clue::Seen, known.seen),
        (Clue::Absent, known.absent),
        (Clue::Near, known.near),
        (Clue::Start, known.start),
        (Clue::End, known.end),
        (Clue::Length, known.length),
        (Clue::Tried, known.tried),
    ];
    for (clue, text) in texts.iter().filter(|(_, text)| !text.is_empty()) {
        clue.add_to(&mut clues, text)?;
    }
    let Some(likely) = pattern::likely(&clues, limit).ok().filter(|likely| likely.count > 0) else {
        let dead_end = pattern::dead_end(&clues).map(for_the_page);
        return Ok(Guesses { dead_end, ..Guesses::default() }.into_ts()?);
    };
    let likeliest = likely.guesses.iter().map(|guess| Guess {
        points: guess.pattern.points().to_vec(),
        chance: Percent(guess.chance).to_string(),
        total: Percent(guess.total).to_string(),
        difference: guess.difference.map(|difference| difference.to_string()),
    });
    clues.exact = true;
    let if_whole = pathproof::pattern::find(&clues).map_or(0, |patterns| patterns.len());
    let guesses = Guesses {
        count: likely.count,
        summary: next_look(&likely),
        advice: likely.advice.map(|advice| advice.segment.to_string()),
        may_be_whole: (1..likely.count).contains(&if_whole),
        likeliest: likeliest.collect(),
        dead_end: None,
    };
    Ok(guesses.into_ts()?)
}

fn for_the_page(dead_end: pattern::DeadEnd) -> DeadEnd {
    let single = |clue: &pattern::SingleClue| SingleClue {
        name: clue.name().to_string(),
        value: clue.value().to_string(),
        statement: clue.to_string(),
    };
    let remedies = dead_end.remedies.iter().map(|remedy| Remedy {
        clues: remedy.clues.iter().map(single).collect(),
        count: remedy.count,
    });
    DeadEnd { remedies: remedies.collect(), cause: dead_end.cause }
}

/// Each shape's name and points.
#[wasm_bindgen(js_name = patternShapes)]
pub fn shapes() -> Reply<Shapes> {
    let shapes = SHAPES.iter().map(|(name, points)| (name.to_string(), points.to_vec()));
    Ok(Shapes(shapes.collect()).into_ts()?)
}

/// The warning that a phone limits wrong tries.
#[wasm_bindgen(js_name = patternLimitedTries)]
pub fn limited_tries() -> String {
    LIMITED_TRIES.to_string()
}

#[wasm_bindgen(js_name = patternExposure)]
pub fn exposure(points: &[u8]) -> Reply<Exposure> {
    let pattern::Exposure { chance, guess, guess_with_smudge, same_smudge, .. } =
        pattern::exposure(&Pattern::new(points)?);
    let chance = Percent(chance).to_string();
    Ok(Exposure { chance, guess, guess_with_smudge, same_smudge }.into_ts()?)
}

/// The segments that a stroke draws, each as `1-2`.
#[wasm_bindgen(js_name = patternStroke)]
pub fn stroke(from: u8, to: u8) -> Result<Vec<String>, JsError> {
    Ok(Smudge::from_edges(&[(from, to)])?.segments().map(|segment| segment.to_string()).collect())
}

/// The pattern that these segments would be if they were drawn from memory, through `touched` in
/// turn. It is empty if they make none. `None` if they are in pieces or too few to be meant as one.
#[wasm_bindgen(js_name = patternDrawn)]
pub fn drawn(segments: Vec<String>, touched: &[u8]) -> Result<Option<Vec<u8>>, JsError> {
    let mut clues = Clues::default();
    clues.seen = segments.iter().map(|segment| segment.parse()).collect::<Result<Smudge, _>>()?;
    clues.exact = true;
    if matches!(obstacle(&clues.seen), Some(Obstacle::InPieces(_) | Obstacle::TooFewPoints(_))) {
        return Ok(None);
    }
    let is_on_the_lines = |it: &Pattern| it.smudge().segments().all(|s| clues.seen.contains(s));
    let as_touched = Pattern::new(touched).ok().filter(is_on_the_lines);
    let likeliest = pathproof::pattern::likeliest(&clues, 1)?.first().map(|&(pattern, _)| pattern);
    Ok(Some(as_touched.or(likeliest).map_or(Vec::new(), |pattern| pattern.points().to_vec())))
}

#[wasm_bindgen(js_name = patternRecorded)]
pub fn recorded(touched: &[u8]) -> Result<Vec<u8>, JsError> {
    pattern::recorded(touched).map_err(refusal)
}
