//! One file for each verb, written once for all three problems.

pub mod check;
pub mod completions;
pub mod explain;
pub mod export;
pub mod generate;
mod pool;
pub mod solve;
pub mod stress;
pub mod validate;
pub mod verify;
