//! merging-tiles: every sequence of five moves, by a depth-first search that copies the frame.
//!
//! A move that changes nothing leads nowhere new. That leaves at most 1,364 moves of O(N²) each.

use crate::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Size, Step, UP};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist, heading};
use crate::output::Output;
use crate::problem::Designed;
use crate::rng::Rng;

const MOVES: usize = 5;
const LARGEST_TILE: i32 = 1024;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .linear()
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::own("merged-twice"),
        Twist::own("paired-from-wrong-end"),
        Twist::own("gaps-not-closed"),
        Twist::own("move-count-wrong").variants(2),
        Twist::own("board-not-restored").in_any_order(),
        Twist::own("best-only-on-merge"),
    ]);

/// How tiles merge. The default is right.
#[derive(Clone, Copy, Default)]
struct Habits {
    merges_twice: bool,
    pairs_from_top_left: bool,
    needs_touching: bool,
}

struct Search {
    habits: Habits,
    sides: [Step; 4],
    most_moves: usize,
    restores: bool,
    moves: Vec<Step>,
    /// The largest tile so far, and the fewest moves that make it.
    largest: i32,
    best: Vec<Step>,
}

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut frame = run.board(input.grid());
    let mut search = Search {
        habits: Habits {
            merges_twice: run.slips("merged-twice"),
            pairs_from_top_left: run.slips("paired-from-wrong-end"),
            needs_touching: run.slips("gaps-not-closed"),
        },
        sides: run.sides_for("board-not-restored"),
        most_moves: run
            .variant_of("move-count-wrong")
            .map_or(MOVES, |own| [MOVES - 1, MOVES + 1][own]),
        restores: !run.slips("board-not-restored"),
        moves: Vec::new(),
        largest: if run.slips("best-only-on-merge") { 0 } else { largest(&frame) },
        best: Vec::new(),
    };
    search.go_on(&mut frame.clone());

    run.frame("start", &[search.best.len()]);
    for (number, &side) in (1..).zip(&search.best) {
        let mut merged = Vec::new();
        frame = slid(&frame, side, Habits::default(), |cell, _| merged.push(cell));
        for cell in frame.size().positions() {
            run.paint_number(cell, if frame[cell] == 0 { "empty" } else { "tile" }, frame[cell]);
        }
        run.mark(merged, "merged");
        run.frame(heading(side), &[number]);
    }
    run.mark(frame.all(largest(&frame)), "largest");
    run.settle(frame.all(largest(&frame)));
    run.frame("best", &[]);
    Output::of(search.largest)
}

fn largest(frame: &Grid<i32>) -> i32 {
    frame.values().iter().copied().max().unwrap_or_default()
}

impl Search {
    fn go_on(&mut self, frame: &mut Grid<i32>) {
        if self.moves.len() == self.most_moves {
            return;
        }
        for side in self.sides {
            let mut made = 0;
            let mut next = slid(frame, side, self.habits, |_, tile| made = made.max(tile));
            if self.restores && next == *frame {
                continue;
            }
            self.moves.push(side);
            if made > self.largest || (made == self.largest && self.moves.len() < self.best.len()) {
                (self.largest, self.best) = (made, self.moves.clone());
            }
            self.go_on(&mut next);
            self.moves.pop();
            if !self.restores {
                *frame = next;
            }
        }
    }
}

/// The frame after a move. `on_merge` is told each new tile, and where it ends.
fn slid(
    frame: &Grid<i32>,
    side: Step,
    habits: Habits,
    mut on_merge: impl FnMut(Cell, i32),
) -> Grid<i32> {
    let (length, mut next) = (frame.size().rows, Grid::filled(frame.size(), 0));
    let is_reversed = habits.pairs_from_top_left && (side == RIGHT || side == DOWN);
    let mut tiles = Vec::with_capacity(length);
    for line in 0..length {
        // Counted from the edge that the tiles move towards.
        let cell = |at: usize| match side {
            UP => (at, line),
            DOWN => (length - 1 - at, line),
            LEFT => (line, at),
            _ => (line, length - 1 - at),
        };
        let values = (0..length).map(|at| frame[cell(at)]);
        if is_reversed {
            merge(values.rev(), habits, &mut tiles);
            tiles.reverse();
        } else {
            merge(values, habits, &mut tiles);
        }
        for (at, (tile, is_new)) in tiles.drain(..).enumerate() {
            next[cell(at)] = tile;
            if is_new {
                on_merge(cell(at), tile);
            }
        }
    }
    next
}

/// Adds a line's tiles to `tiles`, each with whether a merge has made it.
fn merge(values: impl Iterator<Item = i32>, habits: Habits, tiles: &mut Vec<(i32, bool)>) {
    let mut may_merge = false;
    for value in values {
        match tiles.last_mut() {
            _ if value == 0 => may_merge &= !habits.needs_touching,
            Some(last) if may_merge && last.0 == value => {
                (*last, may_merge) = ((2 * value, true), habits.merges_twice);
            }
            _ => {
                tiles.push((value, false));
                may_merge = true;
            }
        }
    }
}

fn text(side: usize, tile: impl FnMut(Cell) -> i32) -> String {
    format!("{side}\n{}", Size::square(side).draw_numbers(tile))
}

/// Tiles of a few sizes, mostly the smallest, so that every move can merge some.
fn generate(size: Size, rng: &mut Rng) -> String {
    let (sizes, share) = (2 + rng.below(3), rng.between(60, 110));
    text(size.rows, |_| {
        if rng.percent(share) { 2 << rng.below(sizes).min(rng.below(sizes + 1)) } else { 0 }
    })
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let chequered = |(row, col): Cell| LARGEST_TILE >> ((row + col) % 2);
    vec![
        Designed { name: "largest-answer", text: text(side, |_| LARGEST_TILE) },
        Designed { name: "nothing-merges", text: text(side, chequered) },
    ]
}
