//! A whole judging, which is recorded.

use std::sync::Arc;

use gridkata_core::failure::Result;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Lang, Text, printable, text};
use gridkata_judge::{Event, Events, Judge, Report, Selection};

use super::outcome::Outcome;
use super::task::{Task, compiler_mark, note_progress, submission};
use crate::practice::record_attempt;
use crate::render::{Block, html, report};
use crate::serve::files::Program;
use crate::serve::queue::{Job, Slot};

/// That of `gridkata judge`, so that both give one verdict.
const SEED: u64 = 1;

/// Shows a judging as it goes. In an exam it shows nothing that an online judge would not.
struct Live<'a> {
    job: &'a Job,
    is_exam: bool,
}

impl Events for Live<'_> {
    fn send(&mut self, event: Event<'_>) {
        let show = |verdict, about: Option<Text>| {
            let block =
                |lang| Block::verdict(verdict, about.as_ref().map(|own| own.get(lang)), lang);
            self.job.show(Slot::Report, |lang| html::blocks(&[block(lang)], None, lang));
        };
        match event {
            Event::Verdict(verdict) => {
                show(verdict, None);
                self.job.state().has_verdict = true;
            }
            Event::SoFar(verdict) if !self.is_exam => {
                show(verdict, Some(text!("so far", "지금까지의 결과")));
            }
            _ => note_progress(self.job, event),
        }
        if self.is_exam {
            self.job.state().stage = None;
        }
    }
}

pub fn judge(task: &Task, program: &Program, is_exam: bool, job: &Job) -> Result<()> {
    let (problem, runner) = task.load()?;
    let judge = Judge::new(Arc::clone(&problem), runner, Selection::seeded(SEED));
    let mut live = Live { job, is_exam };
    let report = judge.judge(&submission(program), &mut live, &job.cancel)?;
    let report = Report { program: program.source.name(), ..report };
    let record = task.shelf.practice.record();
    let attempt =
        record.and_then(|mut own| record_attempt(&mut own, (&task.address, &problem), &report));

    let mut outcome =
        if is_exam { Outcome::default() } else { explain(&report, &problem, program) };
    if let Ok(attempt) = attempt {
        outcome.links.extend(way_on(task, &report, attempt, is_exam));
    }
    let blocks = |lang: Lang| {
        if is_exam {
            vec![Block::verdict(report.verdict, None, lang)]
        } else {
            report::blocks(&report, lang)
        }
    };
    job.state().marks.clone_from(&outcome.marks);
    job.show(Slot::Report, |lang| outcome.html(&blocks(lang), lang));
    // A record that cannot be used costs no verdict, and is reported beside it.
    attempt.map(drop)
}

fn explain(report: &Report, problem: &Problem, program: &Program) -> Outcome {
    let compiler = report.compiler_message.as_ref().and_then(|own| compiler_mark(own, program));
    let findings = report.findings.iter().filter_map(|own| Some((own.line?, own.message.clone())));
    let cells = report.counterexample.as_ref().map(|own| own.trial.case.input.measure().cells);
    let is_drawn = cells.is_some_and(|cells| cells <= report::MOST_PLAYED_CELLS);
    Outcome {
        marks: compiler.into_iter().chain(findings).collect(),
        links: Vec::new(),
        trace: if is_drawn { report::trace(report, problem) } else { None },
    }
}

/// What a learner most likely wants next.
fn way_on(task: &Task, report: &Report, attempt: i64, is_exam: bool) -> Option<(String, Text)> {
    let link = task.shelf.link(&task.address);
    if report.solves_the_problem() {
        let progress = task.shelf.progress().ok()?;
        let next = &progress.entries[progress.next?.entry];
        let title = next.title.map(printable);
        Some((task.shelf.link(&next.address), text!("Next: {title}", "다음 문제: {title}"; title)))
    } else if is_exam {
        Some((format!("{link}?tab=hints"), text!("Get a hint", "힌트 보기")))
    } else {
        let words = text!("Try the failing input", "반례로 실험하기");
        report.counterexample.as_ref().map(|_| (format!("{link}/try?attempt={attempt}"), words))
    }
}
