//! rain-dance (Baekjoon 21610) with a cloud mask.
//!
//! Follow the statement phase by phase, and finish each phase everywhere before the next one
//! starts. The last phase asks of every cell whether it rained there. A mask answers at once,
//! where a list of clouds would have to be searched.
//!
//! Each move looks at each cell a few times: O(M·N²) time and O(N²) memory.

use std::io::{self, Read};

/// Rows down and columns right for the directions 1 to 8: W, NW, N, NE, E, SE, S, SW.
pub const WINDS: [(isize, isize); 8] =
    [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];

/// `water` holds the amounts row by row. A move is a direction and a number of steps.
pub fn total_water(mut water: Vec<u32>, n: usize, moves: impl Iterator<Item = (u32, u32)>) -> u64 {
    let mut clouds = vec![(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)];
    let mut rained = vec![false; n * n];
    for (direction, steps) in moves {
        let (down, right) = WINDS[direction as usize - 1];
        // `%` would keep the minus sign of a move up or left; `rem_euclid` never does.
        let wrap = |at: usize, sign: isize| {
            (at as isize + sign * steps as isize).rem_euclid(n as isize) as usize
        };

        rained.fill(false);
        for (row, col) in &mut clouds {
            (*row, *col) = (wrap(*row, down), wrap(*col, right));
            water[*row * n + *col] += 1;
            rained[*row * n + *col] = true;
        }

        // Only now, when every cloud has rained, is it known which neighbours hold water.
        for &(row, col) in &clouds {
            // Off the top or the left, `wrapping_sub` gives a huge index, which fails `< n`.
            for near_row in [row.wrapping_sub(1), row + 1] {
                for near_col in [col.wrapping_sub(1), col + 1] {
                    if near_row < n && near_col < n && water[near_row * n + near_col] > 0 {
                        water[row * n + col] += 1;
                    }
                }
            }
        }

        clouds.clear();
        for cell in 0..n * n {
            if water[cell] >= 2 && !rained[cell] {
                water[cell] -= 2;
                clouds.push((cell / n, cell % n));
            }
        }
    }
    water.iter().map(|&amount| u64::from(amount)).sum()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let numbers: Vec<u32> =
        input.split_whitespace().map(|word| word.parse().expect("a number")).collect();

    let n = numbers[0] as usize;
    let (water, moves) = numbers[2..].split_at(n * n);
    let moves = moves.chunks(2).map(|pair| (pair[0], pair[1]));
    println!("{}", total_water(water.to_vec(), n, moves));
}
