//! chequered-patch: every position of the patch, with both colourings. O(64·N·M).

use crate::grid::{Cell, Grid, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::Prediction;
use crate::rng::Rng;

const PATCH: Size = Size { rows: 8, cols: 8 };
const COLOURS: [u8; 2] = *b"WB";
/// How many positions a loop that ends too soon loses, in the rows and in the columns.
const LOST_POSITIONS: [(usize, usize); 3] = [(1, 1), (1, 0), (0, 1)];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_generator(generate)
    .with_twists(&[
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("corner-colour-kept"),
        Twist::own("one-colouring-only").variants(COLOURS.len()),
        Twist::own("last-position-missed").variants(LOST_POSITIONS.len()),
        Twist::own("count-not-reset"),
        Twist::own("stripes"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let floor = run.board(input.symbols());
    let lost = run.variant_of("last-position-missed").map_or((0, 0), |own| LOST_POSITIONS[own]);
    let corners = Size {
        rows: floor.size().rows + 1 - PATCH.rows - lost.0,
        cols: floor.size().cols + 1 - PATCH.cols - lost.1,
    };
    run.frame("start", &[corners.cells()]);
    let mut best: Option<(Cell, Vec<Cell>)> = None;
    for corner in corners.positions() {
        let replaced = fewest_replaced(run, &floor, corner);
        let fewest = best.as_ref().map_or(usize::MAX, |(_, cells)| cells.len());
        draw(run, &floor, corner, &replaced);
        run.frame(
            "tries",
            &[corner.0 + 1, corner.1 + 1, replaced.len(), fewest.min(replaced.len())],
        );
        if replaced.len() < fewest {
            best = Some((corner, replaced));
        }
        // A count that only grows is least at the first position.
        if run.slips("count-not-reset") {
            break;
        }
    }
    let Some((corner, replaced)) = best else {
        // Programs print whatever their minimum starts at, which is 32 at the least.
        run.expect(Prediction::NotBetween(0, 31));
        return Output::of(PATCH.cells());
    };
    draw(run, &floor, corner, &replaced);
    run.settle([corner]);
    run.frame("best", &[corner.0 + 1, corner.1 + 1, replaced.len()]);
    Output::of(replaced.len())
}

fn tiles((top, left): Cell) -> impl Iterator<Item = Cell> {
    PATCH.positions().map(move |(row, col)| (top + row, left + col))
}

/// The tiles to replace for the better colouring of one patch.
fn fewest_replaced(run: &Run<'_>, floor: &Grid<u8>, corner: Cell) -> Vec<Cell> {
    let firsts = match run.variant_of("one-colouring-only") {
        Some(only) => &COLOURS[only..=only],
        None if run.slips("corner-colour-kept") => &[floor[corner]],
        None => &COLOURS,
    };
    let row_weight = usize::from(!run.slips("stripes"));
    let replaced = |&first: &u8| {
        let is_even =
            |(row, col): Cell| (row_weight * (row - corner.0) + col - corner.1).is_multiple_of(2);
        Vec::from_iter(tiles(corner).filter(|&tile| (floor[tile] == first) != is_even(tile)))
    };
    firsts.iter().map(replaced).min_by_key(Vec::len).unwrap_or_default()
}

fn draw(run: &mut Run<'_>, floor: &Grid<u8>, corner: Cell, replaced: &[Cell]) {
    for (colour, kept, new) in
        [(b'W', "white-kept", "white-replaced"), (b'B', "black-kept", "black-replaced")]
    {
        run.mark(tiles(corner).filter(|&tile| floor[tile] == colour), kept);
        run.mark(replaced.iter().copied().filter(|&tile| floor[tile] == colour), new);
    }
}

/// A patch that is nearly right, often at an edge, in a floor that is not.
fn generate(size: Size, rng: &mut Rng) -> String {
    let mut place = |room: usize| {
        let anywhere = rng.below(room + 1);
        rng.choose(&[0, room, anywhere])
    };
    let corner = (place(size.rows - PATCH.rows), place(size.cols - PATCH.cols));
    let (first, flaws) = (rng.below(2), rng.between(0, 15));
    let floor = size.draw(|cell| {
        let is_flawed = rng.percent(if tiles(corner).any(|own| own == cell) { flaws } else { 50 });
        COLOURS[(first + cell.0 + cell.1 + usize::from(is_flawed)) % 2].into()
    });
    format!("{} {}\n{floor}", size.rows, size.cols)
}
