//! The lines that a report points at. In each program, `HERE` marks the right one.

use serde_json::Value;

use super::{TINY, fixture, mentions};
use crate::support::{Desk, have};

const CONFIGURATION: &str = "config/gridkata/config.toml";

/// Checks that the first finding of a kind is on the marked line, and holds `words`.
#[track_caller]
fn points(report: &Value, source: &str, kind: &str, words: &str) {
    let findings = report["findings"].as_array().unwrap();
    let found = findings.iter().find(|own| own["kind"] == kind);
    let found = found.unwrap_or_else(|| panic!("no {kind} in {findings:#?} of\n{source}"));
    let line = source.lines().position(|line| line.contains("HERE")).unwrap() + 1;
    assert_eq!(found["line"], line, "{found} of\n{source}");
    mentions(&found["message"], words);
}

#[track_caller]
fn check(name: &str, source: &str, verdict: &str, kind: &str, words: &str) {
    points(&Desk::new().tried(name, source, verdict), source, kind, words);
}

/// `n` is 2 by the time that `body` runs.
fn cpp(body: &str) -> String {
    let headers = ["cstdio", "vector", "queue"].map(|name| format!("#include <{name}>\n")).concat();
    format!(
        "{headers}int n;\nint main() {{\nif (scanf(\"%d\", &n) != 1) return 1;\n{body}\nputs(\"8\");\n}}\n"
    )
}

fn c(before: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <string.h>\nint n;\n{before}\nint main(void) {{\nscanf(\"%d\", &n);\n{body}\nputs(\"8\");\n}}\n"
    )
}

fn java(body: &str) -> String {
    format!(
        "import java.util.*;\npublic class Main {{\npublic static void main(String[] a) {{\n{body}\nSystem.out.println(8);\n}}\nstatic int f(int n) {{\nreturn f(n + 1) + 1; // RECURSION\n}}\n}}\n"
    )
}

#[test]
fn a_crash_has_its_own_line_in_each_language() {
    let python = "import random\ndef f():\n    return random.choice([])  # HERE\nf()\n";
    let rust = "fn main() {\nlet q = std::collections::VecDeque::<u8>::new();\nprintln!(\"{}\", q[3]); // HERE\n}";
    let go = "package main\nfunc f(a []int) int {\nreturn a[len(a)+3] // HERE\n}\nfunc main() {\nprintln(f(nil))\n}";
    let kotlin = "fun main() {\nval q = ArrayDeque<Int>()\nprintln(q.removeFirst()) // HERE\n}";
    for (tool, name, source, words) in [
        ("gcc", "a.c", &*c("", "n = 1000 / (n - 2); // HERE"), "divides by zero"),
        ("g++", "a b.cpp", &cpp("std::vector<int> a(n);\nn = a.at(n); // HERE"), "out of range"),
        ("python3", "random.py.txt", "a = []\na.pop()  # HERE\n", "empty list"),
        ("python3", "풀이.py", python, "out of range"),
        ("node", "a.js", "const a = [[1]];\n\nconsole.log(a[1][0]); // HERE\n", "`undefined`"),
        ("javac", "B.java", &java("new ArrayList<Integer>().get(4); // HERE"), "Index 4 is out"),
        ("rustc", "a.rs", rust, "out of range"),
        ("go", "a.go", go, "Index 3 is out of range: the length is 0"),
        ("kotlinc", "a.kt", kotlin, "empty list"),
    ] {
        if have(&[tool]) {
            check(name, source, "RE", "crash", words);
        }
    }
    if have(&["pypy3"]) {
        let desk = Desk::new();
        desk.write("a.py", python).write("tiny.in", TINY);
        let args = ["rain-dance", "a.py", "--input", "tiny.in", "--language", "pypy"];
        points(&desk.judged(&args, "RE"), python, "crash", "out of range");
    }
}

#[test]
fn a_line_is_counted_as_the_file_was_saved() {
    if !have(&["python3"]) {
        return;
    }
    let source = "# coding: cp949\n\n# 주석\nint('a')  # HERE\n";
    let utf16 = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    for saved in [utf16, source.replace('\n', "\r").into_bytes()] {
        points(&Desk::new().tried("a.py", saved, "RE"), source, "crash", "not one number");
    }
}

#[test]
fn a_recursion_is_blamed_at_its_call() {
    if !have(&["python3", "gcc", "javac"]) {
        return;
    }
    let python = "def f(n):\n    if n < 0:\n        return\n    f(n + 1)  # HERE\nf(0)\n";
    check("a.py", python, "RE", "crash", "sys.setrecursionlimit");
    let endless =
        "void f(int n) {\nvolatile int own[99] = {0};\nif (n) f(n); // HERE\nown[0]++;\n}";
    let in_java = java("f(0);").replace("RECURSION", "HERE");
    for (name, source) in [("a.c", c(endless, "f(n);")), ("Main.java", in_java)] {
        let desk = Desk::new();
        desk.write(name, &source).write("tiny.in", "2 2\n11\n11\n");
        let args = ["2178", name, "--input", "tiny.in", "--memory-limit=100", "--time-limit=20"];
        points(&desk.judged(&args, "MLE"), &source, "memory", "does not end");
    }
}

#[test]
fn an_exception_that_leaves_the_exit_code_at_0_has_its_line() {
    if have(&["javac"]) {
        let body = "new Thread(() -> {\nInteger.parseInt(\"x\"); // HERE\n}).start();\nif (a.length == 0) return;";
        check("Main.java", &java(body), "WA", "crash", "not one number");
    }
}

#[test]
fn undefined_behaviour_with_a_right_output_stays_accepted() {
    if !have(&["g++", "gcc"]) {
        return;
    }
    for (body, words) in [
        (
            "static int a[3][2];\nfprintf(stderr, \"%d\", a[0][n]); // HERE",
            "Index 2 is out of bounds",
        ),
        ("std::vector<bool> a(n);\na[n] = true; // HERE", "size is 2"),
        ("std::queue<int> q;\nfprintf(stderr, \"%d\", q.front()); // HERE", "is empty"),
        ("n *= 2000000000; // HERE", "overflows `int`"),
    ] {
        let report = Desk::new().tried("a.cpp", cpp(body), "AC");
        points(&report, &cpp(body), "undefined", words);
        mentions(&report["findings"], "may fail on another judge");
    }
    let source = c("char row[2];", "scanf(\"%*d %*d %2c\", row);\nn = strlen(row); // HERE");
    check("a.c", &source, "AC", "undefined", "out of bounds");
}

#[test]
fn a_missing_return_is_named_once() {
    if have(&["g++"]) {
        let function = "int f(int n) { // HERE\nif (n > 5) return 1;\nputs(\"\");\n}\nint n;";
        let source = cpp("f(n);\nif (n) return 3;").replacen("int n;", function, 1);
        let desk = Desk::new();
        desk.write("a.cpp", &source).write("tiny.in", TINY);
        let report = desk.run(&["judge", "21610", "a.cpp", "--input=tiny.in", "--json"]).json();
        points(&report, &source, "undefined", "without a `return`");
        assert!(!report["findings"].to_string().contains("warning"));
    }
}

/// Right for shortest-maze, but its arrays are one short for the largest mazes.
fn one_short() -> String {
    let body = r#"scanf("%d", &m);
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) { int cell; scanf("%1d", &cell);
            maze.open[i][j] = cell; } // HERE
        int head = 0, tail = 1; queue[0] = 129; steps[129] = 1;
        while (head < tail) { int at = queue[head++], moves[] = {1, -1, 128, -128};
            for (int k = 0; k < 4; k++) { int to = at + moves[k];
                if (to / 128 <= n && to % 128 <= m && !steps[to] && ((char *)&maze)[to / 128 * 101 + to % 128])
                    steps[queue[tail++] = to] = steps[at] + 1; } }
        printf("%d\n", steps[n * 128 + m]); return 0;"#;
    c("struct { char open[100][101], spare[200]; } maze; int m, queue[20000], steps[20000];", body)
}

#[test]
fn strict_fails_an_array_that_is_one_short_and_can_be_replayed() {
    if !have(&["gcc"]) {
        return;
    }
    let (desk, source) = (Desk::new(), one_short());
    desk.write("a.c", &source);
    points(&desk.judged(&["2178", "a.c"], "AC"), &source, "undefined", "Index 100");
    let report = desk.judged(&["2178", "a.c", "--strict"], "RE");
    points(&report, &source, "undefined", "Index 100");
    let replay = report["counterexample"]["replay"].as_str().unwrap();
    desk.judged(&Vec::from_iter(replay.split(' ').skip(2)), "RE");
    desk.run(&["judge", "2178", "a.c", "--strict", "--csv"]).exits(1).says("RE");
}

#[test]
fn a_right_program_is_not_blamed() {
    if !have(&["g++"]) {
        return;
    }
    let right = fixture("right/rain-dance/solution.cpp");
    let report = Desk::new().judged(&["rain-dance", &right, "--strict"], "AC");
    assert_eq!(report["findings"], Value::Array(Vec::new()));
    let habits = "static int a[2][3]; std::fill(&a[0][0], &a[n][0], 1); new int[5];\n\
        int at; for (int i = 0; i < n; i++) if (a[i][0]) at = i;\n\
        std::vector<int> v(n); fprintf(stderr, \"%d %d\", v.size(), at);";
    assert_eq!(Desk::new().tried("a.cpp", cpp(habits), "AC")["findings"], Value::Array(Vec::new()));
}

#[test]
fn a_compiler_s_warning_is_shown_if_it_matters() {
    if !have(&["gcc", "javac", "rustc"]) {
        return;
    }
    check(
        "a.c",
        &c("", "int sum;\nfprintf(stderr, \"%d\", sum); // HERE"),
        "AC",
        "warning",
        "`sum`",
    );
    check("a.c", &c("", "if (n = 3) // HERE\nputs(\"1\");"), "WA", "warning", "`==`");
    let in_java = java("if (a.length > 5); // HERE\nSystem.out.println(1);");
    check("Main.java", &in_java, "WA", "warning", "semicolon");
    let rust = "fn main() {\nlet n = 1_usize;\nprintln!(\"{}\", n >= 0); // HERE\n}";
    check("a.rs", rust, "WA", "warning", "always gives the same");
    let broken = Desk::new().tried("a.c", c("", "if (n = 3) absent;"), "CE");
    assert!(!broken["compiler_message"].to_string().contains("warning"));
}

#[test]
fn a_slow_line_is_found_with_its_remedy() {
    if !have(&["python3", "gcc", "g++", "javac"]) {
        return;
    }
    let python = "seen = list(range(9999))\nwhile True:\n    if -1 not in seen:  # HERE\n        n = abs(1)\n";
    let in_cpp = cpp(
        "std::vector<int> q(999999);\nwhile (n) {\nq.erase(q.begin()); // HERE\nq.push_back(n);\n}",
    );
    let in_java = java(
        "List<Integer> q = new ArrayList<>(Collections.nCopies(999999, 1));\n\
        while (a.length == 0) {\nint x = q.remove(0); // HERE\nq.add(x);\n}",
    );
    for (name, source, words) in [
        ("a.py", python, "whole list `seen`"),
        ("a.cpp", &in_cpp, "std::queue"),
        ("Main.java", &in_java, "ArrayDeque"),
    ] {
        check(name, source, "TLE", "time", words);
    }
}

#[test]
fn a_program_that_is_slow_and_out_of_bounds_gets_both_findings() {
    if have(&["gcc"]) {
        let body = "fprintf(stderr, \"%d\", small[0][n]); // BOUNDS\nwhile (!big[n]) {\nmemset(big, n - 2, sizeof big); // SLOW\n}";
        let source = c("int small[2][2]; char big[1 << 22];", body);
        let report = Desk::new().tried("a.c", &source, "TLE");
        points(&report, &source.replace("SLOW", "HERE"), "time", "whole array");
        points(&report, &source.replace("BOUNDS", "HERE"), "undefined", "Index 2");
    }
}

#[test]
fn what_holds_the_memory_is_found_with_its_size() {
    if !have(&["python3", "gcc"]) {
        return;
    }
    let rows = "small = [0] * 999\nbig = [[0] * 9999 for _ in range(9999)]  # HERE\n";
    let array = c("int small[99];\nchar big[200 << 20]; // HERE", "memset(big, n, sizeof big);");
    for (name, source, words) in [
        ("a.py", rows, " MB"),
        ("a.py", "n = 10**9\nbig = [1] * n  # HERE\nprint(8)\n", "at least 128 MB"),
        ("a.c", &array, "`big` takes 200 MB"),
    ] {
        let desk = Desk::new();
        desk.write(name, source).write("tiny.in", TINY);
        let args = ["21610", name, "--input=tiny.in", "--memory-limit=128", "--time-limit=20"];
        let report = desk.judged(&args, "MLE");
        points(&report, source, "memory", words);
        assert!(report["bytes_per_cell"].is_null());
    }
}

#[test]
fn rows_that_are_one_list_are_named_only_if_that_is_the_fault() {
    if !have(&["python3"]) {
        return;
    }
    let source = "spare = [[0]] * 3\ngrid = [[0] * 2] * 2  # HERE\ngrid[0][0] = 8\nprint(sum(map(sum, grid)))\n";
    let report = Desk::new().tried("a.py", source, "WA");
    assert_eq!(report["mistake"], "all-rows-one-list");
    points(&report, source, "warning", "[[0] * 2 for _ in range(2)]");
    assert!(Desk::new().tried("a.py", source.replace("= 8", "= 7"), "WA")["mistake"].is_null());
}

#[test]
fn a_missing_sanitizer_costs_only_its_findings() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(CONFIGURATION, "[languages.c]\nsanitizer.flags = \"-labsent\"");
    let source = c("int a[2][2];", "fprintf(stderr, \"%d\", a[0][n]);");
    assert_eq!(desk.tried("a.c", source, "AC")["findings"], Value::Array(Vec::new()));
    let strict = desk.judged(&["21610", "a.c", "--input=tiny.in", "--strict"], "AC");
    mentions(&strict["warnings"], "`--strict` checked nothing");
    let doctor = desk.run(&["doctor"]).exits(0).says("C: the sanitizer does not work here");
    assert_eq!(doctor.out.matches("does not work").count(), 1, "{doctor}");
}

#[test]
fn the_terminal_and_the_page_show_the_line_as_text() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", "a = 1\nb = '\x1b[31m'\nc = 1 / 0  # <xmp>\nd = 4\n").write("tiny.in", TINY);
    let ran = desk.run(&["judge", "21610", "a.py", "--input=tiny.in", "--output=a.html"]).exits(1);
    let ran = ran.says("Line 3: Crash\n  1 | a = 1\n  2 | b = '\\u{1b}[31m'\n> 3 | c = 1 / 0");
    assert!(!ran.out.contains('\x1b'));
    assert!(
        desk.read("a.html").contains(r#"<mark data-line="3">c = 1 / 0  # &#60;xmp&#62;</mark>"#)
    );
}
