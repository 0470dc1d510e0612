//! Names a program's mistake from its outputs alone.
//!
//! Each known mistake has models that make it: a twist of the rules, a hand-made imitation, or a
//! teacher's wrong solution. [`diagnose`] sets their predictions against the [`Observation`]s of a
//! program. It gives a [`Diagnosis`] if one mistake's model, and no other's, predicts what the
//! program did, on the cases that it failed and on those that it passed. Failing that, it tries two
//! mistakes at once.
//!
#![doc = unstable!()]

mod evidence;
mod expose;
mod pairs;

use self::evidence::Evidence;
pub use self::evidence::Observation;
pub(crate) use self::expose::{any_model_hangs, exposing};
use crate::failure::Result;
use crate::input::Input;
use crate::output::Output;
use crate::problem::{Mistake, Model, Outcome, Prediction, Rules};

pub struct Diagnosis {
    pub mistake: Mistake,
    /// The models that the program may be.
    models: Vec<Model>,
    /// A second mistake that it makes too.
    partner: Option<Model>,
}

/// The mistake that explains the runs, if the evidence for one is strong.
pub fn diagnose(rules: &dyn Rules, runs: &[Observation<'_>]) -> Result<Option<Diagnosis>> {
    let mut runs: Vec<&Observation<'_>> = runs.iter().collect();
    // Small failures rule out most models at the least cost.
    runs.sort_by_key(|run| (run.is_right(), run.input.measure()));
    let mut suspects = Vec::new();
    for (index, mistake) in rules.mistakes().into_iter().enumerate() {
        suspects.extend(suspect(rules, index, mistake, &runs)?);
    }
    if suspects.is_empty() && runs.iter().any(|run| !run.is_right()) {
        return Ok(pairs::explaining(rules, &runs).map(|[model, partner]| Diagnosis {
            mistake: rules.mistakes().swap_remove(model.mistake),
            models: vec![model],
            partner: Some(partner),
        }));
    }
    // A family of models predicts less than one does, so it loses where they miss equally.
    let rank = |(misses, diagnosis): &(usize, Diagnosis)| (*misses, diagnosis.models.len() > 1);
    suspects.sort_by_key(rank);
    let is_tie = matches!(&suspects[..], [first, second, ..] if rank(first) == rank(second));
    Ok(suspects.into_iter().next().filter(|_| !is_tie).map(|(_, diagnosis)| diagnosis))
}

/// The best of one mistake's models, or else all of them together, with the runs that it misses.
fn suspect(
    rules: &dyn Rules,
    index: usize,
    mistake: Mistake,
    runs: &[&Observation<'_>],
) -> Result<Option<(usize, Diagnosis)>> {
    let models: Vec<Model> =
        (0..mistake.variants).map(|variant| Model { mistake: index, variant }).collect();
    let mut fits = Vec::new();
    for &model in &models {
        let predict = |run: &Observation<'_>| rules.predict(model, run.input, run.answer);
        let evidence = Evidence::gather(&mistake, runs, predict)?;
        fits.extend(evidence.map(|evidence| (evidence.misses, vec![model])));
    }
    if fits.is_empty() && mistake.depends_on_order {
        let predict = |run: &Observation<'_>| {
            Ok(evidence::for_family(
                &predict_all(rules, &models, run.input, run.answer)?,
                run.answer,
            ))
        };
        let evidence = Evidence::gather(&mistake, runs, predict)?;
        fits.extend(evidence.map(|evidence| (evidence.misses, models)));
    }
    let best = fits.into_iter().min_by_key(|(misses, _)| *misses);
    Ok(best.map(|(misses, models)| (misses, Diagnosis { mistake, models, partner: None })))
}

fn predict_all(
    rules: &dyn Rules,
    models: &[Model],
    input: &Input,
    answer: &Output,
) -> Result<Vec<Prediction>> {
    models.iter().map(|&model| rules.predict(model, input, answer)).collect()
}

impl Diagnosis {
    /// How the program may fail on an input, if it makes this mistake.
    pub fn forecast(&self, rules: &dyn Rules, input: &Input, answer: &Output) -> Result<Forecast> {
        let predictions = predict_all(rules, &self.models, input, answer)?;
        let mut failures: Vec<_> = self.models.iter().copied().zip(predictions).collect();
        failures.retain(|(_, prediction)| prediction.may_fail(answer));
        if let Some(partner) = self.partner {
            for (model, prediction) in &mut failures {
                *prediction = rules
                    .predict_both([*model, partner], input, answer)
                    .unwrap_or(Prediction::Unknown);
            }
            failures.retain(|(_, prediction)| prediction.may_fail(answer));
        }
        Ok(Forecast { failures, allows_other_outputs: self.mistake.depends_on_order })
    }
}

/// The models of a diagnosis that may fail on one input, with what each expects.
pub struct Forecast {
    failures: Vec<(Model, Prediction)>,
    allows_other_outputs: bool,
}

impl Forecast {
    /// Whether the program may fail without hanging. A shrinker need not run it otherwise.
    pub fn expects_failure(&self) -> bool {
        self.failures.iter().any(|(_, prediction)| *prediction != Prediction::Stuck)
    }

    /// The model that accounts for a failure; none if the run failed for some other reason.
    pub fn model_for(&self, outcome: &Outcome, answer: &Output) -> Option<Model> {
        let matching = self.failures.iter().find(|(_, own)| own.allows(outcome, answer));
        let similar = self.failures.first().filter(|_| self.allows_other_outputs);
        matching.or(similar).map(|&(model, _)| model)
    }
}
