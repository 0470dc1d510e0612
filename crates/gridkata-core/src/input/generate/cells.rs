//! Fills a grid: paints a shape with the grid's own values, then sets the counted ones right.

use super::shape::{Pattern, Shape};
use crate::grid::Size;
use crate::input::schema::{Alphabet, Bounds, CellValue, Count, Dimensions, GridPart, Spot};
use crate::input::values::Cells;
use crate::rng::Rng;

pub struct Painter<'a> {
    pub grid: &'a GridPart,
    pub fields: &'a [i64],
    pub shape: Shape,
    /// The first two marks, such as swans, go to the ends of the shape.
    pub far_apart: bool,
    pub rng: &'a mut Rng,
}

/// The values that a grid is painted with.
struct Palette {
    open: CellValue,
    wall: CellValue,
    /// Other values that may occur any number of times.
    extras: Vec<CellValue>,
    /// The cells are amounts from `open` to `wall`, not kinds of terrain.
    is_scale: bool,
}

impl Painter<'_> {
    pub fn paint(&mut self, size: Dimensions) -> Cells {
        let palette = self.palette();
        let mut cells = Cells { size, values: Vec::with_capacity(size.cells()) };
        let mut ends = Vec::new();
        for _ in 0..size.layers {
            let mut pattern = Pattern::new(self.shape, size.layer(), self.rng);
            if self.shape.has_corridors() {
                self.join_open_corners(&palette, size.layer(), &mut pattern);
            }
            ends = vec![cells.values.len() + pattern.ends[1], pattern.ends[0]];
            self.paint_layer(&palette, &pattern, &mut cells.values);
        }
        if !self.far_apart {
            ends.clear();
        }
        for count in &self.grid.counts {
            self.settle(count, &palette, &mut ends, &mut cells);
        }
        cells
    }

    /// An exit in a corner would otherwise be walled in where the sides are even.
    fn join_open_corners(&self, palette: &Palette, size: Size, pattern: &mut Pattern) {
        let (last_row, last_col) = size.last();
        for fixed in self.grid.fixed.iter().filter(|fixed| fixed.value == palette.open) {
            if let Spot::Corner { bottom, right } = fixed.spot {
                let row = if bottom { last_row } else { 0 };
                let col = if right { last_col } else { 0 };
                pattern.join(size, (row, col));
            }
        }
    }

    fn palette(&mut self) -> Palette {
        let grid = self.grid;
        let (mut values, is_scale): (Vec<CellValue>, _) = match &grid.alphabet {
            Alphabet::Symbols(list) | Alphabet::Choices(list) => (list.clone(), false),
            Alphabet::Numbers(range) => {
                let (min, max) = range.get(Bounds::Official).eval(self.fields);
                let [min, max] = [min, max].map(|end| end.clamp(i32::MIN.into(), i32::MAX.into()));
                let all = min as CellValue..=max.max(min) as CellValue;
                if max - min < 4 || (max - min < 10 && grid.wall.is_some()) {
                    (all.collect(), false)
                } else {
                    let mut free = all.filter(|&value| !grid.is_mark(value));
                    ([free.next(), free.next_back()].into_iter().flatten().collect(), true)
                }
            }
        };
        let any = values.first().copied().unwrap_or_default();
        values.retain(|&v| !grid.is_mark(v) && grid.open != Some(v) && grid.wall != Some(v));
        if !is_scale {
            // With no word on which value is the wall, each gets its turn.
            self.rng.shuffle(&mut values);
        }
        let wall = grid.wall.or_else(|| values.pop());
        let open = grid.open.or_else(|| values.pop()).or(wall).unwrap_or(any);
        Palette { open, wall: wall.unwrap_or(open), extras: values, is_scale }
    }

    fn paint_layer(&mut self, palette: &Palette, pattern: &Pattern, values: &mut Vec<CellValue>) {
        let (low, high) = (i64::from(palette.open), i64::from(palette.wall));
        let shape = self.shape;
        let extra_percent = match shape.is_scattered() && !palette.extras.is_empty() {
            true => self.rng.choose(&[0, 2, 10, 50]),
            false => 0,
        };
        values.extend(pattern.blocked.iter().map(|&blocked| match (palette.is_scale, shape) {
            (true, Shape::Wet) => self.rng.between(low, high) as CellValue,
            (true, Shape::Dry) => self.rng.between(low, high.min(low + 2)) as CellValue,
            (true, Shape::Noise) if blocked => self.rng.between(low, high) as CellValue,
            _ if blocked => palette.wall,
            _ if extra_percent > 0 && self.rng.percent(extra_percent) => {
                self.rng.choose(&palette.extras)
            }
            _ => palette.open,
        }));
    }

    /// Adds or removes cells until a counted value occurs as often as declared.
    fn settle(
        &mut self,
        count: &Count,
        palette: &Palette,
        ends: &mut Vec<usize>,
        cells: &mut Cells,
    ) {
        let (grid, size, total) = (self.grid, cells.size, cells.values.len());
        let fixed = |index: usize| {
            let fixed =
                grid.fixed_at(size, index / size.cols % size.rows, index % size.cols, self.fields);
            fixed.map(|fixed| fixed.value)
        };
        let holds = |&(index, &value): &(usize, &CellValue)| {
            count.value == if grid.fixed.is_empty() { value } else { fixed(index).unwrap_or(value) }
        };
        let mut present = cells.values.iter().enumerate().filter(holds).count() as i64;
        let (min, max) = count.range.eval(self.fields);
        let wanted = if grid.is_mark(count.value) {
            self.rng.between(min, max.min(min.max(total as i64 / 4)))
        } else if min == 0 && !count.is_capped() {
            // Such a count forbids nothing, so it is there to say that the value matters.
            present.max(1)
        } else {
            present.min(max).max(min)
        };
        let filler = if count.value == palette.open { palette.wall } else { palette.open };
        // Random cells first; then a sweep, which is sure to find the last free ones.
        let (guesses, sweep_from) =
            (wanted.abs_diff(present).min(total as u64) * 8, self.rng.below(total));
        let mut order = (0..guesses)
            .map(|_| self.rng.below(total))
            .chain((sweep_from..total).chain(0..sweep_from));
        while present != wanted
            && let Some(index) = ends.pop().or_else(|| order.next())
        {
            let cell = &mut cells.values[index];
            let is_spoken_for =
                grid.counts.iter().take_while(|c| c.value != count.value).any(|c| c.value == *cell);
            if fixed(index).is_some() || is_spoken_for {
                continue;
            }
            if present < wanted && *cell != count.value {
                (*cell, present) = (count.value, present + 1);
            } else if present > wanted && *cell == count.value {
                (*cell, present) = (filler, present - 1);
            }
        }
    }
}
