//! Programs that are right here, and that the online judge would refuse.

use serde_json::Value;

use super::{c_main, mentions};
use crate::support::{Desk, have};

#[track_caller]
fn has_no_warning(report: &Value) {
    assert_eq!(report["warnings"].to_string(), "[]");
}

/// A problem whose answer is its input's row, twice.
fn echo_problem(desk: &Desk) {
    let declaration =
        "format = 1\ntitle = 'Echo'\n[[input]]\ngrid = { rows = 1, cols = 2 }\nnumbers = '0..9'";
    let reference = r#"char row[9]; fgets(row, 9, stdin); printf("%s%s", row, row);"#;
    desk.write("p/problem.toml", declaration).write("p/reference.c", c_main(reference));
    desk.write("row.in", "1 2\n");
}

#[test]
fn java_must_be_class_main_of_java_11() {
    if !have(&["javac"]) {
        return;
    }
    let desk = Desk::new();
    let java = |head: &str, eight: &str| {
        format!(
            "{head} {{ public static void main(String[] a) {{ System.out.println({eight}); }} }}"
        )
    };
    let refused = java("package week3;\nrecord Cell() {}\nclass Rain", "8");
    let warnings = &desk.tried("a.java", refused, "AC")["warnings"];
    mentions(&warnings[0], "`package`");
    mentions(&warnings[1], "`Rain`");
    mentions(&warnings[2], "Java 11, which the online judge has: a.java:2: error");
    let newer = java("class Main", "java.util.stream.Stream.of(8).toList().get(0)");
    mentions(&desk.tried("a.java", newer, "AC")["warnings"], "(method toList())");
    let harmless =
        java("// package a; record B() {}\npublic class Main", "\" record\".length() + 1");
    has_no_warning(&desk.tried("Rain.java", harmless, "AC"));
}

#[test]
fn only_an_installed_module_that_is_needed_earns_a_warning() {
    if !have(&["python3", "node"]) {
        return;
    }
    let desk = Desk::new();
    let run = format!("env PYTHONPATH='{}' python3 {{source}}", desk.path("site").display());
    desk.write("config/gridkata/config.toml", format!("[languages.python]\nrun = {run:?}"));
    desk.write("site/eights.py", "N = 8");
    let needed = desk.tried("a.py", "import sys, eights\nprint(eights.N)", "AC");
    mentions(&needed["warnings"], "imports eights.");
    let optional = "import heapq\ntry: import eights\nexcept ImportError: pass\ndef plot(): import absent\nprint(8)";
    has_no_warning(&desk.tried("a.py", optional, "AC"));

    desk.write("node_modules/eights/index.js", "module.exports = 8");
    let needed = desk.tried("a.js", "require('fs'); console.log(require('eights'))", "AC");
    mentions(&needed["warnings"], "imports eights.");
}

#[test]
fn white_space_earns_a_warning_unless_a_checker_decides() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    echo_problem(&desk);
    let printing = |output: &str| {
        let command = format!("printf '{output}'");
        desk.judged(&["p", "--command", &command, "--input", "row.in"], "AC")
    };
    has_no_warning(&printing(r"1 2 \r\n1 2\n\n"));
    for (output, line) in [(r" 1 2\n1 2", 1), (r"1 2\n1  2", 2), (r"1 2\n\n1 2", 2), ("1 2 1 2", 1)]
    {
        mentions(&printing(output)["warnings"], &format!("on line {line}:"));
    }
    desk.write("p/checker.c", c_main(""));
    has_no_warning(&printing(r" 1 2\n1 2"));
}

#[test]
fn a_checker_uses_the_header_beside_it_and_is_quoted() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    echo_problem(&desk);
    let header = "#include <stdio.h>\nlong size(char *name) { FILE *file = fopen(name, \"r\"); fseek(file, 0, SEEK_END); return ftell(file); }";
    let checker = "#include <sizes.h>\nint main(int count, char **files) { fprintf(stderr, \"<%ld> bytes\", size(files[2])); return size(files[2]) != size(files[3]); }";
    desk.write("p/sizes.h", header).write("p/checker.c", checker);
    // The checker must see all of an output that is too long to be kept.
    let judge = ["p", "--command", "printf %9999s 1", "--input", "row.in"];
    assert_eq!(desk.judged(&judge, "WA")["checker_message"], "<10000> bytes");
    desk.run(&[&["judge", "--output", "a.html"], &judge[..]].concat()).says("<10000> bytes");
    assert!(desk.read("a.html").contains("&#60;10000&#62; bytes"));
}

#[test]
fn a_file_beside_the_source_earns_a_warning_if_it_is_needed() {
    if !have(&["gcc", "python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("lib/eight.h", "#define EIGHT \"8\"").write("eight.py", "N = 8");
    desk.write("noisy.py", "print('debugging')").write("random.py", "print('mine')");
    let needs = format!("#include \"../lib/eight.h\"\n{}", c_main("puts(EIGHT);"));
    mentions(&desk.tried("week/a.c", needs, "AC")["warnings"], "needs ../lib/eight.h");
    let at_home =
        format!("#ifdef HOME\n#include \"lib/eight.h\"\n#endif\n{}", c_main("puts(\"8\");"));
    has_no_warning(&desk.tried("a.c", at_home, "AC"));
    let needs = desk.tried("a.py", "import random, eight\nprint(eight.N)", "AC");
    mentions(&needs["warnings"], "needs eight.py from");
    has_no_warning(&desk.tried("a.py", "try: import noisy\nexcept ImportError: print(8)", "AC"));
}
