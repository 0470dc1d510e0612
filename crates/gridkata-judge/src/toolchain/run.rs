//! Runs a program once, in an empty folder.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::text;

use super::workspace::{Scratch, Workspace, environment, write};
use crate::cancel::Cancel;
use crate::runner::{Job, Program, Run};
use crate::sys::{Ending, Finished, Request, Role};

/// A program that is ready to run.
pub struct Executable {
    /// The source's own file name, or the command.
    pub name: String,
    pub command: Vec<String>,
    pub environment: Vec<(String, String)>,
    /// The name that the source goes by while it is built and run; empty for a command.
    pub alias: String,
    /// The text of a source that is run as it is, from the working folder.
    pub script: Option<String>,
    pub input_files: Vec<String>,
    /// What standard error says when an allocation fails.
    pub out_of_memory: Vec<String>,
    pub _build_folder: Option<Scratch>,
    pub workspace: Arc<Workspace>,
}

impl Executable {
    /// A command that the shell cannot start is no verdict on a program.
    fn check_started(&self, finished: &Finished) -> Result<()> {
        let is_refusal = matches!(finished.ending, Ending::Exited(2 | 126 | 127));
        if self.alias.is_empty() && is_refusal && finished.errors.starts_with("sh: ") {
            let message = text!("cannot start the command", "명령을 실행할 수 없습니다");
            return Err(Failure::new(message).quoting(&finished.errors));
        }
        Ok(())
    }
}

impl Program for Executable {
    fn input_files(&self) -> &[String] {
        &self.input_files
    }

    fn run(&self, job: Job<'_>, cancel: &Cancel) -> Result<Run> {
        let folder = self.workspace.new_folder()?;
        let (input, output) = (folder.join(".stdin"), folder.join(".stdout"));
        write(&input, job.input)?;
        let script = self.script.as_deref().map(|text| (self.alias.as_str(), text));
        for (name, contents) in job.files.iter().copied().chain(script) {
            write(&folder.join(name), contents)?;
        }
        let local_files = self.input_files.iter().map(String::as_str).chain(["input.txt"]);
        // Scripts that were written for a judge that starts them in `/` open `./dev/stdin`.
        let device = script.and_then(|(_, text)| text.contains("dev/stdin").then_some("dev/stdin"));
        for name in local_files.filter(|_| job.offers_input_files).chain(device) {
            // A name that is taken, or that no file can have, is simply not supplied.
            let _ = supply(&input, &folder.join(name));
        }
        let memory = job.limits.megabytes.to_string();
        let command = self.command.iter().map(|word| word.replace("{memory}", &memory));
        let request = Request {
            command: command.chain(job.arguments.iter().map(|&word| word.to_owned())).collect(),
            environment: [environment(&folder), self.environment.clone()].concat(),
            folder: folder.to_path_buf(),
            input,
            output,
            limits: job.limits,
            role: Role::Program,
        };
        let finished = self.workspace.supervise(&request, cancel)?;
        // A program may have removed its own output, which is as good as printing nothing.
        let is_file = fs::symlink_metadata(&request.output).is_ok_and(|output| output.is_file());
        let output = is_file.then(|| fs::read(&request.output).ok()).flatten().unwrap_or_default();

        self.check_started(&finished)?;
        let mut signs = self.out_of_memory.iter();
        let has_crashed = matches!(finished.ending, Ending::Signalled(_) | Ending::Exited(1..));
        // A thread that dies of it leaves the exit code at 0, and nothing printed.
        let is_starved =
            (has_crashed || output.is_empty()) && signs.any(|sign| finished.errors.contains(sign));
        Ok(Run {
            ending: if is_starved { Ending::OutOfMemory } else { finished.ending },
            time: finished.time,
            peak_bytes: finished.peak_bytes,
            output: String::from_utf8(output)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
            errors: self.workspace.as_saved(&finished.errors, &self.alias, &self.name),
        })
    }
}

fn supply(input: &Path, path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match fs::hard_link(input, path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            fs::copy(input, path).map(drop)
        }
        linked => linked,
    }
}
