//! Ranks a league with the fewest upsets: games won by the lower-ranked player.
//!
//! ```
//! use pathproof::league::{self, League};
//!
//! let (ann, bob, cy) = (0, 1, 2);
//! let mut league = League::new(3)?;
//! league.add_wins(ann, bob, 2)?;
//! league.add_wins(bob, cy, 2)?;
//! league.add_wins(cy, ann, 1)?;
//!
//! let ranking = league::solve(&league);
//! assert_eq!(ranking.order(), [ann, bob, cy]);
//! assert_eq!(ranking.upsets(), 1);
//! assert!(ranking.is_optimal());
//!
//! // Anyone can check that no order does better, without trusting the solver.
//! let checked = league::verify(&league, ranking.order(), ranking.proof())?;
//! assert_eq!((checked.upsets(), checked.lower_bound()), (1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This is minimum feedback arc set, also called the linear ordering problem or, for ballots,
//! Kemeny ranking. It is NP-hard. A [`Ranking`] therefore comes with a lower bound, and is known to
//! be optimal only when it meets that bound.
//!
//! Players are indices, from 0. To start from a weighted graph, use [`League::from_edges`].
//! [`League::upset_edges`] lists the upsets of an order, [`Ranking::rating`] rates a player, and
//! [`ranges`] finds how far each rank could move.

// To read the solver, start at `digraph`, which defines its terms, and then `schedule`, which runs
// `reduce`, `start`, `heuristic` and `bound`. `places` then chooses among equally good orders.
mod annealing;
mod bound;
pub(crate) mod components;
pub(crate) mod digraph;
pub(crate) mod effort;
mod heuristic;
mod incumbent;
pub(crate) mod lists;
mod meetings;
pub(crate) mod minimal;
mod model;
mod packing;
pub(crate) mod places;
mod random;
mod record;
mod reduce;
pub(crate) mod schedule;
mod solve;
mod start;
mod subproblem;
mod verify;

pub use effort::Progress;
pub use model::{League, LeagueError};
pub use packing::Packing;
pub use places::ranges::{Ranges, ranges};
pub use record::Record;
#[cfg(feature = "results")]
pub(crate) use solve::solve_on;
pub use solve::{Ranking, solve, solve_while};
pub use verify::{Checked, Flaw, verify};
