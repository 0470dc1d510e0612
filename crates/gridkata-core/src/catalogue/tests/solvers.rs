//! The fast solvers, at every vector level, against the textbook solvers and literal oracles.

use proptest::prelude::*;
use proptest::sample::select;

use super::{inputs, problem};
use crate::bits::Machine;
use crate::catalogue::original::Original;
use crate::catalogue::{budget_walk, rain_dance, swan_lake};
use crate::input::{Bounds, Layout, Purpose, plan};
use crate::problem::{Method, Rules};
use crate::progress::Progress;
use crate::seeded;

type Named = (&'static str, Original);

const LAKE: Named = ("swan-lake", swan_lake::RULES);
const WALK: Named = ("budget-walk", budget_walk::RULES);
const RAIN: Named = ("rain-dance", rain_dance::RULES);

/// Lengths on both sides of a byte, a vector's lanes, a word and two words.
const SIDES: &[usize] = &[1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];
/// Lengths on both sides of each vector's bits.
const LONG_SIDES: &[usize] = &[191, 255, 256, 257, 511, 512, 513, 1025];

/// The answer, which the textbook and every vector level of the fast solver must share, from a
/// stream and from values.
fn agreed_answer((name, rules): Named, input: &str) -> u64 {
    let schema = problem(name).schema().clone();
    let solve = |method, machine| {
        let compact = schema.read_compact(input.as_bytes(), Layout::Forgiving, machine).unwrap();
        (rules.solver)(compact, method, machine, &Progress::default())
    };
    let textbook = solve(Method::Textbook, Machine::detect());
    for machine in Machine::all() {
        assert_eq!(solve(Method::Fast, machine), textbook, "{machine:?}\n{input}");
    }
    let values = schema.read_input(input.as_bytes(), Layout::Exact, Bounds::Wide).unwrap();
    assert_eq!(rules.answer(&values).unwrap().as_str(), textbook.to_string());
    textbook
}

fn round_words() -> impl Strategy<Value = (usize, usize)> {
    (select(SIDES), select(SIDES))
}

fn round_vectors() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![(select(LONG_SIDES), select(SIDES)), (select(SIDES), select(LONG_SIDES))]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn swan_lake_agrees_with_its_oracle(input in inputs(LAKE.0, round_words())) {
        assert_eq!(agreed_answer(LAKE, &input), swan_lake::oracle::answer(&input));
    }

    #[test]
    fn budget_walk_agrees_with_its_oracle(input in inputs(WALK.0, round_words())) {
        assert_eq!(agreed_answer(WALK, &input), budget_walk::oracle::answer(&input));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn rain_dance_agrees_with_its_oracle(input in inputs(RAIN.0, round_words())) {
        assert_eq!(agreed_answer(RAIN, &input), rain_dance::oracle::answer(&input));
    }

    #[test]
    fn long_lakes_agree_with_the_oracle(input in inputs(LAKE.0, round_vectors())) {
        assert_eq!(agreed_answer(LAKE, &input), swan_lake::oracle::answer(&input));
    }

    #[test]
    fn long_walks_agree_with_the_oracle(input in inputs(WALK.0, round_vectors())) {
        assert_eq!(agreed_answer(WALK, &input), budget_walk::oracle::answer(&input));
    }
}

#[test]
fn large_amounts_and_steps_do_not_overflow() {
    let row = "1000000000 0 999999999 255 254\n";
    let moves = "2 1000000000\n5 999999999\n8 255\n".repeat(40);
    let input = format!("5 120\n{}{moves}", row.repeat(5));
    assert_eq!(agreed_answer(RAIN, &input), rain_dance::oracle::answer(&input));
}

#[test]
fn solvers_agree_at_the_official_maximum() {
    for named in [LAKE, WALK, RAIN] {
        let schema = problem(named.0).schema().clone();
        for planned in plan(&schema, 1).iter().filter(|own| own.purpose == Purpose::Largest) {
            agreed_answer(named, schema.generate(&planned.recipe).unwrap().text());
        }
    }
}
