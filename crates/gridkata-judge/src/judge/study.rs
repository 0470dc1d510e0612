//! Takes one built program through the passes, and fills in its report.

use gridkata_core::failure::Result;
use gridkata_core::problem::{Problem, Waste};
use gridkata_core::text::text;

use crate::cancel::Cancel;
use crate::clues::Source;
use crate::events::{Event, Events, Stage};
use crate::passes::batches::Batched;
use crate::passes::examine::{self, Examiner};
use crate::passes::growth::Rung;
use crate::passes::lines::{self, Subject};
use crate::passes::name::Suspicion;
use crate::passes::{growth, hints, machine, shared_rows, shrink, trials, warnings, waste};
use crate::report::{Counterexample, Growth, NamedMistake, Report};
use crate::runner::{Runner, limits_of};
use crate::submission::{Code, Prepared, Scrutiny, Submission};
use crate::suite::Suite;
use crate::verdict::Verdict;

pub fn report(
    suite: &Suite,
    runner: &dyn Runner,
    submission: &Submission,
    Prepared { built, language, source, sanitized }: Prepared,
    events: &mut dyn Events,
    cancel: &Cancel,
) -> Result<Report> {
    let usual = limits_of(suite.problem.manifest(), language.as_ref());
    let limits = submission.limits(usual);
    let is_cpython = language.as_ref().is_some_and(|own| own.name == "python");
    let needs_pypy = is_cpython && suite.problem.manifest().needs_pypy;
    let title = language.as_ref().map(|language| language.title.clone());
    let mut report = Report::new(suite.problem.id(), submission.name(), title, limits);
    report.source = source.as_ref().map(|file| file.text.clone());
    (report.usual_limits, report.is_replay) = (usual, suite.is_replay());
    match built {
        Ok(program) => {
            let examiner = Examiner { suite, program: &*program, limits, cancel };
            let (trials, batched) = trials::run_suite(&examiner, events)?;
            report.trials = trials;
            let has_passed = examine::worst(&report.trials).is_none();
            let may_yet_fail = has_passed && submission.scrutiny == Scrutiny::Strict;
            if has_passed && !may_yet_fail {
                events.send(Event::Verdict(Verdict::Accepted));
            }
            let rungs = study_failure(&examiner, &batched, &mut report, events)?;
            if let (Some(file), Some(language)) = (&source, &language) {
                let (source, sanitized) = (Source { file, language }, sanitized.as_deref());
                let subject = Subject { examiner: &examiner, runner, source, sanitized };
                study_source(&subject, submission.scrutiny, &rungs, &mut report, events)?;
            }
            if may_yet_fail {
                events.send(Event::Verdict(report.verdict));
            }
            if report.verdict == Verdict::TimeLimit && needs_pypy {
                report.hints.push(text!(
                    "On this problem, CPython may be too slow even for the intended method. Choose PyPy as the language (`--language pypy` in a terminal), and at the online judge too.",
                    "이 문제는 의도한 풀이도 CPython에서는 시간이 모자랄 수 있습니다. 언어를 PyPy로 바꿔(터미널에서는 `--language pypy`) 다시 채점해 보고, 온라인 저지에서도 PyPy를 고르세요."
                ));
            }
            report.warnings = warnings::general(&examiner, &report)?;
            let lacks_sanitizer =
                sanitized.is_none() && language.is_some_and(|own| own.sanitizer.is_offered());
            if submission.scrutiny == Scrutiny::Strict && lacks_sanitizer {
                report.warnings.push(text!(
                    "It could not be built with the sanitizer, so `--strict` checked nothing. See `gridkata doctor`.",
                    "새니타이저를 넣어 빌드하지 못해서 `--strict`로는 아무것도 검사하지 못했습니다. `gridkata doctor`를 확인하세요."
                ));
            }
            if !is_part_of(&suite.problem, submission) {
                report.warnings.extend(warnings::before_submitting(&examiner, &report)?);
            }
        }
        Err(error) => {
            report.verdict = Verdict::CompileError;
            events.send(Event::Verdict(report.verdict));
            report.hints = error.hints;
            report.compiler_message = Some(error.message);
        }
    }
    Ok(report)
}

/// A problem's own solutions are judged to check it, and are never submitted.
fn is_part_of(problem: &Problem, submission: &Submission) -> bool {
    let Code::Source(source) = &submission.code else { return false };
    source.path == problem.sheet.reference.path
        || problem.wrong_solutions().iter().any(|wrong| wrong.path == source.path)
}

/// Sets the verdict and what explains it, unless every trial passed. Gives the smaller runs of a case
/// that went over a limit.
fn study_failure(
    examiner: &Examiner<'_>,
    batched: &Batched,
    report: &mut Report,
    events: &mut dyn Events,
) -> Result<Vec<Rung>> {
    let mut rungs = Vec::new();
    let Some(worst) = examine::worst(&report.trials) else { return Ok(rungs) };
    let mut counterexample = Counterexample { trial: worst.clone(), shrunk_in: None, saved: None };
    if worst.verdict.is_over_a_limit() {
        events.send(Event::Verdict(worst.verdict));
        events.send(Stage::Measuring.begins());
        if let Some((Waste { id, explanation, .. }, map)) =
            waste::name(examiner, &report.trials, worst)?
        {
            let (id, explanation) = (id.to_owned(), Some(explanation));
            report.mistake = Some(NamedMistake { id, explanation, annotation: None });
            (report.visits, report.growth) = (map, Some(Growth::Exponential));
        } else {
            (report.growth, rungs) = growth::measure(examiner, &report.trials, worst)?;
        }
    } else if examiner.suite.is_replay() {
        events.send(Event::Verdict(worst.verdict));
    } else {
        events.send(Stage::Naming.begins());
        let suspicion = Suspicion::of(&examiner.suite.problem, &report.trials)?;
        let starts = shrink::starts(&report.trials, &suspicion)?;
        events.send(Event::Verdict(starts[0].trial.verdict));
        events.send(Stage::Shrinking.begins());
        let (failure, runs) = shrink::counterexample(examiner, batched, &starts, &suspicion)?;
        report.mistake = failure.model.and_then(|model| suspicion.name(model, &failure.trial.case));
        (counterexample.trial, counterexample.shrunk_in) = (failure.trial, runs);
    }
    report.verdict = counterexample.trial.verdict;
    report.hints = hints::about(
        &counterexample.trial,
        &report.trials,
        examiner.limits,
        report.mistake.is_some(),
    );
    report.machine_hints =
        machine::hints(&counterexample.trial, examiner.limits, report.source.is_none());
    report.checker_message = examiner.checker_message(&counterexample.trial)?;
    report.counterexample = Some(counterexample);
    Ok(rungs)
}

fn study_source(
    subject: &Subject<'_>,
    scrutiny: Scrutiny,
    rungs: &[Rung],
    report: &mut Report,
    events: &mut dyn Events,
) -> Result<()> {
    if report.verdict.is_wrong() {
        shared_rows::name(subject.examiner, subject.runner, subject.source, report)?;
    }
    if scrutiny == Scrutiny::VerdictOnly {
        report.findings.clear();
        return Ok(());
    }
    events.send(Stage::FindingLines.begins());
    lines::find(subject, report, rungs, scrutiny == Scrutiny::Strict)
}
