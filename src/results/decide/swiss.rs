//! Recognises a Swiss event in a table, by its players confirming each other's results.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::sample::Sample;
use crate::results::cells::pairing::{Style, may_name_opponent};
use crate::results::parse::swiss::event::Event;
use crate::results::parse::swiss::table::sections;
use crate::results::plan::Swiss;
use crate::results::report::Result;
use crate::results::row::Row;
use crate::results::setting::Setting;
use crate::results::vocabulary::{FIRST_NAMES, FIRST_ROUND, SURNAMES};

/// Enough players of any event that some of them have met.
const TRIED_ROWS: usize = 1_000;

/// Whether the first rows are a Swiss event. Many rows are tried as the header, and this spares a
/// pass over the whole sample for each.
pub fn may_start(sample: &Sample) -> Result<bool> {
    let Some(rows) = sample.rows.get(..TRIED_ROWS) else { return Ok(true) };
    Ok(find(&Sample { rows, ..sample.clone() })?.is_some())
}

pub fn find(sample: &Sample) -> Result<Option<Swiss>> {
    let Sample { header, rows, options, .. } = sample;
    let may_be = !options.has(Setting::Crosstable) && header.place.is_some();
    let style = || Style::of(rows.iter().take(TRIED_ROWS).flat_map(Row::cells));
    let Some(style) = may_be.then(style).flatten() else { return Ok(None) };
    if header.row.cells().any(|cell| style.read(cell).is_some()) {
        return Ok(None);
    }
    let (mut rounds, mut told) =
        (round_columns(style, rows), sample.all_given(Setting::Opponents)?);
    if !told.is_empty() {
        // No setting can name a column past the last header.
        told.extend(rounds.iter().filter(|&&column| column >= header.row.width()));
        rounds = told;
    }
    if rounds.iter().all(|&at| header.cell(at).is_empty()) {
        return Ok(None);
    }
    // Under a header in another language, the names are the cells that differ most.
    let variety = |&at: &usize| {
        let words = sample.filled(at).filter(|cell| cell.contains(char::is_alphabetic));
        (words.collect::<HashSet<_>>().len(), Reverse(at))
    };
    sample.check_distinct(&rounds)?;
    let first_round = rounds[0];
    let (name, first_name) = match sample.all_given(Setting::Names)?[..] {
        [] => {
            let name =
                sample.single(SURNAMES, &[]).or_else(|| (0..first_round).max_by_key(variety));
            let Some(name) = name else { return Ok(None) };
            (name, sample.single(FIRST_NAMES, &[name]))
        }
        [name] => (name, None),
        [name, first_name] => (name, Some(first_name)),
        _ => return Ok(None),
    };
    let plan =
        Swiss { style, name, first_name, rounds, counts_forfeits: options.counts_forfeits() };
    let sections = sections(header, &plan, rows);
    let event = Event::new(&sections[0]);
    // In a table that is cut short, the first players may have met only later ones.
    let is_early = event.agreement().1 == 0
        && sample.words.get(first_round).is_some_and(|word| FIRST_ROUND.has(word));
    Ok((!header.cell(name).is_empty() && (event.is_sure() || is_early)).then_some(plan))
}

/// The columns that have more pairings than other numbers.
fn round_columns(style: Style, rows: &[Row]) -> Vec<usize> {
    let mut leads = vec![0; rows.iter().map(Row::len).max().unwrap_or(0)];
    for row in rows {
        for (lead, cell) in leads.iter_mut().zip(row.cells()) {
            // A player's second line may have a number under each round, too.
            *lead +=
                if style.read(cell).is_some() { 2 } else { -i64::from(may_name_opponent(cell)) };
        }
    }
    (0..leads.len()).filter(|&at| leads[at] > 0).collect()
}
