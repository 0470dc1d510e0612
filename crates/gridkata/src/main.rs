//! The `gridkata` command.

mod bundle;
mod cli;
mod export;
mod files;
mod render;
mod save;
mod status;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    gridkata_judge::serve_if_warden();
    cli::run().into()
}
