//! What a Kattis package holds: its checker, its solutions and its statement.

use std::fs::{self, File};
use std::process::Command;

use crate::support::{Desk, Ran, have};

const DECLARATION: &str = r#"format = 1
title = "The first cell"
testlib_checker = true
[[input]]
line = ["1 <= R <= 1", "1 <= C <= 1"]
[[input]]
grid = { rows = "R", cols = "C" }
numbers = "0..60"
"#;
const READ: &str = "#include <stdio.h>
static int cell(void) { int n = 0; return scanf(\"%*d %*d %d\", &n) == 1 ? n : -1; }
";
const REFERENCE: &str = r#"#include <read.h>
int main(void) {
#ifndef ONLINE_JUDGE
    return 9;
#endif
    printf("%d\n", cell());
}"#;

fn problem() -> Desk {
    let desk = Desk::new();
    desk.write("p/problem.toml", DECLARATION).write("p/read.h", READ);
    desk.write("p/reference.c", REFERENCE);
    desk.write("p/samples/1.in", "1 1\n5\n").write("p/samples/1.ans", "5\n");
    desk
}

fn export(desk: &Desk, problem: &str) -> Ran {
    desk.run(&["export", problem, "--format", "kattis", "--output", "out"]).exits(0)
}

fn shell(desk: &Desk, line: &str) -> Ran {
    Ran::of(Command::new("sh").args(["-c", line]).current_dir(desk.path("")))
}

#[test]
fn the_checker_is_exported_with_its_header_and_its_failure_is_no_verdict() {
    if !have(&["gcc"]) {
        return;
    }
    let header = r#"#include <signal.h>
#include <stdio.h>
#include <string.h>
static char *load(char *text, char *path) { fread(text, 1, 31, fopen(path, "r")); return text; }"#;
    let checker = r#"#include "lib/load.h"
char got[32], want[32];
int main(int count, char **files) {
    if (!strcmp(load(got, files[2]), load(want, files[3]))) return 0;
    if (*got == 'k') raise(SIGKILL);
    puts("they differ");
    return *got == 'j' ? 3 : 1;
}"#;
    let desk = problem();
    desk.write("p/lib/load.h", header).write("p/checker.c", checker);
    export(&desk, "p");
    shell(&desk, "out/output_validators/checker/build").exits(0);
    let check = |output: &str| {
        desk.write("output", output);
        shell(&desk, "out/output_validators/checker/run p/samples/1.in p/samples/1.ans tmp <output")
    };
    for (output, code) in [("5\r\n \r\n", 42), ("5", 42), ("kill", 1), ("jury", 1), ("\n5", 43)] {
        check(output).exits(code);
    }
    assert_eq!(desk.read("tmp/judgemessage.txt"), "they differ\n");
    // It rejects everything, as an interpreter does whose script is missing.
    desk.write("out/output_validators/checker/program", "#!/bin/sh\nexit 2\n");
    check("5").exits(1);
    fs::remove_file(desk.path("out/output_validators/checker/program")).unwrap();
    check("5").exits(1);
}

#[test]
fn a_solution_goes_by_all_its_results_and_builds_with_a_stock_command() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = problem();
    let late = "#include \"../read.h\"\nint main(void) { puts(\"no\"); return cell() != 5; }";
    desk.write("p/wrong/late.c", late).write("p/wrong/mute.c", "int main(void) {}");
    export(&desk, "p");
    assert!(desk.path("out/submissions/wrong_answer/002-mute.c").exists());
    assert_eq!(desk.read("out/data/testdata.yaml"), "on_reject: continue\n");
    for (folder, output) in [("accepted/001-reference", "5\n"), ("run_time_error/001-late", "no\n")]
    {
        let line = format!("gcc out/submissions/{folder}/*.c && ./a.out <p/samples/1.in");
        assert_eq!(shell(&desk, &line).exits(0).out, output);
    }
}

#[test]
fn a_solution_that_needs_a_file_or_a_module_earns_a_warning() {
    if !have(&["gcc", "python3"]) {
        return;
    }
    let desk = problem();
    desk.write("p/wrong/file.py", "open('cells.in')").write("p/wrong/module.py", "import absent");
    export(&desk, "p").says("file.py: it names cells.in").says("module.py: it imports absent");
}

#[test]
fn a_rust_solution_builds_without_an_edition_or_earns_a_warning() {
    if !have(&["gcc", "rustc"]) {
        return;
    }
    let desk = problem();
    let arrays =
        "fn main() { let _: u8 = [1u32].into_iter().next().unwrap().try_into().unwrap(); }";
    desk.write("p/wrong/arrays.rs", arrays)
        .write("p/wrong/later.rs", "async fn a() {} fn main() {}");
    let ran = export(&desk, "p").says("later.rs: it needs Rust 2021");
    assert!(!ran.err.contains("arrays.rs"), "{ran}");
    for flags in ["", "--edition 2021"] {
        let file = "out/submissions/wrong_answer/001-arrays.rs";
        shell(&desk, &format!("rustc --emit=metadata {flags} {file}")).exits(0);
    }
}

#[test]
fn every_built_in_rust_program_builds_without_an_edition() {
    if !have(&["rustc"]) {
        return;
    }
    let desk = Desk::new();
    for problem in gridkata_core::catalogue::all() {
        let sources = problem.wrong_solutions().into_iter().chain([problem.sheet.reference]);
        for source in sources.filter(|source| source.path.extension().unwrap() == "rs") {
            desk.write("main.rs", source.text);
            shell(&desk, "rustc --emit=metadata main.rs").exits(0);
        }
    }
}

#[test]
fn a_statement_keeps_its_markup_or_says_what_it_lost() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = problem();
    for name in ["p/a dot.png", "private.png"] {
        let encoder = png::Encoder::new(File::create(desk.path(name)).unwrap(), 4, 1);
        encoder.write_header().unwrap().write_image_data(&[0; 4]).unwrap();
    }
    let statement = r"Find $a_i \le 2^{30}$ or $\input{secret}$ in `--`, 칸.

![dot](a%20dot.png) ![gone](gone.png) ![outside](../private.png)

| a |
|---|
| [b] |

7. seventh
8. eighth
";
    desk.write("p/statement.md", statement);
    let ran = export(&desk, "p");
    let losses = [r"\input{secret}` is exported as plain", "gone.png is", "private.png is", "`칸`"];
    losses.into_iter().fold(ran, Ran::says);
    let tex = desk.read("out/problem_statement/problem.en.tex");
    for kept in
        [r"$a_i \le 2^{30}$", "{picture-1.png} gone outside", "{[}b{]}", r"\item[8.] eighth"]
    {
        assert!(tex.contains(kept), "no {kept} in {tex}");
    }
    assert!(!tex.contains(r"\input") && !tex.contains("--"), "{tex}");
    assert_eq!(desk.path("out/problem_statement").read_dir().unwrap().count(), 2);
    assert!(desk.read("out/problem.html").contains("src=\"data:image/png;base64,"));
}
