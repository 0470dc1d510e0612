//! The patterns of open and blocked cells that hurt solvers.
//!
//! Snakes, spirals and mazes are all corridors between the nodes of a coarse lattice; they
//! differ only in which nodes they join.

use crate::grid::{Cell, SIDES, Size};
use crate::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Solid,
    Open,
    Noise,
    Ponds,
    Snake,
    SnakeVertical,
    Spiral,
    Maze,
    Wet,
    Dry,
}

impl Shape {
    pub const ALL: [Self; 10] = [
        Self::Solid,
        Self::Open,
        Self::Noise,
        Self::Ponds,
        Self::Snake,
        Self::SnakeVertical,
        Self::Spiral,
        Self::Maze,
        Self::Wet,
        Self::Dry,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Open => "open",
            Self::Noise => "noise",
            Self::Ponds => "ponds",
            Self::Snake => "snake",
            Self::SnakeVertical => "snake-vertical",
            Self::Spiral => "spiral",
            Self::Maze => "maze",
            Self::Wet => "wet",
            Self::Dry => "dry",
        }
    }

    /// Whether its cells are drawn one by one, so that it has no ends worth starting from.
    pub fn is_scattered(self) -> bool {
        matches!(self, Self::Noise | Self::Wet | Self::Dry)
    }

    pub fn has_corridors(self) -> bool {
        matches!(self, Self::Snake | Self::SnakeVertical | Self::Spiral | Self::Maze)
    }
}

/// An index into the lattice. The links of the largest grids would not fit in memory as cells.
type Node = u32;

pub struct Pattern {
    pub blocked: Vec<bool>,
    /// Two cells that lie far apart, along the corridor if there is one.
    pub ends: [usize; 2],
}

impl Pattern {
    pub fn new(shape: Shape, size: Size, rng: &mut Rng) -> Self {
        let blocked_percent = match shape {
            Shape::Open => 0,
            Shape::Wet => 10,
            Shape::Noise => rng.choose(&[20, 30, 30, 40, 55, 70]),
            Shape::Dry => 85,
            _ => 100,
        };
        let blocked = match blocked_percent {
            0 | 100 => vec![blocked_percent == 100; size.cells()],
            share => (0..size.cells()).map(|_| rng.percent(share)).collect(),
        };
        let mut pattern = Self { blocked, ends: [0, size.cells() - 1] };
        match shape {
            Shape::Ponds => pattern.dig_ponds(size, rng),
            _ if shape.has_corridors() => {
                let thickest = (size.rows.min(size.cols) / 6).clamp(2, 8);
                let pitch = rng.choose(&[2, 2, thickest]);
                pattern.dig_corridors(shape, size, pitch, rng);
            }
            _ => {}
        }
        pattern
    }

    /// The corridors of a shape, between walls that are one cell thick.
    pub fn thin_corridors(shape: Shape, size: Size, rng: &mut Rng) -> Self {
        let mut pattern = Self::new(Shape::Solid, size, rng);
        pattern.dig_corridors(shape, size, 2, rng);
        pattern
    }

    /// Digs from a cell to the nearest open one.
    pub fn join(&mut self, size: Size, (row, col): Cell) {
        let open = size.positions().filter(|&cell| !self.blocked[size.index(cell)]);
        let nearest = open.min_by_key(|&(r, c)| r.abs_diff(row) + c.abs_diff(col));
        let Some((to_row, to_col)) = nearest else { return };
        let along_the_column = (row.min(to_row)..=row.max(to_row)).map(|r| (r, col));
        let along_the_row = (col.min(to_col)..=col.max(to_col)).map(|c| (to_row, c));
        for cell in along_the_column.chain(along_the_row) {
            self.blocked[size.index(cell)] = false;
        }
    }

    fn dig_ponds(&mut self, size: Size, rng: &mut Rng) {
        for _ in 0..=size.cells().isqrt() / 2 {
            let mut cell = rng.below(size.cells());
            for _ in 0..=rng.below(size.cells().min(256).isqrt()) {
                self.blocked[cell] = false;
                cell = size.step(cell, rng.choose(&SIDES)).unwrap_or(cell);
            }
        }
    }

    fn dig_corridors(&mut self, shape: Shape, size: Size, pitch: usize, rng: &mut Rng) {
        let lattice = Size { rows: size.rows.div_ceil(pitch), cols: size.cols.div_ceil(pitch) };
        let mut links = match shape {
            Shape::Maze => maze(lattice, rng),
            _ => {
                let path =
                    if shape == Shape::Spiral { spiral(lattice) } else { snake(lattice, shape) };
                path.iter().copied().zip(path.iter().copied().skip(1)).collect()
            }
        };
        let on_grid = |node: Node| {
            let (row, col) = lattice.cell(node as usize);
            (row * pitch, col * pitch)
        };
        if let Some(&(_, last)) = links.last() {
            self.ends[1] = size.index(on_grid(last));
            // Thick walls come with a plug half-way, so that something has to give.
            if pitch > 2 {
                links.remove(links.len() / 2);
            }
        }
        self.blocked[0] = false;
        for (from, to) in links {
            let ((top, left), (bottom, right)) = (on_grid(from.min(to)), on_grid(from.max(to)));
            for row in top..=bottom {
                self.blocked[size.index((row, left))..=size.index((row, right))].fill(false);
            }
        }
    }
}

fn snake(lattice: Size, shape: Shape) -> Vec<Node> {
    let is_vertical = shape == Shape::SnakeVertical;
    let length = if is_vertical { lattice.rows } else { lattice.cols };
    let node = |index: usize| {
        let (lap, along) = (index / length, index % length);
        let along = if lap % 2 == 0 { along } else { length - 1 - along };
        lattice.index(if is_vertical { (along, lap) } else { (lap, along) }) as Node
    };
    (0..lattice.cells()).map(node).collect()
}

fn spiral(lattice: Size) -> Vec<Node> {
    let mut seen = vec![false; lattice.cells()];
    let (mut path, mut node, mut heading) = (Vec::new(), Some(0), (0, 1));
    while let Some(here) = node {
        seen[here] = true;
        path.push(here as Node);
        let ahead = |heading| lattice.step(here, heading).filter(|&next| !seen[next]);
        if ahead(heading).is_none() {
            heading = (heading.1, -heading.0);
        }
        node = ahead(heading);
    }
    path
}

/// The links of a depth-first spanning tree, whose corridors are long and winding.
fn maze(lattice: Size, rng: &mut Rng) -> Vec<(Node, Node)> {
    let mut seen = vec![false; lattice.cells()];
    let (mut links, mut trail) = (Vec::new(), vec![0]);
    while let Some(&here) = trail.last() {
        seen[here] = true;
        let mut sides = SIDES;
        rng.shuffle(&mut sides);
        match lattice.around(here, &sides).find(|&next| !seen[next]) {
            Some(next) => {
                links.push((here as Node, next as Node));
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    links
}
