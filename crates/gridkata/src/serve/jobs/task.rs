//! What all kinds of job share.

use std::sync::Arc;

use gridkata_core::failure::Result;
use gridkata_core::problem::{Problem, TextFile};
use gridkata_core::text::{Text, printable};
use gridkata_judge::{Code, Event, Runner, Submission};

use crate::address::Address;
use crate::compiler;
use crate::serve::files::Program;
use crate::serve::queue::Job;
use crate::serve::shelf::{Shelf, runner};

pub struct Task {
    pub shelf: Arc<Shelf>,
    pub address: Address,
}

impl Task {
    pub fn load(&self) -> Result<(Arc<Problem>, Arc<dyn Runner>)> {
        let runner = runner();
        Ok((Arc::new(self.shelf.load(&self.address, &runner)?), runner))
    }
}

pub fn submission(Program { source, language }: &Program) -> Submission {
    let file =
        TextFile { path: source.path.with_file_name(source.name()), text: source.text.clone() };
    Submission { language: Some(language.clone()), ..Submission::new(Code::Source(file)) }
}

pub fn note_progress(job: &Job, event: Event<'_>) {
    let mut state = job.state();
    match event {
        Event::Stage { stage, steps } => (state.stage, state.steps) = (Some(stage), (0, steps)),
        Event::Steps(more) => state.steps.0 += more,
        Event::Program { .. } | Event::Case(_) | Event::SoFar(_) | Event::Verdict(_) => {}
    }
}

/// The line of a compiler's first error, with its words.
pub fn compiler_mark(message: &str, program: &Program) -> Option<(usize, Text)> {
    let (error, line) = compiler::locate(message, &program.source.name())?;
    Some((line?, Text::same(printable(error))))
}
