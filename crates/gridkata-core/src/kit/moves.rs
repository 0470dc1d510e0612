//! The steps from a cell, as the twist of a run leaves them.

use super::twist::{ORDERS, Slip, Twist};
use crate::grid::{CORNERS, Cell, DOWN, LEFT, RIGHT, Size, Step, UP};

pub struct Moves {
    size: Size,
    steps: Vec<Step>,
    wraps_top_and_left: bool,
    wraps_bottom_and_right: bool,
}

impl Moves {
    pub fn new(size: Size, steps: &[Step], slip: Slip) -> Self {
        let wrap = slip.variant_of(Twist::EDGES_WRAP);
        Self {
            size,
            steps: twisted(steps, slip),
            wraps_top_and_left: wrap.is_some(),
            wraps_bottom_and_right: wrap == Some(0),
        }
    }

    /// The cells that one step leads to, in the order in which they are tried.
    pub fn from(&self, (row, col): Cell) -> impl Iterator<Item = Cell> {
        self.steps.iter().filter_map(move |&(down, right)| {
            Some((self.along(row, down, self.size.rows)?, self.along(col, right, self.size.cols)?))
        })
    }

    #[inline]
    fn along(&self, from: usize, step: isize, length: usize) -> Option<usize> {
        match from.checked_add_signed(step) {
            Some(to) if to < length => Some(to),
            Some(to) => self.wraps_bottom_and_right.then_some(to % length),
            None if self.wraps_top_and_left => {
                Some((from as isize + step).rem_euclid(length as isize) as usize)
            }
            None => None,
        }
    }
}

pub fn twisted(steps: &[Step], slip: Slip) -> Vec<Step> {
    let mut steps = steps.to_vec();
    if slip.is(Twist::CORNERS_JOIN) {
        steps.extend(CORNERS);
    }
    if slip.is(Twist::RIGHT_AND_DOWN_ONLY) {
        steps.retain(|&(down, right)| down >= 0 && right >= 0);
    }
    if let Some(variant) = slip.variant_of(Twist::MOVE_MISSING) {
        let side = [UP, LEFT, DOWN, RIGHT].get(variant).filter(|side| steps.contains(side));
        let lost = side.or(steps.get(variant)).copied();
        steps.retain(|&step| Some(step) != lost);
    }
    for twist in [Twist::DEPTH_FIRST, Twist::ONE_MARK_FOR_ALL_STATES, Twist::FIRST_VISIT_KEPT] {
        if let Some(variant) = slip.variant_of(twist) {
            reorder(&mut steps, variant % ORDERS);
        }
    }
    steps
}

/// Puts the first four steps in one of their [`ORDERS`].
pub fn reorder(steps: &mut [Step], mut order: usize) {
    for last in 1..steps.len().min(4) {
        steps.swap(last, order % (last + 1));
        order /= last + 1;
    }
}
