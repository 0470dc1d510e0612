//! Runs a toolchain's own commands, and reads how they ended.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gridkata_core::failure::{Failure, Result, shown};
use gridkata_core::problem::TextFile;
use gridkata_core::text::{Lang, Text, text};

use super::helpers::{self, ALL_HEADERS};
use super::scratch::Scratch;
use super::staged::{Staged, lay_out};
use super::workspace::{Workspace, printed_text, trouble, write};
use super::{environment, source, stack};
use crate::cancel::Cancel;
use crate::language::{Language, Syntax};
use crate::runner::describe;
use crate::sys::{self, Ending, Limits, Request, Role, Setting};
use crate::system::System;

const LIMITS: Limits =
    Limits { time: Duration::from_secs(90), megabytes: 2048, output_bytes: 1 << 30 };
const KEPT_MESSAGE_BYTES: usize = 16 << 10;
/// Of a tool that succeeds, and may list a whole program.
const KEPT_OUTPUT_BYTES: usize = 1 << 20;
/// What a compiler's driver says when one of its stages passed a limit.
const LIMIT_SIGNS: [&str; 4] =
    ["limit exceeded", "Killed signal", "out of memory allocating", "virtual memory exhausted"];
const FULL_DISK_SIGNS: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

pub struct Compiler<'a> {
    pub workspace: &'a Arc<Workspace>,
    pub cancel: &'a Cancel,
}

/// One way to build a source.
#[derive(Clone, Copy)]
pub struct Recipe<'a> {
    pub text: &'a str,
    pub language: &'a Language,
    /// More words for the language's build command.
    pub flags: &'a [String],
    pub companions: &'a [TextFile],
}

/// A folder in which a source was built.
pub struct Compiled {
    pub staged: Staged,
    pub folder: Scratch,
    /// What the compiler printed.
    pub message: String,
}

/// How a tool failed.
pub struct Complaint {
    pub message: String,
    pub is_over_a_limit: bool,
}

impl<'a> Recipe<'a> {
    pub fn plain(text: &'a str, language: &'a Language) -> Self {
        Self { text, language, flags: &[], companions: &[] }
    }
}

impl Compiled {
    /// A compiler may succeed and make only a library.
    pub fn can_start(&self, language: &Language) -> bool {
        self.own_program(language).is_none() || self.executable(language).is_some()
    }

    /// The file that the build made to be run, unless an interpreter does the running.
    pub fn executable(&self, language: &Language) -> Option<PathBuf> {
        which::which(self.own_program(language)?).ok()
    }

    fn own_program(&self, language: &Language) -> Option<PathBuf> {
        let program = PathBuf::from(self.staged.fill(&language.run).swap_remove(0));
        program.starts_with(&*self.folder).then_some(program)
    }
}

impl Complaint {
    /// In Clang's words or in those of a GCC with another library.
    fn is_about_gccs_header(&self) -> bool {
        let endings = ["' file not found", ": No such file"];
        endings.iter().any(|ending| self.message.contains(&format!("{ALL_HEADERS}{ending}")))
    }

    /// The first line of the message that points at a line of the source, warnings aside.
    pub fn first_about(&self, alias: &str) -> Option<&str> {
        self.message.lines().filter(|line| !line.contains(": warning: ")).find(|line| {
            line.split(alias).skip(1).any(|rest| {
                let rest = rest.trim_start_matches([':', '"', ',', ' ']);
                rest.trim_start_matches("line ").starts_with(char::is_numeric)
            })
        })
    }
}

/// What to do about a limit of the user's shell under which a sound toolchain may fail.
pub fn low_ceiling() -> Option<Text> {
    let ceilings = sys::ceilings(LIMITS);
    let command =
        ceilings.address_bytes.map(|_| "ulimit -v").or(ceilings.file_bytes.map(|_| "ulimit -f"))?;
    Some(text!(
        "the limit of `{command}` may be the cause: try again in a shell without it",
        "`{command}` 제한이 원인일 수 있습니다. 그 제한이 없는 셸에서 다시 해 보세요"
    ))
}

/// What to do about a MinGW that cannot find its own files. Its linker may even blame the disk.
pub fn misplaced(language: &Language) -> Option<Text> {
    if (System::HERE, language.syntax()) != (System::Windows, Syntax::C) {
        return None;
    }
    let path = which::which(language.build.0.first()?).ok();
    let path = shown(&path.filter(|own| !own.as_os_str().is_ascii())?);
    Some(text!(
        r"MinGW may not work from {path}: move it to a path of English letters only, such as C:\mingw64",
        r"{path}처럼 한글이 든 경로에서는 MinGW가 동작하지 않을 수 있습니다. C:\mingw64처럼 영문으로만 된 경로로 옮기세요"
    ))
}

impl Compiler<'_> {
    /// What a tool prints. No command prints nothing.
    pub fn ask(&self, command: &[String]) -> Result<Result<String, Complaint>> {
        // A version manager chooses by the user's own folder.
        let here = path::absolute(".").ok().filter(|here| here.to_str().is_some());
        self.use_tool(command, here.as_deref().unwrap_or(self.workspace.root()), &[])
    }

    pub fn compile(&self, recipe: Recipe<'_>) -> Result<Result<Compiled, Complaint>> {
        let folder = self.workspace.new_folder()?;
        let home = lay_out(recipe.companions, &folder)?;
        let text = source::as_on_linux(recipe.text, recipe.language.syntax(), System::HERE);
        let staged = Staged::new(&text, recipe.language, home.clone());
        write(&home.join(&staged.alias), &staged.text)?;
        let mut command = staged.fill(&recipe.language.build);
        command.extend_from_slice(recipe.flags);
        // A companion may be included in angle brackets.
        let has_headers = recipe.language.syntax() == Syntax::C && !recipe.companions.is_empty();
        let mut settings = Vec::from_iter(has_headers.then(|| environment::set("CPATH", ".")));
        let mut outcome = self.use_tool(&command, &home, &settings)?;
        if outcome.as_ref().is_err_and(Complaint::is_about_gccs_header) {
            let ours = helpers::folder(self.workspace)?;
            settings.push(environment::set("CPLUS_INCLUDE_PATH", &ours.to_string_lossy()));
            outcome = self.use_tool(&command, &home, &settings)?;
        }
        if let Err(Complaint { message, .. }) = &outcome
            && FULL_DISK_SIGNS
                .iter()
                .any(|sign| message.contains(sign) && !recipe.text.contains(sign))
            && misplaced(recipe.language).is_none()
        {
            return Err(self.workspace.full_disk());
        }
        let compiled = outcome.map(|message| Compiled { staged, folder, message });
        let program = compiled.as_ref().ok().and_then(|own| own.executable(recipe.language));
        if cfg!(windows)
            && let Some(program) = program
        {
            stack::reserve(&program, stack::LARGE_BYTES)
                .map_err(|error| Failure::writing(&program, &error))?;
        }
        Ok(compiled)
    }

    pub fn use_tool(
        &self,
        command: &[String],
        folder: &Path,
        settings: &[Setting],
    ) -> Result<Result<String, Complaint>> {
        if command.is_empty() {
            return Ok(Ok(String::new()));
        }
        let temporary = self.workspace.new_folder()?;
        let request = Request {
            command: command.to_vec(),
            environment: [&environment::changes(&temporary), settings].concat(),
            folder: folder.to_owned(),
            input: None,
            output: temporary.join("messages"),
            limits: LIMITS,
            role: Role::Compiler,
            stack_bytes: None,
            first_error_bytes: 0,
        };
        let ending = self.workspace.supervise(&request, self.cancel)?.ending;
        let kept = if ending == Ending::Exited(0) { KEPT_OUTPUT_BYTES } else { KEPT_MESSAGE_BYTES };
        let mut printed = Vec::new();
        File::open(&request.output)
            .and_then(|file| file.take(kept as u64).read_to_end(&mut printed))
            .map_err(trouble)?;
        let printed = printed_text(printed);
        Ok(match ending {
            Ending::Exited(0) => Ok(printed),
            Ending::Exited(_) => {
                // An indented line quotes the source.
                let mut own_lines = printed.lines().filter(|line| !line.starts_with(' '));
                let is_over_a_limit =
                    own_lines.any(|line| LIMIT_SIGNS.iter().any(|sign| line.contains(sign)));
                Err(Complaint { message: printed, is_over_a_limit })
            }
            _ => Err(Complaint {
                message: format!("{}: {}\n{printed}", command[0], describe(ending).get(Lang::En)),
                is_over_a_limit: true,
            }),
        })
    }
}
