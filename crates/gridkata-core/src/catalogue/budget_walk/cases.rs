//! Maps that are made to show faults.

use crate::catalogue::original::Cases;
use crate::grid::{Cell, Size};
use crate::problem::Designed;
use crate::rng::Rng;

pub const CASES: Cases = Cases { tiny_input, fixed, worst };

/// Budgets and rows on which a plain breadth-first search loses a cell, in whatever order it
/// tries the four steps. A column sweep gets them right, which tells the two mistakes apart.
const EARLY_ARRIVALS: [([usize; 2], &str); 3] = [
    ([1, 3], "10001 10101 02101 01101 00000"),
    ([3, 3], "00000 01001 02101 10100 00000"),
    ([5, 3], "000000 011010 021011 001001 000000"),
];

/// The same for a column sweep. Random maps of this size almost never do that.
const LATE_SWEEPS: [([usize; 2], &str); 4] = [
    ([2, 4], "000000 011101 002100 110010 111000"),
    ([6, 1], "000010 001001 000100 011010 000002"),
    ([2, 5], "0000000 0111101 0211001 0010011 1000100"),
    ([6, 4], "000000 011001 010100 002010 010100 000001"),
];

fn map(
    size: Size,
    start: Cell,
    [lefts, rights]: [usize; 2],
    mut is_wall: impl FnMut(Cell) -> bool,
) -> String {
    let symbol = |cell| match cell == start {
        true => '2',
        false if is_wall(cell) => '1',
        false => '0',
    };
    format!("{} {}\n{lefts} {rights}\n{}", size.rows, size.cols, size.draw(symbol))
}

fn tiny_input(rng: &mut Rng) -> String {
    let size = Size { rows: 1 + rng.below(4), cols: 2 + rng.below(5) };
    let start = size.cell(rng.below(size.cells()));
    let budgets = [(); 2].map(|()| rng.below(size.cols.min(4)));
    let share = rng.choose(&[0, 20, 40]);
    map(size, start, budgets, |_| rng.percent(share))
}

/// A trap and its three mirror images, since a search may favour one side.
fn mirrored(budgets: [usize; 2], rows: &str) -> [String; 4] {
    [(false, false), (false, true), (true, false), (true, true)].map(|(upside_down, backwards)| {
        let flip = |row: &str| if backwards { row.chars().rev().collect() } else { row.to_owned() };
        let mut rows: Vec<String> = rows.split(' ').map(flip).collect();
        if upside_down {
            rows.reverse();
        }
        let [lefts, rights] = if backwards { [budgets[1], budgets[0]] } else { budgets };
        format!("{} {}\n{lefts} {rights}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))
    })
}

fn fixed(rng: &mut Rng) -> Vec<Designed> {
    let mut cases = Vec::new();
    for (name, traps) in [("early-arrival", &EARLY_ARRIVALS[..]), ("late-sweep", &LATE_SWEEPS)] {
        let texts = traps.iter().flat_map(|&(budgets, rows)| mirrored(budgets, rows));
        cases.extend(texts.map(|text| Designed { name, text }));
    }
    // Searches in an order that no trap foresees lose cells where a long frontier meets the budget.
    for side in [30, 40, 60, 80, 100, 120] {
        let (size, budgets) = (Size { rows: side, cols: side }, [side / 3, side * 2 / 5]);
        let is_clearing = |(row, col): Cell| row.abs_diff(side / 2) + col.abs_diff(side / 2) < 3;
        let is_wall = |cell| rng.percent(30) && !is_clearing(cell);
        let text = map(size, (side / 2, side / 2), budgets, is_wall);
        cases.push(Designed { name: "tight-budgets", text });
    }
    cases
}

fn worst(side: usize, rng: &mut Rng) -> Vec<Designed> {
    let (size, last) = (Size { rows: side, cols: side }, side - 1);
    let centre = (side / 2, side / 2);
    let cases = [
        ("open-from-the-far-corner", map(size, (last, last), [side, 0], |_| false)),
        ("open-from-the-centre", map(size, centre, [side / 3, side], |_| false)),
        // A search that revisits a cell whenever it finds a better budget does so very often here.
        ("scattered-walls", map(size, centre, [side, side], |_| rng.percent(15))),
        ("scattered-walls", map(size, centre, [side / 4, side / 3], |_| rng.percent(25))),
    ];
    cases.map(|(name, text)| Designed { name, text }).into()
}
