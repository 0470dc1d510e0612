//! Runs a program in an empty folder.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::TextFile;
use gridkata_core::text::{Text, text};

use super::compiler::{Compiled, Compiler};
use super::scratch::Scratch;
use super::script::Script;
use super::workspace::{Workspace, printed_text, trouble, write};
use super::{batch, caveats, environment, globals, source, stack};
use crate::cancel::Cancel;
use crate::language::Language;
use crate::runner::{Job, Program, Run};
use crate::sys::{self, Ending, Finished, Limits, Request, Role, Setting};
use crate::system::System;

/// Where a profiler writes, in the working folder.
const PROFILE: &str = ".profile";
/// More than any batch prints, since its helper gives up on a long output.
const BATCH_OUTPUT_BYTES: u64 = 64 << 20;

/// A program that is ready to run.
pub struct Executable {
    /// The source's own file name, or the command.
    pub name: String,
    pub command: Vec<String>,
    pub environment: Vec<Setting>,
    /// The name that the source goes by while it is built and run; empty for a command.
    pub alias: String,
    pub script: Option<Script>,
    pub batch: Option<batch::Helper>,
    pub input_files: Vec<String>,
    /// It names `dev/stdin`. Scripts that were written for a judge that starts them in `/` open
    /// `./dev/stdin`, and on Windows `/dev/stdin` is changed to that.
    pub names_device: bool,
    /// The file that its build made to be run, if there is one.
    pub native: Option<PathBuf>,
    pub caveats: Vec<Text>,
    pub compiler_message: String,
    /// The command that lists its variables.
    pub globals: Vec<String>,
    /// What standard error says when an allocation fails.
    pub out_of_memory: Vec<String>,
    pub _build_folder: Option<Scratch>,
    pub workspace: Arc<Workspace>,
}

impl Program for Executable {
    fn input_files(&self) -> &[String] {
        &self.input_files
    }

    fn outside_modules(&self) -> &[String] {
        self.script.as_ref().map_or(&[], |script| &script.outside_modules)
    }

    fn caveats(&self) -> Vec<Text> {
        self.caveats.iter().cloned().chain(self.script.as_ref().and_then(Script::caveat)).collect()
    }

    fn compiler_message(&self) -> &str {
        &self.compiler_message
    }

    fn globals(&self, cancel: &Cancel) -> Result<Vec<(String, u64)>> {
        globals::list(&Compiler { workspace: &self.workspace, cancel }, &self.globals)
    }

    fn run(&self, job: Job<'_>, cancel: &Cancel) -> Result<Run> {
        self.run_and_then(job, cancel, &|_| {})
    }

    fn has_batches(&self) -> bool {
        self.batch.is_some()
    }

    fn run_batch(
        &self,
        inputs: &[&str],
        limits: Limits,
        longest: Duration,
        cancel: &Cancel,
    ) -> Result<Vec<Run>> {
        let Some(helper) = self.batch.as_ref().filter(|_| !inputs.is_empty()) else {
            return Ok(Vec::new());
        };
        let mut command = helper.command(&Compiler { workspace: &self.workspace, cancel })?;
        command.push(longest.as_millis().max(1).to_string());
        let (packed, output_bytes) = (batch::pack(inputs), BATCH_OUTPUT_BYTES);
        let job = Job::new(&packed, Limits { output_bytes, ..limits });
        command.extend(self.supplied_files(job).map(str::to_owned));
        let job = Job { offers_input_files: false, ..job };
        let (finished, printed) = self.launch(&command, job, false, cancel, &|_| {})?;
        let runs = batch::unpack(&printed, &finished).into_iter().take(inputs.len());
        Ok(runs.map(|(finished, output)| self.to_run(finished, output)).collect())
    }
}

impl Executable {
    pub fn new(
        workspace: &Arc<Workspace>,
        compiled: Compiled,
        source: &TextFile,
        language: &Language,
        companions: &[TextFile],
    ) -> Self {
        let native = compiled.executable(language);
        let Compiled { staged, folder, message } = compiled;
        let mut texts = companions.iter().map(|own| &own.text).chain([&staged.text]);
        let name = source.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_script = language.run.0.iter().any(|word| word.contains("{source}"));
        // Only ordinary runs find out whether a script needs the modules beside it.
        let is_alone = !is_script || companions.is_empty();
        Self {
            batch: batch::Helper::of(language, &staged).filter(|_| is_alone),
            compiler_message: workspace.as_saved(&message, &staged.alias, &name),
            name,
            out_of_memory: language.out_of_memory.clone(),
            command: staged.fill(&language.run),
            globals: staged.fill(&language.globals),
            input_files: source::input_files(&staged.text),
            names_device: texts.any(|text| text.contains("dev/stdin")),
            native,
            script: is_script.then(|| Script::new(&staged.text, language.syntax(), companions)),
            caveats: caveats::of_source(&staged.text, language, System::HERE),
            alias: staged.alias,
            environment: Vec::new(),
            _build_folder: Some(folder),
            workspace: Arc::clone(workspace),
        }
    }

    /// The profile is empty if none was written.
    pub fn run_with_profile(&self, job: Job<'_>, cancel: &Cancel) -> Result<(Run, String)> {
        let profile = Cell::new(Vec::new());
        let read = |folder: &Path| {
            let path = folder.join(PROFILE);
            // The program may have put a pipe or a link to a device there.
            if path.symlink_metadata().is_ok_and(|own| own.is_file()) {
                profile.set(fs::read(path).unwrap_or_default());
            }
        };
        let run = self.run_and_then(job, cancel, &read)?;
        Ok((run, printed_text(profile.take())))
    }

    /// A tool's message with the learner's own file name.
    pub fn as_saved(&self, message: &str) -> String {
        self.workspace.as_saved(message, &self.alias, &self.name)
    }

    /// `look` is shown each working folder before that is removed.
    fn run_and_then(&self, job: Job<'_>, cancel: &Cancel, look: &dyn Fn(&Path)) -> Result<Run> {
        let start = |job, with_companions| {
            let (finished, output) =
                self.launch(&self.command, job, with_companions, cancel, look)?;
            Ok(self.to_run(finished, output))
        };
        let attempt = |job| match &self.script {
            Some(script) => script.run(|with_companions| start(job, with_companions)),
            None => start(job, false),
        };
        let run = attempt(job)?;
        // Many programs write to `output.txt` only where they find `input.txt`, and one that creates
        // a file may crash if it is there already. A checker, which has arguments, is silent by right.
        let had_files = job.offers_input_files && !self.input_files.is_empty();
        let is_silent = run.has_ended_well() && run.output.is_empty();
        if had_files && job.arguments.is_empty() && (is_silent || run.ending.is_crash()) {
            let plain = attempt(Job { offers_input_files: false, ..job })?;
            if !plain.output.is_empty() && (is_silent || plain.has_ended_well()) {
                return Ok(plain);
            }
        }
        Ok(run)
    }

    /// Gives the output as it was printed.
    fn launch(
        &self,
        command: &[String],
        job: Job<'_>,
        with_companions: bool,
        cancel: &Cancel,
        look: &dyn Fn(&Path),
    ) -> Result<(Finished, Vec<u8>)> {
        let scratch = self.workspace.new_folder()?;
        let folder = match &self.script {
            Some(script) => script.lay_out(&scratch, &self.alias, job, with_companions)?,
            None => scratch.to_path_buf(),
        };
        let (input, output) = (folder.join(".stdin"), folder.join(".stdout"));
        write(&input, job.input)?;
        for (name, contents) in job.files {
            write(&folder.join(name), contents)?;
        }
        self.supply_input_files(job, &folder)?;
        // Held open, it can be read whatever the program does to its folder.
        let mut printed =
            File::create_new(&output).map_err(|error| Failure::writing(&output, &error))?;
        let request = Request {
            command: self.command_for(command, job, &folder)?,
            environment: [environment::changes(&folder), self.environment.clone()].concat(),
            folder,
            input: Some(input),
            output,
            limits: job.limits,
            role: Role::Program,
            stack_bytes: job.stack_bytes,
            first_error_bytes: job.first_error_bytes,
        };
        let finished = self.workspace.supervise(&request, cancel)?;
        self.check_started(&finished)?;
        look(&request.folder);
        let mut output = Vec::new();
        printed.read_to_end(&mut output).map_err(trouble)?;
        Ok((finished, output))
    }

    fn command_for(&self, words: &[String], job: Job<'_>, folder: &Path) -> Result<Vec<String>> {
        let memory = job.limits.megabytes.to_string();
        let words = words.iter().map(|word| word.replace("{memory}", &memory));
        let mut command = Vec::from_iter(words.chain(job.arguments.iter().map(|&own| own.into())));
        // On Windows, another stack takes another file.
        if cfg!(windows)
            && let (Some(native), Some(bytes)) = (&self.native, job.stack_bytes)
        {
            let copy = folder.join("program.exe");
            fs::copy(native, &copy)
                .and_then(|_| stack::reserve(&copy, bytes as u32))
                .map_err(|error| Failure::writing(&copy, &error))?;
            command[0] = copy.to_string_lossy().into_owned();
        }
        Ok(command)
    }

    /// The names under which the input is also found.
    fn supplied_files(&self, job: Job<'_>) -> impl Iterator<Item = &str> {
        let local_files = self.input_files.iter().map(String::as_str).chain(["input.txt"]);
        let names = local_files.filter(move |_| job.offers_input_files);
        names.chain(self.names_device.then_some("dev/stdin"))
    }

    fn supply_input_files(&self, job: Job<'_>, folder: &Path) -> Result<()> {
        for path in self.supplied_files(job).map(|name| folder.join(name)) {
            // A name that is taken, or that no file can have, is simply not supplied.
            if let Err(error) = supply(&path, job.input)
                && sys::is_full_disk(&error)
            {
                return Err(self.workspace.full_disk());
            }
        }
        Ok(())
    }

    /// A command that the shell cannot start is no verdict on a program.
    fn check_started(&self, finished: &Finished) -> Result<()> {
        let is_refusal = matches!(finished.ending, Ending::Exited(2 | 126 | 127));
        if self.alias.is_empty() && is_refusal && finished.errors.starts_with("sh: ") {
            let message = text!("cannot start the command", "명령을 실행할 수 없습니다");
            return Err(Failure::new(message).quoting(&finished.errors));
        }
        Ok(())
    }

    fn to_run(&self, finished: Finished, output: Vec<u8>) -> Run {
        let mut signs = self.out_of_memory.iter();
        // A thread that dies of it leaves the exit code at 0, and nothing printed.
        let is_starved = (finished.ending.is_crash() || output.is_empty())
            && signs.any(|sign| finished.errors.contains(sign));
        Run {
            ending: if is_starved { Ending::OutOfMemory } else { finished.ending },
            time: finished.time,
            peak_bytes: finished.peak_bytes,
            output: printed_text(output),
            errors: self.as_saved(&printed_text(finished.errors.into_bytes())),
        }
    }
}

/// Each name gets a copy: through a link, writing to one would empty them all.
fn supply(path: &Path, input: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(input.as_bytes())
}
