//! Wrong: a flood fill that spreads to eight neighbours instead of four.
//!
//! It takes O(M·N) for each courtyard, but counts patches that touch at a corner as one.

use std::io;

/// `moss` says, row by row, which tiles are mossy.
fn count_patches(mut moss: Vec<bool>, cols: usize) -> u32 {
    let mut patches = 0;
    for first in 0..moss.len() {
        if !moss[first] {
            continue;
        }
        patches += 1;
        moss[first] = false;
        let mut pending = vec![first];
        while let Some(cell) = pending.pop() {
            for next in neighbours(cell, cols, moss.len()) {
                if moss[next] {
                    moss[next] = false;
                    pending.push(next);
                }
            }
        }
    }
    patches
}

/// The mistake: this is the whole 3×3 block round `cell`, with its corners.
fn neighbours(cell: usize, cols: usize, cells: usize) -> impl Iterator<Item = usize> {
    let around = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    around(cell / cols, cells / cols)
        .flat_map(move |row| around(cell % cols, cols).map(move |col| row * cols + col))
}

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut number = || -> usize { words.next().and_then(|w| w.parse().ok()).expect("a number") };
    for _ in 0..number() {
        let (cols, rows, mossy) = (number(), number(), number());
        let mut moss = vec![false; rows * cols];
        for _ in 0..mossy {
            let (col, row) = (number(), number());
            moss[row * cols + col] = true;
        }
        println!("{}", count_patches(moss, cols));
    }
}
