//! One voter or event a row, as a form saves them: with choices in order, or with a column for
//! each player.

use foldhash::HashSet;

use super::count_in;
use super::marks::Marks;
use crate::results::cells::choices::ordered;
use crate::results::cells::name::is_unknown;
use crate::results::cells::number::plain;
use crate::results::header::Header;
use crate::results::plan::{Answers, Form};
use crate::results::report::{Error, ErrorKind, Place, RemarkKind, Result, quoted};
use crate::results::row::{self, Row, Rows};
use crate::results::tally::Tally;
use crate::results::vocabulary::NO_CHOICE;

pub fn read(header: &Header, plan: &Form, rows: &mut dyn Rows, tally: &mut Tally) -> Result<()> {
    let reader = Reader { header, plan };
    match plan.answers {
        Answers::Choices => reader.read_choices(rows, tally),
        Answers::Ranks | Answers::Scores => reader.read_scores(rows, tally),
    }
}

struct Reader<'a> {
    header: &'a Header,
    plan: &'a Form,
}

impl Reader<'_> {
    /// Skips a comment, a row of totals, the header again, or more lines of the ballot above.
    fn skips(&self, row: &Row, tally: &mut Tally) -> bool {
        let columns = &self.plan.columns;
        let has_count = || self.plan.count.is_some_and(|count| !row.continues_above(&[count]));
        let skips = self.header.is_repeated_in(row, columns)
            || (!row.from_above.is_empty() && row.continues_above(columns) && !has_count())
            || row.is_comment()
            || (row.is_summary(0) && !columns.contains(&0));
        if skips {
            tally.counts.add(RemarkKind::Skipped, "headings and notes skipped", row.place);
        }
        skips
    }

    /// The player of each column.
    fn players(&self, tally: &mut Tally) -> Result<Vec<usize>> {
        let (place, mut seen) = (self.header.row.place, HashSet::default());
        let player = |name: &String| {
            let player = tally.player(name).map_err(|why| why.at(place))?;
            if !seen.insert(player) {
                let cause = format!("{} has two columns", quoted(name));
                return Err(Error::new(ErrorKind::Contradiction, cause).at(place));
            }
            Ok(player)
        };
        self.plan.items.iter().map(player).collect()
    }

    fn read_scores(&self, rows: &mut dyn Rows, tally: &mut Tally) -> Result<()> {
        let (header, plan, players) = (self.header, self.plan, self.players(tally)?);
        let (mut marks, mut scores) = (Marks::new(&plan.scoring), Vec::new());

        row::each(rows, |row| {
            if self.skips(row, tally) {
                return Ok(());
            }
            scores.clear();
            for (&player, &column) in players.iter().zip(&plan.columns) {
                let Some(score) = marks.score(row, column, header, &mut tally.counts)? else {
                    continue;
                };
                if score < 1.0 && plan.answers == Answers::Ranks {
                    tally.counts.add(
                        RemarkKind::Understood,
                        "ranks below 1, which are no rank",
                        row.place,
                    );
                } else {
                    scores.push((player, score));
                }
            }
            let name = if plan.columns.contains(&0) { "" } else { row.cell(0) };
            let count = count_in(row, plan.count, header)?;
            tally.add_event(&scores, plan.scoring.lower_wins, count, row.place, name)
        })?;
        marks.finish(tally)
    }

    fn read_choices(&self, rows: &mut dyn Rows, tally: &mut Tally) -> Result<()> {
        let (header, plan) = (self.header, self.plan);
        let mut ballot = Ballot { missing: &plan.scoring.missing, ..Ballot::default() };
        let last = header.row.width() - 1;
        let ends_row = plan.columns.len() > 1 && plan.columns.contains(&last);
        row::each(rows, |row| {
            if self.skips(row, tally) {
                return Ok(());
            }
            if ends_row && row.len() > last + 1 && row.width() > last + 1 {
                let cause = "this ballot has more choices than the header has columns";
                return Err(Error::new(ErrorKind::Damaged, cause).help("give each column a header"));
            }
            ballot.ranks.clear();
            ballot.number += 1;
            match plan.columns[..] {
                [only] => {
                    for (name, rank) in ordered(row.cell(only)) {
                        ballot.choose(name, rank, row.place, tally)?;
                    }
                }
                ref columns => {
                    for (&column, rank) in columns.iter().zip(1..) {
                        ballot.choose(row.raw(column), rank, row.place, tally)?;
                    }
                }
            }
            tally.add_ballot(&ballot.ranks, count_in(row, plan.count, header)?, row.place)
        })
    }
}

/// The choices of the row at hand.
#[derive(Default)]
struct Ballot<'a> {
    /// The user's cells for no choice.
    missing: &'a [String],
    number: u64,
    ranks: Vec<(usize, u32)>,
    /// For each player, the number of the last ballot that chose them.
    latest: Vec<u64>,
}

impl Ballot<'_> {
    #[inline(always)]
    fn choose(&mut self, name: &str, rank: u32, place: Place, tally: &mut Tally) -> Result<()> {
        let player = match tally.spelled(name) {
            Some(spelling) => tally.count(spelling),
            None => match self.meet(name.trim(), tally)? {
                Some(player) => player,
                None => return Ok(()),
            },
        };
        if self.latest.len() <= player {
            self.latest.resize(player + 1, 0);
        }
        if std::mem::replace(&mut self.latest[player], self.number) == self.number {
            tally.counts.add(
                RemarkKind::Doubt,
                "choices skipped that a ballot had already made",
                place,
            );
        } else {
            self.ranks.push((player, rank));
        }
        Ok(())
    }

    /// The player with this name, unless it stands for no choice.
    fn meet(&self, name: &str, tally: &mut Tally) -> Result<Option<usize>> {
        let is_player = !name.is_empty()
            && (tally.spelled(name).is_some()
                || !self.is_no_choice(name)
                || tally.aliases().mention(name));
        is_player.then(|| tally.player(name)).transpose()
    }

    fn is_no_choice(&self, name: &str) -> bool {
        is_unknown(name)
            || NO_CHOICE.has(&plain(name))
            || self.missing.iter().any(|text| text.eq_ignore_ascii_case(name))
    }
}
