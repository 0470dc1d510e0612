//! budget-walk as wrong programs see it: searches that keep the first arrival at each cell,
//! and differ in the order of their queue. Each costs O(N·M), or O(N²·M) if it sweeps past.

use std::collections::VecDeque;

use crate::grid::{LEFT, RIGHT, SIDES, Size, Step};
use crate::input::Compact;

/// The orders in which a program can try the four steps.
pub const ORDERS: usize = 24;

pub struct Map {
    pub size: Size,
    pub is_floor: Vec<bool>,
    pub start: usize,
    /// Steps left, and steps right.
    pub budgets: [u32; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queueing {
    /// Free steps go to the front, which is right.
    CheapestFirst,
    /// Every step goes to the back.
    ByStep,
    /// A free step runs on to the wall, or to a visited cell unless it `passes` those.
    Sweep { passes: bool },
}

#[derive(Clone, Copy)]
pub struct Search {
    pub queueing: Queueing,
    /// Less than [`ORDERS`].
    pub order: usize,
}

impl Search {
    pub const RIGHT: Self = Self { queueing: Queueing::CheapestFirst, order: 0 };

    fn steps(self) -> [Step; 4] {
        let (mut steps, mut code) = (SIDES, self.order);
        for last in 1..4 {
            steps.swap(last, code % (last + 1));
            code /= last + 1;
        }
        steps
    }
}

#[derive(Clone, Copy)]
pub struct Arrival {
    pub cell: usize,
    pub from: usize,
    /// Steps left and steps right so far.
    pub spent: [u32; 2],
}

/// The arrival that a search keeps at each cell.
pub struct Reach(pub Vec<Option<Arrival>>);

impl Reach {
    pub fn count(&self) -> u64 {
        self.0.iter().flatten().count() as u64
    }

    /// The cells from the start to one that was reached.
    pub fn route(&self, to: usize) -> Vec<usize> {
        let back =
            |&cell: &usize| self.0[cell].map(|arrival| arrival.from).filter(|&from| from != cell);
        let mut route: Vec<usize> = std::iter::successors(Some(to), back).collect();
        route.reverse();
        route
    }
}

impl Map {
    pub fn new(input: &Compact) -> Self {
        let (size, is_floor) = (input.terrain.size(), input.terrain.unpack(true, false));
        let budgets = [input.fields[2] as u32, input.fields[3] as u32];
        Self { size, is_floor, start: input.marks[0], budgets }
    }

    pub fn allows(&self, [lefts, rights]: [u32; 2]) -> bool {
        lefts <= self.budgets[0] && rights <= self.budgets[1]
    }

    pub fn search(&self, search: Search, allows: impl Fn([u32; 2]) -> bool) -> Reach {
        let first = Arrival { cell: self.start, from: self.start, spent: [0; 2] };
        let (mut kept, mut queue) = (vec![None; self.size.cells()], VecDeque::from([first]));
        let is_right = search.queueing == Queueing::CheapestFirst;
        kept[self.start] = Some(first).filter(|_| !is_right);
        while let Some(here) = queue.pop_front() {
            if is_right {
                if kept[here.cell].is_some() {
                    continue;
                }
                kept[here.cell] = Some(here);
            }
            for step in search.steps() {
                let [lefts, rights] = here.spent;
                let spent = [lefts + u32::from(step == LEFT), rights + u32::from(step == RIGHT)];
                let (is_free, mut from) = (spent == here.spent, here.cell);
                while let Some(cell) = self.size.step(from, step)
                    && self.is_floor[cell]
                    && allows(spent)
                {
                    let (next, is_new) = (Arrival { cell, from, spent }, kept[cell].is_none());
                    match (is_new, is_right) {
                        (false, _) => {}
                        (true, true) if is_free => queue.push_front(next),
                        (true, true) => queue.push_back(next),
                        (true, false) => {
                            kept[cell] = Some(next);
                            queue.push_back(next);
                        }
                    }
                    match search.queueing {
                        Queueing::Sweep { passes } if is_free && (is_new || passes) => from = cell,
                        _ => break,
                    }
                }
            }
        }
        Reach(kept)
    }
}
