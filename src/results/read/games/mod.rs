//! A list of games, one a row.

mod details;
mod outcomes;
mod row_filter;

use self::details::{Byes, detail, is_overtime};
use self::row_filter::RowFilter;
use super::count_in;
use crate::results::cells::Outcome;
use crate::results::cells::name::{is_bye, is_unknown, known_id, whole, word};
use crate::results::cells::number::plain;
use crate::results::cells::score::is_unplayed;
use crate::results::details::{Detail, Ending};
use crate::results::header::Header;
use crate::results::model::Idle;
use crate::results::parse::forfeits;
use crate::results::parse::outcome::{Parsed, Parser, is_empty, is_open_retirement};
use crate::results::plan::{Games, Meaning, Sides};
use crate::results::report::RemarkKind::{Doubt, LeftOut, Skipped, Understood};
use crate::results::report::{Advice, Count, Result, quoted};
use crate::results::row::{self, Row, Rows};
use crate::results::setting::Setting;
use crate::results::tally::{
    Entry, Evidence, Identity, Listed, Mirrors, Particulars, Spelling, Tally,
};

pub fn read(header: &Header, plan: &Games, rows: &mut dyn Rows, tally: &mut Tally) -> Result<()> {
    let sides = plan.players.map(|column| word(header.cell(column)));
    let mut reader = Reader {
        header,
        plan,
        parser: Parser::new(header, plan, tally.aliases()),
        filter: RowFilter::new(header),
        byes: Byes::default(),
        mirrors: tally.mirrors.remove(&sides).unwrap_or_default(),
        against: Default::default(),
    };
    reader.mirrors.begin_file(tally.files.last());
    if plan.is_log() {
        tally.begin_log(Evidence {
            is_told: plan.sides == Sides::Both,
            has_opponent: plan.has_opponent,
            has_date: plan.date.is_some(),
            has_venue: plan.venue.is_some(),
        });
    }
    let names = [plan.game_id, plan.date].map(|column| Some(header.name(column?)));
    tally.begin_list(names, plan.is_day_first);
    row::each(rows, |row| reader.read(row, tally))?;
    reader.check(plan)?;
    reader.byes.count(tally)?;
    tally.note(reader.describe(plan));
    tally.mirrors.insert(sides, reader.mirrors);
    Ok(())
}

struct Reader<'a> {
    header: &'a Header,
    plan: &'a Games,
    parser: Parser<'a>,
    filter: RowFilter<'a>,
    byes: Byes,
    mirrors: Mirrors,
    /// The results that a score in one cell contradicts: if it has the first player's side first,
    /// if the winner's, and if the lower score wins.
    against: [Count; 3],
}

impl Reader<'_> {
    #[inline(always)]
    fn read(&mut self, row: &Row, tally: &mut Tally) -> Result<()> {
        let (plan, names) = (self.plan, names_in(row, self.plan));
        // Names that have been in a game need not be looked into again.
        let known = [tally.spelled(names[0]), tally.spelled(names[1])];
        let is_known = matches!(known, [Some(_), Some(_)]) || self.filter.has_passed(names);
        if self.is_no_game(row, is_known, tally)? {
            return Ok(());
        }
        let count = count_in(row, plan.count, self.header)?;
        if tally.keeps_details() && !is_known && self.byes.take(row, plan, count, tally) {
            return Ok(());
        }
        let awarded = if plan.counts_forfeits { forfeits::as_played(row, plan) } else { None };
        let played = awarded.as_ref().unwrap_or(row);
        let is_off = self.parser.is_called_off(played)
            || (!is_known && names.iter().any(|it| is_bye(it.trim())));
        if !is_off && (is_known || !self.filter.is_nameless(row, plan, tally)?) {
            if !is_known {
                self.filter.pass(names);
            }
            let parsed = self.parser.parse(played)?;
            if self.add(row, parsed, known, count, awarded.is_some(), tally)? {
                return Ok(());
            }
        } else if is_off || is_empty(row, plan) {
            skip_unplayed(row, plan, tally);
            self.byes.see_game(row, plan, false);
        } else {
            let what = "games skipped in which a name is missing or unknown, such as NA, ? or Draw";
            tally.counts.add(LeftOut, what, row.place);
        }
        tally.unplayed = tally.unplayed.saturating_add(count);
        Ok(())
    }

    /// Whether the row is a comment, a heading, or more of the game above.
    #[inline(always)]
    fn is_no_game(&self, row: &Row, is_known: bool, tally: &mut Tally) -> Result<bool> {
        let (plan, filter) = (self.plan, &self.filter);
        if filter.is_continuation(row, plan) {
            tally.counts.add(
                LeftOut,
                "rows skipped whose game is merged with the row above",
                row.place,
            );
        } else if filter.is_comment(row, plan) || (!is_known && filter.is_remark(row, plan, tally))
        {
            tally.counts.add(Skipped, "headings and notes skipped", row.place);
            if filter.hides_game(row, plan) {
                let what = "comments that look like games, unless the first name is put in quotes";
                tally.counts.add(Doubt, what, row.place);
            }
        } else {
            if filter.is_long(row, plan)? {
                tally.counts.add(Doubt, "rows with more cells than the header", row.place);
            }
            return Ok(false);
        }
        Ok(true)
    }

    /// Hands the game of a row with two players to the tally. False if it was not played.
    #[inline(always)]
    fn add(
        &mut self,
        row: &Row,
        parsed: Parsed,
        known: [Option<Spelling>; 2],
        count: u64,
        is_forfeit: bool,
        tally: &mut Tally,
    ) -> Result<bool> {
        let plan = self.plan;
        let is_withdrawal = plan.minus_one == Some(Meaning::Unplayed) && parsed.has_minus_one();
        let outcome = if !is_withdrawal {
            self.outcome(row, &parsed, &mut tally.counts)?
        } else if let Some(outcome) =
            forfeits::by_minus_one(parsed.numbers).filter(|_| plan.counts_forfeits)
        {
            outcome
        } else {
            let what = "games skipped in which a score of -1 marks a disqualification";
            if let Some(advice) = tally.counts.add(Skipped, what, row.place) {
                advice.push(Advice::new("if it is a score, add", [Setting::MinusOne.is("score")]));
            }
            return Ok(false);
        };
        let mut ending = Ending::Regular;
        if is_forfeit || is_withdrawal {
            match outcome {
                Outcome::Unplayed => {
                    tally.counts.add(LeftOut, "forfeits skipped that name no winner", row.place)
                }
                _ => tally.counts.add(Understood, "forfeits counted", row.place),
            };
            ending = Ending::Forfeit;
        }
        if tally.keeps_details() {
            self.byes.see_game(row, plan, outcome != Outcome::Unplayed);
            if ending == Ending::Regular
                && outcome.is_decisive()
                && is_overtime(row, &parsed, plan, self.header)
            {
                ending = Ending::Overtime;
            }
        }
        if outcome == Outcome::Unplayed {
            skip_unplayed(row, plan, tally);
            return Ok(false);
        }
        let detail = || {
            let detail = detail(row, outcome, ending, plan);
            Detail { scores: detail.scores.filter(|_| !is_withdrawal), ..detail }
        };
        let players = match known {
            [Some(first), Some(second)]
                if first.player != second.player && plan.ids.is_none() && !plan.is_log() =>
            {
                [tally.count(first), tally.count(second)]
            }
            _ => {
                let (ids, names, place) = (ids_in(row, plan), names_in(row, plan), row.place);
                if tally.are_one(ids, names) {
                    self.skip_alone(row, tally);
                    return Ok(false);
                } else if plan.is_log() {
                    let (identity, score) = (identity(row, plan, &parsed), &plan.score_in(row));
                    let detail = detail();
                    tally.hold(Listed {
                        ids,
                        names,
                        outcome,
                        count,
                        place,
                        identity,
                        score,
                        detail,
                    })?;
                    return Ok(true);
                }
                [tally.identified(ids[0], names[0])?, tally.identified(ids[1], names[1])?]
            }
        };
        let entry = Entry::new(players, outcome, row.place).times(count);
        let identity = plan.game_id.map(|_| identity(row, plan, &parsed));
        if identity.is_some_and(|it| !it.id.is_empty() && tally.is_repeat(&entry, it)) {
            return Ok(true);
        } else if let Some(date) = plan.date {
            tally.add_date(&entry, row.raw(date));
        }
        if let Sides::OneSoFar { id } = plan.sides {
            let particulars = Particulars {
                scores: parsed.numbers,
                when: plan.when_in(row),
                id: if let Some(column) = id { row.cell(column) } else { "" },
                has_opponent: plan.has_opponent,
            };
            self.mirrors.add(&entry, particulars);
        }
        if tally.keeps_details() || tally.keeps(players[0]) || tally.keeps(players[1]) {
            let score = plan.score_in(row);
            let detail = tally.keeps_details().then(detail).unwrap_or_default();
            tally.add_detailed(entry.scored(&score).when(plan.when_in(row)), detail)?;
        } else {
            tally.add(entry)?;
        }
        Ok(true)
    }

    /// Counts a game whose two sides are one player.
    fn skip_alone(&self, row: &Row, tally: &mut Tally) {
        let one_id = "games skipped in which two names have one id";
        if tally.are_one(["", ""], names_in(row, self.plan)) {
            tally.counts.add(Skipped, "games skipped in which a player plays themself", row.place);
        } else if let Some(advice) = tally.counts.add(LeftOut, one_id, row.place) {
            let ids = self.header.list(self.plan.ids.as_slice().as_flattened());
            advice.push(Advice::new("to go by the names, add", [Setting::Ignore.is(ids)]));
        }
    }

    fn describe(&self, plan: &Games) -> String {
        let name = |column: usize| quoted(self.header.cell(column));
        let both = |[first, second]: [usize; 2]| format!("{} and {}", name(first), name(second));
        let what = |usual| if plan.winner_first { "draws" } else { usual };
        let [first, second] = plan.players.map(name);
        let notation = plan.notation.map(|notation| self.parser.column.describe(notation));
        let notation = notation.map(|text| format!(" ({text})")).unwrap_or_default();
        let mut parts = vec![if plan.winner_first {
            format!("winner from {first}, loser from {second}")
        } else {
            format!("players from {first} and {second}")
        }];
        parts.extend(plan.ids.map(|ids| format!("their ids from {}", both(ids))));
        parts.extend(
            plan.result.map(|at| format!("{} from {}{notation}", what("result"), name(at))),
        );
        parts.extend(plan.scores.map(|scores| format!("{} from {}", what("scores"), both(scores))));
        let extra_time = Vec::from_iter(plan.extra_time.iter().map(|&at| name(at))).join(" and ");
        parts.extend((!extra_time.is_empty()).then(|| format!("level games from {extra_time}")));
        parts.extend(plan.shoot_out.map(|scores| format!("shoot-outs from {}", both(scores))));
        parts.extend(plan.statuses.first().map(|at| format!("unplayed games from {}", name(at.0))));
        format!("columns: {}", parts.join(", "))
    }
}

/// Counts an unplayed game, and remembers its names.
fn skip_unplayed(row: &Row, plan: &Games, tally: &mut Tally) {
    tally.counts.add(Skipped, "unplayed games skipped", row.place);
    if is_open_retirement(row, plan) {
        tally.counts.add(
            LeftOut,
            "retirements skipped, since no column names the winner",
            row.place,
        );
    }
    for name in plan.players.map(|column| row.cell(column)) {
        let is_new = tally.spelled(name).is_none() && !is_unknown(name) && !is_bye(name);
        if is_new && !is_unplayed(&plain(name.trim_matches(['(', ')']))) {
            tally.add_idle(Idle::NoGame, name);
        }
    }
}

#[inline(always)]
fn identity<'a>(row: &'a Row, plan: &Games, parsed: &Parsed) -> Identity<'a> {
    let id = plan.game_id.map(|column| whole(row.cell(column))).filter(|id| !is_unknown(id));
    Identity {
        id: id.unwrap_or_default(),
        when: plan.when_in(row),
        scores: parsed.numbers.map(f64::to_bits),
        rest: if id.is_none() || plan.compared.is_empty() { 0 } else { plan.compared_in(row) },
    }
}

#[inline(always)]
fn names_in<'a>(row: &'a Row, plan: &Games) -> [&'a str; 2] {
    [row.raw(plan.players[0]), row.raw(plan.players[1])]
}

/// The players' ids, each empty if there is none.
#[inline]
fn ids_in<'a>(row: &'a Row, plan: &Games) -> [&'a str; 2] {
    let id = |column| match row.cell(column) {
        "0" | "0.0" if plan.ids_from_one => "",
        cell => known_id(cell),
    };
    plan.ids.map_or(["", ""], |[first, second]| [id(first), id(second)])
}
