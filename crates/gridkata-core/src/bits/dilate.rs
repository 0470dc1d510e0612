//! Grows a region by many steps in one pass.
//!
//! A region that has already grown `a` steps is a union of diamonds of radius `a`. For any
//! `b <= max(a, 1)`, a cell is within `b` more steps exactly if it, or the cell `b` away in one
//! of the four directions, is in the region; a cell past the edge stands for the cell at the
//! edge. So the radius can double in each pass.
//!
//! Cost: five sweeps over each block of rows, while that block is in the cache.

use fearless_simd::dispatch;

use super::{BitGrid, Machine, set_range};

const BLOCK_WORDS: usize = 512;

/// Writes `region`, grown by `steps`, over `grown`, which has the same size.
pub fn dilate(machine: Machine, region: &BitGrid, steps: usize, grown: &mut BitGrid) {
    let stride = region.stride();
    let block_rows = (BLOCK_WORDS / stride).max(1);
    let mask = |columns| {
        let mut row = vec![0; stride];
        set_range(&mut row, columns);
        row.repeat(block_rows)
    };
    let pass = Pass {
        region,
        steps,
        fed_from_left: mask(steps..region.cols),
        fed_from_right: mask(0..region.cols.saturating_sub(steps)),
    };
    machine.halves(region.words.len(), &mut grown.words, stride, |first, half| {
        for (index, block) in half.chunks_mut(block_rows * stride).enumerate() {
            let start = first + index * block_rows * stride;
            dispatch!(machine.level, _ => pass.grow(start, block));
        }
    });
}

struct Pass<'a> {
    region: &'a BitGrid,
    steps: usize,
    /// For a whole block, the cells that have a cell `steps` to that side in their own row.
    /// With these a block shifts as one long row, however short its rows are.
    fed_from_left: Vec<u64>,
    fed_from_right: Vec<u64>,
}

impl Pass<'_> {
    /// Fills the whole rows of `block`, which starts at word `start` of the grid.
    #[inline(always)]
    fn grow(&self, start: usize, block: &mut [u64]) {
        let words = &self.region.words;
        let own = &words[start..][..block.len()];
        block.copy_from_slice(own);

        let distance = self.steps.saturating_mul(self.region.stride());
        let skipped = distance.saturating_sub(start).min(block.len());
        or_into(&mut block[skipped..], &words[start.saturating_sub(distance)..]);
        or_into(block, words.get(start.saturating_add(distance)..).unwrap_or_default());

        if self.steps < self.region.cols {
            self.grow_sideways(own, block);
        }
        self.grow_from_edges(start / self.region.stride(), own, block);
    }

    #[inline(always)]
    fn grow_sideways(&self, own: &[u64], block: &mut [u64]) {
        let (words, bits) = (self.steps / 64, (self.steps % 64) as u32);
        let last = block.len() - 1;

        block[words] |= own[0] << bits & self.fed_from_left[words];
        let targets = block[words + 1..].iter_mut().zip(&self.fed_from_left[words + 1..]);
        for ((target, mask), (low, high)) in targets.zip(own.iter().zip(&own[1..])) {
            *target |= (high << bits | low >> 1 >> (63 - bits)) & mask;
        }

        block[last - words] |= own[last] >> bits & self.fed_from_right[last - words];
        let targets = block.iter_mut().zip(&self.fed_from_right);
        for ((target, mask), (low, high)) in targets.zip(own[words..].iter().zip(&own[words + 1..]))
        {
            *target |= (low >> bits | high << 1 << (63 - bits)) & mask;
        }
    }

    /// Serves the cells that are less than `steps` from an edge.
    #[inline(always)]
    fn grow_from_edges(&self, first_row: usize, own: &[u64], block: &mut [u64]) {
        let (BitGrid { rows, cols, .. }, stride) = (self.region, self.region.stride());
        let reach = self.steps.min(*cols);
        let pairs = block.chunks_exact_mut(stride).zip(own.chunks_exact(stride));
        for (row, (target, own)) in (first_row..).zip(pairs) {
            if row < self.steps {
                or_into(target, self.region.row(0));
            }
            if rows - row <= self.steps {
                or_into(target, self.region.row(rows - 1));
            }
            if reach > 1 && own[0] & 1 == 1 {
                set_range(target, 0..reach);
            }
            if reach > 1 && own[stride - 1] >> ((cols - 1) % 64) == 1 {
                set_range(target, cols - reach..*cols);
            }
        }
    }
}

#[inline(always)]
fn or_into(targets: &mut [u64], sources: &[u64]) {
    for (target, source) in targets.iter_mut().zip(sources) {
        *target |= source;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn agrees_with_distances_to_the_seeds() {
        let mut rng = Rng::new(2);
        for _ in 0..300 {
            let [rows, cols] = [(); 2].map(|()| rng.choose(&[1, 2, 9, 63, 64, 65, 130, 200]));
            let seeds = [(); 3].map(|()| (rng.below(rows), rng.below(cols)));
            let within = |radius| {
                BitGrid::from_fn(rows, cols, |(row, col)| {
                    seeds.iter().any(|&(r, c)| r.abs_diff(row) + c.abs_diff(col) <= radius)
                })
            };
            let radius = rng.choose(&[0, 1, 2, 5, 20, 64, 70, 128]);
            let some_steps = rng.below(radius.max(1)) + 1;
            let steps = rng.choose(&[some_steps, radius.max(1)]);
            let (region, expected) = (within(radius), within(radius + steps));
            for machine in Machine::all() {
                let mut grown = BitGrid::empty(rows, cols);
                dilate(machine, &region, steps, &mut grown);
                assert!(grown == expected, "{rows}x{cols} {seeds:?}, {radius} + {steps}");
            }
        }
    }
}
