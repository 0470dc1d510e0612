//! Runs a program on many inputs with one start of its runtime.
//!
//! A helper does that, under the guards of any run. Its last arguments are the milliseconds that an
//! input may take, and the files in which the program may look for it.
//!
//! ```text
//! it reads    LENGTH ⏎ input                                  for each input
//! it writes   EXIT_CODE MICROSECONDS LENGTH LENGTH ⏎ output errors    for each that it finishes
//! ```

use std::path::PathBuf;
use std::time::Duration;

use gridkata_core::failure::Result;

use super::compiler::Compiler;
use super::helpers;
use super::staged::Staged;
use crate::language::{Language, Words};
use crate::sys::{Ending, Finished};

/// A language's helper, for one program.
pub struct Helper {
    language: Language,
    run: Words,
}

impl Helper {
    pub fn of(language: &Language, staged: &Staged) -> Option<Self> {
        let run = Words(staged.fill(&language.batch.run));
        (!run.0.is_empty()).then(|| Self { language: language.clone(), run })
    }

    pub fn command(&self, compiler: &Compiler<'_>) -> Result<Vec<String>> {
        let folder = build(compiler, &self.language)?;
        let Words(run) = helpers::fill(compiler.workspace, &self.run)?;
        Ok(run.iter().map(|word| word.replace("{batch}", &folder.to_string_lossy())).collect())
    }
}

/// The folder of a language's helper, which the first call builds. One that does not build will
/// finish no input.
pub fn build(compiler: &Compiler<'_>, language: &Language) -> Result<PathBuf> {
    let Words(command) = helpers::fill(compiler.workspace, &language.batch.build)?;
    compiler.workspace.shared(&format!("batch-{}", language.name), |folder| {
        compiler.use_tool(&command, folder, &[]).map(drop)
    })
}

pub fn pack(inputs: &[&str]) -> String {
    inputs.iter().flat_map(|&input| [format!("{}\n", input.len()), input.to_owned()]).collect()
}

/// How each input ended, with its output, as far as the helper got. All have the batch's memory.
pub fn unpack(mut printed: &[u8], batch: &Finished) -> Vec<(Finished, Vec<u8>)> {
    let next = || {
        let (heading, rest) = printed.split_at(printed.iter().position(|&byte| byte == b'\n')? + 1);
        let numbers = str::from_utf8(heading).ok()?.split_whitespace().map(str::parse::<u32>);
        let [code, micros, output, errors] = *numbers.collect::<Result<Vec<_>, _>>().ok()? else {
            return None;
        };
        let (output, rest) = rest.split_at_checked(output as usize)?;
        let (errors, rest) = rest.split_at_checked(errors as usize)?;
        printed = rest;
        let finished = Finished {
            ending: Ending::Exited(code as i32),
            time: Duration::from_micros(micros.into()),
            peak_bytes: batch.peak_bytes,
            errors: String::from_utf8_lossy(errors).into_owned(),
        };
        Some((finished, output.to_vec()))
    };
    std::iter::from_fn(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_that_was_stopped_gives_only_its_whole_runs() {
        let (ending, time) = (Ending::OutOfTime, Duration::ZERO);
        let batch = Finished { ending, time, peak_bytes: 7, errors: String::new() };
        let (first, second): (&[u8], &[u8]) = (b"0 1500 4 0\n1\n\xff\n", b"3 20 0 5\noops\n");
        let printed = [first, second].concat();
        for end in 0..printed.len() {
            assert_eq!(unpack(&printed[..end], &batch).len(), usize::from(end >= first.len()));
        }
        let runs = unpack(&printed, &batch);
        assert_eq!((runs[0].0.time.as_micros(), &*runs[0].1), (1500, &b"1\n\xff\n"[..]));
        assert_eq!((runs[1].0.ending, &*runs[1].0.errors), (Ending::Exited(3), "oops\n"));
    }
}
