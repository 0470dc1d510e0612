//! `gridkata progress`

use gridkata_core::failure::Result;
use gridkata_core::text::Lang;

use super::problem::runner;
use super::target::{from_here, practice};
use crate::address::Address;
use crate::practice::Progress;
use crate::render::{Block, progress, terminal};
use crate::shell;
use crate::status::Status;
use crate::terminal::console;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridkata progress")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let progress = Progress::of(&practice()?, &runner())?;
    if args.json {
        console::print_json(&progress::json(&progress, lang))?;
        return Ok(Status::Success);
    }
    let mut blocks = progress::blocks(&progress, lang);
    if let Some(next) = &progress.next {
        let name = match &progress.entries[next.entry].address {
            Address::BuiltIn(id) => id.into(),
            Address::Folder(path) => shell::operand(&from_here(path)),
        };
        let text = shell::join(&["gridkata".into(), "start".into(), name]);
        blocks
            .push(Block::Command {
                label: lang.pick("To begin:", "시작하려면:").to_owned(), text
            });
    }
    console::print(&terminal::layout(&blocks, "")).map(|()| Status::Success)
}
