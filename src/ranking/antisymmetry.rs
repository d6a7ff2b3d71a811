//! Checks that every game has exactly one winner: each cell must differ from its mirror image.
//!
//! Reading a column of a bit matrix would touch a cache line for each bit. So the table is cut into
//! blocks of 64 × 64 cells, and each block is transposed and compared with its mirror block a word
//! at a time. Blocks are taken a *band* of 64 rows at a time, against the rows above, so a band can
//! be checked as soon as it is read. The whole table takes O(N²/64) operations on words, and six
//! passes over each block to transpose it.

use std::ops::Range;

use super::model::Tournament;

/// The rows in a band: as many as a word has bits, so that blocks are square.
pub(super) const BAND: usize = 64;

/// The first cell in `rows`, left of the diagonal, that equals its mirror image: both players won
/// that game, or neither did. Gives its row and column.
///
/// `rows` must start a band and stay within it.
pub(super) fn first_conflict(table: &Tournament, rows: Range<usize>) -> Option<(usize, usize)> {
    if band_is_antisymmetric(table, rows.clone()) {
        return None;
    }
    // Only a bad table gets here, and only once, so cell by cell is quick enough.
    let mut cells = rows.flat_map(|row| (0..row).map(move |column| (row, column)));
    cells.find(|&(row, column)| table.cell(row, column) == table.cell(column, row))
}

/// Two blocks side by side. The compiler can keep a row of both in one vector register.
type BlockPair = [[u64; 2]; BAND];

/// Whether each block of the band, transposed, is the complement of its mirror block.
fn band_is_antisymmetric(table: &Tournament, rows: Range<usize>) -> bool {
    // The band's number is also that of its block on the diagonal, and of that word in a row.
    let band = rows.start / BAND;
    let row_words = table.row_words();
    let wins = &table.wins[..rows.end * row_words];
    // A bit for each row of the band in which every cell differs from its mirror image.
    let mut sound = u64::MAX;
    let mut pair = [[0; 2]; BAND];
    for left in (0..=band).step_by(2) {
        let right = band.min(left + 1);
        for (words, row) in
            pair.iter_mut().zip(wins[rows.start * row_words..].chunks_exact(row_words))
        {
            *words = [row[left], row[right]];
        }
        if right == band {
            // A cell on the diagonal is its own mirror image. It is 0, so its copy is made 1.
            for (player, words) in pair.iter_mut().enumerate() {
                words[band % 2] |= 1 << player;
            }
        }
        transpose(&mut pair);
        for block in left..=right {
            // For each player of this block: who in the band beat them, and whom there they beat.
            let mut word = block * BAND * row_words + band;
            for lost_to in &pair {
                sound &= wins.get(word).map_or(u64::MAX, |beat| beat ^ lost_to[block % 2]);
                word += row_words;
            }
        }
    }
    let rows_present = (0..rows.len()).fold(0, |mask, row| mask | 1 << row);
    !sound & rows_present == 0
}

/// Transposes both blocks: swaps the top right and bottom left quarters, and then does the same
/// within every quarter at once, down to single bits.
fn transpose(pair: &mut BlockPair) {
    swap_quarters::<32>(pair, 0x0000_0000_FFFF_FFFF);
    swap_quarters::<16>(pair, 0x0000_FFFF_0000_FFFF);
    swap_quarters::<8>(pair, 0x00FF_00FF_00FF_00FF);
    swap_quarters::<4>(pair, 0x0F0F_0F0F_0F0F_0F0F);
    swap_quarters::<2>(pair, 0x3333_3333_3333_3333);
    swap_quarters::<1>(pair, 0x5555_5555_5555_5555);
}

/// Swaps the two off-diagonal quarters of every square of side `2 * HALF`. `left_columns` has the
/// left half of each square.
#[inline]
fn swap_quarters<const HALF: usize>(pair: &mut BlockPair, left_columns: u64) {
    for square in pair.chunks_exact_mut(2 * HALF) {
        let (top, bottom) = square.split_at_mut(HALF);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            for side in 0..2 {
                // A delta swap: flipping the bits in which two values differ exchanges them.
                let difference = (top[side] >> HALF ^ bottom[side]) & left_columns;
                top[side] ^= difference << HALF;
                bottom[side] ^= difference;
            }
        }
    }
}
