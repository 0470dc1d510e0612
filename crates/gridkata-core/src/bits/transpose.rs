//! Turns the rows of a bit grid into columns.
//!
//! A 64×64 square is transposed by swapping its off-diagonal quarters, then theirs, six levels
//! deep. Eight squares side by side go through the same swaps, one in each vector lane.
//! Cost: about two vector operations and one store for each word.

use fearless_simd::{dispatch, prelude::*, u64x8};

use super::{BitGrid, Machine};

const LANES: usize = 8;

pub fn transpose(machine: Machine, grid: &BitGrid) -> BitGrid {
    let mut turned = BitGrid::empty(grid.cols, grid.rows);
    let panel_words = 64 * LANES * turned.stride();
    machine.halves(grid.words.len(), &mut turned.words, panel_words, |first, half| {
        for (index, panel) in half.chunks_mut(panel_words).enumerate() {
            let first_word = (first / panel_words + index) * LANES;
            dispatch!(machine.level, simd => transpose_panel(simd, grid, first_word, panel));
        }
    });
    turned
}

/// Fills `panel` with the columns of `grid` that lie in eight words from `first_word` on.
#[inline(always)]
fn transpose_panel<V: Simd>(simd: V, grid: &BitGrid, first_word: usize, panel: &mut [u64]) {
    let bands = grid.rows.div_ceil(64);
    for band in 0..bands {
        let mut squares = [u64x8::splat(simd, 0); 64];
        for (row, lanes) in (band * 64..grid.rows).zip(&mut squares) {
            // Words past the row's end become columns past the panel's end, which are dropped.
            let words = &grid.words[row * grid.stride() + first_word..];
            match words.first_chunk::<LANES>() {
                Some(full) => *lanes = u64x8::from_slice(simd, full),
                None => lanes.as_mut_slice()[..words.len()].copy_from_slice(words),
            }
        }
        let mut low_halves = u64::from(u32::MAX);
        for size in [32, 16, 8, 4, 2, 1] {
            for pair in squares.chunks_exact_mut(2 * size) {
                let (top, bottom) = pair.split_at_mut(size);
                for (top, bottom) in top.iter_mut().zip(bottom) {
                    let differences = ((*top >> size as u32) ^ *bottom) & low_halves;
                    *top ^= differences << size as u32;
                    *bottom ^= differences;
                }
            }
            low_halves ^= low_halves << (size / 2);
        }
        for (col, column) in panel.chunks_exact_mut(bands).enumerate() {
            column[band] = squares[col % 64].as_slice()[col / 64 % LANES];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn agrees_with_moving_each_cell() {
        let mut rng = Rng::new(3);
        for rows in [1, 63, 64, 65, 130] {
            for cols in [1, 64, 65, 511, 512, 513, 1100] {
                let grid = BitGrid::from_fn(rows, cols, |_| rng.percent(50));
                let expected = BitGrid::from_fn(cols, rows, |(row, col)| grid.get((col, row)));
                for machine in Machine::all() {
                    assert!(transpose(machine, &grid) == expected, "{rows}x{cols} {machine:?}");
                }
            }
        }
    }
}
