//! swan-lake as a bottleneck path, for tests: a cell melts on the day of its distance to water,
//! and a route is open once its latest cell has melted. Both tables relax until nothing changes.

use crate::grid::{SIDES, Size};

pub fn answer(input: &str) -> u64 {
    let rows: Vec<&str> = input.lines().skip(1).collect();
    let size = Size { rows: rows.len(), cols: rows[0].len() };
    let lake = rows.concat().into_bytes();
    let relaxed = |is_source: &dyn Fn(usize) -> bool, via: &dyn Fn(u64, usize) -> u64| {
        let cells = 0..lake.len();
        let mut table: Vec<u64> =
            cells.clone().map(|cell| if is_source(cell) { 0 } else { u32::MAX.into() }).collect();
        loop {
            let before = table.clone();
            for cell in cells.clone().chain(cells.clone().rev()) {
                for near in size.around(cell, &SIDES) {
                    table[cell] = table[cell].min(via(table[near], cell));
                }
            }
            if table == before {
                return table;
            }
        }
    };
    let swans: Vec<usize> = (0..lake.len()).filter(|&cell| lake[cell] == b'L').collect();
    let melts = relaxed(&|cell| lake[cell] != b'X', &|near, _| near + 1);
    relaxed(&|cell| cell == swans[0], &|near, cell| near.max(melts[cell]))[swans[1]]
}
