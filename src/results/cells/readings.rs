//! What a result means in each of several notations.

use super::outcome::Outcome;

/// A set of notations, one bit each.
pub type Notations = u16;

const OUTCOMES: [Outcome; 4] = [Outcome::First, Outcome::Draw, Outcome::Second, Outcome::Unplayed];

/// For each outcome, 16 bits for the notations in which the result means that.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Readings(u64);

impl Readings {
    /// The same in every notation.
    #[inline]
    pub fn certain(outcome: Outcome) -> Self {
        Self::default().with(Notations::MAX, outcome)
    }

    /// The notations in which it means `outcome`.
    #[inline]
    pub fn meaning(self, outcome: Outcome) -> Notations {
        (self.0 >> (16 * outcome as u32)) as Notations
    }

    /// The notations in which it means anything.
    #[inline]
    pub fn readable(self) -> Notations {
        OUTCOMES.into_iter().fold(0, |all, outcome| all | self.meaning(outcome))
    }

    /// With no meaning in the other notations.
    #[inline]
    pub fn only(self, notations: Notations) -> Self {
        Self(self.0 & (u64::from(notations) * 0x0001_0001_0001_0001))
    }

    /// With `outcome` as its meaning in these notations.
    #[inline]
    pub fn with(self, notations: Notations, outcome: Outcome) -> Self {
        Self(self.only(!notations).0 | u64::from(notations) << (16 * outcome as u32))
    }

    /// Its meaning, if these notations give it exactly one.
    #[inline]
    pub fn agreed(self, notations: Notations) -> Option<Outcome> {
        let bits = self.only(notations).0;
        let first = bits.trailing_zeros() / 16;
        OUTCOMES.get(first as usize).copied().filter(|_| bits >> (16 * first) >> 16 == 0)
    }

    /// Its meaning in one notation, if it has one.
    #[inline(always)]
    pub fn within(self, notation: Notations) -> Option<Outcome> {
        OUTCOMES.get(self.only(notation).0.trailing_zeros() as usize / 16).copied()
    }
}
