//! A plan rests on the whole file: it is the same for any order of the rows and of the columns, and
//! its settings read the file in the same way.

use std::fs;
use std::path::Path;

use pathproof::internal::results::preview;
use pathproof::results::{Options, Results, Setting, read};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::forms::{Game, NAMES, Table, files, tables};
use crate::properties::{Counts, counts_of};

/// More than are looked at where the header settles a question.
const ROWS: usize = 230;

pub struct Dice(pub ChaCha8Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|at| items.swap(at, self.below(at + 1)));
    }

    fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }
}

fn table(header: &str, rows: impl Iterator<Item = String>) -> Table {
    let cells = |line: &str| line.split(',').map(str::to_owned).collect();
    [cells(header)].into_iter().chain(rows.map(|line| cells(&line))).collect()
}

/// Lists in which only the last few rows show what a column means.
fn late_evidence() -> Vec<Table> {
    let late = |header, early: &str, late: &str| {
        let cells = |at| if at < ROWS { early } else { late };
        table(header, (0..ROWS + 20).map(|at| format!("P{},Q{},{}", at % 5, at % 7, cells(at))))
    };
    vec![
        late("home,away,hg,ag,home_pens,away_pens", "1,1,3,4", "2,0,,"),
        late("home,away,hg,ag", "3,-1", "-2,0"),
        late("p1,p2,result", "A", "H"),
        late("p1,p2,result", "A", "B"),
        late("winner,loser,weight", "60", "2"),
    ]
}

/// A row for one side of a game, from its id, venue, players and scores.
type SideWriter = dyn Fn(usize, &str, [usize; 2], [u8; 2]) -> String;

/// Each game from both sides, with all the home sides first.
fn logs(games: &[Game]) -> Vec<Table> {
    let sides = |row: &SideWriter| {
        let home = games.iter().zip(1..).map(|(game, id)| row(id, "Home", game.0, game.1));
        let away = games
            .iter()
            .zip(1..)
            .map(|(&Game([a, b], [x, y]), id)| row(id, "Away", [b, a], [y, x]));
        home.chain(away).collect::<Vec<_>>().into_iter()
    };
    vec![
        table(
            "game_id,team1,team2,score1,score2",
            sides(&|id, _, [a, b], [x, y]| format!("{id},T{a},T{b},{x},{y}")),
        ),
        table(
            "team,venue,opponent,gf,ga",
            sides(&|_, venue, [a, b], [x, y]| format!("T{a},{venue},T{b},{x},{y}")),
        ),
    ]
}

fn ballots(dice: &mut Dice) -> Vec<Table> {
    let orders: Vec<Vec<usize>> = (0..ROWS).map(|_| dice.order(4)).collect();
    let rows = |between: &str, cell: fn(&usize) -> String| {
        let cells = |order: &Vec<usize>| order.iter().map(cell).collect::<Vec<_>>().join(between);
        orders
            .iter()
            .zip(1..)
            .map(|(order, voter)| format!("v{voter},{}", cells(order)))
            .collect::<Vec<_>>()
            .into_iter()
    };
    vec![
        table(
            "voter,1st choice,2nd choice,3rd choice,4th choice",
            rows(",", |item| format!("I{item}")),
        ),
        table("voter,answer", rows(">", |item| format!("I{item}"))),
        table(
            "voter,Rank [A],Rank [B],Rank [C],Rank [D]",
            rows(",", |item| (item + 1).to_string()),
        ),
    ]
}

/// Two crosstables and a Swiss event, with a row for each of many players.
fn rows_of_players(dice: &mut Dice) -> Vec<Table> {
    let halves: Vec<Vec<usize>> =
        (0..ROWS).map(|a| (0..a).map(|_| dice.below(3)).collect()).collect();
    let result = |a: usize, b: usize| match a.cmp(&b) {
        std::cmp::Ordering::Equal => "x",
        std::cmp::Ordering::Greater => ["0", "½", "1"][halves[a][b]],
        std::cmp::Ordering::Less => ["1", "½", "0"][halves[b][a]],
    };
    let all = |cell: &dyn Fn(usize) -> String| (0..ROWS).map(cell).collect::<Vec<_>>().join(",");
    let results = |a| all(&|b| result(a, b).to_owned());
    // In each round, the opponent is half the field away or the neighbour.
    let rounds = |a: usize| {
        [(a + ROWS / 2) % ROWS, a ^ 1].map(|b| format!("{}w{}", b + 1, result(a, b))).join(",")
    };
    vec![
        table(
            &format!("Player,{}", all(&|b| format!("P{b}"))),
            (0..ROWS).map(|a| format!("P{a},{}", results(a))),
        ),
        table(
            &format!("No,Name,{}", all(&|b| (b + 1).to_string())),
            (0..ROWS).map(|a| format!("{},P{a},{}", a + 1, results(a))),
        ),
        table("No,Name,R1,R2", (0..ROWS).map(|a| format!("{},P{a},{}", a + 1, rounds(a)))),
    ]
}

/// Every kind of table, with settings that go by headers and so survive a move of the columns.
fn every_kind(dice: &mut Dice) -> Vec<(Table, Options)> {
    let game = |_| {
        let (first, step) = (dice.below(NAMES.len()), 1 + dice.below(NAMES.len() - 1));
        Game([first, (first + step) % NAMES.len()], [dice.below(4) as u8, dice.below(4) as u8])
    };
    let games: Vec<Game> = (0..ROWS).map(game).collect();
    let unaided = [late_evidence(), logs(&games), ballots(dice), rows_of_players(dice)].concat();
    let mut all = tables(&games);
    for (table, options) in &mut all {
        *options = settings_of(&read_csv(table, options), |setting| {
            use Setting::*;
            matches!(setting, Player | Event | Value)
        });
        for setting in [Setting::Events, Setting::Players] {
            let is_by_player = table[0].len() > ROWS;
            if table[0][0] == "event" && is_by_player == (setting == Setting::Events) {
                *options =
                    table[0][1..].iter().fold(options.clone(), |all, name| all.with(setting, name));
            }
        }
    }
    all.extend(unaided.into_iter().map(|table| (table, Options::new())));
    all
}

fn settings_of(results: &Results, keep: impl Fn(Setting) -> bool) -> Options {
    let settings = preview(results).settings.iter().filter(|choice| keep(choice.setting()));
    settings.fold(Options::new(), |all, choice| {
        all.with(choice.setting(), choice.value().unwrap_or_default())
    })
}

fn read_csv(table: &Table, options: &Options) -> Results {
    read(&files(table)[0][..], options).unwrap_or_else(|why| panic!("{:.8?}: {why}", table[0]))
}

#[track_caller]
fn assert_same(found: &Results, expected: &Counts, table: &Table) {
    assert!(counts_of(found) == *expected, "{:?}", &table[0][..table[0].len().min(8)]);
}

#[test]
fn the_order_of_rows_and_columns_changes_nothing() {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(1));
    for (table, options) in every_kind(&mut dice) {
        let expected = counts_of(&read_csv(&table, &options));
        let mut moved = table.clone();
        moved[1..].reverse();
        assert_same(&read_csv(&moved, &options), &expected, &moved);
        dice.shuffle(&mut moved[1..]);
        assert_same(&read_csv(&moved, &options), &expected, &moved);
        let order = dice.order(table[0].len());
        moved.iter_mut().for_each(|row| *row = order.iter().map(|&at| row[at].clone()).collect());
        assert_same(&read_csv(&moved, &options), &expected, &moved);
    }
}

#[test]
fn every_format_and_its_printed_plan_give_the_same_games() {
    for (table, options) in every_kind(&mut Dice(ChaCha8Rng::seed_from_u64(2))) {
        let expected = counts_of(&read_csv(&table, &options));
        for file in files(&table) {
            let results =
                read(&file[..], &options).unwrap_or_else(|why| panic!("{:?}: {why}", table[0]));
            assert_same(&results, &expected, &table);
            let again = read(&file[..], &settings_of(&results, |_| true)).unwrap();
            assert_same(&again, &expected, &table);
            assert_eq!(preview(&again).settings, preview(&results).settings);
        }
    }
}

#[test]
fn no_file_of_this_project_is_ranked_unless_it_is_a_league() {
    const BUILT: [&str; 6] =
        ["target", "node_modules", "dist", "generated", "test-results", "__pycache__"];
    const LEAGUES: [&str; 6] = ["csv", "xlsx", "ods", "parquet", "pgn", "trf"];
    // The contest's table is a league too.
    let is_league = |path: &Path| {
        path.extension().is_some_and(|kind| LEAGUES.iter().any(|known| kind == *known))
            || path.parent().is_some_and(|folder| folder.ends_with("league/defaults"))
            || ["ranking.in", "ranking/traps.in"].iter().any(|end| path.ends_with(end))
    };
    let (mut folders, mut tried) = (vec![Path::new(env!("CARGO_MANIFEST_DIR")).to_owned()], 0);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_name().unwrap().to_string_lossy();
            if path.is_dir() && !name.starts_with('.') && !BUILT.contains(&&*name) {
                folders.push(path);
            } else if path.is_file() && !is_league(&path) {
                let found = read(fs::File::open(&path).unwrap(), &Options::new());
                assert!(found.is_err(), "{path:?} is ranked");
                tried += 1;
            }
        }
    }
    assert!(tried > 100);
}
