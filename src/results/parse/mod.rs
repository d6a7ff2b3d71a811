//! What a row says under a plan. `decide` tries plans with this, and `read` follows one.

pub mod forfeits;
pub mod outcome;
pub mod points;
pub mod swiss;
pub mod tie_break;
