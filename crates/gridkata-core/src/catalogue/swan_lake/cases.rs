//! Lakes that are made to show faults.

use crate::catalogue::original::Cases;
use crate::grid::{Cell, Size};
use crate::problem::Designed;
use crate::rng::Rng;

pub const CASES: Cases = Cases { tiny_input, fixed, worst };

fn lake(
    rows: usize,
    cols: usize,
    swans: [Cell; 2],
    mut is_water: impl FnMut(Cell) -> bool,
) -> String {
    let symbol = |cell| {
        if swans.contains(&cell) {
            'L'
        } else if is_water(cell) {
            '.'
        } else {
            'X'
        }
    };
    format!("{rows} {cols}\n{}", Size { rows, cols }.draw(symbol))
}

fn tiny_input(rng: &mut Rng) -> String {
    let size = Size { rows: 1 + rng.below(5), cols: 2 + rng.below(6) };
    let mut cells: Vec<usize> = (0..size.cells()).collect();
    rng.shuffle(&mut cells);
    let (swans, share) = ([0, 1].map(|swan| size.cell(cells[swan])), rng.choose(&[8, 15, 25, 50]));
    lake(size.rows, size.cols, swans, |_| rng.percent(share))
}

fn fixed(_: &mut Rng) -> Vec<Designed> {
    let mut cases = Vec::new();
    let mut add = |name, text| cases.push(Designed { name, text });
    // The only way runs along one edge, so a bound that is one short shows.
    for side in [4, 7] {
        let end = side - 1;
        for edge in [0, end] {
            let on_row = |(row, col): Cell| row == edge || col == 0 || col == end;
            add("along-an-edge", lake(side, side, [(end - edge, 0), (end - edge, end)], on_row));
            let on_col = |(row, col): Cell| col == edge || row == 0 || row == end;
            add("along-an-edge", lake(side, side, [(0, end - edge), (end, end - edge)], on_col));
        }
    }
    // The first or the last water of the input is a lone pond that shortens the wait, which sets
    // a queue that loses an end apart from one that leaves out a swan.
    for cols in [9, 11, 13, 15, 17, 19] {
        for (pond, shore) in [(0, 1), (1, 0)] {
            let water = [(pond, cols / 2), (shore, 1), (shore, cols - 2)];
            let swans = [(shore, 0), (shore, cols - 1)];
            add("stepping-stone", lake(2, cols, swans, |cell| water.contains(&cell)));
        }
    }
    cases
}

fn worst(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let last = side - 1;
    let (falling, rising) = ([(0, 0), (last, last)], [(0, last), (last, 0)]);
    let cases = [
        ("longest-wait", lake(side, side, rising, |_| false)),
        // A search that starts afresh each day crosses the wide pond hundreds of times.
        ("wide-pond-long-wait", lake(side, side, falling, |(row, _)| row < side / 3)),
        // Nearly all the ice melts on one day, which fills any queue.
        ("all-melts-at-once", lake(side, side, falling, |(row, col)| (row + 2 * col) % 5 == 0)),
        ("chessboard", lake(side, side, falling, |(row, col)| (row + col) % 2 == 0)),
        ("rare-ponds", lake(side, side, falling, |_| rng.below(side * side / 40 + 2) == 0)),
        ("along-the-far-edges", lake(side, side, rising, |(row, col)| row == last || col == last)),
    ];
    cases.map(|(name, text)| Designed { name, text }).into()
}
