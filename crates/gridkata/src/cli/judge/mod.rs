//! `gridkata judge`: one program, a list of them for one problem, or a whole class.

mod args;
mod class;
mod list;
mod one;
mod output;
mod session;
mod spool;

use gridkata_core::failure::Result;
use gridkata_core::text::Lang;

pub use self::args::Args;
use crate::status::Status;

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    args.output.as_deref().map(output::check_page_path).transpose()?;
    if let Some(folder) = &args.class {
        return class::run(args, folder, lang);
    }
    let problem = args.problem.as_deref().expect("only `--class` goes without a problem");
    if args.is_for_a_list() {
        list::run(args, problem, lang)
    } else {
        one::run(args, problem, lang)
    }
}
