//! Inputs of many kinds, and small changes to an input: the moves of a search for strong tests.
//!
//! Evenly random inputs are all alike, and miss whatever the rules make rare. So each varied input
//! has a distribution of its own: a relief and a few inks for a grid, and a
//! spread for each field. Nothing here knows any problem's rules. Every result is repaired
//! and read back, so it is valid by the declaration or it is dropped.
//!
//! Either costs a few passes over the input.

mod cells;
mod change;
mod marks;
mod paint;
mod records;
mod relief;
mod resize;
mod spread;
mod style;
mod trail;

use std::ops::Range;
use std::sync::Arc;

pub use self::change::Change;
use self::records::Fields;
use super::generate::{Pick, Recipe, Shape};
use super::schema::{Bounds, Part, Schema};
use super::valid::Input;
use super::values::{Value, Values, assign};
use crate::rng::Rng;

pub struct Varied {
    pub input: Input,
    /// The name of its first grid's pattern.
    pub pattern: &'static str,
}

impl Varied {
    /// The patterns that have one long route, on which every step is needed.
    pub const TRAILS: [&str; 3] = ["trail", "king-trail", "knight-trail"];
    /// The seeds that give a flawless pattern, such as a chequerboard or a falling corridor.
    pub const PLAIN_SEEDS: Range<u64> = 0..style::PLAIN_STYLES as u64;
}

impl Schema {
    /// An input of about this size, in a style that follows from the seed. The same seed gives the
    /// same style at any size.
    pub fn generate_varied(
        self: &Arc<Self>,
        seed: u64,
        rows: usize,
        cols: usize,
    ) -> Option<Varied> {
        let rng = &mut Rng::new(seed);
        let (side, area) = (rows.max(cols) as i64, rows.saturating_mul(cols) as i64);
        let mut lengths = [1 + side / 2, side, 2 * side, 3 * side, area / 2, area].map(Pick::Near);
        if (rows, cols) == self.largest_tested() {
            lengths[2..].copy_from_slice(&[Pick::Any, Pick::Most, Pick::Most, Pick::Most]);
        }
        let recipe =
            Recipe { lengths: rng.choose(&lengths), ..Recipe::new(seed, Shape::Open, rows, cols) };
        let mut values = self.generate(&recipe)?.values().clone();
        let mut fields = Fields { schema: self, values: self.blank_fields(), side };
        let plain = Varied::PLAIN_SEEDS.contains(&seed).then_some(seed as usize);
        let pattern = restyle(&mut fields, &self.parts, &mut values, plain, rng);
        // A plain style has nothing to offer where it painted no grid.
        let pattern = pattern.or(plain.is_none().then_some("numbers"))?;
        Some(Varied { input: self.finish(values, Bounds::Official)?, pattern })
    }
}

impl Input {
    /// In which third of its range each of the first two settings lies. A setting is a field that is
    /// no length and no position, such as a budget or a threshold.
    pub fn setting(&self) -> [Option<u8>; 2] {
        let (schema, mut thirds) = (self.schema(), Vec::new());
        let mut values = schema.blank_fields();
        for pair in schema.parts.iter().zip(self.values()) {
            let (Part::Line(line), Value::Line(record)) = pair else { continue };
            assign(line, record, &mut values);
            for (&slot, &value) in line.fields.iter().zip(record) {
                let field = &schema.fields[slot];
                let (min, max) = field.range.official.eval(&values);
                if field.is_free() && field.coordinate.is_none() {
                    let third =
                        3 * u128::from(value.abs_diff(min)) / (u128::from(max.abs_diff(min)) + 1);
                    thirds.push(third as u8);
                }
            }
        }
        [0, 1].map(|index| thirds.get(index).copied())
    }
}

/// Gives the name of the first grid's pattern.
fn restyle(
    fields: &mut Fields<'_>,
    parts: &[Part],
    values: &mut Values,
    plain: Option<usize>,
    seeds: &mut Rng,
) -> Option<&'static str> {
    let mut pattern = None;
    for pair in parts.iter().zip(values) {
        // How many numbers one part draws depends on its size, and must not change the next part.
        let rng = &mut seeds.fork();
        match pair {
            (Part::Line(line), Value::Line(record)) => fields.redraw_line(line, record, rng),
            (Part::List(list), Value::List(records)) => fields.redraw_list(list, records, rng),
            (Part::Grid(grid), Value::Grid(cells)) => {
                pattern = pattern.or(paint::repaint(grid, &fields.values, cells, plain, rng));
            }
            (Part::Repeat(repeat), Value::Repeat(cases)) => {
                // One case alone has an answer that a search can follow.
                if rng.percent(40) {
                    cases.truncate(1);
                }
                for case in cases {
                    pattern = pattern.or(restyle(fields, &repeat.parts, case, plain, rng));
                }
            }
            _ => {}
        }
    }
    pattern
}
