//! growing-slime: a breadth-first search for each meal, over the cells that the slime can pass.
//!
//! There are fewer than N² meals, so it is O(N⁴).

use crate::grid::{Cell, Grid, Size};
use crate::input::Input;
use crate::kit::{Distances, Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const EMPTY: i32 = 0;
const SLIME: i32 = 9;
const FIRST_SIZE: i32 = 2;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::own("tie-by-search-order").in_any_order(),
        Twist::own("leftmost-before-topmost"),
        Twist::own("start-stays-blocked"),
        Twist::own("equal-size-blocks"),
        Twist::own("equal-size-eaten"),
        Twist::own("meals-not-reset"),
        Twist::own("straight-distance"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut cellar = run.board(input.grid());
    let start = cellar.all(SLIME).next().expect("it is declared");
    if !run.slips_at("start-stays-blocked", [start]) {
        cellar[start] = EMPTY;
    }
    let (mut at, mut size, mut meals, mut seconds) = (start, FIRST_SIZE, 0, 0);
    run.paint_number(at, "slime", size);
    run.frame("start", &[]);
    loop {
        let passes = size - i32::from(run.slips("equal-size-blocks"));
        let eats = 1..size + i32::from(run.slips("equal-size-eaten"));
        let sides = run.sides_for("tie-by-search-order");
        let found = run.unseen().search([at], &sides, |to| cellar[to] <= passes);
        let edible = Vec::from_iter(found.cells().filter(|&cell| eats.contains(&cellar[cell])));
        let Some((meal, steps)) = choose(run, &found, &edible, at) else { break };
        if found.to(meal) != Some(steps as u32) {
            run.blame([meal]);
        }
        if run.is_drawn() {
            draw_choice(run, &cellar, &found, &edible, meal);
            run.frame("chooses", &[steps]);
        }

        (cellar[meal], meals, seconds) = (EMPTY, meals + 1, seconds + steps);
        let grows = meals == size;
        size += i32::from(grows);
        if grows && !run.slips("meals-not-reset") {
            meals = 0;
        }
        run.paint(at, "empty");
        run.paint_number(meal, "slime", size);
        run.frame(if grows { "grows" } else { "eats" }, &[seconds, size as usize, meals as usize]);
        at = meal;
    }
    run.frame("stops", &[seconds]);
    Output::of(seconds)
}

/// The next meal, and the steps to it. `edible` is in the order of the search.
fn choose(run: &Run<'_>, found: &Distances, edible: &[Cell], at: Cell) -> Option<(Cell, usize)> {
    let steps = |cell: Cell| match found.to(cell) {
        Some(steps) if !run.slips("straight-distance") => steps as usize,
        _ => cell.0.abs_diff(at.0) + cell.1.abs_diff(at.1),
    };
    let rank = |(row, col): Cell| {
        if run.slips("tie-by-search-order") {
            (0, 0)
        } else if run.slips("leftmost-before-topmost") {
            (col, row)
        } else {
            (row, col)
        }
    };
    let meal = edible.iter().copied().min_by_key(|&cell| (steps(cell), rank(cell)))?;
    Some((meal, steps(meal)))
}

fn draw_choice(
    run: &mut Run<'_>,
    cellar: &Grid<i32>,
    found: &Distances,
    edible: &[Cell],
    meal: Cell,
) {
    let as_near = found.cells().skip(1).take_while(|&cell| found.to(cell) <= found.to(meal));
    for cell in as_near {
        if cellar[cell] == EMPTY {
            run.mark_number(cell, "within-reach", found.to(cell).unwrap_or_default() as i32);
        } else {
            run.mark([cell], if edible.contains(&cell) { "as-near" } else { "passed" });
        }
    }
    run.mark([meal], "chosen");
}

fn text(side: usize, slime: Cell, mut jelly: impl FnMut(Cell) -> i32) -> String {
    let place = |cell| if cell == slime { SLIME } else { jelly(cell) };
    format!("{side}\n{}", Size::square(side).draw_numbers(place))
}

/// Mostly small jellies, so that the slime has a choice, and grows.
fn generate(size: Size, rng: &mut Rng) -> String {
    let (slime, share) = ((rng.below(size.rows), rng.below(size.rows)), rng.between(15, 90));
    text(size.rows, slime, |_| {
        if rng.percent(share) { rng.choose(&[1, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6]) } else { EMPTY }
    })
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let middle = (side / 2, side / 2);
    vec![
        // The slime grows far past 9, the number that marks it in the input.
        Designed { name: "most-meals", text: text(side, middle, |_| 1) },
        Designed {
            name: "every-size",
            text: text(side, middle, |_| rng.choose(&[1, 1, 1, 2, 2, 3, 4, 5, 6])),
        },
    ]
}
