//! Recover an unlock pattern from the smudge that it leaves on a 3 × 3 grid.
//!
//! ```
//! use pathproof::pattern::{self, Pattern};
//!
//! let smudge = Pattern::new(&[5, 8, 9, 7])?.smudge();
//! let fitting = pattern::solve_all(&smudge);
//! assert_eq!(fitting.len(), 2);
//! assert_eq!(fitting[0].to_string(), "5 8 7 9");
//! assert_eq!(pattern::solve(&smudge), Some(fitting[0]));
//! assert_eq!(pattern::verify(&smudge, &fitting[1]), Ok(()));
//! # Ok::<(), pattern::Illegal>(())
//! ```

pub(crate) mod find;
mod grid;
mod model;
mod notation;
mod obstacle;
mod read;
mod solve;
#[cfg(feature = "judge")]
#[clippy::msrv = "1.89"]
pub(crate) mod table;
mod verify;

pub use self::find::clues::{Clues, Conflict};
pub use self::find::likely::likeliest;
pub use self::find::list::{best_split, find};
pub use self::model::{Illegal, Pattern, Segment, Smudge};
pub use self::notation::ParseError;
pub use self::obstacle::{Obstacle, obstacle};
pub use self::read::read;
pub use self::solve::{solve, solve_all};
pub use self::verify::{Flaw, verify, verify_all};
