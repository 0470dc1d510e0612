//! The cases that a program must pass. The same seed gives the same [`Suite`].
//!
//! A built-in problem's cases are quick to make, and its largest are made only when some program
//! gets as far as them. A folder's are searched for, which takes a while, so they are cached.

mod cache;
mod case;
mod drafts;
mod log;
mod make;
mod search;
mod strength;

use std::sync::{Arc, OnceLock};

use gridkata_core::failure::Result;
use gridkata_core::input::{Input, Measure, Recipe, Shape, Varied};
use gridkata_core::output::Output;
use gridkata_core::problem::{Problem, Sample};

pub use self::case::{Case, Origin, Weight};
use self::drafts::{DRAWS, Draft, Drafter, read_own};
use self::log::Log;
pub(crate) use self::log::Mishaps;
use self::make::{Made, answer};
pub(crate) use self::strength::Strength;
use crate::cancel::Cancel;

/// Which cases a suite has.
#[derive(Clone, Debug)]
pub struct Selection {
    /// None for the given inputs alone, on which a failure is shown as it is.
    pub seed: Option<u64>,
    /// The learner's own inputs, each with its file's name.
    pub given: Vec<(String, Input)>,
}

impl Selection {
    pub fn seeded(seed: u64) -> Self {
        Self { seed: Some(seed), given: Vec::new() }
    }
}

pub struct Suite {
    pub problem: Arc<Problem>,
    seed: Option<u64>,
    /// The given inputs and the author's, then the rest from the smallest up.
    pub first: Vec<Arc<Case>>,
    /// Of the first cases, and of the largest unless those are made later.
    made: Made,
    with_largest: OnceLock<Made>,
}

impl Suite {
    /// `on_progress` is told how many percent of a search are done, if there is one.
    pub(crate) fn new(
        problem: Arc<Problem>,
        selection: &Selection,
        on_progress: &mut dyn FnMut(usize),
        cancel: &Cancel,
    ) -> Result<Self> {
        let given = |(name, input): &(String, Input)| Draft {
            name: format!("own-{name}"),
            origin: Origin::Given(name.clone()),
            input: input.clone(),
        };
        let search = selection.seed.map(|_| problem.rules.search()).transpose()?.flatten();
        let seed = selection.seed.unwrap_or_default();
        let drafter = Drafter { problem: &problem, seed, search: search.as_ref(), cancel };
        let drafts = selection.given.iter().map(given).collect();
        let mut first = answer(&drafter, drafts, &[], &mut Log::default())?;
        let made = match selection.seed {
            Some(_) => prepare(&drafter, on_progress)?,
            None => Made { largest: Some(Vec::new()), ..Made::default() },
        };
        let is_new = |case: &&Arc<Case>| selection.given.iter().all(|own| own.1 != case.input);
        first.extend(made.first.iter().filter(is_new).cloned());
        Ok(Self { problem, seed: selection.seed, first, made, with_largest: OnceLock::new() })
    }

    /// The samples alone, with the answers that the statement gives.
    pub(crate) fn of_samples(problem: Arc<Problem>) -> Result<Self> {
        let case = |Sample { input, answer }: &Sample| {
            let (name, answer) = (input.stem(), Output::of(answer.text.trim_end()));
            let input = read_own(&problem, input)?;
            Ok(Arc::new(Case::new(format!("sample-{name}"), Origin::Sample(name), input, answer)))
        };
        let first = problem.sheet.samples.iter().map(case).collect::<Result<_>>()?;
        let made = Made { largest: Some(Vec::new()), ..Made::default() };
        Ok(Self { problem, seed: None, first, made, with_largest: OnceLock::new() })
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.seed.is_none()
    }

    pub fn largest(&self, cancel: &Cancel) -> Result<&[Arc<Case>]> {
        Ok(self.whole(cancel)?.largest.as_deref().unwrap_or_default())
    }

    /// Every case, the largest last.
    pub fn all(&self, cancel: &Cancel) -> Result<Vec<Arc<Case>>> {
        Ok([&self.first, self.largest(cancel)?].concat())
    }

    /// How hard the problem's own cases try a program; none until the largest are made.
    pub(crate) fn strength(&self) -> Option<Strength<'_>> {
        let made = self.with_largest.get().unwrap_or(&self.made);
        let cases = made.first.iter().chain(made.largest.as_ref()?);
        self.seed.map(|_| Strength::of(&self.problem, cases, &made.log))
    }

    fn whole(&self, cancel: &Cancel) -> Result<&Made> {
        let (Some(seed), None) = (self.seed, &self.made.largest) else { return Ok(&self.made) };
        if let Some(made) = self.with_largest.get() {
            return Ok(made);
        }
        let mut made = self.made.clone();
        made.add_largest(&Drafter { problem: &self.problem, seed, search: None, cancel })?;
        Ok(self.with_largest.get_or_init(|| made))
    }

    /// The same kind of case with its sides multiplied by `scale`, if one can be made.
    pub(crate) fn resized(&self, case: &Case, scale: f64) -> Result<Option<Input>> {
        let Measure { rows, cols, .. } = case.input.measure();
        let [rows, cols] = [rows, cols].map(|side| (side as f64 * scale).ceil() as usize);
        let problem = &self.problem;
        match (&case.origin, self.seed) {
            (Origin::Planned(planned), _) => {
                problem.generate(&Recipe { rows, cols, ..planned.recipe }, DRAWS)
            }
            // A trap has only one size, so an open board stands in for it.
            (Origin::Designed, Some(seed)) => {
                problem.generate(&Recipe::new(seed, Shape::Open, rows, cols), DRAWS)
            }
            (&Origin::Generator(seed), _) => problem.own_input(seed, rows, cols),
            (&Origin::Varied(seed), _) => {
                match problem.schema().generate_varied(seed, rows, cols) {
                    Some(Varied { input, .. })
                        if problem.rules.broken_constraint(&input)?.is_none() =>
                    {
                        Ok(Some(input))
                    }
                    _ => Ok(None),
                }
            }
            (&Origin::Worst(index), Some(seed)) => {
                let cases = problem.rules.worst_cases(seed, rows.max(4));
                Ok(problem.read_input(cases[index].text.as_bytes()).ok())
            }
            _ => Ok(None),
        }
    }
}

fn prepare(drafter: &Drafter<'_>, on_progress: &mut dyn FnMut(usize)) -> Result<Made> {
    let Some(search) = drafter.search else {
        return Made::first(drafter)?.unless_too_few(drafter);
    };
    let entry = search.cache.as_deref().map(|place| cache::Entry::new(place, drafter.seed));
    if let Some(made) = entry.as_ref().and_then(|entry| entry.load(drafter.problem)) {
        return Ok(made);
    }
    let mut made = Made::first(drafter)?;
    made.add_largest(drafter)?;
    made.add_searched(drafter, search, on_progress)?;
    let made = made.unless_too_few(drafter)?;
    if let Some(entry) = entry {
        // Without a cache the next run only takes longer.
        let _ = entry.save(&made);
    }
    Ok(made)
}
