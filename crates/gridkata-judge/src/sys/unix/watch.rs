//! Watches one run: stops it at a limit, and leaves none of its processes behind.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, wait};

use super::{Usage, kill, launch, platform, poll};
use crate::sys::errors::KeptErrors;
use crate::sys::{Ending, Finished, Limits, Request, Setback, is_full_disk};

const LOOK_EVERY: Duration = Duration::from_millis(5);
/// Finding a program's children means reading about every process, so it is done less often.
const LOOKS_PER_CENSUS: u32 = 10;

pub fn run(request: &Request, child_ended: &UnixStream) -> Result<Finished, Setback> {
    let output = File::create(&request.output)?;
    let (errors, error_writer) = io::pipe()?;
    rustix::io::ioctl_fionbio(&errors, true).map_err(io::Error::from)?;
    // This end stays open, or the pipe would be ready for ever once the program closes its own.
    let root = launch::start(request, &output, error_writer.try_clone()?)?;
    let mut watcher = Watcher {
        limits: request.limits,
        started: Instant::now(),
        family: vec![root],
        seen: Usage::default(),
        output,
        errors,
        kept_errors: KeptErrors::new(request.first_error_bytes),
    };
    let watched = watcher.watch(root, child_ended);
    let _ = kill_process_group(root, Signal::KILL);
    let last_usage = match watched {
        Ok(Watched::Ended(_, usage)) => usage,
        _ => {
            kill(root);
            launch::reap(root, true).ok().flatten().map(|(_, usage)| usage).unwrap_or_default()
        }
    };
    kill_strays();
    watcher.read_errors();
    watcher.note(last_usage);
    let ending = match watched? {
        Watched::Ended(status, _) => {
            watcher.excess(request.limits.time).unwrap_or_else(|| ending(status))
        }
        Watched::MustStop(reason) => reason,
    };
    if ending != Ending::OutOfOutput && !has_room(&watcher.output)? {
        return Err(Setback::FullDisk);
    }
    Ok(Finished {
        ending,
        time: watcher.seen.time,
        peak_bytes: watcher.seen.resident_bytes,
        errors: watcher.kept_errors.into_text(),
    })
}

/// Whether the output could have been a byte longer. Few programs notice that a write has failed.
fn has_room(output: &File) -> io::Result<bool> {
    let length = output.metadata()?.len();
    let is_full = output.write_all_at(b"\n", length).is_err_and(|error| is_full_disk(&error));
    output.set_len(length).map(|()| !is_full)
}

fn ending(status: ExitStatus) -> Ending {
    match status.signal() {
        Some(libc::SIGXCPU) => Ending::OutOfTime,
        Some(libc::SIGXFSZ) => Ending::OutOfOutput,
        Some(signal) => Ending::Signalled(signal),
        None => Ending::Exited(status.code().unwrap_or_default()),
    }
}

/// Processes that left the program's group fall to the warden as their parents die.
fn kill_strays() {
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            platform::descendants().into_iter().for_each(kill);
            std::thread::yield_now();
        }
    }
}

enum Watched {
    Ended(ExitStatus, Usage),
    MustStop(Ending),
}

struct Watcher {
    limits: Limits,
    started: Instant,
    /// The program's processes, as of the last census.
    family: Vec<Pid>,
    /// The most that they were seen to use together.
    seen: Usage,
    output: File,
    errors: PipeReader,
    kept_errors: KeptErrors,
}

impl Watcher {
    fn watch(&mut self, root: Pid, mut child_ended: &UnixStream) -> io::Result<Watched> {
        let (orders, mut looks, mut last_look) = (io::stdin(), 0, self.started);
        loop {
            let streams = [orders.as_fd(), child_ended.as_fd(), self.errors.as_fd()];
            let [is_dismissed, has_ended, has_errors] = poll(streams, LOOK_EVERY)?;
            if is_dismissed {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if has_errors {
                self.read_errors();
            }
            if has_ended {
                let _ = child_ended.read(&mut [0; 64]);
                if let Some((status, usage)) = launch::reap(root, false)? {
                    return Ok(Watched::Ended(status, usage));
                }
            }
            if last_look.elapsed() >= LOOK_EVERY {
                (looks, last_look) = (looks + 1, Instant::now());
                if looks % LOOKS_PER_CENSUS == 0 {
                    self.family = platform::descendants();
                }
                self.look();
                let excess = self.excess(self.limits.stop_time());
                if let Some(reason) = excess.or(self.is_idle().then_some(Ending::Idle)) {
                    return Ok(Watched::MustStop(reason));
                }
            }
        }
    }

    fn look(&mut self) {
        let members = self.family.iter().filter_map(|&process| platform::usage(process));
        self.note(members.fold(Usage::default(), |sum, member| Usage {
            time: sum.time + member.time,
            resident_bytes: sum.resident_bytes + member.resident_bytes,
        }));
    }

    fn note(&mut self, usage: Usage) {
        self.seen.time = self.seen.time.max(usage.time);
        self.seen.resident_bytes = self.seen.resident_bytes.max(usage.resident_bytes);
    }

    /// The size of the output comes first: Java and Node carry on after a failed write.
    fn excess(&self, most_time: Duration) -> Option<Ending> {
        let written = self.output.metadata().map_or(0, |file| file.len());
        let excesses = [
            (written > self.limits.output_bytes, Ending::OutOfOutput),
            (self.seen.resident_bytes > self.limits.megabytes << 20, Ending::OutOfMemory),
            (self.seen.time > most_time, Ending::OutOfTime),
        ];
        excesses.into_iter().find_map(|(is_over, ending)| is_over.then_some(ending))
    }

    /// Three times the limit by the clock, unless a busy machine is merely starving the program.
    fn is_idle(&self) -> bool {
        let patience = (3 * self.limits.time).max(10 * self.seen.time);
        self.started.elapsed() > patience.max(Duration::from_secs(1))
    }

    /// Takes all that a pipe can hold.
    fn read_errors(&mut self) {
        let mut buffer = [0; 64 << 10];
        let length = self.errors.read(&mut buffer).unwrap_or(0);
        self.kept_errors.add(&buffer[..length]);
    }
}
