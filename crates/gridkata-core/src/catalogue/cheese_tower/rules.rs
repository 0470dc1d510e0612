//! cheese-tower: one breadth-first search from all the ripe cheeses at once, with six steps. O(M·N·H).

use crate::catalogue::ripening::rules::{EMPTY, RIPE, YOUNG, days_needed};
use crate::grid::{Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::ONE_SOURCE_AT_A_TIME,
        Twist::ONE_SOURCE_ONLY,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("shelves-not-joined"),
        Twist::own("shelves-run-together"),
        Twist::own("all-ripe-missed").variants(2),
        Twist::own("one-day-too-many"),
        Twist::own("never-ripe-missed"),
        Twist::own("empty-taken-for-young"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let shelves = Vec::from_iter(input.top().layers());
    let (tower, [down, up]) = run.stack(&shelves);
    let mut steps = SIDES.to_vec();
    if !run.slips("shelves-not-joined") {
        steps.extend([down, up]);
    }
    if run.slips("shelves-run-together") {
        let last_row = tower.size().rows as isize - 1;
        steps.extend([(last_row, down.1), (-last_row, up.1)]);
    }
    let mut ripe = Vec::from_iter(tower.all(RIPE));
    if !run.is_plain() {
        // Which is first matters to some mistakes, and programs go shelf by shelf.
        ripe.sort_by_key(|&(_, col)| col as isize / up.1);
    }
    let days = run.search(ripe, &steps, |to| tower[to] == YOUNG);
    days_needed(run, &tower, &days)
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let shelf = Size::square(side);
    let tower = |name, place: &mut dyn FnMut(usize, Cell) -> i32| {
        let shelves = (0..side).map(|level| shelf.draw_numbers(|cell| place(level, cell)));
        Designed { name, text: format!("{side} {side} {side}\n{}", String::from_iter(shelves)) }
    };
    // Every other shelf is a corridor, and those between have one cheese, at either end in turn.
    let winding = |level: usize, cell| match level % 4 {
        0 | 2 => !shelf.is_zigzag_wall(cell),
        1 => cell == ((side - 1) / 4 * 4, side - 1),
        _ => cell == (0, 0),
    };
    vec![
        // The queue is at its longest, which is the worst for taking from the front of a list.
        tower("half-ripe", &mut |level, (row, col)| ((level + row + col) % 2) as i32),
        tower("scattered-ripe", &mut |_, _| rng.percent(2).into()),
        tower("most-days", &mut |level, cell| match (level, cell) {
            (0, (0, 0)) => RIPE,
            _ if winding(level, cell) => YOUNG,
            _ => EMPTY,
        }),
    ]
}
