//! Packs a stream of symbols into a grid of open and blocked cells.
//!
//! One vector comparison turns 64 symbols into a word. A tall grid with rows shorter than a
//! word would waste most of its bits, so it is stored by columns.

use fearless_simd::{dispatch, prelude::*, u8x64};

use super::store::Store;
use super::{BitGrid, Machine};
use crate::grid::{Cell, Size};

/// Which cells are open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub bits: BitGrid,
    /// Each row of `bits` is a column of the grid.
    pub transposed: bool,
}

impl Terrain {
    pub fn size(&self) -> Size {
        let (rows, cols) = self.stored((self.bits.rows, self.bits.cols));
        Size { rows, cols }
    }

    /// Where a cell of the grid lies in `bits`.
    pub fn stored(&self, (row, col): Cell) -> Cell {
        if self.transposed { (col, row) } else { (row, col) }
    }

    /// One value for each cell, row by row.
    pub fn unpack<T: Copy>(&self, open: T, blocked: T) -> Vec<T> {
        let Size { rows, cols } = self.size();
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            let is_open = |col| self.bits.get(self.stored((row, col)));
            cells.extend((0..cols).map(|col| if is_open(col) { open } else { blocked }));
        }
        cells
    }
}

/// A [`Terrain`] under construction. It grows with the cells that arrive, not with its size.
pub struct Packer {
    rows: usize,
    cols: usize,
    /// Where the next symbol goes.
    next: Cell,
    words: Store,
    /// The words of each column, in place of `words`, if the grid is stored by columns.
    columns: Vec<Vec<u64>>,
}

impl Packer {
    pub fn new(rows: usize, cols: usize) -> Self {
        let by_columns = cols < 64 && rows >= 64;
        let columns = vec![Vec::new(); if by_columns { cols } else { 0 }];
        let words = Store::new(rows.saturating_mul(cols.div_ceil(64)));
        Self { rows, cols, next: (0, 0), words, columns }
    }

    /// Appends symbols that all belong to one row. Any but `wall` is open.
    #[inline]
    pub fn push(&mut self, machine: Machine, run: &[u8], wall: u8) {
        let (row, col) = self.next;
        self.next =
            if col + run.len() == self.cols { (row + 1, 0) } else { (row, col + run.len()) };
        if !self.columns.is_empty() {
            for (column, &symbol) in self.columns[col..].iter_mut().zip(run) {
                push_bits(column, row, u64::from(symbol != wall), 1);
            }
            return;
        }
        if col == 0 {
            self.words.settle(machine);
        }
        let (blocks, rest) = run.as_chunks();
        if !blocks.is_empty() {
            dispatch!(machine.level, simd => for block in blocks {
                push_bits(&mut self.words.recent, col, open_in_block(simd, block, wall), 64);
            });
        }
        if !rest.is_empty() {
            push_bits(&mut self.words.recent, col, open_in_few(rest, wall), rest.len());
        }
    }

    /// Appends whole rows, one from the start of every `pitch` bytes.
    pub fn push_rows(&mut self, machine: Machine, lines: &[u8], pitch: usize, wall: u8) {
        let (row, cols, count) = (self.next.0, self.cols, lines.len() / pitch);
        self.next.0 += count;
        if self.columns.is_empty() {
            self.words.settle(machine);
            let words = &mut self.words.recent;
            dispatch!(machine.level, simd => for line in lines.chunks_exact(pitch) {
                pack_row(simd, words, &line[..cols], wall);
            });
        }
        for (col, column) in self.columns.iter_mut().enumerate() {
            for band in lines.chunks(64 * pitch) {
                let symbols = band.chunks_exact(pitch).map(|line| &line[col]);
                let length = symbols.len();
                push_bits(column, row, open_in_few(symbols, wall), length);
            }
        }
    }

    pub fn finish(self) -> Terrain {
        let Self { rows, cols, words, columns, .. } = self;
        if columns.is_empty() {
            let bits = BitGrid { rows, cols, words: words.finish() };
            return Terrain { bits, transposed: false };
        }
        let bits = BitGrid { rows: cols, cols: rows, words: columns.concat() };
        Terrain { bits, transposed: true }
    }
}

/// Appends the lowest `count` of `bits` to words that hold `length` bits, modulo 64.
#[inline(always)]
fn push_bits(words: &mut Vec<u64>, length: usize, bits: u64, count: usize) {
    let used = length % 64;
    match words.last_mut() {
        Some(last) if used > 0 => {
            *last |= bits << used;
            if used + count > 64 {
                words.push(bits >> (64 - used));
            }
        }
        _ => words.push(bits),
    }
}

#[inline(always)]
fn pack_row<V: Simd>(simd: V, words: &mut Vec<u64>, symbols: &[u8], wall: u8) {
    let (blocks, rest) = symbols.as_chunks();
    for block in blocks {
        words.push(open_in_block(simd, block, wall));
    }
    if !rest.is_empty() {
        words.push(match symbols.last_chunk() {
            Some(overlapping) => open_in_block(simd, overlapping, wall) >> (64 - rest.len()),
            None => open_in_few(rest, wall),
        });
    }
}

#[inline(always)]
fn open_in_block<V: Simd>(simd: V, block: &[u8; 64], wall: u8) -> u64 {
    !u8x64::from_slice(simd, block).simd_eq(wall).to_bitmask()
}

/// For at most 64 symbols.
#[inline(always)]
fn open_in_few<'a>(symbols: impl IntoIterator<Item = &'a u8>, wall: u8) -> u64 {
    let bit = |(index, &symbol)| u64::from(symbol != wall) << index;
    symbols.into_iter().enumerate().map(bit).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn any_mix_of_rows_and_runs_gives_the_same_cells() {
        let mut rng = Rng::new(4);
        for _ in 0..200 {
            let [rows, cols] = [(); 2].map(|()| rng.choose(&[1, 3, 63, 64, 65, 128, 200]));
            let symbols: Vec<u8> = (0..rows * cols).map(|_| rng.choose(b".X")).collect();
            for machine in Machine::all() {
                let (mut packer, mut done) = (Packer::new(rows, cols), 0);
                while done < symbols.len() {
                    let rest = &symbols[done..];
                    if done % cols == 0 && rng.percent(30) {
                        let length = (rng.below(rest.len() / cols) + 1) * cols;
                        packer.push_rows(machine, &rest[..length], cols, b'X');
                        done += length;
                    } else {
                        let length = rng.below(cols - done % cols) + 1;
                        packer.push(machine, &rest[..length], b'X');
                        done += length;
                    }
                }
                assert!(packer.finish().unpack(b'.', b'X') == symbols, "{rows}x{cols} {machine:?}");
            }
        }
    }
}
