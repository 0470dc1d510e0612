//! `gridkata completions`

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use gridkata_core::catalogue;
use gridkata_core::failure::Result;

use super::Cli;
use crate::status::Status;
use crate::terminal::console;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(gridkata completions bash)")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Status> {
    // The parser must take folders too, so only this copy of the definition lists the names.
    let names: Vec<String> = catalogue::all().map(|problem| problem.sheet.id).collect();
    let with_names = |arg: clap::Arg| match arg.get_id().as_str() {
        "problem" => arg.value_parser(PossibleValuesParser::new(&names)),
        _ => arg,
    };
    let mut command = Cli::command();
    command.build();
    let mut command = command.mut_subcommands(|subcommand| subcommand.mut_args(with_names));
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "gridkata", &mut script);
    console::print_data(script).map(|()| Status::Success)
}
