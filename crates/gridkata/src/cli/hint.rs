//! `gridkata hint`

use std::path::{Path, PathBuf};

use clap::ValueHint;
use gridkata_core::failure::{Result, shown};
use gridkata_core::text::{Lang, Text, text};
use serde_json::json;

use super::problem::runner;
use super::target::{Target, practice};
use crate::practice::{Evidence, Hint, next_hint};
use crate::render::{Block, hint, terminal};
use crate::status::Status;
use crate::terminal::console;
use crate::{save, shell};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridkata hint
  gridkata judge --exam; gridkata hint")]
pub struct Args {
    /// A name from `gridkata list`, a number or a problem's folder [default: the working folder's]
    #[arg(value_hint = ValueHint::DirPath)]
    problem: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let target = Target::of_either(args.problem.as_deref())?;
    let problem = target.address.load(&runner())?;
    let hint = next_hint(&mut practice()?.record()?, (&target.address, &problem))?;
    let file = match &hint.evidence {
        Some(Evidence::Case { input, .. }) => save_or_warn(problem.id(), input, lang),
        _ => None,
    };
    if args.json {
        console::print_json(&json!({
            "problem": problem.id(),
            "step": hint.step,
            "steps": hint.steps,
            "text": hint::plain_text(&hint, lang),
            "file": file.as_deref().map(Path::to_string_lossy),
        }))?;
        return Ok(Status::Success);
    }
    let mut blocks = hint::blocks(&hint, lang);
    blocks.extend(file.map(|file| how_to_run(args, &file, lang)));
    blocks.extend(afterword(&hint, &target).map(|own| Block::Paragraph(own.get(lang).to_owned())));
    console::print(&terminal::layout(&blocks, "")).map(|()| Status::Success)
}

fn save_or_warn(problem: &str, input: &str, lang: Lang) -> Option<PathBuf> {
    save::write(problem, input)
        .inspect_err(|failure| console::warn(lang, &save::not_saved(failure)))
        .ok()
}

fn how_to_run(args: &Args, file: &Path, lang: Lang) -> Block {
    let mut words = vec!["gridkata".into(), "run".into()];
    words.extend(args.problem.as_deref().map(shell::operand));
    words.extend(["--input".into(), shell::operand(file)]);
    let label = lang.pick("To run your program on it:", "이 입력으로 실행하려면:").to_owned();
    Block::Command { label, text: shell::join(&words) }
}

fn afterword(hint: &Hint, target: &Target) -> Option<Text> {
    let name = shown(&target.name);
    (hint.step == hint.steps).then(|| {
        text!(
            "That is the last hint. `gridkata show {name} --solution` prints a solution.",
            "마지막 힌트입니다. 정답 코드는 `gridkata show {name} --solution` 명령으로 볼 수 있습니다."
        )
    })
}
