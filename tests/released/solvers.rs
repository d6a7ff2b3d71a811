//! A program that uses all of the solvers' public API. A break stops it from compiling.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::iter::FusedIterator;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pathproof::{Cases, ReadError, SizeError};

type Input = io::Empty;

fn reading() {
    have!(ReadError => Error);
    have!(SizeError => Error + Clone + Eq);
    have!(Cases<Input, pathproof::tiles::Board> => FusedIterator<Item = Result<pathproof::tiles::Board, ReadError>>);
    let _: fn(Cases<Input, u8>) -> Cases<Input, u8> = Cases::strict;
    let _: fn(&ReadError) -> Option<u64> = ReadError::case;
    let _: [fn(&ReadError) -> u64; 2] = [ReadError::line, ReadError::column];
    let _: [fn(&ReadError) -> &str; 2] = [ReadError::cause, ReadError::hint];
    let _: fn(&ReadError) -> (&str, &str) = ReadError::excerpt;
    let _: fn(&ReadError) -> Option<&io::Error> = ReadError::io_error;
}

fn ranking(tournament: &pathproof::ranking::Tournament) -> impl Sized {
    use pathproof::ranking::{Flaw, Player, Ranking, Tournament, read, solve, verify};
    have!(Player => Copy + Debug + Display + Ord + Hash);
    have!(Tournament, Ranking, Flaw => Clone + Debug + Display + Eq);
    have!(Flaw => Error);
    const _: () = assert!(Tournament::MAX_PLAYERS >= 50_000);
    let _: fn(usize) -> Option<Player> = Player::new;
    let _: fn(Player) -> usize = Player::number;
    let _: fn(usize, Box<dyn FnMut(Player, Player) -> bool>) -> Result<Tournament, SizeError> =
        Tournament::from_fn;
    let _: fn(&Tournament) -> usize = Tournament::size;
    let _: fn(&Tournament, Player, Player) -> bool = Tournament::beat;
    let _: fn(&Ranking) -> &[Player] = Ranking::players;
    let _: fn(Input) -> Cases<Input, Tournament> = read;
    let _: fn(&Tournament) -> Ranking = solve;
    let _: fn(&Tournament, &[Player]) -> Result<(), Flaw> = verify;
    let _: [fn(Player) -> Flaw; 3] = [Flaw::Unknown, Flaw::Repeated, Flaw::Missing];
    tournament.players().map(|player: Player| Flaw::LostToNext { higher: player, lower: player })
}

fn pattern(smudge: &pathproof::pattern::Smudge) {
    use pathproof::pattern::{
        Clues, Conflict, Flaw, Illegal, Obstacle, Pattern, Segment, Smudge, best_split, find,
        likeliest, obstacle, read, solve, solve_all, verify, verify_all,
    };
    have!(Segment, Pattern => Copy + Debug + Display + Ord + Hash);
    have!(Smudge => Copy + Debug + Display + Default + Eq + Hash + FromIterator<Segment>);
    have!(Clues => Clone + Debug + Default + Eq);
    have!(Obstacle => Clone + Debug + Display + Eq);
    have!(Conflict, Flaw, Illegal => Clone + Eq + Error);
    let Clues { seen, absent, exact, like, start, end, length, used, unused, .. } =
        Clues::default();
    let _: ([Smudge; 2], bool, Option<Pattern>) = ([seen, absent], exact, like);
    let _: ([Option<u8>; 2], [Vec<u8>; 2]) = ([start, end], [used, unused]);
    let _: Option<RangeInclusive<usize>> = length;
    let _: Vec<Segment> = Segment::all().chain(smudge.segments()).collect();
    let _: fn(Segment) -> (u8, u8) = Segment::ends;
    let _: fn(&[(u8, u8)]) -> Result<Smudge, Illegal> = Smudge::from_edges;
    let _: fn(&Smudge, Segment) -> bool = Smudge::contains;
    let _: fn(&[u8]) -> Result<Pattern, Illegal> = Pattern::new;
    let _: fn(&Pattern) -> &[u8] = Pattern::points;
    let _: fn(&Pattern) -> Smudge = Pattern::smudge;
    let _: fn(&Clues) -> Result<Vec<Pattern>, Conflict> = find;
    let _: fn(&Clues, usize) -> Result<Vec<(Pattern, f64)>, Conflict> = likeliest;
    let _: fn(&[Pattern]) -> Option<(Segment, usize)> = best_split;
    let _: fn(&Smudge) -> Option<Obstacle> = obstacle;
    let _: fn(Input) -> Cases<Input, Smudge> = read;
    let _: fn(&Smudge) -> Option<Pattern> = solve;
    let _: fn(&Smudge) -> Vec<Pattern> = solve_all;
    let _: fn(&Smudge, &Pattern) -> Result<(), Flaw> = verify;
    let _: fn(&Smudge, &[Pattern]) -> Result<(), Flaw> = verify_all;
    let _ = [Illegal::NoSuchPoint(0u8), Illegal::Repeated(1u8), Illegal::TooShort(1usize)];
    let _ = Illegal::CrossesUnvisited { from: 1u8, to: 3u8, over: 2u8 };
    let _: [fn(usize) -> Obstacle; 2] = [Obstacle::InPieces, Obstacle::TooFewPoints];
    let _ = [Obstacle::LooseEnds(vec![1u8]), Obstacle::NoOrder];
    let _: [fn(Segment) -> Flaw; 2] = [Flaw::Extra, Flaw::Undrawn];
    let _: [fn(Pattern) -> Flaw; 3] = [Flaw::Misfit, Flaw::Dropped, Flaw::OutOfOrder];
}

fn tiles(board: &pathproof::tiles::Board, matching: &pathproof::tiles::Matching) {
    use pathproof::tiles::{
        Analysis, Board, Flaw, Game, Illegal, Matching, Player, Tile, analyse, maximum_matching,
        read, solve, verify,
    };
    have!(Tile => Copy + Debug + Display + Ord + Hash);
    have!(Player => Copy + Debug + Display + Eq + Hash);
    have!(Board => Clone + Debug + Display + Eq);
    have!(Analysis, Game, Matching => Clone + Debug);
    have!(Flaw, Illegal => Clone + Eq + Error);
    const _: () = assert!(Board::MAX_TILES >= 100_000_000);
    let (Player::First | Player::Second) = solve(board).opponent();
    let _: Vec<Tile> = board.white_tiles().chain(board.neighbours(Tile::new(1, 1))).collect();
    let dominoes: Vec<(Tile, Tile)> = matching.dominoes().collect();
    let _: Result<Matching, Flaw> = Matching::from_dominoes(board, dominoes);
    let _: fn(&Matching, Tile) -> Option<Tile> = Matching::partner;
    let _: fn(usize, usize) -> Tile = Tile::new;
    let _: [fn(Tile) -> usize; 2] = [Tile::row, Tile::column];
    let _: fn(usize, usize, Box<dyn FnMut(Tile) -> bool>) -> Result<Board, SizeError> =
        Board::from_fn;
    let _: [fn(&Board) -> usize; 2] = [Board::rows, Board::columns];
    let _: fn(&Board, Tile) -> bool = Board::is_white;
    let _: fn(Input) -> Cases<Input, Board> = read;
    let _: fn(&Board) -> Matching = maximum_matching;
    let _: fn(&Board) -> Analysis = analyse;
    let _: fn(&Board, &Matching, Player, &[Tile]) -> Result<(), Flaw> = verify;
    let _: fn(&Analysis) -> Player = Analysis::winner;
    let _: fn(&Analysis) -> &[Tile] = Analysis::openings;
    let _: fn(&Analysis) -> &Matching = Analysis::matching;
    let _: fn(Board) -> Game = Game::new;
    let _: fn(&Game) -> &Board = Game::unused;
    let _: fn(&Game) -> &[Tile] = Game::moves;
    let _: fn(&Game) -> Player = Game::to_move;
    let _: fn(&Game) -> Vec<Tile> = Game::legal_moves;
    let _: fn(&mut Game, Tile) -> Result<(), Illegal> = Game::play;
    let _: fn(&mut Game) -> Option<Tile> = Game::undo;
    let _: fn(&Game) -> Analysis = Game::analyse;
    let _: fn(&Game) -> Option<Tile> = Game::best_move;
    let _: fn(&Game) -> Vec<usize> = Game::blunders;
    let _: fn(&Game, &Matching, Player, &[Tile]) -> Result<(), Flaw> = Game::verify;
    let _: [fn(Tile) -> Flaw; 3] = [Flaw::NotWhite, Flaw::Overlap, Flaw::NotMaximum];
    let _: [fn(Tile) -> Flaw; 3] =
        [Flaw::MissingOpening, Flaw::FalseOpening, Flaw::RepeatedOpening];
    let _: (fn(Tile, Tile) -> Flaw, fn(Player) -> Flaw) = (Flaw::NotSideBySide, Flaw::WinnerIs);
    let _: [fn(Tile) -> Illegal; 3] = [Illegal::OffBoard, Illegal::Black, Illegal::Used];
    let _: fn(Tile, Tile) -> Illegal = Illegal::NotBeside;
}

fn league(
    packing: &mut pathproof::league::Packing,
) -> impl ExactSizeIterator<Item = (&[usize], u64)> {
    use pathproof::league::{
        Checked, Flaw, League, LeagueError, Packing, Progress, Ranking, Record, solve, solve_while,
        verify,
    };
    have!(League, Record => Clone + Debug + Default + Eq);
    have!(Ranking, Packing, Checked => Clone + Debug + Eq);
    have!(Record, Progress, Checked => Copy + Debug);
    have!(Flaw, LeagueError => Copy + Eq + Error);
    const _: () =
        assert!(League::MAX_PLAYERS >= 5_000usize && League::MAX_GAMES >= 1_000_000_000u64);
    let _: fn(usize) -> Result<League, LeagueError> = League::new;
    let _: fn(&mut League) -> Result<usize, LeagueError> = League::add_player;
    let _: [fn(&mut League, usize, usize, u64) -> Result<(), LeagueError>; 2] =
        [League::add_wins, League::add_draws];
    let _: (fn(&League) -> usize, fn(&League) -> u64) = (League::players, League::games);
    let _: fn(&League, usize, usize) -> Record = League::record;
    let _: fn(&League, usize) -> Record = League::total;
    let _: fn(&League) -> Vec<usize> = League::by_win_rate;
    let _: fn(&League, &[usize]) -> Result<u64, Flaw> = League::upsets;
    let _: [fn(Record) -> u64; 4] = [Record::wins, Record::draws, Record::losses, Record::games];
    let _: fn(&League) -> Ranking = solve;
    let _: fn(&League, Box<dyn FnMut(Progress) -> bool>) -> Ranking = solve_while;
    let _: fn(Progress) -> f64 = Progress::effort;
    let _: [fn(Progress) -> u64; 2] = [Progress::upsets, Progress::lower_bound];
    let _: fn(&Ranking) -> &[usize] = Ranking::order;
    let _: [fn(&Ranking) -> u64; 3] = [Ranking::upsets, Ranking::lower_bound, Ranking::proof_bound];
    let _: fn(&Ranking) -> bool = Ranking::is_optimal;
    let _: fn(&Ranking) -> &[Packing] = Ranking::proof;
    let _: fn(&League, &[usize], &[Packing]) -> Result<Checked, Flaw> = verify;
    let _: [fn(Checked) -> u64; 2] = [Checked::upsets, Checked::lower_bound];
    let _: [fn(usize) -> Flaw; 4] = [Flaw::Unknown, Flaw::Repeated, Flaw::Missing, Flaw::Shared];
    let _ = [
        Flaw::ZeroDenominator,
        Flaw::ShortCycle,
        Flaw::Overloaded { winner: 0usize, loser: 1usize },
    ];
    let _ = [LeagueError::TooManyPlayers, LeagueError::TooManyGames];
    let _: [fn(usize) -> LeagueError; 2] =
        [LeagueError::UnknownPlayer, LeagueError::PlayedThemself];
    let _: (fn(u64) -> Packing, fn(&Packing) -> u64) = (Packing::new, Packing::denominator);
    packing.add_cycle(0..3usize, 1u64);
    packing.cycles()
}

fn parsing() {
    use pathproof::pattern::{ParseError, Pattern, Segment, Smudge};
    have!(ParseError => Error + Clone + Eq);
    have!(Pattern, Segment => FromStr<Err = ParseError>);
    have!(Smudge, pathproof::ranking::Tournament, pathproof::tiles::Board => FromStr<Err = ReadError>);
}

fn league_cuts(
    packing: &mut pathproof::league::Packing,
) -> impl ExactSizeIterator<Item = (impl ExactSizeIterator<Item = &[usize]>, u64)> {
    use pathproof::league::{League, LeagueError};
    const _: () = assert!(League::MAX_PLAYERS >= 1_000_000 && League::MAX_PAIRS >= 12_500_000usize);
    let _ = LeagueError::TooManyPairs;
    packing.add_cut([0..3usize, 1..4], 1u64);
    packing.cuts()
}

fn league_places(
    league: &pathproof::league::League,
) -> Result<impl Iterator<Item = (usize, usize, u64)>, pathproof::league::Flaw> {
    use pathproof::league::{League, LeagueError, Progress, Ranges, Ranking, ranges};
    have!(Ranges => Clone + Debug);
    let _: fn(usize, Vec<(usize, usize, u64)>) -> Result<League, LeagueError> = League::from_edges;
    let _: fn(&Ranking, usize) -> f64 = Ranking::rating;
    let _: fn(&League, &Ranking, Box<dyn FnMut(Progress) -> bool>) -> Ranges = ranges;
    let _: fn(&Ranges, usize) -> (usize, usize) = Ranges::of;
    let _: fn(&Ranges) -> bool = Ranges::is_exact;
    league.upset_edges(&[0usize, 1])
}

fn graph(cut: &pathproof::graph::ArcSet) -> impl ExactSizeIterator<Item = Vec<usize>> {
    use pathproof::graph::{
        ArcSet, GraphError, MAX_ARCS, MAX_NODES, Progress, feedback_arc_set, feedback_arc_set_while,
    };
    type Arcs = Vec<(usize, usize, f64)>;
    have!(ArcSet => Clone + Debug + PartialEq);
    have!(Progress => Copy + Debug);
    have!(GraphError => Copy + Eq + Error);
    const _: () = assert!(MAX_NODES >= 20_000_000usize && MAX_ARCS >= 50_000_000usize);
    let _: fn(usize, Arcs) -> Result<ArcSet, GraphError> = feedback_arc_set;
    let _: fn(usize, Arcs, Box<dyn FnMut(Progress) -> bool>) -> Result<ArcSet, GraphError> =
        feedback_arc_set_while;
    let _: [fn(Progress) -> f64; 3] = [Progress::effort, Progress::weight, Progress::lower_bound];
    let _: [fn(&ArcSet) -> &[usize]; 2] = [ArcSet::arcs, ArcSet::order];
    let _: [fn(&ArcSet) -> f64; 3] = [ArcSet::weight, ArcSet::lower_bound, ArcSet::precision];
    let _: [fn(&ArcSet) -> bool; 2] = [ArcSet::is_optimal, ArcSet::is_minimal];
    let _: [fn(usize) -> GraphError; 2] = [GraphError::UnknownNode, GraphError::Weight];
    let _ = [GraphError::TooHeavy, GraphError::TooManyNodes, GraphError::TooManyArcs];
    cut.cycles()
}
