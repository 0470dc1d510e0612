//! Draws inputs that are small enough to work by hand, among which to look for traps.

use std::sync::Arc;

use crate::input::{Input, Pick, Recipe, Schema, Shape};
use crate::rng::Rng;

const DRAWS: usize = 4000;
const DRAWS_PER_SIDE: usize = 40;
const LONGEST_SIDE: usize = 7;
const MOST_CELLS: usize = 36;

/// Roughly from the smallest up. They fit the declaration, but may break other constraints.
pub fn small_inputs(schema: &Arc<Schema>, seed: u64) -> impl Iterator<Item = Input> {
    let mut rng = Rng::new(seed);
    (0..DRAWS).filter_map(move |draw| {
        let longest = (3 + draw / DRAWS_PER_SIDE).min(LONGEST_SIDE);
        let [rows, cols] = [(); 2].map(|()| longest - rng.below(longest).min(rng.below(longest)));
        let other = rng.choose(&Shape::ALL);
        let shape = rng.choose(&[Shape::Noise, Shape::Noise, other]);
        let lengths = Pick::Near(rng.choose(&[1, 3, 6]));
        let input =
            schema.generate(&Recipe { lengths, ..Recipe::new(rng.seed(), shape, rows, cols) })?;
        (input.measure().cells <= MOST_CELLS).then_some(input)
    })
}
