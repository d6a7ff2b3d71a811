use std::error::Error;
use std::fmt;

use super::model::{Pattern, Segment, Smudge};

/// Why a claim about a smudge is false.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The pattern draws this segment, which the smudge lacks.
    Extra(Segment),
    /// The pattern leaves out this segment of the smudge.
    Undrawn(Segment),
}

/// Checks that `pattern` draws exactly `smudge`.
///
/// Takes O(1) time.
pub fn verify(smudge: &Smudge, pattern: &Pattern) -> Result<(), Flaw> {
    let drawn = pattern.smudge();
    if let Some(segment) = drawn.segments().find(|&segment| !smudge.contains(segment)) {
        return Err(Flaw::Extra(segment));
    }
    match smudge.segments().find(|&segment| !drawn.contains(segment)) {
        Some(segment) => Err(Flaw::Undrawn(segment)),
        None => Ok(()),
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Flaw::Extra(segment) => write!(f, "it draws {segment}, which is not in the smudge"),
            Flaw::Undrawn(segment) => write!(f, "it never draws {segment}, which is in the smudge"),
        }
    }
}

impl Error for Flaw {}
