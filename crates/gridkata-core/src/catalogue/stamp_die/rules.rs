//! stamp-die: the statement, followed one command at a time. O(K).

use crate::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Size, Step, UP};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist, heading};
use crate::output::Output;
use crate::problem::Prediction;
use crate::rng::Rng;

/// The die's faces, in the order of the captions.
const TOP: usize = 0;
const BOTTOM: usize = 1;
const NORTH: usize = 2;
const SOUTH: usize = 3;
const EAST: usize = 4;
const WEST: usize = 5;

/// Each command's step, with the face that leads and the one that trails. Opposites are neighbours.
const ROLLS: [(Step, usize, usize); 4] =
    [(RIGHT, EAST, WEST), (LEFT, WEST, EAST), (UP, NORTH, SOUTH), (DOWN, SOUTH, NORTH)];
const MOST_COMMANDS: usize = 1000;

pub const RULES: Kit =
    Kit::new(answer, include_str!("pictures.toml")).with_generator(generate).with_twists(&[
        Twist::own("start-swapped"),
        Twist::own("faces-turn-wrong-way").variants(ROLLS.len()),
        Twist::own("north-and-south-swapped"),
        Twist::own("ignored-command-printed"),
        Twist::own("rolls-on-ignored-command"),
        Twist::own("cell-not-cleared"),
        Twist::own("bottom-printed"),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let (mut mat, mut at) = (run.board(input.grid()), input.top().points()[0]);
    if run.slips_at("start-swapped", [at]) {
        if mat.size().contains((at.1, at.0)) {
            at = (at.1, at.0);
        } else {
            run.expect(Prediction::Unknown);
        }
    }
    let (mut faces, mut printed) = ([0; 6], Vec::new());
    run.mark_number(at, "die", 0);
    run.frame("start", &[]);
    for (number, [command]) in (1..).zip(input.top().records()) {
        let is_swapped = command > 2 && run.slips_at("north-and-south-swapped", [at]);
        let way = (command - 1) ^ usize::from(is_swapped);
        let Some(next) = mat.size().beside(at, ROLLS[way].0) else {
            if run.slips_at("rolls-on-ignored-command", [at]) {
                faces = rolled(faces, way);
            }
            if run.slips_at("ignored-command-printed", [at]) {
                printed.push(faces[TOP]);
            }
            run.mark_number(at, "die", faces[TOP]);
            run.frame("ignored", &[number]);
            continue;
        };
        let is_reversed = run.variant_of("faces-turn-wrong-way") == Some(way);
        run.blame((is_reversed && rolled(faces, way) != rolled(faces, way ^ 1)).then_some(next));
        faces = rolled(faces, way ^ usize::from(is_reversed));
        run.mark([at], heading(ROLLS[way].0));
        run.mark_number(next, "die", faces[TOP]);
        run.frame(heading(ROLLS[way].0), &[&[number], &faces.map(|own| own as usize)[..]].concat());
        at = next;

        let caption = exchange(run, &mut mat, at, &mut faces[BOTTOM]);
        let is_bottom = faces[TOP] != faces[BOTTOM] && run.slips_at("bottom-printed", [at]);
        printed.push(faces[if is_bottom { BOTTOM } else { TOP }]);
        run.mark_number(at, "die", faces[TOP]);
        run.frame(caption, &[faces[BOTTOM] as usize, faces[TOP] as usize]);
    }
    Output::lines(printed)
}

fn rolled(mut faces: [i32; 6], way: usize) -> [i32; 6] {
    let (_, leading, trailing) = ROLLS[way];
    [faces[leading], faces[BOTTOM], faces[trailing], faces[TOP]] =
        [faces[TOP], faces[leading], faces[BOTTOM], faces[trailing]];
    faces
}

/// Copies a number between the die and its cell, and gives the caption for that.
fn exchange(run: &mut Run<'_>, mat: &mut Grid<i32>, at: Cell, bottom: &mut i32) -> &'static str {
    let is_blank = mat[at] == 0;
    if is_blank {
        mat[at] = *bottom;
    } else {
        *bottom = mat[at];
        if !run.slips_at("cell-not-cleared", [at]) {
            mat[at] = 0;
        }
    }
    run.paint_number(at, if mat[at] == 0 { "blank" } else { "number" }, mat[at]);
    if is_blank { "stamps" } else { "picks-up" }
}

/// Enough commands to bring each face to the top, and to come back to a cell.
fn generate(size: Size, rng: &mut Rng) -> String {
    let (x, y) = (rng.below(size.rows), rng.below(size.cols));
    let count = (8 + rng.below(4 * size.cells())).min(MOST_COMMANDS);
    let mat = size.draw_numbers(|cell| if cell == (x, y) { 0 } else { rng.between(0, 9) as i32 });
    let commands = Output::words((0..count).map(|_| rng.between(1, 4)));
    format!("{} {} {x} {y} {count}\n{mat}{commands}\n", size.rows, size.cols)
}
