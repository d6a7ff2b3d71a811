//! The evidence for a lower bound.

/// A weighted packing of cycles, which shows that every order has at least so many upsets.
///
/// A cycle lists players of whom each has a winning record against the next, and the last against
/// the first. Every order goes against one of those records. So if the cycles through each record
/// weigh no more than its margin, every order loses at least their total weight in margins.
///
/// Weights are fractions over one denominator. Nothing is checked until [`verify`](super::verify).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packing {
    denominator: u64,
    /// All the cycles end to end, as there may be millions.
    players: Vec<usize>,
    /// Each cycle's length and numerator.
    cycles: Vec<(usize, u64)>,
}

impl Packing {
    /// A packing with no cycles yet. Takes O(1) time.
    pub fn new(denominator: u64) -> Self {
        Self { denominator, players: Vec::new(), cycles: Vec::new() }
    }

    /// Adds a cycle that weighs `numerator` over the denominator. Takes time linear in its length.
    pub fn add_cycle(&mut self, players: impl IntoIterator<Item = usize>, numerator: u64) {
        let start = self.players.len();
        self.players.extend(players);
        self.cycles.push((self.players.len() - start, numerator));
    }

    /// The denominator of every weight. Takes O(1) time.
    pub fn denominator(&self) -> u64 {
        self.denominator
    }

    /// Each cycle's players and numerator. Takes O(1) time a cycle.
    pub fn cycles(&self) -> impl ExactSizeIterator<Item = (&[usize], u64)> {
        let mut rest = self.players.as_slice();
        self.cycles.iter().map(move |&(length, numerator)| {
            let cycle;
            (cycle, rest) = rest.split_at(length);
            (cycle, numerator)
        })
    }

    pub(super) fn renumbered(mut self, number: impl Fn(usize) -> usize) -> Self {
        self.players.iter_mut().for_each(|player| *player = number(*player));
        self
    }

    /// The total weight, rounded up, of a packing that is known to fit.
    pub(super) fn weight(&self) -> u64 {
        self.cycles.iter().map(|cycle| cycle.1).sum::<u64>().div_ceil(self.denominator)
    }
}
