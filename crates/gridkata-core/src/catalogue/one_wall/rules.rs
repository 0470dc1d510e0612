//! one-wall: a breadth-first search whose state is a cell and whether the hammer is used.
//!
//! A late arrival that still has the hammer may do better than an early one without it, so the two
//! lie in layers of their own. O(N·M).

use crate::grid::{Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist, fewest_moves};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const WALL: u8 = b'1';
const START: Cell = (0, 0);
/// The layers.
const KEPT: usize = 0;
const USED: usize = 1;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::ONE_MARK_FOR_ALL_STATES,
        Twist::RIGHT_AND_DOWN_ONLY,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("start-not-counted"),
        Twist::own("one-cell-map").on_one_input(),
        Twist::own("wall-never-broken"),
        Twist::own("unbroken-route-ignored"),
        Twist::own("any-number-of-walls"),
        Twist::own("no-route-missed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let map = run.board(input.symbols());
    if run.is_plain() {
        let steps = fewest_moves(map.size(), &SIDES, 1, |_, to| Some((map[to] == WALL).into()));
        return steps.map_or(Output::of(-1), |steps| Output::of(steps + 1));
    }
    let goal = map.size().last();
    run.aim_at(goal);
    let never_wears_out = run.slips("any-number-of-walls");
    let distances = run.search_in_layers([START], &SIDES, 2, |step| match map[step.to] {
        WALL => (step.layer == KEPT || never_wears_out).then_some(USED),
        _ => Some(step.layer),
    });
    let route = distances.route(goal);

    let mut steps = distances.to(goal);
    if run.slips_at("wall-never-broken", route.iter().copied().filter(|&cell| map[cell] == WALL)) {
        steps = distances.in_layer(goal, KEPT);
    }
    if run.slips_at("unbroken-route-ignored", [goal]) {
        steps = distances.in_layer(goal, USED);
    }
    if goal == START && run.slips_at("one-cell-map", [goal]) {
        run.expect(Prediction::NotBetween(1, 1));
    }

    let Some(steps) = steps else {
        if run.slips_at("no-route-missed", [goal]) {
            run.expect(Prediction::NotBetween(-1, -1));
        }
        run.frame("no-route", &[]);
        return Output::of(-1);
    };
    let length = steps as usize + usize::from(!run.slips_at("start-not-counted", [START]));
    run.route(route);
    run.frame("arrives", &[length]);
    Output::of(length)
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let size = Size { rows: side, cols: side };
    let map = |name, is_wall: &dyn Fn(Cell) -> bool| {
        let symbol =
            |cell| if is_wall(cell) && ![START, size.last()].contains(&cell) { '1' } else { '0' };
        Designed { name, text: format!("{side} {side}\n{}", size.draw(symbol)) }
    };
    vec![
        // Both layers fill up before the search can give up.
        map("goal-behind-two-walls", &|(row, col)| {
            row + col + 4 >= 2 * side || (row, col) == (0, 1)
        }),
        // A search for each wall has a long way to go, and many walls to try.
        map("longest-route", &|cell| size.is_zigzag_wall(cell)),
    ]
}
