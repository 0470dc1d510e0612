//! The ranges of sizes that are searched one after the other.

use gridkata_core::input::{Input, Measure, Schema};
use gridkata_core::rng::Rng;

/// The longest side of each band but the last, with its weight. Most faults show on small inputs,
/// which are also the cheapest to try and to judge.
const BANDS: [(usize, usize); 3] = [(5, 3), (10, 4), (25, 2)];
const WEIGHT_OF_THE_LARGEST: usize = 3;

pub struct Band {
    pub name: &'static str,
    /// The longer side of its inputs lies above the first, and at most at the second.
    sides: (usize, usize),
    least: (usize, usize),
    most: (usize, usize),
    /// Its part of the runs and of the cases, in percent.
    pub share: usize,
}

impl Band {
    pub fn all(schema: &Schema) -> Vec<Self> {
        let (least, most) = (schema.smallest(), schema.largest_tested());
        let (shortest, longest) = (least.0.max(least.1), most.0.max(most.1));
        let mut bands: Vec<Self> = Vec::new();
        let mut add = |name, side, share| {
            let above = bands.last().map_or(0, |band| band.sides.1);
            bands.push(Self { name, sides: (above, side), least, most, share });
        };
        for (name, (side, weight)) in ["tiny", "small", "medium"].into_iter().zip(BANDS) {
            if (shortest..longest).contains(&side) {
                add(name, side, weight);
            }
        }
        // Where the largest inputs are small, they are the ones with room for rare things.
        add("largest", longest, WEIGHT_OF_THE_LARGEST + if longest <= 25 { 2 } else { 0 });
        let total: usize = bands.iter().map(|band| band.share).sum();
        for band in &mut bands {
            band.share = 100 * band.share / total;
        }
        bands
    }

    pub fn holds(&self, input: &Input) -> bool {
        let side = input.measure().rows.max(input.measure().cols).max(1);
        self.sides.0 < side && side <= self.sides.1
    }

    pub fn largest_size(&self) -> (usize, usize) {
        (self.most.0.min(self.sides.1), self.most.1.min(self.sides.1))
    }

    pub fn any_size(&self, rng: &mut Rng) -> (usize, usize) {
        let (above, top) = (self.sides.0 as i64, self.sides.1 as i64);
        // The lower of two draws, as large inputs cost more.
        let long = [(); 2].map(|()| rng.between(above.max(1) + 1, top));
        let long = long[0].min(long[1]);
        let other =
            if rng.percent(85) { rng.between(long / 2 + 1, long) } else { rng.between(1, 3) };
        self.within(rng.choose(&[(long, other), (other, long)]))
    }

    pub fn size_near(&self, input: &Input, rng: &mut Rng) -> (usize, usize) {
        let Measure { rows, cols, .. } = input.measure();
        self.within([rows, cols].map(|side| side as i64 + rng.between(-1, 2)).into())
    }

    fn within(&self, (rows, cols): (i64, i64)) -> (usize, usize) {
        let (most_rows, most_cols) = self.largest_size();
        let side = |side: i64, least: usize, most| (side.max(1) as usize).min(most).max(least);
        (side(rows, self.least.0, most_rows), side(cols, self.least.1, most_cols))
    }
}
