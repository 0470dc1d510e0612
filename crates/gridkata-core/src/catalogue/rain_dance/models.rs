//! rain-dance as wrong programs see it: the plain simulation, with one rule bent at a time.
//! A move costs O(N²).

use super::reference::WINDS;
use super::{Move, RainDance};
use crate::grid::{CORNERS, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quirk {
    None,
    /// Diagonal neighbours wrap past the top and the left, and maybe past the other edges.
    WrapsDiagonals {
        everywhere: bool,
    },
    FormsWhereItRained,
    FormsAboveTwo,
    /// Marks of rain stay, and so stop clouds from forming.
    KeepsMarks,
    /// Marks stay, and say which cells copy water.
    CopiesByKeptMarks,
}

#[derive(Clone)]
pub struct Sky {
    pub size: Size,
    pub water: Vec<u64>,
    pub clouds: Vec<usize>,
    marks: Vec<bool>,
}

impl Sky {
    pub fn new(board: &RainDance) -> Self {
        let n = board.side;
        let size = Size { rows: n, cols: n };
        let clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)].map(|cell| size.index(cell));
        let water = board.amounts.iter().map(u64::from).collect();
        Self { size, water, clouds: clouds.to_vec(), marks: vec![false; n * n] }
    }

    pub fn total(&self) -> u64 {
        self.water.iter().sum()
    }

    pub fn landing(&self, cloud: usize, step: Move) -> usize {
        let n = self.size.rows;
        let ((row, col), (down, right)) = (self.size.cell(cloud), step.offset(n));
        self.size.index(((row + down) % n, (col + right) % n))
    }

    /// The lower of the row and the column that a cloud gets to before wrapping.
    pub fn lowest_index(&self, cloud: usize, step: Move) -> i64 {
        let ((row, col), (down, right)) =
            (self.size.cell(cloud), WINDS[step.direction as usize - 1]);
        let unwrapped = |at: usize, sign: isize| at as i64 + sign as i64 * i64::from(step.steps);
        unwrapped(row, down).min(unwrapped(col, right))
    }

    /// The pairs of a cell that the move rains on and a diagonal neighbour that only the same
    /// rain makes wet.
    pub fn freshly_wet_pairs(&self, step: Move) -> Vec<[usize; 2]> {
        let mut is_fresh = vec![false; self.water.len()];
        let landings: Vec<usize> =
            self.clouds.iter().map(|&cloud| self.landing(cloud, step)).collect();
        landings.iter().for_each(|&cell| is_fresh[cell] = self.water[cell] == 0);
        let pairs = landings
            .iter()
            .flat_map(|&cell| self.size.around(cell, &CORNERS).map(move |near| [cell, near]));
        pairs.filter(|&[_, near]| is_fresh[near]).collect()
    }

    pub fn advance(&mut self, step: Move, quirk: Quirk) {
        let cells = 0..self.water.len();
        if !matches!(quirk, Quirk::KeepsMarks | Quirk::CopiesByKeptMarks) {
            self.marks.fill(false);
        }
        let mut copiers: Vec<usize> =
            self.clouds.iter().map(|&cloud| self.landing(cloud, step)).collect();
        for &cell in &copiers {
            self.water[cell] += 1;
            self.marks[cell] = quirk != Quirk::FormsWhereItRained;
        }
        if quirk == Quirk::CopiesByKeptMarks {
            copiers = cells.clone().filter(|&cell| self.marks[cell]).collect();
        }
        for cell in copiers {
            self.water[cell] += self.wet_corners(cell, quirk);
        }
        let least = if quirk == Quirk::FormsAboveTwo { 3 } else { 2 };
        self.clouds.clear();
        for cell in cells {
            if self.water[cell] >= least && !self.marks[cell] {
                self.water[cell] -= 2;
                self.clouds.push(cell);
            }
        }
    }

    fn wet_corners(&self, cell: usize, quirk: Quirk) -> u64 {
        let (n, (row, col)) = (self.size.rows, self.size.cell(cell));
        let beside = |at: usize, sign: isize| match (at.checked_add_signed(sign), quirk) {
            (Some(near), _) if near < n => Some(near),
            (None, Quirk::WrapsDiagonals { .. }) => Some(n - 1),
            (Some(_), Quirk::WrapsDiagonals { everywhere: true }) => Some(0),
            _ => None,
        };
        let corners =
            CORNERS.iter().filter_map(|&(down, right)| beside(row, down).zip(beside(col, right)));
        corners.filter(|&near| self.water[self.size.index(near)] > 0).count() as u64
    }
}
