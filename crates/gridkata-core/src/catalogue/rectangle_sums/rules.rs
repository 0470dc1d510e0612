//! rectangle-sums: a table of running totals, in which four entries give any rectangle's sum.
//!
//! ```text
//! + . . -      sum = bottom right - above the top - left of the left + the corner of those two
//! . # # #
//! - # # +      O(N²) for the table, and O(1) for each question
//! ```

use crate::grid::{Cell, Grid, LEFT, Size, UP};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const MOST_FRUIT: i32 = 1000;
const MOST_QUESTIONS: usize = 100_000;
const QUESTIONS_DRAWN: usize = 200;
/// What a subtraction at x1 and y1 loses of a rectangle's rows and columns.
const LOSSES: [(usize, usize); 3] = [(1, 1), (1, 0), (0, 1)];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::own("x-as-column"),
        Twist::own("first-row-and-column-lost").variants(LOSSES.len()),
        // It is left out, or subtracted.
        Twist::own("corner-not-added-back").variants(2),
        Twist::own("overlap-counted-twice"),
        Twist::own("reading-order-sum"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let orchard = run.board(input.grid());
    run.frame("start", &[]);
    let totals = running_totals(run, &orchard);
    let mut sums = Vec::new();
    for (number, [x1, y1, x2, y2]) in (1..).zip(input.top().records()) {
        let right = rectangle(&totals, (x1 - 1, y1 - 1), (x2, y2));
        let sum = twisted_sum(run, &totals, (x1 - 1, y1 - 1), (x2, y2)).unwrap_or(right);
        if run.draws_step(number, QUESTIONS_DRAWN) {
            let inside = Size { rows: x2 + 1 - x1, cols: y2 + 1 - y1 }.positions();
            let inside = Vec::from_iter(inside.map(|(row, col)| (x1 - 1 + row, y1 - 1 + col)));
            run.blame(inside.iter().copied().filter(|_| sum != right));
            run.mark(inside, "asked");
            let corners = [(x2, y2), (x1 - 1, y2), (x2, y1 - 1), (x1 - 1, y1 - 1)];
            for (entry, style) in
                corners.into_iter().zip(["added", "subtracted", "subtracted", "added"])
            {
                run.mark(orchard.size().beside(entry, (-1, -1)), style);
            }
            let [a, b, c, d] = corners.map(|entry| totals[entry] as usize);
            run.frame("question", &[number, a, b, c, d, sum as usize]);
        }
        sums.push(sum);
    }
    run.frame("end", &[sums.len()]);
    Output::lines(sums)
}

/// The entry (r, c) is the sum of the first r rows and c columns, so there is a border of zeros.
fn running_totals(run: &mut Run<'_>, orchard: &Grid<i32>) -> Grid<i64> {
    let (size, counts_twice) = (orchard.size(), run.slips("overlap-counted-twice"));
    let mut totals = Grid::filled(Size::square(size.rows + 1), 0);
    for row in 0..size.rows {
        for col in 0..size.cols {
            let (cell, fruit) = ((row, col), i64::from(orchard[(row, col)]));
            let (above, left) = (totals[(row, col + 1)], totals[(row + 1, col)]);
            let overlap = if counts_twice { 0 } else { totals[cell] };
            let total = fruit + above + left - overlap;
            if i32::try_from(total).is_err() {
                // Only a wrong table gets here, and programs overflow in ways of their own.
                run.expect(Prediction::Unknown);
                return totals;
            }
            totals[(row + 1, col + 1)] = total;
            if run.is_drawn() {
                let numbers = [fruit, above, left, overlap, total].map(|own| own as usize);
                if overlap != totals[cell] {
                    run.blame(size.beside(cell, (-1, -1)));
                }
                let sources = size.neighbours(cell, &[UP, LEFT, (-1, -1)]);
                run.fill((cell, total as i32), sources, ("entry", &numbers));
            }
        }
        run.end_row(row);
    }
    totals
}

/// From the entry just outside the top left corner to the one of the bottom right corner.
fn rectangle(totals: &Grid<i64>, (top, left): Cell, (bottom, right): Cell) -> i64 {
    totals[(bottom, right)] - totals[(top, right)] - totals[(bottom, left)] + totals[(top, left)]
}

/// None if the run makes no mistake in a question.
fn twisted_sum(run: &Run<'_>, totals: &Grid<i64>, mut from: Cell, mut to: Cell) -> Option<i64> {
    if !run.is_twisted() {
        return None;
    }
    if run.slips("x-as-column") {
        (from, to) = ((from.1, from.0), (to.1, to.0));
    }
    if run.slips("reading-order-sum") {
        let last = totals.size().cols - 1;
        let before =
            |(row, col): Cell| totals[(row, last)] + rectangle(totals, (row, 0), (row + 1, col));
        return Some(before((to.0 - 1, to.1)) - before(from));
    }
    let lost = run.variant_of("first-row-and-column-lost").map_or((0, 0), |own| LOSSES[own]);
    let from = (from.0 + lost.0, from.1 + lost.1);
    let corners_lost = run.variant_of("corner-not-added-back").map_or(0, |own| own as i64 + 1);
    Some(rectangle(totals, from, to) - corners_lost * totals[from])
}

fn worst_cases(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let (count, margin) = ((side * side / 10).min(MOST_QUESTIONS), side / 4);
    let mut text = format!("{side} {count}\n{}", Size::square(side).draw_numbers(|_| MOST_FRUIT));
    text += &format!("1 1 {side} {side}\n");
    for _ in 1..count {
        let [x1, y1, x2, y2] = [(); 4].map(|()| rng.below(margin));
        text += &format!("{} {} {} {}\n", x1 + 1, y1 + 1, side - x2, side - y2);
    }
    vec![Designed { name: "large-questions", text }]
}
