//! What happened while a suite was made, for `check` to report.

use gridkata_core::input::Input;
use gridkata_core::problem::Refusal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log {
    /// The inputs that were made from the declaration and put to the rules.
    pub tried: usize,
    /// Those that break a constraint, or the bound on the answer.
    pub rejected: usize,
    /// Of those, the ones whose answer is -1 where the bound starts at 0.
    pub minus_ones: usize,
    pub overflows: Mishaps,
    pub over_limit: Mishaps,
    pub crashes: Mishaps,
    pub validator_failures: Mishaps,
    /// The reference is so slow that a part of the search was left out.
    pub was_cut_short: bool,
}

/// Inputs on which a program of the problem fails, and which are therefore no cases.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mishaps {
    pub count: usize,
    pub shortest: String,
}

impl Log {
    pub fn refused(&mut self, input: &Input, refusal: &Refusal) {
        let mishaps = match refusal {
            Refusal::Invalid(_) => return self.rejected += 1,
            Refusal::MinusOne(_) => {
                self.minus_ones += 1;
                return self.rejected += 1;
            }
            Refusal::Overflow => &mut self.overflows,
            Refusal::OverLimit => &mut self.over_limit,
            Refusal::ValidatorFails => &mut self.validator_failures,
            Refusal::Crash => &mut self.crashes,
        };
        if mishaps.count == 0 || input.text().len() < mishaps.shortest.len() {
            input.text().clone_into(&mut mishaps.shortest);
        }
        mishaps.count += 1;
    }
}
