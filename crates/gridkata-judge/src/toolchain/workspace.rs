//! A scratch folder that leaves no trace, and the wardens that run programs in it.

use std::collections::HashSet;
use std::path::{Path, PathBuf, is_separator};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{env, fs, io};

use gridkata_core::failure::{Failure, Result, cause};
use gridkata_core::text::text;

use super::scratch::Scratch;
use crate::cancel::Cancel;
use crate::sys::{self, Finished, Interrupts, Request, Setback, Warden};

/// The fields are dropped in order: processes first, then files, and a pending Ctrl-C last.
pub struct Workspace {
    idle_wardens: Mutex<Vec<Warden>>,
    root: Scratch,
    interrupts: Option<Interrupts>,
    warden: PathBuf,
    folders_made: AtomicUsize,
    /// The names of the folders that [`shared`](Self::shared) has filled.
    shared: Mutex<HashSet<String>>,
}

impl Workspace {
    pub fn open(warden: Option<&Path>, defers_interrupts: bool) -> Result<Self> {
        let warden = warden.map_or_else(env::current_exe, |path| Ok(path.to_owned()));
        let interrupts = defers_interrupts.then(Interrupts::defer).transpose().map_err(trouble)?;
        let root = sys::spare_temporary_folder()
            .and_then(|spare| Scratch::claim_in(&spare).ok())
            .map_or_else(|| Scratch::claim_in(&env::temp_dir()), Ok)
            .map_err(|error| Failure::writing(&env::temp_dir(), &error))?;
        Ok(Self {
            idle_wardens: Mutex::default(),
            root,
            interrupts,
            warden: warden.map_err(trouble)?,
            folders_made: AtomicUsize::new(0),
            shared: Mutex::default(),
        })
    }

    /// The scratch folder as programs see it.
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn new_folder(&self) -> Result<Scratch> {
        let number = self.folders_made.fetch_add(1, Ordering::Relaxed);
        let folder = self.root.join(number.to_string());
        Scratch::create(folder.clone()).map_err(|error| Failure::writing(&folder, &error))
    }

    /// A folder that all programs share, which is filled when it is first asked for.
    pub fn shared(&self, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let mut filled = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = self.root.join(name);
        if !filled.contains(name) {
            fs::create_dir_all(&folder).map_err(|error| Failure::writing(&folder, &error))?;
            fill(&folder)?;
            filled.insert(name.to_owned());
        }
        Ok(folder)
    }

    /// A warden that is told to stop is dropped, which kills what it runs.
    pub fn supervise(&self, request: &Request, cancel: &Cancel) -> Result<Finished> {
        let idle = || self.idle_wardens.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut warden = spare.map_or_else(|| Warden::start(&self.warden), Ok).map_err(trouble)?;
        let must_stop = || {
            if self.interrupts.as_ref().is_some_and(Interrupts::has_caught) {
                cancel.cancel();
            }
            cancel.is_cancelled()
        };
        let finished = warden.run(request, &must_stop);
        cancel.check()?;
        let finished = finished.map_err(trouble)?;
        idle().push(warden);
        finished.map_err(|setback| match setback {
            Setback::NotStarted(reason) => {
                let message = text!("cannot start it: {reason}", "실행할 수 없습니다: {reason}");
                Failure::new(message).in_file(Path::new(&request.command[0]))
            }
            Setback::Unguarded(reason) => Failure::new(text!(
                "a guard could not be set, so the program was not run: {reason}",
                "보호 장치를 켜지 못해서 프로그램을 실행하지 않았습니다: {reason}"
            )),
            Setback::FullDisk => self.full_disk(),
        })
    }

    pub fn full_disk(&self) -> Failure {
        let message = text!("the disk is full", "디스크가 가득 찼습니다");
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        Failure::new(message).in_file(self.root.parent().unwrap_or(&self.root)).help(text!(
            "make room there, or set {variable} to another folder",
            "공간을 비우거나 {variable} 환경 변수를 다른 폴더로 지정하세요"
        ))
    }

    /// A tool's message with the learner's own file name, and without the scratch folder.
    pub fn as_saved(&self, message: &str, alias: &str, name: &str) -> String {
        let root = self.root.to_string_lossy();
        let mut message = without(message, &root);
        // Tools on Windows write either kind of slash.
        if cfg!(windows) {
            message = without(&message, &root.replace('\\', "/"));
        }
        if alias.is_empty() { message } else { message.replace(alias, name) }
    }
}

/// Cuts each path below `root` down to what follows its numbered folder.
fn without(message: &str, root: &str) -> String {
    let mut pieces = message.split(root);
    let first = pieces.next().unwrap_or_default();
    let below_root = pieces.map(|piece| {
        let numbered = piece.trim_start_matches(is_separator);
        numbered.trim_start_matches(char::is_numeric).trim_start_matches(is_separator)
    });
    [first].into_iter().chain(below_root).collect()
}

#[expect(clippy::needless_pass_by_value, reason = "it is handed to `map_err`")]
pub fn trouble(error: io::Error) -> Failure {
    let cause = cause(&error);
    Failure::new(
        text!("cannot run programs: {cause}", "프로그램을 실행할 수 없습니다: {cause}"; cause),
    )
}

/// What a program printed. On Windows, most languages turn each LF into CRLF on its way out.
pub fn printed_text(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    if cfg!(windows) { text.replace("\r\n", "\n") } else { text }
}

pub fn write(path: &Path, contents: &str) -> Result<()> {
    fs::write(path, contents).map_err(|error| Failure::writing(path, &error))
}
