//! Runs a program on the samples or on one input, and keeps what it prints.
//!
//! Unlike a judging, a [`Tryout`] searches, shrinks and names nothing, so it takes only as long as
//! the program does.

mod json;
mod steps;

use std::sync::Arc;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::Input;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Text, text};

pub use self::json::TryoutJson;
pub use self::steps::Steps;
use crate::cancel::Cancel;
use crate::clues::Source;
use crate::events::{Events, Stage};
use crate::passes::examine::{self, Examiner};
use crate::passes::{hints, machine};
use crate::report::Trial;
use crate::runner::{CompileError, Runner, limits_of};
use crate::submission::{Prepared, Scrutiny, Submission};
use crate::suite::{Case, Selection, Suite};
use crate::sys::Limits;
use crate::verdict::{SHOWN_BYTES, Verdict, try_keeping};

/// What to run a program on.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// An input with its file's name, in place of the samples.
    pub input: Option<(String, Input)>,
    /// Set the boards on standard error against the rules.
    pub compares_steps: bool,
}

pub struct Tryout {
    pub problem: String,
    /// The source's path, or the command.
    pub program: String,
    pub limits: Limits,
    pub cases: Vec<Arc<Case>>,
    /// If there is one, no case was run.
    pub compile_error: Option<CompileError>,
    /// One for each case.
    pub trials: Vec<Trial>,
    /// One for each trial, if they were asked for.
    pub steps: Vec<Steps>,
    /// What the problem's checker said about the [failed](Self::failed) trial.
    pub checker_message: Option<Text>,
    /// Its likely causes.
    pub hints: Vec<Text>,
    /// The line of the source at which it crashed, if its stack trace names one.
    pub crash_line: Option<usize>,
}

impl Tryout {
    /// A failure is no verdict, as for [`Judge::judge`](crate::Judge::judge).
    pub fn run(
        problem: &Arc<Problem>,
        runner: &dyn Runner,
        submission: &Submission,
        plan: &Plan,
        events: &mut dyn Events,
        cancel: &Cancel,
    ) -> Result<Self> {
        if plan.compares_steps {
            steps::check_for_rounds(problem)?;
        }
        let suite = suite(problem, plan, cancel)?;
        events.send(Stage::Compiling.begins());
        let plainly = Submission { scrutiny: Scrutiny::VerdictOnly, ..submission.clone() };
        let Prepared { built, language, source, .. } = plainly.build(runner, false, cancel)?;
        let limits = submission.limits(limits_of(problem.manifest(), language.as_ref()));
        let mut tryout = Self {
            problem: problem.id().to_owned(),
            program: submission.name(),
            limits,
            cases: suite.first.clone(),
            compile_error: None,
            trials: Vec::new(),
            steps: Vec::new(),
            checker_message: None,
            hints: Vec::new(),
            crash_line: None,
        };
        match built {
            Ok(program) => {
                events.send(Stage::SmallCases.begins());
                let examiner = Examiner { suite: &suite, program: &*program, limits, cancel };
                tryout.fill(&examiner, plan.compares_steps)?;
            }
            Err(error) => tryout.compile_error = Some(error),
        }
        let crashed = tryout.failed().filter(|own| own.verdict == Verdict::RuntimeError);
        if let (Some(crashed), Some(file), Some(language)) = (crashed, &source, &language) {
            let frames = Source { file, language }.frames(&crashed.run.errors);
            tryout.crash_line = frames.first().copied();
        }
        // What was cut short says nothing about the program.
        cancel.check().map(|()| tryout)
    }

    /// The trial that decides the verdict; none if all passed.
    pub fn failed(&self) -> Option<&Trial> {
        examine::worst(&self.trials)
    }

    pub fn verdict(&self) -> Verdict {
        match self.compile_error {
            Some(_) => Verdict::CompileError,
            None => self.failed().map_or(Verdict::Accepted, |trial| trial.verdict),
        }
    }

    /// Every answer is right, and so is every board that was compared.
    pub fn is_right(&self) -> bool {
        let is_in_step = self.steps.iter().all(|own| own.difference.is_none());
        self.verdict() == Verdict::Accepted && is_in_step
    }

    fn fill(&mut self, examiner: &Examiner<'_>, compares_steps: bool) -> Result<()> {
        let Examiner { suite, program, limits, cancel } = *examiner;
        let rules = &*suite.problem.rules;
        let kept = if compares_steps { steps::MOST_BYTES } else { SHOWN_BYTES };
        for case in &suite.first {
            cancel.check()?;
            let known = (&case.input, &case.answer);
            let (verdict, run) = try_keeping(kept, rules, program, known, limits, cancel)?;
            self.trials.push(Trial { case: Arc::clone(case), verdict, run });
        }
        if compares_steps {
            self.steps = steps::compare(rules, &self.trials);
        }
        if let Some(failed) = examine::worst(&self.trials) {
            self.checker_message = examiner.checker_message(failed)?;
            self.hints = hints::about(failed, &self.trials, limits, false);
            self.hints.extend(machine::hints(failed, limits, false));
        }
        Ok(())
    }
}

fn suite(problem: &Arc<Problem>, plan: &Plan, cancel: &Cancel) -> Result<Suite> {
    if let Some(input) = &plan.input {
        let selection = Selection { seed: None, given: vec![input.clone()] };
        return Suite::new(Arc::clone(problem), &selection, &mut |_| {}, cancel);
    }
    if problem.sheet.samples.is_empty() {
        let message = text!("this problem has no sample", "이 문제에는 예제가 없습니다");
        let help = text!("give an input with `--input`", "`--input`으로 입력을 넣으세요");
        return Err(Failure::new(message).help(help));
    }
    Suite::of_samples(Arc::clone(problem))
}
