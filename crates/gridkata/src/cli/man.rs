//! `gridkata man`: one page for the command and all its subcommands.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;
use gridkata_core::failure::Result;

use super::Cli;
use crate::status::Status;
use crate::terminal::console;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridkata man | man -l -")]
pub struct Args {}

pub fn run(_: &Args) -> Result<Status> {
    let page = page().expect("writing to memory cannot fail");
    console::print_data(page).map(|()| Status::Success)
}

fn page() -> io::Result<String> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let top = Man::new(command.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for subcommand in command.get_subcommands() {
        let (man, mut part) = (Man::new(subcommand.clone()), Vec::new());
        man.render_description_section(&mut part)?;
        man.render_synopsis_section(&mut part)?;
        man.render_options_section(&mut part)?;
        page += &format!(".SH \"GRIDKATA {}\"\n", subcommand.get_name().to_uppercase());
        for line in String::from_utf8_lossy(&part).lines() {
            page += if line.starts_with(".SH") { ".PP" } else { line };
            page += "\n";
        }
        page += &examples(subcommand);
    }
    Ok(page + ".SH NOTES\n" + &examples(&command))
}

/// The examples of `--help`, with their lines kept.
fn examples(command: &clap::Command) -> String {
    let lines = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    format!(".PP\n.nf\n{}\n.fi\n", lines.replace('\\', "\\e").replace('-', "\\-"))
}
