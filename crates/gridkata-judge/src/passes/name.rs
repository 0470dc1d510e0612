//! Names a mistake from what a program printed. The weighing is core's.

use gridkata_core::diagnosis::{Diagnosis, Forecast, Observation, diagnose};
use gridkata_core::failure::Result;
use gridkata_core::problem::{Model, Problem};

use crate::report::{NamedMistake, Trial};
use crate::suite::Case;

/// A larger case that was passed adds no evidence.
const MOST_CELLS: usize = 2500;

/// What the suite suggests, before there is a counterexample to confirm it on.
pub struct Suspicion<'a> {
    problem: &'a Problem,
    diagnosis: Option<Diagnosis>,
}

impl<'a> Suspicion<'a> {
    pub fn of(problem: &'a Problem, trials: &[Trial]) -> Result<Self> {
        let mut runs = Vec::new();
        for trial in trials {
            let Case { input, answer, .. } = &*trial.case;
            // A larger case that goes over a limit shows a slow program, not a wrong one.
            let is_slow = trial.verdict.is_over_a_limit() && !trial.case.is_small();
            if trial.verdict.is_wrong() || (input.measure().cells <= MOST_CELLS && !is_slow) {
                runs.push(Observation { input, answer, outcome: trial.outcome() });
            }
        }
        Ok(Self { problem, diagnosis: diagnose(&*problem.rules, &runs)? })
    }

    /// How the suspected mistake would fail on a case; none if there is no suspect.
    pub fn forecast(&self, case: &Case) -> Result<Option<Forecast>> {
        let forecast =
            |own: &Diagnosis| own.forecast(&*self.problem.rules, &case.input, &case.answer);
        self.diagnosis.as_ref().map(forecast).transpose()
    }

    /// The model of the suspected mistake that accounts for a failure, if any does.
    pub fn model_for(&self, trial: &Trial) -> Result<Option<Model>> {
        let forecast = self.forecast(&trial.case)?;
        Ok(forecast.and_then(|own| own.model_for(&trial.outcome(), &trial.case.answer)))
    }

    pub fn name(&self, model: Model, shown: &Case) -> Option<NamedMistake> {
        let mistake = &self.diagnosis.as_ref()?.mistake;
        Some(NamedMistake {
            id: mistake.id.clone(),
            explanation: self.problem.explanation(mistake),
            annotation: self.problem.rules.locate(model, &shown.input),
        })
    }
}
