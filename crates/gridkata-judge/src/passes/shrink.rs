//! Makes a failing input small enough to work by hand.
//!
//! Core proposes valid edits, the boldest first. The search keeps any edit after which the program
//! still fails, and goes round the list until a whole lap keeps none or the budget is spent.
//! The budget counts inputs, not seconds, so the result is the same on every machine.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use gridkata_core::failure::Result;
use gridkata_core::input::Input;
use gridkata_core::problem::Model;

use super::batches::{self, Batched};
use super::examine::Examiner;
use super::lookahead::Lookahead;
use super::name::Suspicion;
use crate::parallel::in_order;
use crate::report::Trial;
use crate::suite::Case;

/// In small inputs. A large input, or one that hangs, counts as many.
const BUDGET: usize = 600;
const CELLS_PER_RUN: usize = 150_000;
const COST_OF_A_HANG: usize = 60;
/// Candidates that are tried side by side. It is fixed, so that more cores change no result.
const WIDTH: usize = 2;
/// Greedy search can stall, so it starts again from other failures until it gets this far.
const HAND_SIZE: usize = 36;
const MOST_STARTS: usize = 4;

/// A trial, with the model of the suspected mistake that accounts for it, if any does.
#[derive(Clone)]
pub struct Explained {
    pub trial: Trial,
    pub model: Option<Model>,
}

/// The plainest failure found, and the runs that it took if it is none of the [`starts`].
pub fn counterexample(
    examiner: &Examiner<'_>,
    batched: &Batched,
    starts: &[Explained],
    suspicion: &Suspicion<'_>,
) -> Result<(Explained, Option<usize>)> {
    if batched.is_empty() {
        return Search::new(examiner, suspicion, None).plainest(starts);
    }
    let ahead = Some(Lookahead::default());
    let (best, runs) = Search::new(examiner, suspicion, ahead).plainest(starts)?;
    if let Some(trial) = batches::repeat(examiner, &best.trial)? {
        return Ok((Explained { trial, ..best }, runs));
    }
    // A batch has misled the search. It starts again, from a failure that an ordinary run has shown.
    let trial = batched.confirmed_with(best.trial.verdict).unwrap_or(&starts[0].trial).clone();
    let start = Explained { model: suspicion.model_for(&trial)?, trial };
    Search::new(examiner, suspicion, None).plainest(&[start])
}

fn fingerprint(input: &Input) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input.text())
}

fn size(trial: &Trial) -> (usize, usize) {
    let input = &trial.case.input;
    (input.measure().cells + 10 * input.measure().records, input.text().len())
}

/// The smallest failures, of those that the suspicion explains if it explains any. There is at
/// least one, and all have the verdict that shrinking keeps.
pub fn starts(trials: &[Trial], suspicion: &Suspicion<'_>) -> Result<Vec<Explained>> {
    let mut failures: Vec<&Trial> =
        trials.iter().filter(|trial| trial.verdict.is_wrong()).collect();
    let mut first_explained = None;
    for trial in &failures {
        if suspicion.model_for(trial)?.is_some() {
            first_explained = Some(trial.verdict);
            break;
        }
    }
    // The verdict is that of the first failure, as at an online judge.
    let verdict = first_explained.unwrap_or(failures[0].verdict);
    failures.retain(|trial| trial.verdict == verdict);
    failures.sort_by_key(|trial| size(trial));

    let mut starts = Vec::new();
    for &trial in &failures {
        let model = suspicion.model_for(trial)?;
        if model.is_some() || first_explained.is_none() {
            starts.push(Explained { trial: trial.clone(), model });
        }
        if starts.len() == MOST_STARTS {
            break;
        }
    }
    // A teacher's wrong solution need not do the same when it is asked again.
    if starts.is_empty() {
        starts.push(Explained { trial: failures[0].clone(), model: None });
    }
    Ok(starts)
}

struct Search<'a> {
    examiner: &'a Examiner<'a>,
    suspicion: &'a Suspicion<'a>,
    /// The hashes of the inputs that were considered.
    tried: HashSet<u64>,
    spent: usize,
    runs: usize,
    /// None if the program gets only ordinary runs.
    ahead: Option<Lookahead>,
}

impl<'a> Search<'a> {
    fn new(
        examiner: &'a Examiner<'a>,
        suspicion: &'a Suspicion<'a>,
        ahead: Option<Lookahead>,
    ) -> Self {
        Self { examiner, suspicion, tried: HashSet::new(), spent: 0, runs: 0, ahead }
    }

    fn plainest(mut self, starts: &[Explained]) -> Result<(Explained, Option<usize>)> {
        let mut best = self.descend(&starts[0])?;
        for start in &starts[1..] {
            if best.trial.case.input.measure().cells > HAND_SIZE {
                best = std::cmp::min_by_key(best, self.descend(start)?, |own| size(&own.trial));
            }
        }
        let is_shrunk = starts.iter().all(|own| !Arc::ptr_eq(&own.trial.case, &best.trial.case));
        Ok((best, is_shrunk.then_some(self.runs)))
    }

    fn descend(&mut self, start: &Explained) -> Result<Explained> {
        let (mut best, mut position) = (start.clone(), 0);
        while let Some((better, found_at)) = self.improve(&best, position)? {
            (best, position) = (better, found_at);
        }
        Ok(best)
    }

    /// One lap of the edits, from where the last success stood: its like will often work again.
    fn improve(&mut self, best: &Explained, position: usize) -> Result<Option<(Explained, usize)>> {
        let input = &best.trial.case.input;
        let (edits, own) = (input.edits(), self.examiner.suite.problem.rules.simpler_inputs(input));
        let count = own.as_ref().map_or(edits.len(), Vec::len);
        let candidate = |index: usize| match &own {
            Some(inputs) => Some(inputs[index].clone()),
            None => input.edited(&edits[index]),
        };
        let position = if position < count { position } else { 0 };
        let mut lap = (position..count).chain(0..position);
        while self.spent < BUDGET {
            let mut batch = Vec::new();
            while batch.len() < WIDTH
                && let Some(index) = lap.next()
            {
                if let Some(edited) = candidate(index)
                    && self.is_new(&edited)
                {
                    batch.push((index, edited));
                }
            }
            if batch.is_empty() {
                break;
            }
            // Where a model sifts the candidates, few are run, and most of those succeed.
            if let Some(ahead) = self.ahead.as_mut().filter(|_| best.model.is_none()) {
                let later = lap.clone().filter_map(candidate);
                let later = later.filter(|own| !self.tried.contains(&fingerprint(own)));
                let due = batch.iter().map(|(_, own)| own.clone());
                ahead.run(self.examiner, due.collect(), later)?;
            }
            let attempts =
                in_order(&batch, self.examiner.cancel, |(_, own)| self.attempt(best, own))?;
            let mut found = None;
            for ((index, input), attempt) in batch.iter().zip(attempts) {
                self.spent += 1 + input.measure().cells / CELLS_PER_RUN;
                let Some(attempt) = attempt else { continue };
                self.runs += 1;
                self.spent += COST_OF_A_HANG * usize::from(attempt.trial.verdict.is_over_a_limit());
                let fails_alike = attempt.trial.verdict == best.trial.verdict
                    && (attempt.model.is_some() || best.model.is_none());
                if fails_alike && found.is_none() {
                    found = Some((attempt, *index));
                }
            }
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn is_new(&mut self, input: &Input) -> bool {
        self.tried.insert(fingerprint(input))
    }

    /// None if the input breaks a constraint, or if the mistake that explains `best` would pass it.
    fn attempt(&self, best: &Explained, input: &Input) -> Result<Option<Explained>> {
        let (rules, old) = (&self.examiner.suite.problem.rules, &best.trial.case);
        if rules.broken_constraint(input)?.is_some() {
            return Ok(None);
        }
        let case =
            Case::new(old.name.clone(), old.origin.clone(), input.clone(), rules.answer(input)?);
        let forecast = self.suspicion.forecast(&case)?;
        if best.model.is_some() && forecast.as_ref().is_some_and(|own| !own.expects_failure()) {
            return Ok(None);
        }
        let limits = self.examiner.short_limits(std::slice::from_ref(&best.trial));
        let trial = match self.ahead.as_ref().and_then(|ahead| ahead.run_of(input)) {
            Some(run) => self.examiner.trial_of(&Arc::new(case), run.clone())?,
            None => self.examiner.try_case(&Arc::new(case), limits)?,
        };
        let model = forecast.and_then(|own| own.model_for(&trial.outcome(), &trial.case.answer));
        Ok(Some(Explained { trial, model }))
    }
}
