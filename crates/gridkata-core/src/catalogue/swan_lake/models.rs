//! swan-lake as wrong programs see it.
//!
//! A model is a rule for melting and a rule for swimming. Each gives a table of days by
//! Dijkstra's search, in O(R·C·log) time; only small lakes come here.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{CORNERS, SIDES, Size};
use crate::input::Compact;

pub const NEVER: u64 = u32::MAX as u64;

pub struct Lake {
    pub size: Size,
    pub is_ice: Vec<bool>,
    pub swans: [usize; 2],
}

#[derive(Clone, Copy)]
pub enum Melt {
    Right,
    AcrossCorners,
    /// Only the marked swans' cells melt ice. With `relays`, the others pass a thaw on.
    FromSwans {
        marked: [bool; 2],
        relays: bool,
    },
    /// Only the marked swans' ponds melt ice. With `grows`, so do the ponds that they reach.
    FromPonds {
        marked: [bool; 2],
        grows: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Swim {
    /// The swan that searches.
    pub from: usize,
    pub across_corners: bool,
    /// It takes for granted that the ice in its way today is gone tomorrow.
    pub trusts_thaw: bool,
    /// The days by which the join of two cells that melt together is late.
    pub same_day_delay: u64,
}

impl Swim {
    pub const RIGHT: Self =
        Self { from: 0, across_corners: false, trusts_thaw: false, same_day_delay: 0 };
}

/// For each cell the first day on which a search has it, and the cell that it came from.
pub struct Days {
    pub day: Vec<u64>,
    parent: Vec<usize>,
}

impl Days {
    /// The steps that lead to a cell, the last one first.
    pub fn steps_to(&self, cell: usize) -> impl Iterator<Item = [usize; 2]> {
        let back = |&[from, _]: &[usize; 2]| Some([self.parent[from], from]);
        std::iter::successors(Some([self.parent[cell], cell]), back)
            .take_while(|[from, to]| from != to)
    }
}

impl Lake {
    pub fn new(input: &Compact) -> Self {
        let (size, is_ice) = (input.terrain.size(), input.terrain.unpack(false, true));
        Self { size, is_ice, swans: [input.marks[0], input.marks[1]] }
    }

    /// The day on which each cell is first water.
    pub fn melt(&self, rule: Melt) -> Vec<u64> {
        let is_water = |cell: usize| !self.is_ice[cell];
        let is_swan =
            |cell: usize, which: [bool; 2]| (0..2).any(|i| which[i] && self.swans[i] == cell);
        let thaw = match rule {
            Melt::Right => self.search(false, is_water, |day, _| day + 1),
            Melt::AcrossCorners => self.search(true, is_water, |day, _| day + 1),
            Melt::FromSwans { marked, relays } => {
                let is_idle = |cell| is_swan(cell, marked.map(|melts| !melts));
                let step =
                    |day, [_, to]: [usize; 2]| if is_idle(to) && !relays { NEVER } else { day + 1 };
                self.search(false, |cell| is_water(cell) && !is_idle(cell), step)
            }
            Melt::FromPonds { marked, grows } => {
                let step = |day, [from, to]: [usize; 2]| match (self.is_ice[from], self.is_ice[to])
                {
                    (_, true) => day + 1,
                    (true, false) if !grows => NEVER,
                    _ => day,
                };
                self.search(false, |cell| is_swan(cell, marked), step)
            }
        };
        thaw.day
            .iter()
            .zip(&self.is_ice)
            .map(|(&day, &is_ice)| if is_ice { day } else { 0 })
            .collect()
    }

    /// The day on which the searching swan first gets to each cell.
    pub fn swim(&self, melted: &[u64], rule: Swim) -> Days {
        let step = |day: u64, [from, to]: [usize; 2]| {
            let together = self.is_ice[to] && melted[from] == melted[to];
            let open = melted[to] + if together { rule.same_day_delay } else { 0 };
            if rule.trusts_thaw { day + u64::from(open > day) } else { day.max(open) }
        };
        self.search(rule.across_corners, |cell| cell == self.swans[rule.from], step)
    }

    /// The day on which the swans meet by these rules; [`NEVER`] if they do not.
    pub fn meeting(&self, melt: Melt, swim: Swim) -> u64 {
        self.swim(&self.melt(melt), swim).day[self.swans[1 - swim.from]]
    }

    fn search(
        &self,
        across_corners: bool,
        is_source: impl Fn(usize) -> bool,
        arrival: impl Fn(u64, [usize; 2]) -> u64,
    ) -> Days {
        let cells = 0..self.size.cells();
        let steps = [&SIDES[..], if across_corners { &CORNERS } else { &[] }].concat();
        let mut days = Days {
            day: cells.clone().map(|cell| if is_source(cell) { 0 } else { NEVER }).collect(),
            parent: cells.clone().collect(),
        };
        let mut todo: BinaryHeap<_> =
            cells.filter(|&cell| is_source(cell)).map(|cell| Reverse((0, cell))).collect();
        while let Some(Reverse((today, here))) = todo.pop() {
            for next in self.size.around(here, &steps) {
                let day = arrival(today, [here, next]);
                if day < days.day[next] {
                    (days.day[next], days.parent[next]) = (day, here);
                    todo.push(Reverse((day, next)));
                }
            }
        }
        days
    }
}
