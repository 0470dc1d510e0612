//! Counts how often a wasteful search works on each cell, mostly without doing that work.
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
use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use serde::Deserialize;

use super::flood::{Flood, Move, State};
use super::run::Run;
use crate::grid::{Cell, Grid, SIDES};
use crate::input::Input;
use crate::problem::{Visits, Waste};
use crate::text::Text;

/// Of work that can only be counted by doing it, this much takes a fraction of a second.
const MOST_WALKED: u64 = 20_000_000;

static WORDS: LazyLock<BTreeMap<String, Words>> =
    LazyLock::new(|| toml::from_str(include_str!("wastes.toml")).expect("a test reads this file"));

#[derive(Deserialize)]
struct Words {
    explanation: Text,
    heading: Text,
}

/// A [`Waste`], with the function that counts its visits.
#[derive(Clone, Copy)]
pub enum Repeat {
    /// The rules' own searches and regions are counted.
    MarkedOnRemoval,
    NoMemo(fn(&Input) -> Visits),
    ZeroNotRemembered(fn(&Input) -> Visits),
    EveryRouteTried(fn(&Input) -> Visits),
}

impl Repeat {
    pub(super) fn waste(self) -> Waste {
        let id = match self {
            Self::MarkedOnRemoval => "marked-on-removal",
            Self::NoMemo(_) => "no-memo",
            Self::ZeroNotRemembered(_) => "zero-not-remembered",
            Self::EveryRouteTried(_) => "every-route-tried",
        };
        let Words { explanation, heading } = &WORDS[id];
        Waste { id, explanation: explanation.clone(), heading: heading.clone() }
    }

    /// `play` runs the rules.
    pub(super) fn visits(self, input: &Input, play: impl FnOnce(&mut Run<'_>)) -> Visits {
        match self {
            Self::MarkedOnRemoval => {
                let mut run = Run::counting();
                play(&mut run);
                let visits = run.queued.map(|own| own.take().visits()).unwrap_or_default();
                Visits { by_cell: visits.by_cell.filter(|_| input.boards().len() == 1), ..visits }
            }
            Self::NoMemo(count) | Self::ZeroNotRemembered(count) | Self::EveryRouteTried(count) => {
                count(input)
            }
        }
    }
}

/// The copies that all the searches of a run would queue, if they marked on removal.
#[derive(Default)]
pub(super) struct Queued {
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

    fn visits(self) -> Visits {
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

/// The visits of a recursion that walks every route from the top left to the bottom right, and
/// takes its mark off a cell on the way back.
pub fn every_route(mut is_free: Grid<bool>) -> Visits {
    let (size, mut total) = (is_free.size(), 1);
    let mut by_cell = Grid::filled(size, 0);
    // Each cell of the route so far, with the sides that it has yet to try.
    let mut route: Vec<(Cell, &[_])> = vec![((0, 0), &SIDES)];
    (by_cell[(0, 0)], is_free[(0, 0)]) = (1, false);
    while total < MOST_WALKED
        && let Some((here, sides)) = route.last_mut()
    {
        let Some(&side) = sides.split_off_first().filter(|_| *here != size.last()) else {
            is_free[*here] = true;
            route.pop();
            continue;
        };
        if let Some(next) = size.beside(*here, side).filter(|&own| is_free[own]) {
            (is_free[next], by_cell[next], total) = (false, by_cell[next] + 1, total + 1);
            route.push((next, &SIDES));
        }
    }
    Visits { is_cut_short: !route.is_empty(), ..Visits::of(by_cell) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{AROUND, JUMPS, Size, Step};
    use crate::rng::Rng;

    fn marking_on_removal(is_open: &Grid<bool>, steps: &[Step]) -> Grid<u64> {
        let size = is_open.size();
        let (mut queued, mut queue) = (Grid::filled(size, 0), VecDeque::from([(0, 0)]));
        while let Some(here) = queue.pop_front() {
            queued[here] += 1;
            queue.extend(size.neighbours(here, steps).filter(|&to| is_open[to] && queued[to] == 0));
        }
        queued
    }

    #[test]
    fn the_counts_are_what_such_a_search_really_queues() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let size = Size { rows: 1 + rng.below(7), cols: 1 + rng.below(7) };
            let steps = rng.choose(&[&SIDES[..], &JUMPS[..], &AROUND[..]]);
            let is_open = Grid::from_fn(size, |_| rng.below(5) > 0);
            let mut run = Run::counting();
            run.board(is_open.map(|&own| u8::from(own)));
            run.search([(0, 0)], steps, |to| is_open[to]);
            let counted = run.queued.unwrap().take().visits();
            assert_eq!(counted.by_cell, Some(marking_on_removal(&is_open, steps)), "{is_open:?}");
        }
    }

    #[test]
    fn the_routes_across_an_open_square_are_the_known_ones() {
        for (side, routes) in [(1, 1), (2, 2), (3, 12), (4, 184), (5, 8512)] {
            let size = Size::square(side);
            let visits = every_route(Grid::filled(size, true));
            assert_eq!(
                (visits.by_cell.unwrap()[size.last()], visits.is_cut_short),
                (routes, false)
            );
        }
        assert!(every_route(Grid::filled(Size::square(9), true)).is_cut_short);
    }
}
