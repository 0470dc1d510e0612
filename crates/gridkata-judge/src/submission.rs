//! A program to judge, and building it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::TextFile;
use gridkata_core::text::text;

use crate::cancel::Cancel;
use crate::disk::read_text;
use crate::language::Language;
use crate::runner::{Built, Runner};

/// No online judge takes a source near this size.
const LONGEST_SOURCE: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub struct Submission {
    pub code: Code,
    /// None to go by the file's extension. A command takes only its allowances.
    pub language: Option<Language>,
    /// In place of the problem's limit and the language's allowance.
    pub time_limit: Option<Duration>,
    /// In MB, likewise.
    pub memory_limit: Option<u64>,
}

#[derive(Clone, Debug)]
pub enum Code {
    File(PathBuf),
    /// A source that need not be on any disk.
    Source(TextFile),
    /// Whatever a shell command runs.
    Command(String),
}

impl Submission {
    pub fn new(code: Code) -> Self {
        Self { code, language: None, time_limit: None, memory_limit: None }
    }

    /// The source's path, or the command.
    pub fn name(&self) -> String {
        match &self.code {
            Code::File(path) | Code::Source(TextFile { path, .. }) => path.to_string_lossy().into(),
            Code::Command(typed) => typed.clone(),
        }
    }

    pub(crate) fn build(
        &self,
        runner: &dyn Runner,
        cancel: &Cancel,
    ) -> Result<(Built, Option<Language>)> {
        let source = match &self.code {
            Code::File(path) => &read_source(path)?,
            Code::Source(source) => source,
            Code::Command(typed) => {
                let program = runner.command(typed, self.language.as_ref())?;
                return Ok((Ok(program), self.language.clone()));
            }
        };
        let language = match &self.language {
            Some(chosen) => chosen,
            None => runner.languages()?.of_file(&source.path)?,
        };
        Ok((runner.build(source, language, cancel)?, Some(language.clone())))
    }
}

fn read_source(path: &Path) -> Result<TextFile> {
    if path.metadata().is_ok_and(|file| file.len() > LONGEST_SOURCE) {
        let message =
            text!("this is too large for a source file", "소스 파일로 보기에는 너무 큽니다");
        return Err(Failure::new(message).in_file(path));
    }
    read_text(path)
}
