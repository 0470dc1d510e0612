//! Turns a typed command into a program.
//!
//! The command will run in a scratch folder, so the words that name the user's files are
//! rewritten as full paths. A shell does the rest.

use std::env;
use std::path::Path;
use std::sync::Arc;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::text;

use super::environment;
use super::run::Executable;
use super::workspace::{Workspace, trouble};
use crate::language::Language;

const OPERATORS: [char; 5] = ['|', '&', ';', '(', '\n'];

pub fn executable(
    workspace: &Arc<Workspace>,
    typed: &str,
    language: Option<&Language>,
) -> Result<Executable> {
    if shlex::split(typed).is_none_or(|words| words.is_empty()) {
        return Err(Failure::new(text!(
            "the command is empty, or a quotation mark in it is never closed",
            "명령이 비어 있거나 따옴표가 닫히지 않았습니다"
        )));
    }
    let here = env::current_dir().map_err(trouble)?;
    Ok(Executable {
        name: typed.to_owned(),
        out_of_memory: language.map(|own| own.out_of_memory.clone()).unwrap_or_default(),
        command: vec!["sh".to_owned(), "-c".to_owned(), anchored(typed, &here)],
        environment: environment::of_command(&here),
        alias: String::new(),
        script: None,
        input_files: vec!["input.txt".to_owned()],
        caveats: Vec::new(),
        compiler_message: String::new(),
        globals: Vec::new(),
        _build_folder: None,
        workspace: Arc::clone(workspace),
    })
}

fn anchored(mut typed: &str, here: &Path) -> String {
    let (mut command, mut starts_command) = (String::new(), true);
    while let Some(first) = typed.chars().next() {
        let length = word_length(typed);
        let (raw, rest) = typed.split_at(length.max(first.len_utf8()));
        // A bare name at the start of a command is looked up on PATH, not here.
        let word = shlex::split(raw).and_then(|mut words| words.pop()).filter(|word| {
            length > 0 && !word.is_empty() && (word.contains('/') || !starts_command)
        });
        let path = word.map(|word| here.join(word)).filter(|path| path.exists());
        let quoted = path.as_deref().and_then(|path| shlex::try_quote(path.to_str()?).ok());
        command.push_str(quoted.as_deref().unwrap_or(raw));
        starts_command = OPERATORS.contains(&first) || (starts_command && length == 0);
        typed = rest;
    }
    command
}

/// Up to the first space or operator that is neither quoted nor escaped.
fn word_length(text: &str) -> usize {
    let (mut quote, mut is_escaped) = (None, false);
    let ends_word = |c: char| {
        match quote {
            _ if is_escaped => is_escaped = false,
            None | Some('"') if c == '\\' => is_escaped = true,
            Some(open) if c == open => quote = None,
            None if c == '"' || c == '\'' => quote = Some(c),
            None => return c.is_whitespace() || OPERATORS.contains(&c) || "<>)".contains(c),
            Some(_) => {}
        }
        false
    };
    text.find(ends_word).unwrap_or(text.len())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_words_that_name_files_are_rewritten() {
        let here = tempfile::tempdir().unwrap();
        for name in ["java", "a b.py", "run"] {
            std::fs::write(here.path().join(name), "").unwrap();
        }
        let rewritten =
            |typed| anchored(typed, here.path()).replace(here.path().to_str().unwrap(), "/h");
        assert_eq!(rewritten("java -c 'run / 2' \"a b.py\""), "java -c 'run / 2' '/h/a b.py'");
        assert_eq!(rewritten("./run|java a\\ b.py>out"), "/h/./run|java '/h/a b.py'>out");
    }
}
