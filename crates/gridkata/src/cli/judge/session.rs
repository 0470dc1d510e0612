//! What every way of judging shares: the inputs, the runner, the saving of failing inputs,
//! and the record.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::Input;
use gridkata_core::problem::{Problem, has_extension, is_junk};
use gridkata_core::text::{Lang, decode_path, text};
use gridkata_judge::sys::Interrupts;
use gridkata_judge::{
    Cancel, Code, Events, Judge, Report, Runner, Selection, Submission, open_stream,
};

use super::args::Args;
use crate::address::Address;
use crate::cli::problem::{defer_interrupts, runner};
use crate::cli::target::practice;
use crate::listing::Listing;
use crate::practice::record_attempt;
use crate::render::class::left_out_warning;
use crate::save::save_counterexample;
use crate::status::Status;
use crate::terminal::{console, print_failure};

/// Ctrl-C stops the judging at once, but ends the process only when this is dropped. Until then,
/// what is finished can be printed.
pub struct Session<'a> {
    pub args: &'a Args,
    pub lang: Lang,
    pub runner: Arc<dyn Runner>,
    cancel: Cancel,
    _interrupts: Interrupts,
}

impl<'a> Session<'a> {
    pub fn open(args: &'a Args, lang: Lang, cancel: Cancel) -> Result<Self> {
        let interrupts = defer_interrupts()?;
        Ok(Self { args, lang, runner: runner(), cancel, _interrupts: interrupts })
    }

    pub fn is_interrupted(&self) -> bool {
        self.cancel.is_cancelled()
    }

    pub fn submissions(&self, codes: impl IntoIterator<Item = Code>) -> Result<Vec<Submission>> {
        let languages = self.runner.languages()?;
        let language =
            self.args.language.as_deref().map(|name| languages.named(name)).transpose()?;
        Ok(codes.into_iter().map(|code| self.args.submission(code, language)).collect())
    }

    /// The judge holds the problem's suite for as long as it lives.
    pub fn judge_of(&self, problem: &Arc<Problem>) -> Result<Judge> {
        let seed = self.args.input.is_none().then_some(self.args.seed);
        let selection = Selection { seed, given: self.given_inputs(problem)? };
        Ok(Judge::new(Arc::clone(problem), Arc::clone(&self.runner), selection))
    }

    /// Hands each report to `take`, once its failing input is saved. `problem` is what names the
    /// problem on a command line.
    pub fn judge(
        &self,
        judge: &Judge,
        problem: &Path,
        submissions: &[Submission],
        events: &mut dyn Events,
        mut take: impl FnMut(&Submission, Result<Report>),
    ) -> Result<()> {
        judge.judge_in_turn(submissions, events, &self.cancel, |submission, mut report| {
            if let Ok(report) = &mut report
                && !self.args.exam
            {
                let command = self.args.replay_command(problem, &submission.code);
                save_counterexample(report, &command, self.args.input.as_deref());
            }
            take(submission, report);
        })
    }

    pub fn will_record(&self) -> bool {
        self.args.input.is_none() && practice().is_ok()
    }

    /// Keeps a whole judging, inside a practice folder. A record that cannot be used costs no verdict.
    pub fn record(&self, problem: (&Address, &Problem), report: &Report) -> bool {
        let (Ok(practice), false) = (practice(), report.is_replay) else { return false };
        let kept = practice.record().and_then(|mut own| record_attempt(&mut own, problem, report));
        if let Err(failure) = &kept {
            print_failure(failure, self.lang);
            let warning = text!("this attempt was not recorded", "이번 채점은 기록하지 못했습니다");
            console::warn(self.lang, &warning);
        }
        kept.is_ok()
    }

    /// Says so, if the run was cut short.
    pub fn note_interruption(&self, finished: usize, count: usize) {
        if finished < count {
            let warning = text!(
                "interrupted after {finished} of {count} programs",
                "프로그램 {count}개 중 {finished}개를 채점하고 중단했습니다"
            );
            console::warn(self.lang, &warning);
        }
    }

    fn given_inputs(&self, problem: &Problem) -> Result<Vec<(String, Input)>> {
        let paths = match &self.args.cases {
            Some(folder) => self.inputs_in(folder)?,
            None => Vec::from_iter(self.args.input.clone()),
        };
        let read = |path: &PathBuf| {
            let own_path = path.clone();
            let file = open_stream(move || File::open(own_path));
            let file = file.map_err(|error| Failure::reading(path, &error))?;
            let input = problem.read_input(file).map_err(|failure| failure.or_in_file(path))?;
            Ok((decode_path(path.file_name().unwrap_or_default().as_ref()), input))
        };
        paths.iter().map(read).collect()
    }

    fn inputs_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        if folder.is_file() {
            return Err(Failure::reading(folder, &io::ErrorKind::NotADirectory.into()));
        }
        let Listing { mut files, left_out } = Listing::of(folder, is_junk);
        if let Some(unreadable) = left_out.iter().find(|own| own.status == Status::Trouble) {
            return Err(unreadable.failure());
        }
        left_out.iter().for_each(|own| console::warn(self.lang, &left_out_warning(own)));
        files.retain(|file| !has_extension(file, &["ans", "out", "a", "expected", "md"]));
        if files.is_empty() {
            let message = text!("this folder holds no input", "이 폴더에는 입력 파일이 없습니다");
            return Err(Failure::new(message).in_file(folder));
        }
        Ok(files)
    }
}
