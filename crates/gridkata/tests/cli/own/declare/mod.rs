//! What a declaration can say, and that reading, generating, shrinking and exporting all follow it.

mod exported;
mod faults;
mod generated;
mod reading;

use std::sync::Arc;

use gridkata_core::error::Diagnostic;
use gridkata_core::input::{Bounds, Input, Layout, Manifest, Pick, Recipe, Schema, Shape};
use gridkata_core::rng::Rng;

const DECLARATIONS: &str = include_str!("../../../problems/declarations.txt");

fn manifest(input: &str) -> String {
    format!("format = 1\ntitle = 't'\n{input}\n")
}

fn parse(input: &str) -> Result<Arc<Schema>, Box<Diagnostic>> {
    Manifest::parse(&manifest(input)).map(|manifest| manifest.schema)
}

/// From the parts of `input = [...]`.
fn declared(parts: &str) -> Arc<Schema> {
    parse(&format!("input = [{parts}]")).unwrap()
}

pub fn all() -> impl Iterator<Item = (&'static str, Arc<Schema>)> {
    let sections = DECLARATIONS.split("\n## ").skip(1).map(|own| own.split_once('\n').unwrap());
    sections.map(|(name, input)| (name, parse(input).expect(name)))
}

fn named(name: &str) -> Arc<Schema> {
    all().find(|(own, _)| *own == name).unwrap().1
}

fn exactly(schema: &Arc<Schema>, text: &str) -> Result<Input, gridkata_core::Error> {
    schema.read_input(text.as_bytes(), Layout::Exact, Bounds::Official)
}

/// Recipes of every shape, for inputs of up to 9 by 9.
pub fn small_recipes(count: usize) -> impl Iterator<Item = Recipe> {
    let mut rng = Rng::new(1);
    Shape::ALL.into_iter().cycle().take(count).map(move |shape| Recipe {
        lengths: rng.choose(&[Pick::Least, Pick::Near(2), Pick::Near(6)]),
        numbers: rng.choose(&[Pick::Least, Pick::Most, Pick::Any, Pick::Near(3)]),
        ..Recipe::new(rng.seed(), shape, 1 + rng.below(9), 1 + rng.below(9))
    })
}
