//! Turns a source into a program.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::failure::{Failure, Result};
use gridkata_core::problem::TextFile;
use gridkata_core::text::{Lang, printable, text};

use super::run::Executable;
use super::source::{self, JavaNames};
use super::workspace::{Scratch, Workspace, environment, trouble, write};
use crate::cancel::Cancel;
use crate::language::{Language, Words};
use crate::parallel;
use crate::runner::{Built, CompileError, describe};
use crate::sys::{Ending, Limits, Request, Role};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(90), megabytes: 2048, output_bytes: 1 << 30 };
const KEPT_MESSAGE_BYTES: u64 = 16 << 10;

/// A source as its tools expect it.
pub struct Staged {
    /// Its file name.
    pub alias: String,
    pub text: String,
    main_class: String,
    folder: PathBuf,
}

impl Staged {
    pub fn new(text: &str, language: &Language, folder: PathBuf) -> Self {
        let JavaNames { class, main } = source::java_names(text);
        let (alias, text) =
            (language.source.replace("{class}", &class), source::without_coding_line(text));
        Self { alias, text, main_class: main, folder }
    }

    /// A command with its slots filled, all but `{memory}`.
    pub fn fill(&self, words: &Words) -> Vec<String> {
        let folder = self.folder.to_string_lossy();
        let fill = |word: &String| {
            let word = word.replace("{source}", &self.alias).replace("{main}", &self.main_class);
            word.replace("{build}", &folder)
        };
        words.0.iter().map(fill).collect()
    }
}

pub struct Builder<'a> {
    pub workspace: &'a Arc<Workspace>,
    pub cancel: &'a Cancel,
}

impl Builder<'_> {
    pub fn build(&self, source: &TextFile, language: &Language) -> Result<Built> {
        if let Some(tool) = language.missing_tool() {
            let (title, tool) = (&language.title, printable(tool));
            let message = text!(
                "{title} needs `{tool}`, which is not on PATH",
                "{title} 프로그램에 필요한 `{tool}` 명령이 PATH에 없습니다"
            );
            return Err(Failure::new(message).help(language.how_to_install()));
        }
        let name = source.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (staged, folder) = self.stage(&source.text, language)?;
        let mut command = staged.fill(&language.run);
        let mut build = staged.fill(&language.build);
        if let Ok(located) = self.ask(&language.locate.0)?
            && Path::new(located.trim()).is_file()
        {
            if let Some(tool) = build.first_mut().filter(|tool| **tool == command[0]) {
                located.trim().clone_into(tool);
            }
            located.trim().clone_into(&mut command[0]);
        }
        if let Err(message) = self.use_tool(&build, &folder)? {
            self.check_toolchain(language, &message, &staged.alias)?;
            let builds_with = self.other_standard(&source.text, language);
            let message = self.workspace.as_saved(&message, &staged.alias, &name);
            return Ok(Err(CompileError { message, builds_with }));
        }
        let is_script = language.run.0.iter().any(|word| word.contains("{source}"));
        Ok(Ok(Box::new(Executable {
            name,
            out_of_memory: language.out_of_memory.clone(),
            command,
            alias: staged.alias,
            input_files: source::input_files(&staged.text),
            script: is_script.then_some(staged.text),
            environment: Vec::new(),
            _build_folder: Some(folder),
            workspace: Arc::clone(self.workspace),
        })))
    }

    /// What a tool prints, or what it prints as it fails. No command prints nothing.
    pub fn ask(&self, command: &[String]) -> Result<Result<String, String>> {
        // A version manager chooses by the user's own folder.
        let here = path::absolute(".").unwrap_or_else(|_| self.workspace.root.clone());
        self.use_tool(command, if here.to_str().is_some() { &here } else { &self.workspace.root })
    }

    fn stage(&self, text: &str, language: &Language) -> Result<(Staged, Scratch)> {
        let folder = self.workspace.new_folder()?;
        let staged = Staged::new(text, language, folder.to_path_buf());
        write(&folder.join(&staged.alias), &staged.text).map(|()| (staged, folder))
    }

    fn use_tool(&self, command: &[String], folder: &Path) -> Result<Result<String, String>> {
        if command.is_empty() {
            return Ok(Ok(String::new()));
        }
        let temporary = self.workspace.new_folder()?;
        let request = Request {
            command: command.to_vec(),
            environment: environment(&temporary),
            folder: folder.to_owned(),
            input: "/dev/null".into(),
            output: temporary.join("messages"),
            limits: COMPILER_LIMITS,
            role: Role::Compiler,
        };
        let ending = self.workspace.supervise(&request, self.cancel)?.ending;
        let mut printed = Vec::new();
        File::open(&request.output)
            .and_then(|file| file.take(KEPT_MESSAGE_BYTES).read_to_end(&mut printed))
            .map_err(trouble)?;
        let printed = String::from_utf8_lossy(&printed).into_owned();
        Ok(match ending {
            Ending::Exited(0) => Ok(printed),
            Ending::Exited(_) => Err(printed),
            _ => Err(format!("{}: {}\n{printed}", command[0], describe(ending).get(Lang::En))),
        })
    }

    fn compile(
        &self,
        text: &str,
        language: &Language,
        flag: Option<&String>,
    ) -> Result<Result<String, String>> {
        let (staged, folder) = self.stage(text, language)?;
        let mut command = staged.fill(&language.build);
        command.extend(flag.cloned());
        self.use_tool(&command, &folder)
    }

    /// A message that points at no line of the source may be the compiler's own trouble.
    fn check_toolchain(&self, language: &Language, message: &str, alias: &str) -> Result<()> {
        let at_line = |(at, _)| {
            let rest: &str = &message[at + alias.len()..];
            rest.trim_start_matches([':', '"', ',', ' '])
                .trim_start_matches("line ")
                .starts_with(char::is_numeric)
        };
        if language.probe.is_empty() || message.match_indices(alias).any(at_line) {
            return Ok(());
        }
        self.compile(&language.probe, language, None)?.map(drop).map_err(|message| {
            let title = &language.title;
            Failure::new(text!(
                "the {title} toolchain cannot build even an empty program",
                "{title} 도구가 빈 프로그램도 빌드하지 못합니다"
            ))
            .help(language.how_to_install())
            .quoting(&message)
        })
    }

    fn other_standard(&self, text: &str, language: &Language) -> Option<String> {
        let if_it_builds = |flag: &String| {
            matches!(self.compile(text, language, Some(flag)), Ok(Ok(_))).then(|| flag.clone())
        };
        let pairs = language.other_standards.chunks(2);
        pairs.flat_map(|pair| parallel::map(pair, if_it_builds)).flatten().next()
    }
}
