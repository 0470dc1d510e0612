//! three-barriers: every three empty cells are blocked in turn, and the ink is spread.
//!
//! The floor is one word with a bit for each cell, so a step of all the ink is a few shifts.
//! There are at most 37,820 choices, of at most N·M steps each.

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const EMPTY: i32 = 0;
const LEAK: i32 = 2;
const BARRIERS: usize = 3;

/// A set of cells, with a byte for each row.
type Bits = u64;
const ROW: usize = 8;
const FIRST_COLUMN: Bits = 0x0101_0101_0101_0101;
const LAST_COLUMN: Bits = FIRST_COLUMN << (ROW - 1);

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::CORNERS_JOIN,
        Twist::ONE_SOURCE_ONLY,
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("ink-never-spreads"),
        // The ink stays, or the barriers do too.
        Twist::own("board-not-restored").variants(2),
        Twist::own("early-columns-skipped"),
        Twist::own("barriers-counted-clean"),
        Twist::own("fewer-barriers-allowed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let floor = run.board(input.grid());
    let (clean, barriers) = best_barriers(run, &floor);
    if run.is_drawn() {
        barriers.iter().for_each(|&cell| run.paint(cell, "barrier"));
        let is_open = |cell| floor[cell] == EMPTY && !barriers.contains(&cell);
        let ink = run.search(floor.all(LEAK), &SIDES, is_open);
        run.mark(floor.all(EMPTY).filter(|&cell| is_open(cell) && ink.to(cell).is_none()), "clean");
    }
    let extra = if run.slips_at("barriers-counted-clean", barriers.clone()) { BARRIERS } else { 0 };
    run.settle(barriers);
    run.frame("best", &[clean]);
    Output::of(clean + extra)
}

/// The most cells that stay clean, and the barriers for that.
fn best_barriers(run: &mut Run<'_>, floor: &Grid<i32>) -> (usize, Vec<Cell>) {
    let (empty, mut leaks) = (Vec::from_iter(floor.all(EMPTY)), Vec::from_iter(floor.all(LEAK)));
    if let Some(variant) = run.variant_of("one-source-only") {
        leaks = vec![leaks[[0, leaks.len() - 1][variant]]];
    }
    if run.slips("ink-never-spreads") {
        leaks.clear();
    }
    let (open, leaks, by_corners) = (bits(&empty), bits(&leaks), run.slips("corners-join"));
    let (is_kept, mut old_ink) = (run.slips("board-not-restored"), 0);
    let (choices, mut best) = (choices(run, &empty), None);
    run.frame("floor", &[choices.len()]);
    for (number, &barriers) in (1..).zip(&choices) {
        let ink = spread(leaks | (old_ink & !barriers), open & !barriers, by_corners);
        old_ink = if is_kept { ink } else { 0 };
        let clean = (open & !barriers & !ink).count_ones() as usize;
        if best.is_none_or(|(most, _)| clean > most) {
            best = Some((clean, barriers));
            for (set, style) in [(open, "clean"), (open & ink, "inked"), (barriers, "barrier")] {
                run.mark(cells(set), style);
            }
            run.frame("better", &[number, clean]);
        }
    }
    let (clean, barriers) = best.unwrap_or_default();
    (clean, cells(barriers).collect())
}

fn choices(run: &Run<'_>, empty: &[Cell]) -> Vec<Bits> {
    let (skips, allows_fewer) =
        (run.slips("early-columns-skipped"), run.slips("fewer-barriers-allowed"));
    // A cell that is chosen again stands for a barrier that is not built.
    let gap = usize::from(!allows_fewer);
    let mut choices = Vec::from_iter(allows_fewer.then_some(0));
    for (first, &a) in empty.iter().enumerate() {
        for (second, &b) in empty.iter().enumerate().skip(first + gap) {
            let thirds =
                empty.iter().skip(second + gap).filter(|c| !skips || (a.1 <= b.1 && b.1 <= c.1));
            choices.extend(thirds.map(|&c| bits(&[a, b, c])));
        }
    }
    // If nothing is ever taken away, no later try can beat the first.
    if run.variant_of("board-not-restored") == Some(1) {
        choices.truncate(1);
    }
    choices
}

fn spread(mut ink: Bits, open: Bits, by_corners: bool) -> Bits {
    loop {
        let wide = ink | (ink & !LAST_COLUMN) << 1 | (ink & !FIRST_COLUMN) >> 1;
        let rising = if by_corners { wide } else { ink };
        let next = ink | (wide | rising << ROW | rising >> ROW) & open;
        if next == ink {
            return ink;
        }
        ink = next;
    }
}

fn bits(cells: &[Cell]) -> Bits {
    cells.iter().fold(0, |set, (row, col)| set | 1 << (row * ROW + col))
}

fn cells(set: Bits) -> impl Iterator<Item = Cell> {
    Size::square(ROW).positions().filter(move |&cell| set & bits(&[cell]) != 0)
}

fn text(size: Size, leaks: &[Cell], mut is_wall: impl FnMut() -> bool) -> String {
    let floor =
        size.draw_numbers(|cell| if leaks.contains(&cell) { LEAK } else { is_wall().into() });
    format!("{} {}\n{floor}", size.rows, size.cols)
}

/// Few leaks and some walls, so that the barriers matter. Or else leaks in the open, where three
/// barriers cannot shut even one of them in.
fn generate(size: Size, rng: &mut Rng) -> String {
    let mut all = Vec::from_iter(size.positions());
    rng.shuffle(&mut all);
    let (leaks, mut walls) = (2 + rng.below(2), rng.between(15, 65));
    if rng.percent(35) {
        all.sort_by_key(|&cell| size.is_on_edge(cell));
        walls = rng.between(0, 10);
    }
    text(size, &all[..leaks], || rng.percent(walls))
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let (size, middle) = (Size::square(side), side / 2);
    let floor = |name, leaks: [Cell; 2]| Designed { name, text: text(size, &leaks, || false) };
    vec![
        floor("leaks-in-the-far-corner", [size.last(), (side - 1, side - 2)]),
        floor("leaks-in-the-middle", [(middle, middle), (middle - 1, middle - 1)]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bits_spread_as_a_search_does() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let (open, leaks) =
                (rng.seed() | rng.seed(), rng.seed() & rng.seed() & rng.seed() & rng.seed());
            let mut run = Run::default();
            run.board(Grid::filled(Size::square(ROW), EMPTY));
            let found = run.search(cells(leaks), &SIDES, |to| open & bits(&[to]) != 0);
            assert_eq!(spread(leaks, open, false), bits(&Vec::from_iter(found.cells())));
        }
    }
}
