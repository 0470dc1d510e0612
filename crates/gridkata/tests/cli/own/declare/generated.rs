//! Generated and shrunk inputs are valid, and reach from the least to the largest.

use std::collections::HashSet;

use gridkata_core::input::{Bounds, Input, Pick, Recipe, Shape};
use gridkata_core::rng::Rng;

use super::{all, declared, exactly, named, small_recipes};

fn largest(name: &str, shape: Shape) -> Input {
    let schema = named(name);
    let (rows, cols) = schema.largest(Bounds::Official);
    let recipe = Recipe { lengths: Pick::Most, ..Recipe::new(1, shape, rows, cols) };
    schema.generate(&recipe).expect(name)
}

fn numbers(line: &str) -> Vec<i64> {
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn nearly_every_recipe_gives_an_input_that_reads_back() {
    for (name, schema) in all() {
        let inputs: Vec<Input> =
            small_recipes(60).filter_map(|own| schema.generate(&own)).collect();
        // The smallest boards of a few problems have no room for their marks.
        let least = if ["13460", "6593"].contains(&name) { 35 } else { 57 };
        assert!(inputs.len() >= least, "{name}: {}", inputs.len());
        for input in inputs {
            let read = exactly(&schema, input.text()).expect(name);
            assert_eq!((read.measure(), &read), (input.measure(), &input), "{name}");
        }
    }
}

#[test]
fn random_changes_are_repaired_or_dropped() {
    for (name, schema) in all() {
        let mut input =
            (100..109).find_map(|seed| schema.generate_varied(seed, 8, 8)).expect(name).input;
        let (mut rng, mut kept) = (Rng::new(1), 0);
        for _ in 0..60 {
            if let Some((changed, _)) = input.changed(false, &mut rng) {
                (input, kept) = (exactly(&schema, changed.text()).expect(name), kept + 1);
            }
        }
        assert!(kept >= 5, "{name}: {kept}");
    }
}

#[test]
fn shrinking_stays_valid_and_ends_at_a_least_input() {
    for (name, schema) in all() {
        let recipe = Recipe { lengths: Pick::Near(5), ..Recipe::new(3, Shape::Noise, 9, 8) };
        // As a learner's input is, so that hidden fields are found and not given.
        let mut input = exactly(&schema, schema.generate(&recipe).expect(name).text()).unwrap();
        for edited in input.edits().iter().step_by(3).filter_map(|edit| input.edited(edit)) {
            exactly(&schema, edited.text()).expect(name);
        }
        let mut seen = HashSet::new();
        while let Some(simpler) = input.edits().iter().find_map(|edit| input.edited(edit)) {
            assert!(seen.insert(simpler.text().to_owned()), "{name} goes round: {simpler:?}");
            input = simpler;
        }
        let ((rows, cols), size) = (schema.smallest(), input.measure());
        let room = if name == "13460" { 16 } else { rows * cols + 2 };
        assert!(
            size.cells <= room && (size.records <= 1 || name == "permutation"),
            "{name}: {input:?}"
        );
    }
}

#[test]
fn a_rectangle_shrinks_with_its_board() {
    for (name, text, without_first_row) in [
        ("2583", "3 2 1\n0 0 2 2\n", "2 2 1\n0 0 2 1\n"),
        ("2583", "3 2 2\n0 0 1 1\n1 1 2 3\n", "2 2 1\n1 0 2 2\n"),
        ("11660", "3 1\n1 2 3\n4 5 6\n7 8 9\n1 2 2 3\n", "2 1\n5 6\n8 9\n1 1 1 2\n"),
    ] {
        let input = exactly(&named(name), text).unwrap();
        let mut edited = input.edits().into_iter().filter_map(|edit| input.edited(&edit));
        assert!(edited.any(|own| own.text() == without_first_row), "{text}");
    }
}

#[test]
fn lists_reach_their_largest_length() {
    for shape in [Shape::Noise, Shape::Solid] {
        for (name, records) in
            [("permutation", 9), ("rising", 100), ("17143", 10_000), ("3190", 200)]
        {
            assert_eq!(largest(name, shape).measure().records, records, "{name}");
        }
    }
    let recipe =
        Recipe { lengths: Pick::Most, numbers: Pick::Most, ..Recipe::new(1, Shape::Open, 3, 3) };
    assert_eq!(named("pairs").generate(&recipe).unwrap().measure().records, 66);
    assert!(named("3190").generate(&recipe).unwrap().text().starts_with("3\n8\n"));
}

#[test]
fn counts_sets_and_cases_reach_their_limits() {
    let times = |input: Input, is_counted: fn(i64) -> bool| {
        input.text().lines().skip(1).flat_map(numbers).filter(|&cell| is_counted(cell)).count()
    };
    assert_eq!(times(largest("15683", Shape::Open), |cell| (1..=5).contains(&cell)), 8);
    assert_eq!(times(largest("15686", Shape::Open), |cell| cell == 1), 100);
    assert_eq!(times(largest("2573", Shape::Solid), |cell| cell > 0), 10_000);
    assert_eq!(largest("2630", Shape::Noise).measure().rows, 128);
    assert_eq!(largest("marker-inside-limits", Shape::Noise).top().cases().count(), 500);
    assert!((2..=100).contains(&largest("6593", Shape::Noise).top().cases().count()));
}

#[test]
fn values_that_keep_a_rule_do_not_pile_up() {
    for (schema, line) in [(named("narrow"), 0), (named("14503"), 1)] {
        let value = |seed| {
            let input = schema.generate(&Recipe::new(seed, Shape::Noise, 12, 3)).unwrap();
            numbers(input.text().lines().nth(line).unwrap())[0]
        };
        let values: Vec<i64> = (0..200).map(value).collect();
        let most = values.iter().map(|own| values.iter().filter(|&other| other == own).count());
        assert!(most.max() < Some(34), "{values:?}");
    }
}

#[test]
fn rectangles_come_small_and_large() {
    let schema = named("2583");
    let inputs = (0..20).map(|seed| schema.generate(&Recipe::new(seed, Shape::Noise, 100, 100)));
    let widest = |input: Option<Input>| {
        input.unwrap().text().lines().skip(1).map(numbers).map(|own| own[2] - own[0]).max().unwrap()
    };
    let widths: Vec<i64> = inputs.map(widest).collect();
    assert!(widths.iter().min() <= Some(&3) && widths.iter().max() >= Some(&95), "{widths:?}");
}

#[test]
fn a_limit_that_names_the_same_record_is_kept() {
    let schema = declared(r#"{ list = 500, fields = ["1 <= a <= 3", "a < b <= 3"] }"#);
    assert!(schema.generate(&Recipe::new(1, Shape::Noise, 1, 1)).is_some());
}

#[test]
fn cases_stop_at_the_tested_cells() {
    let cells = |key: &str| {
        let schema = declared(&format!(
            "{{ line = ['1 <= T <= 100'] }}, {{ repeat = 'T', {key} each = [
            {{ grid = {{ rows = 10, cols = 10 }}, symbols = '.#' }}] }}"
        ));
        let recipe = Recipe { lengths: Pick::Most, ..Recipe::new(1, Shape::Noise, 10, 10) };
        schema.generate(&recipe).unwrap().measure().cells
    };
    assert_eq!([cells(""), cells("tested_cells = 500,")], [10_000, 500]);
}
