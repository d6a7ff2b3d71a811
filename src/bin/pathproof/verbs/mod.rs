//! One file for each verb, written once for all three problems.

pub mod completions;
mod pool;
pub mod solve;
