//! `gridkata solve`

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use gridkata_core::failure::{Result, shown};
use gridkata_core::output::Output;
use gridkata_core::problem::{Method, Problem};
use gridkata_core::text::{Lang, excerpt};
use serde::Serialize;

use super::problem::ProblemArg;
use crate::files::InputFile;
use crate::status::Status;
use crate::terminal::{Bar, console, print_failure};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridkata solve swan-lake < lake.txt
  gridkata solve 21610 a.in b.in --json
  gridkata generate budget-walk --size max | gridkata solve budget-walk --method textbook")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The inputs [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The solver, where a problem has two
    #[arg(long, default_value = "fast")]
    method: MethodName,
    /// Print JSON: an object for one input, a list for several
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Fast,
    Textbook,
}

#[derive(Serialize)]
struct Solved<'a> {
    problem: &'a str,
    file: Option<Cow<'a, str>>,
    answer: Option<Output>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl<'a> Solved<'a> {
    fn new(problem: &'a Problem, file: Option<&'a Path>, answer: Option<Output>) -> Self {
        Self { problem: problem.id(), file: file.map(Path::to_string_lossy), answer, error: None }
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let problem = args.problem.find()?;
    if args.files.len() > 1 {
        return solve_each(args, &problem, lang);
    }
    let file = args.files.first().map(PathBuf::as_path);
    let answer = solve(args, &problem, file, lang)?;
    if args.json {
        console::print_json(&Solved::new(&problem, file, Some(answer)))?;
    } else {
        console::print_data(&*plain(&answer))?;
        console::print_data("\n")?;
    }
    Ok(Status::Success)
}

fn solve_each(args: &Args, problem: &Problem, lang: Lang) -> Result<Status> {
    let (mut status, mut entries) = (Status::Success, Vec::new());
    for file in &args.files {
        let mut entry = Solved::new(problem, Some(file), None);
        match solve(args, problem, Some(file), lang) {
            Ok(answer) if args.json => entry.answer = Some(answer),
            Ok(answer) => {
                let words = plain(&answer).replace('\n', " ");
                console::print_data(format!("{}: {words}\n", shown(file)))?;
            }
            Err(failure) => {
                print_failure(&failure, lang);
                (entry.error, status) = (Some(failure.summary(lang)), Status::Trouble);
            }
        }
        entries.push(entry);
    }
    if args.json {
        console::print_json(&entries)?;
    }
    Ok(status)
}

fn solve(args: &Args, problem: &Problem, file: Option<&Path>, lang: Lang) -> Result<Output> {
    let method = match args.method {
        MethodName::Fast => Method::Fast,
        MethodName::Textbook => Method::Textbook,
    };
    let mut input = InputFile::open(file, lang)?;
    let bar = Bar::after(Duration::from_secs(1));
    let reader = bar.meter(lang.pick("Solving", "푸는 중"), &mut input.reader, input.length);
    problem.solve(reader, method, bar.progress()).map_err(|fault| input.blame(fault))
}

fn plain(answer: &Output) -> Cow<'_, str> {
    let text = answer.as_str();
    // A table of a million numbers need not be looked at letter by letter.
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.trim_end().into();
    }
    excerpt(text, usize::MAX, usize::MAX).into()
}
