//! downhill: the routes from a cell are the sum of those from its lower neighbours, so the cells are
//! worked out from the lowest up.
//!
//! Only cells that the start can reach are taken, whose counts are no larger than the answer.
//! O(M·N·log(M·N)), for sorting them.

use std::collections::VecDeque;

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist, corridor};
use crate::output::Output;
use crate::problem::{Designed, Prediction, Visits};
use crate::rng::Rng;
use crate::text::text;

const START: Cell = (0, 0);
const HIGHEST: i32 = 10_000;
const MOST_ROUTES: i32 = 1_000_000_000;
/// An even slope with this side has 601,080,390 routes, and a larger one has too many.
const LONGEST_SLOPE: usize = 17;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .refusing()
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::NoMemo(without_memo), Repeat::ZeroNotRemembered(forgetting_zero)])
    .with_twists(&[
        Twist::RIGHT_AND_DOWN_ONLY,
        // A route that cannot go down or right never arrives, which other faults also give.
        Twist::MOVE_MISSING.variants(2),
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("counts-passed-on-too-early").in_any_order(),
        Twist::own("visited-cells-skipped"),
        Twist::own("one-cell-map").on_one_input(),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let slope = run.board(input.grid());
    let (size, goal) = (slope.size(), slope.size().last());
    let found = run.unseen().search_by([START], &SIDES, |step| slope[step.to] < slope[step.from]);
    let mut cells = Vec::from_iter(found.cells());
    cells.sort_by_key(|&cell| slope[cell]);
    run.frame("start", &[cells.len()]);

    let routes = routes(run, &slope, &cells);
    let mut count = routes[START];
    if count > MOST_ROUTES {
        run.refuse(text!(
            "there are more than {MOST_ROUTES} routes",
            "경로가 {MOST_ROUTES}개를 넘습니다"
        ));
    }
    let is_entered_from = |cell: Cell| {
        let higher = size.neighbours(cell, &SIDES).filter(|&own| slope[own] > slope[cell]);
        higher.filter(|&own| found.to(own).is_some()).count()
    };
    let joins =
        || cells.iter().copied().filter(|&cell| routes[cell] > 0 && is_entered_from(cell) > 1);
    if run.slips_at("counts-passed-on-too-early", joins()) {
        count = counted_by_a_queue(run, &slope);
    }
    if goal != START && run.slips_at("visited-cells-skipped", joins()) {
        count = is_entered_from(goal) as i32;
    }
    if goal == START && run.slips_at("one-cell-map", [goal]) {
        run.expect(Prediction::NotBetween(1, 1));
    }
    run.mark([START], "just-filled");
    run.frame("end", &[]);
    Output::of(count)
}

/// The routes to the goal from each of `cells`, which come from the lowest up.
fn routes(run: &mut Run<'_>, slope: &Grid<i32>, cells: &[Cell]) -> Grid<i32> {
    let (size, steps, goal) = (slope.size(), run.steps(&SIDES), slope.size().last());
    let right =
        (run.is_drawn() && run.is_twisted()).then(|| routes(&mut run.plain(), slope, cells));
    let mut routes = Grid::filled(size, 0);
    for level in cells.chunk_by(|&a, &b| slope[a] == slope[b]) {
        let height = slope[level[0]] as usize;
        for &cell in level {
            let lower =
                |steps| size.neighbours(cell, steps).filter(|&own| slope[own] < slope[cell]);
            let counts = lower(&steps).map(|own| routes[own]);
            let count = counts.fold(i32::from(cell == goal), i32::saturating_add);
            if let Some(right) = &right {
                let is_lost = |&own: &Cell| lower(&steps).all(|kept| kept != own);
                run.blame(lower(&SIDES).filter(|&own| right[own] > 0).filter(is_lost));
            }
            let caption = if cell == goal { "goal" } else { "entry" };
            run.fill((cell, count), lower(&steps), (caption, &[height, count as usize]));
            routes[cell] = count;
        }
        if !run.draws_each_cell() {
            run.frame("level", &[height]);
        }
    }
    routes
}

/// Each cell is queued once, and passes on what it has when it leaves the queue.
fn counted_by_a_queue(run: &Run<'_>, slope: &Grid<i32>) -> i32 {
    let (size, sides) = (slope.size(), run.sides_for("counts-passed-on-too-early"));
    let (mut counts, mut queue) = (Grid::filled(size, 0i32), VecDeque::from([START]));
    counts[START] = 1;
    while let Some(here) = queue.pop_front() {
        for next in size.neighbours(here, &sides).filter(|&own| slope[own] < slope[here]) {
            if counts[next] == 0 {
                queue.push_back(next);
            }
            counts[next] = counts[next].saturating_add(counts[here]);
        }
    }
    counts[size.last()]
}

fn without_memo(input: &Input) -> Visits {
    visits(&input.grid(), |_| false)
}

fn forgetting_zero(input: &Input) -> Visits {
    let slope = input.grid();
    let routes = routes(&mut Run::default(), &slope, &from_the_lowest_up(&slope));
    visits(&slope, |cell| routes[cell] > 0)
}

/// Of a recursion from the start, which goes on from a remembered cell only the first time.
fn visits(slope: &Grid<i32>, is_remembered: impl Fn(Cell) -> bool) -> Visits {
    let (size, mut visits) = (slope.size(), Grid::filled(slope.size(), 0_u64));
    visits[START] = 1;
    for cell in from_the_lowest_up(slope).into_iter().rev().filter(|&own| own != size.last()) {
        let onwards = if is_remembered(cell) { visits[cell].min(1) } else { visits[cell] };
        for next in size.neighbours(cell, &SIDES).filter(|&own| slope[own] < slope[cell]) {
            visits[next] = visits[next].saturating_add(onwards);
        }
    }
    Visits::of(visits)
}

fn from_the_lowest_up(slope: &Grid<i32>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(slope.size().positions());
    cells.sort_by_key(|&cell| slope[cell]);
    cells
}

fn text(size: Size, height: impl FnMut(Cell) -> i32) -> String {
    format!("{} {}\n{}", size.rows, size.cols, size.draw_numbers(height))
}

/// A winding gully that falls all the way. Other cells are a shortcut, a pit or a peak by chance.
fn generate(size: Size, rng: &mut Rng) -> String {
    let gully = corridor(size, &SIDES, rng);
    let top = (2 * gully.len() as i32).clamp(1, HIGHEST);
    let mut heights = Grid::filled(size, 0).map(|_| rng.between(1, top.into()) as i32);
    for (steps, cell) in gully.into_iter().enumerate() {
        heights[cell] = (top - 2 * steps as i32).max(1);
    }
    text(size, |cell| heights[cell])
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let size = Size::square(side);
    let falling = |(row, col): Cell| HIGHEST - (row + col) as i32;
    let slope = |name, height: &dyn Fn(Cell) -> i32| Designed { name, text: text(size, height) };
    let last = LONGEST_SLOPE.min(side) - 1;
    let is_open =
        |(row, col): Cell| row.max(col) <= last || row == last || (row > last && col + 1 == side);

    // To and fro for as long as the heights last, and then down the last column.
    let turns = (HIGHEST as usize - 2 * side) / (2 * side + 2);
    let last_row = (4 * turns).min((side - 1) / 4 * 4);
    let mut run = Run::default();
    run.board(Grid::filled(size, 0));
    let way = run.search([START], &SIDES, |cell| {
        if cell.0 <= last_row { !size.is_zigzag_wall(cell) } else { cell.1 + 1 == side }
    });
    vec![
        slope("most-routes", &|cell| if is_open(cell) { falling(cell) } else { HIGHEST }),
        slope("longest-route", &|cell| HIGHEST - way.to(cell).unwrap_or(0) as i32),
        // Countless routes that all end in nothing, which a memo of zeros does not remember.
        slope("goal-too-high", &|cell| if cell == size.last() { HIGHEST } else { falling(cell) }),
    ]
}
