//! The settings for one reading, and which of them go together.

use encoding_rs::Encoding;

use super::cells::condition::Condition;
use super::cells::name::Aliases;
use super::cells::notation::Notation;
use super::cells::number::plain;
use super::plan::{Cells, Format, Meaning, Sides};
use super::report::{Error, ErrorKind, Result, quoted};
use super::setting::{Choice, Setting, Takes};

/// How to read a file. The default suits most.
#[derive(Clone, Debug, Default)]
pub struct Options {
    given: Vec<(Setting, String)>,
    pub(super) values: Values,
    /// The settings whose values could not be parsed, each with the cause.
    faults: Vec<(Setting, String)>,
    pub(super) aliases: Aliases,
    pub(super) keeps_all: bool,
    /// Whether the first few games are kept, to show how the file was read.
    pub(super) keeps_examples: bool,
    pub(super) kept_players: Vec<String>,
    pub(super) keeps_details: bool,
    pub(super) keeps_ballots: bool,
    /// The sheets to read from each file, where there are several. The first is also a setting.
    pub(super) sheets: Vec<String>,
}

/// The options of a league, and any that its files have in place of those.
#[derive(Clone)]
pub struct AllOptions {
    pub league: Options,
    pub own: Vec<Options>,
}

/// The settings that name no column, parsed as they are given.
#[derive(Clone, Debug, Default)]
pub struct Values {
    pub format: Option<Format>,
    pub delimiter: Option<u8>,
    pub header_row: Option<usize>,
    pub notation: Option<Notation>,
    pub codes: Option<Vec<String>>,
    pub draw_code: Option<String>,
    pub minus_one: Option<Meaning>,
    pub times: Option<Meaning>,
    pub sides: Option<Sides>,
    pub cells: Option<Cells>,
    pub missing: Vec<String>,
    pub conditions: Vec<Condition>,
    pub unranked_last: bool,
    counts_forfeits: Option<bool>,
}

/// The shapes of table that settings describe, each as some lists of settings. Two settings go
/// together if a shape has both, and one that no shape has goes with any.
const SHAPES: &[&[&[Setting]]] = {
    use Setting::*;
    const GAMES: &[Setting] = &[
        MinusOne, ExtraTime, Status, Ids, GameId, Date, Round, Venue, Sides, Count, Missing, Where,
    ];
    const RESULT: &[Setting] = &[First, Second, Result, Notation, DrawCode, ShootOut, Times];
    const EVENTS: &[Setting] = &[Unranked, Missing, Where];
    &[
        &[GAMES, RESULT, &[FirstScore, SecondScore]],
        &[GAMES, RESULT, &[Score, Codes]],
        &[GAMES, &[Winner, Loser, Drawn, FirstScore, SecondScore, Score]],
        &[&[Crosstable, Names, Opponents, Ids]],
        &[EVENTS, &[Player, Ids, Event, Value, LowerWins]],
        &[EVENTS, &[Player, Ids, Events, LowerWins]],
        &[EVENTS, &[Players, LowerWins, Count]],
        &[EVENTS, &[Ranks, Count]],
        &[EVENTS, &[Choices, Count]],
    ]
};

/// Settings that say the same thing in two ways.
const EXCLUSIVE: [[Setting; 2]; 3] = [
    [Setting::NoHeader, Setting::HeaderRow],
    [Setting::Codes, Setting::Notation],
    [Setting::Date, Setting::Round],
];

/// Settings that mean nothing without one of some others.
const NEEDS: &[(Setting, &[Setting])] = {
    use Setting::*;
    &[
        (First, &[Second]),
        (Second, &[First]),
        (FirstScore, &[SecondScore]),
        (SecondScore, &[FirstScore]),
        (Winner, &[Loser]),
        (Loser, &[Winner]),
        (Player, &[Event, Events]),
        (Event, &[Value]),
        (Event, &[Player]),
        (Value, &[Event]),
        (Events, &[Player]),
        (LowerWins, &[Player, Players]),
    ]
};

impl Options {
    /// No settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a setting its value. A later one replaces it, unless the setting may be repeated.
    #[must_use]
    pub fn with(mut self, setting: Setting, value: impl Into<String>) -> Self {
        if !setting.repeats() {
            self.given.retain(|given| given.0 != setting);
            self.faults.retain(|fault| fault.0 != setting);
        }
        let value = value.into();
        if let Err(expected) = self.values.set(setting, &value) {
            let (meaning, value) = (setting.meaning(), quoted(&value));
            self.faults
                .push((setting, format!("{meaning} cannot be {value}: expected {expected}")));
        }
        self.given.push((setting, value));
        self
    }

    /// Turns on a setting that takes no value.
    #[must_use]
    pub fn on(self, setting: Setting) -> Self {
        self.with(setting, "")
    }

    /// Counts the games of `old` as those of `new`.
    #[must_use]
    pub fn alias(mut self, old: &str, new: &str) -> Self {
        self.aliases.add(old, new);
        self
    }

    /// Keeps each game for [`Results::games`](super::Results::games), and not only the totals.
    #[must_use]
    pub fn keep_games(mut self) -> Self {
        self.keeps_all = true;
        self
    }

    /// Keeps the games of this player, and of any others named in the same way.
    #[must_use]
    pub fn keep_games_of(mut self, name: impl Into<String>) -> Self {
        self.kept_players.push(name.into());
        self
    }

    /// Checks the values, and that the settings go together. Reading does this too.
    pub fn check(&self) -> Result<()> {
        if let Some((setting, cause)) = self.faults.first() {
            return Err(Error::new(ErrorKind::Settings, cause).advise("correct", [setting.any()]));
        }
        for setting in self.settings() {
            self.settings().try_for_each(|other| check_together(setting, other))?;
        }
        for &(one, others) in NEEDS {
            if self.has(one) && !others.iter().any(|&other| self.has(other)) {
                let cause = format!("{} is given, but not {}", one.meaning(), others[0].meaning());
                let advice = ["add", "or add"].into_iter().zip(others);
                let error = Error::new(ErrorKind::Settings, cause);
                return Err(
                    advice.fold(error, |error, (add, other)| error.advise(add, [other.any()]))
                );
            }
        }
        Ok(())
    }

    /// Reads for a table by points: keeps the details, counts forfeits unless a setting says not
    /// to, and makes a player of every entrant.
    pub(crate) fn keep_details(self) -> Self {
        Self { keeps_details: true, ..self }
    }

    /// Keeps only the first few games, to show how a file is read.
    pub(super) fn keep_examples(self) -> Self {
        Self { keeps_examples: true, ..self }
    }

    /// Keeps each ballot or event whole.
    pub(crate) fn keep_ballots(self) -> Self {
        Self { keeps_ballots: true, ..self }
    }

    /// Whether this is given already, with the same value.
    pub(super) fn has_choice(&self, choice: &Choice) -> bool {
        self.all(choice.setting()).any(|value| value == choice.value().unwrap_or_default())
    }

    /// The settings that bear on a table's rows, once those have been found.
    pub(super) fn on_rows(&self) -> Vec<&(Setting, String)> {
        use Setting::*;
        let finds_rows = |it| matches!(it, InputFormat | Encoding | Delimiter | Sheet | HeaderRow);
        self.given.iter().filter(|given| !finds_rows(given.0)).collect()
    }

    pub(super) fn counts_forfeits(&self) -> bool {
        self.values.counts_forfeits.unwrap_or(self.keeps_details)
    }

    pub(super) fn settings(&self) -> impl Iterator<Item = Setting> {
        self.given.iter().map(|given| given.0)
    }

    pub(super) fn all(&self, setting: Setting) -> impl Iterator<Item = &str> {
        self.given.iter().filter(move |given| given.0 == setting).map(|given| given.1.as_str())
    }

    pub(crate) fn get(&self, setting: Setting) -> Option<&str> {
        self.all(setting).next()
    }

    pub(super) fn has(&self, setting: Setting) -> bool {
        self.get(setting).is_some()
    }

    /// Whether the settings leave it open which kind of table a file is.
    pub(super) fn describe_no_table(&self) -> bool {
        self.table_setting().is_none()
    }

    /// The first setting that only some kinds of table have.
    pub(super) fn table_setting(&self) -> Option<Setting> {
        self.settings().find(|&setting| SHAPES.iter().any(|shape| has(shape, setting)))
    }

    /// Whether any setting speaks of a header.
    pub(super) fn describe_header(&self) -> bool {
        [Setting::NoHeader, Setting::HeaderRow, Setting::Ignore]
            .into_iter()
            .any(|one| self.has(one))
    }

    /// Whether any setting says that the file is a list of games.
    pub(super) fn describe_games(&self) -> bool {
        use Setting::*;
        [First, Result, FirstScore, Winner, Codes].into_iter().any(|one| self.has(one))
    }

    /// Whether a table that `setting` describes could follow all the settings.
    pub(super) fn allow(&self, setting: Setting) -> bool {
        self.settings().all(|given| check_together(given, setting).is_ok())
    }
}

impl AllOptions {
    pub fn new(league: &Options, own: Vec<Options>) -> Self {
        Self { league: league.clone(), own }
    }

    pub fn of(&self, file: usize) -> &Options {
        self.own.get(file).unwrap_or(&self.league)
    }

    /// With more settings. Where files have their own, these may be for only one of them.
    pub fn with(mut self, choices: &[Choice], file: Option<usize>) -> Self {
        let own = self.own.iter_mut().enumerate().filter(|it| file.is_none_or(|file| file == it.0));
        for options in own.map(|it| it.1).chain([&mut self.league]) {
            let with =
                |all: Options, it: &Choice| all.with(it.setting(), it.value().unwrap_or_default());
            *options = choices.iter().fold(std::mem::take(options), with);
        }
        self
    }
}

impl Values {
    /// The error is what was expected.
    fn set(&mut self, setting: Setting, value: &str) -> std::result::Result<(), String> {
        // Each list of words is in the order of the type that it names.
        let word = match setting.takes() {
            Takes::Nothing if !value.is_empty() => return Err("no value".to_owned()),
            Takes::OneOf(words) => {
                words.iter().position(|word| *word == value).ok_or_else(|| words.join(" or "))?
            }
            _ => 0,
        };
        match setting {
            Setting::InputFormat => self.format = Some(Format::ALL[word]),
            Setting::Notation => self.notation = Notation::all().nth(word),
            Setting::MinusOne => self.minus_one = Some(Meaning::ALL[word]),
            Setting::Times => self.times = Some(Meaning::ALL[word]),
            Setting::Sides => self.sides = Some([Sides::One, Sides::Both][word]),
            Setting::Crosstable => self.cells = Some(Cells::ALL[word]),
            Setting::Unranked => self.unranked_last = value == "last",
            Setting::Forfeits => self.counts_forfeits = Some(value == "count"),
            Setting::DrawCode => self.draw_code = Some(plain(value)),
            Setting::Missing => self.missing.push(value.to_owned()),
            Setting::Where => self.conditions.push(Condition::parse(value)?),
            Setting::Delimiter => self.delimiter = Some(delimiter(value)?),
            Setting::Codes => self.codes = Some(codes(value)?),
            Setting::HeaderRow => {
                let row = value.parse().ok().filter(|&row| row > 0);
                self.header_row = Some(row.ok_or("a number from 1")?);
            }
            Setting::Encoding => {
                let encoding = Encoding::for_label_no_replacement(value.as_bytes());
                encoding.ok_or("a label such as utf-8, windows-1251, latin2, shift_jis or gbk")?;
            }
            _ => {}
        }
        Ok(())
    }
}

fn delimiter(text: &str) -> std::result::Result<u8, &'static str> {
    match text.as_bytes() {
        b"tab" | b"\\t" | b"\t" => Ok(b'\t'),
        b"space" | b" " => Ok(b' '),
        &[mark] if mark.is_ascii_punctuation() && mark != b'"' => Ok(mark),
        _ => Err("one ASCII punctuation mark other than a quote, or tab or space"),
    }
}

fn codes(text: &str) -> std::result::Result<Vec<String>, &'static str> {
    let codes: Vec<String> = text.split(',').map(plain).collect();
    let are_distinct = || (0..codes.len()).all(|at| !codes[..at].contains(&codes[at]));
    let are_valid = (2..=3).contains(&codes.len()) && are_distinct();
    are_valid.then_some(codes).ok_or("two or three different codes, such as 1,2,0")
}

fn has(shape: &[&[Setting]], setting: Setting) -> bool {
    shape.iter().any(|list| list.contains(&setting))
}

fn check_together(one: Setting, other: Setting) -> Result<()> {
    let fits_any = |setting| SHAPES.iter().all(|shape| !has(shape, setting));
    let share_a_shape = SHAPES.iter().any(|shape| has(shape, one) && has(shape, other));
    let are_exclusive = EXCLUSIVE.contains(&[one, other]);
    if (share_a_shape || fits_any(one) || fits_any(other)) && !are_exclusive {
        return Ok(());
    }
    let cause = format!("{} and {} cannot both be given", one.meaning(), other.meaning());
    Err(Error::new(ErrorKind::Settings, cause)
        .advise("leave out", [one.any()])
        .advise("or leave out", [other.any()]))
}
