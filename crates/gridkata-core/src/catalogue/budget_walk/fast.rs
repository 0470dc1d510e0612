//! budget-walk by counting only the steps that turn back.
//!
//! Call a sideways step *inward* if it leads towards the start's column. A walk with `g` inward
//! steps that ends `k` columns to the right has taken `g` lefts and `g + k` rights, and likewise
//! on the left. So only the least `g` matters, and outward steps are as free as vertical ones.
//!
//! The map is stored by columns, so that a vertical run lies inside words. Level `g` sweeps each
//! side outwards, visiting only the words that it has seeds in, and collects the seeds of level
//! `g + 1` as it goes. The two sides meet only in the start's column, so each can have a core.
//!
//! Cost: a word is visited once for each level that takes cells from it. That is once on an open
//! map, a few times in noise, and never more often than it has runs.

use fearless_simd::dispatch;

use super::seeds::Seeds;
use crate::bits::{BitGrid, Machine, Terrain, transpose};
use crate::grid::Cell;

/// With fewer rows than this, a word for each column would outgrow the input.
const FEWEST_ROWS_FOR_WORDS: usize = 16;

pub fn reachable_cells(machine: Machine, map: Terrain, start: Cell, budgets: [u32; 2]) -> u64 {
    let columns = match map.transposed {
        true => map.bits,
        false if map.bits.rows < FEWEST_ROWS_FOR_WORDS => {
            return super::low_map::reachable_cells(map.bits, start, budgets);
        }
        false => transpose(machine, &map.bits),
    };
    search(machine, columns, start, budgets.map(|budget| budget as usize))
}

fn search(
    machine: Machine,
    mut columns: BitGrid,
    (row, col): Cell,
    [lefts, rights]: [usize; 2],
) -> u64 {
    let stride = columns.stride();
    let mut work = columns.words.len();
    let (left, rest) = columns.words.split_at_mut(col * stride);
    let (centre, right) = rest.split_at_mut(stride);
    let (mut left, mut right) = (Side::new(left, stride, true), Side::new(right, stride, false));

    let mut seeds = Seeds::new(stride);
    seeds.add(row / 64, 1 << (row % 64));
    let (mut reached, mut taken) = (0, Vec::new());
    for level in 0..=lefts.min(rights) {
        taken.clear();
        reached += seeds.flood(centre, |word, run| taken.push((word, run)));
        machine.join(
            work,
            || dispatch!(machine.level, _ => left.sweep(&taken, lefts - level)),
            || dispatch!(machine.level, _ => right.sweep(&taken, rights - level)),
        );
        for side in [&mut left, &mut right] {
            side.to_centre.drain(..).for_each(|(word, run)| seeds.add(word, run & centre[word]));
        }
        // A seed costs about as much as a few dozen words of a plain pass.
        work = 32 * left.inward.len().min(right.inward.len());
        if seeds.is_empty() && left.inward.is_empty() && right.inward.is_empty() {
            break;
        }
    }
    reached + left.reached + right.reached
}

/// Cells that an inward step enters.
#[derive(Clone, Copy, Default)]
struct Entry {
    distance: u32,
    word: u32,
    cells: u64,
}

/// The columns on one side of the start. Cells are cleared as they are taken.
struct Side<'a> {
    free: &'a mut [u64],
    stride: usize,
    is_left: bool,
    reached: u64,
    /// The entries of the next level, nearest first.
    inward: Vec<Entry>,
    /// The cells from which the next level can step into the start's column.
    to_centre: Vec<(usize, u64)>,
    /// Scratch space that is kept from level to level.
    due: Vec<Entry>,
    seeds: [Seeds; 2],
}

impl<'a> Side<'a> {
    fn new(free: &'a mut [u64], stride: usize, is_left: bool) -> Self {
        let seeds = [(); 2].map(|()| Seeds::new(if free.is_empty() { 0 } else { stride }));
        let (inward, to_centre, due) = (Vec::new(), Vec::new(), Vec::new());
        Self { free, stride, is_left, reached: 0, inward, to_centre, due, seeds }
    }

    /// Takes all that one level reaches within `reach` columns of the start.
    #[inline(always)]
    fn sweep(&mut self, centre: &[(usize, u64)], reach: usize) {
        let Self { free, stride, is_left, reached, inward, to_centre, due, seeds } = self;
        let (stride, width) = (*stride, free.len() / *stride);
        let reach = reach.min(width);
        std::mem::swap(due, inward);
        inward.clear();
        if reach == 0 {
            return;
        }
        let [here, ahead] = seeds;
        for &(word, run) in centre {
            here.add(word, run);
        }
        let mut due = &due[..];
        let mut distance = 1;
        loop {
            if here.is_empty() {
                distance = due.first().map_or(usize::MAX, |entry| entry.distance as usize);
            }
            if distance > reach {
                return;
            }
            while let Some((entry, rest)) = due.split_first()
                && entry.distance as usize == distance
            {
                here.add(entry.word as usize, entry.cells);
                due = rest;
            }
            let index = if *is_left { width - distance } else { distance - 1 };
            let (before, rest) = free.split_at_mut(index * stride);
            let (column, after) = rest.split_at_mut(stride);
            let (before, after) = (before.rchunks(stride).next(), after.chunks(stride).next());
            let (inner, outer) = if *is_left { (after, before) } else { (before, after) };
            let outer = outer.filter(|_| distance < reach);
            *reached += here.flood(
                column,
                #[inline(always)]
                |word, run| {
                    if let Some(outer) = outer {
                        ahead.add(word, run & outer[word]);
                    }
                    let Some(inner) = inner else { return to_centre.push((word, run)) };
                    // Pushing and taking back is cheaper than a branch that cannot be predicted.
                    let cells = run & inner[word];
                    inward.push(Entry { distance: distance as u32 - 1, word: word as u32, cells });
                    inward.truncate(inward.len() - usize::from(cells == 0));
                },
            );
            std::mem::swap(here, ahead);
            distance += 1;
        }
    }
}
