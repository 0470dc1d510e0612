//! Paints a grid afresh: colours a relief with a few inks, adds odd cells, and puts the marks back.

use super::cells::{Scale, notable_cell};
use super::marks::Marks;
use super::relief::WALL;
use super::style::{Colouring, Style};
use crate::grid::{Cell, Size};
use crate::input::schema::{CellValue, Dimensions, GridPart, Spot};
use crate::input::values::Cells;
use crate::rng::Rng;

/// Paints in the plain style with this index, or else in any style. Gives the name of the relief, or
/// none if the plain style does not suit the grid.
pub fn repaint(
    grid: &GridPart,
    fields: &[i64],
    cells: &mut Cells,
    plain: Option<usize>,
    rng: &mut Rng,
) -> Option<&'static str> {
    let (scale, marks, mut placing) = (Scale::of(grid, fields), Marks { grid, fields }, rng.fork());
    let style = match plain {
        Some(index) => Style::plain(&scale, index)?,
        None => Style::any(&scale, rng),
    };
    let (found, size) = (marks.find(cells), cells.size);
    // The picture goes inside a fixed border, which would otherwise cut its corridors.
    let has_border = grid.fixed.iter().any(|fixed| matches!(fixed.spot, Spot::Border));
    let margin = usize::from(has_border && size.rows.min(size.cols) > 2);
    let inner = Dimensions { rows: size.rows - 2 * margin, cols: size.cols - 2 * margin, ..size };
    let on_grid = |index: usize| {
        let (line, col) = (index / inner.cols, index % inner.cols);
        let (layer, row) = (line / inner.rows, line % inner.rows);
        (layer * size.rows + row + margin) * size.cols + col + margin
    };
    let (picture, [lowest, highest]) = style.paint(&scale, inner, rng);
    for (index, value) in picture.values.into_iter().enumerate() {
        cells.values[on_grid(index)] = value;
    }
    let ends = [highest, lowest].map(on_grid);
    marks.scatter(&found, if style.marks_at_ends { &ends } else { &[] }, cells, &mut placing);
    Some(style.relief.name())
}

/// The black cells of a picture in black and white.
pub fn black_cells(size: Size, rng: &mut Rng) -> Vec<Cell> {
    let (scale, Size { rows, cols }) = (Scale::range(0, 1), size);
    let (picture, _) =
        Style::any(&scale, rng).paint(&scale, Dimensions { layers: 1, rows, cols }, rng);
    size.positions().filter(|&cell| picture.values[size.index(cell)] == 1).collect()
}

impl Style {
    /// Also gives the lowest cell of the first layer and the highest of the last.
    fn paint(&self, scale: &Scale, size: Dimensions, rng: &mut Rng) -> (Cells, [usize; 2]) {
        let (mut planting, layer) = (rng.fork(), size.layer());
        let (mut values, mut ends) = (Vec::with_capacity(size.cells()), [0; 2]);
        for _ in 0..size.layers {
            let heights = self.relief.heights(layer, rng);
            let sources = Vec::from_iter(layer.positions().map(|cell| self.source(layer, cell)));
            let open = || (0..layer.cells()).filter(|&at| heights[sources[at]] != WALL);
            let height = |&at: &usize| heights[sources[at]];
            if values.is_empty() {
                ends[0] = open().min_by_key(height).unwrap_or(0);
            }
            ends[1] = values.len() + open().max_by_key(height).unwrap_or(0);
            let colours = self.colour(scale, &heights, rng);
            values.extend(sources.iter().map(|&source| colours[source]));
        }
        let (mut cells, rng) = (Cells { size, values }, &mut planting);
        for count in 0..self.odd_cells {
            let index = if count == 0 && self.relief.has_walls() {
                ends[1]
            } else if rng.percent(75) {
                notable_cell(&cells, rng)
            } else {
                rng.below(size.cells())
            };
            cells.values[index] = scale.value(self.odd.draw(rng));
        }
        (cells, ends)
    }

    fn colour(&self, scale: &Scale, heights: &[u32], rng: &mut Rng) -> Vec<CellValue> {
        let floor = heights.iter().copied().min().unwrap_or(0);
        let top = heights.iter().copied().filter(|&height| height != WALL).max().unwrap_or(floor);
        let levels = u64::from(top - floor) + 1;
        let place = |height: u32| {
            if self.odd_percent > 0 && rng.percent(self.odd_percent) {
                return self.odd.draw(rng);
            }
            let rise = height - floor;
            match &self.colouring {
                _ if height == WALL => self.wall.draw(rng),
                Colouring::Split { percent, inks } => {
                    inks[usize::from(100 * u64::from(rise) >= percent * levels)].draw(rng)
                }
                Colouring::Bands { width, inks } => {
                    inks[(rise / width) as usize % inks.len()].draw(rng)
                }
                Colouring::Ramp { start, step } => start + step * i64::from(rise),
            }
        };
        heights.iter().copied().map(place).map(|place| scale.value(place)).collect()
    }

    /// The index of the painted cell that a cell shows, after flips and mirrors.
    fn source(&self, size: Size, (row, col): Cell) -> usize {
        let along = |axis: usize, at: usize, length: usize| {
            let opposite = length - 1 - at;
            match (self.mirrors[axis], self.flips[axis]) {
                (true, _) => at.min(opposite),
                (false, true) => opposite,
                (false, false) => at,
            }
        };
        size.index((along(0, row, size.rows), along(1, col, size.cols)))
    }
}
