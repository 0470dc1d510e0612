//! Picks inputs on which the models fail, so that a suite holds the evidence to name each.

use crate::failure::Result;
use crate::input::Input;
use crate::problem::{Mistake, Model, Prediction, Rules};

/// Models that fail on different inputs, such as one for each missing shape, share so many.
const MOST_PER_MISTAKE: usize = 96;

/// The first of `candidates` that it takes for every model to fail `wanted` times.
pub fn exposing(
    rules: &dyn Rules,
    candidates: impl IntoIterator<Item = Input>,
    wanted: usize,
) -> Result<Vec<Input>> {
    let mistakes = rules.mistakes();
    let share = |model: Model| {
        let Mistake { variants, depends_on_order, .. } = mistakes[model.mistake];
        if depends_on_order { wanted } else { wanted.min(MOST_PER_MISTAKE / variants) }
    };
    let mut lacking = Vec::from_iter(Mistake::models(&mistakes).map(|model| (model, share(model))));
    let mut chosen = Vec::new();
    for input in candidates {
        let answer = rules.answer(&input)?;
        let predict = |&(model, _): &(Model, usize)| rules.predict(model, &input, &answer);
        let predictions: Vec<Prediction> = lacking.iter().map(predict).collect::<Result<_>>()?;
        let exposes = |prediction: &Prediction| prediction.surely_fails(&answer);
        // Judging stops at a hang, so such an input may never be run.
        if !predictions.iter().any(exposes) || chosen.contains(&input) || rules.may_hang(&input) {
            continue;
        }
        for ((_, missing), prediction) in lacking.iter_mut().zip(&predictions) {
            *missing -= usize::from(exposes(prediction));
        }
        chosen.push(input);
        lacking.retain(|&(_, missing)| missing > 0);
        if lacking.is_empty() {
            break;
        }
    }
    Ok(chosen)
}

/// Asks every model, so it suits only rules whose models are quick.
pub fn any_model_hangs(rules: &dyn Rules, input: &Input) -> bool {
    let Ok(answer) = rules.answer(input) else { return false };
    let hangs = |model| matches!(rules.predict(model, input, &answer), Ok(Prediction::Stuck));
    Mistake::models(&rules.mistakes()).any(hangs)
}
