//! Finds the interpreter behind a launcher or a version manager, which may take ten times as long
//! to start.

use std::path::Path;
use std::{fs, iter};

use gridkata_core::failure::{Failure, Result};

use super::compiler::Compiler;
use super::{helpers, stack};
use crate::language::Language;

/// The language with its interpreter's real path in its commands, if it can tell that.
pub fn located(compiler: &Compiler<'_>, language: &Language) -> Result<Language> {
    let mut language = language.clone();
    let Some(path) = interpreter(compiler, &language)? else { return Ok(language) };
    let name = language.run.0[0].clone();
    let Language { build, run, batch, version, .. } = &mut language;
    for command in [build, run, &mut batch.run, version] {
        if let Some(first) = command.0.first_mut().filter(|first| **first == name) {
            first.clone_from(&path);
        }
    }
    Ok(language)
}

/// Like [`located`], and with all in place that its `run` needs.
pub fn ready(compiler: &Compiler<'_>, language: &Language) -> Result<Language> {
    let mut language = located(compiler, language)?;
    language.run = helpers::fill(compiler.workspace, &language.run)?;
    if cfg!(windows)
        && language.copied_for_stack
        && let Some(copy) = copy(compiler, &language)?
    {
        language.run.0[0] = copy;
    }
    Ok(language)
}

fn interpreter(compiler: &Compiler<'_>, language: &Language) -> Result<Option<String>> {
    let Some(usual) = language.locate.0.first() else { return Ok(None) };
    let names = iter::once(usual).chain(&language.other_names);
    for name in names.filter(|name| which::which(name).is_ok()) {
        if let Some(path) = ask(compiler, language, name)? {
            return Ok(Some(path));
        }
    }
    Ok(None)
}

/// The path that `program` gives when it takes the first place in the language's `locate`.
fn ask(compiler: &Compiler<'_>, language: &Language, program: &str) -> Result<Option<String>> {
    let arguments = language.locate.0.iter().skip(1).cloned();
    let command = Vec::from_iter(iter::once(program.to_owned()).chain(arguments));
    let printed = compiler.ask(&command)?.unwrap_or_default();
    Ok(Some(printed.trim().to_owned()).filter(|path| Path::new(path).is_file()))
}

/// The interpreter with a large stack. None if that does not start, as where a school lets only
/// signed programs run.
fn copy(compiler: &Compiler<'_>, language: &Language) -> Result<Option<String>> {
    let original = Path::new(&language.run.0[0]);
    if !original.is_absolute() {
        return Ok(None);
    }
    let name = original.file_name().unwrap_or_default();
    let folder = compiler.workspace.shared(&format!("copy-of-{}", language.name), |folder| {
        let copy = folder.join(name);
        fs::copy(original, &copy)
            .and_then(|_| stack::reserve(&copy, stack::LARGE_BYTES))
            .map_err(|error| Failure::writing(&copy, &error))
    });
    let Ok(folder) = folder else { return Ok(None) };
    let path = ask(compiler, language, &folder.join(name).to_string_lossy());
    compiler.cancel.check()?;
    Ok(path.unwrap_or_default())
}
