//! A random corridor from the top left to the bottom right, for inputs whose best route must go up
//! and left too.
//!
//! A depth-first walk never steps beside its own earlier cells, and backs out of dead ends. O(cells).

use crate::grid::{Cell, Grid, SIDES, Size, Step};
use crate::rng::Rng;

/// Its cells in order, each one of `steps` from the last. There are none if it shuts itself off from
/// the goal.
pub fn corridor(size: Size, steps: &[Step], rng: &mut Rng) -> Vec<Cell> {
    let (mut is_dug, mut way) = (Grid::filled(size, false), vec![(0, 0)]);
    is_dug[(0, 0)] = true;
    while let Some(&here) = way.last() {
        if here == size.last() {
            return way;
        }
        let is_apart = |&cell: &Cell| {
            let touches = size.neighbours(cell, steps).filter(|&own| is_dug[own]).count();
            !is_dug[cell] && (touches == 1 || cell == size.last())
        };
        let choices = Vec::from_iter(size.neighbours(here, steps).filter(is_apart));
        if choices.is_empty() {
            way.pop();
        } else {
            let next = rng.choose(&choices);
            is_dug[next] = true;
            way.push(next);
        }
    }
    Vec::new()
}

/// Whether each cell is on a [`corridor`], with a few cells changed.
pub fn winding(size: Size, rng: &mut Rng) -> Grid<bool> {
    let changed = rng.between(0, 15);
    let mut is_on = Grid::filled(size, false);
    corridor(size, &SIDES, rng).into_iter().for_each(|cell| is_on[cell] = true);
    is_on.map(|&is_on| is_on != rng.percent(changed))
}
