//! Many programs for one problem, with a row for each.

use std::sync::Arc;

use gridkata_core::failure::Result;
use gridkata_core::text::{Lang, text};
use gridkata_judge::{Cancel, Code};

use super::args::Args;
use super::output::{print_failures, write_page};
use super::session::Session;
use super::spool::Spool;
use crate::class::Row;
use crate::cli::target::Target;
use crate::listing::{LeftOut, Listing, is_clutter};
use crate::render::class::{List, left_out_warning};
use crate::render::html::Page;
use crate::render::terminal;
use crate::status::Status;
use crate::terminal::{StageBar, console};

pub fn run(args: &Args, target: &Target, lang: Lang) -> Result<Status> {
    let session = Session::open(args, lang, Cancel::new())?;
    let problem = Arc::new(target.address.load(&session.runner)?);
    let Listing { files, left_out } = sources(&session)?;
    let codes = files.into_iter().map(Code::File).chain(args.command.clone().map(Code::Command));
    let submissions = session.submissions(codes)?;
    let judge = session.judge_of(&problem)?;

    let (mut rows, mut spool, mut tickets) = (Vec::new(), Spool::new(), Vec::new());
    let mut bar = StageBar::new(lang, true);
    let ended =
        session.judge(&judge, &target.name, &submissions, &mut bar, |submission, report| {
            let mut ticket = None;
            let report = report.and_then(|report| {
                session.record((&target.address, &problem), &report);
                ticket = args.json.then(|| spool.put(&report.in_language(lang))).transpose()?;
                Ok(report)
            });
            rows.push(Row::new(submission.name(), report));
            tickets.push(ticket);
        });
    drop(bar);
    if !session.is_interrupted() {
        ended?;
    }

    let list = List { rows, left_out, weaknesses: judge.weaknesses() };
    print_failures(list.rows.iter(), lang);
    if args.json || args.csv {
        let left_out = list.left_out.iter().map(left_out_warning);
        // In JSON, a program's warnings are in its report.
        let warnings = if args.json { list.weaknesses.clone() } else { list.warnings() };
        left_out.chain(warnings).for_each(|warning| console::warn(lang, &warning));
    }
    if args.json {
        console::print_json_list(list.rows.iter().zip(tickets).map(|(row, ticket)| {
            let report = ticket.map(|ticket| spool.get(ticket)).transpose()?;
            Ok(list.entry(problem.id(), row, report, lang))
        }))?;
    } else if args.csv {
        console::print_data(list.to_csv(lang))?;
    } else {
        console::print(&terminal::layout(&list.blocks(lang), ""))?;
    }
    if let Some(path) = &args.output {
        let title = problem.manifest().title.get(lang).to_owned();
        let page = Page { title, subtitle: String::new(), blocks: list.blocks(lang) };
        write_page(path, &page, None, lang)?;
    }
    session.note_interruption(list.rows.len(), submissions.len());
    Ok(list.status())
}

/// The files that were named, and the programs in the folders that were.
fn sources(session: &Session<'_>) -> Result<Listing> {
    let mut all = Listing::default();
    for path in &session.args.sources {
        if !path.is_dir() {
            all.files.push(path.clone());
            continue;
        }
        let mut inside = Listing::of(path, is_clutter);
        inside.keep_programs(session.runner.languages()?);
        if inside.files.is_empty() {
            let reason =
                text!("this folder holds no source file", "이 폴더에는 소스 파일이 없습니다");
            inside.left_out.push(LeftOut::trouble(path.clone(), reason));
        }
        all.files.append(&mut inside.files);
        all.left_out.append(&mut inside.left_out);
    }
    if all.files.is_empty()
        && let Some(empty_folder) = all.left_out.pop()
    {
        all.left_out.iter().for_each(|own| console::warn(session.lang, &left_out_warning(own)));
        return Err(empty_folder.failure());
    }
    Ok(all)
}
