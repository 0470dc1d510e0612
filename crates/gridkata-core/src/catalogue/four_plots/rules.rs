//! four-plots: each of the 19 forms of four plots is laid on every position. O(19·N·M).

use crate::grid::{Cell, Grid, SIDES, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

/// Four cells, counted from the top left of the box round them.
type Form = [Cell; 4];

const FORMS: usize = 19;
/// One form of each shape, with how many different turns it has. The mirrored L and S are shapes of
/// their own here.
const SHAPES: [(char, Form, usize); 7] = [
    ('I', [(0, 0), (0, 1), (0, 2), (0, 3)], 2),
    ('O', [(0, 0), (0, 1), (1, 0), (1, 1)], 1),
    ('L', [(0, 0), (1, 0), (2, 0), (2, 1)], 4),
    ('J', [(0, 1), (1, 1), (2, 1), (2, 0)], 4),
    ('S', [(0, 1), (0, 2), (1, 0), (1, 1)], 2),
    ('Z', [(0, 0), (0, 1), (1, 1), (1, 2)], 2),
    ('T', [(0, 0), (0, 1), (0, 2), (1, 1)], 4),
];
const UNMIRRORED_LOSSES: [&str; 4] = ["JZ", "JS", "LZ", "LS"];
/// The rows and the columns that bounds which are one short lose.
const LOST_BORDERS: [(usize, usize); 3] = [(1, 1), (1, 0), (0, 1)];
const MOST_YIELD: i32 = 1000;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::ROWS_AND_COLUMNS_SWAPPED,
        Twist::own("t-shape-missed"),
        Twist::own("mirrored-shapes-missed").variants(UNMIRRORED_LOSSES.len()),
        Twist::own("one-form-missing").variants(FORMS),
        Twist::own("border-skipped").variants(LOST_BORDERS.len()),
        Twist::own("plot-counted-twice"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let field = run.board(input.grid());
    let lost = run.variant_of("border-skipped").map_or((0, 0), |own| LOST_BORDERS[own]);
    let room = Size { rows: field.size().rows - lost.0, cols: field.size().cols - lost.1 };
    run.frame("start", &[]);
    let (mut most, mut best) = (0, Form::default());
    for (number, form) in (1..).zip(tried_forms(run)) {
        let Some((sum, plots)) = best_place(&field, room, form) else { continue };
        if sum > most {
            (most, best) = (sum, plots);
        }
        run.mark(plots, "tried");
        run.frame("form", &[number, sum as usize, most as usize]);
    }
    if (1..4).any(|at| best[..at].contains(&best[at])) {
        run.blame_at_the_end(best);
    }
    run.mark(best, "best");
    run.settle(best);
    run.frame("best", &[]);
    Output::of(most)
}

/// Each with the letter of its shape.
fn forms() -> impl Iterator<Item = (char, Form)> {
    SHAPES.into_iter().flat_map(|(letter, form, turns)| {
        let all = std::iter::successors(Some(form), |form| {
            let bottom = far_corner(*form).0;
            Some(form.map(|(row, col)| (col, bottom - row)))
        });
        all.take(turns).map(move |form| (letter, form))
    })
}

fn far_corner(form: Form) -> Cell {
    form.into_iter().fold((0, 0), |far, (row, col)| (far.0.max(row), far.1.max(col)))
}

fn tried_forms(run: &Run<'_>) -> Vec<Form> {
    let unmirrored =
        run.variant_of("mirrored-shapes-missed").map_or("", |own| UNMIRRORED_LOSSES[own]);
    let is_lost = |index, letter| {
        unmirrored.contains(letter)
            || (letter == 'T' && run.slips("t-shape-missed"))
            || run.variant_of("one-form-missing") == Some(index)
    };
    let kept = forms().enumerate().filter(|&(index, (letter, _))| !is_lost(index, letter));
    let mut tried = Vec::from_iter(kept.map(|(_, (_, form))| form));
    if run.slips("plot-counted-twice") {
        tried.extend(walks_that_step_back());
    }
    tried
}

/// A step there and back, and then one more in any direction.
fn walks_that_step_back() -> impl Iterator<Item = Form> {
    let around = || Size::square(3).neighbours((1, 1), &SIDES);
    let walks =
        around().flat_map(move |there| around().map(move |last| [(1, 1), there, (1, 1), last]));
    walks.map(|walk| {
        let (top, left) =
            walk.into_iter().fold((1, 1), |near, (row, col)| (near.0.min(row), near.1.min(col)));
        walk.map(|(row, col)| (row - top, col - left))
    })
}

/// The largest sum under a form that lies within `room`, and its plots there.
fn best_place(field: &Grid<i32>, room: Size, form: Form) -> Option<(i32, Form)> {
    let (size, (bottom, right)) = (field.size(), far_corner(form));
    let corners = Size { rows: room.rows - bottom, cols: room.cols - right };
    let (yields, offsets) = (field.values(), form.map(|cell| size.index(cell)));
    let sum = |corner| offsets.iter().map(|offset| yields[size.index(corner) + offset]).sum();
    let (most, (top, left)) =
        corners.positions().map(|corner| (sum(corner), corner)).max_by_key(|own| own.0)?;
    Some((most, form.map(|(row, col)| (top + row, left + col))))
}

fn text(size: Size, plot: impl FnMut(Cell) -> i32) -> String {
    format!("{} {}\n{}", size.rows, size.cols, size.draw_numbers(plot))
}

/// One rich form, often at an edge, in a poor field.
fn generate(size: Size, rng: &mut Rng) -> String {
    let (_, form) = forms().nth(rng.below(FORMS)).expect("there are so many");
    let mut place = |room: usize| {
        let anywhere = rng.below(room);
        rng.choose(&[0, room - 1, anywhere])
    };
    let (bottom, right) = far_corner(form);
    let (top, left) = (place(size.rows - bottom), place(size.cols - right));
    let rich = form.map(|(row, col)| (top + row, left + col));
    text(
        size,
        |cell| if rich.contains(&cell) { rng.between(6, 9) } else { rng.between(1, 4) } as i32,
    )
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let size = Size::square(side);
    let is_near_the_end = |(row, col): Cell| row + col + 4 >= 2 * side;
    vec![
        Designed { name: "richest", text: text(size, |_| MOST_YIELD) },
        Designed {
            name: "rich-far-corner",
            text: text(size, |cell| MOST_YIELD - i32::from(!is_near_the_end(cell))),
        },
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn there_are_nineteen_different_forms() {
        let different = BTreeSet::from_iter(forms().map(|(_, form)| BTreeSet::from(form)));
        assert_eq!((forms().count(), different.len()), (FORMS, FORMS));
    }
}
