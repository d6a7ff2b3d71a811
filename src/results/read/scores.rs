//! Scores with a column of players: one score a row, or one for each event.

use super::marks::Marks;
use crate::results::cells::name::{known_id, whole};
use crate::results::header::Header;
use crate::results::model::Idle;
use crate::results::plan::Scores;
use crate::results::report::{Error, ErrorKind, RemarkKind, Result, listed, quoted};
use crate::results::row::{self, Row, Rows};
use crate::results::tally::Tally;

pub fn read(header: &Header, plan: &Scores, rows: &mut dyn Rows, tally: &mut Tally) -> Result<()> {
    tally.note(describe(header, plan));
    let (mut marks, mut scores) = (Marks::new(&plan.scoring), Vec::new());

    let used = [&[plan.player], &plan.event[..], &plan.values].concat();
    // Columns with one header are different events.
    let mut headed = Vec::new();
    for &column in plan.values.iter().filter(|_| plan.event.is_empty()) {
        let (name, number) = (header.cell(column), format!("column {}", column + 1));
        let event = tally.event(&[name]);
        headed.push(if headed.contains(&event) { tally.event(&[name, &number]) } else { event });
    }
    row::each(rows, |row| {
        let name = row.cell(plan.player);
        if tally.is_nobody(name) || is_remark(row, header, plan, &used) {
            tally.counts.add(
                RemarkKind::Skipped,
                "rows skipped that are not a player's",
                row.place,
            );
            return Ok(());
        }
        scores.clear();
        for (at, &column) in plan.values.iter().enumerate() {
            let Some(value) = marks.score(row, column, header, &mut tally.counts)? else {
                continue;
            };
            let event =
                headed.get(at).map_or_else(|| event(row, header, plan, tally), |&it| Ok(it))?;
            scores.push((event, value));
        }
        if scores.is_empty() {
            tally.add_idle(Idle::NoScore, name);
            return Ok(());
        }
        let id = plan.id.map_or("", |id| known_id(row.cell(id)));
        let player = tally.identified(id, row.raw(plan.player))?;
        tally.hold_scores(player, &scores, plan.scoring.lower_wins, row.place)
    })?;
    marks.finish(tally)
}

/// The event that a row's cells name.
fn event(row: &Row, header: &Header, plan: &Scores, tally: &mut Tally) -> Result<usize> {
    let cells: Vec<&str> = plan.event.iter().map(|&column| whole(row.cell(column))).collect();
    if cells.iter().all(|cell| cell.is_empty()) {
        let cause =
            format!("the event in column {} is missing", quoted(header.cell(plan.event[0])));
        return Err(Error::new(ErrorKind::Cell, cause));
    }
    Ok(tally.event(&cells))
}

fn is_remark(row: &Row, header: &Header, plan: &Scores, used: &[usize]) -> bool {
    // A baseline may be called "mean", but then it has an event.
    let event = plan.event.first().filter(|&&at| !row.cell(at).is_empty());
    header.is_repeated_in(row, used)
        || (row.continues_above(&[plan.player]) && row.continues_above(used))
        || row.is_comment()
        || row.is_summary(*event.unwrap_or(&plan.player))
}

fn describe(header: &Header, plan: &Scores) -> String {
    let names = |columns: &[usize]| listed(columns.iter().map(|&at| quoted(header.cell(at))), 12);
    let mut parts = vec![format!("players from {}", names(&[plan.player]))];
    parts.extend(plan.id.map(|id| format!("their ids from {}", names(&[id]))));
    if !plan.event.is_empty() {
        parts.push(format!("events from {}", names(&plan.event)));
    }
    parts.push(format!("scores from {}", names(&plan.values)));
    let better = if plan.scoring.lower_wins { "lower" } else { "higher" };
    format!("columns: {}; the {better} score wins", parts.join(", "))
}
