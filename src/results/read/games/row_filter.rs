//! Tells the rows of a list that are not games.

use crate::results::cells::lookup::Lookup;
use crate::results::cells::number::{number, plain};
use crate::results::header::Header;
use crate::results::plan::Games;
use crate::results::report::{Error, ErrorKind, Result, quoted};
use crate::results::row::{Row, Source};
use crate::results::tally::Tally;
use crate::results::vocabulary::{NO_WINNER, TOTAL};

/// The length of a date such as `1/2/2025`.
const SHORTEST_DATE: usize = 8;

pub struct RowFilter<'a> {
    header: &'a Header,
    /// The header's, unless there is none.
    width: Option<usize>,
    /// Names that have been found to be players', though the tally does not know them by name:
    /// their rows are held, or they go by ids.
    passed: Lookup<()>,
}

fn names<'r>(row: &'r Row, plan: &Games) -> [&'r str; 2] {
    plan.players.map(|column| row.cell(column))
}

impl<'a> RowFilter<'a> {
    pub fn new(header: &'a Header) -> Self {
        let width = header.place.map(|_| header.row.width());
        Self { header, width, passed: Lookup::default() }
    }

    /// Notes that these are players' names.
    pub fn pass(&mut self, names: [&str; 2]) {
        names.into_iter().for_each(|name| self.passed.remember(name, ()));
    }

    #[inline]
    pub fn has_passed(&self, [first, second]: [&str; 2]) -> bool {
        self.passed.get(first).is_some() && self.passed.get(second).is_some()
    }

    /// Whether the row is a comment, or a game that a `#` before its date has made one.
    #[inline]
    pub fn is_comment(&self, row: &Row, plan: &Games) -> bool {
        let is_date =
            |rest: &str| rest.len() >= SHORTEST_DATE && rest.starts_with(char::is_numeric);
        let is_hidden = || {
            plan.date.or(plan.round) == Some(0)
                && row.cell(0).strip_prefix('#').is_some_and(is_date)
        };
        row.may_be_comment() && (row.is_comment() || is_hidden())
    }

    /// Whether a name such as `# 1 Fans` may have made a comment of a game.
    pub fn hides_game(&self, row: &Row, plan: &Games) -> bool {
        row.is_comment()
            && plan.players.contains(&0)
            && plan.main_columns().iter().all(|&column| !row.cell(column).is_empty())
    }

    /// Whether the row is a heading, a total or the header again.
    pub fn is_remark(&self, row: &Row, plan: &Games, tally: &Tally) -> bool {
        let names = names(row, plan);
        if names.contains(&"") && row.source == Source::Free {
            let is_blank = |&at: &usize| row.cell(at).is_empty() || row.continues_above(&[at]);
            let unused = || plan.main_columns().iter().all(is_blank);
            let known = names.iter().any(|name| tally.find(name).is_some());
            return (row.is_remark() && !known) || unused();
        }
        let is_total = TOTAL.iter().any(|word| names[0].eq_ignore_ascii_case(word));
        self.header.is_repeated_in(row, &plan.main_columns())
            || (is_total && number(names[1]).is_some())
    }

    /// Whether the row is more of the game above, such as a line for each goal. A date, a round
    /// or an id of its own makes it another game.
    #[inline]
    pub fn is_continuation(&self, row: &Row, plan: &Games) -> bool {
        !row.from_above.is_empty() && row.continues_above(&plan.players) && {
            let mut columns = plan.deciding_columns();
            columns.extend([plan.date, plan.round, plan.game_id].into_iter().flatten());
            row.continues_above(&columns)
        }
    }

    /// Whether the row has more cells than the header. That is an error if an unquoted comma could
    /// have shifted a cell that is used, which may still look right.
    #[inline(always)]
    pub fn is_long(&self, row: &Row, plan: &Games) -> Result<bool> {
        let Some(width) = self.width.filter(|&width| row.len() > width && row.width() > width)
        else {
            return Ok(false);
        };
        let splits_count = plan.count == Some(width - 1) && row.cell(width).len() == "000".len();
        let numbers = (splits_count || plan.scores.is_some_and(|it| it.contains(&(width - 1))))
            && number(row.cell(width)).is_some();
        if numbers || plan.players.contains(&(width - 1)) {
            let cause = format!("this row has {} cells, but the header has {width}", row.width());
            let help =
                "put quotes around a cell with a comma in it, or give the extra column a header";
            return Err(Error::new(ErrorKind::Damaged, cause).help(help));
        }
        Ok(true)
    }

    /// Whether a player is unknown. A row that ends before a name has been cut short.
    pub fn is_nameless(&self, row: &Row, plan: &Games, tally: &Tally) -> Result<bool> {
        if let Some(&column) = plan.players.iter().find(|&&column| column >= row.len()) {
            let cause =
                format!("the name in column {} is missing", quoted(self.header.cell(column)));
            return Err(Error::new(ErrorKind::Name, cause));
        }
        let is_outcome = |name: &str| {
            let word = plain(name);
            (NO_WINNER.has(&word) || (word == "tie" && !plan.is_tie_a_name))
                && !tally.aliases().mention(name)
        };
        let is_unknown = |name| tally.is_nobody(name) || (plan.winner_first && is_outcome(name));
        Ok(names(row, plan).into_iter().any(is_unknown))
    }
}
