//! shortest-bridge: all the islands grow over the sea at once, in one breadth-first search.
//!
//! Each cell of the sea falls to its nearest island. Where the waters of two islands touch, the ways
//! back to both make a bridge, and the shortest of those is the answer. O(N²).

use crate::grid::{Cell, Grid, SIDES, Size, Step};
use crate::input::Input;
use crate::kit::{Distances, Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;
use crate::text::{Text, text};

const SEA: i32 = 0;
const LAND: i32 = 1;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_constraint(lone_island)
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::own("first-meeting").in_any_order(),
        Twist::own("land-counted"),
        Twist::own("minimum-starts-at-n"),
        Twist::own("straight-bridges-only"),
    ]);

/// The sea, shared out among the islands.
struct Waters {
    distances: Distances,
    /// The number of each cell's nearest island.
    owners: Grid<i32>,
    /// The neighbours with different owners, in the order in which the search comes to them.
    meetings: Vec<(Cell, Cell)>,
}

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let map = run.board(input.grid());
    run.frame("map", &[]);
    let mut islands = Grid::filled(map.size(), 0);
    for (number, island) in (1..).zip(run.regions(&SIDES, |cell| map[cell] == LAND)) {
        island.cells.iter().for_each(|&cell| islands[cell] = number);
    }
    let waters = Waters::of(run, &map, &islands, &SIDES);
    let Some(&best) = waters.meetings.iter().min_by_key(|&&meeting| waters.length(meeting)) else {
        // A mistake has left one island.
        run.expect(Prediction::Unknown);
        return Output::of(0);
    };
    waters.draw(run, waters.length(best).div_ceil(2));
    let mut route = waters.distances.route(best.0);
    route.extend(waters.distances.route(best.1).into_iter().rev());
    let bridge = Vec::from_iter(route.iter().copied().filter(|&cell| map[cell] == SEA));
    bridge.iter().for_each(|&cell| run.paint(cell, "bridge"));

    let mut cells = bridge.len();
    if run.slips_at("first-meeting", bridge.iter().copied()) {
        let own = Waters::of(run, &map, &islands, &run.sides_for("first-meeting"));
        cells = own.length(own.meetings[0]);
    }
    if run.slips_at("straight-bridges-only", bridge.iter().copied()) {
        match shortest_straight(&map, &islands) {
            Some(straight) => cells = straight,
            None => run.expect(Prediction::Fails),
        }
    }
    if run.slips_at("minimum-starts-at-n", bridge.iter().copied()) {
        cells = cells.min(map.size().rows);
    }
    cells += usize::from(run.slips_at("land-counted", [route[0]]));
    run.route(route);
    run.frame("bridge", &[bridge.len()]);
    Output::of(cells)
}

impl Waters {
    fn of(run: &Run<'_>, map: &Grid<i32>, islands: &Grid<i32>, sides: &[Step]) -> Self {
        let distances = run.plain().search(map.all(LAND), sides, |to| map[to] == SEA);
        let mut owners = islands.clone();
        distances.links().for_each(|(cell, parent)| owners[cell] = owners[parent]);
        let pairs =
            distances.cells().flat_map(|a| map.size().neighbours(a, sides).map(move |b| (a, b)));
        let meetings = pairs.filter(|&(a, b)| owners[a] != owners[b]).collect();
        Self { distances, owners, meetings }
    }

    fn length(&self, (a, b): (Cell, Cell)) -> usize {
        [a, b].into_iter().filter_map(|cell| self.distances.to(cell)).sum::<u32>() as usize
    }

    fn draw(&self, run: &mut Run<'_>, steps: usize) {
        for (distance, wave) in (1..=steps).zip(self.distances.waves().skip(1)) {
            wave.iter().for_each(|&cell| run.paint_number(cell, "just-claimed", self.owners[cell]));
            run.frame("grows", &[distance, wave.len()]);
            wave.iter().for_each(|&cell| run.paint_number(cell, "claimed", self.owners[cell]));
        }
    }
}

fn shortest_straight(map: &Grid<i32>, islands: &Grid<i32>) -> Option<usize> {
    let from = |(shore, step)| {
        let ahead = std::iter::successors(Some(shore), |&cell| map.size().beside(cell, step));
        let (cells, end) = ahead.skip(1).enumerate().find(|&(_, own)| map[own] == LAND)?;
        (islands[end] != islands[shore]).then_some(cells)
    };
    map.all(LAND).flat_map(|shore| SIDES.map(|step| (shore, step))).filter_map(from).min()
}

fn lone_island(input: &Input) -> Option<Text> {
    let mut run = Run::default();
    let map = run.board(input.grid());
    let is_alone = run.regions(&SIDES, |cell| map[cell] == LAND).len() < 2;
    is_alone.then(|| text!("the map has only one island", "지도에 섬이 하나뿐입니다"))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let map = |name, is_land: &dyn Fn(Cell) -> bool| {
        let cells = Size::square(side).draw_numbers(|cell| is_land(cell).into());
        Designed { name, text: format!("{side}\n{cells}") }
    };
    vec![
        map("longest-bridge", &|(row, col)| row == col && row % (side - 1) == 0),
        map("most-islands", &|(row, col)| (row + col) % 2 == 0),
        // A search from each cell of the land has far to go.
        map("wide-strait", &|(row, _)| row < side / 3 || row >= side - side / 3),
    ]
}
