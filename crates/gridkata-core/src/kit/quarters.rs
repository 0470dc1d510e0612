//! Squares that are cut into quarters until each has one colour.
//!
//! Each level of cuts looks at a cell at most once: O(N² log N).

use super::run::Run;
use super::twist::Twist;
use crate::grid::{Cell, Grid, Size};
use crate::rng::Rng;

#[derive(Clone, Copy)]
pub struct Square {
    /// Its top left cell.
    pub corner: Cell,
    /// A power of two.
    pub side: usize,
}

impl Square {
    pub fn whole(size: Size) -> Self {
        Self { corner: (0, 0), side: size.rows }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (top, left) = self.corner;
        Size::square(self.side).positions().map(move |(row, col)| (top + row, left + col))
    }

    /// In reading order.
    pub fn quarters(self) -> [Self; 4] {
        let ((top, left), side) = (self.corner, self.side / 2);
        [(top, left), (top, left + side), (top + side, left), (top + side, left + side)]
            .map(|corner| Self { corner, side })
    }
}

impl Run<'_> {
    /// Whether all cells of a square hold the same.
    pub fn has_one_colour<T: PartialEq>(&mut self, grid: &Grid<T>, square: Square) -> bool {
        let differs = |&cell: &Cell| grid[cell] != grid[square.corner];
        let is_looked_at = |(row, col): Cell| row < square.side && col < square.side;
        let mut others = square.cells().filter(differs).peekable();
        let is_mixed = others.peek().is_some();
        if is_mixed && self.slip.is(Twist::OFFSET_LEFT_OUT) && !others.any(is_looked_at) {
            self.blame(square.cells());
            return true;
        }
        !is_mixed
    }
}

/// Two colours in pieces of all sizes, with quarters that repeat and specks that spoil a large piece.
/// Its side is the largest power of two up to `longest`.
pub fn patchwork(longest: usize, rng: &mut Rng) -> Grid<bool> {
    let mut grid = Grid::filled(Size::square(1 << longest.ilog2()), false);
    let (size, cuts) = (grid.size(), rng.choose(&[60, 80, 95]));
    patch(&mut grid, Square::whole(size), cuts, rng);
    if rng.percent(30) {
        grid[size.cell(rng.below(size.cells()))] ^= true;
    }
    grid
}

/// The most pieces, the deepest cut for one cell, and no cut at all. Sides are as for [`patchwork`].
pub fn hardest_to_cut(longest: usize) -> [(&'static str, Grid<bool>); 3] {
    let size = Size::square(1 << longest.ilog2());
    let grid = |is_set: &dyn Fn(Cell) -> bool| Grid::from_fn(size, is_set);
    [
        ("chequered", grid(&|(row, col)| (row + col) % 2 == 1)),
        ("last-cell-differs", grid(&|cell| cell == size.last())),
        ("one-colour", grid(&|_| true)),
    ]
}

/// `cuts` is the share of squares that are cut, in percent.
fn patch(grid: &mut Grid<bool>, square: Square, cuts: i64, rng: &mut Rng) {
    if square.side == 1 || !rng.percent(cuts) {
        let colour = rng.percent(50);
        square.cells().for_each(|cell| grid[cell] = colour);
        return;
    }
    let shared_seed = (square.side > 2 && rng.percent(20)).then(|| rng.seed());
    for quarter in square.quarters() {
        patch(grid, quarter, cuts, &mut Rng::new(shared_seed.unwrap_or_else(|| rng.seed())));
    }
}
