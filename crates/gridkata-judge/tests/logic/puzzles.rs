//! Small problems whose solutions take a fault as a parameter.

use std::collections::{HashSet, VecDeque};

type Cell = (i32, i32);
const SIDES: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
pub const JUMPS: [Cell; 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

fn numbers(input: &str) -> Vec<i32> {
    input.split_whitespace().flat_map(str::parse).collect()
}

/// The fewest steps from `start` to a goal.
fn search<State: Copy + Eq + std::hash::Hash>(
    start: State,
    is_goal: impl Fn(State) -> bool,
    next: impl Fn(State) -> Vec<State>,
) -> Option<i64> {
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some((state, steps)) = queue.pop_front() {
        if is_goal(state) {
            return Some(steps);
        }
        queue.extend(
            next(state).into_iter().filter(|&to| seen.insert(to)).map(|to| (to, steps + 1)),
        );
    }
    None
}

pub const MARBLES: &str = r##"
[[input]]
line = ["3 <= N <= 10", "3 <= M <= 10"]
[[input]]
grid = { rows = "N", cols = "M" }
symbols = ".#ORB"
open = "."
wall = "#"
count = { O = 1, R = 1, B = 1 }
fixed = { border = "#" }
"##;

/// The fewest tilts that drop R but not B into O, or -1 if that takes more than `limit`.
pub fn marbles(input: &str, limit: i64) -> i64 {
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let at = |(row, col): Cell| rows[row as usize][col as usize];
    let find = |symbol| {
        let cells =
            (0..rows.len() as i32).flat_map(|r| (0..rows[0].len() as i32).map(move |c| (r, c)));
        cells.into_iter().find(|&cell| at(cell) == symbol).unwrap()
    };
    let roll = |mut cell: Cell, (down, right): Cell, other: Cell| {
        let is_free = |to: Cell| at(to) != b'#' && (to != other || at(to) == b'O');
        while at(cell) != b'O' && is_free((cell.0 + down, cell.1 + right)) {
            cell = (cell.0 + down, cell.1 + right);
        }
        cell
    };
    let tilts = |(red, blue): (Cell, Cell)| {
        let tilt = |step| {
            let red = roll(red, step, blue);
            let blue = roll(blue, step, red);
            (at(blue) != b'O').then(|| (roll(red, step, blue), blue))
        };
        SIDES.into_iter().filter_map(tilt).collect()
    };
    let fewest = search((find(b'R'), find(b'B')), |(red, _)| at(red) == b'O', tilts);
    fewest.filter(|&tilts| tilts <= limit).unwrap_or(-1)
}

pub const JUMPER: &str = r#"
[[input]]
line = ["0 <= K <= 30", "1 <= N <= 14", "1 <= M <= 14"]
[[input]]
grid = { rows = "N", cols = "M" }
numbers = [0, 1]
open = 0
wall = 1
fixed = { top_left = 0, bottom_right = 0 }
"#;

/// The fewest moves from corner to corner, of which at most K are `jumps`.
pub fn jumper(input: &str, jumps: &[Cell]) -> i64 {
    let numbers = numbers(input);
    let (rows, cols, cells) = (numbers[1], numbers[2], &numbers[3..]);
    let is_open = |&((r, c), left): &(Cell, i32)| {
        left >= 0
            && (0..rows).contains(&r)
            && (0..cols).contains(&c)
            && cells[(r * cols + c) as usize] == 0
    };
    let moves = |((row, col), left): (Cell, i32)| {
        let all =
            SIDES.iter().map(|step| (step, left)).chain(jumps.iter().map(|step| (step, left - 1)));
        all.map(|((down, right), left)| ((row + down, col + right), left)).filter(is_open).collect()
    };
    search(((0, 0), numbers[0]), |(cell, _)| cell == (rows - 1, cols - 1), moves).unwrap_or(-1)
}

pub const DOWNHILL: &str = r#"
[[input]]
line = ["1 <= N <= 60", "1 <= M <= 60"]
[[input]]
grid = { rows = "N", cols = "M" }
numbers = "1..10000"
"#;

/// The number of falling routes from corner to corner, with the first so many kinds of step.
pub fn downhill(input: &str, sides: usize) -> u128 {
    let numbers = numbers(input);
    let (rows, cols, heights) = (numbers[0], numbers[1], &numbers[2..]);
    let mut order: Vec<i32> = (0..rows * cols).collect();
    order.sort_by_key(|&index| -heights[index as usize]);
    let mut routes = vec![0_u128; heights.len()];
    routes[0] = 1;
    for from in order {
        for (down, right) in &SIDES[..sides] {
            let (row, col) = (from / cols + down, from % cols + right);
            let (from, to) = (from as usize, (row * cols + col) as usize);
            if (0..rows).contains(&row) && (0..cols).contains(&col) && heights[to] < heights[from] {
                routes[to] = routes[to].saturating_add(routes[from]);
            }
        }
    }
    routes[heights.len() - 1]
}

/// The most steps that a cell needs from the first corner, always down (-1) or always up (1). A
/// recursion goes at least so deep, in whatever order it tries the sides.
pub fn depth(input: &str, direction: i32) -> usize {
    let numbers = numbers(input);
    let (rows, cols) = (numbers[0], numbers[1]);
    let height = |(row, col): Cell| numbers[(2 + row * cols + col) as usize];
    let (mut seen, mut queue) = (HashSet::from([(0, 0)]), VecDeque::from([((0, 0), 0)]));
    let mut deepest = 0;
    while let Some((from, steps)) = queue.pop_front() {
        deepest = steps;
        for to in SIDES.map(|(down, right)| (from.0 + down, from.1 + right)) {
            let is_inside = (0..rows).contains(&to.0) && (0..cols).contains(&to.1);
            if is_inside && (height(to) - height(from)).signum() == direction && seen.insert(to) {
                queue.push_back((to, steps + 1));
            }
        }
    }
    deepest
}

pub const SNAKE: &str = r#"
[[input]]
line = ["2 <= N <= 100", "0 <= K <= 100", "1 <= L <= 100"]
[[input]]
list = "K"
fields = ["1 <= r <= N", "1 <= c <= N"]
points = [{ row = "r", col = "c" }]
distinct = true
[[input]]
list = "L"
fields = ["1 <= time <= 10000", "0 <= turn <= 1"]
increasing = "time"
"#;

/// The second in which a snake that eats apples and turns on time hits something.
pub fn snake(input: &str, eaten_apples_stay: bool) -> i64 {
    let numbers = numbers(input);
    let (side, (apples, turns)) = (numbers[0], numbers[3..].split_at(2 * numbers[1] as usize));
    let mut apples: HashSet<Cell> = apples.chunks(2).map(|cell| (cell[0], cell[1])).collect();
    let (mut body, mut heading, mut time) = (VecDeque::from([(1, 1)]), 0, 0);
    loop {
        time += 1;
        let head = (body[0].0 + SIDES[heading].0, body[0].1 + SIDES[heading].1);
        if body.contains(&head) || [head.0, head.1].iter().any(|at| !(1..=side).contains(at)) {
            return time.into();
        }
        body.push_front(head);
        if !if eaten_apples_stay { apples.contains(&head) } else { apples.remove(&head) } {
            body.pop_back();
        }
        if let Some(turn) = turns.chunks(2).find(|turn| turn[0] == time) {
            heading = (heading + 1 + 2 * turn[1] as usize) % 4;
        }
    }
}
