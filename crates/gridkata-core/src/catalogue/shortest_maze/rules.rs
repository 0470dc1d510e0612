//! shortest-maze: one breadth-first search from the entrance. O(N·M).

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Distances, Kit, Repeat, Run, Twist, every_route};
use crate::output::Output;
use crate::problem::{Designed, Prediction, Visits};
use crate::rng::Rng;
use crate::text::{Text, text};

const PATH: u8 = b'1';
const ENTRANCE: Cell = (0, 0);

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_constraint(no_route)
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval, Repeat::EveryRouteTried(every_route_tried)])
    .with_twists(&[
        Twist::RIGHT_AND_DOWN_ONLY,
        // Without down or right no maze is solved, and many other faults do the same.
        Twist::MOVE_MISSING.variants(2),
        Twist::DEPTH_FIRST,
        Twist::CORNERS_JOIN,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("start-not-counted"),
    ]);

fn search(maze: &Grid<u8>, run: &mut Run<'_>) -> Distances {
    run.search([ENTRANCE], &SIDES, |to| maze[to] == PATH)
}

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let maze = run.board(input.symbols());
    let route = search(&maze, run).route(maze.size().last());
    if route.is_empty() {
        // A program that loses its way prints 0, -1, its "infinity" or nothing.
        run.expect(Prediction::NotBetween(2, maze.all(PATH).count() as i64));
    }
    let lanterns = route.len().saturating_sub(run.slips_at("start-not-counted", [ENTRANCE]).into());
    run.route(route);
    run.frame("exit", &[lanterns]);
    Output::of(lanterns)
}

fn every_route_tried(input: &Input) -> Visits {
    every_route(input.symbols().map(|&cell| cell == PATH))
}

fn no_route(input: &Input) -> Option<Text> {
    let mut run = Run::default();
    let maze = run.board(input.symbols());
    search(&maze, &mut run).to(maze.size().last()).is_none().then(|| {
        text!(
            "no route leads from the top left to the bottom right",
            "맨 왼쪽 위에서 맨 오른쪽 아래로 가는 길이 없습니다"
        )
    })
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let maze = |name, is_path: &dyn Fn(Cell) -> bool| {
        let symbol = |cell| if is_path(cell) { '1' } else { '0' };
        let lines = Size { rows: side, cols: side }.draw(symbol);
        Designed { name, text: format!("{side} {side}\n{lines}") }
    };
    // Every other row is a hedge, with a gap at one end or the other.
    let is_winding = |(row, col): Cell| {
        row % 2 == 0 || row == side - 1 || col == if row % 4 == 1 { side - 1 } else { 0 }
    };
    vec![
        maze("longest-route", &is_winding),
        maze("longest-route", &|(row, col)| is_winding((col, row))),
        maze("pillars", &|(row, col)| row % 2 == 0 || col % 2 == 0 || row == side - 1),
    ]
}
