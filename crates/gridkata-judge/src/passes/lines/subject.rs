//! A program whose lines are looked for, with the means to build it again.

use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::input::Input;

use crate::clues::Source;
use crate::language::Instrument;
use crate::passes::examine::Examiner;
use crate::runner::{Instrumented, Job, Runner};
use crate::sys::Limits;

pub struct Subject<'a> {
    pub examiner: &'a Examiner<'a>,
    pub runner: &'a dyn Runner,
    pub source: Source<'a>,
    /// Every program needs this build, so it was made beside the ordinary one.
    pub sanitized: Option<&'a dyn Instrumented>,
}

impl Subject<'_> {
    pub fn build(&self, instrument: &Instrument) -> Result<Option<Box<dyn Instrumented>>> {
        let Source { file, language } = self.source;
        self.runner.instrumented(file, language, instrument, self.examiner.cancel)
    }

    /// A run that is stopped after `time`, or at the usual limit if that comes first.
    pub fn job<'i>(&self, input: &'i Input, time: Duration) -> Job<'i> {
        let usual = self.examiner.limits;
        // A program is stopped a quarter past its limit.
        Job::new(input.text(), Limits { time: usual.time.min(time.mul_f64(0.8)), ..usual })
    }
}
