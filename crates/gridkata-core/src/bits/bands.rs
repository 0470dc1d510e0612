//! A bit grid whose words run down the columns.
//!
//! The rows are cut into bands of 64, and a band has one word for each column. That takes the same
//! room as its rows did, so a grid is turned in place, a band at a time, while the band is in the cache:
//!
//! ```text
//! a a a a      a b c d        A 64×64 square is turned by swapping its off-diagonal quarters,
//! b b b b  →   a b c d        then theirs, six levels deep. Eight squares side by side go through
//! c c c c      a b c d        the same swaps, one in each vector lane.
//! d d d d      a b c d
//! ```
//!
//! Cost: about two vector operations and one store for each word.

use fearless_simd::dispatch;

use super::{BitGrid, Machine, Terrain};

const LANES: usize = 8;

/// Bit `r % 64` of word `r / 64 * width + c` is the cell in row `r` and column `c`.
/// The bits past the last row and column are zero.
#[derive(Debug, PartialEq, Eq)]
pub struct Bands {
    pub count: usize,
    /// Words in a band, which may be more than the grid has columns.
    pub width: usize,
    pub words: Vec<u64>,
}

impl Bands {
    pub fn of(machine: Machine, Terrain { bits, transposed }: Terrain) -> Self {
        if transposed { Self::of_columns(&bits) } else { Self::of_rows(machine, bits) }
    }

    fn of_columns(columns: &BitGrid) -> Self {
        let (count, width) = (columns.stride(), columns.rows);
        let band = |band| (0..width).map(move |col| columns.row(col)[band]);
        Self { count, width, words: (0..count).flat_map(band).collect() }
    }

    fn of_rows(machine: Machine, grid: BitGrid) -> Self {
        let (count, stride) = (grid.rows.div_ceil(64), grid.stride());
        let (width, mut words) = (64 * stride, grid.words);
        words.resize(count * width, 0);
        machine.halves(words.len(), &mut words, width, |first, half| {
            let mut rows = Vec::new();
            for (index, band) in (first / width..).zip(half.chunks_exact_mut(width)) {
                rows.clear();
                rows.extend_from_slice(&band[..stride * (grid.rows - 64 * index).min(64)]);
                dispatch!(machine.level, _ => turn(&rows, stride, band));
            }
        });
        Self { count, width, words }
    }
}

#[inline(always)]
fn turn(rows: &[u64], stride: usize, band: &mut [u64]) {
    for (first_word, columns) in (0..).step_by(LANES).zip(band.chunks_mut(64 * LANES)) {
        let mut squares = [[0; LANES]; 64];
        for (lanes, row) in squares.iter_mut().zip(rows.chunks_exact(stride)) {
            let words = &row[first_word..];
            match words.first_chunk() {
                Some(full) => *lanes = *full,
                None => lanes.iter_mut().zip(words).for_each(|(lane, word)| *lane = *word),
            }
        }
        swap_quarters::<32>(&mut squares);
        swap_quarters::<16>(&mut squares);
        swap_quarters::<8>(&mut squares);
        swap_quarters::<4>(&mut squares);
        swap_quarters::<2>(&mut squares);
        swap_quarters::<1>(&mut squares);
        for (lane, square) in (0..LANES).zip(columns.as_chunks_mut::<64>().0) {
            for (column, lanes) in square.iter_mut().zip(&squares) {
                *column = lanes[lane];
            }
        }
    }
}

/// In every square whose side is twice `SIZE`.
#[inline(always)]
fn swap_quarters<const SIZE: usize>(squares: &mut [[u64; LANES]; 64]) {
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for pair in squares.chunks_exact_mut(2 * SIZE) {
        let (top, bottom) = pair.split_at_mut(SIZE);
        for (top, bottom) in top.as_flattened_mut().iter_mut().zip(bottom.as_flattened_mut()) {
            let differences = ((*top >> SIZE) ^ *bottom) & low_halves;
            *top ^= differences << SIZE;
            *bottom ^= differences;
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
                let columns = BitGrid::from_fn(cols, rows, |(row, col)| grid.get((col, row)));
                let machines = Machine::all().into_iter().map(|own| (own, &grid, false));
                for (machine, bits, transposed) in
                    machines.chain([(Machine::detect(), &columns, true)])
                {
                    let bands = Bands::of(machine, Terrain { bits: bits.clone(), transposed });
                    let mut expected = vec![0; rows.div_ceil(64) * bands.width];
                    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)))
                    {
                        expected[row / 64 * bands.width + col] |=
                            u64::from(grid.get((row, col))) << (row % 64);
                    }
                    assert!(bands.words == expected, "{rows}x{cols} {machine:?}");
                }
            }
        }
    }
}
