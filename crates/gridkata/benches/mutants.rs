//! Judges small mechanical changes to each problem's C++ solution, to find the holes in its suite.
//!
//! A mutant that the suite passes is judged again on another seed and on 2,000 more inputs. If it
//! fails there, the suite has missed it. Survivors and named mutants are listed, since only reading
//! them can tell whether that is right.
//!
//! A mutant that crashes or passes is judged with findings. One that passes with none is then judged
//! strictly on the other seed, to see whether it has undefined behaviour that went unreported.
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
use gridkata_judge::report::FindingKind;
use gridkata_judge::{
    Cancel, Code, Event, Judge, Report, Scrutiny, Selection, Submission, Toolchains, Verdict,
};
use support::mutate::{Mutant, mutants};
use support::table;

const COLUMNS: [&str; 9] = [
    "Mutants",
    "Caught",
    "Missed",
    "Never failed",
    "Named",
    "Crashed",
    "With a line",
    "Passed, undefined",
    "With a line",
];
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
    crashed: usize,
    crashed_with_line: usize,
    /// Of those that passed.
    undefined: usize,
    undefined_with_line: usize,
}

impl Tally {
    fn mutants(self) -> usize {
        self.caught + self.missed + self.never_failed
    }

    fn counts(self) -> [usize; COLUMNS.len()] {
        let Self { caught, missed, never_failed, named, crashed, undefined, .. } = self;
        let with_line = [self.crashed_with_line, self.undefined_with_line];
        [
            self.mutants(),
            caught,
            missed,
            never_failed,
            named,
            crashed,
            with_line[0],
            undefined,
            with_line[1],
        ]
    }
}

fn main() {
    gridkata_judge::serve_if_warden();
    if !support::is_benchmarking() {
        return;
    }
    let wanted = env::var("MUTANTS").map_or(USUAL_MUTANTS, |own| own.parse().expect("a number"));
    let row = |name: &str, counts: [usize; COLUMNS.len()]| {
        Vec::from_iter([name.to_owned()].into_iter().chain(counts.map(|own| own.to_string())))
    };
    let (mut rows, mut totals) = (Vec::new(), [0; COLUMNS.len()]);
    for problem in catalogue::all().filter(|problem| support::is_selected(problem.id())) {
        let problem = Arc::new(problem);
        let counts = study(&problem, wanted).counts();
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        rows.push(row(problem.id(), counts));
    }
    rows.push(row("All", totals));
    table::print(&[&["Problem"][..], &COLUMNS].concat(), 1, &rows);
}

fn study(problem: &Arc<Problem>, wanted: usize) -> Tally {
    let (id, sheet, mut rng) = (problem.id(), &problem.sheet, Rng::new(1));
    let mut solutions = sheet.solutions.iter().chain([&sheet.reference]);
    let solution = solutions.find(|own| has_extension(&own.path, &["cpp"])).expect("each has one");
    let mut untried = mutants(&solution.text);

    let runner = Arc::new(Toolchains::new());
    let judge = |selection| Judge::new(Arc::clone(problem), runner.clone(), selection);
    let (usual, other_seed) = (judge(Selection::seeded(1)), judge(Selection::seeded(2)));
    let thorough = judge(Selection { seed: Some(2), given: more_inputs(problem) });

    let mut tally = Tally::default();
    while tally.mutants() < wanted && !untried.is_empty() {
        let mutant = untried.swap_remove(rng.below(untried.len()));
        let (first, change) = (report(&usual, &mutant, Scrutiny::VerdictOnly), &mutant.change);
        match first.verdict {
            Verdict::CompileError => {}
            Verdict::Accepted => match report(&thorough, &mutant, Scrutiny::VerdictOnly)
                .counterexample
            {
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
        if first.verdict == Verdict::RuntimeError {
            let has_line = report(&usual, &mutant, Scrutiny::Findings)
                .findings
                .iter()
                .any(|own| own.line.is_some());
            tally.crashed += 1;
            tally.crashed_with_line += usize::from(has_line);
            if !has_line {
                println!("{id}: crashed with no line: {change}");
            }
        } else if first.verdict == Verdict::Accepted {
            if is_undefined(&report(&usual, &mutant, Scrutiny::Findings)) {
                tally.undefined += 1;
                tally.undefined_with_line += 1;
            } else if is_undefined(&report(&other_seed, &mutant, Scrutiny::Strict)) {
                tally.undefined += 1;
                println!("{id}: UNREPORTED undefined behaviour: {change}");
            }
        }
        if let Some(mistake) = first.mistake {
            tally.named += 1;
            println!("{id}: named {}: {change}", mistake.id);
        }
    }
    tally
}

fn is_undefined(report: &Report) -> bool {
    report.findings.iter().any(|own| own.kind == FindingKind::Undefined)
}

fn report(judge: &Judge, mutant: &Mutant, scrutiny: Scrutiny) -> Report {
    let source = TextFile::new("mutant.cpp", mutant.source.as_bytes());
    let submission = Submission { scrutiny, ..Submission::new(Code::Source(source)) };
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
