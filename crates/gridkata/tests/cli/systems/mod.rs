//! What must hold on Linux, macOS and Windows alike, and what each of them adds.

mod batches;
#[cfg(unix)]
mod clang;
mod habits;
mod practice;
mod verdicts;
#[cfg(windows)]
mod windows;

use serde_json::Value;

use crate::judging::TINY;
use crate::support::Desk;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn c_main(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{\n{body}\nreturn 0;\n}}\n")
}

impl Desk {
    /// Judges a source on `TINY` alone, under limits that it soon passes.
    #[track_caller]
    fn pressed(&self, name: &str, source: impl AsRef<[u8]>, verdict: &str) -> Value {
        self.write(name, source).write("tiny.in", TINY);
        let limit = if verdict == "TLE" { ["--time-limit", "0.5"] } else { ["--time-limit", "30"] };
        let words = ["rain-dance", name, "--input", "tiny.in", "--memory-limit", "150"];
        self.judged(&[&words[..], &limit].concat(), verdict)
    }

    /// Judges a source on `TINY` alone, with time for a runtime to start on a busy machine.
    #[track_caller]
    fn at_ease(&self, name: &str, source: impl AsRef<[u8]>, verdict: &str) -> Value {
        self.write(name, source).write("tiny.in", TINY);
        self.judged(&["rain-dance", name, "--input", "tiny.in", "--time-limit", "30"], verdict)
    }
}

#[track_caller]
fn finds(report: &Value, kind: &str, line: usize, words: &str) {
    let is_it = |own: &Value| {
        own["kind"] == kind && own["line"] == line && own["message"].to_string().contains(words)
    };
    assert!(report["findings"].as_array().unwrap().iter().any(is_it), "{report:#}");
}
