//! patches: the regions of moss in each courtyard. O(N·M) for each.

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const LARGEST: Size = Size { rows: 50, cols: 50 };

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::STALE_MARKS,
        Twist::EDGES_WRAP,
        // The input has no rows that could be cut in the wrong places.
        Twist::ROWS_AND_COLUMNS_SWAPPED.variants(1),
        Twist::own("stale-moss"),
        Twist::own("stale-count"),
        Twist::own("lone-tile-missed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let courtyards = input.top().count("T");
    let (mut counts, mut moss) = (Vec::new(), Grid::filled(LARGEST, false));
    for (number, case) in (1..).zip(input.top().cases()) {
        if !run.slips("stale-moss") {
            moss = Grid::filled(LARGEST, false);
        }
        case.points().into_iter().for_each(|tile| moss[tile] = true);
        let size = Size { rows: case.count("N"), cols: case.count("M") };
        let yard = run.board(Grid::from_fn(size, |tile| moss[tile]));
        run.frame("courtyard", &[number, courtyards, case.count("K")]);

        let patches = run.regions(&SIDES, |tile| yard[tile]);
        let mut count = patches.len();
        let lone_tiles = patches.iter().filter(|patch| patch.size == 1).map(|patch| patch.cells[0]);
        if run.slips_at("lone-tile-missed", lone_tiles.clone()) {
            count -= lone_tiles.count();
        }
        if let Some(earlier) = counts.last()
            && run.slips_at("stale-count", yard.all(true))
        {
            count += earlier;
        }
        run.frame("counted", &[number, count]);
        counts.push(count);
    }
    Output::lines(counts)
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let courtyard = |name, is_mossy: fn(&Cell) -> bool| {
        let tiles = Size { rows: side, cols: side }.positions().filter(is_mossy);
        let lines: Vec<String> = tiles.map(|(row, col)| format!("{col} {row}\n")).collect();
        Designed { name, text: format!("1\n{side} {side} {}\n{}", lines.len(), lines.concat()) }
    };
    vec![
        courtyard("one-patch", |_| true),
        courtyard("most-patches", |(row, col)| (row + col) % 2 == 0),
    ]
}
