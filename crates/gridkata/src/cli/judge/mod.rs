//! `gridkata judge`: one program, a list of them for one problem, or a whole class.

mod args;
mod class;
mod list;
mod live;
mod one;
mod output;
mod session;
mod spool;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::text::{Lang, text};
use gridkata_judge::Cancel;
use gridkata_judge::language::Languages;

pub use self::args::Args;
use super::target::{Program, Target};
use super::watching;
use crate::status::Status;

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    args.output.as_deref().map(output::check_page_path).transpose()?;
    if let Some(folder) = &args.class {
        return class::run(args, folder, lang);
    }
    let has_program = !args.sources.is_empty() || args.command.is_some();
    let find = if has_program { Target::of } else { Target::of_either };
    let target = find(args.problem.as_deref())?;
    let args = &completed(args, &target)?;
    if args.is_for_a_list() {
        if args.exam || args.watch {
            return Err(Failure::new(text!(
                "`--exam` and `--watch` take one source file",
                "`--exam`과 `--watch`에는 소스 파일을 하나만 적습니다"
            )));
        }
        return list::run(args, &target, lang);
    }
    let once = |cancel: &Cancel| one::run(args, &target, lang, cancel);
    if args.watch {
        let files = Vec::from_iter(args.sources.iter().chain(&args.input).cloned());
        watching::at_each_save(&files, lang, once)
    } else {
        once(&Cancel::new())
    }
}

/// The arguments, with the source and the language that an exercise supplies.
fn completed(args: &Args, target: &Target) -> Result<Args> {
    let mut args = args.clone();
    if args.command.is_none() && args.sources.len() <= 1 {
        let named = args.sources.first().map(AsRef::as_ref);
        let Program { source, language } = target.program(named, &Languages::load()?)?;
        (args.sources, args.language) = (vec![source], args.language.or(language));
    }
    Ok(args)
}
