//! `gridkata list`

use gridkata_core::catalogue;
use gridkata_core::failure::Result;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Lang, megabytes, seconds};
use serde_json::json;

use crate::status::Status;
use crate::terminal::console;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridkata list --lang ko")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let problems = Vec::from_iter(catalogue::all());
    if args.json {
        let entry = |problem: &Problem| {
            let manifest = problem.manifest();
            json!({
                "problem": problem.id(),
                "number": manifest.number,
                "title": manifest.title.get(lang),
                "time_limit": manifest.seconds,
                "memory_limit": manifest.megabytes,
            })
        };
        console::print_json(&problems.iter().map(entry).collect::<Vec<_>>())?;
        return Ok(Status::Success);
    }
    let row = |problem: &Problem| {
        let manifest = problem.manifest();
        vec![
            problem.id().to_owned(),
            manifest.number.map_or(String::new(), |number| number.to_string()),
            manifest.title.get(lang).to_owned(),
            [seconds(manifest.seconds), megabytes(manifest.megabytes)]
                .map(|own| own.get(lang).to_owned())
                .join(", "),
        ]
    };
    let heading =
        lang.pick(["Name", "Number", "Title", "Limits"], ["이름", "번호", "제목", "제한"]);
    console::print(&console::table(&heading, problems.iter().map(row)))?;
    Ok(Status::Success)
}
