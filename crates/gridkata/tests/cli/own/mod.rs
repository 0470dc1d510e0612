//! Teachers' problems: `new`, `check`, `export`, and folders in the other commands.

pub mod declare;
mod export;
mod faults;
mod package;
mod shapes;
mod strength;

use std::path::Path;

use crate::support::{Desk, have};

fn stored(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/problems").join(name).display().to_string()
}

/// A desk with a new problem in the folder `p`.
fn started() -> Desk {
    let desk = Desk::new();
    desk.run(&["new", "p"]).exits(0);
    desk
}

#[test]
fn a_new_problem_works_at_once() {
    if !have(&["python3"]) {
        return;
    }
    let desk = started();
    let input = desk.run(&["generate", "p", "--size", "3x4", "--shape", "solid"]).exits(0).out;
    desk.feed(&["validate", "p"], &input).exits(0);
    assert_eq!(desk.feed(&["solve", "p"], &input).out, "12\n");
    desk.feed(&["explain", "p"], &input).exits(0).says("#");
    desk.run(&["show", "p", "--lang", "ko"]).exits(0).says("가장 큰 섬");

    let report = desk.judged(&["p", "p/wrong/corners-join.py"], "WA");
    assert_eq!(report["mistake"], "corners-join");
    assert!(report["explanation"].as_str().unwrap().contains("corner"));
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("2 2\n"));
    assert!(desk.judged(&["p", "--command", "echo 1"], "WA")["mistake"].is_null());
}

#[test]
fn new_never_overwrites() {
    let desk = started();
    desk.write("p/problem.toml", "mine").write("file", "mine");
    desk.run(&["new", "p"]).refuses("not empty");
    desk.run(&["new", "file"]).exits(2);
    assert_eq!([desk.read("p/problem.toml"), desk.read("file")], ["mine", "mine"]);
    std::fs::create_dir(desk.path("empty")).unwrap();
    desk.run(&["new", "empty"]).exits(0);
    desk.run(&["show", "empty"]).exits(0);
}

#[test]
#[ignore = "it takes minutes"]
fn every_problem_that_works_by_name_is_sound() {
    if !have(&["rustc", "python3", "pypy3"]) {
        return;
    }
    let desk = Desk::new();
    let problems = desk.run(&["list", "--json"]).json();
    assert_eq!(problems.as_array().unwrap().len(), gridkata_core::catalogue::all().count());
    for problem in problems.as_array().unwrap() {
        let name = problem["problem"].as_str().unwrap();
        let problem = gridkata_core::catalogue::find(name).unwrap();
        let wrong = problem.wrong_solutions();
        // Of the others, `check` would only judge the reference, as the catalogue's tests do.
        let has_programs = !wrong.is_empty() || problem.sheet.validator.is_some();
        if !has_programs && std::env::var_os("EVERY_PROGRAM").is_none() {
            continue;
        }
        let ran = desk.run(&["check", name]).exits(0);
        assert_eq!(ran.out.matches("caught, ").count(), wrong.len(), "{ran}");
        assert!(!ran.out.contains("warning") && ran.out.ends_with("is sound.\n"), "{ran}");
    }
}

#[test]
fn a_version_1_folder_keeps_working() {
    if !have(&["gcc"]) {
        return;
    }
    let (desk, folder) = (Desk::new(), stored("version-1"));
    desk.run(&["check", &folder]).exits(0).says("1 sample").says("caught, WA on 2×2");
    let sample = format!("{folder}/samples/1.in");
    assert_eq!(desk.run(&["solve", &folder, &sample]).out, "2\n1\n");
    desk.feed(&["validate", &folder], "2 2 0 1\n#S\n##\n1\n1 D\n0 0\n")
        .exits(1)
        .says("no cell is free");
    assert_eq!(
        desk.run(&["generate", &folder, "--size", "2x3"]).out,
        "2 3 0 1\n#S#\n.##\n1\n7 L\n0 1\n"
    );

    // The checker takes any free cell, and this program prints the last.
    let last = "awk 'NR > 1 { for (c = 1; c <= length; c++) if (substr($0, c, 1) == \".\") at = NR - 1 \" \" c } END { print at }'";
    let report = desk.judged(&[&folder, "--command", last], "AC");
    assert!(report["cases"].to_string().contains("case-walled-in"));
    assert_eq!([&report["time_limit"], &report["memory_limit"]], [0.5, 64.0]);
}
