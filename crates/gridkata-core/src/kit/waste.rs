//! The ways in which a program repeats its work, and how a problem counts that work.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::queued::MOST_WALKED;
use super::run::Run;
use crate::grid::{Cell, Grid, SIDES};
use crate::input::Input;
use crate::problem::{Visits, Waste};
use crate::text::Text;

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
    use std::collections::VecDeque;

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
