//! Finds the nearest uncovered tile as the crow flies, for a search to head for.

use super::grid::Cell;
use super::matching::Matching;

/// A block's row and column. Floats, since a squared distance can outgrow 32 bits.
#[derive(Clone, Copy)]
pub(super) struct Spot(f32, f32);

impl Spot {
    #[inline]
    pub fn of(block: usize, wide: usize) -> Spot {
        Spot((block as u32 / wide as u32) as f32, (block as u32 % wide as u32) as f32)
    }

    #[inline]
    pub fn squared_distance(self, other: Spot) -> f32 {
        (self.0 - other.0).powi(2) + (self.1 - other.1).powi(2)
    }
}

pub(super) struct Targets {
    /// Sorted along the board's longer side.
    sorted: Vec<(Spot, Cell)>,
    along: fn(Spot) -> f32,
}

impl Targets {
    pub fn new(matching: &Matching, cells: &[Cell]) -> Targets {
        let grid = matching.grid;
        let along: fn(Spot) -> f32 = if grid.rows >= grid.columns { |s| s.0 } else { |s| s.1 };
        let mut sorted: Vec<_> = cells.iter().map(|&c| (Spot::of(c.block, grid.wide), c)).collect();
        sorted.sort_by_key(|target| along(target.0) as u32);
        Targets { sorted, along }
    }

    pub fn nearest(&self, matching: &Matching, from: Spot) -> Option<Spot> {
        let along = self.along;
        let middle = self.sorted.partition_point(|target| along(target.0) < along(from));
        let (mut nearest, mut least) = (None, f32::MAX);
        let mut consider = |&(spot, cell): &(Spot, Cell)| {
            let distance = spot.squared_distance(from);
            if distance < least && matching.is_uncovered(cell) {
                nearest = Some(spot);
                least = distance;
            }
            (along(spot) - along(from)).powi(2) < least
        };
        self.sorted[middle..].iter().all(&mut consider);
        self.sorted[..middle].iter().rev().all(&mut consider);
        nearest
    }
}
