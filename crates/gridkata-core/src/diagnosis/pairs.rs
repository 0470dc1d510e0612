//! Looks for two mistakes at once, where no single one explains a program.
//!
//! Every pair of models is tried on the small runs, and nearly all fall at the first. With so many
//! pairs, one could fit by chance, so a pair may miss no run at all. A mistake is named only if every
//! pair that fits has it, and if it changes several outputs that its partner alone would give.
//!
//! Two mistakes often add up to a program that hardly works at all, such as a search that never leaves
//! its start. Many single faults do that too, so a program that always fails alike gets no name here.

use super::evidence::Observation;
use crate::problem::{Mistake, Model, Prediction, Rules};

const MOST_CELLS: usize = 400;

/// The model to name, and then its partner.
pub fn explaining(rules: &dyn Rules, runs: &[&Observation<'_>]) -> Option<[Model; 2]> {
    let runs =
        Vec::from_iter(runs.iter().copied().filter(|run| run.input.measure().cells <= MOST_CELLS));
    let mut failures = runs.iter().filter(|run| !run.is_right()).map(|run| &run.outcome);
    let first_failure = failures.next()?;
    if failures.all(|outcome| outcome == first_failure) {
        return None;
    }
    let models = Vec::from_iter(Mistake::models(&rules.mistakes()));
    let mut fits = Vec::new();
    for &first in &models {
        for &second in models.iter().filter(|second| second.mistake > first.mistake) {
            let allows = |run: &&Observation<'_>| {
                let predicted = rules.predict_both([first, second], run.input, run.answer);
                predicted.is_some_and(|own| own.allows(&run.outcome, run.answer))
            };
            if runs.iter().all(allows) {
                fits.push([first, second]);
            }
        }
    }
    let is_in_every_fit =
        |model: Model| fits.iter().all(|pair| pair.iter().any(|own| own.mistake == model.mistake));
    let &[first, second] = fits.first()?;
    let candidates =
        [[first, second], [second, first]].into_iter().filter(|pair| is_in_every_fit(pair[0]));
    let (hits, pair) =
        candidates.map(|pair| (hits(rules, pair, &runs), pair)).max_by_key(|&(hits, _)| hits)?;
    (hits >= 2 * Mistake::ENOUGH_HITS).then_some(pair)
}

/// The wrong outputs that the pair predicts word for word, and that take its first model.
fn hits(rules: &dyn Rules, pair: [Model; 2], runs: &[&Observation<'_>]) -> usize {
    let is_hit = |run: &Observation<'_>| {
        let Observation { input, answer, outcome } = run;
        let [own, partner] = pair.map(|model| rules.predict(model, input, answer).ok());
        matches!(rules.predict_both(pair, input, answer), Some(Prediction::Exactly(_)))
            && own.is_some_and(|own| own.surely_fails(answer))
            && partner.is_some_and(|partner| !partner.allows(outcome, answer))
    };
    runs.iter().filter(|run| !run.is_right() && is_hit(run)).count()
}
