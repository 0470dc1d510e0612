//! The verdicts of an online judge, and which of them one run earns.

use gridkata_core::failure::Result;
use gridkata_core::input::Input;
use gridkata_core::output::Output;
use gridkata_core::problem::{Outcome, Rules};
use gridkata_core::text::{Text, text};

use crate::cancel::Cancel;
use crate::runner::{Job, Program, Run};
use crate::sys::{Ending, Limits};

/// How much of what a program prints is kept, beyond twice the length of the answer.
const KEPT_BYTES: usize = 4 << 10;
/// How much more of each stream is kept where a learner reads it.
pub(crate) const SHOWN_BYTES: usize = 64 << 10;
/// Timing is noisy, so a run that just misses the limit gets this many more tries.
const RERUNS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn of_code(code: &str) -> Option<Self> {
        use Verdict::*;
        [Accepted, WrongAnswer, RuntimeError, TimeLimit, MemoryLimit, OutputLimit, CompileError]
            .into_iter()
            .find(|own| own.code() == code)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    pub fn words(self) -> Text {
        match self {
            Self::Accepted => text!("Accepted", "맞았습니다"),
            Self::WrongAnswer => text!("Wrong answer", "틀렸습니다"),
            Self::RuntimeError => text!("Runtime error", "런타임 에러"),
            Self::TimeLimit => text!("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => text!("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => text!("Output limit exceeded", "출력 초과"),
            Self::CompileError => text!("Compile error", "컴파일 에러"),
        }
    }

    /// The program is faulty whatever the limits are. This outranks being over one.
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }

    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// A run with this verdict, as the models of mistakes describe runs.
    pub(crate) fn outcome(self, run: &Run) -> Outcome {
        match self {
            Self::Accepted => Outcome::Right,
            Self::WrongAnswer => Outcome::Wrong(run.output.clone()),
            Self::RuntimeError | Self::CompileError => Outcome::Crash,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit => Outcome::OverLimit,
        }
    }
}

/// Runs a program on an input with a known answer, and keeps little of what it prints.
pub fn try_program(
    rules: &dyn Rules,
    program: &dyn Program,
    known: (&Input, &Output),
    limits: Limits,
    cancel: &Cancel,
) -> Result<(Verdict, Run)> {
    let (verdict, mut run) = try_keeping(0, rules, program, known, limits, cancel)?;
    run.abridge_errors();
    Ok((verdict, run))
}

/// Like [`try_program`], but keeps `more_bytes` of the start of each stream, and the end of
/// standard error as it is.
pub(crate) fn try_keeping(
    more_bytes: usize,
    rules: &dyn Rules,
    program: &dyn Program,
    (input, answer): (&Input, &Output),
    limits: Limits,
    cancel: &Cancel,
) -> Result<(Verdict, Run)> {
    let job = Job { first_error_bytes: more_bytes, ..job(input, answer, limits) };
    judge_run(more_bytes, rules, (input, answer), best_run(program, job, cancel)?)
}

/// The verdict of a run, whose output is then cut as [`try_keeping`] says.
pub(crate) fn judge_run(
    more_bytes: usize,
    rules: &dyn Rules,
    (input, answer): (&Input, &Output),
    mut run: Run,
) -> Result<(Verdict, Run)> {
    let verdict = match run.ending {
        Ending::Exited(0) if rules.accepts(input, &run.output, answer.as_str())? => {
            Verdict::Accepted
        }
        Ending::Exited(0) => Verdict::WrongAnswer,
        Ending::Exited(_) | Ending::Signalled(_) => Verdict::RuntimeError,
        Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
        Ending::OutOfMemory => Verdict::MemoryLimit,
        Ending::OutOfOutput => Verdict::OutputLimit,
    };
    let end = run.output.floor_char_boundary(room(answer) + KEPT_BYTES + more_bytes);
    run.output = run.output[..end].to_owned();
    Ok((verdict, run))
}

/// What the problem's checker says about the output of a run from [`try_program`].
pub(crate) fn objection(
    rules: &dyn Rules,
    program: &dyn Program,
    (input, answer): (&Input, &Output),
    run: &Run,
    limits: Limits,
    cancel: &Cancel,
) -> Result<Option<Text>> {
    // An output that was cut short would draw a complaint of its own.
    let may_be_cut = run.output.len() + char::MAX_LEN_UTF8 > room(answer) + KEPT_BYTES;
    let run = if may_be_cut { &program.run(job(input, answer, limits), cancel)? } else { run };
    rules.objection(input, &run.output, answer.as_str())
}

fn room(answer: &Output) -> usize {
    2 * answer.as_str().len()
}

fn job<'a>(input: &'a Input, answer: &Output, limits: Limits) -> Job<'a> {
    let output_bytes = limits.output_bytes + room(answer) as u64;
    Job::new(input.text(), Limits { output_bytes, ..limits })
}

fn best_run(program: &dyn Program, job: Job<'_>, cancel: &Cancel) -> Result<Run> {
    let mut best = program.run(job, cancel)?;
    for _ in 0..RERUNS {
        if best.is_just_too_slow(job.limits) {
            best = std::cmp::min_by_key(best, program.run(job, cancel)?, |run| run.time);
        }
    }
    Ok(best)
}
