//! Positions on a grid, and steps between them.

use crate::text::{Text, text};

/// A row and a column, counted from 0.
pub type Cell = (usize, usize);

/// A step by rows and columns.
pub type Step = (isize, isize);

pub const UP: Step = (-1, 0);
pub const DOWN: Step = (1, 0);
pub const LEFT: Step = (0, -1);
pub const RIGHT: Step = (0, 1);
pub const SIDES: [Step; 4] = [UP, DOWN, LEFT, RIGHT];
pub const CLOCKWISE: [Step; 4] = [UP, RIGHT, DOWN, LEFT];
pub const CORNERS: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
/// The sides, and then the corners.
pub const AROUND: [Step; 8] = [UP, DOWN, LEFT, RIGHT, (-1, -1), (-1, 1), (1, -1), (1, 1)];
/// A knight's.
pub const JUMPS: [Step; 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

/// How many rows and columns a grid has. A cell's index counts row by row, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub fn index(self, (row, col): Cell) -> usize {
        row * self.cols + col
    }

    pub fn cell(self, index: usize) -> Cell {
        (index / self.cols, index % self.cols)
    }

    pub fn contains(self, (row, col): Cell) -> bool {
        row < self.rows && col < self.cols
    }

    pub fn is_on_edge(self, (row, col): Cell) -> bool {
        row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols
    }

    /// Whether a cell is a wall beside the corridor that runs to and fro along every other row.
    pub(crate) fn is_zigzag_wall(self, (row, col): Cell) -> bool {
        let gap = if row % 4 == 1 { self.cols - 1 } else { 0 };
        row % 2 == 1 && row + 1 < self.rows && col != gap
    }

    /// Every cell, row by row.
    pub fn positions(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| (row, col)))
    }

    /// The cell at the bottom right.
    pub fn last(self) -> Cell {
        (self.rows - 1, self.cols - 1)
    }

    /// A cell as people count it, from 1.
    pub fn name(self, index: usize) -> Text {
        let (row, col) = (index / self.cols + 1, index % self.cols + 1);
        text!("row {row}, column {col}", "{row}행 {col}열")
    }

    /// A line of symbols for each row.
    pub fn draw(self, mut symbol: impl FnMut(Cell) -> char) -> String {
        let mut lines = String::with_capacity(self.cells() + self.rows);
        for row in 0..self.rows {
            lines.extend((0..self.cols).map(|col| symbol((row, col))).chain(['\n']));
        }
        lines
    }

    /// A line of numbers for each row, with spaces between them.
    pub fn draw_numbers(self, mut number: impl FnMut(Cell) -> i32) -> String {
        let mut lines = String::with_capacity(2 * self.cells());
        for row in 0..self.rows {
            for col in 0..self.cols {
                lines.push_str(itoa::Buffer::new().format(number((row, col))));
                lines.push(if col + 1 == self.cols { '\n' } else { ' ' });
            }
        }
        lines
    }

    /// The cell one step away, unless that is off the grid.
    pub fn beside(self, (row, col): Cell, (down, right): Step) -> Option<Cell> {
        let cell = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
        self.contains(cell).then_some(cell)
    }

    /// The cells that `steps` lead to.
    pub fn neighbours(self, cell: Cell, steps: &[Step]) -> impl Iterator<Item = Cell> {
        steps.iter().filter_map(move |&step| self.beside(cell, step))
    }

    /// Like [`beside`](Self::beside), by index.
    pub fn step(self, index: usize, step: Step) -> Option<usize> {
        self.beside(self.cell(index), step).map(|cell| self.index(cell))
    }

    /// The indices that `steps` lead to.
    pub fn around(self, index: usize, steps: &[Step]) -> impl Iterator<Item = usize> {
        steps.iter().filter_map(move |&step| self.step(index, step))
    }
}
