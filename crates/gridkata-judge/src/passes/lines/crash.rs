//! The learner's own line in a stack trace, and the cause in plain words.

use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::text::{Lang, excerpt, text};

use super::subject::Subject;
use super::undefined::Fault;
use crate::clues::{CRASHES, Source};
use crate::report::{Finding, FindingKind, Trial};
use crate::runner::{Job, Run};
use crate::sys::Limits;
use crate::verdict::Verdict;

const TIME_FOR_A_TRACE: Duration = Duration::from_secs(2);
/// No recursion that ends needs this much on a small input.
const SMALL_STACK_BYTES: u64 = 16 << 20;
/// A JVM takes up to 145 MB to overflow that stack and print its trace, whatever the limit is.
const MEGABYTES_FOR_AN_OVERFLOW: u64 = 256;

/// `faults` are what the sanitizer found.
pub fn find(subject: &Subject<'_>, failed: &Trial, faults: &[Fault]) -> Result<Option<Finding>> {
    let (source, job) = (subject.source, subject.job(&failed.case.input, TIME_FOR_A_TRACE));
    if failed.verdict != Verdict::RuntimeError {
        if failed.run.hidden_exception().is_none() {
            return Ok(None);
        }
        // Of a run that ended well, only the last lines of standard error were kept.
        return Ok(in_trace(source, &subject.examiner.run(job)?));
    }
    match faults.iter().find(|fault| fault.is_on(failed) && fault.may_crash) {
        Some(fault) if fault.is_undefined() => {
            let how = failed.run.describe();
            let message = text!(
                "That is most likely why the program ends with {how}.",
                "프로그램이 비정상 종료({how})된 것은 이 때문으로 보입니다."; how
            );
            return Ok(Some(source.finding(FindingKind::Crash, Some(fault.line), message)));
        }
        Some(fault) => return Ok(explained(source, &fault.run, Some(fault.line))),
        None => {}
    }
    let finding = in_trace(source, &failed.run);
    if finding.as_ref().is_some_and(|own| own.line.is_none())
        && let Some(program) = subject.build(&source.language.tracer)?
    {
        let (run, _) = program.run(job, subject.examiner.cancel)?;
        return Ok(in_trace(source, &run).filter(|own| own.line.is_some()).or(finding));
    }
    Ok(finding)
}

/// A recursion that never ends passes a limit before it fills the usual stack, but not a small one.
pub fn endless_recursion(subject: &Subject<'_>, failed: &Trial) -> Result<Option<Finding>> {
    if !failed.case.is_small() || failed.verdict == Verdict::OutputLimit {
        return Ok(None);
    }
    let (source, tracer) = (subject.source, subject.build(&subject.source.language.tracer)?);
    let Some(program) = subject.sanitized.or(tracer.as_deref()) else { return Ok(None) };
    let job = subject.job(&failed.case.input, TIME_FOR_A_TRACE / 2);
    let megabytes = job.limits.megabytes.max(MEGABYTES_FOR_AN_OVERFLOW);
    let limits = Limits { megabytes, ..job.limits };
    let job = Job { stack_bytes: Some(SMALL_STACK_BYTES), limits, ..job };
    let (run, _) = program.run(job, subject.examiner.cancel)?;
    let overflows = CRASHES.read(&run.errors, source).is_some_and(|own| own.is_flagged);
    let message = text!(
        "This recursion does not end, even on a small input. Mark a cell before you go on from it, and check the case that stops it.",
        "작은 입력에서도 이 재귀가 끝나지 않습니다. 다음 칸으로 넘어가기 전에 방문 표시를 하는지, 종료 조건이 맞는지 확인하세요."
    );
    let kind =
        if failed.verdict == Verdict::TimeLimit { FindingKind::Time } else { FindingKind::Memory };
    let line = source.repeated_call(&run.errors).filter(|_| overflows);
    Ok(line.map(|line| source.finding(kind, Some(line), message)))
}

fn in_trace(source: Source<'_>, run: &Run) -> Option<Finding> {
    explained(source, run, source.frames(&run.errors).first().copied())
}

/// None for a program that merely exits with a code of its own.
fn explained(source: Source<'_>, run: &Run, line: Option<usize>) -> Option<Finding> {
    // What came before the exception is the program's own talk, or the quoted source.
    let start = run.exception().and_then(|own| run.errors.rfind(own)).unwrap_or(0);
    let said = format!("{}\n{}", &run.errors[start..], run.describe().get(Lang::En));
    let (line, message) = match (CRASHES.read(&said, source), run.exception()) {
        (Some(cause), _) if cause.is_flagged => {
            (source.repeated_call(&run.errors).or(line), cause.words)
        }
        (Some(cause), _) => (line, cause.words),
        (None, Some(exception)) => {
            let exception = excerpt(exception, 1, 200);
            (
                line,
                text!("The program stops with: {exception}", "다음 오류로 멈췄습니다: {exception}"),
            )
        }
        (None, None) => return None,
    };
    Some(source.finding(FindingKind::Crash, line, message))
}
