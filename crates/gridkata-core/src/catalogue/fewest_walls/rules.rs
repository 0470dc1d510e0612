//! fewest-walls: a search by cost, in which a wall costs 1 and a room nothing. O(N·M).

use crate::grid::{Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist, winding};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const WALL: u8 = b'1';
const START: Cell = (0, 0);

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::FIRST_VISIT_KEPT,
        Twist::RIGHT_AND_DOWN_ONLY,
        // A route that cannot go down or right never arrives, so such programs print anything.
        Twist::MOVE_MISSING.variants(2),
        Twist::EDGES_WRAP,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("one-cell-map").on_one_input(),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mine = run.board(input.symbols());
    let goal = mine.size().last();
    run.aim_at(goal);
    let found =
        run.search_by_cost((START, 0), &SIDES, |to, dug| Some(dug + u32::from(mine[to] == WALL)));
    if goal == START && run.slips_at("one-cell-map", [goal]) {
        run.expect(Prediction::NotBetween(0, 0));
    }
    // Only a run that has lost a step can miss the goal.
    let walls = found.to(goal).unwrap_or_default();
    run.route(found.route(goal));
    run.frame("arrives", &[walls as usize]);
    Output::of(walls)
}

fn text(size: Size, mut is_wall: impl FnMut(Cell) -> bool) -> String {
    let symbol =
        |cell| if is_wall(cell) && ![START, size.last()].contains(&cell) { '1' } else { '0' };
    format!("{} {}\n{}", size.cols, size.rows, size.draw(symbol))
}

fn generate(size: Size, rng: &mut Rng) -> String {
    let is_clear = winding(size, rng);
    text(size, |cell| !is_clear[cell])
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let size = Size::square(side);
    vec![
        Designed { name: "all-walls", text: text(size, |_| true) },
        Designed { name: "longest-route", text: text(size, |cell| size.is_zigzag_wall(cell)) },
        // A depth-first search improves each cell many times.
        Designed { name: "mostly-walls", text: text(size, |_| rng.percent(75)) },
    ]
}
