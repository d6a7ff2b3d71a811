//! What one cell means: a name, a number, a score or a result.

pub mod choices;
pub mod condition;
pub mod crosstable;
pub mod date;
pub mod faults;
pub mod lookup;
pub mod mark;
pub mod mention;
pub mod name;
pub mod notation;
pub mod number;
mod outcome;
pub mod pairing;
pub mod readings;
pub mod score;
pub mod scoreline;
pub mod texts;
pub mod winner;

pub use self::outcome::Outcome;
