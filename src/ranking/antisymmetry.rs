//! Checks that every game has exactly one winner: each cell must differ from its mirror image.
//!
//! Reading a column of a bit matrix would touch a cache line for each bit. So the table is cut into
//! blocks of 64 × 64 cells, and each block is transposed and compared with its mirror block a word
//! at a time. Blocks are taken a *band* of 64 rows at a time, against the rows above, so a band can
//! be checked as soon as it is read. The whole table takes O(N²/64) operations on words, and six
//! passes over each block to transpose it.

use std::ops::Range;

use super::model::Tournament;
use crate::text::vectorised;

/// The rows in a band: as many as a word has bits, so that blocks are square.
pub(super) const BAND: usize = 64;

/// The first cell in `rows`, left of the diagonal, that equals its mirror image: both players won
/// that game, or neither did. Gives its row and column.
///
/// `rows` must start a band and stay within it.
pub(super) fn first_conflict(table: &Tournament, rows: Range<usize>) -> Option<(usize, usize)> {
    if vectorised(
        #[inline(always)]
        || band_is_antisymmetric(table, rows.clone()),
    ) {
        return None;
    }
    // Only a bad table gets here, and only once, so cell by cell is quick enough.
    let mut cells = rows.flat_map(|row| (0..row).map(move |column| (row, column)));
    cells.find(|&(row, column)| table.cell(row, column) == table.cell(column, row))
}

/// The blocks that are transposed at once: a row of all of them fills one AVX2 register.
const LANES: usize = 4;
/// That many blocks side by side, row by row. The compiler vectorises a flat array best.
type Blocks = [u64; LANES * BAND];

/// Whether each block of the band, transposed, is the complement of its mirror block.
#[inline(always)]
fn band_is_antisymmetric(table: &Tournament, rows: Range<usize>) -> bool {
    // The band's number is also that of its block on the diagonal, and of that word in a row.
    let band = rows.start / BAND;
    let row_words = table.row_words();
    let wins = &table.wins[..rows.end * row_words];
    // A bit for each row of the band in which every cell differs from its mirror image.
    let mut sound = u64::MAX;
    let mut blocks = [0; LANES * BAND];
    for first in (0..=band).step_by(LANES) {
        let last = band.min(first + LANES - 1);
        let band_rows = wins[rows.start * row_words..].chunks_exact(row_words);
        for (words, row) in blocks.chunks_exact_mut(LANES).zip(band_rows) {
            for (lane, word) in words.iter_mut().enumerate() {
                *word = row[last.min(first + lane)];
            }
        }
        if last == band {
            // A cell on the diagonal is its own mirror image. It is 0, so its copy is made 1.
            for (player, words) in blocks.chunks_exact_mut(LANES).enumerate() {
                words[band % LANES] |= 1 << player;
            }
        }
        transpose(&mut blocks);
        for block in first..=last {
            // For each player of this block: who in the band beat them, and whom there they beat.
            let mut word = block * BAND * row_words + band;
            for lost_to in blocks.chunks_exact(LANES) {
                sound &= wins.get(word).map_or(u64::MAX, |beat| beat ^ lost_to[block % LANES]);
                word += row_words;
            }
        }
    }
    let rows_present = (0..rows.len()).fold(0, |mask, row| mask | 1 << row);
    !sound & rows_present == 0
}

/// Transposes each block: swaps the top right and bottom left quarters, and then does the same
/// within every quarter at once, down to single bits.
#[inline(always)]
fn transpose(blocks: &mut Blocks) {
    swap_quarters::<32>(blocks, 0x0000_0000_FFFF_FFFF);
    swap_quarters::<16>(blocks, 0x0000_FFFF_0000_FFFF);
    swap_quarters::<8>(blocks, 0x00FF_00FF_00FF_00FF);
    swap_quarters::<4>(blocks, 0x0F0F_0F0F_0F0F_0F0F);
    swap_quarters::<2>(blocks, 0x3333_3333_3333_3333);
    swap_quarters::<1>(blocks, 0x5555_5555_5555_5555);
}

/// Swaps the two off-diagonal quarters of every square of side `2 * HALF`. `left_columns` has the
/// left half of each square.
#[inline(always)]
fn swap_quarters<const HALF: usize>(blocks: &mut Blocks, left_columns: u64) {
    for square in blocks.chunks_exact_mut(2 * HALF * LANES) {
        let (top, bottom) = square.split_at_mut(HALF * LANES);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            // A delta swap: flipping the bits in which two values differ exchanges them.
            let difference = (*top >> HALF ^ *bottom) & left_columns;
            *top ^= difference << HALF;
            *bottom ^= difference;
        }
    }
}
