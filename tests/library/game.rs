//! Play, against the game tree.

use pathproof::tiles::{Board, Game, Illegal, Tile};

use crate::dice;
use crate::tiles::GameTree;

/// Checks this position and all that can follow it. Gives how many there were.
fn walk(
    game: &mut Game,
    tree: &mut GameTree,
    (unused, last): (u32, Option<usize>),
    blunders: &[usize],
) -> usize {
    let (moves, winning) = (tree.moves(unused, last), tree.winning_moves(unused, last));
    let legal: Vec<Tile> = moves.iter().map(|&index| tree.tile(index)).collect();
    let winner = if winning.is_empty() { game.to_move().opponent() } else { game.to_move() };
    let analysis = game.analyse();
    assert_eq!(game.legal_moves(), legal, "{game:?}");
    assert_eq!((analysis.winner(), analysis.openings()), (winner, &winning[..]), "{game:?}");
    assert_eq!(game.verify(analysis.matching(), winner, &winning), Ok(()));
    assert!(game.verify(analysis.matching(), winner.opponent(), &winning).is_err());
    assert_eq!(game.blunders(), blunders);
    let good = if winning.is_empty() { &legal } else { &winning };
    assert!(game.best_move().map_or(legal.is_empty(), |best| good.contains(&best)), "{game:?}");

    let mut positions = 1;
    for (index, tile) in moves.into_iter().zip(legal.clone()) {
        game.play(tile).unwrap();
        let mut blunders = blunders.to_vec();
        blunders.extend((!good.contains(&tile)).then_some(game.moves().len()));
        positions += walk(game, tree, (unused & !(1 << index), Some(index)), &blunders);
        assert_eq!(game.undo(), Some(tile));
    }
    positions
}

#[test]
fn the_engine_agrees_with_the_game_tree_in_every_reachable_position() {
    let mut below = dice(6);
    let every_small = (0..1 << 9).map(|white| (3, 3, white));
    let larger = (0..30).map(|_| (4, 4, (below(1 << 16) | below(1 << 16)) as u32));
    let mut positions = 0;
    for (rows, columns, white) in every_small.chain(larger).chain([(4, 4, 0xFFFF), (2, 9, 0x3FFFF)])
    {
        let mut tree = GameTree::new(rows, columns);
        positions += walk(&mut Game::new(tree.board(white)), &mut tree, (white, None), &[]);
    }
    assert!(positions > 50_000, "only {positions} positions");
}

#[test]
fn a_lost_engine_picks_the_move_with_a_losing_reply() {
    // On a strip of four, an end leaves one reply, which wins. From 1,2, going right loses.
    let mut game = Game::new(Board::from_fn(1, 4, |_| true).unwrap());
    game.play(game.best_move().unwrap()).unwrap();
    assert_eq!((game.legal_moves().len(), game.analyse().openings().len()), (2, 1));
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let [a, b, c, d, e] = [1, 2, 3, 4, 5].map(|column| Tile::new(1, column));
    let mut game = Game::new(Board::from_fn(1, 4, |tile| tile != d).unwrap());
    game.play(a).unwrap();
    assert_eq!(game.play(a), Err(Illegal::Used(a)));
    assert_eq!(game.play(c), Err(Illegal::NotBeside(c, a)));
    assert_eq!(game.play(d), Err(Illegal::Black(d)));
    assert_eq!(game.play(e), Err(Illegal::OffBoard(e)));
    assert_eq!((game.moves(), game.legal_moves()), (&[a][..], vec![b]));
}
