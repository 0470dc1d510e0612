//! high-ground: the regions of dry cells at each level of the tide.
//!
//! The count can change only at a level that is some cell's height, so O(N² × heights).

use std::collections::BTreeSet;

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const HIGHEST: i32 = 100;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        // The levels start at 1, or at the lowest height.
        Twist::own("lowest-level-skipped").variants(2),
        Twist::own("levels-end-at-n"),
        Twist::own("top-level-missed"),
        Twist::own("stops-when-count-falls"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let heights = run.board(input.grid());
    run.frame("low-tide", &[]);
    let mut levels = BTreeSet::from_iter(heights.values().iter().copied().chain([0]));
    let top = levels.pop_last().unwrap_or_default();

    // The count at level 0 is 1, unless the program never tries a level below every cell.
    let starts_at_the_top = if run.variant_of("lowest-level-skipped") == Some(1) {
        levels.len() == 1
    } else {
        top == 1
    };
    let is_skipped =
        starts_at_the_top && run.slips_at("lowest-level-skipped", heights.size().positions());
    let (mut best, mut best_level, mut before) = (usize::from(!is_skipped), 0, 0);
    for level in levels.into_iter().filter(|_| !is_skipped) {
        flood(run, &heights, level);
        if level > 0 {
            run.frame("rises", &[level as usize]);
        }
        let count = islands(run, &heights, level);
        let dry = || heights.size().positions().filter(|&cell| heights[cell] > level);
        let is_missed = (level as usize > heights.size().rows && run.slips("levels-end-at-n"))
            || (level == top - 1 && run.slips("top-level-missed"))
            || (before > 0 && before < best && run.slips("stops-when-count-falls"));
        if is_missed && count > best {
            run.blame(dry());
        } else if count > best {
            (best, best_level) = (count, level);
        }
        if !is_missed {
            before = count;
        }
        run.frame("islands", &[level as usize, count]);
    }
    if run.is_drawn() {
        flood(run, &heights, best_level);
        islands(run, &heights, best_level);
    }
    run.frame("best", &[best_level as usize]);
    Output::of(best)
}

fn flood(run: &mut Run<'_>, heights: &Grid<i32>, level: i32) {
    for cell in heights.size().positions() {
        let style = if heights[cell] > level { "dry" } else { "flooded" };
        run.paint_number(cell, style, heights[cell]);
    }
}

fn islands(run: &mut Run<'_>, heights: &Grid<i32>, level: i32) -> usize {
    run.in_one_frame(|run| run.regions(&SIDES, |cell| heights[cell] > level)).len()
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let flats = |name, height: &mut dyn FnMut(Cell) -> i32| Designed {
        name,
        text: format!("{side}\n{}", Size::square(side).draw_numbers(height)),
    };
    vec![
        flats("all-high", &mut |_| HIGHEST),
        flats("most-islands", &mut |(row, col)| HIGHEST - (row + col) as i32 % 2),
        flats("every-height", &mut |_| rng.between(1, HIGHEST.into()) as i32),
    ]
}
