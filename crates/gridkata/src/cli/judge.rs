//! `gridkata judge`

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::Input;
use gridkata_core::problem::{Problem, has_extension};
use gridkata_core::text::{Lang, Text, printable, text};
use gridkata_judge::language::Languages;
use gridkata_judge::{Cancel, Code, Judge, Report, Runner, Selection, Submission};

use super::problem::{ProblemArg, runner};
use super::values::{BadValue, parse_seed, whole_number};
use crate::files::{files_below, folder_of, write_whole};
use crate::render::class::Class;
use crate::render::html::{self, Page};
use crate::render::{Block, report, terminal};
use crate::save::save_counterexample;
use crate::status::Status;
use crate::terminal::{StageBar, console, print_failure};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridkata judge 17267 Main.java
  gridkata judge rain-dance main.py --language pypy --output report.html
  gridkata judge swan-lake --command \"ruby swans.rb\"
  gridkata judge budget-walk homework/ --csv > marks.csv")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// A source file; several, or a folder of them, give a table
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Judge whatever this shell command runs
    #[arg(long)]
    command: Option<String>,
    /// A language from `gridkata doctor` [default: by the file's extension]
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed)]
    seed: u64,
    /// Also run the inputs in this folder
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Run only this input, such as one that was saved
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    input: Option<PathBuf>,
    /// Seconds of processor time, in place of the problem's limit and the language's allowance
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Megabytes, likewise
    #[arg(long, value_name = "MB", value_parser = parse_megabytes)]
    memory_limit: Option<u64>,
    /// Also write the report as a page
    #[arg(long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    /// Print JSON: an object for one program, a list for several
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn parse_seconds(typed: &str) -> Result<Duration, BadValue> {
    let seconds = typed.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        BadValue(text!(
            "write a number of seconds from 0.001 to 3600",
            "0.001 이상 3600 이하의 수를 초 단위로 적으세요"
        ))
    })
}

fn parse_megabytes(typed: &str) -> Result<u64, BadValue> {
    whole_number(typed, 1..=1 << 20)
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let runner = runner();
    let problem = args.problem.find_with(&runner)?;
    args.output.as_deref().map(check_page_path).transpose()?;
    let is_class =
        args.csv || args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir());
    let mut class = judge_all(args, &problem, runner, StageBar::new(lang, is_class))?;
    if !is_class && let Some((_, report)) = class.0.pop() {
        return show_one(args, &problem, &report?, lang);
    }
    show_class(args, &problem, &class, lang)
}

fn judge_all(
    args: &Args,
    problem: &Arc<Problem>,
    runner: Arc<dyn Runner>,
    mut bar: StageBar,
) -> Result<Class> {
    let submissions = submissions(args, runner.languages()?)?;
    let seed = args.input.is_none().then_some(args.seed);
    let judge = Judge::new(
        Arc::clone(problem),
        runner,
        Selection { seed, given: given_inputs(args, problem)? },
    );
    let reports = judge.judge_each(&submissions, &mut bar, &Cancel::new())?;
    let mut class = Class(submissions.iter().map(Submission::name).zip(reports).collect());
    for (name, report) in &mut class.0 {
        if let Ok(report) = report {
            save_counterexample(report, &replay_command(args, name), args.input.as_deref());
        }
    }
    Ok(class)
}

/// The command, or the files that were named and those in the named folders whose language is known.
fn submissions(args: &Args, languages: &Languages) -> Result<Vec<Submission>> {
    let language = args.language.as_deref().map(|name| languages.named(name)).transpose()?;
    let mut codes = Vec::from_iter(args.command.clone().map(Code::Command));
    for path in &args.sources {
        if path.is_dir() {
            let is_source = |file: &Path| languages.of_file(file).is_ok();
            let files = files_in(path, is_source, &text!("source file", "소스 파일"))?;
            codes.extend(files.into_iter().map(Code::File));
        } else {
            codes.push(Code::File(path.clone()));
        }
    }
    let (time_limit, memory_limit) = (args.time_limit, args.memory_limit);
    let submission =
        |code| Submission { code, language: language.cloned(), time_limit, memory_limit };
    Ok(codes.into_iter().map(submission).collect())
}

fn given_inputs(args: &Args, problem: &Problem) -> Result<Vec<(String, Input)>> {
    let is_input = |file: &Path| !has_extension(file, &["ans", "out", "a", "expected", "md"]);
    let paths = match &args.cases {
        Some(folder) => files_in(folder, is_input, &text!("input", "입력 파일"))?,
        None => Vec::from_iter(args.input.clone()),
    };
    let read = |path: &PathBuf| {
        let file = File::open(path).map_err(|error| Failure::reading(path, &error))?;
        let input = problem.read_input(file).map_err(|failure| failure.or_in_file(path))?;
        Ok((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), input))
    };
    paths.iter().map(read).collect()
}

fn files_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool, kind: &Text) -> Result<Vec<PathBuf>> {
    let mut files = files_below(folder)?;
    files.retain(|file| is_wanted(file));
    if files.is_empty() {
        let message = text!("this folder holds no {kind}", "이 폴더에는 {kind}이 없습니다"; kind);
        return Err(Failure::new(message).in_file(folder));
    }
    Ok(files)
}

fn replay_command(args: &Args, program: &str) -> Vec<String> {
    let as_operand =
        |path: &str| if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    let mut words = vec![
        "gridkata".into(),
        "judge".into(),
        as_operand(&args.problem.problem.to_string_lossy()),
    ];
    words.extend(args.command.is_none().then(|| as_operand(program)));
    let options = [
        ("--command", args.command.clone()),
        ("--language", args.language.clone()),
        ("--time-limit", args.time_limit.map(|time| time.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|megabytes| megabytes.to_string())),
    ];
    words.extend(
        options.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten(),
    );
    words
}

/// Judging takes a while, so a page that cannot be written is refused before it.
fn check_page_path(path: &Path) -> Result<()> {
    if !has_extension(path, &["html", "htm"]) {
        let message = text!(
            "the report is a page: end its name with .html",
            "보고서는 웹 페이지이므로 이름이 .html로 끝나야 합니다"
        );
        return Err(Failure::new(message).in_file(path));
    }
    folder_of(path).read_dir().map(drop).map_err(|error| Failure::writing(path, &error))
}

fn show_one(args: &Args, problem: &Problem, report: &Report, lang: Lang) -> Result<Status> {
    let blocks = report::blocks(report, lang);
    if args.json {
        console::print_json(&report.in_language(lang))?;
    } else {
        let picture = report::small_trace(report, problem).map(|own| terminal::picture(&own, lang));
        console::print(&terminal::layout(&blocks, &picture.unwrap_or_default()))?;
    }
    if let Some(path) = &args.output {
        let (trace, page) =
            (report::trace(report, problem), page(problem, &report.program, blocks, lang));
        write_whole(path, html::page(trace.as_ref(), &page, lang).as_bytes())?;
    }
    Ok(report.into())
}

fn show_class(args: &Args, problem: &Problem, class: &Class, lang: Lang) -> Result<Status> {
    for (name, report) in &class.0 {
        if let Err(failure) = report {
            print_failure(&failure.clone().or_in_file(Path::new(name)), lang);
        }
    }
    if args.json {
        console::print_json(&class.rows(problem.id(), lang))?;
    } else if args.csv {
        console::print_data(class.to_csv(lang)?)?;
    } else {
        console::print(&terminal::layout(&class.blocks(lang), ""))?;
    }
    if let Some(path) = &args.output {
        let page = html::page(None, &page(problem, "", class.blocks(lang), lang), lang);
        write_whole(path, page.as_bytes())?;
    }
    Ok(class.status())
}

fn page(problem: &Problem, program: &str, blocks: Vec<Block>, lang: Lang) -> Page {
    Page {
        title: problem.manifest().title.get(lang).to_owned(),
        subtitle: printable(program),
        blocks,
    }
}
