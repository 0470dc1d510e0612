//! bare-floor: the sizes of the regions that no rug covers, in rising order. O(K·M·N).

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;
use crate::text::{Text, text};

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_constraint(all_covered)
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        // The input has no rows that could be cut in the wrong places.
        Twist::ROWS_AND_COLUMNS_SWAPPED.variants(1),
        Twist::LONE_CELL_SIZE_ZERO,
        Twist::START_COUNTED_TWICE,
        Twist::MARKED_ON_REMOVAL.variants(SCANS.len()),
        Twist::own("far-edge-covered"),
        Twist::own("sizes-not-sorted").variants(SCANS.len()),
    ]);

/// The orders in which programs go through the cells, as a key for each: rising y, falling y, rising x.
const SCANS: [fn(Cell) -> Cell; 3] =
    [|(row, col)| (usize::MAX - row, col), |cell| cell, |(row, col)| (col, usize::MAX - row)];

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let is_covered = covered(input, run.slips("far-edge-covered").into());
    let is_covered = run.board(is_covered);
    run.frame("rugs", &[input.top().count("K")]);
    let mut bare = Vec::from_iter(is_covered.all(false));
    if let Some(scan) = run.variant_of("sizes-not-sorted").or(run.variant_of("marked-on-removal")) {
        bare.sort_by_key(|&cell| SCANS[scan](cell));
    }
    let mut parts = run.regions_from(bare, &SIDES, |_, to| !is_covered[to]);

    let too_late = parts.windows(2).filter(|pair| pair[1].size < pair[0].size);
    if !run.slips_at("sizes-not-sorted", too_late.flat_map(|pair| pair[1].cells.clone())) {
        parts.sort_by_key(|part| part.size);
    }
    run.frame("sorted", &[parts.len()]);
    Output::lines([Output::of(parts.len()), Output::words(parts.iter().map(|part| part.size))])
}

/// As the plan shows it, with y rising upwards. Each rug reaches `extra` cells too far.
fn covered(input: &Input, extra: usize) -> Grid<bool> {
    let size = Size { rows: input.top().count("M"), cols: input.top().count("N") };
    let mut floor = Grid::filled(size, false);
    for [x1, y1, x2, y2] in input.top().records() {
        for y in y1..size.rows.min(y2 + extra) {
            (x1..size.cols.min(x2 + extra)).for_each(|x| floor[(size.rows - 1 - y, x)] = true);
        }
    }
    floor
}

fn all_covered(input: &Input) -> Option<Text> {
    let is_full = covered(input, 0).all(false).next().is_none();
    is_full.then(|| text!("the rugs cover the whole floor", "깔개가 바닥 전체를 덮습니다"))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let floor = |name, rugs: Vec<[usize; 4]>| {
        let lines = Output::lines(rugs.iter().map(Output::words));
        Designed { name, text: format!("{side} {side} {}\n{lines}\n", rugs.len()) }
    };
    let strips = (1..side).step_by(2).flat_map(|at| [[at, 0, at + 1, side], [0, at, side, at + 1]]);
    vec![floor("one-part", vec![[0, 0, 1, 1]]), floor("most-parts", strips.collect())]
}
