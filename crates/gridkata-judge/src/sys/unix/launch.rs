//! Starts a process with its limits and guards, and collects what it used.

use std::fs::File;
use std::io::{self, PipeWriter};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use super::{Usage, platform};
use crate::sys::{Limits, Request, Role};

/// Addresses stay random, as at an online judge: the gap that this leaves behind the last global
/// array is what makes a write past its end crash.
pub fn start(request: &Request, output: &File, errors: PipeWriter) -> io::Result<Pid> {
    let (program, arguments) = request.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    command.args(arguments).envs(request.environment.iter().cloned());
    command.current_dir(&request.folder).process_group(0);
    command.stdin(File::open(&request.input)?).stdout(output.try_clone()?);
    match request.role {
        Role::Compiler => command.stderr(output.try_clone()?),
        Role::Program => command.stderr(errors),
    };
    let (limits, role, folder) = (request.limits, request.role, request.folder.clone());
    let prepare = move || {
        limit(limits, role);
        if role == Role::Program {
            platform::confine(&folder);
        }
        Ok(())
    };
    #[expect(unsafe_code, reason = "std has no safe way to act between fork and exec")]
    // SAFETY: a warden has one thread, so no lock is held across the fork and any call is sound.
    unsafe {
        command.pre_exec(prepare)
    };
    Ok(Pid::from_child(&command.spawn()?))
}

/// Memory gets no `RLIMIT_AS`: that stops virtual machines from starting and disguises an excess
/// as a crash. The time limit here is only a backstop for the watcher's.
fn limit(limits: Limits, role: Role) {
    let set = |resource, wanted: u64| {
        let maximum = getrlimit(resource).maximum;
        let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
        // A system that refuses a limit leaves the watcher to enforce it.
        let _ = setrlimit(resource, Rlimit { current, maximum });
    };
    set(Resource::Core, 0);
    set(Resource::Cpu, limits.time.as_secs() + 2);
    set(Resource::Fsize, limits.output_bytes + 1);
    if role == Role::Program {
        // Large enough for any recursion that fits the memory limit. With no limit at all,
        // threads would get only 2 MB.
        set(Resource::Stack, (limits.megabytes + 64).clamp(320, 1024) << 20);
    }
}

/// How a process ended, with its processor time and peak memory; none while it runs.
pub fn reap(process: Pid, blocks: bool) -> io::Result<Option<(ExitStatus, Usage)>> {
    let (mut status, options) = (0, if blocks { 0 } else { libc::WNOHANG });
    #[expect(unsafe_code, reason = "no safe wrapper gives the usage of one child")]
    // SAFETY: `rusage` is plain numbers, so zeroes are valid, and both pointers outlive the call.
    let (reaped, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(process.as_raw_nonzero().get(), &mut status, options, &mut usage), usage)
    };
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    let usage = Usage {
        time: duration(usage.ru_utime) + duration(usage.ru_stime),
        resident_bytes: usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 },
    };
    match reaped {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some((ExitStatus::from_raw(status), usage))),
    }
}
