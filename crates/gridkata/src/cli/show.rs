//! `gridkata show`

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::{Lang, printable, text};

use super::problem::ProblemArg;
use crate::status::Status;
use crate::terminal::console::{self, BOLD, DIM, paint};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridkata show 3197 --lang ko
  gridkata show swan-lake --lesson
  gridkata show swan-lake --solution > main.rs")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// Print a program that an online judge accepts
    #[arg(long, conflicts_with = "lesson")]
    solution: bool,
    /// Print the lesson: the obvious try, why it fails, and the fix
    #[arg(long)]
    lesson: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let problem = args.problem.find()?;
    let (sheet, lesson) = (&problem.sheet, problem.sheet.lesson.get(lang));
    if args.solution {
        console::print_data(printable_lines(&sheet.reference.text))?;
    } else if !args.lesson {
        console::print(&styled(&sheet.full_statement(lang)))?;
    } else if !lesson.is_empty() {
        console::print(&styled(lesson))?;
    } else {
        let message = text!("this problem has no lesson", "이 문제에는 해설이 없습니다");
        return Err(Failure::new(message).help(text!(
            "`--solution` prints its right solution",
            "`--solution`으로 정답 코드를 볼 수 있습니다"
        )));
    }
    Ok(Status::Success)
}

/// Markdown as it is written, with bold headings and faint fences.
fn styled(markdown: &str) -> String {
    let mut in_code = false;
    let line = |line: &str| {
        let is_fence = line.starts_with("```");
        in_code ^= is_fence;
        match line {
            _ if is_fence => paint(DIM, line) + "\n",
            _ if !in_code && line.starts_with('#') => paint(BOLD, line) + "\n",
            _ => format!("{line}\n"),
        }
    };
    printable_lines(markdown).lines().map(line).collect()
}

fn printable_lines(text: &str) -> String {
    let line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t") + "\n";
    text.lines().map(line).collect()
}
