//! The little that is kept of a report, where there are many.

use std::path::Path;
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::{Text, excerpt};
use gridkata_judge::report::Saved;
use gridkata_judge::{Report, Verdict};

use crate::status::Status;

/// What compilers and linkers write on the line that names a fault.
const SIGNS_OF_ERROR: [&str; 4] = ["error:", "error[", "Error:", "undefined reference"];

pub struct Row {
    pub program: String,
    pub outcome: Outcome,
}

pub enum Outcome {
    Judged(Summary),
    Failed(Failure),
    /// The run was interrupted before its turn.
    NotReached,
}

pub struct Summary {
    pub language: Option<String>,
    pub verdict: Verdict,
    pub mistake: Option<String>,
    pub time: Duration,
    pub peak_bytes: u64,
    pub saved: Option<Saved>,
    /// Why it does not compile.
    pub compiler_line: Option<String>,
    /// With the hints that a verdict would mislead without.
    pub warnings: Vec<Text>,
}

impl Row {
    pub fn new(program: String, report: Result<Report>) -> Self {
        let outcome = match report {
            Ok(report) => Outcome::Judged(Summary::of(report)),
            Err(failure) => Outcome::Failed(failure),
        };
        Self { program, outcome }
    }

    pub fn summary(&self) -> Option<&Summary> {
        match &self.outcome {
            Outcome::Judged(summary) => Some(summary),
            Outcome::Failed(_) | Outcome::NotReached => None,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.summary().map(|summary| summary.verdict)
    }

    pub fn mistake(&self) -> Option<&str> {
        self.summary()?.mistake.as_deref()
    }

    pub fn status(&self) -> Status {
        self.verdict().map_or(Status::Trouble, Status::from)
    }
}

impl Summary {
    fn of(report: Report) -> Self {
        let is_built = report.compiler_message.is_none();
        let hints = if is_built { &report.machine_hints } else { &report.hints };
        let name = Path::new(&report.program).file_name().unwrap_or_default().to_string_lossy();
        Self {
            time: report.time(),
            peak_bytes: report.peak_bytes(),
            compiler_line: report.compiler_message.as_deref().map(|own| first_error(own, &name)),
            warnings: [&hints[..], &report.warnings].concat(),
            language: report.language,
            verdict: report.verdict,
            mistake: report.mistake.map(|mistake| mistake.id),
            saved: report.counterexample.and_then(|counterexample| counterexample.saved),
        }
    }
}

/// The first line that names a fault, with its place in the source called `name`.
fn first_error(message: &str, name: &str) -> String {
    let lines = Vec::from_iter(message.lines());
    let is_own =
        |line: &str| line.starts_with(|first: char| !first.is_whitespace() && first != '#');
    let is_error = |line: &str| SIGNS_OF_ERROR.iter().any(|sign| line.contains(sign));
    let error = lines.iter().position(|line| is_own(line) && is_error(line));
    let Some(at) = error.or_else(|| lines.iter().position(|line| is_own(line))) else {
        return excerpt(message.trim(), 1, 160);
    };
    // Rust gives the place on the next line, and Python and Node some lines before.
    let mut around = lines[at..].iter().take(2).chain(lines[..at].iter().rev());
    let placed = match around.find_map(|line| line_number(line, name)) {
        Some(number) if !lines[at].contains(name) => format!("{name}:{number}: {}", lines[at]),
        _ => lines[at].to_owned(),
    };
    excerpt(&placed, 1, 160)
}

/// From `a.js:3` or `"a.py", line 3`.
fn line_number(line: &str, name: &str) -> Option<u32> {
    let (_, rest) = line.split_once(name)?;
    let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
    rest.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_that_names_the_fault_is_chosen() {
        for (before, line, after) in [
            ("a.c: In function 'main':\n", "a.c:2:5: error: 'n' undeclared", "\n  2 | n;"),
            ("a.c:1:1: warning: x\n 1 | puts(\"error:\");\n", "a.c:3:1: error: y", ""),
            (
                "ld: in `_start':\n",
                "(.text): undefined reference to `main'",
                "\ncollect2: error: ld",
            ),
            ("# command-line-arguments\n", "./a.go:3:2: undefined: n", "\n./a.go:4:2: more"),
            ("", "", ""),
        ] {
            assert_eq!(first_error(&format!("{before}{line}{after}"), "a.c"), line);
        }
    }

    #[test]
    fn a_place_on_another_line_is_put_in_front() {
        for (before, line, after) in [
            ("  File \"b.x\", line 12\n    (\n", "SyntaxError: '(' was never closed", "\n"),
            ("b.x:12\nlet let;\n\n", "SyntaxError: let", "\n    at node:vm:7"),
            ("warning: x\n --> b.x:1:1\n", "error[E0425]: no `n`", "\n --> b.x:12:5"),
        ] {
            let message = format!("{before}{line}{after}");
            assert_eq!(first_error(&message, "b.x"), format!("b.x:12: {line}"));
        }
    }
}
