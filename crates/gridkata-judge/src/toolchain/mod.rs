//! Builds and runs programs in any language, with the toolchains of this machine.

mod batch;
mod build;
mod caveats;
mod command;
mod compiler;
mod environment;
mod globals;
mod helpers;
mod instrumented;
mod locate;
mod run;
mod scratch;
mod script;
mod source;
mod stack;
mod staged;
mod workspace;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::TextFile;

use self::compiler::Compiler;
pub use self::source::{companions, input_files, outside_modules};
pub use self::staged::Staged;
use self::workspace::Workspace;
use crate::cancel::Cancel;
use crate::finding::FindingKind;
use crate::language::{Instrument, Language, Languages};
use crate::runner::{Built, Instrumented, Job, Program, Runner};
use crate::sys::Limits;
use crate::system::System;
use crate::{parallel, places};

/// The real [`Runner`]. It touches nothing until it is used, and leaves nothing behind once it and
/// its programs are dropped.
#[derive(Default)]
pub struct Toolchains {
    warden: Option<PathBuf>,
    defers_interrupts: bool,
    languages: OnceLock<Result<Languages>>,
    workspace: OnceLock<Result<Arc<Workspace>>>,
}

/// What became of asking a language's toolchain for its version.
#[derive(Clone, Debug)]
pub enum Health {
    /// With what it printed.
    Ready(String),
    /// With what it printed as it failed.
    Broken(String),
    Missing,
}

impl Toolchains {
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the executable that [serves as a warden](crate::serve_if_warden), if it is not this one.
    pub fn with_warden(self, executable: impl Into<PathBuf>) -> Self {
        Self { warden: Some(executable.into()), ..self }
    }

    /// From its first use on, Ctrl-C cancels the jobs that run programs, and ends the process
    /// only once all is cleared up. By default, signals are left alone.
    pub fn deferring_interrupts(self) -> Self {
        Self { defers_interrupts: true, ..self }
    }

    /// One for each of its languages, in their order.
    pub fn health(&self) -> Result<Vec<Health>> {
        let compiler = Compiler { workspace: self.workspace()?, cancel: &Cancel::new() };
        parallel::in_order(self.languages()?.all(), compiler.cancel, |language| {
            if language.missing_tool().is_some() {
                return Ok(Health::Missing);
            }
            let asked = compiler.ask(&locate::located(&compiler, language)?.version.0)?;
            Ok(asked.map_or_else(|complaint| Health::Broken(complaint.message), Health::Ready))
        })
    }

    /// The kinds of finding that a language's table offers, but that this machine cannot give.
    pub fn missing_findings(&self, language: &Language) -> Result<Vec<FindingKind>> {
        let (cancel, probe) =
            (Cancel::new(), TextFile::new(&language.source, language.probe.as_bytes()));
        let limits = Limits { time: Duration::from_secs(5), megabytes: 512, output_bytes: 1 << 20 };
        let instruments = [
            (FindingKind::Undefined, &language.sanitizer),
            (FindingKind::Time, &language.profiler),
            (FindingKind::Memory, &language.memory_profiler),
        ];
        let missing = parallel::in_order(&instruments, &cancel, |&(kind, instrument)| {
            let works = match self.instrumented(&probe, language, instrument, &cancel)? {
                Some(program) => program.run(Job::new("", limits), &cancel)?.0.has_ended_well(),
                None => !instrument.is_offered(),
            };
            Ok((!works).then_some(kind))
        })?;
        let lacks_list = language.globals.0.first().is_some_and(|tool| which::which(tool).is_err());
        Ok(missing.into_iter().flatten().chain(lacks_list.then_some(FindingKind::Memory)).collect())
    }

    fn workspace(&self) -> Result<&Arc<Workspace>> {
        let open = || Workspace::open(self.warden.as_deref(), self.defers_interrupts).map(Arc::new);
        self.workspace.get_or_init(open).as_ref().map_err(Failure::clone)
    }
}

impl Runner for Toolchains {
    fn languages(&self) -> Result<&Languages> {
        self.languages.get_or_init(Languages::load).as_ref().map_err(Failure::clone)
    }

    fn build(&self, source: &TextFile, language: &Language, cancel: &Cancel) -> Result<Built> {
        build::build(&Compiler { workspace: self.workspace()?, cancel }, source, language)
    }

    fn instrumented(
        &self,
        source: &TextFile,
        language: &Language,
        instrument: &Instrument,
        cancel: &Cancel,
    ) -> Result<Option<Box<dyn Instrumented>>> {
        let compiler = Compiler { workspace: self.workspace()?, cancel };
        instrumented::build(&compiler, source, language, instrument)
    }

    fn prepare_batches(&self, language: &Language, cancel: &Cancel) -> Result<()> {
        if !language.batch.build.0.is_empty() && language.missing_tool().is_none() {
            batch::build(&Compiler { workspace: self.workspace()?, cancel }, language)?;
        }
        Ok(())
    }

    fn cache_folder(&self) -> Option<PathBuf> {
        places::cache(System::HERE)
    }

    fn command(&self, typed: &str, language: Option<&Language>) -> Result<Box<dyn Program>> {
        Ok(Box::new(command::executable(self.workspace()?, typed, language)?))
    }
}
