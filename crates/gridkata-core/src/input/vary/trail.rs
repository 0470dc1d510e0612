//! Thin, winding trails in solid ground, on which every step is needed.
//!
//! A depth-first walk opens a cell only if no other open cell is within one step of it, and prefers
//! the steps that it has taken least. So there is one route between any two cells, and a program that
//! lacks one of its moves loses the way. The far corner joins last, as deep as it can, which makes the
//! route between the corners long. It costs a few looks at each cell.

use crate::grid::{CORNERS, JUMPS, SIDES, Size, Step};
use crate::rng::Rng;

/// The steps that a trail takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Sides,
    King,
    /// Steps to a side as well.
    Knight,
}

/// For each cell of the trail, its number of steps from the top left.
pub fn trail(size: Size, gait: Gait, rng: &mut Rng) -> Vec<Option<u32>> {
    let more: &[Step] = match gait {
        Gait::Sides => &[],
        Gait::King => &CORNERS,
        Gait::Knight => &JUMPS,
    };
    let steps = [&SIDES[..], more].concat();
    let goal = size.cells() - 1;
    let gates: Vec<usize> = size.around(goal, &steps).collect();
    let mut depths = vec![None; size.cells()];
    depths[0] = Some(0);
    // Each cell of the route with the step that led to it, and how often the route takes each step.
    let (mut route, mut uses) = (vec![(0, 0)], vec![0_i64; steps.len()]);
    let mut order: Vec<usize> = (0..steps.len()).collect();
    while let Some(&(here, last_step)) = route.last() {
        rng.shuffle(&mut order);
        // With sides alone, the rarest step first would only make a staircase.
        if gait != Gait::Sides {
            order.sort_by_key(|&step| uses[step]);
        }
        let is_apart = |&(next, _): &(usize, usize)| {
            let is_free = depths[next].is_none() && next != goal && !gates.contains(&next);
            is_free && size.around(next, &steps).all(|near| near == here || depths[near].is_none())
        };
        let mut onwards =
            order.iter().filter_map(|&step| Some((size.step(here, steps[step])?, step)));
        if let Some((next, step)) = onwards.find(is_apart) {
            depths[next] = Some(route.len() as u32);
            route.push((next, step));
            uses[step] += 1;
        } else {
            route.pop();
            uses[last_step] -= 1;
        }
    }
    let depth_before = |cell| size.around(cell, &steps).filter_map(|near| depths[near]).min();
    let deepest = gates.iter().filter_map(|&gate| Some((depth_before(gate)?, gate))).max();
    if let Some((depth, gate)) = deepest.filter(|_| !gates.contains(&0)) {
        (depths[gate], depths[goal]) = (Some(depth + 1), Some(depth + 2));
    }
    depths
}
