//! The syntax of comments, headings and totals, which may stand between the rows of any table.
//!
//! These are rules of the format, and no part of a plan: each looks at one row alone, so no other
//! row and no setting changes its answer. A row that is skipped by one is counted in a remark.

use super::single::{Row, Source};
use crate::results::vocabulary::{AVERAGE, HEADINGS, TOTAL};

impl Row {
    #[inline(always)]
    pub fn may_be_comment(&self) -> bool {
        matches!(self.first_byte(), Some(b'#' | b'%' | b'/' | b' '))
            && self.source == Source::Free
            && !(self.is_quoted && self.width() > 1)
    }

    /// Whether the row starts like a comment, and not like `#1 seed` or `#general`.
    #[inline(always)]
    pub fn is_comment(&self) -> bool {
        self.may_be_comment() && self.has_comment_mark()
    }

    fn has_comment_mark(&self) -> bool {
        let is_words = |rest: &str| {
            rest.starts_with(char::is_alphabetic) && (rest.contains(' ') || self.width() == 1)
        };
        let first = self.cell(0);
        let is_numbered = first.strip_prefix("# ").is_some_and(|rest| rest.parse::<u32>().is_ok());
        (["# ", "##", "% ", "%%", "//"].iter().any(|start| first.starts_with(start))
            && !(is_numbered && self.width() > 1))
            || first.strip_prefix(['#', '%']).is_some_and(|rest| rest.is_empty() || is_words(rest))
    }

    /// Whether a cell heads a row of totals or averages.
    pub fn is_summary(&self, column: usize) -> bool {
        let cell = self.cell(column);
        let may_be = cell.len() < 8 && cell.starts_with(['T', 't', 'S', 's', 'A', 'a', 'M', 'm']);
        may_be
            && [TOTAL, AVERAGE]
                .iter()
                .any(|words| words.iter().any(|word| word.eq_ignore_ascii_case(cell)))
    }

    /// Whether the row's own cells read like a heading, a footnote or a row of totals.
    pub fn is_remark(&self) -> bool {
        if !self.from_above.is_empty() {
            let own = (0..self.len()).filter(|&column| !self.continues_above(&[column]));
            return self.with_cells(own.map(|column| self.raw(column))).is_remark();
        }
        let first = self.filled().next().unwrap_or_default().to_lowercase();
        let opening = first.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        let opening = opening.unwrap_or_default();
        let heading = HEADINGS.has(opening)
            || first.starts_with(['*', '©', '/'])
            || first.contains(':')
            || first.split(' ').count() > 3;
        let comment = first.starts_with("# ") || first.ends_with(':');
        comment || TOTAL.has(opening) || (heading && self.filled().count() == 1)
    }
}
