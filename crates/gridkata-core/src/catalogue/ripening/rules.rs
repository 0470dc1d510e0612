//! ripening: one breadth-first search from all the ripe cheeses at once.
//!
//! A cheese ripens on the day of its distance to the nearest ripe one. O(N·M).

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Distances, Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

pub const EMPTY: i32 = -1;
pub const YOUNG: i32 = 0;
pub const RIPE: i32 = 1;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::ONE_SOURCE_AT_A_TIME,
        Twist::ONE_SOURCE_ONLY,
        Twist::CORNERS_JOIN,
        Twist::MOVE_MISSING,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("all-ripe-missed").variants(2),
        Twist::own("one-day-too-many").variants(2),
        Twist::own("never-ripe-missed"),
        Twist::own("empty-taken-for-young"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let rack = run.board(input.grid());
    let days = run.search(rack.all(RIPE), &SIDES, |to| rack[to] == YOUNG);
    days_needed(run, &rack, &days)
}

/// The answer, once the search has ended. cheese-tower ends in the same way.
pub fn days_needed(run: &mut Run<'_>, rack: &Grid<i32>, days: &Distances) -> Output {
    let last_day = days.farthest();
    let never: Vec<Cell> = rack.all(YOUNG).filter(|&cell| days.to(cell).is_none()).collect();
    if !never.is_empty() && !run.slips_at("never-ripe-missed", never.iter().copied()) {
        never.iter().for_each(|&cell| run.paint(cell, "never-ripens"));
        run.frame("some-never", &[never.len()]);
        return Output::of(-1);
    }
    if rack.all(RIPE).next().is_none() {
        // Only a program that misses the -1 gets here, and they differ on a search of no days.
        run.expect(Prediction::Unknown);
    }

    let mut answer = i64::from(last_day);
    if rack.all(EMPTY).next().is_some() && run.slips_at("empty-taken-for-young", rack.all(EMPTY)) {
        answer = -1;
    }
    if last_day == 0 && run.slips_at("all-ripe-missed", rack.all(RIPE)) {
        answer = if run.variant_of("all-ripe-missed") == Some(0) { -1 } else { 1 };
    }
    // Some programs treat a rack that is ripe from the start apart, and get that one right.
    let is_spared = last_day == 0 && run.variant_of("one-day-too-many") == Some(1);
    let last_to_ripen = days.cells().filter(|&cell| days.to(cell) == Some(last_day));
    if !is_spared && run.slips_at("one-day-too-many", last_to_ripen) {
        answer += 1;
    }
    run.frame("all-ripe", &[last_day as usize]);
    Output::of(answer)
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let rack = |name, place: &mut dyn FnMut(Cell) -> i32| Designed {
        name,
        text: format!("{side} {side}\n{}", Size { rows: side, cols: side }.draw_numbers(place)),
    };
    vec![
        // The queue is at its longest, which is the worst for taking from the front of a list.
        rack("half-ripe", &mut |(row, col)| if (row + col) % 2 == 0 { RIPE } else { YOUNG }),
        // Each search from one of these improves on nearly all that the earlier ones found.
        rack("ripe-diagonal", &mut |(row, col)| if row == col { RIPE } else { YOUNG }),
        rack("scattered-ripe", &mut |_| if rng.percent(5) { RIPE } else { YOUNG }),
    ]
}
