//! `--help` and usage errors in Korean. clap speaks only English, so they are written here from its
//! definition of the command, and from the facts in its errors.

mod errors;
mod help;

use std::env;

use clap::Command;
use clap::error::ErrorKind;
use gridkata_core::text::Lang;

#[cfg(test)]
pub use self::help::coverage;
use crate::status::Status;
use crate::terminal::{console, print_failure};

/// Shows what clap stopped for.
pub fn report(error: &clap::Error, mut root: Command) -> Status {
    root.build();
    let mut typed = env::args_os().skip(1).filter(|word| word != "help");
    let command = typed.find_map(|word| root.find_subcommand(word)).unwrap_or(&root);
    let printed = match error.kind() {
        ErrorKind::DisplayVersion => console::print_data(error.to_string()),
        ErrorKind::DisplayHelp => console::print(&help::page(command)),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            console::eprint(&help::page(command));
            return Status::Trouble;
        }
        _ => {
            print_failure(&errors::reword(error), Lang::Ko);
            let name = command.get_bin_name().unwrap_or(command.get_name());
            let usage = help::usage(command);
            console::eprint(&format!("\n{usage}\n자세한 설명: {name} --help --lang ko\n"));
            return Status::Trouble;
        }
    };
    printed.map_or(Status::Trouble, |()| Status::Success)
}
