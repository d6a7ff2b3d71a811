//! Says what a table that cannot be read unaided seems to be, and works out the settings for it.
//! Only the user can tell whether they are right, such as whether more is better.

mod games;
mod kinds;
mod scores;

use foldhash::HashSet;

use self::kinds::Kinds;
use super::columns::with_ways_to_name;
use super::first_row::is_like_a_row;
use super::partners::DOUBLES;
use super::sample::Sample;
use super::{forms, lists};
use crate::results::cells::number::number;
use crate::results::header::Header;
use crate::results::report::{Advice, Error, ErrorKind, quoted};
use crate::results::setting::Setting;

/// How many of a form's questions are offered.
const QUESTIONS: usize = 10;
/// A column is offered as ballots if more than this share of its cells are lists.
const LIST_SHARE: f64 = 0.2;

pub fn refusal(sample: &Sample) -> Error {
    let mut error = sample.refuse("cannot tell which columns hold the players and the result");
    if sample.options.describe_games() {
        return with_ways_to_name(error, sample);
    }
    let questions = forms::questions(sample);
    if questions.len() > 1 {
        let error = sample.refuse("this form has several questions").of_kind(ErrorKind::Scores);
        return questions.iter().take(QUESTIONS).fold(error, |error, (answers, columns)| {
            error
                .advise("for one of them, use", [answers.setting().is(sample.header.list(columns))])
        });
    }
    let kinds = Kinds::new(sample);
    let sides = games::sides(&kinds);
    if let Some(column) = games::both_players(&kinds).filter(|_| sides.is_none()) {
        let name = quoted(sample.header.cell(column));
        return error.help(format!("column {name} seems to have both players: split it in two"));
    } else if sides.is_none() && sample.find("opponent").is_some() {
        error = error.help("if no column says whose games these are, add one headed team");
        return with_ways_to_name(error, sample);
    }
    let are_numbers = sample.header.row.cells().all(|cell| number(cell).is_some());
    let others = if are_numbers { &kinds.numbers } else { &kinds.names };
    let players = sides.as_ref().map_or(others.as_slice(), |sides| sides);
    let is_list = sample.header.row.cells().any(|cell| lists::is_list(cell, false));
    let is_headless = sample.may_lack_header() && (is_list || is_like_a_row(sample, players));
    let numbered = Header::numbered(&sample.header.row, sample.words.len());
    let numbered = Sample { rows: sample.rows, ..Sample::of_header(numbered, sample.options) };
    let kinds = Kinds { sample: if is_headless { &numbered } else { sample }, ..kinds };

    let mut advice = sides.map_or_else(|| scores::advice(&kinds), |it| games::advice(&kinds, it));
    if sides.is_some_and(|sides| games::are_doubles(&kinds, sides)) {
        advice.clear();
        error = error.help(DOUBLES);
    }
    let has_scores = sides.is_none() && !advice.is_empty();
    add_ballots(&kinds, sides.is_some() && !advice.is_empty(), &mut advice);
    if is_headless && kinds.numbers.len() == sample.words.len() && sample.words.len() == 3 {
        let edges = kinds.naming(&[(Setting::Winner, 0), (Setting::Loser, 1), (Setting::Count, 2)]);
        advice.insert(0, Advice::new("if each row is a winner, a loser and a count, use", edges));
    }
    if has_scores {
        let cause = "this looks like a table of scores, but not whether more is better";
        error = sample.refuse(cause).of_kind(ErrorKind::Scores);
    }
    for piece in advice {
        let no_header = is_headless.then(|| Setting::NoHeader.any()).into_iter();
        error = error.advise(piece.text(), no_header.chain(piece.choices().iter().cloned()));
    }
    if has_scores {
        let game = [Setting::First, Setting::Second, Setting::Result].map(Setting::any);
        return error.advise("if each row is a game, name its columns with", game);
    }
    let scores = [Setting::Player, Setting::Event, Setting::Value].map(Setting::any);
    with_ways_to_name(error, sample).advise("if each row is one score, name them with", scores)
}

/// The refusal of a square of numbers with no header and no names, if that is what the table is.
pub fn of_matrix(sample: &Sample) -> Option<Error> {
    let rows = sample.header.place.iter().map(|_| &sample.written).chain(sample.data());
    let size = rows.clone().count();
    let is_square =
        rows.clone().all(|row| row.len() == size && row.filled().all(|it| number(it).is_some()));
    let has_diagonal =
        rows.zip(0..).all(|(row, at)| number(row.cell(at)).is_none_or(|it| it < 1.0));
    let error = Error::new(ErrorKind::Columns, "this looks like a matrix with no names");
    let with = |cells| [Setting::NoHeader.any(), Setting::Crosstable.is(cells)];
    (is_square && has_diagonal && size > 1).then(|| {
        error
            .advise("if each cell counts the wins of its row against its column, use", with("wins"))
            .advise("if the two cells of a pair are the score of one game, use", with("scores"))
    })
}

/// For columns with lists, and for ballots with a choice in each cell: no row has a cell twice, and
/// the first choices are others' later ones.
fn add_ballots(kinds: &Kinds, has_games: bool, advice: &mut Vec<Advice>) {
    let (sample, rows) = (kinds.sample, kinds.sample.data().take(kinds::ROWS));
    let later: HashSet<&str> = rows.clone().flat_map(|row| row.filled().skip(1)).collect();
    let is_even = rows.clone().all(|row| row.width() == sample.words.len());
    if (!is_even || (sample.words.len() > 2 && !has_games))
        && (kinds.names.is_empty() || kinds.numbers.is_empty())
        && rows.clone().all(|row| row.filled().collect::<HashSet<_>>().len() == row.width())
        && rows.clone().any(|row| later.contains(row.cell(0)))
    {
        let text = "if each row is a ballot with the best first, use";
        let at = if is_even { advice.len() } else { 0 };
        advice.insert(at, Advice::new(text, [Setting::Choices.is("1..")]));
    }
    for column in
        sample.columns().filter(|&at| lists::share(sample, at) > LIST_SHARE).take(QUESTIONS)
    {
        let text = format!("if column {} has ballots, use", column + 1);
        advice.push(Advice::new(text, [Setting::Choices.is(sample.header.list(&[column]))]));
    }
}
