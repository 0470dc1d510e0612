//! The small programs that run round a learner's: profilers, batches, and what a system lacks.

use std::fs;
use std::path::PathBuf;

use gridkata_core::failure::{Failure, Result};

use super::workspace::{Workspace, write};
use crate::language::Words;

const SLOT: &str = "{helpers}";
const FILES: [(&str, &str); 11] = [
    ("gridkata_batch.py", include_str!("helpers/gridkata_batch.py")),
    ("GridkataBatch.java", include_str!("helpers/GridkataBatch.java")),
    ("gridkata_start.py", include_str!("helpers/gridkata_start.py")),
    ("gridkata_time.py", include_str!("helpers/gridkata_time.py")),
    ("gridkata_memory.py", include_str!("helpers/gridkata_memory.py")),
    ("gridkata_sampler.c", include_str!("helpers/gridkata_sampler.c")),
    ("GridkataSampler.java", include_str!("helpers/GridkataSampler.java")),
    ("gridkata_checks.c", include_str!("helpers/windows/gridkata_checks.c")),
    ("gridkata_thread_sampler.c", include_str!("helpers/windows/gridkata_thread_sampler.c")),
    ("gridkata_stack.h", include_str!("helpers/windows/gridkata_stack.h")),
    (ALL_HEADERS, include_str!("helpers/bits/stdc++.h")),
];
/// Many learners include this header, which only GCC's library has.
pub const ALL_HEADERS: &str = "bits/stdc++.h";

pub fn folder(workspace: &Workspace) -> Result<PathBuf> {
    workspace.shared("helpers", |folder| {
        fs::create_dir_all(folder.join("bits"))
            .map_err(|error| Failure::writing(folder, &error))?;
        FILES.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
    })
}

/// A command with the folder in the place of `{helpers}`.
pub fn fill(workspace: &Workspace, words: &Words) -> Result<Words> {
    if !words.0.iter().any(|word| word.contains(SLOT)) {
        return Ok(words.clone());
    }
    let folder = folder(workspace)?.to_string_lossy().into_owned();
    Ok(Words(words.0.iter().map(|word| word.replace(SLOT, &folder)).collect()))
}
