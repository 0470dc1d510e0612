//! Finds the lines of a program that explain its verdict. A wrong line is worse than none.
//!
//! Each kind of finding comes from runs of its own, under the usual guards, and within the usual
//! limits or tighter ones. Only [`make_strict`] changes a verdict.

mod compiler;
mod crash;
mod memory;
mod subject;
mod time;
mod undefined;

use std::sync::Arc;

use gridkata_core::failure::Result;
use gridkata_core::text::{Lang, text};

pub use self::subject::Subject;
use self::undefined::Fault;
use super::growth::Rung;
use crate::parallel;
use crate::report::{Counterexample, Finding, FindingKind, Report, Trial};
use crate::verdict::Verdict;

/// More would bury the first.
const MOST_FINDINGS: usize = 5;

/// Adds the findings to a report that has its verdict. `rungs` are smaller copies of a slow case.
pub fn find(
    subject: &Subject<'_>,
    report: &mut Report,
    rungs: &[Rung],
    is_strict: bool,
) -> Result<()> {
    let failed = report.counterexample.as_ref().map(|own| &own.trial);
    let (excess, faults) = parallel::aside(
        || failed.map_or(Ok(Vec::new()), |failed| about_excess(subject, report, failed, rungs)),
        || undefined::search(subject, report, is_strict),
    );
    let (mut findings, faults) = (excess?, faults?);
    findings.extend(faults.iter().filter_map(|fault| fault.finding(subject, report)));
    findings.dedup_by_key(|own| (own.kind, own.line));
    if let Some(failed) = failed.filter(|own| own.verdict.is_wrong()) {
        let crash = crash::find(subject, failed, &faults)?;
        // The cause comes before the crash, and the crash before a fault on another input.
        let is_cause = faults.first().is_some_and(|own| own.is_on(failed) && own.is_undefined());
        findings.splice(usize::from(is_cause)..usize::from(is_cause), crash);
    }
    // A function that lacks its `return` is warned of at its end, and caught at its start.
    let is_repeated = |warning: &Finding| {
        let names_return = |own: &Finding| own.message.get(Lang::En).contains("`return`");
        findings.iter().any(|own| {
            own.kind == FindingKind::Undefined
                && (own.line == warning.line || names_return(own) && names_return(warning))
        })
    };
    let mut warnings = compiler::warnings(subject, report.verdict);
    warnings.retain(|warning| !is_repeated(warning));
    report.findings.extend(findings.into_iter().chain(warnings));
    report.findings.truncate(MOST_FINDINGS);
    if is_strict && report.verdict == Verdict::Accepted {
        make_strict(report, faults);
    }
    Ok(())
}

fn about_excess(
    subject: &Subject<'_>,
    report: &Report,
    failed: &Trial,
    rungs: &[Rung],
) -> Result<Vec<Finding>> {
    // Where the work explodes, the busiest line is not the one to change.
    if report.mistake.is_some() || !failed.verdict.is_over_a_limit() {
        return Ok(Vec::new());
    }
    if let Some(recursion) = crash::endless_recursion(subject, failed)? {
        return Ok(vec![recursion]);
    }
    match failed.verdict {
        Verdict::TimeLimit => time::find(subject, report, failed, rungs),
        Verdict::MemoryLimit => memory::find(subject, failed, rungs),
        _ => Ok(Vec::new()),
    }
}

/// Fails the program on the smallest input that showed undefined behaviour.
fn make_strict(report: &mut Report, faults: Vec<Fault>) {
    let undefined = faults.into_iter().filter(Fault::is_undefined);
    let Some(fault) = undefined.min_by_key(|own| own.case.input.text().len()) else { return };
    let mut trial = fault.into_trial();
    if let Some(passed) = report.trials.iter_mut().find(|own| Arc::ptr_eq(&own.case, &trial.case)) {
        passed.verdict = trial.verdict;
        trial.run.output.clone_from(&passed.run.output);
    }
    report.hints.push(text!(
        "The output is from the ordinary build. With `--strict`, a second build stops at undefined behaviour.",
        "출력은 일반 빌드에서 나온 것입니다. `--strict`에서는 따로 빌드한 프로그램이 정의되지 않은 동작에서 멈춥니다."
    ));
    report.verdict = trial.verdict;
    report.counterexample = Some(Counterexample { trial, shrunk_in: None, saved: None });
}
