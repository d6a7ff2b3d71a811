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

/// Two blocks side by side, which the compiler can keep in one vector register.
type Pair = [[u64; 2]; BAND];

/// Each block of the band, transposed, must be the complement of its mirror block.
fn band_agrees(table: &Tournament, rows: Range<usize>) -> bool {
    let (band, row_words) = (rows.start / BAND, table.row_words());
    let rows_from =
        |first: usize| table.wins[first * row_words..rows.end * row_words].chunks(row_words);
    let in_band = (0..rows.len()).fold(0, |mask, row| mask | 1 << row);
    let mut undecided = 0;
    for first in (0..=band).step_by(2) {
        let mut pair = [[0; 2]; BAND];
        for (words, row) in pair.iter_mut().zip(rows_from(rows.start)) {
            *words = [row[first], row[band.min(first + 1)]];
        }
        transpose(&mut pair);
        for block in first..=band.min(first + 1) {
            let mut diagonal = u64::from(block == band);
            for (losses, row) in pair.iter().zip(rows_from(block * BAND)) {
                undecided |= !(row[band] ^ losses[block % 2] | diagonal);
                diagonal <<= 1;
            }
        }
    }
    undecided & in_band == 0
}

fn transpose(pair: &mut Pair) {
    swap_corners::<32>(pair, 0x0000_0000_FFFF_FFFF);
    swap_corners::<16>(pair, 0x0000_FFFF_0000_FFFF);
    swap_corners::<8>(pair, 0x00FF_00FF_00FF_00FF);
    swap_corners::<4>(pair, 0x0F0F_0F0F_0F0F_0F0F);
    swap_corners::<2>(pair, 0x3333_3333_3333_3333);
    swap_corners::<1>(pair, 0x5555_5555_5555_5555);
}

/// Swaps the two off-diagonal quarters of every square of side `2 * HALF`.
#[inline]
fn swap_corners<const HALF: usize>(pair: &mut Pair, left_columns: u64) {
    for square in pair.chunks_exact_mut(2 * HALF) {
        let (top, bottom) = square.split_at_mut(HALF);
        for (top, bottom) in top.iter_mut().zip(bottom) {
            for side in 0..2 {
                let difference = (top[side] >> HALF ^ bottom[side]) & left_columns;
                top[side] ^= difference << HALF;
                bottom[side] ^= difference;
            }
        }
    }
}
