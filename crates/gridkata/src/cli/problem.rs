//! The PROBLEM that most subcommands take: a name, a number or a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;
use gridkata_core::catalogue;
use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::Manifest;
use gridkata_core::problem::Problem;
use gridkata_core::text::{Lang, nearest, printable, text};
use gridkata_judge::{Runner, Toolchains, folder};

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
        let name = &self.problem;
        let path = name.parent().filter(|_| name.ends_with("problem.toml")).unwrap_or(name);
        if path.join("problem.toml").exists() {
            return folder::load(path, runner).map(Arc::new);
        }
        catalogue::find(&name.to_string_lossy()).map(Arc::new).ok_or_else(|| unknown(name))
    }
}

/// It costs nothing until a program is built. From then on, Ctrl-C waits for it to clear up.
pub fn runner() -> Arc<dyn Runner> {
    Arc::new(Toolchains::new().deferring_interrupts())
}

fn unknown(name: &Path) -> Failure {
    let typed = printable(&name.to_string_lossy());
    if name.is_dir() {
        let message =
            text!("this folder has no problem.toml", "이 폴더에는 problem.toml이 없습니다");
        return Failure::new(message).in_file(name).help(text!(
            "`gridkata new DIR` writes a problem folder to start from",
            "`gridkata new DIR` 명령으로 문제 폴더를 만들 수 있습니다"
        ));
    }
    let mut spellings = Vec::new();
    let problems = Vec::from_iter(catalogue::all());
    for problem in &problems {
        let Manifest { title, number, .. } = problem.manifest();
        let own = [problem.id().to_owned(), title.get(Lang::Ko).to_owned()];
        spellings.extend(
            own.into_iter().chain(number.map(|n| n.to_string())).map(|s| (s, problem.id())),
        );
    }
    let near = nearest(&typed, spellings.iter().map(|(spelling, _)| spelling.as_str()));
    let help = match spellings.iter().find(|(spelling, _)| near == Some(spelling)) {
        Some((_, id)) => text!("did you mean `{id}`?", "혹시 `{id}`인가요?"),
        None => {
            let all = problems.iter().map(Problem::id).collect::<Vec<_>>().join(", ");
            text!(
                "give a problem's folder, or one of: {all}",
                "문제 폴더의 경로나 다음 중 하나를 적으세요: {all}"
            )
        }
    };
    Failure::new(text!("unknown problem `{typed}`", "알 수 없는 문제입니다: `{typed}`")).help(help)
}
