//! The search for a forgotten pattern.

pub use crate::pattern::find::dead_end::{DeadEnd, Remedy, SingleClue, dead_end};
pub use crate::pattern::find::likely::{Advice, Exposure, Guess, Likely, exposure, likely};
pub use crate::pattern::find::near::{Difference, SHAPES};
pub use crate::pattern::find::parse::Clue;
pub use crate::pattern::find::phone::{MOST_TRIES, recorded};
