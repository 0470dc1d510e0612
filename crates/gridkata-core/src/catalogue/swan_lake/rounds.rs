//! The lake after each day, up to the one on which the swans meet. Each is a pass over the one
//! before: O(R·C) for each board that is kept.

use super::SwanLake;
use super::reference::{ICE, WATER};
use crate::grid::{Grid, SIDES};
use crate::input::{CellValue, Input};
use crate::rounds::Rounds;

pub fn boards(input: &Input, most: usize) -> Rounds {
    let (mut lake, ice) = (input.grid(), CellValue::from(ICE));
    let mut rounds = Rounds::new(lake.clone(), most).of_symbols(".XL", Some(('L', '.')));
    for _ in 0..SwanLake::from_input(input.into()).solve() {
        rounds.add(|| {
            let size = lake.size();
            let is_wet = |cell| size.neighbours(cell, &SIDES).any(|near| lake[near] != ice);
            let next =
                |cell| if lake[cell] == ice && is_wet(cell) { WATER.into() } else { lake[cell] };
            lake = Grid::from_fn(size, next);
            lake.clone()
        });
    }
    rounds
}
