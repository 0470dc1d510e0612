//! Runs a program through the suite, and stops as soon as more cases could tell nothing new.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gridkata_core::failure::Result;

use super::batches::Batched;
use super::examine::{Examiner, MOST_CELLS_FOR_EVIDENCE, worst};
use super::waste::Explosion;
use crate::cancel::Cancel;
use crate::events::{Event, Events, Stage};
use crate::parallel::{self, Lanes};
use crate::report::Trial;
use crate::suite::{Case, Origin, Weight};
use crate::sys::Limits;
use crate::verdict::Verdict;

/// Judging stops when this many small cases, or this many of any size, have gone over a limit.
const MOST_SMALL_EXCESSES: usize = 2;
const MOST_EXCESSES: usize = 4;
/// A case on which the work may explode is put off after this time.
const PATIENCE: Duration = Duration::from_millis(500);
/// Once the work is known to explode, judging stops when this many cases have been put off.
const MOST_PUT_OFF: usize = 8;
/// More large cases than this at once would compete for memory.
const LARGE_LANES: usize = 2;

/// What became of a case.
enum Tried {
    Done(Trial),
    /// It was stopped long before the limit, so nothing is known of it.
    PutOff,
    Unwanted,
}

/// Why a list of cases was not run to its end.
enum Stop {
    EnoughExcesses,
    PutOff(Arc<Case>),
    /// The case that was to show an explosion kept within the limits.
    NoExplosion,
}

struct Trials<'a> {
    examiner: &'a Examiner<'a>,
    batched: &'a Batched,
    events: &'a mut dyn Events,
    done: Vec<Trial>,
}

/// Also gives the trials that came from batches.
pub fn run_suite(
    examiner: &Examiner<'_>,
    events: &mut dyn Events,
) -> Result<(Vec<Trial>, Batched)> {
    let suite = examiner.suite;
    let (mut timed, mut quick): (Vec<_>, Vec<_>) =
        suite.first.iter().cloned().partition(|case| case.weight == Weight::Timed);
    // Some known mistakes hang on some small inputs, and must show their wrong answers first.
    quick.sort_by_cached_key(|case| {
        (!case.is_small(), case.is_small() && suite.problem.rules.may_hang(&case.input))
    });
    events.send(Event::Stage { stage: Stage::SmallCases, steps: quick.len() });
    let batched = Batched::run(examiner, &quick, events)?;
    let mut trials = Trials { examiner, batched: &batched, events, done: Vec::new() };
    trials.run_quick(&quick)?;
    if is_known_wrong(&trials.done) {
        trials.add_evidence(&timed)?;
    } else if worst(&trials.done).is_none() {
        trials.events.send(Stage::MakingLargeCases.begins());
        timed.extend_from_slice(suite.largest(examiner.cancel)?);
        trials.run_timed(&timed)?;
    }
    Ok((trials.done, batched))
}

fn is_known_wrong(trials: &[Trial]) -> bool {
    trials.iter().any(|trial| trial.verdict.is_wrong())
}

impl Trials<'_> {
    fn run_quick(&mut self, cases: &[Arc<Case>]) -> Result<()> {
        let Examiner { suite, limits, .. } = *self.examiner;
        let may_explode = !suite.problem.rules.wastes().is_empty() && limits.time >= 4 * PATIENCE;
        let is_hurried = |case: &Case| may_explode && !case.is_small();
        let Some(Stop::PutOff(slow)) = self.run(cases, None, &is_hurried)? else { return Ok(()) };
        let has_exploded = match Explosion::on(suite, &slow) {
            Some(explosion) => self.run_exploding(&explosion, &self.untried(cases))?,
            None => false,
        };
        if !has_exploded {
            self.run(&self.untried(cases), None, &|_| false)?;
        }
        self.done.sort_by_cached_key(|trial| {
            cases.iter().position(|case| Arc::ptr_eq(case, &trial.case))
        });
        Ok(())
    }

    /// The program was slow where a known mistake explodes. So a case on which that mistake stands
    /// no chance comes next. If it goes over a limit, the growth is plain, and no other case on which
    /// the mistake explodes is waited for.
    fn run_exploding(&mut self, explosion: &Explosion<'_>, cases: &[Arc<Case>]) -> Result<bool> {
        let Some(at) = cases.iter().position(|case| explosion.is_hopeless_on(case)) else {
            return Ok(false);
        };
        let mut cases = cases.to_vec();
        cases[..=at].rotate_right(1);
        let hopeless = &cases[0];
        let is_hurried = |case: &Case| !std::ptr::eq(case, &**hopeless) && explosion.is_on(case);
        let stop = self.run(&cases, Some(hopeless), &is_hurried)?;
        Ok(!matches!(stop, Some(Stop::NoExplosion)))
    }

    fn untried(&self, cases: &[Arc<Case>]) -> Vec<Arc<Case>> {
        let is_untried =
            |case: &&Arc<Case>| !self.done.iter().any(|trial| Arc::ptr_eq(&trial.case, case));
        cases.iter().filter(is_untried).cloned().collect()
    }

    /// The results do not depend on the number of cores: they are read in order, and what lies past a
    /// reason to stop is dropped. The first case that is put off is such a reason, unless the list opens
    /// with a `hopeless` one.
    fn run(
        &mut self,
        cases: &[Arc<Case>],
        hopeless: Option<&Arc<Case>>,
        is_hurried: &(dyn Fn(&Case) -> bool + Sync),
    ) -> Result<Option<Stop>> {
        let (examiner, batched) = (self.examiner, self.batched);
        // Set once the program is known to be wrong.
        let short_limits = Mutex::new(self.limits_for_evidence());
        let short_limits = || short_limits.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |case: &Arc<Case>, cancel: &Cancel| {
            let (examiner, short) = (Examiner { cancel, ..*examiner }, *short_limits());
            Ok(match (batched.trial_of(case), short) {
                (Some(trial), _) => Tried::Done(trial.clone()),
                (_, Some(_)) if !is_evidence(case) => Tried::Unwanted,
                (_, None) if is_hurried(case) => hurry(&examiner, case)?,
                _ => Tried::Done(examiner.try_case(case, short.unwrap_or(examiner.limits))?),
            })
        };
        let mut put_off = 0;
        Lanes::all().work(cases, examiner.cancel, work, |case, tried| {
            match tried {
                _ if is_known_wrong(&self.done) && !is_evidence(case) => {}
                Tried::Done(trial) => {
                    let is_hopeless = hopeless.is_some_and(|own| Arc::ptr_eq(own, case));
                    let refutes = is_hopeless && !trial.verdict.is_over_a_limit();
                    self.add(trial);
                    *short_limits() = self.limits_for_evidence();
                    if refutes {
                        return Break(Stop::NoExplosion);
                    }
                }
                Tried::PutOff => {
                    put_off += 1;
                    if hopeless.is_none() || put_off == MOST_PUT_OFF {
                        return Break(Stop::PutOff(Arc::clone(case)));
                    }
                }
                Tried::Unwanted => {}
            }
            self.events.send(Event::Steps(usize::from(batched.trial_of(case).is_none())));
            self.unless_enough_excesses()
        })
    }

    fn limits_for_evidence(&self) -> Option<Limits> {
        is_known_wrong(&self.done).then(|| self.examiner.short_limits(&self.done))
    }

    fn unless_enough_excesses(&self) -> ControlFlow<Stop> {
        let excesses = || self.done.iter().filter(|trial| trial.verdict.is_over_a_limit());
        let small = excesses().filter(|trial| trial.case.is_small()).count();
        if small >= MOST_SMALL_EXCESSES || excesses().count() >= MOST_EXCESSES {
            return Break(Stop::EnoughExcesses);
        }
        Continue(())
    }

    /// Where even the largest board is small, as in sudoku, the cases that an author wrote to tell
    /// mistakes apart are among the timed ones.
    fn add_evidence(&mut self, timed: &[Arc<Case>]) -> Result<()> {
        for case in timed {
            if matches!(case.origin, Origin::Authored(_)) && is_evidence(case) {
                let trial = self.examiner.try_case(case, self.examiner.short_limits(&self.done))?;
                let is_over_a_limit = trial.verdict.is_over_a_limit();
                self.add(trial);
                if is_over_a_limit {
                    break;
                }
            }
        }
        Ok(())
    }

    /// A neighbour may slow a run down, so a run has one only for the first third of the limit. That
    /// costs it less than the quarter by which it may miss the limit and be tried again.
    fn run_timed(&mut self, cases: &[Arc<Case>]) -> Result<()> {
        let examiner = self.examiner;
        self.events.send(Event::Stage { stage: Stage::LargeCases, steps: cases.len() });
        let count = parallel::width().min(LARGE_LANES);
        let lanes = Lanes { count, alone_after: examiner.limits.time / 3 };
        let work = |case: &Arc<Case>, cancel: &Cancel| {
            Examiner { cancel, ..*examiner }.try_case(case, examiner.limits)
        };
        let take = |case: &Arc<Case>, trial: Trial| {
            let is_decisive = trial.verdict.is_wrong()
                || (trial.verdict.is_over_a_limit() && case.can_be_resized());
            self.add(trial);
            self.events.send(Event::Steps(1));
            if is_decisive { Break(()) } else { Continue(()) }
        };
        lanes.work(cases, examiner.cancel, work, take).map(drop)
    }

    fn add(&mut self, trial: Trial) {
        let before = worst(&self.done).map(|own| own.verdict);
        self.events.send(Event::Case(&trial));
        self.done.push(trial);
        if let Some(now) = worst(&self.done).filter(|now| Some(now.verdict) != before) {
            self.events.send(Event::SoFar(now.verdict));
        }
    }
}

fn is_evidence(case: &Case) -> bool {
    case.input.measure().cells <= MOST_CELLS_FOR_EVIDENCE
}

fn hurry(examiner: &Examiner<'_>, case: &Arc<Case>) -> Result<Tried> {
    let trial = examiner.try_case(case, Limits { time: PATIENCE, ..examiner.limits })?;
    Ok(if trial.verdict == Verdict::TimeLimit { Tried::PutOff } else { Tried::Done(trial) })
}
