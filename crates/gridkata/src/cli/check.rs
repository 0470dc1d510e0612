//! `gridkata check`

use gridkata_core::failure::Result;
use gridkata_core::text::Lang;
use gridkata_judge::Cancel;
use gridkata_judge::check::{Checked, Mark, check};

use super::problem::{ProblemArg, runner};
use super::values::parse_seed;
use crate::status::Status;
use crate::terminal::console::{self, BAD, CAUTION, GOOD, paint};
use crate::terminal::{StageBar, print_failure};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridkata check my-problem")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed)]
    seed: u64,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let (runner, cancel) = (runner(), Cancel::new());
    let problem = args.problem.find_with(&runner)?;
    let Checked { findings, stopped } =
        check(&problem, &runner, args.seed, &mut StageBar::new(lang, true), &cancel);
    for (mark, finding) in &findings {
        let mark = match mark {
            Mark::Sound => paint(GOOD, lang.pick("ok     ", "통과")),
            Mark::Doubtful => paint(CAUTION, lang.pick("warning", "주의")),
            Mark::Faulty => paint(BAD, lang.pick("FAULT  ", "오류")),
        };
        console::print(&format!("{mark}  {}\n", finding.get(lang)))?;
    }
    match stopped {
        Some(failure) if failure.is_the_problems() => print_failure(&failure, lang),
        Some(failure) => return Err(failure),
        None if findings.iter().any(|(mark, _)| *mark == Mark::Faulty) => {}
        None => {
            console::print(lang.pick("The problem is sound.\n", "문제에 이상이 없습니다.\n"))?;
            return Ok(Status::Success);
        }
    }
    Ok(Status::Rejected)
}
