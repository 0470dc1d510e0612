//! largest-square: a table of the largest square that ends in each cell.
//!
//! A square can be one larger than the least of those that end above, to the left and diagonally
//! before it. O(n·m).

use crate::grid::{Cell, Grid, LEFT, Size, Step, UP};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const FIRM: u8 = b'1';
const SOURCES: [Step; 3] = [UP, LEFT, (-1, -1)];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("first-row-and-column-missed"),
        Twist::own("side-printed"),
        Twist::own("diagonal-left-out"),
        Twist::own("one-for-no-square"),
        Twist::own("last-cell-printed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let ground = run.board(input.symbols());
    let size = ground.size();
    let sources = if run.slips("diagonal-left-out") { &SOURCES[..2] } else { &SOURCES };
    let skips_edges = run.slips("first-row-and-column-missed");
    run.frame("start", &[]);

    let (mut sides, mut longest, mut corner) = (Grid::filled(size, 0), 0, size.last());
    for row in 0..size.rows {
        for cell in (0..size.cols).map(|col| (row, col)).filter(|&cell| ground[cell] == FIRM) {
            let side_at = |&step: &Step| size.beside(cell, step).map_or(0, |own| sides[own]);
            let side = 1 + sources.iter().map(side_at).min().unwrap_or(0);
            if side > 1 + side_at(&SOURCES[2]) {
                run.blame(size.beside(cell, SOURCES[2]));
            }
            sides[cell] = side;
            if side > longest && !(skips_edges && (cell.0 == 0 || cell.1 == 0)) {
                (longest, corner) = (side, cell);
            }
            run.fill(
                (cell, side as i32),
                size.neighbours(cell, sources).filter(|&own| ground[own] == FIRM),
                ("entry", &[side - 1, side]),
            );
        }
        run.end_row(row);
    }

    let stage =
        || Size::square(longest).positions().map(|(up, left)| (corner.0 - up, corner.1 - left));
    run.mark(stage(), "stage");
    let mut side = longest;
    if run.slips_at("last-cell-printed", stage()) {
        side = sides[size.last()];
    }
    if side == 0 && run.slips_at("one-for-no-square", size.positions()) {
        side = 1;
    }
    if skips_edges && longest == 0 {
        run.blame(ground.all(FIRM));
    }
    let area = if run.slips_at("side-printed", stage()) { side } else { side * side };
    run.frame(if longest == 0 { "no-stage" } else { "stage" }, &[longest, area]);
    Output::of(area)
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let ground = |name, is_mud: &dyn Fn(Cell) -> bool| {
        let cells = Size::square(side).draw(|cell| if is_mud(cell) { '0' } else { '1' });
        Designed { name, text: format!("{side} {side}\n{cells}") }
    };
    vec![
        ground("all-firm", &|_| false),
        // Checking a square cell by cell gets far before it meets this one.
        ground("mud-in-the-middle", &|cell| cell == (side / 2, side / 2)),
        ground("mud-in-the-corner", &|cell| cell == (0, 0)),
    ]
}
