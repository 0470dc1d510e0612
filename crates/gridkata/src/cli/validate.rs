//! `gridkata validate`

use std::path::PathBuf;

use gridkata_core::failure::Result;
use gridkata_core::text::Lang;

use super::problem::ProblemArg;
use crate::files::InputFile;
use crate::status::Status;
use crate::terminal::console::{self, GOOD, paint};
use crate::terminal::print_failure;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridkata validate rain-dance case.in")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The input [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let problem = args.problem.find()?;
    let mut input = InputFile::open(args.file.as_deref(), lang)?;
    if let Some(fault) = problem.validate(&mut input.reader).map_err(|fault| input.blame(fault))? {
        print_failure(&input.blame(fault), lang);
        return Ok(Status::Rejected);
    }
    console::print(&format!("{}\n", paint(GOOD, lang.pick("valid", "올바른 입력입니다"))))?;
    Ok(Status::Success)
}
