//! Weighs predictions against what a program did. A wrong name is worse than none, so the bar is high.

use crate::failure::Result;
use crate::input::Input;
use crate::output::Output;
use crate::problem::{Mistake, Outcome, Prediction};

/// Failures that a model must predict, if it cannot say what they print.
const ENOUGH_VAGUE_HITS: usize = 6;
/// A program may have a second, rarer fault: this many hits outweigh one miss.
const HITS_PER_MISS: usize = 12;

/// One run of the program under study.
#[derive(Clone, Debug)]
pub struct Observation<'a> {
    pub input: &'a Input,
    pub answer: &'a Output,
    pub outcome: Outcome,
}

impl Observation<'_> {
    pub fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }
}

#[derive(Default)]
pub struct Evidence {
    /// Failures that were predicted.
    hits: usize,
    /// Failures where nonsense was predicted, and passes in spite of that.
    vague_hits: usize,
    escapes: usize,
    /// Runs that contradict the prediction.
    pub misses: usize,
}

impl Evidence {
    /// The evidence that `predict` describes the program, if it is strong.
    pub fn gather(
        mistake: &Mistake,
        runs: &[&Observation<'_>],
        predict: impl Fn(&Observation<'_>) -> Result<Prediction>,
    ) -> Result<Option<Self>> {
        let failures = runs.iter().filter(|run| !run.is_right()).count();
        let mut evidence = Self::default();
        for run in runs {
            match predict(run)? {
                Prediction::Unknown => {}
                Prediction::Garbled | Prediction::Stuck if run.is_right() => evidence.escapes += 1,
                Prediction::Garbled | Prediction::Stuck => evidence.vague_hits += 1,
                firm if firm.allows(&run.outcome, run.answer) => {
                    evidence.hits += usize::from(!run.is_right());
                }
                _ => evidence.misses += 1,
            }
            if evidence.misses * HITS_PER_MISS > failures {
                return Ok(None);
            }
        }
        Ok(evidence.is_strong(mistake).then_some(evidence))
    }

    fn is_strong(&self, mistake: &Mistake) -> bool {
        let is_ample = self.hits >= mistake.least_hits
            || (self.vague_hits >= ENOUGH_VAGUE_HITS && self.vague_hits >= self.escapes);
        is_ample && self.misses * HITS_PER_MISS <= self.hits
    }
}

/// What to expect of a program that is like the models but visits cells in an order of its own:
/// it is right where they all are, wrong where they all are, and errs in their direction.
pub fn for_family(predictions: &[Prediction], answer: &Output) -> Prediction {
    let range = |prediction: &Prediction| match *prediction {
        Prediction::Between(low, high) => Some((low, high)),
        _ => None,
    };
    let ranges: Option<Vec<_>> = predictions.iter().map(range).collect();
    let hull = ranges.into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    match (hull, answer.as_str().parse::<i64>(), predictions) {
        (Some((low, high)), Ok(answer), _) => {
            let widened = |end: i64| (2 * end - answer).max(0);
            Prediction::Between(
                if low > answer { answer + 1 } else { widened(low) },
                if high < answer { answer - 1 } else { widened(high) },
            )
        }
        (_, _, [first, rest @ ..]) if rest.iter().all(|other| other == first) => first.clone(),
        _ => Prediction::Unknown,
    }
}
