//! `gridkata start`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;
use gridkata_core::catalogue;
use gridkata_core::failure::{Failure, Result, shown};
use gridkata_core::problem::Problem;
use gridkata_core::text::{Lang, Text, decode_path, printable, text};
use gridkata_judge::Runner;
use serde_json::json;

use super::problem::runner;
use super::target::{Target, from_here, here};
use crate::address::Address;
use crate::practice::{self, Practice, Progress, Started};
use crate::render::{Block, terminal};
use crate::shell;
use crate::status::Status;
use crate::terminal::console;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridkata start
  gridkata start 2178 --language java
  gridkata start ../homework/knight")]
pub struct Args {
    /// A name from `gridkata list`, a number or a problem's folder [default: the next of the course]
    #[arg(value_hint = ValueHint::DirPath)]
    problem: Option<PathBuf>,
    /// python, pypy, cpp or java [default: the one you last started with, or python]
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (runner, here) = (runner(), here()?);
    let address = match &args.problem {
        Some(name) => Target::of(Some(name))?.address,
        None => next_of_course(&here, &runner)?,
    };
    let (problem, language) = (address.load(&runner)?, args.language.as_deref());
    let started =
        practice::start(&here, (&address, &problem), language, runner.languages()?, lang)?;
    if args.json {
        console::print_json(&json!({
            "problem": problem.id(),
            "number": problem.manifest().number,
            "language": started.language.name,
            "source": decode_path(&started.source),
            "statement": decode_path(&started.statement),
            "folder": decode_path(&started.folder),
            "created": started.is_new,
        }))?;
    } else {
        console::print(&terminal::layout(&blocks(&started, &problem, lang), ""))?;
    }
    if let Some(tool) = started.language.missing_tool().map(printable) {
        let how = started.language.how_to_install();
        let warning =
            text!("`{tool}` is not installed; {how}", "`{tool}` 명령이 없습니다. {how}"; how);
        console::warn(lang, &warning);
    }
    Ok(Status::Success)
}

fn next_of_course(here: &Path, runner: &Arc<dyn Runner>) -> Result<Address> {
    let next = match Practice::around(here) {
        Some(practice) => {
            Progress::of(&practice, runner)?.next_of_course().map(|own| own.address.clone())
        }
        None => {
            let mut course = catalogue::course().into_iter().flat_map(|(_, problems)| problems);
            course.next().map(|first| Address::BuiltIn(first.id().to_owned()))
        }
    };
    next.ok_or_else(|| {
        Failure::new(text!("you have solved the whole course", "모든 문제를 풀었습니다"))
            .help(text!("name a problem to work on it again", "다시 풀 문제의 이름을 적으세요"))
    })
}

fn blocks(started: &Started, problem: &Problem, lang: Lang) -> Vec<Block> {
    let paragraph = |text: Text| Block::Paragraph(text.get(lang).to_owned());
    let title = printable(problem.manifest().title.get(lang));
    let number = problem.manifest().number.map(|own| format!(", {own}")).unwrap_or_default();
    let [source, statement] =
        [&started.source, &started.statement].map(|own| shown(&from_here(own)));
    let files = if started.is_new {
        text!(
            "Read {statement}, and write your solution in {source}, which already reads the input.",
            "{statement} 파일을 읽고 {source} 파일에 풀이를 쓰세요. 입력을 읽는 부분은 들어 있습니다."
        )
    } else {
        text!(
            "Your {source} is kept as it is. The statement is {statement}.",
            "{source} 파일은 그대로 두었습니다. 지문은 {statement} 파일입니다."
        )
    };
    let mut blocks = vec![
        Block::Heading(format!("{title} ({}{number})", problem.id())),
        paragraph(files),
        Block::Command {
            label: lang.pick("Then", "다음 명령").to_owned(),
            text: commands(started, lang),
        },
    ];
    blocks.extend(started.is_first.then(|| paragraph(about_the_practice(started))));
    blocks
}

fn commands(started: &Started, lang: Lang) -> String {
    let folder = from_here(&started.folder);
    let go_there = format!("cd {}\n", shell::join([&shell::operand(&folder)]));
    let commands = lang.pick(
        "gridkata run      # try the samples\ngridkata judge    # all the tests\ngridkata hint     # one hint at a time",
        "gridkata run      # 예제 실행\ngridkata judge    # 전체 채점\ngridkata hint     # 힌트 하나씩 보기",
    );
    if folder == Path::new(".") { commands.to_owned() } else { go_there + commands }
}

fn about_the_practice(started: &Started) -> Text {
    let root = shown(&started.practice.root);
    let editor = if started.has_new_tasks {
        text!(
            "In VS Code, open it and press Ctrl+Shift+B to judge.",
            "VS Code로 이 폴더를 열고 Ctrl+Shift+B를 누르면 채점합니다."
        )
    } else {
        text!(
            "Its .vscode/tasks.json is left as it is.",
            "원래 있던 .vscode/tasks.json 파일은 그대로 두었습니다."
        )
    };
    text!(
        "{root} is now a practice folder, which keeps a record for `gridkata progress`. {editor}",
        "이제 {root} 폴더가 연습 폴더입니다. 여기서 채점한 기록은 `gridkata progress`로 볼 수 있습니다. {editor}";
        editor
    )
}
