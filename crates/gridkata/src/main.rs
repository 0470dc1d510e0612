//! The `gridkata` command.

mod address;
mod bundle;
mod class;
mod cli;
mod export;
mod files;
mod listing;
mod practice;
mod render;
mod save;
mod shell;
mod status;
mod terminal;
mod watch;

use std::process::ExitCode;

fn main() -> ExitCode {
    gridkata_judge::serve_if_warden();
    cli::run().into()
}
