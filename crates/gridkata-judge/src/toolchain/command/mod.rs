//! Turns a typed command into a program.
//!
//! The command will run in a scratch folder, so the words that name the user's files are
//! rewritten as full paths. A shell does the rest.

mod cmd;
mod sh;

use std::env;
use std::sync::Arc;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::{printable, text};

use super::environment;
use super::run::Executable;
use super::workspace::{Workspace, trouble};
use crate::language::Language;
use crate::sys::SHELL;

pub fn executable(
    workspace: &Arc<Workspace>,
    typed: &str,
    language: Option<&Language>,
) -> Result<Executable> {
    let here = env::current_dir().map_err(trouble)?;
    let anchored = if cfg!(windows) { cmd::anchored } else { sh::anchored };
    let Some(command) = anchored(typed, &here) else {
        return Err(Failure::new(text!(
            "the command is empty, or a quotation mark in it is never closed",
            "명령이 비어 있거나 따옴표가 닫히지 않았습니다"
        )));
    };
    if cfg!(windows)
        && let Some(name) = cmd::unknown_program(&command)
    {
        let name = printable(&name);
        return Err(Failure::new(text!(
            "cannot start the command: `{name}` is neither here nor on PATH",
            "명령을 실행할 수 없습니다: 현재 폴더에도 PATH에도 `{name}` 프로그램이 없습니다"
        )));
    }
    Ok(Executable {
        name: typed.to_owned(),
        out_of_memory: language.map(|own| own.out_of_memory.clone()).unwrap_or_default(),
        command: SHELL.iter().map(|&word| word.to_owned()).chain([command]).collect(),
        environment: environment::of_command(&here),
        alias: String::new(),
        script: None,
        batch: None,
        input_files: vec!["input.txt".to_owned()],
        names_device: false,
        native: None,
        caveats: Vec::new(),
        compiler_message: String::new(),
        globals: Vec::new(),
        _build_folder: None,
        workspace: Arc::clone(workspace),
    })
}
