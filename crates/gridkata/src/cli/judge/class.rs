//! `gridkata judge --class`: every student's programs, one problem at a time.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridkata_core::failure::{Result, shown};
use gridkata_core::text::{Lang, Text, text};
use gridkata_judge::{Cancel, Code, Submission};

use super::args::Args;
use super::output::{print_failures, write_page};
use super::session::Session;
use crate::address::Address;
use crate::class::{Candidate, Cell, Marks, Outcome, Problems, Roster, Row, Student};
use crate::cli::problem::{as_folder, locate};
use crate::listing::LeftOut;
use crate::render::class::{left_out_warning, table};
use crate::render::html::Page;
use crate::render::terminal;
use crate::status::Status;
use crate::terminal::{StageBar, console};

/// A file, with the indices of its student and its problem.
struct Placed {
    student: usize,
    problem: usize,
    file: PathBuf,
}

pub fn run(args: &Args, folder: &Path, lang: Lang) -> Result<Status> {
    let session = Session::open(args, lang, Cancel::new())?;
    let mut roster = Roster::read(folder, session.runner.languages()?)?;
    let problems = problems(&session, &mut roster)?;
    let (mut marks, placed) = place(roster, &problems);

    let mut bar = StageBar::new(lang, true);
    for (index, candidate) in problems.0.into_iter().enumerate() {
        let own = Vec::from_iter(placed.iter().filter(|own| own.problem == index));
        if candidate.is_assigned || !own.is_empty() {
            add_column(&session, candidate, &own, &mut bar, &mut marks)?;
        }
    }
    drop(bar);

    show(args, &marks, folder, lang)?;
    let finished = marks.rows().filter(|row| !matches!(row.outcome, Outcome::NotReached));
    session.note_interruption(finished.count(), placed.len());
    if placed.is_empty() {
        let warning = text!(
            "no file was judged: a path needs a problem's number or name, as in kim/2178.py",
            "채점한 파일이 없습니다. kim/2178.py처럼 경로에 문제 번호나 이름이 있어야 합니다"
        );
        console::warn(lang, &warning);
    }
    Ok(marks.status())
}

/// The arguments outrank the problems in the class's folder, and those the built-in ones.
fn problems(session: &Session<'_>, roster: &mut Roster) -> Result<Problems> {
    let mut named = Vec::new();
    for name in session.args.problem.iter().chain(&session.args.sources) {
        named.extend(named_problems(session, name)?);
    }
    let mut problems = Problems::default();
    problems.add_group(named);
    for (folders, is_assigned) in [(&roster.problems, true), (&roster.shelved_problems, false)] {
        let mut group = Vec::new();
        for folder in folders {
            let address = Address::Folder(folder.clone());
            let problem = address.load(&session.runner);
            if let Err(failure) = &problem {
                let reason = Text::new(failure.summary(Lang::En), failure.summary(Lang::Ko));
                roster.strays.push(LeftOut::trouble(folder.clone(), reason));
            }
            group.push(Candidate::new(
                address,
                problem.as_ref().ok(),
                is_assigned && problem.is_ok(),
            ));
        }
        problems.add_group(group);
    }
    problems.add_built_in();
    Ok(problems)
}

/// An argument is a problem, or a folder of problems.
fn named_problems(session: &Session<'_>, name: &Path) -> Result<Vec<Candidate>> {
    let load = |name: &Path, is_assigned| {
        let address = locate(name)?;
        let problem = address.load(&session.runner)?;
        Ok(Candidate::new(address, Some(&problem), is_assigned))
    };
    if name.is_dir() && as_folder(name).is_none() {
        let mut inside = Roster::entries(name)?;
        inside.retain(|path| as_folder(path).is_some());
        if !inside.is_empty() {
            return inside.iter().map(|folder| load(folder, false)).collect();
        }
    }
    Ok(vec![load(name, true)?])
}

/// Marks that have no problem yet, and the files that fit one.
fn place(roster: Roster, problems: &Problems) -> (Marks, Vec<Placed>) {
    let (mut students, mut placed) = (Vec::new(), Vec::new());
    for (student, folder) in roster.students.into_iter().enumerate() {
        let mut left_out = folder.programs.left_out;
        for file in folder.programs.files {
            match problems.place(file.strip_prefix(&folder.path).unwrap_or(&file), &folder.name) {
                Ok(problem) => placed.push(Placed { student, problem, file }),
                Err(reason) => left_out.push(LeftOut::new(file, reason)),
            }
        }
        students.push(Student { name: folder.name, cells: Vec::new(), left_out });
    }
    (Marks { problems: Vec::new(), students, strays: roster.strays }, placed)
}

/// Judges one problem's programs. A fault of the problem costs only its own column.
fn add_column(
    session: &Session<'_>,
    Candidate { address, mut column, .. }: Candidate,
    placed: &[&Placed],
    bar: &mut StageBar,
    marks: &mut Marks,
) -> Result<()> {
    let submissions = session.submissions(placed.iter().map(|own| Code::File(own.file.clone())))?;
    let mut rows = Vec::new();
    bar.name_problem(&column.short_name());
    let ended = address.load(&session.runner).and_then(|problem| {
        let judge = session.judge_of(&Arc::new(problem))?;
        let keep_row = |own: &Submission, report| rows.push(Row::new(own.name(), report));
        let ended = session.judge(&judge, address.argument(), &submissions, bar, keep_row);
        column.warnings = judge.weaknesses();
        ended
    });
    if let Err(failure) = ended {
        let unjudged = |submission: &Submission| {
            let failed = Outcome::Failed(failure.clone());
            let outcome = if session.is_interrupted() { Outcome::NotReached } else { failed };
            Row { program: submission.name(), outcome }
        };
        rows.extend(submissions[rows.len()..].iter().map(unjudged));
    }

    let mut cells = Vec::from_iter(marks.students.iter().map(|_| Cell::default()));
    for (own, mut row) in placed.iter().zip(rows) {
        if let Outcome::Judged(summary) = &mut row.outcome {
            summary.warnings.retain(|warning| !column.warnings.contains(warning));
        }
        cells[own.student].0.push(row);
    }
    for (student, cell) in marks.students.iter_mut().zip(cells) {
        student.cells.push(cell);
    }
    marks.problems.push(column);
    Ok(())
}

fn show(args: &Args, marks: &Marks, folder: &Path, lang: Lang) -> Result<()> {
    print_failures(marks.rows(), lang);
    if args.json {
        console::print_json(&table::json(marks, lang))?;
    } else if args.csv {
        let left_out = marks.left_out().map(left_out_warning);
        left_out.chain(table::warnings(marks)).for_each(|warning| console::warn(lang, &warning));
        console::print_data(table::csv(marks))?;
    } else {
        console::print(&terminal::layout(&table::blocks(marks, lang), ""))?;
    }
    let Some(path) = &args.output else { return Ok(()) };
    let title = lang.pick("The class's results", "반 채점 결과").to_owned();
    let page = Page { title, subtitle: shown(folder), blocks: table::blocks(marks, lang) };
    write_page(path, &page, None, lang)
}
