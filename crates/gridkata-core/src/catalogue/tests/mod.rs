//! `contract` and `mistakes` run over the whole list. The others test what was made by hand.

mod contract;
mod mistakes;
mod pictures;
mod solvers;

use proptest::prelude::*;
use proptest::sample::select;

use crate::input::{Bounds, Pick, Recipe, Shape};
use crate::problem::Problem;

fn problem(name: &str) -> Problem {
    super::find(name).unwrap()
}

/// Texts of valid inputs, which may go past the official limits.
fn inputs(
    name: &str,
    sizes: impl Strategy<Value = (usize, usize)>,
) -> impl Strategy<Value = String> {
    let schema = problem(name).schema().clone();
    let picks = select(&[Pick::Any, Pick::Near(3), Pick::Near(20), Pick::Most][..]);
    let choices = (any::<u64>(), select(&Shape::ALL[..]), sizes, picks, any::<bool>());
    choices.prop_filter_map(
        "no input of that size",
        move |(seed, shape, size, numbers, far_apart)| {
            let plain = Recipe::new(seed, shape, size.0, size.1);
            let recipe = Recipe {
                numbers,
                far_apart,
                lengths: Pick::Near(12),
                bounds: Bounds::Wide,
                ..plain
            };
            schema.generate(&recipe).map(|input| input.text().to_owned())
        },
    )
}
