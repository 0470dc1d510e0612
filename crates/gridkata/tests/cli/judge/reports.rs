//! Whole reports, pinned by snapshots. `INSTA_UPDATE=always cargo test` writes them anew.

use std::fs;
use std::path::Path;

use super::mistakes::write_changed_programs;
use super::{TINY, c_main};
use crate::support::{Desk, have};

/// Blanks what is measured, and what a compiler's version decides.
fn steady() -> insta::Settings {
    let mut settings = insta::Settings::new();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.add_filter(r"(Time|시간) \d+\.\d\d", "$1 [time]");
    settings.add_filter(r"(memory|메모리) \d+ MB", "$1 [memory] MB");
    settings.add_filter(r#""(time|memory)": [\d.]+"#, r#""$1": "[measured]""#);
    settings.add_filter(r"\d+\.\d\d s +\d+ MB +", "[measured]  ");
    settings.add_filter(r"(?m) +$", "");
    settings
}

fn pin(name: &str, report: &str) {
    steady().bind(|| insta::assert_snapshot!(name, report));
}

/// What a page of the manual shows of a whole report.
fn example_in(page: &str) -> (Vec<String>, String) {
    let page =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(page)).unwrap();
    let mut blocks = page.split("```").filter_map(|own| own.strip_prefix("console\n$ gridkata "));
    let block = blocks.find(|own| own.starts_with("judge 2178")).unwrap();
    let (command, output) = block.split_once('\n').unwrap();
    (command.split(' ').map(str::to_owned).collect(), output.to_owned())
}

#[test]
fn the_readmes_show_what_the_judge_prints() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("docs/examples/maze.py", include_str!("../../../../../docs/examples/maze.py"));
    for (page, name) in [("README.md", "readme_en"), ("README.ko.md", "readme_ko")] {
        let (command, shown) = example_in(page);
        let printed = desk.run(&Vec::from_iter(command.iter().map(String::as_str))).exits(1).out;
        pin(name, &printed);
        // A terminal wraps paragraphs, and the second line holds what was measured.
        let words = |report: &str| -> Vec<String> {
            let lines = report.lines().enumerate().filter(|(at, _)| *at != 1);
            lines.flat_map(|(_, line)| line.split_whitespace()).map(str::to_owned).collect()
        };
        assert_eq!(words(&shown), words(&printed), "{page}");
    }
}

#[test]
fn a_named_mistake_of_each_kind_of_rules() {
    if !have(&["gcc", "g++", "python3"]) {
        return;
    }
    let desk = Desk::new();
    write_changed_programs(&desk);
    desk.run(&["new", "islands"]).exits(0);
    for (problem, source) in [
        ("one-wall", "mistakes/one-wall/one-mark-for-all-states/first.cpp"),
        ("ripening", "mistakes/ripening/never-ripe-missed/first.cpp"),
        ("patches", "mistakes/patches/stale-marks/first.cpp"),
        ("floor-robot", "mistakes/floor-robot/turns-clockwise/first.cpp"),
        ("budget-walk", "mistakes/budget-walk/budgets-swapped/first.c"),
        ("islands", "islands/wrong/corners-join.py"),
    ] {
        pin(problem, &desk.run(&["judge", problem, source]).exits(1).out);
    }
}

#[test]
fn every_other_verdict_as_text_and_as_json() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("tiny.in", TINY);
    // Under limits this tight, what the instruments find depends on the machine.
    desk.write("config/gridkata/config.toml", "[languages.c]\nsanitizer = {}\nprofiler = {}");
    let judge = |words: &[&str]| {
        let limits = ["--time-limit", "0.5", "--memory-limit", "32"];
        desk.run(&[&["judge", "rain-dance", "--input", "tiny.in"], &limits[..], words].concat()).out
    };
    for (name, body) in [
        ("accepted", r#"puts("8");"#),
        ("runtime_error", r#"fputs("last words", stderr); abort();"#),
        ("time_limit", "for (;;);"),
    ] {
        desk.write(&format!("{name}.c"), c_main(body));
        pin(name, &judge(&[&format!("{name}.c")]));
    }
    pin("runtime_error_json", &judge(&["runtime_error.c", "--json"]));
    pin("class_json", &judge(&["accepted.c", "absent.c", "--json"]));
}
