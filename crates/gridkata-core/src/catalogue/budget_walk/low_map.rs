//! budget-walk on a map of only a few rows, in place.
//!
//! A column of such a map would fill a small part of a word, so the search goes run by run on
//! the rows as they were read, one level for each sideways step. Cost: O(cells), and no memory
//! but the frontier.

use std::mem;
use std::ops::Range;

use crate::bits::BitGrid;
use crate::grid::Cell;

pub fn reachable_cells(mut free: BitGrid, start: Cell, [lefts, rights]: [u32; 2]) -> u64 {
    let (mut frontier, mut next) = (vec![(take_run(&mut free, start), start.1)], Vec::new());
    let (mut reached, mut steps) = (0, 0);
    while !frontier.is_empty() {
        steps += 1;
        for (rows, from) in frontier.drain(..) {
            reached += rows.len() as u64;
            for col in [from.wrapping_sub(1), from + 1] {
                let shift = col as i64 - start.1 as i64;
                let affordable =
                    steps - shift <= 2 * i64::from(lefts) && steps + shift <= 2 * i64::from(rights);
                for row in rows.clone() {
                    if affordable && col < free.cols && free.get((row, col)) {
                        next.push((take_run(&mut free, (row, col)), col));
                    }
                }
            }
        }
        mem::swap(&mut frontier, &mut next);
    }
    reached
}

/// Clears the vertical run through a free cell, and gives its rows.
fn take_run(free: &mut BitGrid, (row, col): Cell) -> Range<usize> {
    let top = (0..row).rfind(|&above| !free.get((above, col))).map_or(0, |wall| wall + 1);
    let end = (row..free.rows).find(|&below| !free.get((below, col))).unwrap_or(free.rows);
    (top..end).for_each(|row| free.set((row, col), false));
    top..end
}
