//! The seam between the judge's logic and the machine.
//!
//! A [`Runner`] builds a [`Program`], which does a [`Job`] and gives a [`Run`].

mod run;

use std::path::PathBuf;
use std::time::Duration;

use gridkata_core::failure::Result;
use gridkata_core::input::Manifest;
use gridkata_core::problem::TextFile;
use gridkata_core::text::Text;

pub(crate) use self::run::describe;
pub use self::run::{Job, Run};
use crate::cancel::Cancel;
use crate::language::{Instrument, Language, Languages};
use crate::sys::Limits;

pub trait Runner: Send + Sync {
    fn languages(&self) -> Result<&Languages>;

    /// A missing or broken toolchain is a failure; a faulty source is the inner error.
    fn build(&self, source: &TextFile, language: &Language, cancel: &Cancel) -> Result<Built>;

    /// A second build of a source. None if this machine cannot make it.
    fn instrumented(
        &self,
        _source: &TextFile,
        _language: &Language,
        _instrument: &Instrument,
        _cancel: &Cancel,
    ) -> Result<Option<Box<dyn Instrumented>>> {
        Ok(None)
    }

    /// Does in advance what the first [batch](Program::run_batch) in a language would wait for.
    fn prepare_batches(&self, _language: &Language, _cancel: &Cancel) -> Result<()> {
        Ok(())
    }

    /// What a shell command runs. `language` says how it reports a lack of memory.
    fn command(&self, typed: &str, language: Option<&Language>) -> Result<Box<dyn Program>>;

    /// Where what its programs printed may be kept for later runs.
    fn cache_folder(&self) -> Option<PathBuf> {
        None
    }
}

pub trait Program: Send + Sync {
    /// A failure is the machine's, never the program's.
    fn run(&self, job: Job<'_>, cancel: &Cancel) -> Result<Run>;

    /// Whether [`run_batch`](Self::run_batch) is worth a try.
    fn has_batches(&self) -> bool {
        false
    }

    /// Runs it on each input with one start of its runtime, and lets no run see another's state.
    /// All must keep within `limits` together. It gives up before the first input that takes longer
    /// than `longest`, or that it cannot keep apart, so there may be fewer runs than inputs.
    fn run_batch(
        &self,
        _inputs: &[&str],
        _limits: Limits,
        _longest: Duration,
        _cancel: &Cancel,
    ) -> Result<Vec<Run>> {
        Ok(Vec::new())
    }

    /// The files that it may open instead of reading standard input.
    fn input_files(&self) -> &[String] {
        &[]
    }

    /// The modules that it names and that are not in its language's standard library.
    fn outside_modules(&self) -> &[String] {
        &[]
    }

    /// Why an online judge would refuse it, as far as its build and its runs so far have shown.
    fn caveats(&self) -> Vec<Text> {
        Vec::new()
    }

    /// What the compiler printed as it built it.
    fn compiler_message(&self) -> &str {
        ""
    }

    /// The names of its global variables, with their sizes in bytes, where those can be told.
    fn globals(&self, _cancel: &Cancel) -> Result<Vec<(String, u64)>> {
        Ok(Vec::new())
    }
}

/// A program that was built with an [`Instrument`].
pub trait Instrumented: Send + Sync {
    /// Also gives the profile, if the instrument writes one.
    fn run(&self, job: Job<'_>, cancel: &Cancel) -> Result<(Run, String)>;
}

pub type Built = Result<Box<dyn Program>, CompileError>;

pub struct CompileError {
    pub message: String,
    /// Likely causes that the message does not give.
    pub hints: Vec<Text>,
}

/// A problem's limits, with a language's allowances.
pub(crate) fn limits_of(manifest: &Manifest, language: Option<&Language>) -> Limits {
    let (seconds, megabytes) = (manifest.seconds, manifest.megabytes as f64);
    let slower = language.filter(|_| manifest.extra_time);
    Limits {
        time: Duration::from_secs_f64(slower.map_or(seconds, |own| own.time.on(seconds))),
        megabytes: language.map_or(megabytes, |own| own.memory.on(megabytes)) as u64,
        output_bytes: 8 << 20,
    }
}
