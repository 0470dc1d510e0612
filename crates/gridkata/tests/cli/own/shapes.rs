//! Generated and shrunk inputs stay valid, for each shape of input. The judge of that is the
//! exported C++ validator, which shares no code with the reader.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use super::stored;
use crate::support::{Desk, have};

/// Changes that may or may not break an input.
const DAMAGE: [(&str, &str); 9] = [
    ("\n", " \n"),
    ("\n", "\n\n"),
    ("0", "1"),
    ("1", "0"),
    ("1", "01"),
    ("2", "3"),
    ("0", "-0"),
    (" ", ""),
    ("#", "S"),
];

/// `is_wrong` is an awk condition on the input, under which the program to shrink for fails.
fn stays_valid(problem: &str, is_wrong: &str) {
    if !have(&["gcc", "g++", "rustc"]) {
        return;
    }
    let desk = Desk::new();
    desk.run(&["export", problem, "--format", "kattis", "--output", "p"]).exits(0);
    let mut compiler = Command::new("g++");
    compiler.args(["-Wall", "-Werror", "p/input_validators/layout.cpp", "-o", "layout"]);
    assert!(compiler.current_dir(desk.path("")).status().unwrap().success());
    let is_accepted = |file: &str| {
        let mut layout = Command::new(desk.path("layout"));
        layout.stdin(File::open(desk.path(file)).unwrap()).stderr(Stdio::null());
        layout.status().unwrap().code() == Some(42)
    };

    let mut files: Vec<String> = fs::read_dir(desk.path("p/data/secret"))
        .unwrap()
        .map(|file| file.unwrap().path().display().to_string())
        .collect();
    files.retain(|file| file.ends_with(".in"));
    files.sort();
    assert!(files.len() >= 30 && files.iter().any(|file| file.contains("largest")));
    assert_eq!(files.iter().find(|file| !is_accepted(file)), None);

    // A validator program would only slow this down: the two under test know just the declaration.
    if !desk.path("p/input_validators/promises").exists() || problem.ends_with("version-1") {
        for (file, (old, new)) in files.iter().take(45).zip(DAMAGE.iter().cycle()) {
            desk.write("damaged", desk.read(file).replacen(old, new, 1 + file.len() % 3));
            let ran = desk.run(&["validate", problem, "damaged"]);
            let is_valid = ran.code == Some(0) || ran.err.contains("validator rejects");
            assert_eq!(is_accepted("damaged"), is_valid, "{}", desk.read("damaged"));
        }
    }

    let crashing = format!("awk '{{ rows++; ones += gsub(/1/, 1) }} END {{ exit {is_wrong} }}'");
    let mut reference =
        fs::read_dir(desk.path("p/submissions/accepted")).unwrap().next().unwrap().unwrap().path();
    let compiler = if reference.extension().unwrap() == "rs" {
        ["rustc", "--edition=2021"]
    } else {
        ["gcc", "-O1"]
    };
    reference = reference.canonicalize().unwrap();
    assert!(
        Command::new(compiler[0])
            .arg(compiler[1])
            .arg(reference)
            .arg("-o")
            .arg(desk.path("right"))
            .status()
            .unwrap()
            .success()
    );
    let report = desk.judged(
        &[problem, "--command", &format!("{crashing} < /dev/stdin && ./right < /dev/stdin")],
        "RE",
    );
    let file = report["counterexample"]["file"].as_str().unwrap();
    assert_eq!(report["counterexample"]["shrunk"], true);
    assert!(is_accepted(file) && desk.read(file).len() < 120, "{}", desk.read(file));
    desk.run(&["validate", problem, file]).exits(0);
}

#[test]
fn width_first() {
    stays_valid("ripening", "rows > 6 && ones > 4");
}

#[test]
fn a_constraint_that_the_rules_keep() {
    stays_valid("shortest-maze", "rows > 7 && ones > 14");
}

#[test]
fn repeated_lists_of_points() {
    stays_valid("patches", "rows > 9 && ones > 4");
}

#[test]
fn layers() {
    stays_valid(&stored("layers"), "rows > 8 && ones > 4");
}

#[test]
fn a_cell_named_by_other_fields() {
    stays_valid(&stored("robot"), "rows > 7 && ones > 22");
}

#[test]
fn every_key_at_once() {
    stays_valid(&stored("version-1"), "rows > 12");
}
