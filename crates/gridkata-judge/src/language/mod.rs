//! A language: how its programs are built, run and looked into.

mod batch;
mod instrument;
mod syntax;
mod table;
mod words;

use std::path::Path;

use gridkata_core::text::{Text, printable, text};
use serde::Deserialize;

pub use self::batch::Batch;
pub use self::instrument::Instrument;
pub use self::syntax::Syntax;
pub use self::table::{Languages, configuration_path};
pub use self::words::Words;
use crate::system::System;

#[derive(Clone, Debug, Default)]
pub struct Language {
    pub name: String,
    pub title: String,
    aliases: Vec<String>,
    pub extensions: Vec<String>,
    /// The name under which a source is built and run.
    pub source: String,
    pub build: Words,
    pub run: Words,
    pub batch: Batch,
    /// Prints the real path of the program that `run` starts with.
    pub locate: Words,
    /// Other names of that program, which are tried if `locate` fails under its own.
    pub other_names: Vec<String>,
    /// On Windows, a copy of the located program is run, so that it can be given a large stack.
    pub copied_for_stack: bool,
    pub version: Words,
    /// Flags to try, one by one, on a source that does not build.
    pub other_standards: Vec<String>,
    /// Flags that hold a source to the online judge's version of the language.
    pub portable_flags: Vec<String>,
    /// Flags that make a signed overflow stop the program.
    pub overflow_flags: Vec<String>,
    /// Flags that bring out the compiler's warnings.
    pub warning_flags: Vec<String>,
    /// What stands between the source's name and a line's number in a stack trace.
    pub line_mark: String,
    /// A stack trace ends with the call that failed.
    pub innermost_last: bool,
    /// Stops at undefined behaviour, and says where.
    pub sanitizer: Instrument,
    /// Gives a stack trace where an ordinary run may give none.
    pub tracer: Instrument,
    pub profiler: Instrument,
    pub memory_profiler: Instrument,
    /// Lists the built program's variables with their sizes, as `nm` does.
    pub globals: Words,
    /// About how many milliseconds a program takes to start; 0 for a native one.
    pub start_ms: u64,
    pub time: Allowance,
    pub memory: Allowance,
    /// What standard error says when an allocation fails.
    pub out_of_memory: Vec<String>,
    /// A source that must build, which tells a broken compiler from a broken program.
    pub probe: String,
    pub install: String,
}

/// How a problem's limit grows for a slower or hungrier language.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowance {
    times: f64,
    plus: f64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { times: 1.0, plus: 0.0 }
    }
}

impl Allowance {
    pub fn on(self, limit: f64) -> f64 {
        limit * self.times + self.plus
    }

    fn is_sane(self) -> bool {
        (0.01..=1000.0).contains(&self.times) && (0.0..=100_000.0).contains(&self.plus)
    }
}

impl Language {
    pub fn syntax(&self) -> Syntax {
        Syntax::of_file(&self.source)
    }

    fn is_called(&self, name: &str) -> bool {
        let mut names = [&self.name, &self.title].into_iter().chain(&self.aliases);
        names.any(|own| own.eq_ignore_ascii_case(name))
    }

    fn fault(&self) -> Option<Text> {
        if self.run.0.is_empty() {
            Some(text!(
                r#"this language needs a command, such as run = "ruby {{source}}""#,
                r#"이 언어에는 run = "ruby {{source}}" 같은 실행 명령이 필요합니다"#
            ))
        } else if Path::new(&self.source).file_name() != Some(self.source.as_ref()) {
            Some(text!(
                "`source` must be a plain file name",
                "`source`에는 파일 이름만 적어야 합니다"
            ))
        } else if !self.time.is_sane() || !self.memory.is_sane() {
            Some(text!(
                "`times` must be from 0.01 to 1000, and `plus` from 0 to 100000",
                "`times`는 0.01 이상 1000 이하, `plus`는 0 이상 100000 이하여야 합니다"
            ))
        } else {
            None
        }
    }

    pub fn how_to_install(&self) -> Text {
        let ways = printable(&self.install);
        let (en, ko) = (ways.replace(" | ", ", or "), ways.replace(" | ", " 또는 "));
        match ways.is_empty() {
            true => text!(
                "check its commands in the configuration file",
                "설정 파일에 적은 명령을 확인하세요"
            ),
            false => text!("to install it: {en}", "설치 방법: {ko}"),
        }
    }

    /// The first program that its commands need and that is not installed.
    pub fn missing_tool(&self) -> Option<&str> {
        let tools = [&self.build, &self.run].into_iter().filter_map(|words| words.0.first());
        let is_installed = |name: &String| which::which(name).is_ok();
        let has_other_name = |tool: &String| {
            self.run.0.first() == Some(tool) && self.other_names.iter().any(is_installed)
        };
        let mut missing = tools
            .filter(|tool| !tool.contains('{') && !is_installed(tool) && !has_other_name(tool));
        missing.next().map(String::as_str)
    }

    /// With the commands for a judge on Linux, if this is another system and the language is shipped.
    pub fn for_linux(&self) -> Self {
        let shipped =
            (System::HERE != System::Linux).then(|| Languages::shipped_for(System::Linux));
        shipped.as_ref().and_then(|all| all.named(&self.name).ok()).unwrap_or(self).clone()
    }
}
