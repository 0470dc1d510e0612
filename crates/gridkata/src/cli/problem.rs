//! The PROBLEM that most subcommands take: a name, a number or a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;
use gridkata_core::catalogue;
use gridkata_core::failure::{Failure, Result, cause, shown};
use gridkata_core::problem::Problem;
use gridkata_core::text::{Lang, Text, nearest, text};
use gridkata_judge::sys::Interrupts;
use gridkata_judge::{Runner, Toolchains};

use crate::address::{self, Address};
use crate::files::folder_of;
use crate::listing::{is_declaration, is_problem_folder};

// A doc comment here would replace the descriptions of the subcommands.
#[derive(clap::Args)]
pub struct ProblemArg {
    /// A name from `gridkata list`, a number such as 3197, or a problem's folder
    #[arg(value_hint = ValueHint::DirPath)]
    pub problem: PathBuf,
}

impl ProblemArg {
    pub fn find(&self) -> Result<Arc<Problem>> {
        self.find_with(&runner())
    }

    /// A folder's own programs are run by `runner`.
    pub fn find_with(&self, runner: &Arc<dyn Runner>) -> Result<Arc<Problem>> {
        locate(&self.problem)?.load(runner).map(Arc::new)
    }
}

pub fn locate(name: &Path) -> Result<Address> {
    if let Some(path) = as_folder(name) {
        return Ok(Address::Folder(path.to_owned()));
    }
    catalogue::name_of(&name.to_string_lossy()).map(Address::BuiltIn).ok_or_else(|| unknown(name))
}

/// The problem's folder that an argument stands for, if it stands for one.
pub fn as_folder(name: &Path) -> Option<&Path> {
    let path = if is_declaration(name) { folder_of(name) } else { name };
    is_problem_folder(path).then_some(path)
}

/// It costs nothing until a program is built. From then on, Ctrl-C waits for it to clear up.
pub fn runner() -> Arc<dyn Runner> {
    Arc::new(Toolchains::new().deferring_interrupts())
}

/// Until this is dropped, Ctrl-C cancels the jobs but does not yet end the process.
pub fn defer_interrupts() -> Result<Interrupts> {
    Interrupts::defer().map_err(|error| Failure::new(cause(&error)))
}

fn unknown(name: &Path) -> Failure {
    let typed = shown(name);
    if name.is_dir() {
        let message =
            text!("this folder has no problem.toml", "이 폴더에는 problem.toml이 없습니다");
        return Failure::new(message).in_file(name).help(text!(
            "`gridkata new DIR` writes a problem folder to start from",
            "`gridkata new DIR` 명령으로 문제 폴더를 만들 수 있습니다"
        ));
    }
    address::unknown(&typed).help(guess(&typed))
}

/// A guess shows its number, since a number that is nearly the same may well be another problem.
fn guess(typed: &str) -> Text {
    let problems = Vec::from_iter(catalogue::all());
    let number_of = |problem: &Problem| problem.manifest().number.unwrap_or_default();
    let mut spellings = Vec::new();
    for problem in &problems {
        let title = problem.manifest().title.get(Lang::Ko);
        let own = [problem.id().to_owned(), title.to_owned(), number_of(problem).to_string()];
        let own = own.into_iter().chain(problem.manifest().original_title.clone());
        spellings.extend(own.map(|spelling| (spelling, problem)));
    }
    let near = nearest(typed, spellings.iter().map(|(spelling, _)| spelling.as_str()));
    match spellings.iter().find(|(spelling, _)| near == Some(spelling)) {
        Some((_, problem)) => {
            let (id, number) = (problem.id(), number_of(problem));
            text!(
                "did you mean `{id}`? It is number {number}",
                "혹시 `{id}`인가요? {number}번 문제입니다"
            )
        }
        None => text!(
            "give a problem's folder, or a name or a number from `gridkata list`",
            "문제 폴더의 경로나, `gridkata list`에 나오는 이름 또는 번호를 적으세요"
        ),
    }
}
