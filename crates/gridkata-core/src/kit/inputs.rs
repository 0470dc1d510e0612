//! Draws the inputs among which a problem looks for its designed cases.

use std::sync::Arc;

use crate::grid::Size;
use crate::input::{Input, Pick, Recipe, Schema, Shape};
use crate::rng::Rng;

const DRAWS: usize = 4000;
const DRAWS_PER_SIDE: usize = 40;
const LONGEST_SIDE: usize = 7;
const MOST_CELLS: usize = 36;

/// Small enough to work by hand, and the plainer ones first. They fit the declaration, but may break
/// other constraints.
pub fn small(schema: &Arc<Schema>, seed: u64) -> impl Iterator<Item = Input> {
    let all = shaped(schema, seed).chain(varied(schema, seed, LONGEST_SIDE).take(DRAWS).flatten());
    all.filter(|input| input.measure().cells <= most_cells(schema))
}

/// What can be worked by hand, or else a little more than the least input has.
pub fn most_cells(schema: &Schema) -> usize {
    let (rows, cols) = schema.smallest();
    if rows * cols < MOST_CELLS { MOST_CELLS } else { (rows + 2) * (cols + 2) }
}

/// Sizes for a problem's own generator, roughly from the smallest up, each with a seed.
pub fn small_orders(schema: &Schema, seed: u64) -> impl Iterator<Item = (u64, Size)> {
    let (mut rng, least) = (Rng::new(seed), schema.smallest());
    (0..DRAWS / 2).map(move |draw| {
        let longest = (3 + draw / DRAWS_PER_SIDE).min(LONGEST_SIDE);
        let mut side = |least: usize| rng.between(least as i64, longest.max(least + 2) as i64);
        let size = Size { rows: side(least.0) as usize, cols: side(least.1) as usize };
        (rng.seed(), size)
    })
}

/// Each in a style of its own, for ever. Some draws give nothing.
pub fn varied(
    schema: &Arc<Schema>,
    seed: u64,
    longest: usize,
) -> impl Iterator<Item = Option<Input>> {
    let mut rng = Rng::new(seed).fork();
    std::iter::repeat_with(move || {
        let [rows, cols] = [(); 2].map(|()| 2 + rng.below(longest - 1));
        schema.generate_varied(rng.seed(), rows, cols).map(|varied| varied.input)
    })
}

/// Roughly from the smallest up.
fn shaped(schema: &Arc<Schema>, seed: u64) -> impl Iterator<Item = Input> {
    let mut rng = Rng::new(seed);
    (0..DRAWS).filter_map(move |draw| {
        let longest = (3 + draw / DRAWS_PER_SIDE).min(LONGEST_SIDE);
        let [rows, cols] = [(); 2].map(|()| longest - rng.below(longest).min(rng.below(longest)));
        let other = rng.choose(&Shape::ALL);
        let shape = rng.choose(&[Shape::Noise, Shape::Noise, other]);
        let lengths = Pick::Near(rng.choose(&[1, 3, 6]));
        schema.generate(&Recipe { lengths, ..Recipe::new(rng.seed(), shape, rows, cols) })
    })
}
