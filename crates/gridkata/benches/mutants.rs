//! Judges small mechanical changes to right programs, to find the holes in the suite.
//!
//! A mutant that the suite passes is judged again on another seed and on a thousand generated
//! inputs. If it fails there, the suite has missed it. Survivors and named mutants are listed,
//! since only reading them can tell whether that is right.
//!
//! Run it with `cargo bench --bench mutants`, or add `-- PROBLEM`. It needs gcc and g++.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use support::process::measure;
use support::{BINARY, table};

const PROBLEMS: [&str; 3] = ["swan-lake", "budget-walk", "rain-dance"];
const CHANGES: [(&str, &str); 17] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" + ", " - "),
    (" - ", " + "),
    (" && ", " || "),
    (" || ", " && "),
    (" += ", " = "),
    ("true", "false"),
    ("false", "true"),
    ("rows", "cols"),
    ("cols", "rows"),
    ("int ", "short "),
    ("int ", "signed char "),
];
const SECOND_OPINION_INPUTS: usize = 1000;
/// A number from here up is the size of an array, and a larger array is no fault.
const LEAST_SIZE: u64 = 50;

struct Mutant {
    file: String,
    /// The line's number and its new text.
    change: String,
}

fn main() {
    if !support::is_benchmarking() {
        return;
    }
    let rows: Vec<_> =
        PROBLEMS.into_iter().filter(|name| support::is_selected(name)).map(study).collect();
    let heading = ["Problem", "Mutants", "Caught", "Missed", "Never failed", "Named"];
    table::print(&heading, 1, &rows);
}

fn study(problem: &str) -> Vec<String> {
    let desk = tempfile::tempdir().expect("a temporary folder");
    let desk = desk.path();
    let mutants: Vec<Mutant> = ["c", "cpp"]
        .into_iter()
        .flat_map(|extension| write_mutants(desk, problem, extension))
        .collect();
    write_inputs(&desk.join("cases"), problem);
    let (mut caught, mut missed, mut survived, mut named) = (0, 0, 0, 0);
    for Mutant { file, change } in &mutants {
        let report = judge(desk, problem, file, &[]);
        match (report["verdict"].as_str(), report["mistake"].as_str()) {
            (Some("CE"), _) => {}
            (Some("AC"), _) => {
                let more = ["--seed", "2", "--cases", "cases"];
                let is_wrong = judge(desk, problem, file, &more)["verdict"] != "AC";
                *(if is_wrong { &mut missed } else { &mut survived }) += 1;
                println!(
                    "{problem}: {}: {change}",
                    if is_wrong { "MISSED" } else { "never failed" }
                );
            }
            (_, Some(mistake)) => {
                (caught, named) = (caught + 1, named + 1);
                println!("{problem}: named {mistake}: {change}");
            }
            _ => caught += 1,
        }
    }
    let counts = [caught + missed + survived, caught, missed, survived, named];
    [problem.to_owned()].into_iter().chain(counts.map(|count: usize| count.to_string())).collect()
}

fn judge(desk: &Path, problem: &str, file: &str, more: &[&str]) -> Value {
    let mut command = Command::new(BINARY);
    command.args(["judge", "--json", problem, file]).args(more).current_dir(desk);
    serde_json::from_str(&measure(&mut command).output).expect("the judge gives a verdict")
}

fn write_mutants(desk: &Path, problem: &str, extension: &str) -> Vec<Mutant> {
    let path = format!(
        "{}/tests/programs/right/{problem}/solution.{extension}",
        env!("CARGO_MANIFEST_DIR")
    );
    let right = fs::read_to_string(path).expect("a fixture");
    let lines: Vec<&str> = right.lines().collect();
    let mut mutants = Vec::new();
    // A changed `scanf` only breaks the reading, which any input shows.
    let is_code = |line: &str| !line.trim_start().starts_with("//") && !line.contains("scanf");
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_code(line)) {
        for changed in mutations(line) {
            let mut mutated = lines.clone();
            mutated[index] = &changed;
            let file = format!("{}.{extension}", mutants.len());
            fs::write(desk.join(&file), mutated.join("\n")).expect("the desk is writable");
            mutants.push(Mutant {
                file,
                change: format!("solution.{extension}:{}: {}", index + 1, changed.trim()),
            });
        }
    }
    mutants
}

/// The line with one operator, name or type replaced, or with one number one up or down.
fn mutations(line: &str) -> Vec<String> {
    let spliced = |at: usize, old: &str, new: &str| {
        format!("{}{new}{}", &line[..at], &line[at + old.len()..])
    };
    let mut mutations = Vec::new();
    for (old, new) in CHANGES {
        mutations.extend(line.match_indices(old).map(|(at, _)| spliced(at, old, new)));
    }
    let mut at = 0;
    for word in line.split(|c: char| !c.is_ascii_alphanumeric()) {
        if let Ok(number) = word.parse::<u64>() {
            let neighbours = [number.checked_sub(1), (number < LEAST_SIZE).then_some(number + 1)]
                .into_iter()
                .flatten();
            mutations.extend(neighbours.map(|other| spliced(at, word, &other.to_string())));
        }
        at += word.len() + 1;
    }
    mutations
}

fn write_inputs(folder: &Path, problem: &str) {
    fs::create_dir(folder).expect("the desk is writable");
    for seed in 0..SECOND_OPINION_INPUTS {
        let shape = ["noise", "noise", "wet", "dry", "ponds", "maze", "solid"][seed % 7];
        let rows = 2 + seed * seed % 47 % (5 + seed / 20);
        let cols = if problem == "rain-dance" { rows } else { 2 + seed % 53 % (5 + seed / 20) };
        let mut command = Command::new(BINARY);
        command.args(["generate", problem, "--shape", shape, "--seed", &seed.to_string()]);
        let input = measure(command.args(["--size", &format!("{rows}x{cols}")])).output;
        fs::write(folder.join(format!("{seed}.in")), input).expect("the desk is writable");
    }
}
