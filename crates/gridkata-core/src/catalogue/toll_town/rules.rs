//! toll-town: a search by cost for each town, in which a block costs its toll. O(N²) for each.

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Distances, Kit, Run, Twist, winding};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const START: Cell = (0, 0);
const LONGEST_SIDE: usize = 125;
const MOST_TOWNS: usize = 100;
/// The right form of a line, and then wrong ones.
const LABELS: [fn(usize, u32) -> String; 5] = [
    |number, cost| format!("Problem {number}: {cost}"),
    |number, cost| format!("Problem {number} : {cost}"),
    |number, cost| format!("Problem {number}:{cost}"),
    |number, cost| format!("problem {number}: {cost}"),
    |_, cost| cost.to_string(),
];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::FIRST_VISIT_KEPT,
        Twist::RIGHT_AND_DOWN_ONLY,
        Twist::own("start-not-counted"),
        // The search goes on to the end, or stops at the goal.
        Twist::own("costs-not-reset").variants(2),
        Twist::own("case-number-wrong").variants(2),
        Twist::own("label-wrong").variants(LABELS.len() - 1),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let label = LABELS[run.variant_of("label-wrong").map_or(0, |variant| variant + 1)];
    let mut old_costs =
        run.slips("costs-not-reset").then(|| Grid::filled(Size::square(LONGEST_SIDE), u32::MAX));
    let mut lines = Vec::new();
    for (number, case) in (1..).zip(input.top().cases()) {
        let tolls = run.board(case.grid());
        let goal = tolls.size().last();
        run.frame("town", &[number]);
        run.aim_at(goal);
        let first =
            if run.slips_at("start-not-counted", [START]) { 0 } else { tolls[START] as u32 };
        let found = run.search_by_cost((START, first), &SIDES, |to, paid| {
            let cost = paid + tolls[to] as u32;
            old_costs.as_ref().is_none_or(|old| cost < old[to]).then_some(cost)
        });
        if let Some(old) = &mut old_costs {
            keep_costs(run, old, &found, goal);
        }
        let cost = old_costs.as_ref().map(|old| old[goal]).or(found.to(goal)).unwrap_or_default();
        let shown = run.variant_of("case-number-wrong").map_or(number, |own| [number - 1, 1][own]);
        if shown != number || run.slips("label-wrong") {
            run.blame([goal]);
        }
        run.route(found.route(goal));
        run.frame("arrives", &[number, cost as usize]);
        lines.push(label(shown, cost));
    }
    Output::lines(lines)
}

fn keep_costs(run: &mut Run<'_>, old: &mut Grid<u32>, found: &Distances, goal: Cell) {
    let end = found.to(goal).filter(|_| run.variant_of("costs-not-reset") == Some(1));
    if found.to(goal).is_none() {
        run.blame_at_the_end([START]);
    }
    for (cell, parent) in found.links() {
        if end.is_none() || found.to(parent) <= end {
            old[cell] = found.to(cell).unwrap_or_default();
        }
    }
}

fn town(side: usize, toll: impl FnMut(Cell) -> i32) -> String {
    format!("{side}\n{}", Size::square(side).draw_numbers(toll))
}

/// A cheap road that winds through dear blocks.
fn generate(size: Size, rng: &mut Rng) -> String {
    let is_cheap = winding(Size::square(size.rows), rng);
    let toll = |cell| if is_cheap[cell] { rng.between(0, 1) } else { rng.between(5, 9) } as i32;
    town(size.rows, toll) + "0\n"
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let towns = |name, count, side, toll: &mut dyn FnMut(Cell) -> i32| {
        let towns = String::from_iter((0..count).map(|_| town(side, &mut *toll)));
        Designed { name, text: towns + "0\n" }
    };
    vec![
        // A search that goes on at an equal cost never ends here.
        towns("no-tolls", 1, side, &mut |_| 0),
        towns("dearest", 1, side, &mut |_| 9),
        towns("large-towns", 4, side, &mut |_| rng.between(0, 9) as i32),
        towns("most-towns", MOST_TOWNS, side.div_ceil(5).max(2), &mut |_| rng.between(0, 9) as i32),
    ]
}
