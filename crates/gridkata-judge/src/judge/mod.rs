//! Judges programs: runs the suite, then names, shrinks and explains what they fail.

mod each;
mod study;

use std::sync::{Arc, OnceLock};

use gridkata_core::failure::Result;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Text, text};

use crate::cancel::Cancel;
use crate::events::{Event, Events, Stage};
use crate::report::Report;
use crate::runner::Runner;
use crate::submission::{Prepared, Submission};
use crate::suite::{Origin, Selection, Suite};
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

    pub fn suite(&self, events: &mut dyn Events, cancel: &Cancel) -> Result<&Suite> {
        if let Some(suite) = self.suite.get() {
            return Ok(suite);
        }
        let suite = make_suite(&self.problem, &self.selection, events, cancel)?;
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

    /// Why an AC on this problem says little, as far as its cases are made yet.
    pub fn weaknesses(&self) -> Vec<Text> {
        self.suite.get().and_then(Suite::strength).map_or_else(Vec::new, |own| own.warnings())
    }

    fn report(
        &self,
        submission: &Submission,
        prepared: Prepared,
        events: &mut dyn Events,
        cancel: &Cancel,
    ) -> Result<Report> {
        let suite = self.suite(events, cancel)?;
        let mut report = study::report(suite, &*self.runner, submission, prepared, events, cancel)?;
        if report.verdict == Verdict::Accepted {
            report.warnings.extend(self.weaknesses());
        }
        report.hints.extend(self.wide_answer(&report));
        Ok(report)
    }

    /// A search may drive an answer past a promise that the problem's author did not declare.
    fn wide_answer(&self, report: &Report) -> Option<Text> {
        let case = &report.counterexample.as_ref()?.trial.case;
        let mut numbers =
            case.answer.as_str().split_ascii_whitespace().flat_map(str::parse::<i128>);
        let is_undeclared = matches!(case.origin, Origin::Varied(_) | Origin::Searched)
            && !self.problem.manifest().bounds_the_answer();
        (is_undeclared && numbers.any(|number| i32::try_from(number).is_err())).then(|| text!(
            "This answer needs more than 32 bits. If the statement promises a smaller one, the case is unfair: ask the problem's author to declare `answer`.",
            "이 답은 32비트 정수에 들어가지 않습니다. 지문이 더 작은 답을 보장한다면 잘못된 테스트이니, 출제자에게 `answer`를 선언해 달라고 하세요."
        ))
    }
}

/// A problem's cases, for a caller that judges nothing.
pub fn make_suite(
    problem: &Arc<Problem>,
    selection: &Selection,
    events: &mut dyn Events,
    cancel: &Cancel,
) -> Result<Suite> {
    events.send(Stage::MakingCases.begins());
    let mut shown = None;
    let mut on_progress = |percent: usize| {
        if shown.is_none() {
            events.send(Event::Stage { stage: Stage::Searching, steps: 100 });
        }
        events.send(Event::Steps(percent - shown.replace(percent).unwrap_or(0)));
    };
    Suite::new(Arc::clone(problem), selection, &mut on_progress, cancel)
}
