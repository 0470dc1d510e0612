use super::{c_main, fixture, mentions, rain_with};
use crate::support::{Desk, have};

const FIRST_MOVE: &str = "    for (int i = 0; i < moves; i++) {";

/// The right program, which first does something on boards from a given size up.
fn from_size(side: usize, what: &str) -> String {
    let body = rain_with(FIRST_MOVE, &format!("if (n >= {side}) {{ {what} }}\n{FIRST_MOVE}"));
    format!("#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n{body}")
}

macro_rules! accepts {
    ($($name:ident: $tool:literal $problem:literal $file:literal;)+) => {$(
        #[test]
        fn $name() {
            if have(&[$tool]) {
                let source = fixture(concat!("right/", $problem, "/", $file));
                let report = Desk::new().judged(&[$problem, &source], "AC");
                assert!(report["cases"].as_array().unwrap().len() > 100);
                assert!(report["mistake"].is_null());
            }
        }
    )+};
}

accepts! {
    right_c: "gcc" "swan-lake" "solution.c";
    right_java: "javac" "budget-walk" "Main.java";
    right_python: "python3" "rain-dance" "solution.py";
    right_javascript: "node" "budget-walk" "solution.js";
    right_go: "go" "rain-dance" "solution.go";
}

/// Java and Python show that a whole suite runs. These start slowly, so they get one largest input.
#[test]
fn right_kotlin_and_pypy() {
    for (tool, language, problem, file) in [
        ("kotlinc", "kotlin", "swan-lake", "Main.kt"),
        ("pypy3", "pypy", "rain-dance", "solution.py"),
    ] {
        if have(&[tool]) {
            let (desk, source) = (Desk::new(), fixture(&format!("right/{problem}/{file}")));
            desk.write("max.in", desk.run(&["generate", problem, "--size", "max"]).out);
            desk.judged(&[problem, &source, "--language", language, "--input", "max.in"], "AC");
        }
    }
}

#[test]
fn right_cpp() {
    if have(&["g++"]) {
        for problem in super::with_fixtures() {
            let source = fixture(&format!("right/{}/solution.cpp", problem.id()));
            Desk::new().judged(&[problem.id(), &source], "AC");
        }
    }
}

#[test]
fn right_rust() {
    if have(&["rustc"]) {
        let desk = Desk::new();
        desk.write("main.rs", desk.run(&["show", "rain-dance", "--solution"]).out);
        desk.judged(&["21610", "main.rs"], "AC");
    }
}

#[test]
fn a_wrong_answer_is_shrunk_saved_and_replayed() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("a b.c", rain_with("total += water[r][c];", "total += water[r][c] % 90;"));
    let report = desk.judged(&["rain-dance", "a b.c", "--output", "report.html"], "WA");
    let example = &report["counterexample"];
    let (input, file) = (example["input"].as_str().unwrap(), example["file"].as_str().unwrap());
    assert!(
        input.starts_with("2 1\n") && input.split_whitespace().filter(|&n| n == "0").count() == 3,
        "{input}"
    );
    assert_eq!(desk.read(file), input);
    desk.run(&["validate", "rain-dance", file]).exits(0);
    assert_eq!(desk.run(&["solve", "rain-dance", file]).out.trim(), example["expected"]);
    assert!(desk.read("report.html").starts_with("<!doctype html"));

    let replay = shlex::split(example["replay"].as_str().unwrap()).unwrap();
    let replay: Vec<&str> = replay.iter().skip(2).map(String::as_str).collect();
    assert_eq!(desk.judged(&replay, "WA")["counterexample"]["got"], example["got"]);
    assert_eq!(desk.judged(&["rain-dance", "a b.c"], "WA")["counterexample"], *example);
    desk.run(&["judge", "rain-dance", "a b.c"]).exits(1).says("shrunk").says("Expected");
    desk.run(&["judge", "rain-dance", "a b.c", "--lang", "ko"]).says("틀렸습니다");
}

#[test]
fn a_crash_shows_its_signal_or_exception() {
    if !have(&["gcc", "python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("a.c", from_size(7, r#"fputs("last words", stderr); abort();"#));
    let example = &desk.judged(&["rain-dance", "a.c"], "RE")["counterexample"];
    assert!(example["input"].as_str().unwrap().starts_with("7 1\n0 0 0 0 0 0 0\n"));
    assert_eq!([&example["crash"], &example["stderr"]], ["signal SIGABRT", "last words"]);

    let example = &desk.tried("풀이.py", "print([][0])", "RE")["counterexample"];
    mentions(&example["crash"], "IndexError");
    mentions(&example["stderr"], r#"File \"풀이.py\", line 1"#);
}

#[test]
fn a_slow_program_is_told_how_its_time_grows() {
    if have(&["gcc"]) {
        let desk = Desk::new();
        // It works until its own clock says so, which is the same on any machine: 0.75 s at N = 50.
        desk.write(
            "a.c",
            from_size(2, "while (clock() < 6.0 * n * n * n * CLOCKS_PER_SEC / 1e6);"),
        );
        let report = desk.judged(&["rain-dance", "a.c", "--time-limit", "0.3"], "TLE");
        assert_eq!(report["time_exponent"].as_f64().map(f64::round), Some(3.0), "{report}");
    }
}

#[test]
fn a_wrong_answer_outranks_a_slow_one() {
    if have(&["gcc"]) {
        let desk = Desk::new();
        desk.write("a.c", from_size(5, "while (water[0][0] == 71); if (n == 9) return 0;"));
        desk.write("cases/hangs.in", format!("5 1\n{}1 1\n", "71 0 0 0 0\n".repeat(5)));
        let report =
            desk.judged(&["rain-dance", "a.c", "--time-limit", "0.2", "--cases", "cases"], "WA");
        assert_eq!(report["cases"][0]["verdict"], "TLE");
    }
}

#[test]
fn a_hungry_program_is_told_its_bytes_per_cell() {
    if have(&["gcc"]) {
        let desk = Desk::new();
        let hunger = "volatile char* p = malloc(40000L * n * n); for (long i = 0; i < 40000L * n * n; i += 999) p[i] = 1;";
        desk.write("a.c", from_size(2, hunger));
        let report = desk.judged(&["rain-dance", "a.c", "--memory-limit", "64"], "MLE");
        assert!((35_000..45_000).contains(&report["bytes_per_cell"].as_u64().unwrap()));
    }
}

#[test]
fn memory_close_to_the_limit_earns_a_warning() {
    if have(&["gcc"]) {
        let desk = Desk::new();
        desk.write("a.c", c_main("volatile char* p = malloc(80 << 20); for (int i = 0; i < 80 << 20; i += 999) p[i] = 1; puts(\"8\");"));
        desk.write("tiny.in", super::TINY);
        let report = desk
            .judged(&["rain-dance", "a.c", "--input", "tiny.in", "--memory-limit", "100"], "AC");
        mentions(&report["warnings"], "memory is close to the limit");
    }
}

#[test]
fn a_virtual_machine_out_of_heap_is_out_of_memory() {
    if have(&["javac"]) {
        let source = "class Main { public static void main(String[] a) { System.out.println(new long[2000000000].length); } }";
        Desk::new().tried("Main.java", source, "MLE");
    }
}

#[test]
fn a_compile_error_quotes_the_compiler() {
    if have(&["gcc", "python3", "node"]) {
        let desk = Desk::new();
        for (name, source) in
            [("my.c", "int main() { oops }"), ("my.py", "def oops(:"), ("my.js", "oops(")]
        {
            mentions(&desk.tried(name, source, "CE")["compiler_message"], name);
        }
        mentions(&desk.tried("empty.c", "", "CE")["compiler_message"], "main");
    }
}

#[test]
fn own_cases_are_validated_and_run() {
    if !have(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("a.c", from_size(2, "if (water[0][0] == 71 && water[0][1] == 17) return 0;"));
    desk.write("cases/rare.txt", "2 1\r\n71 17\r\n0 0\r\n1 1").write("cases/rare.ans", "?");
    let report = desk.judged(&["rain-dance", "a.c", "--cases", "cases"], "WA");
    assert_eq!(report["counterexample"]["input"], "2 1\n71 17\n0 0\n1 1\n");
    desk.write("cases/bad.in", "2 1\n0 101\n0 0\n1 1\n");
    desk.run(&["judge", "rain-dance", "a.c", "--cases", "cases"]).refuses("bad.in: line 2");
}

#[test]
fn any_command_can_be_judged() {
    let desk = Desk::new();
    let binary = shlex::try_quote(crate::support::BINARY).unwrap();
    desk.write("my solver.sh", format!("{binary} solve rain-dance"));
    desk.judged(&["rain-dance", "--command", "cat | sh 'my solver.sh'"], "AC");
    desk.judged(&["rain-dance", "--command", "echo 8"], "WA");
    desk.run(&["judge", "rain-dance", "--command", "./absent"]).refuses("cannot start");
}

#[test]
fn bad_usage_is_no_verdict() {
    let desk = Desk::new();
    desk.write("a.txt", "").write("a.c", "");
    let refuses =
        |args: &[&str], words| desk.run(&[&["judge", "21610"], args].concat()).refuses(words);
    refuses(&["absent.c"], "no such file");
    refuses(&["a.txt"], "cannot tell the language");
    refuses(&["a.c", "--language", "pyton"], "did you mean `python`");
    refuses(&["a.c", "--output", "a.pdf"], ".html");
    refuses(&["a.c", "--output", "absent/a.html"], "cannot write");
    refuses(&["a.c", "--time-limit", "0"], "seconds");
}
