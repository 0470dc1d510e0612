//! One program, with its whole report.

use std::sync::Arc;

use gridkata_core::failure::{Result, shown};
use gridkata_core::text::{Lang, printable};
use gridkata_judge::{Cancel, Code, Report, Submission};
use serde_json::json;

use super::args::Args;
use super::live::Live;
use super::output::write_page;
use super::session::Session;
use crate::cli::target::Target;
use crate::cli::watching::print_json;
use crate::render::html::Page;
use crate::render::{Block, report, terminal};
use crate::status::Status;
use crate::terminal::console;

pub fn run(args: &Args, target: &Target, lang: Lang, cancel: &Cancel) -> Result<Status> {
    let session = Session::open(args, lang, cancel.clone())?;
    let problem = Arc::new(target.address.load(&session.runner)?);
    let files = args.sources.iter().cloned().map(Code::File);
    let submissions = session.submissions(files.chain(args.command.clone().map(Code::Command)))?;
    let (judge, mut only) = (session.judge_of(&problem)?, None);
    let keep = |_: &Submission, report| only = Some(report);
    let mut live = Live::new(args, lang, session.will_record());
    session.judge(&judge, &target.name, &submissions, &mut live, keep)?;
    let printed = live.finish();
    let print_rest =
        |screen: String| console::print(screen.strip_prefix(&printed).unwrap_or(&screen));
    let report = only.expect("there is a source or a command")?;
    let is_recorded = session.record((&target.address, &problem), &report);
    if args.exam {
        let Report { problem, program, verdict, .. } = report;
        if args.json {
            let brief =
                json!({ "problem": problem, "program": program, "verdict": verdict.code() });
            print_json(&brief, args.watch)?;
        } else {
            print_rest(terminal::layout(&[Block::verdict(verdict, None, lang)], ""))?;
        }
        return Ok(verdict.into());
    }

    let mut blocks = report::blocks(&report, lang);
    if args.json {
        print_json(&report.in_language(lang), args.watch)?;
    } else {
        let trace = report::small_trace(&report, &problem);
        let picture = trace.map(|own| terminal::picture(&own, lang)).unwrap_or_default();
        print_rest(terminal::layout(&blocks, &picture))?;
        if is_recorded && report.solves_the_problem() {
            console::print(lang.pick(
                "\nSolved. `gridkata start` begins the next problem, and `gridkata progress` sums up.\n",
                "\n해결했습니다. 다음 문제는 `gridkata start`, 기록은 `gridkata progress`로 보세요.\n",
            ))?;
        }
    }
    if let Some(path) = &args.output {
        let title = problem.manifest().title.get(lang).to_owned();
        // The page may be published, so it shows no folder: not the program's, and not in a command.
        let file = args.sources.first().and_then(|path| path.file_name());
        let subtitle = file.map_or_else(|| printable(&report.program), |own| shown(own.as_ref()));
        blocks.retain(|block| !matches!(block, Block::Command { .. }));
        let page = Page { title, subtitle, blocks };
        write_page(path, &page, report::trace(&report, &problem).as_ref(), lang)?;
    }
    Ok(report.verdict.into())
}
