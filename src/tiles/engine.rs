//! Perfect play. Moving to a tile is like opening there on what is left of the board.

use std::cmp::Reverse;

use super::analyse::{Analysis, analyse};
use super::game::Game;
use super::model::Tile;

/// How many losing moves are weighed against each other, at most.
const CANDIDATES: usize = 64;

impl Game {
    /// Who wins from here. The analysis's openings are the winning moves of the player to move,
    /// and its matching lies on the unused tiles. Costs as much as [`analyse`].
    pub fn analyse(&self) -> Analysis {
        let mut analysis = analyse(self.unused());
        analysis.openings.retain(|&tile| self.is_legal(tile));
        analysis.to_move = self.to_move();
        analysis
    }

    /// A winning move if there is one; else the move that leaves the opponent the largest share
    /// of losing replies. `None` when the game is over. Costs up to 65 analyses.
    pub fn best_move(&self) -> Option<Tile> {
        if let Some(&winning) = self.analyse().openings().first() {
            return Some(winning);
        }
        let (legal, mut game) = (self.legal_moves(), self.clone());
        let candidates = legal.iter().copied().step_by(legal.len() / CANDIDATES + 1);
        candidates.min_by_key(|&tile| {
            game.play(tile).expect("the move is legal");
            let (replies, winning) = (game.legal_moves(), game.analyse().openings);
            // Among equal traps, the one that is least likely to end the game at once.
            let room = winning.iter().map(|&reply| game.unused().neighbours(reply).count()).min();
            game.undo();
            // Twelve is divisible by every number of replies.
            (12 * winning.len() / replies.len().max(1), Reverse(room))
        })
    }

    /// The numbers of the moves that turned a won position into a lost one. Costs an analysis a move.
    pub fn blunders(&self) -> Vec<usize> {
        let (mut game, mut blunders) = (self.clone(), Vec::new());
        while let Some(played) = game.undo() {
            let winning = game.analyse().openings;
            if !winning.is_empty() && !winning.contains(&played) {
                blunders.push(game.moves().len() + 1);
            }
        }
        blunders.reverse();
        blunders
    }
}
