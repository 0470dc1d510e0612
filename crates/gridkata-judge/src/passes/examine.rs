//! A program, with the means to try it on any case.

use std::sync::Arc;
use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::text::{Text, excerpt};

use crate::cancel::Cancel;
use crate::report::Trial;
use crate::runner::{Job, Program, Run};
use crate::suite::{Case, Suite};
use crate::sys::Limits;
use crate::verdict::{SHOWN_BYTES, Verdict, judge_run, objection, try_keeping, try_program};

/// A program that is known to be wrong runs on only for evidence, which larger cases do not add.
pub const MOST_CELLS_FOR_EVIDENCE: usize = 400;

pub struct Examiner<'a> {
    pub suite: &'a Suite,
    pub program: &'a dyn Program,
    pub limits: Limits,
    pub cancel: &'a Cancel,
}

/// The trial that decides the verdict; none if all passed.
pub fn worst(trials: &[Trial]) -> Option<&Trial> {
    let excesses = || trials.iter().filter(|trial| trial.verdict.is_over_a_limit());
    let small = excesses().filter(|trial| trial.case.is_small());
    let wrong = trials.iter().find(|trial| trial.verdict.is_wrong());
    wrong
        .or(small.min_by_key(|trial| trial.case.input.text().len()))
        .or(excesses().find(|trial| trial.case.can_be_resized()))
        .or(excesses().next())
}

impl Examiner<'_> {
    /// Limits for runs whose time no longer matters, which cut a hang short.
    pub fn short_limits(&self, like: &[Trial]) -> Limits {
        let ended = like.iter().filter(|trial| !trial.verdict.is_over_a_limit());
        let longest = ended.map(|trial| trial.run.time).max().unwrap_or_default();
        Limits { time: self.limits.time.min(4 * longest + Duration::from_secs(1)), ..self.limits }
    }

    pub fn try_case(&self, case: &Arc<Case>, limits: Limits) -> Result<Trial> {
        self.cancel.check()?;
        let (rules, known) = (&*self.suite.problem.rules, (&case.input, &case.answer));
        let (verdict, run) = if self.suite.is_replay() {
            try_keeping(SHOWN_BYTES, rules, self.program, known, limits, self.cancel)?
        } else {
            try_program(rules, self.program, known, limits, self.cancel)?
        };
        Ok(Trial { case: Arc::clone(case), verdict, run })
    }

    /// The trial of a run that a batch made.
    pub fn trial_of(&self, case: &Arc<Case>, run: Run) -> Result<Trial> {
        let known = (&case.input, &case.answer);
        let (verdict, mut run) = judge_run(0, &*self.suite.problem.rules, known, run)?;
        run.abridge_errors();
        Ok(Trial { case: Arc::clone(case), verdict, run })
    }

    /// What the problem's checker says about a wrong answer.
    pub fn checker_message(&self, failed: &Trial) -> Result<Option<Text>> {
        let Self { suite, program, limits, cancel } = *self;
        if failed.verdict != Verdict::WrongAnswer || suite.problem.sheet.checker.is_none() {
            return Ok(None);
        }
        let (rules, known) = (&*suite.problem.rules, (&failed.case.input, &failed.case.answer));
        let said = objection(rules, program, known, &failed.run, limits, cancel)?;
        let said = said.map(|message| message.map(|words| excerpt(words, 6, 300)));
        Ok(said.filter(|message| *message != Text::default()))
    }

    pub fn run(&self, job: Job<'_>) -> Result<Run> {
        self.cancel.check()?;
        self.program.run(job, self.cancel)
    }
}
