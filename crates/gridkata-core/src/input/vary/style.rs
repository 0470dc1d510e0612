//! How a grid is to look: chosen by chance, or from a short list of plain patterns.

use super::cells::Scale;
use super::relief::Relief;
use crate::input::generate::Shape;
use crate::rng::Rng;

/// The length of the list in [`Style::plain`].
pub const PLAIN_STYLES: usize = 14;

/// Some neighbouring places of a scale, from which each cell draws its own.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink(i64, i64);

pub enum Colouring {
    /// One ink for the lowest so many percent of the heights, and another above.
    Split { percent: u64, inks: [Ink; 2] },
    /// The inks take turns, each for so many heights.
    Bands { width: u32, inks: Vec<Ink> },
    /// The value rises or falls with the height, and stays at the end of the scale.
    Ramp { start: i64, step: i64 },
}

/// All the choices that do not depend on the size.
pub struct Style {
    pub relief: Relief,
    pub colouring: Colouring,
    pub wall: Ink,
    /// How many cells get the odd ink: so many notable ones, and so many percent of all.
    pub odd: Ink,
    pub odd_cells: usize,
    pub odd_percent: i64,
    /// Whether rows and columns are counted from the far end.
    pub flips: [bool; 2],
    /// Whether one half mirrors the other, which makes ties.
    pub mirrors: [bool; 2],
    /// Whether the first two marks go to the highest cell and the lowest.
    pub marks_at_ends: bool,
}

impl Ink {
    fn any(scale: &Scale, rng: &mut Rng) -> Self {
        let last = scale.last;
        let width = rng.choose(&[1, 1, 2, 3, 5, 10, last / 10, last / 3]).min(last);
        let (low, one) = (rng.between(0, last - width), rng.between(0, last));
        rng.choose(&[
            Self::wall(scale),
            Self::wall(scale),
            Self(last.min(1), last.min(1)),
            Self(one, one),
            Self(0, last),
            Self(0, last),
            Self(0, width),
            Self(last.min(1), width.max(1)),
            Self(last - width, last),
            Self(low, low + width),
        ])
    }

    fn wall(scale: &Scale) -> Self {
        let wall = scale.wall.unwrap_or(scale.last);
        Self(wall, wall)
    }

    /// What most cells of most inputs hold.
    fn ground(scale: &Scale, rng: &mut Rng) -> Self {
        let (open, other) = (scale.open.unwrap_or(0), Self::any(scale, rng));
        let percent = if scale.open.is_some() { 80 } else { 50 };
        if rng.percent(percent) { Self(open, open) } else { other }
    }

    pub fn draw(self, rng: &mut Rng) -> i64 {
        if self.0 == self.1 { self.0 } else { rng.between(self.0, self.1) }
    }
}

impl Style {
    pub fn any(scale: &Scale, rng: &mut Rng) -> Self {
        let relief = Relief::any(rng);
        let mut inks = [Ink::ground(scale, rng), Ink::any(scale, rng)];
        let mut odd = if rng.percent(70) { Ink::any(scale, rng) } else { inks[0] };
        if rng.percent(25) {
            (inks, odd) = ([inks[1], inks[0]], inks[0]);
        }
        let is_corridor = relief.has_walls();
        let colouring = if relief.is_graded() && scale.has_amounts() && rng.percent(60) {
            let step = rng.choose(&[1, 1, 1, 2, 1 + scale.last / 50]);
            let (start, step) = rng.choose(&[(0, step), (scale.last, -step)]);
            Colouring::Ramp { start, step }
        } else if is_corridor {
            Colouring::Split { percent: 100, inks }
        } else if relief.is_graded() && rng.percent(75) {
            let more = (0..rng.choose(&[0, 0, 0, 1, 2])).map(|_| Ink::any(scale, rng));
            let inks = inks.into_iter().chain(more).collect();
            Colouring::Bands { width: rng.choose(&[1, 1, 1, 2, 3]), inks }
        } else {
            let percent = rng.choose(&[0, 15, 30, 45, 55, 60, 65, 70, 75, 80, 85, 90, 95, 99]);
            Colouring::Split { percent, inks }
        };
        let wall = match colouring {
            // Which value a trail is made of depends on the rules: land is often the "wall".
            Colouring::Split { .. } if inks[0] == Ink::wall(scale) => Ink::ground(scale, rng),
            Colouring::Ramp { .. } => rng.choose(&[Ink(0, 0), Ink(scale.last, scale.last)]),
            _ if scale.wall.is_none() && rng.percent(40) => inks[1],
            _ => Ink::wall(scale),
        };
        let is_flat = relief == Relief::Flat;
        let (odd_cells, odd_percent) = match rng.below(10) {
            _ if is_flat => (rng.below(5), 0),
            0..5 => (0, 0),
            5..8 if is_corridor => (1, 0),
            5..8 => (1 + rng.below(3), 0),
            _ => (0, rng.choose(&[2, 5, 15])),
        };
        let flips = [(); 2].map(|()| rng.percent(if is_corridor { 15 } else { 30 }));
        let mirrors = [(); 2].map(|()| rng.percent(7));
        let marks_at_ends = is_corridor && rng.percent(50);
        Self { relief, colouring, wall, odd, odd_cells, odd_percent, flips, mirrors, marks_at_ends }
    }

    /// A flawless pattern that takes something to its extreme: the number of regions, the length of
    /// a route, or the depth of a recursion. None if it does not suit the scale.
    pub fn plain(scale: &Scale, index: usize) -> Option<Self> {
        let only = |place: i64| Ink(place, place);
        let (open, wall) = (only(scale.open.unwrap_or(0)), Ink::wall(scale));
        let wall = if wall == open { only(scale.last - open.0) } else { wall };
        let slope = Relief::Slope(1, 1);
        let [snake, spiral] = [Shape::Snake, Shape::Spiral].map(Relief::Corridor);
        let inked = |relief, inks: &[Ink], wall| {
            Some((relief, Colouring::Bands { width: 1, inks: inks.to_vec() }, wall))
        };
        // Its walls are level with its start, so that a walk along it cannot leave it.
        let ramp = |relief, start, step| {
            scale.has_amounts().then_some((relief, Colouring::Ramp { start, step }, only(start)))
        };
        let all: [_; PLAIN_STYLES] = [
            ramp(snake, scale.last, -1),
            ramp(snake, 0, 1),
            ramp(slope, scale.last, -1),
            ramp(slope, 0, 1),
            ramp(Relief::Ribbon, scale.last, -1),
            ramp(Relief::Ribbon, 0, 1),
            inked(slope, &[open, wall], wall),
            inked(slope, &[wall, open], wall),
            inked(slope, &[open], wall),
            inked(Relief::Rings, &[open], wall),
            inked(slope, &[only(1)], wall).filter(|_| scale.last > 1),
            inked(snake, &[open], wall),
            inked(snake, &[wall], open),
            inked(spiral, &[open], wall),
        ];
        let (relief, colouring, wall) = all.into_iter().nth(index)??;
        Some(Self {
            relief,
            colouring,
            wall,
            odd: wall,
            odd_cells: 0,
            odd_percent: 0,
            flips: [false; 2],
            mirrors: [false; 2],
            marks_at_ends: true,
        })
    }
}
