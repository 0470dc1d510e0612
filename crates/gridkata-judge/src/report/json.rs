//! A report for programs. docs/judge.md lists the keys, which are a promise.

use std::borrow::Cow;

use gridkata_core::text::{Lang, Text};
use serde::Serialize;

use super::units::{in_megabytes, in_seconds};
use super::{Counterexample, Growth, Report, Trial, VisitMap};
use crate::verdict::Verdict;

/// A [`Report`] in one language. Times are in seconds, and memory is in MB.
#[derive(Serialize)]
pub struct ReportJson<'a> {
    problem: &'a str,
    program: &'a str,
    language: Option<&'a str>,
    verdict: &'static str,
    counterexample: Option<CounterexampleJson<'a>>,
    mistake: Option<&'a str>,
    explanation: Option<&'a str>,
    visits: Option<VisitsJson<'a>>,
    findings: Vec<FindingJson<'a>>,
    time: f64,
    time_limit: f64,
    memory: f64,
    memory_limit: u64,
    growth: Option<String>,
    time_exponent: Option<f64>,
    bytes_per_cell: Option<u64>,
    compiler_message: Option<&'a str>,
    checker_message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
    hints: Vec<&'a str>,
    warnings: Vec<&'a str>,
    cases: Vec<CaseJson<'a>>,
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    case: &'a str,
    shrunk: bool,
    crash: Option<String>,
    stderr: String,
    file: Option<Cow<'a, str>>,
    replay: Option<&'a str>,
}

#[derive(Serialize)]
struct VisitsJson<'a> {
    input: &'a str,
    counts: Vec<&'a [u64]>,
}

#[derive(Serialize)]
struct FindingJson<'a> {
    kind: &'static str,
    line: Option<usize>,
    message: &'a str,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    rows: usize,
    cols: usize,
    verdict: &'static str,
    time: f64,
    memory: f64,
}

impl Report {
    pub fn in_language<'a>(&'a self, lang: Lang) -> ReportJson<'a> {
        let sentences = |texts: &'a [Text]| Vec::from_iter(texts.iter().map(|text| text.get(lang)));
        let mistake = self.mistake.as_ref();
        let (time_exponent, bytes_per_cell) = match self.growth {
            Some(Growth::Time { exponent, .. }) => {
                (exponent.map(|own| (10.0 * own).round() / 10.0), None)
            }
            Some(Growth::Memory { bytes_per_cell, .. }) => (None, Some(bytes_per_cell)),
            Some(Growth::Exponential) | None => (None, None),
        };
        ReportJson {
            problem: &self.problem,
            program: &self.program,
            language: self.language.as_deref(),
            verdict: self.verdict.code(),
            counterexample: self.counterexample.as_ref().map(counterexample),
            mistake: mistake.map(|own| own.id.as_str()),
            explanation: mistake.and_then(|own| Some(own.explanation.as_ref()?.get(lang))),
            visits: self.visits.as_ref().map(|VisitMap { input, counts, .. }| VisitsJson {
                input: input.text(),
                counts: counts.values().chunks(counts.size().cols).collect(),
            }),
            findings: Vec::from_iter(self.findings.iter().map(|own| FindingJson {
                kind: own.kind.id(),
                line: own.line,
                message: own.message.get(lang),
            })),
            time: in_seconds(self.time()),
            time_limit: in_seconds(self.limits.time),
            memory: in_megabytes(self.peak_bytes()),
            memory_limit: self.limits.megabytes,
            growth: self.growth.as_ref().map(|own| own.words().get(lang).to_owned()),
            time_exponent,
            bytes_per_cell,
            compiler_message: self.compiler_message.as_deref(),
            checker_message: self.checker_message.as_ref().map(|own| own.get(lang)),
            stderr: self.replayed_errors(),
            hints: [sentences(&self.hints), sentences(&self.machine_hints)].concat(),
            warnings: sentences(&self.warnings),
            cases: self.trials.iter().map(case).collect(),
        }
    }
}

fn counterexample(
    Counterexample { trial, shrunk_in, saved }: &Counterexample,
) -> CounterexampleJson<'_> {
    let Trial { case, verdict, run } = trial;
    CounterexampleJson {
        input: case.input.text(),
        expected: case.answer.as_str(),
        got: run.output.trim_end(),
        case: &case.name,
        shrunk: shrunk_in.is_some(),
        crash: (*verdict == Verdict::RuntimeError).then(|| run.crash().get(Lang::En).to_owned()),
        stderr: run.last_errors(20).join("\n"),
        file: saved.as_ref().map(|saved| saved.file.to_string_lossy()),
        replay: saved.as_ref().map(|saved| saved.replay.as_str()),
    }
}

fn case(Trial { case, verdict, run }: &Trial) -> CaseJson<'_> {
    CaseJson {
        name: &case.name,
        rows: case.input.measure().rows,
        cols: case.input.measure().cols,
        verdict: verdict.code(),
        time: in_seconds(run.time),
        memory: in_megabytes(run.peak_bytes),
    }
}
