//! The alternating forest that every search grows, a block at a time.
//!
//! Its roots are the *sources*: uncovered tiles of one colour. Tiles of that colour are *outer*
//! (at an even depth), and the others are *inner*. From an outer tile the forest grows to every
//! unvisited neighbour, and from an inner tile only to its partner. An inner tile with no partner
//! ends an augmenting path.
//!
//! Invariant: from any visited tile, going to the parent of each inner tile and the partner of each
//! outer tile is an alternating path to a source.
//!
//! A tile is visited once, and each expansion of a block takes at least one tile off the frontier.
//! So growing a whole forest takes O(tiles) time, in whatever order the caller takes the blocks.

use crate::tiles::block::{BORDER, DIRECTIONS, DOWN, LEFT, LIGHT, RIGHT, UP};
use crate::tiles::block::{Direction, DirectionMap};
use crate::tiles::block::{each_way, follow_path, opposite, shift, step_across, step_within};
use crate::tiles::dominoes::Matching;
use crate::tiles::grid::Vertex;

pub(super) struct Forest<'a> {
    pub matching: &'a mut Matching,
    /// For each block, the tiles that may still lie on an augmenting path. No search visits others.
    pub active: Vec<u64>,
    pub blocks: Vec<BlockState>,
    /// The colour of the sources, as the tiles of a block that have it.
    outer_colour: u64,
}

/// The part of the forest that lies in one block.
#[derive(Clone, Copy)]
pub(super) struct BlockState {
    /// The active tiles that are not in the forest.
    pub unvisited: u64,
    /// The visited tiles that are not yet expanded. A block is queued while it has any.
    frontier: u64,
    /// The direction from each visited inner tile to the outer tile that it was reached from.
    parents: DirectionMap,
}

impl BlockState {
    /// The state of a block that the forest has not reached.
    #[inline]
    pub fn new(active: u64) -> BlockState {
        BlockState { unvisited: active, frontier: 0, parents: DirectionMap::default() }
    }
}

impl<'a> Forest<'a> {
    /// An empty forest. `active` must hold both tiles of a domino or neither.
    pub fn new(matching: &'a mut Matching, active: Vec<u64>) -> Forest<'a> {
        let blocks = active.iter().copied().map(BlockState::new).collect();
        Forest { matching, active, blocks, outer_colour: LIGHT }
    }

    /// The uncovered tiles of `block` that an augmenting path may still cover.
    #[inline]
    pub fn active_uncovered(&self, block: usize) -> u64 {
        self.matching.blocks[block].uncovered & self.active[block]
    }

    /// Removes the forest from `block`, and leaves only the tiles `active` of it active.
    #[inline]
    pub fn reset(&mut self, block: usize, active: u64) {
        self.active[block] = active;
        self.blocks[block] = BlockState::new(active);
    }

    /// Adds a source, of the same colour as any others. True if its block must now be enqueued.
    #[inline]
    pub fn add_source(&mut self, source: Vertex) -> bool {
        let state = &mut self.blocks[source.block];
        self.outer_colour = source.colour();
        state.unvisited &= !source.bit;
        state.frontier |= source.bit;
        state.frontier == source.bit
    }

    /// Grows the forest from the frontier of `block` as far as it can go within that block, and one
    /// step into the blocks around. Calls `enqueue` for each of those that had no frontier before.
    ///
    /// Gives the ends of augmenting paths that it finds in `block`. With `stop_at_first_end` it
    /// returns as soon as it has one, and the forest must be cleared before it is grown again.
    #[inline(always)]
    pub fn expand(
        &mut self,
        block: usize,
        stop_at_first_end: bool,
        mut enqueue: impl FnMut(usize),
    ) -> u64 {
        let dominoes = self.matching.blocks[block];
        let mut state = self.blocks[block];
        // For each direction, the tiles whose partner lies that way.
        let matched = each_way(|way| dominoes.partners.pointing(way) & !dominoes.uncovered);
        let matched_within = each_way(|way| matched[way] & !BORDER[way]);
        let stop_at = if stop_at_first_end { dominoes.uncovered } else { 0 };

        // Each round is two levels of a breadth-first search. `outer` and `inner` are the newest.
        let mut outer = state.frontier & self.outer_colour;
        let mut inner = state.frontier & !self.outer_colour;
        let (mut all_outer, mut all_inner) = (0, inner);
        let mut unvisited_inner = state.unvisited & !self.outer_colour;
        loop {
            // Along matched edges. A partner is reached in no other way, so it is unvisited.
            for way in DIRECTIONS {
                outer |= shift(inner & matched_within[way], way);
            }
            all_outer |= outer;
            // Along unmatched edges. A shift that wraps round to another row lands on an outer
            // tile, so the mask of inner tiles removes it at no extra cost.
            let [right, left, down, up] = each_way(|way| shift(outer, way));
            inner = (right | left | down | up) & unvisited_inner;
            unvisited_inner ^= inner;
            all_inner |= inner;
            // A tile reached by a step right has its parent to the left, and so on. Of several
            // steps to one tile, the first of right, left, down and up counts.
            let vertical = inner & !(right | left);
            state.parents.vertical |= vertical;
            state.parents.backward |= inner & right | vertical & down;
            if inner == 0 || all_inner & stop_at != 0 {
                break;
            }
            outer = 0;
        }
        let unvisited = state.unvisited & !(all_outer | all_inner);
        self.blocks[block] = BlockState { unvisited, frontier: 0, ..state };

        if all_inner & stop_at == 0 {
            let (grid, blocks) = (self.matching.grid, &mut self.blocks[..]);
            let next = |way: Direction| grid.next_block_unclamped(block, way);
            let moving = |way: Direction| all_outer | all_inner & matched[way];
            // Written out, since the compiler does not unroll a loop this long.
            grow_into(blocks, next(RIGHT), moving(RIGHT), RIGHT, &mut enqueue);
            grow_into(blocks, next(LEFT), moving(LEFT), LEFT, &mut enqueue);
            grow_into(blocks, next(DOWN), moving(DOWN), DOWN, &mut enqueue);
            grow_into(blocks, next(UP), moving(UP), UP, &mut enqueue);
        }
        all_inner & dominoes.uncovered
    }

    /// Swaps the matched and unmatched edges of the path from `end` back to its source, which gains
    /// a domino. Each part of the path that lies in one block is rewritten at once.
    #[inline]
    pub fn augment(&mut self, end: Vertex) {
        let mut entry = end;
        // The direction from `entry` to the tile before it. For `end` it has no effect.
        let mut came_from = RIGHT;
        loop {
            let dominoes = &mut self.matching.blocks[entry.block];
            let parents = self.blocks[entry.block].parents;
            let to_source = dominoes.partners.select(self.outer_colour, parents);
            let sources = dominoes.uncovered & self.outer_colour;
            let moving = each_way(|way| to_source.pointing(way) & !sources);
            let (path, last) = follow_path(moving, entry.bit, opposite(came_from));

            // Each inner tile is now matched to its parent, so that outer tile must point back:
            // left after a step right, and so on. After a step left, the default is correct.
            let inner = path & !self.outer_colour;
            let [right, _, down, up] = each_way(|way| step_within(inner & moving[way], way));
            let mut to_child = DirectionMap { backward: right | down, vertical: down | up };
            to_child.set(entry.bit, came_from);
            let new_partners = to_child.select(self.outer_colour, to_source);
            dominoes.partners = new_partners.select(path, dominoes.partners);
            dominoes.uncovered &= !path;

            if last & sources != 0 {
                return;
            }
            let way = to_source.get(last);
            entry = self.matching.grid.step_across(Vertex { block: entry.block, bit: last }, way);
            came_from = opposite(way);
        }
    }
}

/// Grows the forest by one step from `tiles` into the block `next`, if the board has that block.
#[inline(always)]
fn grow_into(
    blocks: &mut [BlockState],
    next: usize,
    tiles: u64,
    direction: Direction,
    enqueue: &mut impl FnMut(usize),
) {
    if let Some(state) = blocks.get_mut(next) {
        let reached = step_across(tiles, direction) & state.unvisited;
        if reached != 0 {
            if state.frontier == 0 {
                enqueue(next);
            }
            state.unvisited ^= reached;
            state.frontier |= reached;
            state.parents.set(reached, opposite(direction));
        }
    }
}
