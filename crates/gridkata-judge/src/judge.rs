//! Judges programs: runs the suite, then names, shrinks and explains what they fail.

use std::sync::{Arc, OnceLock};

use gridkata_core::failure::Result;
use gridkata_core::problem::Problem;

use crate::cancel::Cancel;
use crate::events::{Event, Events, Stage};
use crate::language::Language;
use crate::parallel;
use crate::passes::examine::{self, Examiner};
use crate::passes::name::Suspicion;
use crate::passes::{growth, hints, shrink};
use crate::report::{Counterexample, Report};
use crate::runner::{Built, Runner, limits_of};
use crate::submission::Submission;
use crate::suite::{Selection, Suite};
use crate::sys::Limits;
use crate::verdict::Verdict;

/// One problem with its suite, which is made once and serves every program.
pub struct Judge {
    problem: Arc<Problem>,
    runner: Arc<dyn Runner>,
    selection: Selection,
    suite: OnceLock<Suite>,
}

impl Judge {
    pub fn new(problem: Arc<Problem>, runner: Arc<dyn Runner>, selection: Selection) -> Self {
        Self { problem, runner, selection, suite: OnceLock::new() }
    }

    pub fn suite(&self, cancel: &Cancel) -> Result<&Suite> {
        if let Some(suite) = self.suite.get() {
            return Ok(suite);
        }
        let suite = Suite::new(Arc::clone(&self.problem), &self.selection, cancel)?;
        Ok(self.suite.get_or_init(|| suite))
    }

    /// A failure is no verdict: the source cannot be read, a toolchain is missing, the problem is at
    /// fault, or the job was cancelled.
    pub fn judge(
        &self,
        submission: &Submission,
        events: &mut dyn Events,
        cancel: &Cancel,
    ) -> Result<Report> {
        self.judge_each(std::slice::from_ref(submission), events, cancel)?.swap_remove(0)
    }

    /// Judges programs one after another, and builds a few at a time. One that cannot be built has
    /// a failure of its own, and does not stop the rest.
    pub fn judge_each(
        &self,
        submissions: &[Submission],
        events: &mut dyn Events,
        cancel: &Cancel,
    ) -> Result<Vec<Result<Report>>> {
        let mut reports = Vec::new();
        for batch in submissions.chunks(parallel::width()) {
            events.send(Stage::Compiling.begins());
            let build_all = || parallel::map(batch, |own| own.build(&*self.runner, cancel));
            let (built, suite) = parallel::both(build_all, || self.suite(cancel));
            let suite = suite?;
            for (submission, built) in batch.iter().zip(built) {
                cancel.check()?;
                let (number, count) = (reports.len() + 1, submissions.len());
                events.send(Event::Program { name: &submission.name(), number, count });
                reports.push(match built {
                    Ok((built, language)) => {
                        Ok(report(suite, submission, built, language, events, cancel)?)
                    }
                    Err(failure) => Err(failure),
                });
            }
        }
        Ok(reports)
    }
}

fn report(
    suite: &Suite,
    submission: &Submission,
    built: Built,
    language: Option<Language>,
    events: &mut dyn Events,
    cancel: &Cancel,
) -> Result<Report> {
    let usual = limits_of(suite.problem.manifest(), language.as_ref());
    let limits = Limits {
        time: submission.time_limit.unwrap_or(usual.time),
        megabytes: submission.memory_limit.unwrap_or(usual.megabytes),
        ..usual
    };
    let title = language.map(|language| language.title);
    let mut report = Report::new(suite.problem.id(), submission.name(), title, limits);
    match built {
        Ok(program) => {
            let examiner = Examiner { suite, program: &*program, limits, cancel };
            report.trials = examiner.run_suite(events)?;
            study_failure(&examiner, &mut report, events)?;
            report.warnings = hints::warnings(&examiner, &report)?;
        }
        Err(error) => {
            report.verdict = Verdict::CompileError;
            report.hints.extend(error.builds_with.as_deref().map(hints::other_standard));
            report.compiler_message = Some(error.message);
        }
    }
    Ok(report)
}

/// Sets the verdict and all that explains it, unless every trial passed.
fn study_failure(
    examiner: &Examiner<'_>,
    report: &mut Report,
    events: &mut dyn Events,
) -> Result<()> {
    let Some(worst) = examine::worst(&report.trials) else { return Ok(()) };
    let mut counterexample = Counterexample { trial: worst.clone(), shrunk_in: None, saved: None };
    if worst.verdict.is_over_a_limit() {
        events.send(Stage::Measuring.begins());
        report.growth = growth::measure(examiner, &report.trials, worst)?;
    } else if !examiner.suite.is_replay() {
        events.send(Stage::Naming.begins());
        let suspicion = Suspicion::of(&examiner.suite.problem, &report.trials)?;
        events.send(Stage::Shrinking.begins());
        let (failure, runs) = shrink::counterexample(examiner, &report.trials, &suspicion)?;
        report.mistake = failure.model.and_then(|model| suspicion.name(model, &failure.trial.case));
        (counterexample.trial, counterexample.shrunk_in) = (failure.trial, runs);
    }
    report.verdict = counterexample.trial.verdict;
    report.hints = hints::about(&counterexample.trial, &report.trials);
    report.counterexample = Some(counterexample);
    Ok(())
}
