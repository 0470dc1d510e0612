//! Counts how often a search that marks too late queues each cell, mostly without doing that work.
//!
//! A search that marks a cell only as it leaves the queue has it queued once for each shortest route.
//! Those counts add up along the waves, in O(states × steps):
//!
//! ```text
//! 1  1  1  1
//! 1  2  3  4      each cell is the sum of its neighbours
//! 1  3  6 10      that lie one step nearer to the start
//! ```
//!
//! That holds only if no step joins two cells at the same distance, as a corner does, or the meeting of
//! two waves. Such a search is played out instead, up to a fixed number of steps.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::flood::{Flood, Move, State};
use crate::grid::{Cell, Grid};
use crate::problem::Visits;

/// Of work that can only be counted by doing it, this much takes a fraction of a second.
pub const MOST_WALKED: u64 = 20_000_000;

/// The copies that all the searches of a run would queue, if they marked on removal.
#[derive(Default)]
pub struct Queued {
    /// The next search ends with the wave that reaches one of these.
    pub goals: Vec<Cell>,
    by_cell: Grid<u64>,
    total: u64,
    needed: u64,
    is_cut_short: bool,
}

impl Queued {
    /// Adds a flood that has ended. `enter` is what it spread by.
    pub fn add(&mut self, flood: &Flood, enter: impl Fn(Move) -> Option<usize>) {
        if self.by_cell.size() != flood.size {
            self.by_cell = Grid::filled(flood.size, 0);
        }
        let end = self.goals.drain(..).filter_map(|goal| flood.nearest(goal)).min();
        // No program steps back onto a start.
        let is_entered =
            |state| (Some(1)..=end.or(Some(u32::MAX))).contains(&flood.distance(state));
        let onwards = |here: State| {
            let ((from, layer), enter) = (flood.place(here), &enter);
            let distance = flood.distance(here).unwrap_or_default() + 1;
            let land = move |to| Some(flood.state(to, enter(Move { from, to, layer, distance })?));
            flood.moves.from(from).filter_map(land).filter(|&own| is_entered(own))
        };
        let copies = summed(flood, onwards).unwrap_or_else(|| self.played(flood, onwards));
        for &state in flood.taken() {
            let ((cell, _), count) = (flood.place(state as State), copies[state as State]);
            self.by_cell[cell] = self.by_cell[cell].saturating_add(count);
            self.total = self.total.saturating_add(count);
            self.needed += u64::from(count > 0);
        }
    }

    /// The copies of each state, from the search itself.
    fn played<I: Iterator<Item = State>>(
        &mut self,
        flood: &Flood,
        onwards: impl Fn(State) -> I,
    ) -> Vec<u64> {
        let states = flood.size.cells() * flood.layers;
        let (mut copies, mut is_marked) = (vec![0; states], vec![false; states]);
        let starts = flood.taken().iter().filter(|&&own| flood.distance(own as State) == Some(0));
        let (mut queue, mut total) = (VecDeque::from_iter(starts.copied()), self.total);
        queue.iter().for_each(|&start| copies[start as State] = 1);
        while total < MOST_WALKED
            && let Some(here) = queue.pop_front()
        {
            is_marked[here as State] = true;
            for next in onwards(here as State).filter(|&own| !is_marked[own]) {
                queue.push_back(next as u32);
                (copies[next], total) = (copies[next] + 1, total + 1);
            }
        }
        self.is_cut_short |= !queue.is_empty();
        copies
    }

    pub fn visits(self) -> Visits {
        let Self { by_cell, total, needed, is_cut_short, .. } = self;
        Visits { by_cell: Some(by_cell), total, needed, is_cut_short }
    }
}

/// The copies of each state, by sums. None if a step joins two at the same distance.
fn summed<I: Iterator<Item = State>>(
    flood: &Flood,
    onwards: impl Fn(State) -> I,
) -> Option<Vec<u64>> {
    let mut copies = vec![0_u64; flood.size.cells() * flood.layers];
    for here in flood.taken().iter().map(|&state| state as State) {
        copies[here] = copies[here].max(u64::from(flood.distance(here) == Some(0)));
        for next in onwards(here) {
            match flood.distance(next).cmp(&flood.distance(here)) {
                Ordering::Greater => copies[next] = copies[next].saturating_add(copies[here]),
                Ordering::Equal => return None,
                Ordering::Less => {}
            }
        }
    }
    Some(copies)
}
