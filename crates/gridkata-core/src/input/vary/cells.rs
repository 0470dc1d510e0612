//! What the cells of a grid may hold, and some ways to pick a cell.

use crate::grid::{SIDES, Size};
use crate::input::schema::{Alphabet, Bounds, CellValue, GridPart};
use crate::input::values::Cells;
use crate::rng::Rng;

/// A range of numbers with more values than this is taken to have no marks at its ends.
const MOST_MARKS: usize = 16;

/// The values that are not marks, in order. Each is known by its place.
pub struct Scale {
    /// Empty for a range of numbers.
    listed: Vec<CellValue>,
    least: CellValue,
    pub last: i64,
    pub open: Option<i64>,
    pub wall: Option<i64>,
}

impl Scale {
    pub fn of(grid: &GridPart, fields: &[i64]) -> Self {
        let is_terrain = |&value: &CellValue| !grid.is_mark(value);
        let mut scale = match &grid.alphabet {
            Alphabet::Symbols(all) | Alphabet::Choices(all) => {
                let terrain: Vec<CellValue> = all.iter().copied().filter(is_terrain).collect();
                let listed = if terrain.is_empty() { all.clone() } else { terrain };
                Self { last: listed.len() as i64 - 1, listed, ..Self::range(0, 0) }
            }
            Alphabet::Numbers(range) => {
                let (min, max) = range.get(Bounds::Official).eval(fields);
                let [min, max] = [min, max.max(min)].map(|end| {
                    end.clamp(CellValue::MIN.into(), CellValue::MAX.into()) as CellValue
                });
                if max.abs_diff(min) as usize <= MOST_MARKS && (min..=max).any(|v| is_terrain(&v)) {
                    let listed: Vec<CellValue> = (min..=max).filter(is_terrain).collect();
                    Self { last: listed.len() as i64 - 1, listed, ..Self::range(0, 0) }
                } else {
                    let least = (min..=max).take(MOST_MARKS).find(is_terrain).unwrap_or(min);
                    let most = (least..=max).rev().take(MOST_MARKS).find(is_terrain);
                    Self::range(least, most.unwrap_or(max))
                }
            }
        };
        scale.open = grid.open.and_then(|value| scale.place(value));
        scale.wall = grid.wall.and_then(|value| scale.place(value));
        scale
    }

    pub fn range(least: CellValue, most: CellValue) -> Self {
        let last = i64::from(most) - i64::from(least);
        Self { listed: Vec::new(), least, last, open: None, wall: None }
    }

    /// A place past either end gives the value at that end.
    pub fn value(&self, place: i64) -> CellValue {
        let place = place.clamp(0, self.last);
        let of_a_range = || (i64::from(self.least) + place) as CellValue;
        self.listed.get(place as usize).copied().unwrap_or_else(of_a_range)
    }

    pub fn place(&self, value: CellValue) -> Option<i64> {
        if self.listed.is_empty() {
            Some(i64::from(value) - i64::from(self.least)).filter(|at| (0..=self.last).contains(at))
        } else {
            self.listed.iter().position(|&own| own == value).map(|at| at as i64)
        }
    }

    /// Whether the values are heights or costs, and not kinds of cell.
    pub fn has_amounts(&self) -> bool {
        self.last > 3 && self.wall.is_none()
    }

    /// What a cell holds where nothing is.
    pub fn plain(&self) -> CellValue {
        self.value(self.open.unwrap_or(0))
    }
}

/// A cell where programs slip: in a corner, at or next to an edge, or in the middle.
pub fn notable_cell(cells: &Cells, rng: &mut Rng) -> usize {
    let size = cells.size;
    let inset = usize::from(rng.percent(25));
    let is_corner = rng.percent(60);
    [size.layers, size.rows, size.cols].into_iter().fold(0, |index, length| {
        let (near, far) = (inset.min(length - 1), (length - 1).saturating_sub(inset));
        let places = [near, far, length / 2, rng.below(length)];
        index * length + rng.choose(&places[..if is_corner { 2 } else { 4 }])
    })
}

/// A cell at most `steps` away, on the same layer.
pub fn nearby_cell(cells: &Cells, index: usize, steps: usize, rng: &mut Rng) -> usize {
    let layer: Size = cells.size.layer();
    let mut within = index % layer.cells();
    for _ in 0..=rng.below(steps) {
        within = layer.step(within, rng.choose(&SIDES)).unwrap_or(within);
    }
    index - index % layer.cells() + within
}
