//! Repeats a job whenever a file is saved, and cancels the job before.
//!
//! It looks at the files' paths ten times a second. The system's notifications would follow a file
//! that an editor renames away, and never come from a network drive or from Windows to WSL.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use gridkata_judge::Cancel;

const LOOK_EVERY: Duration = Duration::from_millis(100);

/// Each file's time and length; none while one is missing.
type Stamps = Option<Vec<(SystemTime, u64)>>;

/// It returns only when a signal is about to end the process.
pub fn repeat(files: &[PathBuf], mut job: impl FnMut(&Cancel)) {
    let (mut seen, signal) = (stamps(files), Cancel::new());
    while !signal.is_cancelled() {
        let cancel = Cancel::new();
        thread::scope(|scope| {
            scope.spawn(|| wait_for_save(files, &mut seen, &cancel, &signal));
            job(&cancel);
        });
    }
}

/// An editor may save in several steps, so the files must also have come to rest.
fn wait_for_save(files: &[PathBuf], seen: &mut Stamps, job: &Cancel, signal: &Cancel) {
    while !signal.is_cancelled() {
        thread::sleep(LOOK_EVERY);
        let now = stamps(files);
        if now != *seen {
            job.cancel();
            *seen = now;
        } else if job.is_cancelled() && now.is_some() {
            return;
        }
    }
}

fn stamps(files: &[PathBuf]) -> Stamps {
    let stamp = |path| fs::metadata(path).and_then(|own| Ok((own.modified()?, own.len()))).ok();
    files.iter().map(stamp).collect()
}
