//! `run` shows what a program prints, and so does `judge --input`.

use serde_json::json;

use super::{BROKEN, WRONG_MAZE, string};
use crate::support::{Desk, have};

const DETOUR: &str = "2 5\n10111\n11101\n";

#[test]
fn the_samples_are_run_and_nothing_is_recorded() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::practising();
    desk.in_maze("run").exits(1).says("(nothing)").says("main.py passed 0 of 2 cases");
    desk.save_maze("import sys\nprint('\\x1b[2Jlook', file=sys.stderr)\nprint(8)\n");
    let ran = desk.in_maze("run --json").exits(1).json();
    let keys = ["name", "verdict", "expected", "got", "stderr"];
    let cases = Vec::from_iter(
        ran["cases"].as_array().unwrap().iter().map(|own| keys.map(|key| &own[key])),
    );
    let said = "\x1b[2Jlook\n";
    assert_eq!(
        json!(cases),
        json!([["sample-1", "AC", "8", "8", said], ["sample-2", "WA", "4", "8", said]])
    );
    assert!(ran["first_difference"].is_null());
    assert!(!desk.in_maze("run").says("\\u{1b}[2Jlook").out.contains('\x1b'));

    desk.save_maze(WRONG_MAZE).in_maze("run").exits(0);
    let broken = desk.save_maze(BROKEN).in_maze("run --json").exits(1).json();
    assert_eq!(broken["cases"][1]["verdict"], "CE");
    assert!(string(&broken["compiler_message"]).contains("SyntaxError"));
    desk.save_maze("[][0]").in_maze("run").exits(1).says("RE  ").says("IndexError");
    assert_eq!(desk.standing("home", "shortest-maze"), ("new".into(), 0));
    assert_eq!(desk.path("tmp").read_dir().unwrap().count(), 0, "temporary files are left");
}

#[test]
fn one_input_is_checked_and_answered_outside_any_practice_folder() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("maze.py", WRONG_MAZE)
        .write("saved.in", format!("\u{feff}{}", DETOUR.replace('\n', "\r\n")));
    let case = &desk.at("", "run 2178 maze.py --input saved.in --json").exits(1).json()["cases"][0];
    assert_eq!((&case["expected"], &case["got"]), (&json!("8"), &json!("0")));
    desk.feed(&["run", "2178", "maze.py", "--input", "-"], "2 2\n11\n11\n").exits(0);
    desk.write("bad.in", "2 2\n11\n1x\n")
        .at("", "run 2178 maze.py --input bad.in")
        .refuses("bad.in");
    desk.at("", "run 2178 gone.py").refuses("no such file");
    assert!(!desk.path("gridkata.sqlite").exists());
}

#[test]
fn the_start_and_the_end_of_a_long_standard_error_are_shown() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let chatty = "import sys\nfor n in range(100000): print(f'<{n}>', file=sys.stderr)\n";
    desk.write("right.py", format!("{chatty}print(8)"))
        .write("wrong.py", format!("{chatty}print(9)"));
    desk.write("map.in", DETOUR);
    for (words, code) in
        [("run 2178 right.py", 0), ("judge 2178 right.py", 0), ("judge 2178 wrong.py", 1)]
    {
        let shown =
            desk.at("", &format!("{words} --input map.in")).exits(code).says("<0>").says("<99999>");
        assert!(shown.says("left out").out.lines().count() < 250);
    }
    let report = desk.at("", "judge 2178 right.py --input map.in --json").json();
    assert!(string(&report["stderr"]).starts_with("<0>\n<1>\n"));
}
