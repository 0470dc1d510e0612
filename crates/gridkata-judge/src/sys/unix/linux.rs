//! What Linux adds: a view of running processes, and guards on files and the network.

use std::fs;
use std::path::Path;
use std::time::Duration;

use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::process::{Pid, getpid, set_child_subreaper};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::Usage;
use crate::sys::Guards;

/// Makes this process the parent of any descendant whose own parent dies.
pub fn adopt_orphans() {
    let _ = set_child_subreaper(Some(getpid()));
}

/// The numbers of `/proc/PID/stat`, by the positions that proc(5) gives them.
fn stat<const N: usize>(process: Pid, positions: [usize; N]) -> Option<[u64; N]> {
    let line = fs::read(format!("/proc/{}/stat", process.as_raw_nonzero())).ok()?;
    // The name, in second place, may hold spaces and brackets.
    let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let number = |position: usize| fields.get(position - 3).and_then(|field| field.parse().ok());
    Some(positions.map(|position| number(position).unwrap_or(0)))
}

pub(super) fn usage(process: Pid) -> Option<Usage> {
    let [pages, ticks @ ..] = stat(process, [24, 14, 15, 16, 17])?;
    let ticks_per_second = rustix::param::clock_ticks_per_second() as u32;
    Some(Usage {
        time: Duration::from_secs(ticks.iter().sum()) / ticks_per_second,
        resident_bytes: pages * rustix::param::page_size() as u64,
    })
}

/// Every process below this one.
pub fn descendants() -> Vec<Pid> {
    let with_parent = |entry: fs::DirEntry| {
        let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let [parent] = stat(process, [4])?;
        Some((process, Pid::from_raw(parent as i32)?))
    };
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others: Vec<(Pid, Pid)> = entries.filter_map(with_parent).collect();
    let (mut family, mut next) = (vec![getpid()], 0);
    while let Some(&member) = family.get(next) {
        let children = others.extract_if(.., |(_, parent)| *parent == member);
        family.extend(children.map(|(child, _)| child));
        next += 1;
    }
    family.split_off(1)
}

/// Binds the calling thread, and all that it starts, as far as the kernel allows.
pub fn confine(folder: &Path) -> Guards {
    Guards {
        files: confine_writes(folder).is_ok_and(|status| status != RulesetStatus::NotEnforced),
        network: forbid_sockets().is_some(),
    }
}

/// Tries the guards on a thread of its own, which takes them to its grave.
pub fn guards() -> Guards {
    std::thread::spawn(|| confine(&std::env::temp_dir())).join().unwrap_or_default()
}

fn confine_writes(folder: &Path) -> Result<RulesetStatus, RulesetError> {
    let writes = AccessFs::from_write(ABI::V3);
    let ruleset = Ruleset::default().handle_access(writes)?.scope(Scope::Signal)?.create()?;
    let allowed = path_beneath_rules([folder, Path::new("/dev/null")], writes);
    Ok(ruleset.add_rules(allowed)?.restrict_self()?.ruleset)
}

fn forbid_sockets() -> Option<()> {
    // io_uring can open sockets without the system call.
    let forbidden = [libc::SYS_socket, libc::SYS_io_uring_setup].map(|call| (call, Vec::new()));
    let (refusal, machine) = (SeccompAction::Errno(libc::EACCES as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(
        forbidden.into(),
        SeccompAction::Allow,
        refusal,
        machine.try_into().ok()?,
    );
    seccompiler::apply_filter(&BpfProgram::try_from(filter.ok()?).ok()?).ok()
}
