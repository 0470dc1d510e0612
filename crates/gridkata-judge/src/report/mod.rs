//! All that a learner is told about one program.
//!
//! A [`Report`] is plain data in both languages. [`Report::in_language`] gives the form that
//! serializes as `judge --json` prints it.

mod growth;
mod json;
mod units;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::grid::Grid;
use gridkata_core::input::Input;
use gridkata_core::problem::Outcome;
use gridkata_core::text::Text;
use gridkata_core::trace::Annotation;

pub use self::growth::Growth;
pub use self::json::ReportJson;
pub(crate) use self::units::{in_megabytes, in_seconds};
pub use self::units::{memory_in_words, time_in_words};
pub use crate::finding::{Finding, FindingKind};
use crate::runner::Run;
use crate::suite::Case;
use crate::sys::Limits;
use crate::verdict::Verdict;

#[derive(Clone, Debug)]
pub struct Report {
    pub problem: String,
    /// The source's path, or the command.
    pub program: String,
    pub language: Option<String>,
    /// The text that was judged; none for a command.
    pub source: Option<String>,
    pub verdict: Verdict,
    pub limits: Limits,
    /// The problem's own, where the submission asked for others.
    pub usual_limits: Limits,
    /// Only the given inputs were run, and the whole of their standard error was kept.
    pub is_replay: bool,
    /// The cases that were run, in order.
    pub trials: Vec<Trial>,
    pub counterexample: Option<Counterexample>,
    pub mistake: Option<NamedMistake>,
    /// For a mistake that makes the work explode.
    pub visits: Option<VisitMap>,
    /// The most useful first.
    pub findings: Vec<Finding>,
    pub growth: Option<Growth>,
    pub compiler_message: Option<String>,
    /// What the problem's checker said about the counterexample.
    pub checker_message: Option<Text>,
    /// Likely causes of the failure in the program, and in the machine or its guards.
    pub hints: Vec<Text>,
    pub machine_hints: Vec<Text>,
    pub warnings: Vec<Text>,
}

/// One run on one case.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Arc<Case>,
    pub verdict: Verdict,
    pub run: Run,
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub trial: Trial,
    /// The runs that shrinking took, if it made the input smaller or plainer.
    pub shrunk_in: Option<usize>,
    /// For whoever stores the input to fill in. The judge itself saves nothing.
    pub saved: Option<Saved>,
}

#[derive(Clone, Debug)]
pub struct Saved {
    pub file: PathBuf,
    /// The command that runs the program on it again.
    pub replay: String,
}

#[derive(Clone, Debug)]
pub struct NamedMistake {
    pub id: String,
    pub explanation: Option<Text>,
    /// Where it shows in the trace of the counterexample.
    pub annotation: Option<Annotation>,
}

/// How often a program with the named mistake works on each cell of a small input.
#[derive(Clone, Debug)]
pub struct VisitMap {
    pub input: Input,
    /// What is counted.
    pub heading: Text,
    pub counts: Grid<u64>,
}

impl Report {
    /// Of a program that has failed nothing yet.
    pub(crate) fn new(
        problem: &str,
        program: String,
        language: Option<String>,
        limits: Limits,
    ) -> Self {
        Self {
            problem: problem.to_owned(),
            program,
            language,
            source: None,
            verdict: Verdict::Accepted,
            limits,
            usual_limits: limits,
            is_replay: false,
            trials: Vec::new(),
            counterexample: None,
            mistake: None,
            visits: None,
            findings: Vec::new(),
            growth: None,
            compiler_message: None,
            checker_message: None,
            hints: Vec::new(),
            machine_hints: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The most processor time that any case took.
    pub fn time(&self) -> Duration {
        self.trials.iter().map(|trial| trial.run.time).max().unwrap_or_default()
    }

    /// It passed the whole suite, and would have done so under the problem's own limits.
    pub fn solves_the_problem(&self) -> bool {
        let Limits { time, megabytes, .. } = self.usual_limits;
        let is_within = self.time() <= time && self.peak_bytes() <= megabytes << 20;
        self.verdict == Verdict::Accepted && !self.is_replay && is_within
    }

    /// What the program printed to standard error, if it was run on one given input alone.
    pub fn replayed_errors(&self) -> Option<&str> {
        self.trials.first().filter(|_| self.is_replay).map(|trial| trial.run.errors.as_str())
    }

    pub fn peak_bytes(&self) -> u64 {
        self.trials.iter().map(|trial| trial.run.peak_bytes).max().unwrap_or_default()
    }
}

impl Trial {
    pub(crate) fn outcome(&self) -> Outcome {
        self.verdict.outcome(&self.run)
    }
}
