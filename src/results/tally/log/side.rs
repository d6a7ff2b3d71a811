//! One side's account of a game, and how it is matched with the other side's.

use foldhash::HashMap;

use crate::results::cells::Outcome;

/// What both accounts of a game have in common, though each from its own side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Account {
    /// Stands for the game's id, or else its date.
    pub occasion: u32,
    /// 1 at home, -1 away, or 0.
    pub venue: i8,
    pub outcome: Outcome,
    /// The bits of the lower score and of the higher, since some logs put the winner's first.
    pub points: [u32; 2],
}

#[derive(Clone, Copy)]
pub struct Side {
    /// Whose account it is, and their opponent.
    pub players: [usize; 2],
    pub account: Account,
}

/// Which sides are one game.
pub struct Pairs {
    /// The player that each name stands for.
    pub same: Vec<usize>,
    /// The other side of each side's game.
    pub partners: Vec<Option<usize>>,
}

impl Pairs {
    pub fn count(&self) -> usize {
        self.partners.iter().flatten().count() / 2
    }
}

impl Account {
    /// The same game, as the opponent would list it.
    pub fn mirrored(self) -> Self {
        Self { venue: -self.venue, outcome: self.outcome.reversed(), ..self }
    }
}

/// Pairs each side that has no partner with an earlier one whose account mirrors it, in those
/// respects that `compared` keeps. `same` gives the player that each name stands for.
pub fn pair(
    sides: &[Side],
    same: &[usize],
    partners: &mut [Option<usize>],
    compared: fn(Account) -> Account,
) {
    let mut single: HashMap<([usize; 2], Account), Vec<usize>> = HashMap::default();
    for (at, side) in sides.iter().enumerate() {
        if partners[at].is_some() {
            continue;
        }
        let ([own, other], account) = (side.players.map(|name| same[name]), compared(side.account));
        match single.get_mut(&([other, own], account.mirrored())).and_then(Vec::pop) {
            Some(earlier) => (partners[at], partners[earlier]) = (Some(earlier), Some(at)),
            None => single.entry(([own, other], account)).or_default().push(at),
        }
    }
}

/// Each side's partner, where their accounts agree in everything.
pub fn paired(sides: &[Side], same: &[usize]) -> Vec<Option<usize>> {
    let mut partners = vec![None; sides.len()];
    pair(sides, same, &mut partners, |account| account);
    partners
}
