//! Wrong: clears the moss between courtyards, but not the visited marks.
//!
//! It is a flood fill in O(M·N) for each courtyard, and the first answer is always right. Later
//! ones overlook every tile that was mossy in an earlier courtyard.

use std::io;

const MAX_SIDE: usize = 50;

/// A spare row and column on every side save the checks of bounds.
type Tiles = [[bool; MAX_SIDE + 2]; MAX_SIDE + 2];

/// Marks the patch through a tile. Returns whether the tile is moss that had no mark yet.
fn visit(moss: &Tiles, visited: &mut Tiles, row: usize, col: usize) -> bool {
    if !moss[row][col] || visited[row][col] {
        return false;
    }
    visited[row][col] = true;
    for (row, col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        visit(moss, visited, row, col);
    }
    true
}

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let mut words = input.split_whitespace();
    let mut number = || -> usize { words.next().and_then(|w| w.parse().ok()).expect("a number") };
    // The mistake: this belongs inside the loop, next to `moss`.
    let mut visited: Tiles = [[false; MAX_SIDE + 2]; MAX_SIDE + 2];
    for _ in 0..number() {
        let (cols, rows, mossy) = (number(), number(), number());
        let mut moss: Tiles = [[false; MAX_SIDE + 2]; MAX_SIDE + 2];
        for _ in 0..mossy {
            let (col, row) = (number(), number());
            moss[row + 1][col + 1] = true;
        }
        let tiles = (1..=rows).flat_map(|row| (1..=cols).map(move |col| (row, col)));
        println!("{}", tiles.filter(|&(row, col)| visit(&moss, &mut visited, row, col)).count());
    }
}
