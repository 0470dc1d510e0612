//! The amounts after each move, by the plain simulation: O(N²) for each.

use super::RainDance;
use super::models::{Quirk, Sky};
use crate::grid::Grid;
use crate::input::{CellValue, Input};
use crate::rounds::Rounds;

pub fn boards(input: &Input, most: usize) -> Rounds {
    let dance = RainDance::from_input(input.into());
    let (mut sky, mut rounds) = (Sky::new(&dance), Rounds::new(input.grid(), most));
    for step in dance.moves() {
        sky.advance(step, Quirk::None);
        rounds.add(|| Grid::new(sky.size, sky.water.iter().map(|&own| own as CellValue).collect()));
    }
    rounds
}
