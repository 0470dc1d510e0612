//! The arguments of `gridkata judge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueHint;
use gridkata_core::text::text;
use gridkata_judge::language::Language;
use gridkata_judge::{Code, Scrutiny, Submission};

use crate::cli::values::{BadValue, parse_seed, whole_number};
use crate::shell;

#[derive(Clone, clap::Args)]
#[command(override_usage = "\
gridkata judge [OPTIONS] [PROBLEM] [SOURCE]...
       gridkata judge [OPTIONS] --class <DIR> [PROBLEM]...")]
#[command(after_help = "\
Examples:
  gridkata judge
  gridkata judge 17267 Main.java
  gridkata judge rain-dance main.py --language pypy --output report.html
  gridkata judge swan-lake --command \"ruby swans.rb\"
  gridkata judge budget-walk homework/ --csv > marks.csv
  gridkata judge --class students/ my-problem --csv > marks.csv")]
pub struct Args {
    /// A name from `gridkata list`, a number or a problem's folder [default: the working folder's]
    #[arg(value_hint = ValueHint::DirPath)]
    pub problem: Option<PathBuf>,
    /// A source file; several, or a folder of them, give a table [default: the one from `gridkata start`]
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    pub sources: Vec<PathBuf>,
    /// Judge a folder for each student, and give a table of students by problems. A file's path
    /// tells its problem, and the arguments add problems of your own
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "language", "cases", "input"])]
    pub class: Option<PathBuf>,
    /// Judge whatever this shell command runs
    #[arg(long)]
    pub command: Option<String>,
    /// A language from `gridkata doctor` [default: by the file's extension]
    #[arg(long, value_name = "NAME")]
    pub language: Option<String>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed)]
    pub seed: u64,
    /// Also run the inputs in this folder
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Run only this input, such as one that was saved
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    pub input: Option<PathBuf>,
    /// Seconds of processor time, in place of the problem's limit and the language's allowance
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// Megabytes, likewise
    #[arg(long, value_name = "MB", value_parser = parse_megabytes)]
    pub memory_limit: Option<u64>,
    /// Count undefined behaviour in C and C++ as a runtime error, even if the output is right
    #[arg(long)]
    pub strict: bool,
    /// Print only the verdict, as a real test does, and leave the rest to `gridkata hint`
    #[arg(long, conflicts_with_all = ["class", "input", "output", "csv"])]
    pub exam: bool,
    /// Judge again at each save
    #[arg(long, conflicts_with_all = ["class", "command", "csv"])]
    pub watch: bool,
    /// Also write the report as a page
    #[arg(long, value_name = "FILE.html")]
    pub output: Option<PathBuf>,
    /// Print JSON: an object for one program, a list for several
    #[arg(long)]
    pub json: bool,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

impl Args {
    pub fn submission(&self, code: Code, language: Option<&Language>) -> Submission {
        let (time_limit, memory_limit) = (self.time_limit, self.memory_limit);
        let scrutiny = match (self.strict, self.is_for_a_table()) {
            (true, _) => Scrutiny::Strict,
            (false, true) => Scrutiny::VerdictOnly,
            (false, false) => Scrutiny::Findings,
        };
        Submission { code, language: language.cloned(), time_limit, memory_limit, scrutiny }
    }

    pub fn is_for_a_list(&self) -> bool {
        self.csv || self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir())
    }

    /// A table has no room for findings.
    fn is_for_a_table(&self) -> bool {
        self.class.is_some() || (self.is_for_a_list() && !self.json)
    }

    /// The words of the command that judges one program again, as these arguments do.
    pub fn replay_command(&self, problem: &Path, code: &Code) -> Vec<OsString> {
        let mut words = vec!["gridkata".into(), "judge".into(), shell::operand(problem)];
        if let Code::File(path) = code {
            words.push(shell::operand(path));
        }
        let options = [
            ("--command", self.command.clone()),
            ("--language", self.language.clone()),
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
        ];
        for (flag, value) in options {
            if let Some(value) = value {
                words.extend([flag.into(), value.into()]);
            }
        }
        words.extend(self.strict.then(|| "--strict".into()));
        words
    }
}

fn parse_seconds(typed: &str) -> Result<Duration, BadValue> {
    let seconds = typed.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        BadValue(text!(
            "write a number of seconds from 0.001 to 3600",
            "0.001 이상 3600 이하의 수를 초 단위로 적으세요"
        ))
    })
}

fn parse_megabytes(typed: &str) -> Result<u64, BadValue> {
    whole_number(typed, 1..=1 << 20)
}
