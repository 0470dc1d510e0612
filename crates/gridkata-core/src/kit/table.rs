//! A table as it fills: entry by entry if it is small, and a row at a time if not.

use super::run::Run;
use crate::grid::Cell;

const MOST_CELLS_ONE_BY_ONE: usize = 400;

impl Run<'_> {
    /// Whether the board is small enough for a frame for each cell.
    pub fn draws_each_cell(&self) -> bool {
        self.is_drawn() && self.size.cells() <= MOST_CELLS_ONE_BY_ONE
    }

    /// Writes a number that has been worked out from `sources` into a cell, in the style `filled`.
    ///
    /// On a small board it takes a frame, with the styles `just-filled` and `source`.
    pub fn fill(
        &mut self,
        (cell, number): (Cell, i32),
        sources: impl IntoIterator<Item = Cell>,
        (caption, numbers): (&'static str, &[usize]),
    ) {
        self.paint_number(cell, "filled", number);
        if self.draws_each_cell() {
            self.mark(sources, "source");
            self.mark([cell], "just-filled");
            self.frame(caption, numbers);
        }
    }

    /// On a large board, takes the frame `row`, with the row's number.
    pub fn end_row(&mut self, row: usize) {
        if !self.draws_each_cell() {
            self.frame("row", &[row + 1]);
        }
    }
}
