//! Finds the columns of a form that answer a question such as "Rank these".

use std::collections::BTreeMap;

use super::counts::Rows;
use super::lists::{self, asks_for_order};
use super::sample::Sample;
use super::{counts, labels};
use crate::results::cells::mark::{Mark, ordinal};
use crate::results::cells::number::number;
use crate::results::plan::{Answers, Form};
use crate::results::report::{Error, ErrorKind, Remark, RemarkKind, Result, listed, quoted};
use crate::results::row::Row;
use crate::results::setting::Setting;
use crate::results::vocabulary::{COUNTS, VOTERS};

/// Numbers are ranks if at least this share of the rows count from 1: where the header asks for an
/// order, and where it does not.
const ORDERS_IF_ASKED: f64 = 0.4;
const ORDERS_OTHERWISE: f64 = 0.8;
/// A column is an item's if more than this share of its cells are ranks. The rest are then errors.
const RANK_SHARE: f64 = 0.5;

/// Some columns, and what they hold.
pub type Question = (Answers, Vec<usize>);

/// The form that the settings describe, or else one with a single question.
pub fn find(sample: &Sample) -> Result<Option<Form>> {
    let options = sample.options;
    if let Some(told) = Answers::ALL.into_iter().find(|answers| options.has(answers.setting())) {
        return plan(sample, (told, sample.all_given(told.setting())?)).map(Some);
    } else if !Answers::ALL.iter().any(|answers| options.allow(answers.setting())) {
        return Ok(None);
    }
    let Ok([only]) = <[Question; 1]>::try_from(questions(sample)) else { return Ok(None) };
    plan(sample, only).map(Some)
}

/// The list of ballots that starts in row `first`, if that row is a ballot like the others.
pub fn without_header(sample: &Sample, first: usize) -> Result<Option<Form>> {
    let (titles, row) = (&sample.rows[..first], &sample.rows[first]);
    let is_ballot = |&column: &usize| {
        lists::is_like_later(row, &sample.rows[first + 1..], column)
            && lists::are_ballots(sample, column)
    };
    match sample.columns().filter(is_ballot).collect::<Vec<_>>()[..] {
        [column] if titles.iter().all(Row::is_comment) => {
            plan(sample, (Answers::Choices, vec![column])).map(Some)
        }
        _ => Ok(None),
    }
}

fn plan(sample: &Sample, (answers, columns): Question) -> Result<Form> {
    sample.check_distinct(&columns)?;
    let count = counts::find(sample, &columns, Rows::Ballots)?;
    let lower_wins = answers == Answers::Ranks || sample.options.has(Setting::LowerWins);
    let items = if answers == Answers::Choices { Vec::new() } else { items(sample, &columns) };
    Ok(Form { answers, columns, items, count, scoring: sample.scoring(lower_wins) })
}

/// The answers to each question that asks for an order.
pub fn questions(sample: &Sample) -> Vec<Question> {
    let mut found = choices(sample);
    let chosen: Vec<usize> = found.iter().flat_map(|question| question.1.clone()).collect();
    let lists =
        sample.columns().filter(|at| !chosen.contains(at) && lists::are_ballots(sample, *at));
    found.extend(lists.map(|column| (Answers::Choices, vec![column])));
    if found.is_empty() { ranks(sample) } else { found }
}

/// Headers that differ only in counting from 1, such as `1st choice` and `2nd choice`.
fn choices(sample: &Sample) -> Vec<Question> {
    let mut questions: BTreeMap<String, Vec<(u32, usize)>> = BTreeMap::new();
    for (column, cell) in sample.header.row.cells().enumerate() {
        if let Some((place, question)) = ordinal(cell)
            && (asks_for_order(&question) || (question.is_empty() && number(cell).is_none()))
        {
            questions.entry(question).or_default().push((place, column));
        }
    }
    let found = questions.into_iter().filter_map(|(question, mut places)| {
        places.sort_unstable();
        let counts = places.iter().zip(1..).all(|(&(place, _), expected)| place == expected);
        let columns: Vec<usize> = places.into_iter().map(|(_, column)| column).collect();
        // `First, Second` may be a game, and `Rank 1, Rank 2` two players' ranks.
        let enough = columns.len() > if question.is_empty() { 2 } else { 1 };
        let has_names = sample.filled(columns[0]).any(|cell| Mark::read(cell).is_none());
        let are_choices = has_names || question.contains("choice") || question.contains("pref");
        // The items of a list in JSON are headed `[1]`, `[2]` and so on.
        let is_index = sample.header.cell(columns[0]).starts_with('[');
        (counts && enough && are_choices && !is_index).then_some(columns)
    });
    found.map(|columns| (Answers::Choices, columns)).collect()
}

/// A column for each item, with its place on each ballot.
fn ranks(sample: &Sample) -> Vec<Question> {
    let mut questions: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for column in sample.columns().filter(|&column| may_be_item(sample, column)) {
        if sample.share(column, is_rank) > RANK_SHARE {
            questions.entry(question_of(sample, column)).or_default().push(column);
        }
    }
    let has_voters = sample.words.iter().any(|word| VOTERS.has(word) && word != "id");
    let found = questions.into_iter().filter(|(question, columns)| {
        columns.len() > 1
            && (has_voters || says_ranks(sample, columns))
            && are_orders(sample, question, columns)
    });
    found.map(|(_, columns)| (Answers::Ranks, columns)).collect()
}

fn is_rank(cell: &str) -> bool {
    Mark::read(cell).is_some()
}

fn may_be_item(sample: &Sample, column: usize) -> bool {
    let word = sample.words[column].as_str();
    !VOTERS.has(word) && !sample.is_index(column) && !COUNTS.has(word)
}

/// Empty if the header is only an item's name.
fn question_of<'a>(sample: &'a Sample, column: usize) -> &'a str {
    asked(sample.header.cell(column)).map_or("", |asked| asked.0)
}

/// Whether the header asks for an order, or the cells are places in words.
fn says_ranks(sample: &Sample, columns: &[usize]) -> bool {
    let is_place = |cell: &str| matches!(Mark::read(cell), Some(Mark::Place(_)));
    asked(sample.header.cell(columns[0])).is_some_and(|asked| asks_for_order(asked.0))
        || columns.iter().all(|&column| sample.filled(column).any(is_place))
}

/// Whether enough rows count from 1, as places do: 1, 2, 2 and then 3 or 4. Ranks have no fractions.
fn are_orders(sample: &Sample, question: &str, columns: &[usize]) -> bool {
    let is_asked = asks_for_order(question);
    let (mut orders, mut rows, mut counts) = (0, 0, vec![0; columns.len() + 2]);
    for row in sample.data() {
        // How many have each rank. Those below 1 and those past the last place are at the two ends.
        counts.fill(0);
        for rank in columns.iter().filter_map(|&at| Mark::read(row.cell(at))?.value()) {
            if rank as i64 as f64 != rank {
                return false;
            }
            counts[(rank as usize).min(columns.len() + 1)] += 1;
        }
        let mut better = 0;
        let mut is_order = is_asked || counts[0] == 0;
        for (better_places, &count) in counts[1..].iter().enumerate() {
            is_order &= count == 0 || better >= better_places;
            better += count;
        }
        orders += if is_order { row.weight } else { 0 };
        rows += row.weight;
    }
    orders as f64 >= rows as f64 * if is_asked { ORDERS_IF_ASKED } else { ORDERS_OTHERWISE }
}

/// The columns in which more rows could change the plan. What a header says needs no more rows.
pub fn open_columns(sample: &Sample, plan: &Form) -> Vec<usize> {
    if sample.options.has(plan.answers.setting()) {
        return Vec::from_iter(counts::headed(sample, &plan.columns));
    }
    let is_headed = match plan.answers {
        Answers::Choices => plan.columns.len() > 1,
        _ => says_ranks(sample, &plan.columns),
    };
    let is_open = |column: &usize| !is_headed || !plan.columns.contains(column);
    sample.columns().filter(|&at| !VOTERS.has(&sample.words[at])).filter(is_open).collect()
}

/// Refuses ranks that may count from 0, since every ballot has one.
fn check_zeros(sample: &Sample, plan: &Form) -> Result<()> {
    let has_zero = |row: &Row| plan.columns.iter().any(|&at| number(row.cell(at)) == Some(0.0));
    if plan.answers != Answers::Ranks
        || !plan.scoring.missing.is_empty()
        || !sample.data().all(has_zero)
    {
        return Ok(());
    }
    let error = Error::new(ErrorKind::Notation, "every ballot has a rank of 0")
        .advise("if 0 stands for no rank, use", [Setting::Missing.is(0)]);
    if sample.options.has(Setting::Ranks) {
        let from_zero = [Setting::Players.any(), Setting::LowerWins.any()];
        return Err(error.advise("if it is the best, name the columns instead with", from_zero));
    }
    let from_zero =
        [Setting::Players.is(sample.header.list(&plan.columns)), Setting::LowerWins.any()];
    Err(error.advise("if 0 is the best, use", from_zero))
}

/// The question and the item of a header such as `Rank these [Tea]` or `Rank these - Tea`.
fn asked(header: &str) -> Option<(&str, &str)> {
    let bracketed = header.strip_suffix(']').and_then(|header| header.split_once('['));
    bracketed.or_else(|| header.split_once(" - ")).or_else(|| header.split_once(": "))
}

/// The names that head these columns, without a question that they all share.
fn items(sample: &Sample, columns: &[usize]) -> Vec<String> {
    let headers = columns.iter().map(|&at| sample.header.cell(at));
    let asked: Option<Vec<_>> = headers.clone().map(asked).collect();
    match asked.filter(|asked| asked.iter().all(|one| one.0 == asked[0].0)) {
        Some(asked) => asked.into_iter().map(|(_, item)| item.to_owned()).collect(),
        None => headers.map(str::to_owned).collect(),
    }
}

/// Says which columns are read and how, and what is doubtful about that.
pub fn check(sample: &Sample, plan: &Form) -> Result<Vec<Remark>> {
    check_zeros(sample, plan)?;
    let what = match plan.answers {
        Answers::Choices => "choices, the best first",
        Answers::Ranks => "ranks, with 1 the best",
        Answers::Scores if plan.scoring.lower_wins => "scores, and the lower wins",
        Answers::Scores => "scores, and the higher wins",
    };
    let names = listed(plan.columns.iter().map(|&at| quoted(sample.header.cell(at))), 6);
    let text = format!("one ballot or event a row; columns {names} have {what}");
    // Only the numbers themselves may suggest that they are ranks and not points.
    let is_guess = plan.answers == Answers::Ranks
        && !sample.options.has(Setting::Ranks)
        && !says_ranks(sample, &plan.columns);
    let mut remarks = vec![if is_guess {
        let other = [Setting::Players.is(sample.header.list(&plan.columns))];
        Remark::new(RemarkKind::Doubt, text).advise("if more is better, add", other)
    } else {
        Remark::new(RemarkKind::Understood, text)
    }];
    if let (Answers::Choices, &[column]) = (plan.answers, &plan.columns[..]) {
        remarks.extend(lists::doubt(sample, column));
        if let Some(refusal) = labels::refusal(sample, column) {
            if !sample.options.has(Setting::Choices) {
                return Err(refusal);
            }
            remarks.push(Remark::new(RemarkKind::Doubt, refusal.cause()));
        }
    }
    remarks.extend(counts::remark(sample, &plan.columns, plan.count, Rows::Ballots)?);
    Ok(remarks)
}
