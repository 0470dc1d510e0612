//! budget-walk (Baekjoon 17267), whole vertical runs first.
//!
//! Steps up and down are free, so all the cells of a vertical run cost the same. Take the whole
//! run at the moment that it is entered. The queue then holds cells in the order of their
//! sideways steps, and the first arrival at a cell is the one with the fewest.
//!
//! That arrival is the best for both budgets: lefts minus rights is fixed by the cell's column,
//! so fewer sideways steps means fewer of each.
//!
//! Each cell is queued once: O(N·M) time and memory.

use std::collections::VecDeque;
use std::io::{self, Read};

/// A cell, with the steps that a walk may still take from it.
#[derive(Clone, Copy)]
struct Arrival {
    cell: usize,
    lefts: u32,
    rights: u32,
}

/// `free` says, row by row, which cells are floor. The start is one of them.
pub fn reachable_cells(mut free: Vec<bool>, cols: usize, start: usize, budgets: [u32; 2]) -> u64 {
    let [lefts, rights] = budgets;
    let mut queue = VecDeque::new();
    take_run(&mut free, cols, Arrival { cell: start, lefts, rights }, &mut queue);

    let mut reached = 0;
    while let Some(here) = queue.pop_front() {
        reached += 1;
        let col = here.cell % cols;
        if here.lefts > 0 && col > 0 && free[here.cell - 1] {
            let next = Arrival { cell: here.cell - 1, lefts: here.lefts - 1, ..here };
            take_run(&mut free, cols, next, &mut queue);
        }
        if here.rights > 0 && col + 1 < cols && free[here.cell + 1] {
            let next = Arrival { cell: here.cell + 1, rights: here.rights - 1, ..here };
            take_run(&mut free, cols, next, &mut queue);
        }
    }
    reached
}

/// Queues the whole vertical run through `entry`, before any costlier cell can be queued.
fn take_run(free: &mut [bool], cols: usize, entry: Arrival, queue: &mut VecDeque<Arrival>) {
    let mut cell = entry.cell;
    while cell >= cols && free[cell - cols] {
        cell -= cols;
    }
    while cell < free.len() && free[cell] {
        // A cell that is taken is as good as a wall: no later arrival can do better.
        free[cell] = false;
        queue.push_back(Arrival { cell, ..entry });
        cell += cols;
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut words = input.split_whitespace().skip(1);
    let mut number = || words.next().and_then(|word| word.parse().ok()).expect("a number");
    let (cols, lefts, rights): (u32, u32, u32) = (number(), number(), number());

    let map: Vec<u8> = words.flat_map(str::bytes).collect();
    let start = map.iter().position(|&cell| cell == b'2').expect("there is a start");
    let free = map.iter().map(|&cell| cell != b'1').collect();
    println!("{}", reachable_cells(free, cols as usize, start, [lefts, rights]));
}
