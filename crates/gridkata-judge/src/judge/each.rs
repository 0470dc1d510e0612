//! Judges many programs on one suite.

use gridkata_core::failure::Result;

use super::Judge;
use crate::cancel::Cancel;
use crate::events::{Event, Events, Stage};
use crate::parallel;
use crate::report::Report;
use crate::submission::Submission;

impl Judge {
    /// Judges programs one after another, and builds a few at a time. Each report is handed to
    /// `take` as soon as it is done, so the memory needed does not grow with their number.
    ///
    /// A program that cannot be read, built or run has a failure of its own, and does not stop the
    /// rest. The whole job fails only if there is no suite, or if it is cancelled.
    pub fn judge_in_turn(
        &self,
        submissions: &[Submission],
        events: &mut dyn Events,
        cancel: &Cancel,
        mut take: impl FnMut(&Submission, Result<Report>),
    ) -> Result<()> {
        let (mut number, count) = (0, submissions.len());
        for batch in submissions.chunks(parallel::width()) {
            cancel.check()?;
            events.send(Stage::Compiling.begins());
            let build =
                |own: &Submission| own.build(&*self.runner, self.selection.seed.is_some(), cancel);
            let build_all = || parallel::map(batch, build);
            let (built, suite) = parallel::both(build_all, || self.suite(events, cancel));
            suite?;
            for (submission, built) in batch.iter().zip(built) {
                number += 1;
                events.send(Event::Program { name: &submission.name(), number, count });
                let report = built.and_then(|built| self.report(submission, built, events, cancel));
                // What was cut short says nothing about the program.
                cancel.check()?;
                take(submission, report);
            }
        }
        Ok(())
    }

    /// Like [`judge_in_turn`](Self::judge_in_turn), but keeps every report.
    pub fn judge_each(
        &self,
        submissions: &[Submission],
        events: &mut dyn Events,
        cancel: &Cancel,
    ) -> Result<Vec<Result<Report>>> {
        let mut reports = Vec::new();
        self.judge_in_turn(submissions, events, cancel, |_, report| reports.push(report))?;
        Ok(reports)
    }
}
