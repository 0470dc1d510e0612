//! A tryout for programs. docs/practice.md lists the keys, which are a promise.

use gridkata_core::text::Lang;
use serde::Serialize;

use super::Tryout;
use crate::report::{in_megabytes, in_seconds};
use crate::verdict::Verdict;

/// A [`Tryout`] in one language. Times are in seconds, and memory is in MB.
#[derive(Serialize)]
pub struct TryoutJson<'a> {
    problem: &'a str,
    program: &'a str,
    verdict: &'static str,
    first_difference: Option<DifferenceJson<'a>>,
    compiler_message: Option<&'a str>,
    checker_message: Option<&'a str>,
    hints: Vec<&'a str>,
    cases: Vec<CaseJson<'a>>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    verdict: &'static str,
    expected: &'a str,
    got: &'a str,
    stderr: &'a str,
    time: f64,
    memory: f64,
    steps: Option<&'a str>,
}

/// Steps, rows and columns count from 1.
#[derive(Serialize)]
struct DifferenceJson<'a> {
    case: &'a str,
    step: usize,
    row: usize,
    col: usize,
    expected: Option<&'a str>,
    got: Option<&'a str>,
}

impl Tryout {
    pub fn in_language(&self, lang: Lang) -> TryoutJson<'_> {
        let compile_hints = self.compile_error.iter().flat_map(|error| &error.hints);
        TryoutJson {
            problem: &self.problem,
            program: &self.program,
            verdict: self.verdict().code(),
            first_difference: self.first_difference(),
            compiler_message: self.compile_error.as_ref().map(|error| error.message.as_str()),
            checker_message: self.checker_message.as_ref().map(|own| own.get(lang)),
            hints: compile_hints.chain(&self.hints).map(|own| own.get(lang)).collect(),
            cases: (0..self.cases.len()).map(|index| self.case(index, lang)).collect(),
        }
    }

    fn case(&self, index: usize, lang: Lang) -> CaseJson<'_> {
        let (case, trial) = (&self.cases[index], self.trials.get(index));
        let run = trial.map(|trial| &trial.run);
        CaseJson {
            name: &case.name,
            verdict: trial.map_or(Verdict::CompileError, |trial| trial.verdict).code(),
            expected: case.answer.as_str(),
            got: run.map_or("", |run| run.output.trim_end()),
            stderr: run.map_or("", |run| &run.errors),
            time: run.map_or(0.0, |run| in_seconds(run.time)),
            memory: run.map_or(0.0, |run| in_megabytes(run.peak_bytes)),
            steps: self.steps.get(index).map(|own| own.words.get(lang)),
        }
    }

    /// A wrong cell says more than a missing round, whichever case it is in.
    fn first_difference(&self) -> Option<DifferenceJson<'_>> {
        let all = self.cases.iter().zip(&self.steps);
        let all = all.filter_map(|(case, steps)| Some((case, steps.difference.as_ref()?)));
        let (case, own) = all.min_by_key(|(_, own)| own.printed.is_empty())?;
        Some(DifferenceJson {
            case: &case.name,
            step: own.round,
            row: own.cell.0 + 1,
            col: own.cell.1 + 1,
            expected: own.expected(),
            got: own.got(),
        })
    }
}
