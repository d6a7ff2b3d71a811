//! The search for a forgotten pattern from clues. The contest's solver uses none of this.
//!
//! | file | job |
//! |---|---|
//! | `clues`, `parse` | what is known of the pattern, and how it is typed |
//! | `phone` | the points that a phone records when a finger moves |
//! | `near` | the patterns that someone could confuse with the one that they remember |
//! | `enumerate` | the depth-first search over the patterns that fit the clues |
//! | `list` | those patterns, with the fewest segments first |
//! | `habits`, `likely` | a model of what people choose, and the patterns in its order |
//! | `posterior` | the chance of each pattern that is near a memory |
//! | `dead_end` | why no pattern fits, and which clue to remove |

pub(crate) mod clues;
pub(crate) mod dead_end;
pub(super) mod enumerate;
mod habits;
pub(crate) mod likely;
pub(crate) mod list;
pub(crate) mod near;
pub(crate) mod parse;
pub(crate) mod phone;
mod posterior;
