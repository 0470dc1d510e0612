//! rain-dance read literally, for tests: amounts in a map, clouds in a sorted set that turns by
//! compass angles, and a fresh copy of the board for each phase.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::FRAC_PI_4;

pub fn answer(input: &str) -> u64 {
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let (amounts, moves) = numbers[2..].split_at((n * n) as usize);
    let mut water: BTreeMap<_, _> = (0..).zip(amounts).map(|(i, &a)| ((i / n, i % n), a)).collect();
    let mut clouds = BTreeSet::from([(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]);
    for step in moves.chunks(2) {
        let (north, west) = ((step[0] - 1) as f64 * FRAC_PI_4).sin_cos();
        let shift = |at: i64, back: f64| (at + (n - back.round() as i64) * step[1]) % n;
        let rained: BTreeSet<_> =
            clouds.iter().map(|&(r, c)| (shift(r, north), shift(c, west))).collect();
        for cell in &rained {
            water.insert(*cell, water[cell] + 1);
        }
        let before = water.clone();
        clouds.clear();
        for (&(r, c), amount) in &mut water {
            if rained.contains(&(r, c)) {
                let corners = [(r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)];
                *amount += corners.iter().filter(|near| before.get(near) > Some(&0)).count() as i64;
            } else if *amount >= 2 {
                *amount -= 2;
                clouds.insert((r, c));
            }
        }
    }
    water.values().sum::<i64>() as u64
}
