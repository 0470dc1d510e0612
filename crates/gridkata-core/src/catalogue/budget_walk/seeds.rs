//! The cells of one column that a walk has entered, and the vertical runs that they open.
//!
//! A few seeds are followed word by word from a list. If most words hold one, the whole column is
//! filled in vector lanes instead. Cost: O(1) for each word that holds a seed or gains cells.

use crate::bits::fill;

pub struct Seeds {
    cells: Vec<u64>,
    /// The first `count` of these are the words that hold seeds.
    words: Vec<u32>,
    count: usize,
}

impl Seeds {
    pub fn new(stride: usize) -> Self {
        Self { cells: vec![0; stride], words: vec![0; stride + 1], count: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    pub fn add(&mut self, word: usize, cells: u64) {
        self.words[self.count] = word as u32;
        self.count += usize::from((self.cells[word] == 0) & (cells != 0));
        self.cells[word] |= cells;
    }

    /// Takes from `column` every run that holds a seed, reports it word by word, and counts it.
    #[inline(always)]
    pub fn flood(&mut self, column: &mut [u64], mut report: impl FnMut(usize, u64)) -> u64 {
        if 2 * self.count > column.len() {
            return self.flood_every_word(column, report);
        }
        let mut taken = 0;
        while self.count > 0 {
            self.count -= 1;
            let word = self.words[self.count] as usize;
            let free = column[word];
            let run = fill(std::mem::take(&mut self.cells[word]) & free, free);
            column[word] = free ^ run;
            taken += u64::from(run.count_ones());
            report(word, run);
            let (above, below) = (word.wrapping_sub(1), word + 1);
            if column.get(above).is_some_and(|free| run << 63 & free != 0) {
                self.add(above, 1 << 63);
            }
            if column.get(below).is_some_and(|free| run >> 63 & free != 0) {
                self.add(below, 1);
            }
        }
        taken
    }

    #[inline(always)]
    fn flood_every_word(&mut self, column: &mut [u64], mut report: impl FnMut(usize, u64)) -> u64 {
        self.count = 0;
        let runs = &mut self.cells[..column.len()];
        for (run, &free) in runs.iter_mut().zip(&*column) {
            *run = fill(*run & free, free);
        }
        // A run that crosses the edges of words is carried up the column, and then down it.
        let mut carry = 0;
        for (run, &free) in runs.iter_mut().zip(&*column).rev() {
            *run |= !u64::MAX.unbounded_shr(free.leading_ones()) & u64::wrapping_neg(carry);
            carry = *run & 1;
        }
        let (mut carry, mut taken) = (0, 0);
        for (word, (run, free)) in runs.iter_mut().zip(column).enumerate() {
            let run = std::mem::take(run) | (free.wrapping_add(carry) ^ *free) & *free;
            carry = run >> 63;
            *free ^= run;
            taken += u64::from(run.count_ones());
            report(word, run);
        }
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn few_seeds_and_many_take_what_spreading_by_cells_does() {
        let mut rng = Rng::new(7);
        for _ in 0..500 {
            let (stride, walls, seeded) = (rng.below(9) + 1, rng.choose(&[0, 1, 30]), rng.below(9));
            let free: Vec<bool> = (0..64 * stride).map(|_| !rng.percent(walls)).collect();
            let (mut seeds, mut naive) = (Seeds::new(stride), vec![false; free.len()]);
            for cell in (0..seeded).map(|_| rng.below(free.len())) {
                seeds.add(cell / 64, 1 << (cell % 64));
                (cell..free.len()).take_while(|&below| free[below]).for_each(|i| naive[i] = true);
                (0..=cell).rev().take_while(|&above| free[above]).for_each(|i| naive[i] = true);
            }
            let pack = |cells: &[bool]| -> Vec<u64> {
                let word =
                    |bits: &[bool]| bits.iter().rfold(0, |word, &bit| 2 * word + u64::from(bit));
                cells.chunks(64).map(word).collect()
            };
            let mut reported = vec![0; stride];
            let taken = seeds.flood(&mut pack(&free), |word, run| reported[word] |= run);
            assert_eq!(reported, pack(&naive));
            assert_eq!(taken, naive.iter().filter(|&&cell| cell).count() as u64);
        }
    }
}
