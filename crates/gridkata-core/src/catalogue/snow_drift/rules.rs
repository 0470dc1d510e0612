//! snow-drift: each hour, a flood from a corner finds the warm air, and the snow beside it melts.
//!
//! The snow loses a layer from each side in an hour, so O(N·M × min(N, M)).

use crate::grid::{AROUND, Cell, Grid, SIDES, Size, Step};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const BARE: i32 = 0;
const SNOW: i32 = 1;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .in_rounds()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::own("hollows-count-as-air"),
        Twist::own("melts-during-search"),
        Twist::own("counted-for-each-side"),
        Twist::own("one-hour-too-many"),
        Twist::own("first-hour-count-missed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut field = run.board(input.grid());
    let sides: &[Step] = if run.slips("corners-join") { &AROUND } else { &SIDES };
    let (mut hours, mut melted, mut warm_sides) = (0, Vec::new(), 0);
    while field.all(SNOW).next().is_some() {
        let air = warm_air(run, &field, sides);
        run.frame("air", &[hours, field.all(SNOW).count()]);
        let warmth = |cell| field.size().neighbours(cell, sides).filter(|&own| air[own]).count();
        let melts_on = run.slips("melts-during-search");
        melted = Vec::from_iter(field.all(SNOW).filter(|&cell| melts_on || warmth(cell) > 0));
        warm_sides = melted.iter().map(|&cell| warmth(cell)).sum();
        hours += 1;
        for &cell in &melted {
            field[cell] = BARE;
            run.paint(cell, "melting");
        }
        run.frame("melts", &[hours, melted.len()]);
        run.end_round(|| field.clone());
    }

    let last = || melted.iter().copied();
    let mut count =
        if run.slips_at("counted-for-each-side", last()) { warm_sides } else { melted.len() };
    if hours == 1 && run.slips_at("first-hour-count-missed", last()) {
        count = 0;
    }
    let extra = usize::from(run.slips_at("one-hour-too-many", last()));
    run.frame("gone", &[hours, melted.len()]);
    Output::lines([hours + extra, count])
}

fn warm_air(run: &mut Run<'_>, field: &Grid<i32>, sides: &[Step]) -> Grid<bool> {
    let outside = run.plain().search([(0, 0)], sides, |to| field[to] == BARE);
    let mut air = Grid::filled(field.size(), false);
    for cell in field.all(BARE) {
        air[cell] = outside.to(cell).is_some() || run.slips("hollows-count-as-air");
        run.paint(cell, if air[cell] { "air" } else { "hollow" });
    }
    air
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let size = Size::square(side);
    let field = |name, is_snow: &dyn Fn(Cell) -> bool| {
        let cells = size.draw_numbers(|cell| (is_snow(cell) && !size.is_on_edge(cell)).into());
        Designed { name, text: format!("{side} {side}\n{cells}") }
    };
    let depth = |(row, col): Cell| row.min(col).min(side - 1 - row.max(col));
    vec![
        field("most-air", &|cell| cell == (1, 1)),
        field("most-hollows", &|(row, col)| (row + col) % 2 == 0),
        // A thin shell round many stripes, so that the last hour melts the most.
        field("most-at-the-end", &|cell| depth(cell) == 1 || (depth(cell) > 2 && cell.0 % 2 == 0)),
        field("most-hours", &|_| true),
    ]
}
