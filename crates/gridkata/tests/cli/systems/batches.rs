//! Batches against ordinary runs: they give the same runs, or none.

use std::time::Duration;

use gridkata_core::problem::TextFile;
use gridkata_judge::runner::{Job, Run};
use gridkata_judge::sys::Limits;
use gridkata_judge::{Cancel, Runner, Toolchains};

use crate::support::{BINARY, have};

const INPUTS: [&str; 3] = ["1\n", "2\n", "3\n"];
const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), megabytes: 512, output_bytes: 1 << 20 };

/// Each source comes with the number of inputs that a batch gets through.
fn agree(language: &str, sources: &[(usize, String)]) {
    let (runner, cancel) = (Toolchains::new().with_warden(BINARY), Cancel::new());
    let language = runner.languages().unwrap().named(language).unwrap();
    for (count, text) in sources {
        let built = runner.build(&TextFile::new("a", text.as_bytes()), language, &cancel).unwrap();
        let program = built.unwrap_or_else(|error| panic!("{}", error.message));
        let longest = Duration::from_secs(if text.contains("while") { 3 } else { 60 });
        let runs = program.run_batch(&INPUTS, LIMITS, longest, &cancel).unwrap();
        assert_eq!(runs.len(), *count, "{text}");
        for (input, run) in INPUTS.into_iter().zip(runs) {
            let ordinary = program.run(Job::new(input, LIMITS), &cancel).unwrap();
            let seen = |run: Run| (run.ending, run.output);
            assert_eq!(seen(run), seen(ordinary), "{input}{text}");
        }
    }
}

#[cfg(unix)]
fn python_sources() -> Vec<(usize, String)> {
    let sources = [
        (
            3,
            "import collections, sys\nprint(n, hasattr(collections, 'x'), sys.getrecursionlimit())\ncollections.x = sys.setrecursionlimit(99)",
        ),
        (3, "import sys\nprint(__name__, sys.argv, open('input.txt').read(), '한글')"),
        (3, "import sys\nprint(6 // (n - 2))\nsys.exit(n - 1)"),
        (
            3,
            "import atexit, threading\natexit.register(print, 'last')\nthreading.Timer(0.05, print, [n]).start()",
        ),
        (3, "import os\nprint('lost')\nos._exit(0)"),
        (3, "print(len([0] * 10 ** (n * n + n + 3)) if n != 2 else 0)"),
        (1, "if n == 2: open('seen', 'w')"),
        (1, "import os\nif n == 2: os.remove('Main.py')"),
        (1, "import os\nif n == 2: os.abort()"),
        (1, "print('x' * 200_000 * n)"),
        (2, "while n == 3: pass"),
    ];
    sources.map(|(count, body)| (count, format!("n = int(input())\n{body}\n"))).into()
}

#[cfg(unix)]
#[test]
fn python() {
    if have(&["python3"]) {
        agree("python", &python_sources());
    }
}

#[cfg(unix)]
#[test]
fn pypy() {
    if have(&["pypy3"]) {
        agree("pypy", &python_sources());
    }
}

#[test]
fn java() {
    let sources = [
        (
            3,
            r#"seen += n; System.out.printf("%d 한글%n", Stream.of(seen).map(x -> x + 1).findAny().get()); System.out.write('x');"#,
        ),
        (
            3,
            r#"try { System.out.println(6 / (n - 2)); System.exit(n - 1); } finally { System.out.println("late"); }"#,
        ),
        (
            3,
            r#"new Thread(null, () -> { System.out.println(n); System.out.close(); }, "", 1 << 26).start();"#,
        ),
        (1, r#"if (n == 2) System.setProperty("seen", "yes");"#),
        (1, r#"if (n == 2) new java.io.FileOutputStream(java.io.FileDescriptor.out).write('x');"#),
        (2, "while (n == 3) {}"),
    ];
    let in_main = |(count, body)| {
        let text = format!(
            "import java.util.stream.*; public class Main {{ static int seen; \
             public static void main(String[] a) throws Exception {{ \
             int n = new java.util.Scanner(System.in).nextInt(); {body} }} }}"
        );
        (count, text)
    };
    if have(&["javac", "java"]) {
        agree("java", &sources.map(in_main));
    }
}
