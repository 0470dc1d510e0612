//! Runs a program through the suite, and stops as soon as more cases could tell nothing new.

use std::sync::Arc;
use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::text::{Text, excerpt};

use crate::cancel::Cancel;
use crate::events::{Event, Events, Stage};
use crate::parallel;
use crate::report::Trial;
use crate::runner::{Job, Program, Run};
use crate::suite::{Case, Origin, Suite, Weight};
use crate::sys::Limits;
use crate::verdict::{SHOWN_BYTES, Verdict, objection, try_keeping, try_program};

/// Judging stops when this many small cases, or this many of any size, have gone over a limit.
const MOST_SMALL_EXCESSES: usize = 2;
const MOST_EXCESSES: usize = 4;
/// A program that is known to be wrong runs on only for evidence, which larger cases do not add.
const MOST_CELLS_FOR_EVIDENCE: usize = 400;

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

fn is_known_wrong(trials: &[Trial]) -> bool {
    trials.iter().any(|trial| trial.verdict.is_wrong())
}

impl Examiner<'_> {
    pub fn run_suite(&self, events: &mut dyn Events) -> Result<Vec<Trial>> {
        let (timed, mut quick): (Vec<_>, Vec<_>) =
            self.suite.first.iter().partition(|case| case.weight == Weight::Timed);
        // Some known mistakes hang on some small inputs, and must show their wrong answers first.
        let rules = &self.suite.problem.rules;
        quick.sort_by_cached_key(|case| {
            (!case.is_small(), case.is_small() && rules.may_hang(&case.input))
        });
        events.send(Event::Stage { stage: Stage::SmallCases, steps: quick.len() });
        let mut trials = self.run_side_by_side(&quick, events)?;
        if is_known_wrong(&trials) {
            self.add_evidence(&timed, &mut trials, events)?;
        }
        if worst(&trials).is_some() {
            return Ok(trials);
        }
        events.send(Stage::MakingLargeCases.begins());
        let timed: Vec<_> = timed.into_iter().chain(self.suite.largest(self.cancel)?).collect();
        events.send(Event::Stage { stage: Stage::LargeCases, steps: timed.len() });
        for case in timed {
            let trial = self.try_case(case, self.limits)?;
            let is_decisive = trial.verdict.is_wrong()
                || (trial.verdict.is_over_a_limit() && case.can_be_resized());
            events.send(Event::Case(&trial));
            events.send(Event::Steps(1));
            trials.push(trial);
            if is_decisive {
                break;
            }
        }
        Ok(trials)
    }

    /// The results do not depend on the number of cores: a batch is read in order, and what lies
    /// past a reason to stop is dropped.
    fn run_side_by_side(
        &self,
        cases: &[&Arc<Case>],
        events: &mut dyn Events,
    ) -> Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        let is_wanted = |case: &Case, trials: &[Trial]| {
            case.input.measure().cells <= MOST_CELLS_FOR_EVIDENCE || !is_known_wrong(trials)
        };
        for batch in cases.chunks(parallel::width()) {
            let limits =
                if is_known_wrong(&trials) { self.short_limits(&trials) } else { self.limits };
            let wanted: Vec<_> = batch.iter().filter(|case| is_wanted(case, &trials)).collect();
            for trial in parallel::map(&wanted, |case| self.try_case(case, limits)) {
                let trial = trial?;
                if is_wanted(&trial.case, &trials) {
                    events.send(Event::Case(&trial));
                    trials.push(trial);
                }
                let excesses = || trials.iter().filter(|trial| trial.verdict.is_over_a_limit());
                let small = excesses().filter(|trial| trial.case.is_small()).count();
                if small >= MOST_SMALL_EXCESSES || excesses().count() >= MOST_EXCESSES {
                    return Ok(trials);
                }
            }
            events.send(Event::Steps(batch.len()));
        }
        Ok(trials)
    }

    /// Where even the largest board is small, as in sudoku, the cases that an author wrote to tell
    /// mistakes apart are among the timed ones.
    fn add_evidence(
        &self,
        timed: &[&Arc<Case>],
        trials: &mut Vec<Trial>,
        events: &mut dyn Events,
    ) -> Result<()> {
        for case in timed {
            if matches!(case.origin, Origin::Authored(_))
                && case.input.measure().cells <= MOST_CELLS_FOR_EVIDENCE
            {
                let trial = self.try_case(case, self.short_limits(trials))?;
                let is_over_a_limit = trial.verdict.is_over_a_limit();
                events.send(Event::Case(&trial));
                trials.push(trial);
                if is_over_a_limit {
                    break;
                }
            }
        }
        Ok(())
    }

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
