//! budget-walk by trying every walk, for tests: a state is a cell with both budgets, and is
//! dropped only if another state at that cell has at least as much of each.

use std::collections::VecDeque;

use crate::grid::{DOWN, LEFT, RIGHT, Size, UP};

pub fn answer(input: &str) -> u64 {
    let words: Vec<&str> = input.split_whitespace().collect();
    let [rows, cols, lefts, rights] = [0, 1, 2, 3].map(|i| words[i].parse::<i64>().unwrap());
    let size = Size { rows: rows as usize, cols: cols as usize };
    let map = words[4..].concat();
    let mut seen: Vec<Vec<(i64, i64)>> = vec![Vec::new(); map.len()];
    let mut todo = VecDeque::from([(map.find('2').unwrap(), lefts, rights)]);
    while let Some((cell, lefts, rights)) = todo.pop_front() {
        let is_outdone = seen[cell].iter().any(|&(l, r)| l >= lefts && r >= rights);
        if lefts < 0 || rights < 0 || map.as_bytes()[cell] == b'1' || is_outdone {
            continue;
        }
        seen[cell].push((lefts, rights));
        for (step, left, right) in [(UP, 0, 0), (DOWN, 0, 0), (LEFT, 1, 0), (RIGHT, 0, 1)] {
            todo.extend(size.step(cell, step).map(|next| (next, lefts - left, rights - right)));
        }
    }
    seen.iter().filter(|states| !states.is_empty()).count() as u64
}
