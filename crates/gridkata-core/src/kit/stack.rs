//! A stack of grids, laid side by side as one board, with a column of nothing between two.
//!
//! ```text
//! a a . b b . c c      a step to the next layer is a step of (columns + 1) to the right,
//! a a . b b . c c      so a search needs to know nothing of layers
//! ```

use super::recording::GAP;
use super::run::Run;
use crate::grid::{Grid, Size, Step};
use crate::input::CellValue;

pub fn side_by_side(layer: Size, layers: usize) -> Size {
    Size { rows: layer.rows, cols: layers * (layer.cols + 1) - 1 }
}

impl Run<'_> {
    /// Makes grids of one size the board. Also gives the steps to the layer before and the one after.
    pub fn stack(&mut self, layers: &[Grid<CellValue>]) -> (Grid<CellValue>, [Step; 2]) {
        let layer = self.as_read(layers[0].size());
        let size = side_by_side(layer, layers.len());
        let mut values = Vec::with_capacity(size.cells());
        for row in 0..layer.rows {
            for grid in layers {
                values.extend(&grid.values()[row * layer.cols..][..layer.cols]);
                values.push(GAP);
            }
            values.pop();
        }
        let (board, across) = (Grid::new(size, values), layer.cols as isize + 1);
        self.show(&board, layer);
        (board, [(0, -across), (0, across)])
    }
}
