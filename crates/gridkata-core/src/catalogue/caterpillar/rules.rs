//! caterpillar: the statement, followed one second at a time, with the body in a queue.
//!
//! After the last turn, at second X, it meets a wall within N seconds. Each second costs O(1).

use std::collections::VecDeque;

use crate::grid::{CLOCKWISE, Cell, Grid, Size};
use crate::input::Input;
use crate::kit::{Kit, Run, Twist, heading};
use crate::output::Output;
use crate::problem::{Designed, Outcome, Prediction};
use crate::rng::Rng;

const SOIL: i32 = 0;
const LEAF: i32 = 1;
const START: Cell = (0, 0);
/// Headings and turns count quarters clockwise.
const FIRST_HEADING: usize = 1;
const LEFT_TURN: usize = 3;
const RIGHT_TURN: usize = 1;
const MOST_LEAVES: usize = 100;
const MOST_TURNS: usize = 100;

pub const RULES: Kit = Kit::new(answer, include_str!("pictures.toml"))
    .with_generator(generate)
    .with_worst_cases(worst_cases)
    .with_twists(&[
        Twist::own("tail-moves-first"),
        Twist::own("leaf-stays"),
        Twist::own("leaves-misplaced").variants(2),
        Twist::own("turns-too-early"),
        Twist::own("time-as-duration"),
        Twist::own("left-and-right-swapped"),
        Twist::own("last-second-not-counted"),
        // It prints the second of that turn, or crashes as it looks for another a second later.
        Twist::own("stops-after-last-turn").variants(2),
    ]);

fn answer(input: &Input, run: &mut Run<'_>) -> Output {
    let garden = garden(input, run);
    let (mut garden, mut turns) = (run.board(garden), turns(input, run));
    let (size, mut body) = (garden.size(), VecDeque::from([START]));
    let (mut head, mut facing, mut second) = (START, FIRST_HEADING, 0);
    let mut caption = "start";
    let crashes = run.variant_of("stops-after-last-turn") == Some(1);
    loop {
        let had_turns = !turns.is_empty();
        if let Some((_, turn)) = turns.pop_front_if(|&mut (after, _)| after == second) {
            facing = (facing + turn) % 4;
            caption = if turn == LEFT_TURN { "turns-left" } else { "turns-right" };
        }
        run.paint(head, heading(CLOCKWISE[facing]));
        run.frame(caption, &[second, body.len()]);
        let has_run_out = if crashes { !had_turns } else { turns.is_empty() };
        if has_run_out && run.slips_at("stops-after-last-turn", [head]) {
            if crashes {
                run.expect(Prediction::Exactly(Outcome::Crash));
            }
            return Output::of(second);
        }

        second += 1;
        let next = size.beside(head, CLOCKWISE[facing]);
        let is_free = |run: &mut Run<'_>, cell: Cell| {
            !body.contains(&cell) || (cell == body[0] && run.slips_at("tail-moves-first", [cell]))
        };
        let Some(next) = next.filter(|&cell| is_free(run, cell)) else {
            let counted = second - usize::from(run.slips_at("last-second-not-counted", [head]));
            run.mark([next.unwrap_or(head)], "crash");
            run.frame(if next.is_some() { "hits-itself" } else { "hits-the-fence" }, &[second]);
            return Output::of(counted);
        };
        run.paint(head, "body");
        let eats = garden[next] == LEAF;
        if !eats {
            let tail = body.pop_front().expect("the body has a cell");
            run.paint(tail, if garden[tail] == LEAF { "leaf" } else { "soil" });
        } else if !run.slips_at("leaf-stays", [next]) {
            garden[next] = SOIL;
        }
        body.push_back(next);
        (head, caption) = (next, if eats { "eats" } else { "crawls" });
    }
}

fn garden(input: &Input, run: &mut Run<'_>) -> Grid<i32> {
    let mut garden = Grid::filled(Size::square(input.top().count("N")), SOIL);
    run.slips_at("leaves-misplaced", input.top().points());
    for (row, col) in input.top().points() {
        let misplaced = [(row + 1, col + 1), (col, row)];
        let cell = run.variant_of("leaves-misplaced").map_or((row, col), |own| misplaced[own]);
        if garden.size().contains(cell) {
            garden[cell] = LEAF;
        }
    }
    garden
}

/// Each with the second after which it is made.
fn turns(input: &Input, run: &Run<'_>) -> VecDeque<(usize, usize)> {
    let (is_swapped, mut before) = (run.slips("left-and-right-swapped"), 0);
    let turn = |[time, letter]: [usize; 2]| {
        before = if run.slips("time-as-duration") { before + time } else { time };
        let turn = if (letter == 0) == is_swapped { RIGHT_TURN } else { LEFT_TURN };
        (before - usize::from(run.slips("turns-too-early")), turn)
    };
    input.top().records().map(turn).collect()
}

fn text(side: usize, leaves: &[Cell], turns: &[(usize, usize)]) -> String {
    let mut lines = vec![side.to_string(), leaves.len().to_string()];
    lines.extend(leaves.iter().map(|(row, col)| format!("{} {}", row + 1, col + 1)));
    lines.push(turns.len().to_string());
    let letter = |turn| if turn == LEFT_TURN { 'L' } else { 'D' };
    lines.extend(turns.iter().map(|&(time, turn)| format!("{time} {}", letter(turn))));
    lines.join("\n") + "\n"
}

/// A walk that keeps inside the garden and likes to curl, with leaves on it.
fn generate(size: Size, rng: &mut Rng) -> String {
    let (size, count) = (Size::square(size.rows), (1 + rng.below(3 * size.rows)).min(MOST_TURNS));
    let (keenness, hunger) = (rng.between(5, 70), rng.between(5, 50));
    let (mut leaves, mut turns) = (Vec::new(), Vec::new());
    let (mut at, mut facing, mut turn, mut second) = (START, FIRST_HEADING, RIGHT_TURN, 0);
    while turns.len() < count
        && let Some(next) = size.beside(at, CLOCKWISE[facing])
    {
        (at, second) = (next, second + 1);
        if at != START && !leaves.contains(&at) && leaves.len() < MOST_LEAVES && rng.percent(hunger)
        {
            leaves.push(at);
        }
        let is_fenced = |turn: usize| size.beside(at, CLOCKWISE[(facing + turn) % 4]).is_none();
        if is_fenced(0) || rng.percent(keenness) {
            let other = 4 - turn;
            if is_fenced(turn) || (!is_fenced(other) && rng.percent(25)) {
                turn = other;
            }
            facing = (facing + turn) % 4;
            turns.push((second, turn));
        }
    }
    text(size.rows, &leaves, &turns)
}

fn worst_cases(side: usize, _: &mut Rng) -> Vec<Designed> {
    let size = Size::square(side);
    let laps = Vec::from_iter((1..=MOST_TURNS).map(|leg| (leg * (side - 1), RIGHT_TURN)));
    let by_the_fence = size.positions().skip(1).filter(|&cell| size.is_on_edge(cell));
    let leaves = Vec::from_iter(by_the_fence.take(side.min(MOST_LEAVES)));
    vec![Designed { name: "longest-game", text: text(side, &leaves, &laps) }]
}
