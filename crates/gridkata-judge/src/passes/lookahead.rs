//! Runs the inputs that shrinking is likely to ask for next, in batches. It changes no step of the
//! search, which only finds its runs ready.

use std::collections::HashMap;

use gridkata_core::failure::Result;
use gridkata_core::input::Input;

use super::batches::{self, MOST_UNFINISHED};
use super::examine::Examiner;
use crate::parallel;
use crate::runner::Run;

/// The first success makes the rest useless, so it looks only this far.
const INPUTS_AHEAD: usize = 24;
/// On a larger input, the start is not what takes the time.
const MOST_CELLS: usize = 2500;

#[derive(Default)]
pub struct Lookahead {
    /// By the text of their inputs.
    runs: HashMap<String, Run>,
    unfinished: usize,
}

impl Lookahead {
    pub fn run_of(&self, input: &Input) -> Option<&Run> {
        self.runs.get(input.text())
    }

    /// Runs the inputs that are `due`, unless that is done, and with them some that come `later`.
    pub fn run(
        &mut self,
        examiner: &Examiner<'_>,
        mut due: Vec<Input>,
        later: impl Iterator<Item = Input>,
    ) -> Result<()> {
        due.retain(|input| self.run_of(input).is_none() && input.measure().cells <= MOST_CELLS);
        if due.is_empty() || self.unfinished >= MOST_UNFINISHED {
            return Ok(());
        }
        due.extend(later.take(INPUTS_AHEAD).filter(|input| input.measure().cells <= MOST_CELLS));
        let inputs = Vec::from_iter(&due);
        let shares = Vec::from_iter(inputs.chunks(inputs.len().div_ceil(parallel::width())));
        let runs = parallel::map(&shares, |share| batches::runs(examiner, share, examiner.cancel));
        for (share, runs) in shares.into_iter().zip(runs) {
            let runs = runs?;
            self.unfinished += usize::from(runs.len() < share.len());
            self.runs.extend(share.iter().map(|input| input.text().to_owned()).zip(runs));
        }
        Ok(())
    }
}
