//! Wrong: fills a table from the top left, as if every route went only right and down.
//!
//! It takes O(N·M), but finds no route when the only way round a hedge leads up or left.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).expect("the input is text");
    let maze: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, cols) = (maze.len(), maze[0].len());

    let mut lanterns: Vec<Vec<Option<u32>>> = vec![vec![None; cols]; rows];
    lanterns[0][0] = Some(1);
    for row in 0..rows {
        for col in 0..cols {
            // The mistake: a route may also come from below or from the right.
            let above = if row > 0 { lanterns[row - 1][col] } else { None };
            let left = if col > 0 { lanterns[row][col - 1] } else { None };
            let best = above.into_iter().chain(left).min();
            if maze[row][col] == b'1' && (row, col) != (0, 0) {
                lanterns[row][col] = best.map(|count| count + 1);
            }
        }
    }
    println!("{}", lanterns[rows - 1][cols - 1].unwrap_or(0));
}
