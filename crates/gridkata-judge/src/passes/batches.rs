//! Spares small cases the start of a runtime, which takes many times as long as they do.
//!
//! Their runs come from [batches](crate::runner::Program::run_batch), which are believed only as long
//! as ordinary runs agree with them. Those repeat a few passes, the first failure of each kind, and
//! the counterexample.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::input::Input;

use super::examine::{Examiner, MOST_CELLS_FOR_EVIDENCE};
use crate::cancel::Cancel;
use crate::events::{Event, Events};
use crate::parallel::{self, Lanes};
use crate::report::Trial;
use crate::runner::Run;
use crate::suite::{Case, Origin};
use crate::sys::Limits;
use crate::verdict::Verdict;

/// For one input. A longer run gains little from a batch, and its time may matter.
const LONGEST_RUN: Duration = Duration::from_millis(500);
/// The first batches are short, so that a failure shows soon.
const FIRST_SIZES: [usize; 2] = [12, 24];
const USUAL_SIZE: usize = 48;
/// Fewer cases than this do not pay for a batch.
const FEWEST_CASES: usize = 8;
const REPEATED_PASSES: usize = 4;
/// Each batch that ends early may have cost a [`LONGEST_RUN`].
pub const MOST_UNFINISHED: usize = 2;

/// The trials that need no ordinary run any more. The default has none.
#[derive(Default)]
pub struct Batched {
    /// In the order of the suite.
    entries: Vec<Entry>,
}

struct Entry {
    trial: Trial,
    /// An ordinary run did the same, and is now the trial's.
    is_confirmed: bool,
}

/// The runs of as many of the first inputs as a batch can vouch for, far within the limits.
pub fn runs(examiner: &Examiner<'_>, inputs: &[&Input], cancel: &Cancel) -> Result<Vec<Run>> {
    let (limits, texts) = (examiner.limits, Vec::from_iter(inputs.iter().map(|own| own.text())));
    let mut runs =
        examiner.program.run_batch(&texts, limits, LONGEST_RUN.min(limits.time / 4), cancel)?;
    runs.truncate(runs.iter().take_while(|run| is_easy(run, limits)).count());
    Ok(runs)
}

fn is_easy(run: &Run, limits: Limits) -> bool {
    (run.has_ended_well() || run.ending.is_crash())
        && run.time <= limits.time / 2
        && run.peak_bytes <= limits.megabytes << 19
}

/// The ordinary run of a trial's case, unless it goes otherwise.
pub fn repeat(examiner: &Examiner<'_>, trial: &Trial) -> Result<Option<Trial>> {
    let again = examiner.try_case(&trial.case, examiner.limits)?;
    let agrees = (again.verdict, &again.run.output) == (trial.verdict, &trial.run.output);
    Ok((agrees && is_easy(&again.run, examiner.limits)).then_some(again))
}

impl Entry {
    /// False if the ordinary run goes otherwise.
    fn confirm(&mut self, examiner: &Examiner<'_>) -> Result<bool> {
        if let Some(trial) = repeat(examiner, &self.trial)? {
            *self = Self { trial, is_confirmed: true };
        }
        Ok(self.is_confirmed)
    }
}

impl Batched {
    pub fn run(
        examiner: &Examiner<'_>,
        cases: &[Arc<Case>],
        events: &mut dyn Events,
    ) -> Result<Self> {
        if !examiner.program.has_batches() || cases.len() < FEWEST_CASES {
            return Ok(Self::default());
        }
        let (mut entries, mut unfinished) = (Vec::new(), 0);
        let is_wrong = AtomicBool::new(false);
        let work = |batch: &Vec<Arc<Case>>, cancel: &Cancel| {
            try_batch(&Examiner { cancel, ..*examiner }, batch, &is_wrong)
        };
        let take = |_: &Vec<Arc<Case>>, outcome: Option<(Vec<Entry>, bool)>| {
            let Some((own, is_finished)) = outcome else {
                entries.clear();
                return ControlFlow::Break(());
            };
            for failure in own.iter().filter(|entry| entry.is_confirmed) {
                events.send(Event::SoFar(failure.trial.verdict));
            }
            events.send(Event::Steps(own.len()));
            entries.extend(own);
            unfinished += usize::from(!is_finished);
            if unfinished < MOST_UNFINISHED {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        Lanes::all().work(&in_batches(examiner, cases), examiner.cancel, work, take)?;
        entries.sort_by_cached_key(|entry| {
            cases.iter().position(|case| Arc::ptr_eq(case, &entry.trial.case))
        });
        Self { entries }.confirmed(examiner)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn trial_of(&self, case: &Arc<Case>) -> Option<&Trial> {
        self.entries.iter().map(|own| &own.trial).find(|own| Arc::ptr_eq(&own.case, case))
    }

    /// A trial with this verdict that an ordinary run has confirmed.
    pub fn confirmed_with(&self, verdict: Verdict) -> Option<&Trial> {
        let is_wanted = |own: &&Entry| own.is_confirmed && own.trial.verdict == verdict;
        self.entries.iter().find(is_wanted).map(|own| &own.trial)
    }

    /// With no trials at all, if an ordinary run disagrees.
    fn confirmed(mut self, examiner: &Examiner<'_>) -> Result<Self> {
        let mut chosen = Vec::new();
        for (verdict, count) in [
            (Verdict::WrongAnswer, 1),
            (Verdict::RuntimeError, 1),
            (Verdict::Accepted, REPEATED_PASSES),
        ] {
            let alike = (0..self.len()).filter(|&at| self.entries[at].trial.verdict == verdict);
            chosen.extend(alike.take(count).filter(|&at| !self.entries[at].is_confirmed));
        }
        let repeats = parallel::map(&chosen, |&at| repeat(examiner, &self.entries[at].trial));
        for (at, again) in chosen.into_iter().zip(repeats) {
            let Some(trial) = again? else { return Ok(Self::default()) };
            self.entries[at] = Entry { trial, is_confirmed: true };
        }
        self.add_the_start();
        Ok(self)
    }

    /// A batch measures no start, and no memory but its own. So the ordinary runs lend their least.
    fn add_the_start(&mut self) {
        let (ordinary, batched): (Vec<_>, Vec<_>) =
            self.entries.iter_mut().partition(|own| own.is_confirmed);
        let least_time = |entries: &[&mut Entry]| {
            entries.iter().map(|own| own.trial.run.time).min().unwrap_or_default()
        };
        let start = least_time(&ordinary).saturating_sub(least_time(&batched));
        let bytes = ordinary.iter().map(|own| own.trial.run.peak_bytes).min().unwrap_or_default();
        for Entry { trial: Trial { run, .. }, .. } in batched {
            (run.time, run.peak_bytes) = (start + run.time, bytes);
        }
    }
}

/// The small cases that catch most come first: those made for it, and of them the larger.
fn in_batches(examiner: &Examiner<'_>, cases: &[Arc<Case>]) -> Vec<Vec<Arc<Case>>> {
    let rules = &examiner.suite.problem.rules;
    let mut cases = cases.to_vec();
    cases.sort_by_cached_key(|case| {
        let is_drawn = matches!(case.origin, Origin::Planned(_) | Origin::Varied(_));
        let is_safe = case.is_small() && !rules.may_hang(&case.input);
        (!is_safe, is_safe.then(|| (is_drawn, Reverse(case.input.measure().cells))))
    });
    let mut rest = cases.into_iter();
    let sizes = FIRST_SIZES.into_iter().chain(std::iter::repeat(USUAL_SIZE));
    let batches = sizes.map(|size| Vec::from_iter(rest.by_ref().take(size)));
    batches.take_while(|batch| !batch.is_empty()).collect()
}

/// The trials, and whether the batch got through all that were wanted. The first failure to be found
/// is confirmed at once, and if that fails there are none.
fn try_batch(
    examiner: &Examiner<'_>,
    cases: &[Arc<Case>],
    is_wrong: &AtomicBool,
) -> Result<Option<(Vec<Entry>, bool)>> {
    let is_wanted = |case: &&Arc<Case>| {
        case.input.measure().cells <= MOST_CELLS_FOR_EVIDENCE || !is_wrong.load(Relaxed)
    };
    let wanted = Vec::from_iter(cases.iter().filter(is_wanted));
    let inputs = Vec::from_iter(wanted.iter().map(|case| &case.input));
    let mut entries = Vec::new();
    for (case, run) in wanted.iter().zip(runs(examiner, &inputs, examiner.cancel)?) {
        let mut entry = Entry { trial: examiner.trial_of(case, run)?, is_confirmed: false };
        let is_first_failure = entry.trial.verdict.is_wrong() && !is_wrong.swap(true, Relaxed);
        if is_first_failure && !entry.confirm(examiner)? {
            return Ok(None);
        }
        entries.push(entry);
    }
    let is_finished = entries.len() == wanted.len();
    Ok(Some((entries, is_finished)))
}
