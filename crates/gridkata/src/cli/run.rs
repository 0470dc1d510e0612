//! `gridkata run`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;
use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::Input;
use gridkata_core::problem::{Problem, has_extension};
use gridkata_core::text::{Lang, decode_path, text};
use gridkata_judge::language::Languages;
use gridkata_judge::tryout::{Plan, Tryout};
use gridkata_judge::{Cancel, Code, Submission};

use super::problem::{defer_interrupts, runner};
use super::target::{Program, Target};
use super::watching;
use crate::files::InputFile;
use crate::render::{terminal, tryout};
use crate::status::Status;
use crate::terminal::{StageBar, console};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridkata run
  gridkata run --watch
  gridkata run 2178 Main.java --input maze.txt
  gridkata run salt-island main.py --steps")]
pub struct Args {
    /// A name from `gridkata list`, a number or a problem's folder [default: the working folder's]
    #[arg(value_hint = ValueHint::DirPath)]
    problem: Option<PathBuf>,
    /// A source file [default: the one from `gridkata start`]
    source: Option<PathBuf>,
    /// Run this input in place of the samples; `-` is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// A language from `gridkata doctor` [default: by the file's extension]
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
    /// Compare the boards that you print to standard error after each round with the rules
    #[arg(long)]
    steps: bool,
    /// Run again at each save
    #[arg(long)]
    watch: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let find = if args.source.is_some() { Target::of } else { Target::of_either };
    let target = find(args.problem.as_deref())?;
    let program = target.program(args.source.as_deref(), &Languages::load()?)?;
    if has_extension(&program.source, &["in"]) {
        let message = text!("this is an input, not a program", "프로그램이 아니라 입력 파일입니다");
        let help = text!("put `--input` before it", "앞에 `--input`을 붙이세요");
        return Err(Failure::new(message).in_file(&program.source).help(help));
    }
    let once = |cancel: &Cancel| run_once(args, &target, &program, lang, cancel);
    if args.watch {
        let files = Vec::from_iter([&program.source].into_iter().chain(&args.input).cloned());
        watching::at_each_save(&files, lang, once)
    } else {
        once(&Cancel::new())
    }
}

fn run_once(
    args: &Args,
    target: &Target,
    program: &Program,
    lang: Lang,
    cancel: &Cancel,
) -> Result<Status> {
    let _interrupts = defer_interrupts()?;
    let runner = runner();
    let problem = Arc::new(target.address.load(&runner)?);
    let name = args.language.as_ref().or(program.language.as_ref());
    let language = name.map(|name| runner.languages()?.named(name).cloned()).transpose()?;
    let submission = Submission { language, ..Submission::new(Code::File(program.source.clone())) };
    let input = args.input.as_deref().map(|path| read_input(path, &problem, lang)).transpose()?;
    let (plan, mut bar) = (Plan { input, compares_steps: args.steps }, StageBar::new(lang, false));
    let tried = Tryout::run(&problem, &*runner, &submission, &plan, &mut bar, cancel)?;
    drop(bar);
    if args.json {
        watching::print_json(&tried.in_language(lang), args.watch)?;
    } else {
        console::print(&terminal::layout(&tryout::blocks(&tried, lang), ""))?;
    }
    Ok(if tried.is_right() { Status::Success } else { Status::Rejected })
}

fn read_input(path: &Path, problem: &Problem, lang: Lang) -> Result<(String, Input)> {
    let mut file = InputFile::open(Some(path), lang)?;
    let input = problem.read_input(&mut file.reader).map_err(|failure| file.blame(failure))?;
    Ok((decode_path(path.file_name().unwrap_or_default().as_ref()), input))
}
