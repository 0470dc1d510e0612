//! Whether the built-in problems are fair: each solution is judged in full, and its time and memory
//! are given as a share of its limits.
//!
//! Run it with `cargo bench --bench catalogue`, or add `-- PROBLEM`. It needs g++, a JDK and Python,
//! and PyPy for the problems that ask for it.

mod support;

use std::fs;
use std::process::Command;

use gridkata_core::catalogue;
use gridkata_core::problem::Problem;
use serde_json::Value;
use support::process::measure;
use support::{BINARY, table};

fn main() {
    if !support::is_benchmarking() {
        return;
    }
    let problems = catalogue::all().filter(|problem| support::is_selected(problem.id()));
    let rows = Vec::from_iter(problems.map(|problem| row(&problem)));
    table::print(&["Problem", "Python is", "C++", "Java", "Python"], 2, &rows);
    println!("Each cell gives the most time and memory, as shares of their limits.");
}

fn row(problem: &Problem) -> Vec<String> {
    let python = if problem.manifest().needs_pypy { "pypy" } else { "python" };
    let shares = ["cpp", "java", python].map(|language| shares(problem.id(), language));
    [problem.id().to_owned(), python.to_owned()].into_iter().chain(shares).collect()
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
    format!("{verdict} {time:.0}%, {memory:.0}%")
}
