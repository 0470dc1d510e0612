//! A program to judge, and building it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::{TextFile, has_extension};
use gridkata_core::text::{decode_path, text};

use crate::cancel::Cancel;
use crate::language::{Language, Languages};
use crate::parallel;
use crate::runner::{Built, Instrumented, Runner};
use crate::stream::open_stream;
use crate::sys::Limits;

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
    pub scrutiny: Scrutiny,
}

/// How closely a program is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scrutiny {
    /// No findings, and so no second build. The verdict and the mistake are the same.
    VerdictOnly,
    #[default]
    Findings,
    /// Undefined behaviour is a runtime error, even where the output is right.
    Strict,
}

/// A submission as it was built.
pub(crate) struct Prepared {
    pub built: Built,
    pub language: Option<Language>,
    /// None for a command.
    pub source: Option<TextFile>,
    pub sanitized: Option<Box<dyn Instrumented>>,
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
        Self {
            code,
            language: None,
            time_limit: None,
            memory_limit: None,
            scrutiny: Scrutiny::default(),
        }
    }

    /// The source's path, or the command.
    pub fn name(&self) -> String {
        match &self.code {
            Code::File(path) | Code::Source(TextFile { path, .. }) => decode_path(path),
            Code::Command(typed) => typed.clone(),
        }
    }

    /// The language that a file's name gives. Spaces at its end are forgiven, and so is the `.txt`
    /// that Notepad adds.
    pub fn language_of<'a>(path: &Path, languages: &'a Languages) -> Result<&'a Language> {
        languages.of_file(path).or_else(|unknown| {
            let mut meant = PathBuf::from(decode_path(path).trim_end());
            if has_extension(&meant, &["txt"]) {
                meant.set_extension("");
            }
            languages.of_file(&meant).map_err(|_| unknown)
        })
    }

    /// The usual limits, less those that it replaces.
    pub(crate) fn limits(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
            ..usual
        }
    }

    /// What a whole suite will need is made beside it, if `is_for_a_suite`.
    pub(crate) fn build(
        &self,
        runner: &dyn Runner,
        is_for_a_suite: bool,
        cancel: &Cancel,
    ) -> Result<Prepared> {
        let source = match &self.code {
            Code::File(path) => read_source(path)?,
            Code::Source(source) => source.clone(),
            Code::Command(typed) => {
                let (built, language) =
                    (Ok(runner.command(typed, self.language.as_ref())?), self.language.clone());
                return Ok(Prepared { built, language, source: None, sanitized: None });
            }
        };
        let language = match &self.language {
            Some(chosen) => chosen,
            None => Self::language_of(&source.path, runner.languages()?)?,
        };
        let beside = || {
            if is_for_a_suite {
                runner.prepare_batches(language, cancel)?;
            }
            match self.scrutiny {
                Scrutiny::VerdictOnly => Ok(None),
                _ => runner.instrumented(&source, language, &language.sanitizer, cancel),
            }
        };
        let (sanitized, built) =
            parallel::aside(beside, || runner.build(&source, language, cancel));
        let language = Some(language.clone());
        Ok(Prepared { built: built?, language, source: Some(source), sanitized: sanitized? })
    }
}

fn read_source(path: &Path) -> Result<TextFile> {
    let (own_path, mut bytes) = (path.to_owned(), Vec::new());
    open_stream(move || File::open(own_path))
        .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::reading(path, &error))?;
    if bytes.len() as u64 > LONGEST_SOURCE {
        let message =
            text!("this is too large for a source file", "소스 파일로 보기에는 너무 큽니다");
        return Err(Failure::new(message).in_file(path));
    }
    // Compilers' messages and stack traces are shown with this name.
    let name = decode_path(Path::new(path.file_name().unwrap_or_default()));
    Ok(TextFile::new(path.with_file_name(name), &bytes))
}
