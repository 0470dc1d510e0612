//! murals: the number of regions of painted tiles, and the size of the largest. O(n·m).

use crate::grid::{Cell, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const PAINTED: i32 = 1;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::LONE_CELL_SIZE_ZERO,
        Twist::START_COUNTED_TWICE,
        Twist::SIZE_NOT_RESET,
        Twist::MARKED_ON_REMOVAL,
        Twist::own("blank-wall-missed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let wall = run.board(input.grid());
    run.frame("wall", &[wall.all(PAINTED).count()]);
    let murals = run.regions(&SIDES, |tile| wall[tile] == PAINTED);

    let Some(largest) = murals.iter().rev().max_by_key(|mural| mural.size) else {
        if run.slips_at("blank-wall-missed", wall.size().positions()) {
            run.expect(Prediction::Fails);
        }
        run.frame("blank", &[]);
        return Output::lines([0, 0]);
    };
    largest.cells.iter().for_each(|&tile| run.paint(tile, "largest"));
    run.frame("largest", &[murals.len(), largest.size]);
    Output::lines([murals.len(), largest.size])
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let wall = |name, is_painted: fn(Cell) -> bool| {
        let tiles = Size::square(side).draw_numbers(|tile| is_painted(tile).into());
        Designed { name, text: format!("{side} {side}\n{tiles}") }
    };
    vec![wall("one-mural", |_| true), wall("most-murals", |(row, col)| (row + col) % 2 == 0)]
}
