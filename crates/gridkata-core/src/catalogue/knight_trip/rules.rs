//! knight-trip: a breadth-first search by the knight's jumps, for each board. O(l²) for each.
//!
//! Where only the answer is wanted, a far target needs no search: see [`jumps_to_afar`].

use crate::grid::{Cell, Grid, JUMPS, Size};
use crate::input::Input;
use crate::kit::{Kit, Repeat, Run, Twist};
use crate::output::Output;
use crate::problem::{Designed, Prediction};
use crate::rng::Rng;

const EMPTY: i32 = 0;
const KNIGHT: i32 = 1;
const TARGET: i32 = 2;
/// Up to so many cells away, the edges of the board or an awkward angle may cost more jumps.
const NEAR: usize = 4;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_worst_cases(worst_cases)
    .with_repeats(&[Repeat::MarkedOnRemoval])
    .with_twists(&[
        Twist::MOVE_MISSING.variants(JUMPS.len()),
        Twist::EDGES_WRAP,
        Twist::own("same-cell-missed"),
        Twist::own("board-one-too-large"),
        Twist::own("not-reset"),
        Twist::own("start-counted"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut counts = Vec::new();
    for (number, case) in (1..).zip(input.top().cases()) {
        let [start, target] = [0, 1].map(|index| case.points()[index]);
        let known = jumps_to_afar(start, target).filter(|_| run.is_plain());
        counts.push(known.or_else(|| search(run, number, case.count("l"), [start, target])));
    }
    Output::lines(counts.into_iter().map(Option::unwrap_or_default))
}

/// None only if a mistake loses the way.
fn search(run: &mut Run<'_>, number: usize, side: usize, ends: [Cell; 2]) -> Option<usize> {
    let [start, target] = ends;
    let is_too_large = run.slips_at("board-one-too-large", ends) && !run.is_drawn();
    let mut board = Grid::filled(Size::square(side + usize::from(is_too_large)), EMPTY);
    (board[target], board[start]) = (TARGET, KNIGHT);
    run.board(board);
    if number > 1 && run.slips_at("not-reset", ends) {
        run.expect(Prediction::Garbled);
    }
    let found = run.search_to(ends, &JUMPS, |_| true);
    let jumps = found.to(target).map(|jumps| jumps as usize);
    if jumps.is_none() || (start == target && run.slips_at("same-cell-missed", [start])) {
        run.expect(Prediction::Fails);
    }
    let jumps = jumps? + usize::from(run.slips_at("start-counted", [start]));
    run.route(found.route(target));
    run.frame("arrives", &[number, jumps]);
    Some(jumps)
}

/// A jump covers at most 2 cells along one axis and 3 along both, and changes the cell's colour. Far
/// from the start, the least number that allows for these three facts is always enough.
fn jumps_to_afar(start: Cell, target: Cell) -> Option<usize> {
    let (down, across) = (start.0.abs_diff(target.0), start.1.abs_diff(target.1));
    let least = down.max(across).div_ceil(2).max((down + across).div_ceil(3));
    (down.max(across) > NEAR).then_some(least + (least + down + across) % 2)
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let (last, middle) = (side - 1, side / 2);
    let trips = |name, trips: &[[usize; 4]]| {
        let boards = trips.iter().map(|[r, c, y, x]| format!("{side}\n{r} {c}\n{y} {x}\n"));
        Designed { name, text: format!("{}\n{}", trips.len(), String::from_iter(boards)) }
    };
    vec![
        trips("corner-to-corner", &[[0, 0, last, last], [last, 0, 0, last]]),
        // An early end leaves a long queue behind for the next board.
        trips("long-then-short", &[[middle, middle, 0, middle], [0, 0, 1, 1], [last, 0, last, 0]]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_far_target_takes_as_many_jumps_as_a_search_finds() {
        for size in [6, 7, 8, 9, 10, 21].map(Size::square) {
            let mut run = Run::default();
            run.board(Grid::filled(size, EMPTY));
            for start in size.positions() {
                let found = run.search([start], &JUMPS, |_| true);
                for target in size.positions() {
                    let jumps = jumps_to_afar(start, target).map(|jumps| jumps as u32);
                    assert!(jumps.is_none() || jumps == found.to(target), "{start:?} {target:?}");
                }
            }
        }
    }
}
