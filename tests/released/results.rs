//! A program that uses all of the public API of `results`. A break stops it from compiling.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;

use pathproof::league::{League, Progress, Ranking, Record};
use pathproof::results::{
    Advice, Choice, Error, ErrorKind, Game, Options, Place, Remark, RemarkKind, Results, Setting,
    Standing, Standings, Takes, read, read_seekable,
};

type Wording = dyn Fn(&[Choice]) -> String;

fn options() {
    have!(Options => Clone + Debug + Default);
    have!(Setting => Copy + Debug + Eq + Hash);
    have!(Takes => Copy + Debug + Eq);
    let options: Options = Options::new().with(Setting::First, String::new()).on(Setting::NoHeader);
    let options: Options = options.alias("old", "new").keep_games().keep_games_of(String::new());
    let _: Result<(), Error> = options.check();
    let _: Result<Results, Error> = read(io::empty(), &options);
    let _: Result<Results, Error> = read_seekable(io::empty(), &options);
    let _: Vec<Setting> = Setting::all().collect();
    let _: [fn(Setting) -> &'static str; 2] = [Setting::name, Setting::meaning];
    let _: fn(Setting) -> bool = Setting::repeats;
}

#[test]
fn settings_keep_their_names_and_what_they_take() {
    for (setting, name, takes) in [
        (Setting::First, "first", Takes::Column),
        (Setting::Second, "second", Takes::Column),
        (Setting::Result, "result", Takes::Column),
        (Setting::FirstScore, "first_score", Takes::Column),
        (Setting::SecondScore, "second_score", Takes::Column),
        (Setting::Winner, "winner", Takes::Column),
        (Setting::Loser, "loser", Takes::Column),
        (Setting::Codes, "codes", Takes::Text),
        (Setting::NoHeader, "no_header", Takes::Nothing),
        (Setting::Sheet, "sheet", Takes::Text),
        (Setting::Count, "count", Takes::Column),
        (Setting::Player, "player", Takes::Column),
        (Setting::Event, "event", Takes::Columns),
        (Setting::Value, "value", Takes::Column),
        (Setting::Events, "events", Takes::Columns),
        (Setting::Players, "players", Takes::Columns),
        (Setting::Ranks, "ranks", Takes::Columns),
        (Setting::Choices, "choices", Takes::Columns),
        (Setting::LowerWins, "lower_wins", Takes::Nothing),
        (Setting::Where, "where", Takes::Text),
        (Setting::Ignore, "ignore", Takes::Columns),
        (Setting::Encoding, "encoding", Takes::Text),
        (Setting::Delimiter, "delimiter", Takes::Text),
        (Setting::HeaderRow, "header_row", Takes::Text),
        (Setting::DrawCode, "draw_code", Takes::Text),
        (Setting::Drawn, "drawn", Takes::Column),
        (Setting::Score, "score", Takes::Column),
        (Setting::ExtraTime, "extra_time", Takes::Columns),
        (Setting::ShootOut, "shoot_out", Takes::Columns),
        (Setting::Status, "status", Takes::Columns),
        (Setting::Ids, "ids", Takes::Columns),
        (Setting::GameId, "game_id", Takes::Column),
        (Setting::Date, "date", Takes::Column),
        (Setting::Round, "round", Takes::Column),
        (Setting::Venue, "venue", Takes::Column),
        (Setting::Missing, "missing", Takes::Text),
        (Setting::Names, "names", Takes::Columns),
        (Setting::Opponents, "opponents", Takes::Columns),
    ] {
        assert_eq!((Setting::named(name), setting.takes()), (Some(setting), takes));
    }
    for (setting, name, words) in [
        (Setting::Crosstable, "crosstable", &["mirrored", "home-away", "scores", "wins"][..]),
        (Setting::Unranked, "unranked", &["ignore", "last"]),
        (Setting::Sides, "sides", &["one", "both"]),
        (Setting::Forfeits, "forfeits", &["skip", "count"]),
        (Setting::MinusOne, "minus_one", &["score", "unplayed"]),
        (Setting::Times, "times", &["score", "unplayed"]),
        (
            Setting::Notation,
            "notation",
            &["H/A", "A/B", "L/R", "W/B", "W/L", "1/2", "1/0", "true/false", "names", "go"],
        ),
        (
            Setting::InputFormat,
            "input_format",
            &[
                "delimited",
                "workbook",
                "parquet",
                "json",
                "pgn",
                "trf",
                "wall-list",
                "preflib",
                "matrix",
            ],
        ),
    ] {
        assert_eq!(Setting::named(name), Some(setting));
        let Takes::OneOf(taken) = setting.takes() else { panic!("{name} takes no list of words") };
        assert!(words.iter().all(|word| taken.contains(word)), "{name} takes only {taken:?}");
    }
}

fn results() {
    have!(Results => Clone + Debug);
    have!(Game => Clone + Debug + Eq);
    const _: () = assert!(Results::MAX_KEPT >= 1_000_000usize);
    let _: fn(&Results) -> &League = Results::league;
    let _: fn(&Results) -> &[String] = Results::names;
    let _: fn(&Results, &str) -> Option<usize> = Results::player;
    let _: [fn(&Results) -> u64; 2] = [Results::draws, Results::unplayed];
    let _: fn(&Results) -> &[Remark] = Results::remarks;
    let _: fn(&Results) -> &[Game] = Results::games;
    let _: fn(&Game) -> [usize; 2] = Game::players;
    let _: fn(&Game) -> Option<usize> = Game::winner;
    let _: fn(&Game) -> u64 = Game::count;
    let _: [fn(&Game) -> &str; 2] = [Game::score, Game::when];
    let _: fn(&Game) -> Place = Game::place;
}

fn standings(results: &Results) -> (usize, &str, Record, f64) {
    have!(Standings<'static> => Clone + Debug);
    have!(Standing<'static> => Copy + Debug + PartialEq);
    let _: Standings = results.standings_while(|_: Progress| true);
    let standings: Standings = results.standings();
    let _: &Ranking = standings.ranking();
    let _: usize = standings.iter().len();
    let last: Standing = standings.iter().next_back().unwrap();
    (last.rank(), last.name(), last.record(), last.rating())
}

fn errors() {
    use ErrorKind::{Cell, Columns, Contradiction, Damaged, Io, Limit, Name, NoGames};
    use ErrorKind::{Encoding, Notation, Scores, Settings, Sheet, Unsupported};
    have!(Error => std::error::Error + Clone + From<io::Error>);
    have!(ErrorKind => Copy + Debug + Eq);
    have!(Place => Copy + Debug + Display + Ord + Hash);
    let _ = [Io, Settings, Unsupported, Damaged, Limit, NoGames, Sheet, Columns];
    let _ = [Scores, Notation, Cell, Name, Contradiction, Encoding];
    let _: [fn(usize) -> Place; 3] = [Place::Row, Place::Line, Place::Record];
    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _: fn(&Error) -> Option<Place> = Error::place;
    let _: fn(&Error) -> &str = Error::cause;
    let _: fn(&Error) -> &[Advice] = Error::advice;
    let _: fn(&Error) -> &[String] = Error::headers;
    let _: fn(&Error, &Wording) -> String = Error::worded;
}

fn remarks() {
    use RemarkKind::{Disconnected, Doubt, LeftOut, Merged, Skipped, Understood};
    have!(Remark => Clone + Debug + Display + Eq);
    have!(RemarkKind => Copy + Debug + Eq);
    have!(Advice, Choice => Clone + Debug + Eq);
    let _ = [Understood, Skipped, Merged, Doubt, LeftOut, Disconnected];
    let _: fn(&Remark) -> RemarkKind = Remark::kind;
    let _: fn(&Remark) -> bool = Remark::is_warning;
    let _: fn(&Remark) -> &str = Remark::text;
    let _: fn(&Remark) -> Option<Place> = Remark::place;
    let _: fn(&Remark) -> Option<u64> = Remark::count;
    let _: fn(&Remark) -> &[Advice] = Remark::advice;
    let _: fn(&Remark, &Wording) -> String = Remark::worded;
    let _: fn(&Advice) -> &str = Advice::text;
    let _: fn(&Advice) -> &[Choice] = Advice::choices;
    let _: fn(&Advice) -> Option<&str> = Advice::example;
    let _: fn(&Choice) -> Setting = Choice::setting;
    let _: fn(&Choice) -> Option<&str> = Choice::value;
}
