//! How long `judge` takes, compiling included, and what it adds to each case.
//!
//! Run it with `cargo bench --bench judge`. It needs gcc, g++, python3 and a JDK.

mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use support::process::{Run, race};
use support::{BINARY, table};

const ROUNDS: usize = 3;
const EXTRA_CASES: usize = 1000;

fn main() {
    if !support::is_benchmarking() {
        return;
    }
    let desk = tempfile::tempdir().expect("a temporary folder");
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let sweep = programs.join("mistakes/budget-walk/column-sweep-order/second.py");
    let late_marks = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/exploding/maze.py");
    let jobs: [(&str, &str, PathBuf); 8] = [
        ("right C++", "swan-lake", programs.join("right/swan-lake/solution.cpp")),
        ("right C++", "budget-walk", programs.join("right/budget-walk/solution.cpp")),
        ("right C++", "rain-dance", programs.join("right/rain-dance/solution.cpp")),
        ("right Java", "budget-walk", programs.join("right/budget-walk/Main.java")),
        ("right Python", "rain-dance", programs.join("right/rain-dance/solution.py")),
        ("column sweep in Python", "budget-walk", sweep),
        ("plain search in Java", "budget-walk", plain_search_in_java(&programs, desk.path())),
        ("late marks in Python", "shortest-maze", late_marks),
    ];
    let row = |(name, problem, source): &(&str, &str, PathBuf)| {
        let [run] = race([(ROUNDS, &|| judge(desk.path(), problem, source))]);
        let verdict = report(&run)["verdict"].as_str().unwrap_or_default().to_owned();
        let figures = [case_count(&run).to_string(), format!("{:.1}", run.time.as_secs_f64())];
        [(*name).to_owned(), (*problem).to_owned(), verdict].into_iter().chain(figures).collect()
    };
    let rows: Vec<_> = jobs.iter().map(row).collect();
    table::print(&["Program", "Problem", "Verdict", "Cases", "Seconds"], 3, &rows);
    overhead(desk.path(), &programs.join("right/rain-dance/solution.c"));
}

fn judge(desk: &Path, problem: &str, source: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command.args(["judge", "--json", problem]).arg(source).current_dir(desk);
    command
}

fn report(run: &Run) -> Value {
    serde_json::from_str(&run.output).expect("the judge gives a verdict")
}

fn case_count(run: &Run) -> usize {
    report(run)["cases"].as_array().map_or(0, Vec::len)
}

/// The right 0-1 search, with its free steps sent to the back of the queue as well.
fn plain_search_in_java(programs: &Path, desk: &Path) -> PathBuf {
    let right =
        fs::read_to_string(programs.join("right/budget-walk/Main.java")).expect("a fixture");
    let path = desk.join("Main.java");
    fs::write(&path, right.replace("addFirst", "addLast")).expect("the desk is writable");
    path
}

/// What a case costs under the judge on one core, less what it costs to run the program bare.
fn overhead(desk: &Path, source: &Path) {
    let (cases, program) = (desk.join("cases"), desk.join("program"));
    fs::create_dir(&cases).expect("the desk is writable");
    for case in 0..EXTRA_CASES {
        let input = format!("2 1\n{} {}\n99 98\n1 1\n", case / 100, case % 100);
        fs::write(cases.join(format!("{case}.in")), input).expect("the desk is writable");
    }
    let compiled = Command::new("gcc").arg("-O2").arg(source).arg("-o").arg(&program).status();
    assert!(compiled.is_ok_and(|status| status.success()), "gcc builds the fixture");

    let on_one_core = |extra: &[&str]| {
        let mut command = Command::new("taskset");
        command.args(["-c", "0", BINARY, "judge", "--json", "rain-dance"]).arg(source);
        command.args(extra).current_dir(desk);
        command
    };
    let bare = || {
        let mut command = Command::new(&program);
        command.stdin(File::open(cases.join("0.in")).expect("the case was written"));
        command
    };
    let [plain, extended, bare] = race([
        (ROUNDS, &|| on_one_core(&[])),
        (ROUNDS, &|| on_one_core(&["--cases", "cases"])),
        (EXTRA_CASES, &bare),
    ]);
    let added = case_count(&extended) - case_count(&plain);
    let per_case = (extended.millis() - plain.millis()) / added as f64;
    let figures = [per_case, bare.millis(), per_case - bare.millis()].map(|ms| format!("{ms:.2}"));
    table::print(&["A judged case, ms", "A bare run, ms", "Overhead, ms"], 0, &[figures.into()]);
}
