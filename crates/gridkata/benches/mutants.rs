//! Judges small mechanical changes to each problem's C++ solution, to find the holes in its suite.
//!
//! A mutant that the suite passes is judged again on another seed and on 2,000 more inputs. If it
//! fails there, the suite has missed it. Survivors and named mutants are listed, since only reading
//! them can tell whether that is right.
//!
//! Run it with `cargo bench --bench mutants`, or add `-- PROBLEM`. `MUTANTS=100` tries more than 25
//! for each problem. It needs g++.

mod support;

use std::collections::HashSet;
use std::env;
use std::sync::Arc;

use gridkata_core::catalogue;
use gridkata_core::input::{Input, Pick, Recipe, Shape};
use gridkata_core::problem::{Problem, TextFile, has_extension};
use gridkata_core::rng::Rng;
use gridkata_judge::{
    Cancel, Code, Event, Judge, Report, Selection, Submission, Toolchains, Verdict,
};
use support::mutate::{Mutant, mutants};
use support::table;

const USUAL_MUTANTS: usize = 25;
const MORE_INPUTS: usize = 2000;
/// The suite of the second seed supplies the larger inputs.
const LONGEST_SIDE: usize = 40;

#[derive(Clone, Copy, Default)]
struct Tally {
    caught: usize,
    missed: usize,
    never_failed: usize,
    named: usize,
}

impl Tally {
    fn mutants(self) -> usize {
        self.caught + self.missed + self.never_failed
    }

    fn counts(self) -> [usize; 5] {
        [self.mutants(), self.caught, self.missed, self.never_failed, self.named]
    }
}

fn main() {
    gridkata_judge::serve_if_warden();
    if !support::is_benchmarking() {
        return;
    }
    let wanted = env::var("MUTANTS").map_or(USUAL_MUTANTS, |own| own.parse().expect("a number"));
    let row = |name: &str, counts: [usize; 5]| {
        Vec::from_iter([name.to_owned()].into_iter().chain(counts.map(|own| own.to_string())))
    };
    let (mut rows, mut totals) = (Vec::new(), [0; 5]);
    for problem in catalogue::all().filter(|problem| support::is_selected(problem.id())) {
        let problem = Arc::new(problem);
        let counts = study(&problem, wanted).counts();
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        rows.push(row(problem.id(), counts));
    }
    rows.push(row("All", totals));
    table::print(&["Problem", "Mutants", "Caught", "Missed", "Never failed", "Named"], 1, &rows);
}

fn study(problem: &Arc<Problem>, wanted: usize) -> Tally {
    let (id, sheet, mut rng) = (problem.id(), &problem.sheet, Rng::new(1));
    let mut solutions = sheet.solutions.iter().chain([&sheet.reference]);
    let solution = solutions.find(|own| has_extension(&own.path, &["cpp"])).expect("each has one");
    let mut untried = mutants(&solution.text);

    let runner = Arc::new(Toolchains::new());
    let judge = |selection| Judge::new(Arc::clone(problem), runner.clone(), selection);
    let usual = judge(Selection::seeded(1));
    let thorough = judge(Selection { seed: Some(2), given: more_inputs(problem) });

    let mut tally = Tally::default();
    while tally.mutants() < wanted && !untried.is_empty() {
        let mutant = untried.swap_remove(rng.below(untried.len()));
        let (first, change) = (report(&usual, &mutant), &mutant.change);
        match first.verdict {
            Verdict::CompileError => {}
            Verdict::Accepted => match report(&thorough, &mutant).counterexample {
                Some(failure) => {
                    tally.missed += 1;
                    println!("{id}: MISSED: {change}, on {:.200}", failure.trial.case.input.text());
                }
                None => {
                    tally.never_failed += 1;
                    println!("{id}: never failed: {change}");
                }
            },
            _ => tally.caught += 1,
        }
        if let Some(mistake) = first.mistake {
            tally.named += 1;
            println!("{id}: named {}: {change}", mistake.id);
        }
    }
    tally
}

fn report(judge: &Judge, mutant: &Mutant) -> Report {
    let source = TextFile::new("mutant.cpp", mutant.source.as_bytes());
    let submission = Submission::new(Code::Source(source));
    judge.judge(&submission, &mut |_: Event<'_>| {}, &Cancel::new()).expect("a verdict")
}

/// Different valid inputs from every source that the problem has, most of them small.
fn more_inputs(problem: &Problem) -> Vec<(String, Input)> {
    let (mut rng, mut seen, mut inputs) = (Rng::new(3), HashSet::new(), Vec::new());
    while inputs.len() < MORE_INPUTS {
        if let Some(input) = draw(problem, &mut rng)
            && problem.validate(input.text().as_bytes()).is_ok_and(|fault| fault.is_none())
            && seen.insert(input.text().to_owned())
        {
            inputs.push((inputs.len().to_string(), input));
        }
    }
    inputs
}

fn draw(problem: &Problem, rng: &mut Rng) -> Option<Input> {
    let (schema, seed) = (problem.schema(), rng.seed());
    let (least, most) = (schema.smallest(), schema.largest_tested());
    let mut side = |least: usize, most: usize| {
        let choices = most.min(LONGEST_SIDE) - least + 1;
        least + rng.below(choices).min(rng.below(choices)).min(rng.below(choices))
    };
    let (rows, cols) = (side(least.0, most.0), side(least.1, most.1));
    match rng.below(3) {
        0 => problem.own_input(seed, rows, cols).ok()?,
        1 => Some(schema.generate_varied(seed, rows, cols)?.input),
        _ => {
            let recipe = Recipe::new(seed, rng.choose(&Shape::ALL), rows, cols);
            let lengths = Pick::Near(rng.choose(&[1, 3, 10, 30]));
            problem.generate(&Recipe { lengths, ..recipe }, 1).ok()?
        }
    }
}
