//! A whole column of a walk, whose runs are filled in vector lanes. Cost: O(1) for each word.

use super::free::Free;
use crate::bits::fill;

/// A word for each band.
#[derive(Clone)]
pub struct Column {
    /// The cells that the walk has taken, or before that its ways in.
    pub runs: Vec<u64>,
    /// The cells that are left.
    pub free: Vec<u64>,
}

impl Column {
    /// With one way in, in this row.
    pub fn around(map: &Free, row: usize) -> Self {
        let mut runs = vec![0; map.bands];
        runs[row / 64] = 1 << (row % 64);
        Self { runs, free: vec![0; map.bands] }
    }

    /// Becomes column `col`, takes its runs that lie beside the present ones, and counts their cells.
    #[inline(always)]
    pub fn take(&mut self, map: &Free, col: usize) -> u64 {
        let Self { runs, free } = self;
        map.read_column(col, free);
        flood(runs, free);
        for (free, run) in free.iter_mut().zip(&*runs) {
            *free ^= run;
        }
        map.write_column(col, free);
        runs.iter().map(|run| u64::from(run.count_ones())).sum()
    }
}

/// Turns seeds into the whole runs of `free` that hold one.
#[inline(always)]
fn flood(runs: &mut [u64], free: &[u64]) {
    for (run, &free) in runs.iter_mut().zip(free) {
        *run = fill(*run & free, free);
    }
    let is_cut = |(runs, free): (&[u64; 2], &[u64; 2])| {
        (runs[0] >> 63 ^ runs[1]) & free[0] >> 63 & free[1] & 1
    };
    if runs.array_windows().zip(free.array_windows()).map(is_cut).fold(0, |any, own| any | own) == 0
    {
        return;
    }
    // A run that crosses the edges of words is carried up the column, and then down it.
    let mut carry = 0;
    for (run, &free) in runs.iter_mut().zip(free).rev() {
        *run |= !u64::MAX.unbounded_shr(free.leading_ones()) & u64::wrapping_neg(carry);
        carry = *run & 1;
    }
    let mut carry = 0;
    for (run, &free) in runs.iter_mut().zip(free) {
        *run |= (free.wrapping_add(carry) ^ free) & free;
        carry = *run >> 63;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn a_flood_takes_what_spreading_by_cells_does() {
        let mut rng = Rng::new(7);
        for _ in 0..500 {
            let (words, walls, seeded) = (rng.below(9) + 1, rng.choose(&[0, 1, 30]), rng.below(9));
            let free: Vec<bool> = (0..64 * words).map(|_| !rng.percent(walls)).collect();
            let (mut runs, mut naive) = (vec![0; words], vec![false; free.len()]);
            for cell in (0..seeded).map(|_| rng.below(free.len())) {
                runs[cell / 64] |= 1 << (cell % 64);
                (cell..free.len()).take_while(|&below| free[below]).for_each(|i| naive[i] = true);
                (0..=cell).rev().take_while(|&above| free[above]).for_each(|i| naive[i] = true);
            }
            let pack = |cells: &[bool]| -> Vec<u64> {
                let word =
                    |bits: &[bool]| bits.iter().rfold(0, |word, &bit| 2 * word + u64::from(bit));
                cells.chunks(64).map(word).collect()
            };
            flood(&mut runs, &pack(&free));
            assert_eq!(runs, pack(&naive));
        }
    }
}
