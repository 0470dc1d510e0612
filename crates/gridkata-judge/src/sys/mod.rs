//! Runs other people's programs under limits. All system code, and all `unsafe`, lies below here.
//!
//! A program is never a child of the judge itself, whose size would count towards the program's
//! peak memory. The judge's own executable is started again as a small warden, which starts, measures and
//! clears away one program after another.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::platform::{Interrupts, guards, make_executable};
pub(crate) use self::platform::{Warden, signal_name};
#[cfg(unix)]
use self::unix as platform;
#[cfg(not(unix))]
use self::unsupported as platform;

/// The argument that turns a program into a warden.
const WARDEN: &str = "__warden";

/// Serves as a warden and then exits, if that is what this process was started for. A program that
/// uses [`Toolchains`](crate::Toolchains) calls it first thing in `main`.
pub fn serve_if_warden() {
    if std::env::args_os().nth(1).is_some_and(|first| first == WARDEN) {
        std::process::exit(if platform::serve().is_ok() { 0 } else { 2 });
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Resident memory.
    pub megabytes: u64,
    /// The size of standard output, and of any other file.
    pub output_bytes: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub command: Vec<String>,
    pub environment: Vec<(String, String)>,
    /// The working folder.
    pub folder: PathBuf,
    pub input: PathBuf,
    /// Inside the working folder, where a guarded program may open it again.
    pub output: PathBuf,
    pub limits: Limits,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// Trusted with its own caches. Its standard error joins its output.
    Compiler,
    /// Writes only in its working folder and opens no connection, where the kernel allows.
    Program,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    OutOfTime,
    /// It took too long by the clock, though not on the processor.
    Idle,
    OutOfMemory,
    OutOfOutput,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub ending: Ending,
    pub time: Duration,
    pub peak_bytes: u64,
    /// The end of standard error.
    pub errors: String,
}

/// Which guards this machine's kernel offers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guards {
    pub files: bool,
    pub network: bool,
}
