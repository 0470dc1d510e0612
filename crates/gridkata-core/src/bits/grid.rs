//! A grid with one bit for each cell.

use std::ops::Range;

use crate::grid::Cell;

/// Each row starts a new word, and bit `c % 64` of its word `c / 64` is column `c`.
/// The bits past the last column are always zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    pub rows: usize,
    pub cols: usize,
    pub words: Vec<u64>,
}

impl BitGrid {
    pub fn empty(rows: usize, cols: usize) -> Self {
        Self { rows, cols, words: vec![0; rows * cols.div_ceil(64)] }
    }

    /// Words in a row.
    #[inline]
    pub fn stride(&self) -> usize {
        self.cols.div_ceil(64)
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    #[inline]
    pub fn get(&self, (row, col): Cell) -> bool {
        self.words[row * self.stride() + col / 64] >> (col % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, (row, col): Cell, value: bool) {
        let index = row * self.stride() + col / 64;
        self.words[index] = self.words[index] & !(1 << (col % 64)) | u64::from(value) << (col % 64);
    }

    #[cfg(test)]
    pub fn from_fn(rows: usize, cols: usize, mut is_set: impl FnMut(Cell) -> bool) -> Self {
        let mut grid = Self::empty(rows, cols);
        for cell in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            grid.set(cell, is_set(cell));
        }
        grid
    }
}

/// Sets a range of the bits of a row.
#[inline]
pub fn set_range(row: &mut [u64], bits: Range<usize>) {
    if bits.is_empty() {
        return;
    }
    let (first, last) = (bits.start / 64, (bits.end - 1) / 64);
    let (head, tail) = (u64::MAX << (bits.start % 64), u64::MAX >> (63 - (bits.end - 1) % 64));
    if first == last {
        row[first] |= head & tail;
    } else {
        row[first] |= head;
        row[first + 1..last].fill(u64::MAX);
        row[last] |= tail;
    }
}
