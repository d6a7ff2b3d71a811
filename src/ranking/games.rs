//! Checks that a table is a tournament, 64 × 64 games at a time.

use std::ops::Range;

use super::model::Tournament;

/// The rows that are checked together.
pub(super) const BAND: usize = 64;

/// The first cell in `rows` that disagrees with the same game's cell in an earlier row.
///
/// `rows` starts a band and stays within it.
pub(super) fn first_disagreement(table: &Tournament, rows: Range<usize>) -> Option<(usize, usize)> {
    if band_agrees(table, rows.clone()) {
        return None;
    }
    let mut cells = rows.flat_map(|row| (0..row).map(move |column| (row, column)));
    cells.find(|&(row, column)| table.cell(row, column) == table.cell(column, row))
}

/// Each block of the band must be the complement of its mirror block's transpose.
fn band_agrees(table: &Tournament, rows: Range<usize>) -> bool {
    let (band, row_words) = (rows.start / BAND, table.row_words());
    let word = |row: usize, block: usize| table.wins[row * row_words + block];
    (0..=band).all(|block| {
        let mut mirror = [0; BAND];
        for (slot, row) in mirror.iter_mut().zip(block * BAND..rows.end) {
            *slot = word(row, band);
        }
        transpose(&mut mirror);
        let undecided = rows.clone().zip(mirror).fold(0, |undecided, (row, losses)| {
            let earlier = if block < band { !0 } else { (1 << (row % BAND)) - 1 };
            undecided | !(word(row, block) ^ losses) & earlier
        });
        undecided == 0
    })
}

fn transpose(block: &mut [u64; BAND]) {
    swap_corners::<32>(block, 0x0000_0000_FFFF_FFFF);
    swap_corners::<16>(block, 0x0000_FFFF_0000_FFFF);
    swap_corners::<8>(block, 0x00FF_00FF_00FF_00FF);
    swap_corners::<4>(block, 0x0F0F_0F0F_0F0F_0F0F);
    swap_corners::<2>(block, 0x3333_3333_3333_3333);
    swap_corners::<1>(block, 0x5555_5555_5555_5555);
}

/// Swaps the two off-diagonal quarters of every square of side `2 * HALF`.
#[inline]
fn swap_corners<const HALF: usize>(block: &mut [u64; BAND], left_columns: u64) {
    for square in block.chunks_exact_mut(2 * HALF) {
        let (top, bottom) = square.split_at_mut(HALF);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            let difference = (*top >> HALF ^ *bottom) & left_columns;
            *top ^= difference << HALF;
            *bottom ^= difference;
        }
    }
}
