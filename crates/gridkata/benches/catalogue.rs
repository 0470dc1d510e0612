//! Whether the built-in problems are fair: each solution is judged in full, and its time and memory
//! are given as a share of its limits. It also times the making of each suite, and `solve` on it.
//!
//! Run it with `cargo bench --bench catalogue`, or add `-- PROBLEM`. It needs g++, a JDK and Python,
//! and PyPy for the problems that ask for it.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use gridkata_core::catalogue;
use gridkata_core::problem::Problem;
use serde_json::Value;
use support::process::{measure, race};
use support::{BINARY, table};

const SOLVE_ROUNDS: usize = 5;

fn main() {
    if !support::is_benchmarking() {
        return;
    }
    let problems = catalogue::all().filter(|problem| support::is_selected(problem.id()));
    let rows = Vec::from_iter(problems.map(|problem| row(&problem)));
    table::print(
        &["Problem", "Python is", "C++", "Java", "Python", "Suite", "Slowest solve"],
        2,
        &rows,
    );
    println!("A language's cell gives the most time and memory, as shares of their limits.");
    println!("BLAMED means that the solution drew a finding.");
}

fn row(problem: &Problem) -> Vec<String> {
    let python = if problem.manifest().needs_pypy { "pypy" } else { "python" };
    let shares = ["cpp", "java", python].map(|language| shares(problem.id(), language));
    [problem.id().to_owned(), python.to_owned()]
        .into_iter()
        .chain(shares)
        .chain(own_times(problem.id()))
        .collect()
}

/// How long it takes to write the suite with its answers, and to solve its slowest case.
fn own_times(problem: &str) -> [String; 2] {
    let desk = tempfile::tempdir().expect("a temporary folder");
    let export = ["export", problem, "--format", "oj", "--output"];
    let suite = measure(Command::new(BINARY).args(export).arg(desk.path()));
    let solve = |input: &Path| {
        let mut command = Command::new(BINARY);
        command.args(["solve", problem]).arg(input);
        command
    };
    let files = fs::read_dir(desk.path().join("test")).expect("the suite is written");
    let paths = files.map(|file| file.expect("the suite is readable").path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|own| own == "in"));
    let slowest = inputs.max_by_key(|input| measure(&mut solve(input)).time).expect("it has cases");
    let [median] = race([(SOLVE_ROUNDS, &|| solve(&slowest))]);
    [format!("{:.1} s", suite.time.as_secs_f64()), format!("{:.0} ms", median.millis())]
}

fn shares(problem: &str, language: &str) -> String {
    let desk = tempfile::tempdir().expect("a temporary folder");
    let run = |words: &[&str]| {
        let mut command = Command::new(BINARY);
        measure(command.args(words).args(["--language", language]).current_dir(&desk)).output
    };
    let source = run(&["show", problem, "--solution"]);
    fs::write(desk.path().join("solution"), source).expect("the desk is writable");
    let report = run(&["judge", problem, "solution", "--json"]);
    let report: Value = serde_json::from_str(&report).expect("the judge gives a verdict");
    let percent = |used: &str, limit: &str| {
        let [used, limit] = [used, limit].map(|key| report[key].as_f64().expect("a number"));
        100.0 * used / limit
    };
    let verdict = report["verdict"].as_str().expect("a verdict");
    let (time, memory) = (percent("time", "time_limit"), percent("memory", "memory_limit"));
    let blamed = if report["findings"][0].is_null() { "" } else { ", BLAMED" };
    format!("{verdict} {time:.0}%, {memory:.0}%{blamed}")
}
