//! Whether a problem is sound: its samples, its cases, its reference and its wrong solutions.

mod cases;
mod tools;

use std::sync::Arc;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::{Problem, TextFile};
use gridkata_core::text::{Lang, Text, counted, printable, text};

use crate::cancel::Cancel;
use crate::events::Events;
use crate::folder::does_not_compile;
use crate::judge::Judge;
use crate::language::Language;
use crate::passes::warnings::is_close_in_time;
use crate::report::{Report, memory_in_words, time_in_words};
use crate::runner::Runner;
use crate::submission::{Code, Scrutiny, Submission};
use crate::suite::Selection;
use crate::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Sound,
    Doubtful,
    /// Nothing is wrong, but the cases would let wrong programs pass.
    Weak,
    Faulty,
}

#[derive(Debug)]
pub struct Checked {
    pub findings: Vec<(Mark, Text)>,
    /// What ended the check early. It says whether the problem is at fault.
    pub stopped: Option<Failure>,
}

pub fn check(
    problem: &Arc<Problem>,
    runner: &Arc<dyn Runner>,
    seed: u64,
    events: &mut dyn Events,
    cancel: &Cancel,
) -> Checked {
    let mut findings = Vec::new();
    let stopped = examine(problem, runner, seed, &mut findings, events, cancel).err();
    Checked { findings, stopped }
}

fn examine(
    problem: &Arc<Problem>,
    runner: &Arc<dyn Runner>,
    seed: u64,
    findings: &mut Vec<(Mark, Text)>,
    events: &mut dyn Events,
    cancel: &Cancel,
) -> Result<()> {
    let (languages, sheet) = (runner.languages()?, &problem.sheet);
    findings.extend(problem.schema().faults().into_iter().map(|fault| (Mark::Faulty, fault)));
    findings.extend(problem.schema().oversize().map(|excess| (Mark::Doubtful, excess)));
    let judge = Judge::new(Arc::clone(problem), Arc::clone(runner), Selection::seeded(seed));
    let suite = judge.suite(events, cancel)?;
    findings.push(match sheet.samples.len() {
        0 => (Mark::Doubtful, text!("no samples: add samples/1.in and samples/1.ans", "예제가 없습니다. samples/1.in과 samples/1.ans를 추가하세요")),
        count => {
            let samples = counted(count, "sample", "개");
            (Mark::Sound, text!("{samples}: valid, and the reference agrees", "예제 {samples}: 입력이 올바르고 정답 코드의 출력과 같습니다"; samples))
        }
    });
    if sheet.statement.get(Lang::En).trim().is_empty() {
        findings.push((
            Mark::Doubtful,
            text!("no statement: add statement.md", "지문이 없습니다. statement.md를 추가하세요"),
        ));
    }
    let all = suite.all(cancel)?;
    findings.extend(suite.strength().iter().flat_map(|own| cases::findings(problem, own)));
    findings.extend(tools::findings(problem, &all)?);

    let mut judge_own = |source: &TextFile| {
        let language = languages.of_file(&source.path).map_err(Failure::of_the_problem)?;
        let needs_pypy = language.name == "python" && problem.manifest().needs_pypy;
        let pypy = needs_pypy.then(|| languages.named("pypy")).transpose()?;
        let report = judged(&judge, source, pypy, events, cancel)?;
        match &report.compiler_message {
            Some(message) => Err(does_not_compile(source, message)),
            None => Ok(report),
        }
    };
    let report = judge_own(&sheet.reference)?;
    findings.push(about_reference(&report));
    let weaknesses = judge.weaknesses();
    let warnings = report.warnings.into_iter().filter(|warning| !weaknesses.contains(warning));
    findings.extend(warnings.map(|warning| (Mark::Doubtful, warning)));
    for source in problem.wrong_solutions() {
        findings.push(about_wrong(&judge_own(&source)?, &source.stem()));
    }
    Ok(())
}

/// Judges one of the problem's programs, and again under `pypy` if its time is over or near the limit.
fn judged(
    judge: &Judge,
    source: &TextFile,
    pypy: Option<&Language>,
    events: &mut dyn Events,
    cancel: &Cancel,
) -> Result<Report> {
    let mut submission = Submission::new(Code::Source(source.clone()));
    submission.scrutiny = Scrutiny::VerdictOnly;
    let report = judge.judge(&submission, events, cancel)?;
    let is_close = is_close_in_time(&report);
    if pypy.is_none() || !(is_close || report.verdict == Verdict::TimeLimit) {
        return Ok(report);
    }
    submission.language = pypy.cloned();
    let again = judge.judge(&submission, events, cancel);
    if !is_close {
        return again;
    }
    cancel.check()?;
    // A pass stands even if PyPy is missing, or lacks a module that the program needs.
    Ok(again.ok().filter(|own| own.verdict == Verdict::Accepted).unwrap_or(report))
}

fn about_reference(report: &Report) -> (Mark, Text) {
    let (name, time, memory) = (
        printable(&report.program),
        time_in_words(report.time()),
        memory_in_words(report.peak_bytes()),
    );
    let Some(counterexample) = &report.counterexample else {
        return (
            Mark::Sound,
            text!(
                "{name}: within the limits ({time}, {memory})",
                "{name}: 제한 안에서 동작합니다({time}, {memory})"; time, memory
            ),
        );
    };
    let why = match report.verdict {
        Verdict::WrongAnswer => {
            text!("another answer when run again", "다시 실행하면 답이 달라집니다")
        }
        verdict => verdict.words(),
    };
    let case = printable(&counterexample.trial.case.name);
    (Mark::Faulty, text!("{name}: {why}, on case {case}", "{name}: {case} 테스트에서 {why}"; why))
}

fn about_wrong(report: &Report, id: &str) -> (Mark, Text) {
    let (name, code) = (printable(&report.program), report.verdict.code());
    let Some(counterexample) = &report.counterexample else {
        return (
            Mark::Faulty,
            text!(
                "{name}: not caught; put an input that it fails in cases/",
                "{name}: 모든 테스트를 통과합니다. 이 코드가 틀리는 입력을 cases/에 넣으세요"
            ),
        );
    };
    let measure = counterexample.trial.case.input.measure();
    let (rows, cols) = (measure.rows, measure.cols);
    let caught = text!(
        "{name}: caught, {code} on {rows}×{cols}",
        "{name}: {rows}×{cols} 입력에서 {code}로 걸러집니다"
    );
    if report.mistake.as_ref().is_some_and(|mistake| mistake.id == id) || !report.verdict.is_wrong()
    {
        return (Mark::Sound, caught);
    }
    let unnamed = text!(
        "{caught}, but its outputs do not set it apart, so no learner will see its sentence",
        "{caught}. 다만 출력만으로는 구별되지 않아서 학습자에게 설명이 표시되지 않습니다"; caught
    );
    (Mark::Doubtful, unnamed)
}
