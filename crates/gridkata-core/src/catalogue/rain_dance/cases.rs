//! Boards that are made to show faults.

use std::fmt::Write;

use super::models::{Quirk, Sky};
use super::{Move, RainDance};
use crate::catalogue::original::Cases;
use crate::grid::Cell;
use crate::problem::Designed;
use crate::rng::Rng;

pub const CASES: Cases = Cases { tiny_input, fixed, worst };

const MOVES: usize = 100;
const STEPS: i64 = 50;
/// W, NW, N, NE and SW lower an index; E, SE and S never do.
const BACKWARDS: [i64; 5] = [1, 2, 3, 4, 8];
const FORWARDS: [i64; 3] = [5, 6, 7];

fn board(side: usize, moves: &[(i64, i64)], mut amount: impl FnMut(Cell) -> i64) -> String {
    let mut text = format!("{side} {}\n", moves.len());
    for row in 0..side {
        let amounts: Vec<String> = (0..side).map(|col| amount((row, col)).to_string()).collect();
        let _ = writeln!(text, "{}", amounts.join(" "));
    }
    moves.iter().fold(text, |text, (direction, steps)| format!("{text}{direction} {steps}\n"))
}

fn forwards(rng: &mut Rng, count: usize) -> Vec<(i64, i64)> {
    (0..count).map(|_| (rng.choose(&FORWARDS), rng.between(1, STEPS))).collect()
}

fn tiny_input(rng: &mut Rng) -> String {
    let (side, most) = (2 + rng.below(4), rng.choose(&[0, 1, 2, 4]));
    let moves: Vec<_> =
        (0..=rng.below(3)).map(|_| (rng.between(1, 8), rng.between(1, 3))).collect();
    board(side, &moves, |_| rng.between(0, most))
}

fn fixed(rng: &mut Rng) -> Vec<Designed> {
    let mut cases = Vec::new();
    let mut add = |name, text| cases.push(Designed { name, text });
    for (round, direction) in BACKWARDS.into_iter().cycle().take(10).enumerate() {
        let moves = [(direction, [STEPS - 1, STEPS - 3, STEPS][round % 3])];
        add("negative-wrap", board(3 + round % 2, &moves, |_| rng.between(1, 3)));
    }
    // These never wrap up or left, which sets a wrong wrap apart from every other fault.
    for direction in (1..=8).cycle().take(16) {
        let is_centre = |(row, col): Cell| (2..=4).contains(&row) && (2..=4).contains(&col);
        let moves = [(5, 1), (direction, 1 + rng.between(0, 1))];
        add(
            "short-move",
            board(7, &moves, |cell| rng.between(0, 1 + 2 * i64::from(is_centre(cell)))),
        );
    }
    for (side, count, most) in
        [(2, 3, 3), (3, 2, 2), (4, 5, 9), (6, 12, 4), (9, 30, 100), (20, MOVES, 100)]
    {
        add("forwards-only", board(side, &forwards(rng, count), |_| rng.between(0, most)));
    }
    add(
        "whole-laps",
        board(5, &(1..=8).map(|d| (d, 5 * d)).collect::<Vec<_>>(), |_| rng.between(0, 9)),
    );
    add("longest-moves", board(2, &[(2, STEPS); MOVES], |_| 100));
    add("deepest-cell", deepest_cell(7));
    cases
}

fn worst(side: usize, rng: &mut Rng) -> Vec<Designed> {
    // Half the board has clouds in every move, which is the worst for searching a list.
    let halving: Vec<_> =
        [(7, side as i64 / 2)].into_iter().chain(forwards(rng, MOVES - 1)).collect();
    let cases = [
        ("most-clouds", board(side, &halving, |_| 100)),
        ("clouds-in-place", board(side, &[(2, side as i64); MOVES], |_| 100)),
        ("forwards-only", board(side, &forwards(rng, MOVES), |_| rng.between(0, 100))),
    ];
    cases.map(|(name, text)| Designed { name, text }).into()
}

/// Steers a cloud onto the centre as often as possible, until it holds far more than a byte.
fn deepest_cell(side: usize) -> String {
    let full = RainDance::new(&vec![vec![100; side]; side], &[(1, 1)]).expect("the board is valid");
    let (mut sky, mut moves) = (Sky::new(&full), Vec::new());
    let options =
        (1..=8).flat_map(|direction| (1..side as u32).map(move |steps| Move { direction, steps }));
    for _ in 0..MOVES {
        let hits = |step: &Move| {
            sky.clouds.iter().any(|&cloud| sky.landing(cloud, *step) == side * side / 2)
        };
        let step = options.clone().find(hits).unwrap_or(Move { direction: 5, steps: 1 });
        sky.advance(step, Quirk::None);
        moves.push((step.direction.into(), step.steps.into()));
    }
    board(side, &moves, |_| 100)
}
