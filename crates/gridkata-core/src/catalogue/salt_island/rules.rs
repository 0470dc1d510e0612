//! salt-island: each day, all the salt is lowered at once, and then its pieces are counted.
//!
//! Only the cells that still hold salt are looked at: O(cells of salt) for each day.

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;
use crate::text::{Text, text};

const WATER: i32 = 0;
const HIGHEST: i32 = 10;
/// A square of salt with this side has as many cells as an input may.
const LONGEST_SIDE: usize = 100;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_constraint(split_at_the_start)
    .in_rounds()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::own("updated-in-place"),
        Twist::own("never-splits-missed"),
        Twist::own("exactly-two-pieces"),
        Twist::own("heights-go-negative"),
        Twist::own("one-day-too-many"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut pan = run.board(input.grid());
    let (mut salt, mut day) = (salt_in(&pan), 0);
    run.frame("start", &[salt.len()]);
    loop {
        if !dissolve(run, &mut pan, &salt) {
            // Only heights below 0, which are neither salt nor water, can shield the rest.
            return Output::of(0);
        }
        let gone = Vec::from_iter(salt.extract_if(.., |cell| pan[*cell] <= WATER));
        day += 1;
        run.end_round(|| pan.clone());
        let count = if gone.is_empty() { 1 } else { pieces(&mut run.unseen(), &pan, &salt) };
        run.frame("day", &[day, gone.len(), salt.len()]);
        if salt.is_empty() {
            let is_missed = run.slips_at("never-splits-missed", gone);
            run.frame("never", &[]);
            return Output::of(if is_missed { day } else { 0 });
        }
        for cell in gone {
            run.paint(cell, if pan[cell] < WATER { "below-zero" } else { "water" });
        }
        if run.slips("corners-join") && count == 1 && pieces(&mut run.plain(), &pan, &salt) > 1 {
            run.blame(salt.iter().copied());
        }
        if count == 2 || (count > 2 && !run.slips_at("exactly-two-pieces", salt.iter().copied())) {
            run.in_one_frame(|run| pieces(run, &pan, &salt));
            let extra = usize::from(run.slips_at("one-day-too-many", salt));
            run.frame("splits", &[day, count]);
            return Output::of(day + extra);
        }
    }
}

/// False if nothing changes.
fn dissolve(run: &mut Run<'_>, pan: &mut Grid<i32>, salt: &[Cell]) -> bool {
    let floor = if run.slips("heights-go-negative") { i32::MIN } else { WATER };
    let (is_in_place, mut lowered) = (run.slips("updated-in-place"), Vec::new());
    for &cell in salt {
        let wet_sides =
            pan.size().neighbours(cell, &SIDES).filter(|&own| pan[own] == WATER).count();
        let height = floor.max(pan[cell] - wet_sides as i32);
        if wet_sides > 0 {
            lowered.push((cell, height));
        }
        if is_in_place {
            pan[cell] = height;
        }
    }
    for &(cell, height) in &lowered {
        pan[cell] = height;
        run.paint_number(cell, if height > WATER { "salt" } else { "just-dissolved" }, height);
    }
    !lowered.is_empty()
}

fn salt_in(pan: &Grid<i32>) -> Vec<Cell> {
    pan.size().positions().filter(|&cell| pan[cell] > WATER).collect()
}

fn pieces(run: &mut Run<'_>, pan: &Grid<i32>, salt: &[Cell]) -> usize {
    run.regions_from(salt.iter().copied(), &SIDES, |_, to| pan[to] > WATER).len()
}

fn split_at_the_start(input: &Input) -> Option<Text> {
    let mut run = Run::default();
    let pan = run.board(input.grid());
    let is_split = pieces(&mut run, &pan, &salt_in(&pan)) > 1;
    is_split
        .then(|| text!("the salt does not start as one piece", "소금이 처음에 한 조각이 아닙니다"))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let heap = Size::square(LONGEST_SIDE.min(side - 2));
    let pan = |name, height: &dyn Fn(Cell) -> i32| {
        let on_heap =
            |cell| Size::square(side).beside(cell, (-1, -1)).filter(|&own| heap.contains(own));
        let cells = Size::square(side).draw_numbers(|cell| on_heap(cell).map_or(WATER, height));
        Designed { name, text: format!("{side} {side}\n{cells}") }
    };
    vec![
        // It splits only when the water has come to the middle from both sides.
        pan("late-split", &|cell| HIGHEST - 5 * i32::from(cell.1 == heap.cols / 2)),
        pan("most-days", &|_| HIGHEST),
    ]
}
