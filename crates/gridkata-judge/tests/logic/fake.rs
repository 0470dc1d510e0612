//! A runner whose programs are closures, each known by the text of its source.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::catalogue;
use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::Input;
use gridkata_core::problem::{Problem, TextFile};
use gridkata_core::text::Text;
use gridkata_judge::language::{Language, Languages};
use gridkata_judge::runner::{Built, CompileError, Job, Program, Run};
use gridkata_judge::sys::{Ending, Limits};
use gridkata_judge::{Cancel, Code, Event, Judge, Report, Runner, Selection, Submission};

#[derive(Clone)]
struct Closure {
    run: Arc<dyn Fn(&str) -> Run + Send + Sync>,
    /// What it does in a batch.
    batch: Option<Box<Closure>>,
}

impl Program for Closure {
    /// It is stopped at a limit, as a process is.
    fn run(&self, job: Job<'_>, _: &Cancel) -> Result<Run> {
        let (run, most_bytes) = ((self.run)(job.input), job.limits.megabytes << 20);
        Ok(if run.time > job.limits.time {
            Run { time: run.time.min(job.limits.stop_time()), ..ends(Ending::OutOfTime) }
        } else if run.peak_bytes > most_bytes {
            Run { peak_bytes: most_bytes, ..ends(Ending::OutOfMemory) }
        } else {
            run
        })
    }

    fn has_batches(&self) -> bool {
        self.batch.is_some()
    }

    fn run_batch(
        &self,
        inputs: &[&str],
        _: Limits,
        longest: Duration,
        _: &Cancel,
    ) -> Result<Vec<Run>> {
        let runs = self.batch.iter().flat_map(|own| inputs.iter().map(|input| (own.run)(input)));
        Ok(runs.take_while(|run| run.time <= longest).collect())
    }
}

pub struct Fake {
    languages: Languages,
    programs: HashMap<String, Closure>,
    missing_language: Option<&'static str>,
}

impl Fake {
    pub fn new() -> Self {
        Self { languages: Languages::shipped(), programs: HashMap::new(), missing_language: None }
    }

    pub fn with(
        mut self,
        source: &str,
        program: impl Fn(&str) -> Run + Send + Sync + 'static,
    ) -> Self {
        self.programs.insert(source.to_owned(), Closure { run: Arc::new(program), batch: None });
        self
    }

    /// Like `with`, for a source that does something else in this one language.
    pub fn under(
        self,
        language: &str,
        source: &str,
        program: impl Fn(&str) -> Run + Send + Sync + 'static,
    ) -> Self {
        self.with(&format!("{language}: {source}"), program)
    }

    pub fn lacking(self, language: &'static str) -> Self {
        Self { missing_language: Some(language), ..self }
    }

    /// In a batch, the program of `source` does what that of `stand_in` does.
    pub fn batching(mut self, source: &str, stand_in: &str) -> Self {
        let batch = self.programs.remove(stand_in).map(Box::new);
        self.programs.get_mut(source).unwrap().batch = batch;
        self
    }

    /// Like `with`, for a program that is handed its input parsed, and the right answer.
    pub fn knowing(
        self,
        problem: &Arc<Problem>,
        source: &str,
        program: impl Fn(&Input, &str) -> Run + Send + Sync + 'static,
    ) -> Self {
        let problem = Arc::clone(problem);
        self.with(source, move |text| {
            let input = problem.read_input(text.as_bytes()).expect("only valid inputs are run");
            program(&input, problem.rules.answer(&input).unwrap().as_str())
        })
    }

    pub fn judge_of(self, problem: &Arc<Problem>) -> Judge {
        Judge::new(Arc::clone(problem), Arc::new(self), Selection::seeded(1))
    }
}

impl Runner for Fake {
    fn languages(&self) -> Result<&Languages> {
        Ok(&self.languages)
    }

    /// An unknown source does not compile.
    fn build(&self, source: &TextFile, language: &Language, _: &Cancel) -> Result<Built> {
        if self.missing_language == Some(language.name.as_str()) {
            return Err(Failure::new(Text::same("not installed")));
        }
        let special = self.programs.get(&format!("{}: {}", language.name, source.text));
        let program =
            special.or(self.programs.get(&source.text)).map(|own| Box::new(own.clone()) as _);
        Ok(program.ok_or(CompileError { message: "no such program".into(), hints: Vec::new() }))
    }

    fn command(&self, _: &str, _: Option<&Language>) -> Result<Box<dyn Program>> {
        Err(Failure::new(Text::same("no shell")))
    }
}

pub fn ends(ending: Ending) -> Run {
    Run {
        ending,
        time: Duration::ZERO,
        peak_bytes: 0,
        output: String::new(),
        errors: String::new(),
    }
}

pub fn prints(output: impl Display) -> Run {
    Run { output: format!("{output}\n"), ..ends(Ending::Exited(0)) }
}

pub fn hangs() -> Run {
    Run { time: Duration::MAX, ..ends(Ending::Exited(0)) }
}

pub fn problem(name: &str) -> Arc<Problem> {
    Arc::new(catalogue::find(name).unwrap())
}

/// In C, which gets no allowance.
pub fn source(text: &str) -> Submission {
    Submission::new(Code::Source(TextFile::new("main.c", text.as_bytes())))
}

pub fn judged(judge: &Judge, text: &str) -> Report {
    judge.judge(&source(text), &mut |_: Event<'_>| {}, &Cancel::new()).unwrap()
}
