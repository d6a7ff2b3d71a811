use super::aim::{Spot, Targets};
use super::block::LIGHT;
use super::flood::Flood;
use super::grid::Cell;
use super::matching::Matching;
use super::model::{Board, Player};
use super::search::{NEARBY, Outcome, Search};

/// How many turns a guided search gets for each block that it has to travel.
const DETOUR: usize = 16;

/// Who wins with best play: player 2 exactly when dominoes can cover the white tiles.
///
/// Costs at most as much as [`maximum_matching`], and stops at the first tile that must stay bare.
pub fn solve(board: &Board) -> Player {
    let count = |colour| board.white.iter().map(|&w| u64::count_ones(w & colour)).sum::<u32>();
    if count(LIGHT) != count(!LIGHT) {
        return Player::First;
    }
    let mut matching = Matching::empty(board);
    if matching.lay_forced() {
        return Player::First;
    }
    complete(&mut matching, |search| search.has_stranded);
    if matching.blocks.iter().all(|b| b.uncovered == 0) { Player::Second } else { Player::First }
}

/// As many dominoes as the white tiles can hold.
///
/// Takes close to O(tiles) time in practice, O(tiles²) at worst, and about 2 bytes a tile: up to
/// 10 on a board one tile wide.
pub fn maximum_matching(board: &Board) -> Matching {
    let mut matching = Matching::empty(board);
    matching.lay_forced();
    complete(&mut matching, |_| false);
    matching
}

/// Makes a matching of forced dominoes maximum, unless `is_settled` first.
///
/// Only `cover_by_survey` is needed for that. The other passes are cheaper ways to the same end.
fn complete(matching: &mut Matching, is_settled: impl Fn(&Search<'_>) -> bool) {
    let live = matching.undecided();
    matching.lay_greedily(&live);
    let mut roots = matching.uncovered_cells(|block| live[block]);
    let is_light = |root: &Cell| root.colour() == LIGHT;
    if roots.iter().all(is_light) || !roots.iter().any(is_light) {
        return;
    }
    let mut search = Search::new(Flood::new(matching, &live));
    // From both colours: searching from one pushes the other the same way all over the board,
    // and leaves the last tiles of the two colours at opposite edges.
    cover_while_it_pays(&mut search, &mut roots, |search, root| {
        if is_settled(search) { Outcome::Stranded } else { search.nearby(root) }
    });
    let (light, dark): (Vec<Cell>, Vec<Cell>) = roots.into_iter().partition(is_light);
    let (mut few, mut many) = if light.len() <= dark.len() { (light, dark) } else { (dark, light) };
    while !few.is_empty() && !is_settled(&search) {
        // In a crowd, a survey is the quicker way to learn which tiles to start with.
        if many.len() <= NEARBY + live.len() / 16 {
            cover_by_aiming(&mut search, &mut few, &many);
        }
        many.retain(|&cell| search.flood.matching.is_uncovered(cell));
        if !few.is_empty() && !is_settled(&search) {
            few = cover_by_survey(&mut search, &many);
        }
    }
}

/// Tries each root until failures outweigh successes, and keeps those that are still undecided.
fn cover_while_it_pays(
    search: &mut Search<'_>,
    roots: &mut Vec<Cell>,
    mut attempt: impl FnMut(&mut Search<'_>, Cell) -> Outcome,
) {
    let patience = 8 * NEARBY + search.flood.marks.len() / 4;
    let mut wasted = 0;
    roots.retain(|&root| {
        if wasted > patience || !search.flood.matching.is_uncovered(root) {
            return true;
        }
        let before = search.turns;
        let is_too_far = attempt(search, root) == Outcome::TooFar;
        let turns = search.turns - before;
        wasted = if is_too_far { wasted + turns } else { wasted.saturating_sub(NEARBY + turns) };
        is_too_far
    });
    roots.retain(|&root| search.flood.matching.is_uncovered(root));
}

/// Heads straight for the nearest target, which is quick where there is room.
fn cover_by_aiming(search: &mut Search<'_>, roots: &mut Vec<Cell>, targets: &[Cell]) {
    let targets = Targets::new(search.flood.matching, targets);
    let wide = search.flood.matching.grid.wide;
    // Close pairs first: a tile that takes another's target sends that one far afield.
    for reach in [0..16, 16..64, 64..256, 256..usize::MAX] {
        cover_while_it_pays(search, roots, |search, root| {
            let from = Spot::of(root.block, wide);
            targets.nearest(search.flood.matching, from).map_or(Outcome::Stranded, |aim| {
                let distance = from.squared_distance(aim).sqrt() as usize;
                if !reach.contains(&distance) {
                    return Outcome::TooFar;
                }
                // Positive floats sort as their bits do.
                let height = |block| Spot::of(block, wide).squared_distance(aim).to_bits();
                search.downhill(root, NEARBY + DETOUR * distance, height)
            })
        });
    }
}

/// Measures the true distance from `targets` and follows it down, for about as much work again.
///
/// Gains a domino if any can be gained. Gives the tiles of the other colour still undecided.
fn cover_by_survey(search: &mut Search<'_>, targets: &[Cell]) -> Vec<Cell> {
    let start = search.turns;
    let survey = search.survey(targets);
    let (area, mut roots, distances) = (search.turns - start, survey.ends, survey.distances);
    // The flood holds one path for free, and the longest would cost the most to find again.
    let farthest = match roots.pop() {
        Some(farthest) => farthest,
        None => return roots,
    };
    let share = 4 * area / (roots.len() + 1);
    search.flood.augment(farthest);
    search.keep_only_surveyed();
    roots.retain(|&root| {
        let distance = distances[root.block] as usize;
        let is_worth_trying = search.turns < start + 2 * area && 4 * distance < area;
        !is_worth_trying
            || search.downhill(root, share + DETOUR * distance, |b| distances[b]) == Outcome::TooFar
    });
    roots
}
