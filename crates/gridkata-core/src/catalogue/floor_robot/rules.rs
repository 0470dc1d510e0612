//! floor-robot: the statement, followed one turn or step at a time.
//!
//! The robot moves forwards at most N·M times, and backs along one line between two such moves.

use crate::grid::{Cell, DOWN, Grid, LEFT, RIGHT, SIDES, Step, UP};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist};
use crate::output::Output;

const DIRTY: i32 = 0;
const WALL: i32 = 1;
const CLEAN: i32 = 2;

/// The step and the style of each heading, in the order of the input's codes.
const HEADINGS: [(Step, &str); 4] =
    [(UP, "robot-north"), (RIGHT, "robot-east"), (DOWN, "robot-south"), (LEFT, "robot-west")];

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml")).linear().with_twists(&[
    Twist::own("cleaned-cell-as-wall"),
    // A table of steps that runs the wrong way round also swaps east and west at the start.
    Twist::own("turns-clockwise").variants(2),
    Twist::own("east-and-west-swapped"),
    Twist::own("looks-before-turning"),
    Twist::own("counted-again"),
    Twist::own("carries-on-after-stop"),
]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let mut room = run.board(input.grid());
    let (mut at, mut heading) = (input.top().points()[0], input.top().count("d"));
    if run.slips("east-and-west-swapped") || run.variant_of("turns-clockwise") == Some(1) {
        heading = (4 - heading) % 4;
    }
    let turn = if run.slips("turns-clockwise") { 1 } else { 3 };

    let (mut mopped, mut caption) = (0, "start");
    while run.next_round() {
        mopped += usize::from(room[at] == DIRTY);
        room[at] = CLEAN;
        run.paint(at, HEADINGS[heading].1);
        run.frame(caption, &[mopped]);

        let is_dirty = |heading| room[beside(&room, at, heading)] == DIRTY;
        let next = if (0..4).any(is_dirty) {
            if !(run.slips("looks-before-turning") && is_dirty(heading)) {
                heading = (heading + turn) % 4;
            }
            caption = if is_dirty(heading) { "advances" } else { "turns" };
            if is_dirty(heading) { beside(&room, at, heading) } else { at }
        } else {
            let behind = beside(&room, at, (heading + 2) % 4);
            if room[behind] == WALL || run.slips_at("cleaned-cell-as-wall", [behind]) {
                break;
            }
            mopped += usize::from(run.slips_at("counted-again", [behind]));
            caption = "backs";
            behind
        };
        run.paint(at, "clean");
        at = next;
    }
    if run.slips("carries-on-after-stop") {
        let missed = dirty_within_reach(&room, at);
        mopped += missed.len();
        run.slips_at("carries-on-after-stop", missed);
    }
    run.frame("stops", &[]);
    Output::of(mopped)
}

fn beside(room: &Grid<i32>, cell: Cell, heading: usize) -> Cell {
    room.size().beside(cell, HEADINGS[heading].0).expect("walls keep the robot off the border")
}

fn dirty_within_reach(room: &Grid<i32>, from: Cell) -> Vec<Cell> {
    let mut run = Run::default();
    let room = run.board(room.clone());
    let floor = run.search([from], &SIDES, |to| room[to] != WALL);
    floor.cells().filter(|&cell| room[cell] == DIRTY).collect()
}
