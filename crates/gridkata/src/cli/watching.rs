//! `--watch`: what the terminal shows round each run.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use gridkata_core::failure::{Failure, Result, shown};
use gridkata_core::text::{Lang, text};
use gridkata_judge::Cancel;
use serde::Serialize;

use crate::status::Status;
use crate::terminal::console::{self, DIM, paint};
use crate::terminal::print_failure;
use crate::watch;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// A run that fails is shown, and the next save gets another try.
pub fn at_each_save(
    files: &[PathBuf],
    lang: Lang,
    mut command: impl FnMut(&Cancel) -> Result<Status>,
) -> Result<Status> {
    for file in files {
        let is_file = fs::metadata(file).map_err(|error| Failure::reading(file, &error))?.is_file();
        if !is_file {
            let message =
                text!("`--watch` needs an ordinary file", "`--watch`에는 일반 파일이 필요합니다");
            return Err(Failure::new(message).in_file(file));
        }
    }
    let names = Vec::from_iter(files.iter().map(|file| shown(file))).join(", ");
    let waiting = text!(
        "Watching {names}. Ctrl-C stops.",
        "{names} 파일을 저장하면 다시 실행합니다. 끝내려면 Ctrl-C를 누르세요."
    );
    watch::repeat(files, |cancel| {
        if io::stdout().is_terminal() {
            console::eprint(CLEAR_SCREEN);
        }
        let outcome = command(cancel);
        if !cancel.is_cancelled() {
            outcome.err().inspect(|failure| print_failure(failure, lang));
            console::eprint(&format!("\n{}\n", paint(DIM, waiting.get(lang))));
        }
    });
    Ok(Status::Success)
}

/// While watching, each result takes one line, so that a reader can tell where it ends.
pub fn print_json(value: &impl Serialize, is_watching: bool) -> Result<()> {
    if is_watching { console::print_json_line(value) } else { console::print_json(value) }
}
