//! A height for each cell of a layer. Colouring the heights gives the patterns: two colours in turn
//! make a chequerboard of a slope, and a cut at one height makes an island of a blob.

use std::collections::VecDeque;

use super::trail::{Gait, trail};
use crate::grid::{Cell, SIDES, Size};
use crate::input::generate::{Pattern, Shape};
use crate::rng::Rng;

/// The height of a wall, which no colouring applies to.
pub const WALL: u32 = u32::MAX;
/// Random heights lie below this.
const LEVELS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relief {
    Flat,
    Noise,
    /// Rises by so much with each row and each column.
    Slope(u32, u32),
    /// Rises towards the middle.
    Rings,
    /// Rises with the distance from the nearest of so many cells.
    Cones(usize),
    /// Squares of one height, with this side.
    Blocks(usize),
    /// A random square with this side, repeated.
    Tiles(usize),
    /// Squares that are cut in four, again and again.
    Quarters,
    /// So many rectangles, one over the other.
    Boxes(usize),
    /// Rises in the order in which so many blobs grow.
    Blobs(usize),
    /// Neighbours differ little.
    Hills,
    /// Rises by one from cell to cell, to and fro through the rows.
    Ribbon,
    /// Rises along the open cells of a shape, between its walls.
    Corridor(Shape),
    /// Rises along a trail, between walls.
    Trail(Gait),
}

impl Relief {
    pub fn any(rng: &mut Rng) -> Self {
        let (few, side) = (rng.choose(&[1, 1, 2, 3, 5]), rng.choose(&[2, 2, 3, 4, 8]));
        let (down, right) = rng.choose(&[(1, 1), (1, 1), (1, 1), (1, 0), (0, 1), (1, 2), (2, 1)]);
        let shapes = [Shape::Snake, Shape::SnakeVertical, Shape::Spiral, Shape::Maze];
        let corridor = Self::Corridor(rng.choose(&shapes));
        let patterns = [
            Self::Flat,
            Self::Flat,
            Self::Slope(down, right),
            Self::Slope(down, right),
            Self::Rings,
            Self::Cones(few),
            Self::Blocks(side),
            Self::Tiles(side),
            Self::Quarters,
            Self::Boxes(2 * few),
            Self::Blobs(few),
            Self::Hills,
            Self::Ribbon,
            corridor,
            Self::Trail(Gait::Sides),
            Self::Trail(Gait::King),
            Self::Trail(Gait::Knight),
            Self::Trail(Gait::Knight),
        ];
        let pattern = rng.choose(&patterns);
        if rng.percent(35) { Self::Noise } else { pattern }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Noise => "noise",
            Self::Slope(..) => "slope",
            Self::Rings => "rings",
            Self::Cones(_) => "cones",
            Self::Blocks(_) => "blocks",
            Self::Tiles(_) => "tiles",
            Self::Quarters => "quarters",
            Self::Boxes(_) => "boxes",
            Self::Blobs(_) => "blobs",
            Self::Hills => "hills",
            Self::Ribbon => "ribbon",
            Self::Corridor(_) => "corridor",
            Self::Trail(Gait::Sides) => "trail",
            Self::Trail(Gait::King) => "king-trail",
            Self::Trail(Gait::Knight) => "knight-trail",
        }
    }

    /// Whether neighbours have heights that are in order, so that a ramp or stripes show.
    pub fn is_graded(self) -> bool {
        use Relief::{Cones, Hills, Ribbon, Rings, Slope};
        self.has_walls() || matches!(self, Slope(..) | Rings | Cones(_) | Hills | Ribbon)
    }

    pub fn has_walls(self) -> bool {
        matches!(self, Self::Corridor(_) | Self::Trail(_))
    }

    pub fn heights(self, size: Size, rng: &mut Rng) -> Vec<u32> {
        let each = |height: &dyn Fn(Cell) -> usize| -> Vec<u32> {
            size.positions().map(|cell| height(cell) as u32).collect()
        };
        let (last_row, last_col) = size.last();
        match self {
            Self::Flat => vec![0; size.cells()],
            Self::Noise => noise(size, rng),
            Self::Slope(down, right) => each(&|(r, c)| r * down as usize + c * right as usize),
            Self::Rings => each(&|(r, c)| r.min(c).min(last_row - r).min(last_col - c)),
            Self::Cones(count) => {
                distances(size, &some_cells(size, count, rng), &vec![false; size.cells()])
            }
            Self::Blocks(side) => {
                let noise = noise(size, rng);
                each(&|(r, c)| noise[size.index((r / side, c / side))] as usize)
            }
            Self::Tiles(side) => {
                let tile = noise(Size { rows: side, cols: side }, rng);
                each(&|(r, c)| tile[r % side * side + c % side] as usize)
            }
            Self::Quarters => {
                let mut heights = vec![0; size.cells()];
                quarter(size, (0, 0), size.rows.max(size.cols), &mut heights, rng);
                heights
            }
            Self::Boxes(count) => boxes(size, count, rng),
            Self::Blobs(count) => blobs(size, count, rng),
            Self::Hills => hills(size, rng),
            Self::Ribbon => each(&|(r, c)| r * size.cols + [c, last_col - c][r % 2]),
            Self::Trail(gait) => {
                trail(size, gait, rng).iter().map(|depth| depth.unwrap_or(WALL)).collect()
            }
            Self::Corridor(shape) => {
                let mut pattern = Pattern::thin_corridors(shape, size, rng);
                pattern.join(size, size.last());
                distances(size, &[0], &pattern.blocked)
            }
        }
    }
}

fn noise(size: Size, rng: &mut Rng) -> Vec<u32> {
    (0..size.cells()).map(|_| rng.below(LEVELS) as u32).collect()
}

fn some_cells(size: Size, count: usize, rng: &mut Rng) -> Vec<usize> {
    (0..count).map(|_| rng.below(size.cells())).collect()
}

fn distances(size: Size, sources: &[usize], blocked: &[bool]) -> Vec<u32> {
    let mut heights = vec![WALL; size.cells()];
    let mut queue: VecDeque<usize> = sources.iter().copied().collect();
    for &source in sources {
        heights[source] = 0;
    }
    while let Some(here) = queue.pop_front() {
        for next in size.around(here, &SIDES) {
            if !blocked[next] && heights[next] == WALL {
                heights[next] = heights[here] + 1;
                queue.push_back(next);
            }
        }
    }
    heights
}

fn fill(size: Size, (top, left): Cell, (bottom, right): Cell, height: usize, heights: &mut [u32]) {
    for row in top..=bottom {
        heights[size.index((row, left))..=size.index((row, right))].fill(height as u32);
    }
}

fn quarter(size: Size, corner: Cell, side: usize, heights: &mut [u32], rng: &mut Rng) {
    let (top, left) = corner;
    if !size.contains(corner) {
        return;
    }
    if side == 1 || (side < size.rows && rng.percent(40)) {
        let far = ((top + side).min(size.rows) - 1, (left + side).min(size.cols) - 1);
        return fill(size, corner, far, rng.below(LEVELS), heights);
    }
    let half = side.div_ceil(2);
    for corner in [corner, (top, left + half), (top + half, left), (top + half, left + half)] {
        quarter(size, corner, half, heights, rng);
    }
}

fn boxes(size: Size, count: usize, rng: &mut Rng) -> Vec<u32> {
    let mut heights = vec![0; size.cells()];
    for _ in 0..count {
        let [(r1, c1), (r2, c2)] = [(); 2].map(|()| size.cell(rng.below(size.cells())));
        let (near, far) = ((r1.min(r2), c1.min(c2)), (r1.max(r2), c1.max(c2)));
        fill(size, near, far, rng.below(LEVELS), &mut heights);
    }
    heights
}

fn blobs(size: Size, count: usize, rng: &mut Rng) -> Vec<u32> {
    let (mut heights, mut rim) = (vec![WALL; size.cells()], some_cells(size, count, rng));
    let mut grown = 0;
    while !rim.is_empty() {
        let here = rim.swap_remove(rng.below(rim.len()));
        if heights[here] == WALL {
            (heights[here], grown) = (grown, grown + 1);
            rim.extend(size.around(here, &SIDES));
        }
    }
    heights
}

fn hills(size: Size, rng: &mut Rng) -> Vec<u32> {
    let mut heights = vec![(size.rows + size.cols) as u32; size.cells()];
    for (row, col) in size.positions().skip(1) {
        let before = [row.checked_sub(1).map(|r| (r, col)), col.checked_sub(1).map(|c| (row, c))];
        let beside = rng.choose(&before).or(before[0]).or(before[1]).unwrap_or_default();
        heights[size.index((row, col))] = heights[size.index(beside)] + rng.below(3) as u32 - 1;
    }
    heights
}
