//! A results file, from its reading to its table.

pub mod files;
pub mod paste;
pub mod plan;
pub mod reading;
pub mod rules;
pub mod season;
pub mod settings;
pub mod table;
