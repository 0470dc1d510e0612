//! archipelago: the regions of land on each chart, where corners join too. O(w·h) for each.

use crate::grid::{AROUND, Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const LAND: i32 = 1;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::MOVE_MISSING.variants(AROUND.len()),
        Twist::EDGES_WRAP,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::STALE_MARKS,
        Twist::own("corners-apart"),
        Twist::own("end-marker-answered"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let charts = Vec::from_iter(input.top().cases());
    let steps = if run.slips("corners-apart") { &SIDES[..] } else { &AROUND };
    let mut counts = Vec::new();
    for (number, case) in (1..).zip(&charts) {
        let chart = run.board(case.grid());
        run.frame("chart", &[number, charts.len()]);
        let islands = run.regions(steps, |cell| chart[cell] == LAND).len();
        counts.push(islands);
        if number == charts.len() && run.slips_at("end-marker-answered", chart.size().positions()) {
            counts.push(0);
        }
        run.frame("counted", &[number, islands]);
    }
    Output::lines(counts)
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let chart = |name, is_land: fn(Cell) -> bool| {
        let cells = Size::square(side).draw_numbers(|cell| is_land(cell).into());
        Designed { name, text: format!("{side} {side}\n{cells}0 0\n") }
    };
    vec![
        chart("one-island", |_| true),
        chart("joined-at-corners", |(row, col)| (row + col) % 2 == 0),
        chart("most-islands", |(row, col)| row % 2 == 0 && col % 2 == 0),
    ]
}
